"""Many cubes at once, answered in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ._errors import Cause, Error, InputError
from ._jobs import TICK, Result, Stop, results
from ._native import Cube, Solver
from ._options import CubeLike
from ._records import Answer, Solution

# The cubes that a batch reads ahead, for each thread.
AHEAD = 16


class Batch:
    """The cubes of a batch that are read and not yet answered."""

    def __init__(self, solver: Solver, name: str) -> None:
        self.solver = solver
        self.name = name
        self.job = solver.batch()
        # A cube that could not be read waits for its turn as its error.
        self.waiting: deque[Cube | InputError] = deque()
        self.results: deque[Result] = deque()
        self.solutions: list[Solution] = []

    def answers(self, cubes: Iterable[CubeLike], stop: Stop | None) -> Iterator[Answer]:
        # The caller's thread reads `cubes`, since a database's cursor may suffer no other.
        remaining, ending = iter(cubes), None
        while self.waiting or ending is None:
            if stop is not None and stop.is_set():
                yield from self.last_answers()
                break
            has_room = ending is None and len(self.waiting) < AHEAD * self.solver.threads
            if (answer := self.take(0 if has_room else TICK)) is not None:
                yield answer
            elif has_room:
                try:
                    cube = next(remaining)
                except Exception as exception:  # noqa: BLE001
                    ending = exception
                else:
                    self.add(cube)
        if ending is not None and not isinstance(ending, StopIteration):
            raise ending

    def last_answers(self) -> Iterator[Answer]:
        """Stop the work, and yield the answers up to that of the first cube that it cut short."""
        self.job.stop()
        while self.waiting:
            if (answer := self.take(TICK)) is not None:
                yield answer
                if answer.status == "stopped":
                    return

    def add(self, given: CubeLike) -> None:
        try:
            cube = self.solver.read(given)
        except (InputError, TypeError, UnicodeError) as refusal:
            self.waiting.append(as_input_error(refusal))
        else:
            self.job.submit(cube)
            self.waiting.append(cube)

    def take(self, seconds: float) -> Answer | None:
        """The answer for the foremost cube, if it comes in about `seconds`."""
        if not self.waiting:
            return None
        if isinstance(foremost := self.waiting[0], InputError):
            self.waiting.popleft()
            return Answer(solver=self.name, status="error", error=foremost)
        if not self.results:
            found = results(self.job, seconds)
            # Only a stop ends the job without a word on a cube, whose search had then not begun.
            self.results.extend([self.stopped()] if found is None else found)
        while self.results:
            match result := self.results.popleft():
                case Solution():
                    self.solutions.append(result)
                    continue
                case Answer():
                    answer = result
                case InputError():
                    answer = Answer(solver=self.name, status="error", error=result)
                case Error(cause=Cause.STOPPED):
                    answer = self.stopped()
                case Error():
                    raise result
            solutions, self.solutions = tuple(self.solutions), []
            self.waiting.popleft()
            return replace(answer, solutions=solutions, notes=foremost.notes)
        return None

    def stopped(self) -> Answer:
        return Answer(solver=self.name, status="stopped")


def as_input_error(refusal: Exception) -> InputError:
    if not isinstance(refusal, InputError):
        refusal = InputError(str(refusal))
        refusal.cause = Cause.ARGUMENT
    return refusal
