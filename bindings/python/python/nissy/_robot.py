"""Robots."""

import functools
from dataclasses import KW_ONLY, dataclass, field

from . import _native
from ._errors import Cause, error
from ._records import Plan


@dataclass(frozen=True)
class Robot:
    """A mechanism that can solve every cube, and where it starts. It is immutable.

    >>> plan = Robot("two-grippers").plan("D B2")
    >>> plan.cost, [action.name for action in plan.actions]
    (900, ['D', 'regrip-D', 'B2'])

    Give one to `Solver("twophase", robot=...)` to search for the solution that it makes soonest.

    Attributes:
        name: "flipper", "turntable", "two-grippers", "six-motors" or "five-motors".
        toml: In place of a name, the text that describes a robot of your own.
        state: The state that its mechanism starts in. The default is its first.
        pose: The faces of the cube that it starts with on top and in front.
    """

    name: str | None = None
    _: KW_ONLY
    toml: str | None = field(default=None, repr=False)
    state: str | None = None
    pose: str = "UF"

    def __post_init__(self) -> None:
        self._engine  # noqa: B018 (It raises if the robot is refused.)

    @functools.cached_property
    def _engine(self) -> _native.Robot:
        if self.name is not None and self.toml is None:
            robot = _native.Robot.built_in(self.name)
        elif self.toml is not None and self.name is None:
            robot = _native.Robot.from_toml(self.toml)
        else:
            raise error(Cause.BAD_OPTION, "give a robot either a name or toml")
        return robot.starting_from(self.state, self.pose)

    @property
    def states(self) -> tuple[str, ...]:
        """The names of its mechanism's states."""
        return tuple(self._engine.states())

    @property
    def faces(self) -> str:
        """The five or six faces that it can turn from its start."""
        return self._engine.faces()

    def plan(self, moves: _native.Sequence | str) -> Plan:
        """Its cheapest actions for any `moves`. The cube may end in any pose.

        Text with bare parentheses is refused: write `[R U]` to group, or `^(R U)` for NISS.
        """
        return self._engine.plan(moves)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_engine"}
