"""What happened. Events hold secrets too; `event` is each one's name in JSON."""

from dataclasses import dataclass
from typing import ClassVar

from .cards import Card, Game


@dataclass(frozen=True, slots=True)
class Started:
    event: ClassVar[str] = "started"
    game: Game
    expert: bool
    players: int
    first: int


@dataclass(frozen=True, slots=True)
class Won:
    event: ClassVar[str] = "won"
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Flipped:
    event: ClassVar[str] = "flipped"
    player: int
    space: int
    tocs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Called:
    event: ClassVar[str] = "called"
    player: int
    right: bool
    late: bool


@dataclass(frozen=True, slots=True)
class Drew:
    event: ClassVar[str] = "drew"
    player: int
    guest: str


@dataclass(frozen=True, slots=True)
class HandEnded:
    event: ClassVar[str] = "hand_ended"
    scores: tuple[int, ...]
    returned: tuple[str, ...]  # the guests that went back in the pile


@dataclass(frozen=True, slots=True)
class Dealt:
    event: ClassVar[str] = "dealt"
    player: int
    card: Card


@dataclass(frozen=True, slots=True)
class Knocked:
    event: ClassVar[str] = "knocked"
    character: str


@dataclass(frozen=True, slots=True)
class Grabbed:
    event: ClassVar[str] = "grabbed"
    player: int
    card: Card


@dataclass(frozen=True, slots=True)
class RoundEnded:
    event: ClassVar[str] = "round_ended"
    winner: int | None
    mistake: bool
    scores: tuple[int, ...]


Event = Started | Won | Flipped | Called | Drew | HandEnded | Dealt | Knocked | Grabbed | RoundEnded
Events = tuple[Event, ...]
