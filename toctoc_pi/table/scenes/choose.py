"""One seat picks the game from pictures: a slap for the next, a knock to start."""

from collections.abc import Mapping
from typing import Literal

from ...messages import Knock, Press, Touch, Way
from ..context import SceneContext
from ..game import GameSpec
from ..scene import Scene, Then
from ..timing import CHOOSING_US, REMIND_US, SECOND, TURN_US
from ..views import HOUSE, ChooseView, Prompt, ReplyKind
from ..voice import to_seat

Option = tuple[str, bool]  # a game, and whether it is the expert one

_LONGEST_US = 60 * SECOND


def options(games: Mapping[str, GameSpec]) -> tuple[Option, ...]:
    """List the picker's covers: every game, and then the expert variants."""
    experts = (name for name, game in games.items() if game.has_expert)
    return (*((name, False) for name in games), *((name, True) for name in experts))


class Choose(Scene[Literal["choose"]]):
    unused_knock = "early"
    slap_may_knock = False  # a slap means "next", and the game starts by itself

    def __init__(self, context: SceneContext, done: Then, chooser: int, option: Option) -> None:
        super().__init__(context, done)
        self._chooser, self.option = chooser, option
        self._options = options(context.games) + (() if context.fixed else (HOUSE,))
        alone = len(context.roster.children) == 1
        self._takes_knocks_us = context.now_us + (0 if alone else CHOOSING_US)

    def start(self) -> None:
        self.enter("choose")
        self.context.say(to_seat("turn", self._chooser))
        self.ask(Prompt("knock", self._chooser), "choose", self._name())
        self.after(self.context.speech_left_us + TURN_US, self.done)

    def view(self) -> ChooseView:
        return ChooseView(self._options, self._options.index(self.option), self._chooser)

    def unused_slap(self, seat: int) -> ReplyKind:
        return "counted" if seat == self._chooser else "not_yours"

    def on_press(self, press: Press) -> None:
        if press.seat == self._chooser:
            self._move(1)

    def on_navigate(self, way: Way) -> bool:
        if way == "enter":
            self.done()
        else:
            self._move(-1 if way in ("left", "up") else 1)
        return True

    def on_touch(self, touch: Touch) -> None:
        """A click on a cover chooses it, and a second click plays it."""
        if by := touch.place - self._options.index(self.option):
            self._move(by)
        else:
            self.done()

    def _move(self, by: int) -> None:
        self.option = self._options[(self._options.index(self.option) + by) % len(self._options)]
        self._takes_knocks_us = self.context.now_us
        speech_us = self.context.say(self._name())
        self.ask(Prompt("knock", self._chooser), "choose", in_us=speech_us + REMIND_US)
        until_us = self.context.now_us + speech_us + REMIND_US + TURN_US
        self.at(min(until_us, self.since_us + _LONGEST_US), self.done)

    def on_go(self, knock: Knock) -> bool:
        if knock.t_us < self._takes_knocks_us:
            return False
        self.done()
        return True

    def _name(self) -> str:
        game, expert = self.option
        if self.option == HOUSE:
            return game
        return f"game_{game}_expert" if expert else f"game_{game}"
