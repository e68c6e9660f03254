"""The robots there are. Scripts rely on these figures, so they do not get tuned."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..table.config import Age

Habit = Literal["looks", "mashes", "guesses", "sleeps", "copies"]


class Kind(Struct, frozen=True):
    age: Age
    median_ms: int  # reaction times are log-normal
    sigma: float
    slaps_wrong: float  # of the wrong pictures
    misses_right: float
    errs_knocking: float
    habit: Habit = "looks"


_LITTLE = Kind("little", 1500, 0.35, 0.04, 0.10, 0.0)
_MIDDLE = Kind("middle", 1000, 0.30, 0.02, 0.05, 0.10)

KINDS = {
    "little": _LITTLE,
    "middle": _MIDDLE,
    "big": Kind("big", 550, 0.25, 0.005, 0.02, 0.02),
    "masher": replace(_MIDDLE, habit="mashes"),
    "guesser": replace(_MIDDLE, habit="guesses"),
    "sleeper": replace(_MIDDLE, habit="sleeps"),
    "copycat": replace(_LITTLE, habit="copies"),
}

GUESS_US = 150_000
COPY_US = 350_000
MASH_US = (150_000, 250_000)
