"""The stand-in for the `kociemba` package."""

import inspect
import re

import pytest

import nissy
from nissy import Cube, kociemba
from support import FLIPPED, HARD, SOLVED

CUBE = str(Cube(HARD))


def test_the_arguments_are_the_packages():
    parameters = inspect.signature(kociemba.solve).parameters.values()
    assert [(it.name, it.default) for it in parameters] == [
        ("cubestring", inspect.Parameter.empty),
        ("patternstring", None),
        ("max_depth", 24),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_it_solves_to_a_pattern_or_wholly(seed):
    cube, pattern = nissy.random_cube(seed=seed), nissy.random_cube(seed=seed + 100)
    moves = kociemba.solve(str(cube))
    assert re.fullmatch(r"([URFDLB]['2]? ){10,19}[URFDLB]['2]?", moves)
    assert cube.apply(moves) == Cube()
    assert cube.apply(kociemba.solve(str(cube), str(pattern))) == pattern
    assert kociemba.solve(f"{cube}\r\n", max_depth=1000) == moves


def test_nothing_to_do_is_no_moves():
    assert kociemba.solve(SOLVED) == kociemba.solve(CUBE, CUBE) == ""
    assert kociemba.solve(FLIPPED, FLIPPED) == ""


def test_max_depth_is_kept_to():
    most = len(kociemba.solve(CUBE).split()) - 1
    moves = kociemba.solve(CUBE, max_depth=most)
    assert len(moves.split()) <= most
    assert Cube(CUBE).apply(moves) == Cube()


@pytest.mark.parametrize(
    "args",
    [
        [""],
        ["R U F"],
        [CUBE[:-1]],
        [CUBE + "U"],
        [CUBE.lower()],
        [Cube(HARD).to("colors")],
        [str(Cube("y"))],
        [SOLVED[:-1] + "U"],
        [FLIPPED],
        [SOLVED, FLIPPED],
        [CUBE, ""],
        [CUBE, None, 5],
        [SOLVED, None, -1],
    ],
)
def test_anything_else_is_a_value_error(args):
    with pytest.raises(ValueError, match=r"\w"):
        kociemba.solve(*args)
