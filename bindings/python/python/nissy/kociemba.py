"""A stand-in for the `kociemba` package: `from nissy import kociemba`."""

import operator

from . import _solver
from ._errors import Cause, error
from ._native import Cube

__all__ = ["solve"]

# With one table and one thread, a cube always gets the same solution.
_SOLVER = "twophase-small"


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """The moves that solve a cube, or that turn it into a pattern, separated by spaces.

    >>> solve("UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB")
    "U'"

    Args:
        cubestring: 54 of the letters URFDLB, for the faces in that order.
        patternstring: The cube to reach, in the same form. The default is the solved one.
        max_depth: The most moves.

    Raises:
        ValueError: A string is no such cube, or there is no solution.
    """
    max_depth = operator.index(max_depth)
    cube = _read(cubestring, "cubestring")
    if patternstring is not None:
        cube = _read(patternstring, "patternstring").inverse().compose(cube)
    # A bound would end the search at the first solution within it, which is often longer.
    answer = _solver.solve(cube, _SOLVER, threads=1)
    if len(answer.moves) > max_depth >= 0:
        answer = _solver.solve(cube, _SOLVER, threads=1, max_length=max_depth)
    if not answer or max_depth < 0:
        raise error(Cause.UNREACHABLE, f"there is no solution of at most {max_depth} moves")
    return str(answer.moves)


def _read(text: str, name: str) -> Cube:
    # `Cube` takes much more, but callers count on a ValueError to tell them of a bad scan.
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    text = text.rstrip()
    if len(text) != 54 or not set(text) <= set("URFDLB"):
        raise error(Cause.FORMAT, f"{name} must be 54 of the letters URFDLB")
    if text[4::9] != "URFDLB":
        raise error(Cause.STICKERS, f"the centres of {name} must be URFDLB, not {text[4::9]}")
    return Cube(text, format="facelets")
