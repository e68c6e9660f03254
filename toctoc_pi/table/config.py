"""What a table is told before it starts."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

Age = Literal["little", "middle", "big"]
AGES: tuple[Age, ...] = ("little", "middle", "big")

UsbMode = Literal["auto", "encoder", "gamepads"]

MIN_VOLUME = 10


class Choices(Struct, frozen=True):
    """What the grown-ups' menu can change. Each field is the settings key of the same name."""

    language: str = "en"
    volume: int = 40
    head_start: bool = True
    short_games: bool = False
    lock_ages: bool = False
    calm: bool = False
    first_rounds: bool = True


class TableConfig(Struct, frozen=True):
    choices: Choices = field(default_factory=Choices)
    max_volume: int = 80
    # By language, then by line: how long each way of saying it takes, in microseconds.
    speech: Mapping[str, Mapping[str, tuple[int, ...]]] = field(default_factory=dict)
    screen_lag_us: int = 0
    buttons: int = 8  # how many are wired
    lamps: int = 0
    story_pads: bool = False
    knocker_pad: int | None = None  # the story pad that the knock pad is, if it is one
    seat_order: tuple[int, ...] = ()  # the buttons, clockwise; empty means as they are wired
    usb: UsbMode = "auto"
