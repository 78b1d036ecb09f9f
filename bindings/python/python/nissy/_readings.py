"""Colour readings, from whatever holds them."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any, Protocol, TypeAlias, cast

from ._errors import Cause, error
from ._native import Scanner


class Array(Protocol):
    """An array of NumPy, or of a library like it."""

    def tolist(self) -> Any: ...


Reading: TypeAlias = Sequence[float] | Array | str | None
Readings: TypeAlias = Sequence["Reading | Readings"] | Array | str
Channels: TypeAlias = tuple[float, float, float] | None

# Any other shape could be a mistake about the order of the axes.
EXPECTED = "expected 54 readings, in the shape (54, 3), (6, 9, 3) or (6, 3, 3, 3)"

# About the largest number that the scanner's single precision holds.
BRIGHTEST = 3e38


def of_scan(readings: Readings, scanner: Scanner) -> list[Channels]:
    if isinstance(readings, str):
        return scanner.parse(readings)
    stickers = _items(readings, 54, 6)
    if len(stickers) == 6:
        stickers = [sticker for face in stickers for sticker in _of_face(face)]
    return [of_sticker(sticker) for sticker in stickers]


def _of_face(face: object) -> Sequence[object]:
    items = _items(face, 9, 3)
    return items if len(items) == 9 else [sticker for row in items for sticker in _items(row, 3)]


def of_sticker(reading: object) -> Channels:
    if isinstance(reading, str):
        return None if reading == "?" else Scanner.parse_colour(reading)
    if reading is None:
        return None
    red, green, blue = map(_channel, _items(reading, 3))
    return None if math.isnan(red + green + blue) else (red, green, blue)


def _channel(value: object) -> float:
    # A masked array has None where it is masked.
    if (value := _plain(value)) is None:
        return math.nan
    if not isinstance(value, Real) or isinstance(value, bool):
        raise error(Cause.ARGUMENT, f"a channel must be a number, not {type(value).__name__}")
    # The wrong integer type, or a normalised image, would otherwise pass for darkness.
    if (channel := cast(float, value)) < 0 or channel > BRIGHTEST:
        raise error(Cause.ARGUMENT, "a channel must be finite, and at least 0, which is darkness")
    return float(channel)


def _items(value: object, *lengths: int) -> Sequence[object]:
    items = _plain(value)
    if not isinstance(items, Sequence) or isinstance(items, str):
        raise error(Cause.ARGUMENT, f"{EXPECTED}; found {type(items).__name__} in place of a list")
    if len(items) not in lengths:
        raise error(Cause.ARGUMENT, f"{EXPECTED}; found a list of {len(items)}")
    return items


def _plain(value: object) -> object:
    """An array as lists. Its own library knows its type, byte order and strides."""
    return value.tolist() if hasattr(value, "tolist") else value
