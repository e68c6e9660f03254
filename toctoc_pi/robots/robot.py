"""One robot's mind. It knows only what the views have shown."""

from collections.abc import Callable
from math import exp
from statistics import NormalDist

from ..rules.cards import CHARACTERS, SPACES, Card, three_of
from ..rules.chance import Dice
from ..table.views import COLUMNS, ROWS, CatchingView, KnockingView, View, WolfView
from .body import Body
from .kinds import COPY_US, GUESS_US, MASH_US, Kind

Deed = Callable[[View, int], None]  # given the view and the time at which it is due

_NORMAL = NormalDist()
_RETRY_US = 900_000
_PRESS_GAP_US = 300_000
_BELOW_THE_CARDS = ROWS * COLUMNS


class Robot:
    def __init__(
        self,
        seat: int,
        kind: Kind,
        dice: Dice,
        body: Body,
        plan: Callable[[int, Deed], None],
        slapped: Callable[[int, int], None],
    ) -> None:
        self.seat, self.kind = seat, kind
        self._dice, self._body, self._plan, self._slapped = dice, body, plan, slapped
        self._heard: dict[int, str] = {}  # who came to the door, by knock
        self._to_knock: Card = ()
        self._first_picture = True  # of this hand or round
        self._busy = False  # mashing, or about to copy

    def see(self, view: View, now_us: int) -> None:
        """A new picture has appeared."""
        stage, habit = view.stage, self.kind.habit
        if habit == "mashes" and not self._busy:
            self._busy = True
            self._plan(now_us + self._dice.below(MASH_US[1]), self._mash)
        if habit in ("mashes", "sleeps"):
            return
        if isinstance(stage, WolfView):
            self._see_wolf(view, stage, now_us)
        elif isinstance(stage, KnockingView):
            self._see_knocking(view, stage, now_us)
        elif isinstance(stage, CatchingView):
            self._see_catching(view, stage, now_us)

    def hear_slap(self, now_us: int) -> None:
        if self.kind.habit == "copies" and not self._busy:
            self._busy = True
            self._plan(now_us + COPY_US, self._slap)

    def _chance(self, share: float) -> bool:
        return self._dice.fraction() < share

    def _reaction_us(self) -> int:
        spread = exp(self.kind.sigma * _NORMAL.inv_cdf(self._dice.fraction()))
        return round(self.kind.median_ms * 1000 * spread)

    def _while_it_shows(self, view: View, t_us: int, deed: Deed) -> None:
        """Do this, and do it again for as long as it changes nothing."""

        def attempt(later: View, now_us: int) -> None:
            if later.picture == view.picture:
                deed(later, now_us)
                self._plan(now_us + _RETRY_US, attempt)

        self._plan(t_us, attempt)

    # Slapping.

    def _slap(self, view: View, now_us: int) -> None:
        self._busy = self.kind.habit == "mashes"
        if self._body.slap(now_us):
            self._slapped(self.seat, now_us)

    def _mash(self, view: View, now_us: int) -> None:
        self._slap(view, now_us)
        self._plan(now_us + MASH_US[0] + self._dice.below(MASH_US[1] - MASH_US[0]), self._mash)

    def _judge(self, view: View, now_us: int, right: bool) -> None:
        kind, first, self._first_picture = self.kind, self._first_picture, False
        if kind.habit == "guesses" and first:
            self._plan(now_us + GUESS_US, self._slap)
        elif kind.habit == "looks" and not view.practice:
            slaps = not self._chance(kind.misses_right) if right else self._chance(kind.slaps_wrong)
            if slaps:
                self._plan(now_us + self._reaction_us(), self._slap)

    def _see_wolf(self, view: View, stage: WolfView, now_us: int) -> None:
        if stage.phase == "look":
            self._judge(view, now_us, right=three_of(stage.board) is not None)
        elif stage.phase == "turn":
            self._first_picture = not any(stage.board)
            if stage.seat == self.seat:
                space = 1 + self._dice.below(SPACES)
                self._knock_to_go(view, now_us, pad=space if stage.pointer is None else None)

    def _knock_to_go(self, view: View, now_us: int, pad: int | None = None) -> None:
        t_us = now_us + self._reaction_us()
        self._while_it_shows(view, t_us, lambda _, t: self._body.knock(t, pad))

    # Knocking.

    def _see_knocking(self, view: View, stage: KnockingView, now_us: int) -> None:
        self._first_picture = True
        self._heard = {n: who for n, who in self._heard.items() if n <= stage.count}
        if stage.at_door:
            self._heard[stage.count] = stage.at_door
        if stage.knocker != self.seat or not view.prompt:
            return
        if stage.phase == "helped":
            self._knock_to_go(view, now_us)
        elif stage.phase == "unseen":
            self._while_it_shows(view, now_us + self._reaction_us(), self._hold)
        elif stage.phase == "night" and stage.card:
            self._to_knock = self._as_remembered(stage.card)
            self._plan(now_us + self._reaction_us(), lambda _, t_us: self._body.let_go(t_us))
        elif stage.phase == "secret":
            self._plan(now_us + self._reaction_us(), lambda v, t: self._knock_on(view, v, t))

    def _hold(self, view: View, now_us: int) -> None:
        if not self._body.holding:
            self._body.hold(now_us)

    def _as_remembered(self, card: Card) -> Card:
        if not self._chance(self.kind.errs_knocking):
            return card
        forgotten, *rest = self._dice.shuffled(card)
        return tuple(sorted([*rest, self._dice.pick([c for c in CHARACTERS if c != forgotten])]))

    def _knock_on(self, asked: View, view: View, now_us: int) -> None:
        stage = view.stage
        if view.picture != asked.picture or not isinstance(stage, KnockingView):
            return
        wanted = CHARACTERS.index(self._to_knock[stage.count])
        if stage.cursor in (wanted, None):
            self._body.knock(now_us, wanted + 1 if stage.cursor is None else None)
            wait_us = _RETRY_US
        else:
            self._body.slap(now_us)
            wait_us = _PRESS_GAP_US
        self._plan(now_us + wait_us, lambda v, t: self._knock_on(asked, v, t))

    # Catching.

    def _see_catching(self, view: View, stage: CatchingView, now_us: int) -> None:
        wanted = stage.wanted or tuple(sorted(self._heard.values()))
        if stage.phase == "turn":
            self._first_picture = True
            if stage.seat == self.seat:
                self._knock_to_go(view, now_us)
        elif stage.knocker == self.seat or any(h.down for h in stage.hands if h.seat == self.seat):
            return
        elif stage.phase == "tour" and stage.lifted is not None:
            self._judge(view, now_us, right=stage.cards[stage.lifted] == wanted)
        elif stage.phase == "free" and self._first_picture and not view.practice:
            self._set_out(view, stage, wanted, now_us)

    def _set_out(self, view: View, stage: CatchingView, wanted: Card, now_us: int) -> None:
        if self.kind.habit != "looks":
            self._judge(view, now_us, right=False)
            return
        self._first_picture = False
        goal = stage.cards.index(wanted) if wanted in stage.cards else _BELOW_THE_CARDS
        if self._chance(self.kind.misses_right):
            goal = _BELOW_THE_CARDS
        elif self._chance(self.kind.slaps_wrong):
            goal = self._dice.pick([at for at in range(_BELOW_THE_CARDS) if at != goal])
        self._plan(now_us + self._reaction_us(), lambda v, t: self._steer(goal, v, t))

    def _steer(self, goal: int, view: View, now_us: int) -> None:
        stage = view.stage
        if not isinstance(stage, CatchingView) or stage.phase not in ("free", "race"):
            return
        mine = next((hand for hand in stage.hands if hand.seat == self.seat), None)
        if not mine or (mine.down and stage.phase == "free"):
            return
        if stage.phase == "free" and any(h.down and h.place == goal for h in stage.hands):
            goal = _BELOW_THE_CARDS
        at = _BELOW_THE_CARDS if mine.place is None else mine.place
        if at == goal:
            self._slap(view, now_us)
        else:
            (row, column), (to_row, to_column) = divmod(at, COLUMNS), divmod(goal, COLUMNS)
            across = 0 if _BELOW_THE_CARDS in (at, goal) else _sign(to_column - column)
            self._body.nudge(now_us, across, _sign(to_row - row))
        step_us = max(self._reaction_us() // 3, 2 * _PRESS_GAP_US // 5)
        self._plan(now_us + step_us, lambda v, t: self._steer(goal, v, t))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
