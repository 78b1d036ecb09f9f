"""Exceptions, and their causes."""

import enum
from typing import Literal


class Cause(str, enum.Enum):
    """What kind of error something is. Each equals its name, which every binding shares."""

    SYNTAX = "syntax"
    FORMAT = "format"
    STICKERS = "stickers"
    UNSOLVABLE = "unsolvable"
    UNKNOWN_SOLVER = "unknown-solver"
    BAD_OPTION = "bad-option"
    UNSUPPORTED = "unsupported"
    NOT_READY = "not-ready"
    UNREACHABLE = "unreachable"
    LIMIT = "limit"
    BUFFER = "buffer"
    NO_TABLE = "no-table"
    BAD_TABLE = "bad-table"
    MEMORY = "memory"
    FILE = "file"
    STOPPED = "stopped"
    ROBOT = "robot"
    TOSS_UP = "toss-up"
    SCAN = "scan"
    GPU = "gpu"
    ARGUMENT = "argument"
    INTERNAL = "internal"

    def __str__(self) -> str:
        return self.value


class Error(Exception):
    """The base of nissy's exceptions. Its `cause` is a `Cause`."""

    cause: Cause


class InputError(Error, ValueError):
    """A cube, a sequence, an option or a robot is refused."""


class ScanError(InputError):
    """Readings give no one cube.

    Attributes:
        reason: Why not, more exactly than `cause` says.
        stickers: After "toss-up", those to read again. After "centres", "hidden" or
            "contradicted", those at fault.
        face: After "turned-face" or "mirrored-face", which it is.
        quarters: After "turned-face", the clockwise quarter turns that mend its readings.
        layout: After "layout", the order in which the readings make a cube.
    """

    reason: Literal[
        "toss-up",
        "turned-face",
        "mirrored-face",
        "layout",
        "centres",
        "hidden",
        "contradicted",
        "same-colour",
        "unsolvable",
        "no-cube",
    ]
    stickers: tuple[str, ...] = ()
    face: str | None = None
    quarters: int | None = None
    layout: str | None = None


class TableError(Error, OSError):
    """A table is missing or damaged, or its file cannot be read or written."""


class OutOfMemoryError(Error, MemoryError):
    """There is too little memory for a table or a search, or no thread to be had."""


def error(name: str, message: str) -> Error:
    """The exception for the cause called `name`."""
    exception: Error
    match cause := Cause(name):
        case Cause.NO_TABLE | Cause.BAD_TABLE | Cause.FILE:
            exception = TableError(message)
        case Cause.MEMORY:
            exception = OutOfMemoryError(message)
        case Cause.STOPPED | Cause.GPU | Cause.BUFFER | Cause.INTERNAL:
            exception = Error(message)
        case _:
            exception = InputError(message)
    exception.cause = cause
    return exception


def scan_error(name: str, message: str, **details: object) -> ScanError:
    exception = ScanError(message)
    vars(exception).update(details, cause=Cause(name))
    return exception
