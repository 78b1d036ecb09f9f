"""Cubes and sequences."""

import copy
import itertools
import pickle
from xml.etree import ElementTree

import pytest

import nissy
from nissy import Cube, Sequence
from support import FLIPPED, HARD, SOLVED, command, vectors


def test_cubes_agree_with_the_vectors():
    for vector in vectors("formats"):
        cube = Cube(vector["moves"])
        assert cube == Cube().apply(vector["moves"]) == Cube(Sequence(vector["moves"]))
        assert str(cube) == vector["facelets"]
        for name in ["facelets", "nissy", "twizzle"]:
            assert cube.to(name) == vector[name]
            assert Cube(vector[name], format=name) == cube


@pytest.mark.parametrize(
    "value",
    [
        *map(Cube, ["", HARD, "R x M", FLIPPED]),
        *map(Sequence, ["", HARD, "R (U F')", "R ^(y)", "Rw' M2 x", "U R F D L B " * 9]),
    ],
    ids=repr,
)
def test_values_are_immutable_and_survive_a_journey(value):
    copies = [copy.copy(value), copy.deepcopy(value), eval(repr(value))]
    copies += [pickle.loads(pickle.dumps(value, n)) for n in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert {*copies} == {value}
    assert value != type(value)("B2")
    assert value != str(value)
    for name in ["notes", "other"]:
        with pytest.raises(AttributeError):
            setattr(value, name, ())


def test_a_sequence_pickles_even_if_its_text_is_past_the_limit():
    sequence = Sequence("R2 U' (F2 D)") * 400_001
    assert len(str(sequence)) > 4 << 20
    assert pickle.loads(pickle.dumps(sequence)) == sequence


def test_operations_on_cubes():
    cube = Cube("R U")
    assert cube.inverse() == Cube("U' R'")
    assert cube.compose("F") == Cube("R U F")
    assert cube.apply("F (D)") == Cube("D' R U F")
    assert cube.transform("mirrored UF") == Cube("L' U'")
    assert cube == Cube("R U")
    assert Cube("x y").is_solved()
    assert Cube("x y") != Cube()
    assert cube.is_solvable()
    assert not Cube(FLIPPED).is_solvable()


def test_keywords_say_how_to_read():
    assert Cube("R (U F)") == Cube("F' U' R")
    assert Cube("R (U F)", parens="group") == Cube("R U F")
    assert Sequence("R, U", commas="commutator") == Sequence("R U R' U'")
    text = str(Cube(HARD))
    assert Cube(text[9:] + text[:9], layout="RFDLBU") == Cube(HARD)
    assert Cube("UUUURRRRFFFFDDDDLLLLBBBB", format="2x2x2") == Cube()
    assert Cube(SOLVED, format="moves") == Cube("U R F D L B")


def test_doubtful_text_has_notes():
    assert Cube("R (U)").notes == Sequence("R (U)").notes == ("parentheses were read as NISS",)
    assert nissy.solve("R (U)").notes == Cube("R (U)").notes
    assert Cube("R U").notes == Cube().apply("R U").notes == ()


@pytest.mark.parametrize("kind", [str, Sequence, Cube])
def test_notes_outlast_the_making_of_a_value(kind):
    value, note = kind("R (U F)"), "parentheses were read as NISS"
    assert Cube().compose(value).notes == (note,)
    if kind is not Cube:
        assert Cube().apply(value).notes == (note,)
    for target in ["R (U F)", value]:
        answers = [nissy.solve(value, target=target), *nissy.solve_many([value], target=target)]
        assert {(str(it), it.notes) for it in answers} == {("", (note, f"target: {note}"))}


def test_a_sequence_is_a_sequence_of_moves():
    sequence, moves = Sequence("R M2 x' (U F)"), ["R", "M2", "x'", "F'", "U'"]
    assert list(sequence) == moves
    assert [sequence[at] for at in range(-5, 5)] == moves * 2
    assert list(reversed(sequence)) == moves[::-1]
    assert "M2" in sequence
    ends = [None, -9, -2, 0, 3, 9]
    for part in itertools.starmap(slice, itertools.product(ends, ends, [None, 2, -1])):
        assert list(sequence[part]) == moves[part]
    for at in [5, -6]:
        with pytest.raises(IndexError):
            sequence[at]
    assert not Sequence()


def test_operations_on_sequences():
    assert "F" + Sequence("R (U)") + Sequence("D (B)") == Sequence("F R D (U B)")
    assert 2 * Sequence("R U") == Sequence("R U") * 2 == Sequence("R U R U")
    assert Sequence("R") * -1 == Sequence() * 10**18 == Sequence()
    assert Sequence("R (U F)").sides() == (Sequence("R"), Sequence("U F"))
    assert Sequence("R (U F)").unniss() == Sequence("R F' U'")
    assert Sequence("R R U U' M").cleanup() == Sequence("R' L' x'")
    assert [str(Sequence("R U F").mirror(plane)) for plane in "MES"] == [
        "L' U' F'",
        "R' D' F'",
        "R' U' B'",
    ]
    assert Sequence("R").transform("rotation UR") == Sequence("B")
    assert Sequence("R U").variations() == [Sequence("R U"), Sequence("R U'")]
    assert [Sequence("R L2 U").length(it) for it in ["htm", "qtm", "axial"]] == [3, 4, 2]
    assert Sequence("U D").same_moves("D U")
    assert not Sequence("R2").same_moves("R R")
    assert Sequence("R2").same_effect("R R")


def test_a_cube_draws_its_net_with_letters():
    cube, svg = Cube(HARD), "{http://www.w3.org/2000/svg}"
    picture = ElementTree.fromstring(cube._repr_svg_())
    letters = sorted((int(t.get("y")), int(t.get("x")), t.text) for t in picture.iter(f"{svg}text"))
    net = "".join(cube.to("net").split()).translate(str.maketrans("URFDLB", "WRGYOB"))
    assert "".join(letter for *_, letter in letters) == net
    fills = [square.get("fill") for square in picture.iter(f"{svg}rect")]
    assert len({*fills}) == len({*zip(fills, str(cube), strict=True)}) == 6


@pytest.mark.parametrize("within", [{}, {"subset": "ll"}, {"moves": "R U"}], ids=str)
def test_a_seed_gives_the_commands_cubes(within):
    flags = [f"--{key}={value}" for key, value in within.items()]
    lines = command("random", "-n3", "--seed=7", *flags).stdout.splitlines()
    assert list(itertools.islice(nissy.random_cubes(seed=7, **within), 3)) == [*map(Cube, lines)]
    assert str(nissy.random_scramble(seed=7, **within)) == lines[0]


def test_random_cubes_differ_and_scrambles_make_them():
    cubes = {nissy.random_cube() for _ in range(5)}
    assert len(cubes) == 5
    for cube in [*cubes, Cube("R x M")]:
        assert Cube(nissy.scramble(cube)) == cube
