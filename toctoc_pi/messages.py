"""What passes between the parts. Time is in integer microseconds on one monotonic clock."""

from dataclasses import dataclass
from typing import Literal

SEAT_NUMBERS = range(1, 9)
BUTTONS = tuple(f"button{n}" for n in SEAT_NUMBERS)
KNOCKER = "knocker"
PADS = tuple(f"pad{n}" for n in range(1, 6))
INPUTS = (*BUTTONS, KNOCKER, *PADS)

# Robots at empty seats have lines of their own, so that they never pass for a child.
ROBOT_BUTTONS = tuple(f"robot{n}" for n in SEAT_NUMBERS)
ROBOT_KNOCKER = "robot-knocker"

TIE_US = 100  # slaps this close together are a tie
NEVER = 2**63  # a deadline that does not come

Fault = Literal["stuck", "chatter", "flood"]


# Into the kit.


@dataclass(frozen=True, slots=True)
class Edge:
    """A line changed. Level 1 is pressed or ringing, whatever the voltage."""

    t_us: int
    input: str
    level: int


@dataclass(frozen=True, slots=True)
class Level:
    """A line was read. This mends a lost release, and is never a press."""

    t_us: int
    input: str
    level: int


@dataclass(frozen=True, slots=True)
class Shown:
    """The view with this picture number reached the screen."""

    t_us: int
    picture: int


@dataclass(frozen=True, slots=True)
class Stick:
    """A joystick now leans this way: -1, 0 or 1, right and down being positive."""

    t_us: int
    device: str
    dx: int
    dy: int


@dataclass(frozen=True, slots=True)
class DeviceButton:
    """A button, counted from 1, of a USB device or of one half of the keyboard."""

    t_us: int
    device: str
    button: int
    down: bool


@dataclass(frozen=True, slots=True)
class Plug:
    """A USB device came or went."""

    t_us: int
    device: str
    present: bool


@dataclass(frozen=True, slots=True)
class Touch:
    """A click or a finger on a catch card, counted from 0 in reading order."""

    t_us: int
    place: int


@dataclass(frozen=True, slots=True)
class Request:
    """A grown-up asks, from a keyboard or a command line, for one of their screens."""

    t_us: int
    screen: Literal["menu", "selftest", "calibrate"]


@dataclass(frozen=True, slots=True)
class Notice:
    """Something for a grown-up to read, one to a topic. Empty text withdraws it."""

    t_us: int
    topic: Literal["settings", "saving", "pins", "errand"]
    text: str


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the doctor's report."""

    check: str
    status: Literal["ok", "warn", "fail"]
    detail: str
    mend: str = ""


@dataclass(frozen=True, slots=True)
class Checked:
    """The doctor's static checks, for the self-test's screen."""

    t_us: int
    findings: tuple[Finding, ...]


Input = Edge | Level | Shown | Stick | DeviceButton | Plug | Touch | Request | Notice | Checked

# The keyboard as devices: its digits, which are an encoder's buttons, and its two halves.
KEYBOARD = "keyboard"
LEFT_KEYS = "keys-left"
RIGHT_KEYS = "keys-right"


# From sensing to the table.


@dataclass(frozen=True, slots=True)
class Contact:
    """A button has just closed: time for the click and the lamp, too soon to say who was first."""

    t_us: int
    seat: int
    robot: bool = False


@dataclass(frozen=True, slots=True)
class Press:
    """A slap, stamped with its first edge. No earlier slap is still to come."""

    t_us: int
    seat: int
    robot: bool = False


@dataclass(frozen=True, slots=True)
class Release:
    t_us: int
    seat: int
    robot: bool = False


@dataclass(frozen=True, slots=True)
class Knock:
    """A knock on the door's pad, or on story pad 1 to 5."""

    t_us: int
    pad: int | None = None
    robot: bool = False


@dataclass(frozen=True, slots=True)
class Rang:
    """A pad fell quiet. `counted` is false for a slap's shaking and for a neighbour's knock."""

    t_us: int
    input: str
    ring_us: int
    counted: bool


@dataclass(frozen=True, slots=True)
class Health:
    """A line was set aside for this fault, or taken back if there is none."""

    t_us: int
    input: str
    fault: Fault | None


Sensed = Contact | Press | Release | Knock | Rang | Health


# Out of the kit.


@dataclass(frozen=True, slots=True)
class Cue:
    """A sound. Effects mix; a voice clip cuts off the one before, and "" only cuts it off."""

    kind: Literal["effect", "voice"]
    name: str


@dataclass(frozen=True, slots=True)
class Reread:
    """Read this line and answer with a Level: an edge of it may have been lost."""

    input: str


@dataclass(frozen=True, slots=True)
class Listen:
    """Switch a flooding line's edge reports off, or on again."""

    input: str
    on: bool


@dataclass(frozen=True, slots=True)
class Lamps:
    """The buttons, counted from 1 as they are wired, whose lamps are lit."""

    lit: frozenset[int]
