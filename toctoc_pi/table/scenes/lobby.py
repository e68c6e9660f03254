"""A slap takes a seat, holding changes its age or gives it up, and a knock says go."""

from functools import partial
from typing import Literal

from ...messages import Knock, Press, Release
from ..config import AGES
from ..gestures import reaching_for_menu
from ..memory import SeatMemory
from ..pace import COUNTDOWN_US, HOLD_US, REMIND_US, SECOND
from ..room import Room
from ..scene import Scene, Then
from ..views import LobbyView, Prompt
from ..voice import to_seat

_LONGEST_COUNTDOWN_US = 20 * SECOND


class Lobby(Scene[Literal["open", "countdown"]]):
    def __init__(self, room: Room, done: Then, again: bool) -> None:
        super().__init__(room, done)
        self._again = again

    def start(self) -> None:
        self._open(in_us=0)

    def stage(self) -> LobbyView:
        taken = self.room.roster.present
        free = tuple(seat for seat in range(1, self.room.config.buttons + 1) if seat not in taken)
        return LobbyView(free, self.until_us, self._again)

    def lit(self) -> tuple[int, ...]:
        return tuple(self.room.roster.present)

    def _open(self, in_us: int) -> None:
        self.enter("open")
        self._invite(in_us)

    def _invite(self, in_us: int) -> None:
        if self.room.roster.present:
            self.ask(Prompt("knock"), "again" if self._again else "ready", in_us=in_us)
        else:
            self.ask(Prompt("slap"), "invite", in_us=in_us)

    def _changed(self, *lines: str) -> None:
        """Somebody is still settling down, so the rest waits for them."""
        room = self.room
        room.remember()
        speech_us = room.say(*lines)
        if self.phase == "open":
            self._invite(speech_us + REMIND_US // 3)
        elif not room.roster.present:
            self._open(speech_us + REMIND_US)
        elif self.until_us and room.now_us - self.since_us < _LONGEST_COUNTDOWN_US:
            self.until_us = max(self.until_us, room.now_us + 2 * HOLD_US)
            self.at(self.until_us, self.done)

    def on_press(self, press: Press) -> None:
        roster, seat = self.room.roster, press.seat
        if not roster[seat].present:
            roster.seat(seat)
            self.room.play("join")
            self._changed(to_seat("hello", seat))
            if self.room.choices.lock_ages:
                return
        self.at(press.t_us + HOLD_US, partial(self._held, roster[seat]), f"hold{seat}")

    def on_release(self, release: Release) -> None:
        self.cancel(f"hold{release.seat}")

    def _held(self, before: SeatMemory) -> None:
        """The other two ages come round, and then goodbye, which leaves the age as it was."""
        room, seat = self.room, before.seat
        age = AGES[(AGES.index(room.roster[seat].age) + 1) % len(AGES)]
        if age == before.age or room.choices.lock_ages:
            stays = reaching_for_menu(room.held)
            room.roster.change(seat, present=stays, age=before.age, learned_us=before.learned_us)
            if not stays:
                room.devices.forget(seat)
            self._changed(f"age_{before.age}" if stays else "goodbye")
        else:
            room.roster.seat(seat, age)
            self._changed(f"age_{age}")
            self.after(HOLD_US, partial(self._held, before), f"hold{seat}")

    def on_go(self, knock: Knock) -> bool:
        if self.phase == "open" and self.room.roster.present:
            self.room.say("countdown")
            self.enter("countdown", COUNTDOWN_US, self.done)
            self.prompt = Prompt("slap")
        elif self.phase == "open" and not self.room.say_next():
            self._invite(in_us=0)
        return True
