"""The stores of this process, which keep tables loaded and threads started from call to call."""

import functools
import operator
import os
from pathlib import Path
from typing import TypeAlias

from ._errors import Cause, error
from ._native import Store

Folder: TypeAlias = str | os.PathLike[str]

MOST_THREADS = 1024


def tables_folder() -> Path:
    """The default folder of tables: `$NISSY_TABLES`, or else one in the user's cache folder."""
    return store(None, None).folder()


def store(tables: Folder | None, threads: int | None) -> Store:
    if threads is not None and not 1 <= operator.index(threads) <= MOST_THREADS:
        raise error(Cause.BAD_OPTION, f"threads: expected a number from 1 to {MOST_THREADS}")
    named = tables or os.environ.get("NISSY_TABLES")
    return _open(os.path.abspath(named) if named else None, threads, os.getpid())


@functools.lru_cache(maxsize=16)
def _open(folder: str | None, threads: int | None, process: int) -> Store:
    # A forked child has none of its parent's threads, so `process` is part of the key.
    return Store(folder) if threads is None else _open(folder, None, process).with_threads(threads)
