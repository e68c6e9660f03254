"""What players can do. Players and spaces count from 1."""

from dataclasses import dataclass

from .cards import Card


class IllegalAction(ValueError):
    """The rules do not allow this now. The state is unchanged."""


@dataclass(frozen=True, slots=True)
class Flip:
    """Wolf: put the top card face up on a space."""

    player: int
    space: int


@dataclass(frozen=True, slots=True)
class Call:
    """Wolf: "Who's there?" A late call takes the last flip back before it is judged."""

    player: int
    late: bool = False


@dataclass(frozen=True, slots=True)
class Deal:
    """Pigs: the knocker takes the top card. Duel: the player flips theirs."""

    player: int


@dataclass(frozen=True, slots=True)
class KnockOn:
    """Pigs: the knocker knocks on one character."""

    player: int
    character: str


@dataclass(frozen=True, slots=True)
class Grab:
    """Pigs and duel: put one's hand on a catch card."""

    player: int
    card: Card


@dataclass(frozen=True, slots=True)
class Pass:
    """Pigs and duel: keep one's hand back for this round."""

    player: int


@dataclass(frozen=True, slots=True)
class Reveal:
    """Pigs and duel: end the round now, as if everyone still looking had passed."""


Action = Flip | Call | Deal | KnockOn | Grab | Pass | Reveal
