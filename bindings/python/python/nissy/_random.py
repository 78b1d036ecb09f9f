"""Random cubes, and scrambles."""

import operator
from collections.abc import Iterator
from contextlib import closing

from ._errors import Cause, error
from ._jobs import follow
from ._native import Cube, RandomCubes, Sequence
from ._options import CubeLike
from ._store import Folder, store


def random_cubes(
    *, seed: int | None = None, subset: str | None = None, moves: str | None = None
) -> Iterator[Cube]:
    """Uniformly random solvable cubes, without end.

    Args:
        seed: It always gives the same cubes, which are those of `nissy random --seed`. Without
            one, the system's randomness is used.
        subset: Draw only from "corners", "edges", "eo", "dr", "htr", "ll" or "pll", or from the
            cubes at a goal such as "cross".
        moves: Draw only from the cubes that these can make, such as "R U".
    """
    if seed is not None and not 0 <= operator.index(seed) < 2**64:
        raise error(Cause.BAD_OPTION, "seed: expected a number from 0 to 2**64 - 1")
    return RandomCubes(seed, subset, moves)


def random_cube(
    *, seed: int | None = None, subset: str | None = None, moves: str | None = None
) -> Cube:
    """The first of `random_cubes`."""
    return next(random_cubes(seed=seed, subset=subset, moves=moves))


def scramble(cube: CubeLike, *, tables: Folder | None = None) -> Sequence:
    """At most 21 face turns that make `cube`, and then the rotations that hold it as it is held.

    A cube always gets the same. It takes a small table, which is kept in the folder `tables`.
    """
    with closing(store(tables, None).scramble(Cube(cube))) as job:
        (moves,) = follow(job)
    assert isinstance(moves, Sequence)
    return moves


def random_scramble(
    *,
    seed: int | None = None,
    subset: str | None = None,
    moves: str | None = None,
    tables: Folder | None = None,
) -> Sequence:
    """The `scramble` of a `random_cube`."""
    return scramble(random_cube(seed=seed, subset=subset, moves=moves), tables=tables)
