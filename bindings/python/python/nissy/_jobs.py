"""Following work that runs on the native module's threads."""

import logging
from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from ._errors import Error
from ._native import Job, Sequence
from ._records import Answer, Progress, Solution

OnProgress: TypeAlias = Callable[[Progress], object]
Result: TypeAlias = Solution | Answer | Sequence | Error

# The longest, in seconds, that Ctrl-C or a stop goes unheard.
TICK = 0.05

logger = logging.getLogger("nissy")


class Stop(Protocol):
    """An `Event` of `threading` or `multiprocessing`."""

    def is_set(self) -> bool: ...


def results(job: Job, seconds: float, on_progress: OnProgress | None = None) -> list[Result] | None:
    """The results that `job` has within `seconds`, or None if it has ended."""
    if (news := job.wait(seconds)) is None:
        return None
    found: list[Result] = []
    for item in news:
        if isinstance(item, tuple):
            logger.log(*item)
        elif not isinstance(item, Progress):
            found.append(item)
        elif on_progress is not None:
            on_progress(item)
    return found


def follow(
    job: Job, on_progress: OnProgress | None = None, stop: Stop | None = None
) -> Iterator[Solution | Answer | Sequence]:
    """Yield the results of `job`, and raise its error."""
    while True:
        if stop is not None and stop.is_set():
            job.stop()
        if (found := results(job, TICK, on_progress)) is None:
            return
        for result in found:
            if isinstance(result, Error):
                raise result
            yield result
