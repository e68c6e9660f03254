"""One seat picks the game from pictures: a slap for the next, a knock to start."""

from typing import Literal

from ...messages import Knock, Press
from ...rules.cards import Game
from ..pace import REMIND_US, SECOND, TURN_US
from ..room import Room
from ..scene import Scene, Then
from ..views import ChooseView, Prompt
from ..voice import to_seat

Option = tuple[Game, bool]

OPTIONS: tuple[Option, ...] = (
    ("wolf", False),
    ("pigs", False),
    ("duel", False),
    ("pigs", True),
    ("duel", True),
)

_LONGEST_US = 60 * SECOND


class Choose(Scene[Literal["choose"]]):
    def __init__(self, room: Room, done: Then, chooser: int, option: Option) -> None:
        super().__init__(room, done)
        self._chooser, self.option = chooser, option

    def start(self) -> None:
        self.enter("choose")
        self.room.say(to_seat("turn", self._chooser))
        self.ask(Prompt("knock", self._chooser), "choose", self._name())
        self.after(self.room.say_next() + TURN_US, self.done)

    def stage(self) -> ChooseView:
        return ChooseView(OPTIONS, OPTIONS.index(self.option), self._chooser)

    def on_press(self, press: Press) -> None:
        if press.seat == self._chooser:
            self.option = OPTIONS[(OPTIONS.index(self.option) + 1) % len(OPTIONS)]
            speech_us = self.room.say(self._name())
            self.ask(Prompt("knock", self._chooser), "choose", in_us=speech_us + REMIND_US)
            until_us = self.room.now_us + speech_us + REMIND_US + TURN_US
            self.at(min(until_us, self.since_us + _LONGEST_US), self.done)

    def on_go(self, knock: Knock) -> bool:
        self.done()
        return True

    def _name(self) -> str:
        game, expert = self.option
        return f"game_{game}" + "_expert" * expert
