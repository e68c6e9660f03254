"""What players can do. Players and spaces count from 1."""

from msgspec import Struct

from .cards import Card


class IllegalAction(ValueError):
    """The rules do not allow this now. The state is unchanged."""


class Flip(Struct, frozen=True):
    """Wolf: put the top card face up on a space."""

    player: int
    space: int


class Call(Struct, frozen=True):
    """Wolf: "Who's there?" A late call takes the last flip back before it is judged."""

    player: int
    late: bool = False


class Deal(Struct, frozen=True):
    """Pigs: the knocker takes the top card. Duel: the player flips theirs."""

    player: int


class KnockOn(Struct, frozen=True):
    """Pigs: the knocker knocks on one character."""

    player: int
    character: str


class Grab(Struct, frozen=True):
    """Pigs and duel: put one's hand on a catch card."""

    player: int
    card: Card


class Pass(Struct, frozen=True):
    """Pigs and duel: keep one's hand back for this round."""

    player: int


class Reveal(Struct, frozen=True):
    """Pigs and duel: end the round now, as if everyone still looking had passed."""


Action = Flip | Call | Deal | KnockOn | Grab | Pass | Reveal
