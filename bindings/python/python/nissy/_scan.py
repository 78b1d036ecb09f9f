"""Scanning."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ._errors import Cause, ScanError, error
from ._native import Scanner, parse_calibration
from ._readings import Reading, Readings, of_scan, of_sticker
from ._records import Scan

SURE = 0.99

# More scans than this teach no more, and take long.
MOST_LEARNT = 1000


@dataclass(frozen=True)
class Calibration:
    """How a rig lights each sticker. `learn` makes one.

    `str` gives its text, which is that of `nissy scan --learn`, and `Calibration(text)` reads it.
    """

    text: str = field(repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", parse_calibration(self.text))

    @classmethod
    def learn(cls, scans: Iterable[Readings], *, layout: str = "URFDLB") -> "Calibration":
        """Learn a rig from 3 to 1,000 scans of differently scrambled cubes, with no labels."""
        scanner = Scanner(layout, SURE, None)
        readings = [of_scan(scan, scanner) for scan in itertools.islice(scans, MOST_LEARNT + 1)]
        if len(readings) > MOST_LEARNT:
            raise error(Cause.LIMIT, f"learning takes at most {MOST_LEARNT} scans")
        return cls(scanner.learn(readings))

    def __str__(self) -> str:
        return self.text


def scan(
    readings: Readings,
    *,
    layout: str = "URFDLB",
    sure: float = SURE,
    calibration: Calibration | None = None,
    again: Callable[[str], Reading] | None = None,
) -> Scan:
    """Turn 54 colour readings into the most likely cube that can be solved.

    Args:
        readings: Lists or a NumPy array, in the shape (54, 3), (6, 9, 3) or (6, 3, 3, 3); or text,
            as a list or CSV. A reading is three numbers in any unit, with 0 for darkness, or
            "#rrggbb". A sticker that was not seen is None, "?" or NaN.
        layout: The order of the faces, such as "ULFRBD", or "net" for the rows of the net.
        sure: The least confidence to accept, below 1.
        calibration: What was learnt of the rig.
        again: After a toss-up, this is asked once for a second reading of each sticker that is
            in doubt. It gets the sticker's name, such as "U1".

    Raises:
        ScanError: No one cube stands out.
        InputError: The readings have another shape, or a channel is negative.
    """
    scanner = Scanner(layout, sure, None if calibration is None else str(calibration))
    first = of_scan(readings, scanner)
    try:
        return scanner.scan(first, {})
    except ScanError as refusal:
        if again is None or refusal.reason != "toss-up":
            raise
        doubtful = refusal.stickers
    return scanner.scan(first, {sticker: of_sticker(again(sticker)) for sticker in doubtful})
