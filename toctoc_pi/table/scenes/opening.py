"""Who starts: the best howl, whoever last knocked at a door, or the softer knock."""

from typing import Literal

from ...messages import NEVER, Knock, Press, Rang
from ...rules.cards import Game
from ..pace import BURST_GAP_US, OPENING_US, SECOND, TURN_US
from ..room import Room
from ..scene import Scene, Then
from ..views import OpeningView, Prompt
from ..voice import to_seat


class Opening(Scene[Literal["claim", "knock", "measured", "decided"]]):
    def __init__(self, room: Room, done: Then, game: Game, seats: tuple[int, ...]) -> None:
        super().__init__(room, done)
        self._game, self._seats = game, seats
        self._claimed: dict[int, None] = {}
        self._rings_us: dict[int, int] = {}
        self._to_knock = list(seats)
        self._knocked_us = NEVER
        self.first: int | None = None

    def start(self) -> None:
        if self._game == "duel":
            self._next_knocker()
            return
        self.enter("claim")
        self.ask(Prompt("slap"), "howl" if self._game == "wolf" else "who_knocked")
        self.after(self.room.say_next() + OPENING_US, self._count_claims)

    def stage(self) -> OpeningView:
        rings = tuple(self._rings_us.items())
        return OpeningView(self._game, tuple(self._claimed), rings, self.first)

    def lit(self) -> tuple[int, ...]:
        return (self.first,) if self.first else super().lit()

    def on_press(self, press: Press) -> None:
        if self.phase == "claim" and press.seat in self._seats:
            if not self._claimed:
                self.after(3 * SECOND // 2, self._count_claims)
            self._claimed[press.seat] = None

    def on_go(self, knock: Knock) -> bool:
        if self.phase == "claim":
            self._count_claims()
        elif self.phase == "knock":
            self._knocked_us = knock.t_us
            self.enter("measured", SECOND + BURST_GAP_US, self._knocked)
        return True

    def on_rang(self, rang: Rang) -> None:
        if self.phase == "measured" and rang.counted and rang.t_us <= self._knocked_us:
            self._rings_us[self._to_knock[0]] = rang.ring_us

    def _count_claims(self) -> None:
        self._decide(list(self._claimed))

    def _next_knocker(self) -> None:
        if self._to_knock:
            self._ask_knock(to_seat("turn", self._to_knock[0]), self._second_try)
        else:
            softest_us = min(self._rings_us.values(), default=0)
            self._decide([seat for seat, us in self._rings_us.items() if us == softest_us])

    def _second_try(self) -> None:
        self._ask_knock("too_soft", self._knocked)

    def _ask_knock(self, line: str, unheard: Then) -> None:
        self.enter("knock")
        self.ask(Prompt("knock", self._to_knock[0]), line, "knock_softly")
        self.after(self.room.say_next() + TURN_US // 2, unheard)

    def _knocked(self) -> None:
        self._to_knock.pop(0)
        self._next_knocker()

    def _decide(self, best: list[int]) -> None:
        """Failing agreement, the youngest starts, or in pigs the oldest; then by lot."""
        room, by_age = self.room, min if self._game == "pigs" else max
        fallback = by_age(room.dice.shuffled(self._seats), key=room.roster.youth)
        self.first = best[0] if len(best) == 1 else fallback
        room.play("right")
        speech_us = room.say(to_seat("hello", self.first), "you_start")
        self.enter("decided", speech_us, self.done)
