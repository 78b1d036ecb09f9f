"""Threads, signals, forks and exits. What could hang runs in a process of its own."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import nissy
from support import COMMAND, FLIPPED, HARD, PATIENCE, run, script

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals or fork")


@contextmanager
def started(args, sigint=signal.SIG_DFL):
    # A shell's background job starts with SIGINT ignored, which a child would inherit.
    before = signal.signal(signal.SIGINT, sigint)
    pipe = subprocess.PIPE
    with subprocess.Popen(args, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as child:
        signal.signal(signal.SIGINT, before)
        watchdog = threading.Timer(PATIENCE, child.kill)
        watchdog.start()
        try:
            yield child
        finally:
            watchdog.cancel()
            child.kill()


def test_other_threads_run_during_a_search():
    solver, searching, stop = nissy.Solver("simple"), threading.Event(), threading.Event()
    with ThreadPoolExecutor() as pool:
        hard = pool.submit(solver.solve, HARD, on_progress=lambda _: searching.set(), stop=stop)
        try:
            assert searching.wait(PATIENCE)
            assert str(solver.solve("R U")) == "U' R'"
        finally:
            stop.set()
        assert hard.result().status == "stopped"
    assert str(solver.solve("F")) == "F'"


def test_threads_share_a_solver_that_has_no_table_yet(tmp_path):
    solver = nissy.Solver("twophase-tiny", tables=tmp_path, max_length=30)
    cubes = [nissy.random_cube(seed=seed) for seed in range(24)]
    with ThreadPoolExecutor(8) as pool:
        for cube, answer in zip(cubes, pool.map(solver.solve, cubes), strict=True):
            assert cube.apply(answer.moves).is_solved()


@posix
@pytest.mark.parametrize(
    ("solver", "work"),
    [
        ("simple", "solver.solve(HARD, on_progress=begin)"),
        ("simple", "list(solver.solutions(HARD, on_progress=begin))"),
        ("simple", "[begin(answer) for answer in solver.solve_many(['R', HARD, HARD])]"),
        ("h48h3", "solver.prepare(on_progress=begin)"),
    ],
)
def test_ctrl_c_ends_the_work_and_the_next_call_succeeds(solver, work, tmp_path):
    source = f"""
        import functools
        say = functools.cache(print)
        begin = lambda _: say("begun")
        solver = nissy.Solver({solver!r}, tables={str(tmp_path)!r})
        try:
            {work}
        except KeyboardInterrupt:
            print((solver if solver.solver == "simple" else nissy).solve("R U"))
    """
    with started(script(source)) as child:
        assert child.stdout.readline() == "begun\n"
        child.send_signal(signal.SIGINT)
        assert (*child.communicate(), child.returncode) == ("U' R'\n", "", 0)
    assert not list(tmp_path.glob("*.tbl"))


@posix
def test_a_forked_child_solves_whatever_its_parent_was_doing():
    source = """
        import multiprocessing
        cubes = [nissy.random_cube(seed=seed) for seed in range(8)]
        solver = nissy.Solver("twophase-tiny", threads=2, max_length=30)
        solver.solve(HARD)
        batch = nissy.solve_many(["R", HARD], "simple", threads=2)
        next(batch)

        def inherited(cube):
            return solver.solve(cube)

        def continue_batch():
            return next(batch)

        with multiprocessing.get_context("fork").Pool(2) as pool:
            for solve in [inherited, solver.solve]:
                answers = pool.map(solve, cubes)
                print(all(c.apply(a.moves).is_solved() for c, a in zip(cubes, answers)))
            for call, args in [(nissy.solve, ["Q"]), (continue_batch, [])]:
                try:
                    pool.apply(call, args)
                except (nissy.InputError, RuntimeError) as error:
                    print(getattr(error, "cause", error))
    """
    lines = run(script(source)).stdout.splitlines()
    assert lines == ["True", "True", "syntax", "this search belongs to the parent process"]


@pytest.mark.parametrize(
    "source",
    [
        "left = nissy.solve_many(['R', HARD, HARD], 'simple'); next(left)",
        "left = nissy.Solver('eo', count='all', max_length=30).solutions('F'); next(left)",
        """
        import threading
        begun = threading.Event()
        work = lambda: nissy.solve(HARD, "simple", on_progress=lambda _: begun.set())
        threading.Thread(target=work, daemon=True).start()
        begun.wait()
        """,
    ],
    ids=["batch", "solutions", "daemon"],
)
def test_the_interpreter_exits_with_work_left(source):
    result = run(script(source))
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("program", [COMMAND, [Path(sys.executable).with_name("nissy")]])
@pytest.mark.parametrize(
    ("args", "stdout", "code"),
    [
        (["solve", "R U F"], "F' U' R'\n", 0),
        (["solve", "-M2", "R U F"], "", 1),
        (["solve", "--unknown"], "", 2),
        (["solve", FLIPPED], "", 3),
        (["--version"], f"nissy {nissy.__version__}\n", 0),
    ],
)
def test_the_wheel_brings_the_command(program, args, stdout, code):
    result = run([*program, *args])
    assert (result.stdout, result.returncode) == (stdout, code)
    assert "Traceback" not in result.stderr


@posix
@pytest.mark.parametrize(("sigint", "code"), [(signal.SIG_DFL, -2), (signal.SIG_IGN, 0)])
def test_ctrl_c_kills_the_command_unless_it_is_ignored(sigint, code):
    with started([*COMMAND, "solve", "-ssimple"], sigint) as child:
        print("R", file=child.stdin, flush=True)
        assert child.stdout.readline() == "R'\n"
        child.send_signal(signal.SIGINT)
        assert (*child.communicate(), child.returncode) == ("", "", code)


def test_a_closed_pipe_ends_the_command_quietly():
    with started([*COMMAND, "random", "-n1000000000", "--to=nissy"]) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == ("", 0)
