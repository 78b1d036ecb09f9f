"""Scans and robots."""

import dataclasses
import json
import pickle
import re

import numpy as np
import pytest

import nissy
from nissy import Calibration, Cube, Robot
from support import HARD, ROOT, command, run, script, vectors

CUBE = Cube(HARD)
PALETTE = {
    "U": (220, 220, 215),
    "R": (200, 40, 45),
    "F": (40, 170, 70),
    "D": (220, 210, 50),
    "L": (230, 110, 35),
    "B": (30, 80, 190),
}


def photo(cube, seed=0):
    noise = np.random.default_rng(seed).integers(0, 12, (54, 3))
    return np.array([PALETTE[face] for face in str(cube)]) + noise


def text(readings):
    return " ".join(",".join(map(str, reading)) for reading in readings)


PHOTO = photo(CUBE)
FORMS = {
    "lists": PHOTO.tolist(),
    "tuples": tuple(map(tuple, PHOTO.tolist())),
    "rows": list(PHOTO),
    "scalars": [list(row) for row in PHOTO.astype(np.float32)],
    "faces": list(PHOTO.reshape(6, 3, 3, 3)),
    "hex": [f"#{bytes(reading).hex()}" for reading in PHOTO.tolist()],
    "text": text(PHOTO),
    "6x9": PHOTO.reshape(6, 9, 3),
    "6x3x3": PHOTO.reshape(6, 3, 3, 3),
    "reversed": PHOTO[..., ::-1].astype(np.uint8)[..., ::-1],
    "strided": np.repeat(PHOTO, 2, axis=0)[::2],
    "fortran": np.asfortranarray(PHOTO),
    **{name: PHOTO.astype(name) for name in ["u1", "u2", ">u2", "i2", "i8", "f2", "f4", "f8", "O"]},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_scan(form):
    scan = nissy.scan(FORMS[form])
    assert scan.cube == CUBE
    assert scan == nissy.scan(FORMS["lists"])


@pytest.mark.parametrize("unit", [1 / 255, 257, 1e-9, 1e9])
def test_floats_may_have_any_unit(unit):
    assert nissy.scan(PHOTO * unit).cube == CUBE


@pytest.mark.parametrize(
    "readings",
    [
        PHOTO.T,
        PHOTO[:53],
        PHOTO.ravel(),
        PHOTO.reshape(9, 6, 3),
        PHOTO.reshape(3, 6, 3, 3),
        np.ones((54, 4)),
        PHOTO.astype(np.int8),
        PHOTO / 127.5 - 1,
        PHOTO * 1e300,
        PHOTO * np.inf,
        PHOTO * 1j,
        PHOTO > 100,
        PHOTO.astype(str),
        [[10**400] * 3] * 54,
        ["red"] * 54,
        None,
    ],
)
def test_what_could_be_misread_is_refused(readings):
    with pytest.raises(nissy.InputError) as caught:
        nissy.scan(readings)
    assert caught.value.cause == "argument"


def test_text_that_is_no_scan_is_refused():
    with pytest.raises(nissy.InputError) as caught:
        nissy.scan("1 2 3")
    assert caught.value.cause == "format"


def test_stickers_may_be_unseen():
    listed, floats, masked = PHOTO.tolist(), PHOTO.astype(float), np.ma.array(PHOTO)
    listed[0], listed[10] = None, "?"
    floats[0], floats[10, 1] = np.nan, np.nan
    masked[[0, 10]] = np.ma.masked
    for readings in [listed, floats, masked]:
        scan = nissy.scan(readings)
        assert (scan.cube, scan.unseen) == (CUBE, ("U1", "R2"))


def test_another_layout_is_named_and_taken():
    readings = PHOTO.reshape(6, 9, 3)[[0, 4, 2, 1, 5, 3]]
    with pytest.raises(nissy.ScanError) as caught:
        nissy.scan(readings)
    assert (caught.value.reason, caught.value.layout) == ("layout", "ULFRBD")
    assert nissy.scan(readings, layout="ULFRBD").cube == CUBE
    labelled = "\n".join(f"{f}: {text(face)}" for f, face in zip("ULFRBD", readings, strict=True))
    assert nissy.scan(labelled, layout="ULFRBD").cube == CUBE


def test_scans_and_refusals_are_the_commands():
    scans = [it["text"] for it in vectors("scans") if it["kind"] == "one face turned"]
    scans += [text(PHOTO), text(np.where(np.arange(54)[:, None] % 9 == 4, 0, PHOTO))]
    reasons = set()
    for readings in scans:
        expected = json.loads(command("scan", "--json", stdin=readings).stdout)
        expected.pop("error", None)
        try:
            result = nissy.scan(readings)
        except nissy.ScanError as error:
            result = pickle.loads(pickle.dumps(error))
        fields = json.loads(json.dumps(vars(result), default=str))
        assert {key: fields[key] for key in expected} == expected
        reasons.add(fields.get("reason"))
    assert reasons >= {None, "turned-face", "centres"}


def test_a_toss_up_asks_for_the_doubtful_stickers_again():
    names = [f"{face}{number}" for face in "URFDLB" for number in range(1, 10)]
    truth = dict(zip(names, photo(Cube()), strict=True))
    first = [None if name in {"F2", "R2", "B2"} else truth[name] for name in names]
    with pytest.raises(nissy.ScanError) as caught:
        nissy.scan(first)
    assert caught.value.cause == caught.value.reason == "toss-up"
    asked = []
    assert nissy.scan(first, again=lambda name: asked.append(name) or truth[name]).cube == Cube()
    assert tuple(asked) == caught.value.stickers


def test_a_rig_is_learnt_as_the_command_learns_it():
    light = np.random.default_rng(1).uniform(0.4, 1, (54, 3))
    cubes = [nissy.random_cube(seed=seed) for seed in range(30)]
    scans = [np.round(photo(cube, seed) * light) for seed, cube in enumerate(cubes)]
    rig = Calibration.learn(np.array(scans))
    learnt = command("scan", "--learn", "-", stdin="\n".join(map(text, scans))).stdout
    assert rig == Calibration(learnt) == Calibration(str(rig)) == pickle.loads(pickle.dumps(rig))

    def right(**keywords):
        for cube, readings in zip(cubes, scans, strict=True):
            try:
                yield nissy.scan(readings, **keywords).cube == cube
            except nissy.ScanError:
                yield False

    assert sum(right(calibration=rig)) > sum(right())
    with pytest.raises(nissy.InputError, match="at least 3"):
        Calibration.learn(scans[:2])


def test_numpy_is_not_needed():
    source = f"""
        import sys
        print(nissy.scan({PHOTO.tolist()}).cube, "numpy" in sys.modules)
    """
    assert run(script(source)).stdout == f"{CUBE} False\n"


def test_the_manuals_robot_is_the_flipper():
    manual = (ROOT / "docs/robots.md").read_text(encoding="utf-8")
    robot = Robot(toml=re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    plan = robot.plan(HARD)
    assert (robot.states, robot.faces) == (("0", "-1", "1"), Robot("flipper").faces)
    assert plan.moves == Robot("flipper").plan(HARD).moves
    assert plan.cost == sum(action.cost for action in plan.actions)
    assert "flip" in {action.name for action in plan.actions}
    assert CUBE.inverse().apply(plan.moves).is_solved()
    assert pickle.loads(pickle.dumps(robot)).plan(HARD) == plan


def test_a_robot_does_not_guess_what_parentheses_mean():
    robot = Robot("six-motors")
    with pytest.raises(ValueError, match="ambiguous"):
        robot.plan("F (R U) L")
    assert str(robot.plan(nissy.Sequence("F (R U) L"))) == "F L U' R'"
    assert str(robot.plan(nissy.Sequence("F (R U) L", parens="group"))) == "F R U L"


def test_a_robot_goes_on_from_where_a_plan_left_it():
    robot = Robot("flipper")
    first = robot.plan("R U")
    last = first.actions[-1]
    second = dataclasses.replace(robot, state=last.state, pose=last.pose).plan("F")
    assert second != robot.plan("F")
    assert Cube("F' U' R'").apply(first.moves + second.moves).is_solved()
