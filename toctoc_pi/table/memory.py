"""What a table keeps through a power cut: never a scene, never a timestamp."""

from msgspec import Struct

from .. import rules
from ..messages import SEAT_NUMBERS
from ..rules.cards import Game
from ..rules.catch import CatchState
from ..rules.wolf import WolfState
from .config import Age
from .pace import MAX_HEAD_START_US


class SeatMemory(Struct, frozen=True):
    seat: int
    age: Age = "little"
    present: bool = True
    robot: bool = False
    learned_us: int = 0  # what play has added to the head start of this seat's age
    sat_out: int = 0  # games running for which there was no place


class Memory(Struct, frozen=True):
    seats: tuple[SeatMemory, ...] = ()
    playing: tuple[int, ...] = ()  # the seat of player 1, 2, ... in the unfinished game
    wolf: WolfState | None = None
    catch: CatchState | None = None
    known: tuple[Game, ...] = ()  # the games whose first round has been played
    games: int = 0

    @property
    def state(self) -> rules.State | None:
        return self.wolf or self.catch

    def check(self) -> None:
        """Raise ValueError, with the reason, unless a table can start from this."""
        numbers = [seat.seat for seat in self.seats]
        if len(set(numbers)) < len(numbers) or not set(numbers) <= set(SEAT_NUMBERS):
            raise ValueError("seats must be 1 to 8, each once")
        if any(abs(seat.learned_us) > MAX_HEAD_START_US for seat in self.seats):
            raise ValueError("a head start is out of range")
        if self.wolf and self.catch:
            raise ValueError("it holds two games")
        present = {seat.seat for seat in self.seats if seat.present}
        players = self.state.players if self.state else 0
        if not len(self.playing) == len(present.intersection(self.playing)) == players:
            raise ValueError("the seats are not the players of its game")
        if self.state:
            rules.check(self.state)
