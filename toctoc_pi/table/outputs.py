"""What the table reports, besides cues and its view."""

from dataclasses import dataclass

from ..messages import Cue, Lamps, Listen, Reread
from ..rules import Action, Event, State
from .views import LineView

Value = bool | int | str | tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Began:
    """A game begins, or is resumed, from this state."""

    t_us: int
    state: State
    events: tuple[Event, ...]  # `started`, or nothing for a resumed game


@dataclass(frozen=True, slots=True)
class Acted:
    """The rules took an action."""

    t_us: int
    action: Action
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Chose:
    """The menu or the calibration changed a setting, such as `volume` or `pad.quiet_ms`."""

    key: str
    value: Value


@dataclass(frozen=True, slots=True)
class Changed:
    """The table's memory needs saving."""


@dataclass(frozen=True, slots=True)
class RunChecks:
    """The self-test wants the doctor's findings."""


@dataclass(frozen=True, slots=True)
class SaveEdges:
    """The self-test wants its edges kept for a bug report."""


@dataclass(frozen=True, slots=True)
class Finished:
    """The self-test or the calibration is over."""

    ok: bool
    lines: tuple[LineView, ...] = ()


@dataclass(frozen=True, slots=True)
class PowerOff:
    pass


Output = (
    Cue
    | Lamps
    | Listen
    | Reread
    | Began
    | Acted
    | Chose
    | Changed
    | RunChecks
    | SaveEdges
    | Finished
    | PowerOff
)
