"""Exceptions."""

import pickle

import pytest

import nissy
from nissy import Cause, Cube, Robot, Sequence, Solver, _native
from support import FLIPPED, HARD


def test_the_causes_are_the_cores():
    assert [str(cause) for cause in Cause] == _native.causes()
    assert all(cause.name == cause.upper().replace("-", "_") for cause in Cause)


def refusal(kind, call):
    """What `call` raises, which must survive pickling."""
    with pytest.raises(kind) as caught:
        call()
    error, twin = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, nissy.Error)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
    return error


@pytest.mark.parametrize(
    ("call", "cause", "message"),
    [
        (lambda: Cube("R Q"), "syntax", "Q"),
        (lambda: Cube("R", layout="up"), "bad-option", "layout"),
        (lambda: Cube("R").to("moves"), "unsupported", "scramble"),
        (lambda: Cube(FLIPPED).check(), "unsolvable", "flipped"),
        (lambda: Sequence("R") + "Q", "syntax", "Q"),
        (lambda: Sequence("R U") * 2**62, "limit", "at most"),
        (lambda: Sequence("R").mirror("X"), "bad-option", "plane"),
        (lambda: Solver(count=0), "bad-option", "count"),
        (lambda: Solver(count=True), "bad-option", "count"),
        (lambda: Solver(max_length=256), "bad-option", "length"),
        (lambda: Solver(max_length=2.5), "bad-option", "length"),
        (lambda: Solver(timeout=-1), "bad-option", "timeout"),
        (lambda: Solver(timeout=float("nan")), "bad-option", "timeout"),
        (lambda: Solver(auf="no"), "bad-option", "auf"),
        (lambda: Solver(threads=0), "bad-option", "threads"),
        (lambda: Solver(threads=10**6), "bad-option", "threads"),
        (lambda: Solver(device="tpu"), "bad-option", "device"),
        (lambda: Solver(robot="flipper"), "unsupported", "robot"),
        (lambda: Robot("wall-e"), "bad-option", "flipper"),
        (lambda: Robot(), "bad-option", "toml"),
        (lambda: Robot("flipper", state="up"), "bad-option", "-1"),
        (lambda: Robot("flipper", pose="UD"), "bad-option", "pose"),
        (lambda: Robot(toml="action = 1"), "robot", "line 1"),
        (lambda: nissy.random_cube(seed=-1), "bad-option", "seed"),
        (lambda: nissy.random_cube(subset="ll", moves="R"), "bad-option", "both"),
        (lambda: nissy.scramble(FLIPPED), "unsolvable", "flipped"),
        (lambda: nissy.scan([(9, 9, 9)] * 54), "scan", "no cube"),
        (lambda: nissy.scan([(9, 9, 9)] * 54, sure=99), "bad-option", "sure"),
    ],
)
def test_bad_input_is_a_value_error(call, cause, message):
    error = refusal(ValueError, call)
    assert error.cause is Cause(cause)
    assert message in str(error)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Cube(None),
        lambda: Cube().apply(["R"]),
        lambda: Sequence("R") + 1,
        lambda: nissy.solve(b"R"),
        lambda: nissy.solve("R", depth=3),
        lambda: Solver(threads=1.5),
        lambda: Solver(moves=["R", "U"]),
        lambda: next(nissy.solve_many("R U")),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


def test_a_damaged_table_is_an_os_error_until_it_is_removed(tmp_path):
    table, solver = tmp_path / "twophase-tiny-htm.tbl", Solver("twophase-tiny", tables=tmp_path)
    table.write_text("damaged")
    assert refusal(OSError, lambda: solver.solve("R")).cause == "bad-table"
    assert refusal(OSError, lambda: list(solver.solve_many(["R"]))).cause == "bad-table"
    table.unlink()
    assert str(solver.solve("R")) == "R'"


def test_a_folder_that_cannot_be_made_is_an_os_error(tmp_path):
    (tmp_path / "file").touch()
    error = refusal(OSError, lambda: nissy.solve(HARD, "h48h0", tables=tmp_path / "file/tables"))
    assert (error.cause, type(error.__cause__)) == ("file", NotADirectoryError)


def test_a_table_that_does_not_fit_is_a_memory_error(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (32 << 30, limits[1]))
    try:
        error = refusal(MemoryError, Solver("h48h11", tables=tmp_path).prepare)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)
    assert error.cause == "memory"
