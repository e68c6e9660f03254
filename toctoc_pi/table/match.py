"""One game in progress: the rules' state, and what the table knows of its players.

The rules number players from 1; everything else goes by seat. Here the two meet.
"""

from collections import Counter
from collections.abc import Mapping

from .. import rules
from ..rules.catch import CatchState
from ..rules.wolf import WolfState
from . import head_start
from .naps import Naps
from .outputs import Acted
from .pace import PACES
from .pride import Tally
from .room import Room


class Match:
    def __init__(
        self, room: Room, state: rules.State, seats: tuple[int, ...], practice: bool = False
    ) -> None:
        self._room, self.seats, self.practice = room, seats, practice
        self.state = state
        self.seen = state  # the seats show its scores until a result has been told
        self.youngest = room.roster.youngest(seats)
        self.pace = PACES[self.youngest]
        self.rounds = 0
        self.resumed = False  # this round was cut short, so nobody remembers the knocks
        self.naps = Naps()
        self.tallies = {seat: Tally() for seat in seats}
        self.absent: set[int] = set()
        self.touched: set[int] = set()
        self.mistakes: Counter[int] = Counter()  # running, as secret knocker
        self._head_starts_us = head_start.head_starts_us(room.roster, seats, state.game)

    @property
    def wolf(self) -> WolfState:
        assert isinstance(self.state, WolfState)
        return self.state

    @property
    def catch(self) -> CatchState:
        assert isinstance(self.state, CatchState)
        return self.state

    @property
    def in_turn(self) -> int:
        return self.seat(self.state.turn)

    @property
    def children(self) -> list[int]:
        return [seat for seat in self.seats if not self._room.roster[seat].robot]

    @property
    def head_starts_us(self) -> Mapping[int, int]:
        return self._head_starts_us if self._room.choices.head_start else {}

    @property
    def shows_knocks(self) -> bool:
        """Whether the knocked characters stay in view, or must be remembered."""
        return self.youngest == "little" or self.practice or self.resumed

    def seat(self, player: int) -> int:
        return self.seats[player - 1]

    def player(self, seat: int) -> int:
        return self.seats.index(seat) + 1

    def score(self, seat: int) -> int:
        return self.state.scores[self.player(seat) - 1] if seat in self.seats else 0

    def awake(self, seat: int) -> bool:
        return seat in self.seats and not self.naps.napping(seat, self._room.now_us)

    def head_start_us(self, seat: int) -> int:
        return self.head_starts_us.get(seat, 0)

    def late_us(self, seat: int) -> int:
        return PACES[self._room.roster[seat].age].late_us

    def act(self, action: rules.Action) -> tuple[rules.Event, ...]:
        self.state, events = rules.step(self.state, action)
        if not self.practice:
            self._room.emit(Acted(self._room.now_us, action, events))
            self._room.remember()
        return events

    def slapped_rightly(self, seat: int, reaction_us: int) -> None:
        self.naps.right(seat)
        self.tallies[seat].slaps += 1
        self.tallies[seat].slapped_rightly(reaction_us)

    def slapped_wrongly(self, seat: int) -> None:
        self.naps.wrong(seat)
        self.tallies[seat].slaps += 1
        self.tallies[seat].wrongs += 1

    def end_round(self, winner: int | None) -> bool:
        """Take stock of a hand or round that has just ended. True if somebody falls asleep."""
        room, game = self._room, self.state.game
        self.rounds, self.resumed = self.rounds + 1, False
        for seat, tally in self.tallies.items():
            tally.round_ended(won=seat == winner)
        if self.head_starts_us and not self.practice:
            changes = zip(self.seats, self.state.scores, self.seen.scores, strict=True)
            gains = {seat: now - was for seat, now, was in changes}
            head_start.learn(room.roster, gains, game)
            self._head_starts_us = head_start.head_starts_us(room.roster, self.seats, game)
        return self.naps.next_round(room.now_us)
