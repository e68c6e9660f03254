"""What the lantern and free hands share: hands on cards, the race for the right one, the result."""

from abc import abstractmethod
from typing import Any

from toctoc_pi.messages import Knock, Press, Touch
from toctoc_pi.rules import Action, Grab, Pass, Reveal
from toctoc_pi.rules.cards import Card
from toctoc_pi.rules.catch import CatchState
from toctoc_pi.rules.events import RoundEnded
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.match import Match
from toctoc_pi.table.scene import Then
from toctoc_pi.table.scenes.play import PlayScene
from toctoc_pi.table.timing import MS, RESULT_US
from toctoc_pi.table.views import ReplyKind

from .. import difficulty
from ..view import CatchingPhase, CatchingView, HandView

_FOUND_US = {"pigs": 1000 * MS, "duel": 700 * MS}  # the praise runs on into the next turn


def table_view(
    phase: CatchingPhase, state: CatchState, wanted: Card | None = None, **more: Any
) -> CatchingView:
    """Return a view of the 15 cards, with whatever else a phase shows."""
    left = sum(map(len, state.piles)) if state.game == "duel" else 0
    cards = state.catch_cards
    return CatchingView(phase, state.game, state.expert, cards, wanted, state.target, left, **more)


class Catching(PlayScene[CatchingPhase, CatchState]):
    def __init__(self, context: SceneContext, match: Match[CatchState], done: Then) -> None:
        super().__init__(context, match, done)
        state = match.state
        assert state.card
        self.card, self.cards = state.card, state.catch_cards
        self.right = self.cards.index(state.card)
        self.knocker = match.in_turn if state.game == "pigs" else None
        self.placed: dict[int, int | None] = {
            match.seat(hand.player): self.cards.index(hand.card) if hand.card else None
            for hand in state.hands
        }
        self.began_us = context.now_us
        self._in_view = not self.knocker or difficulty.shows_knocks(context, match)
        self._winner: int | None = None
        self._searching: list[int] = []  # the children who set out to find this card

    @abstractmethod
    def search(self) -> None:
        """Begin looking for the card."""

    @abstractmethod
    def race_ended(self, losers: list[int]) -> None:
        """The right card is taken, and the round is not over yet."""

    @property
    def looking(self) -> list[int]:
        """Return the seats that still have a hand to put down."""
        match = self.match
        return [seat for player in match.state.looking for seat in match.lineup.playing(player)]

    def start(self) -> None:
        match = self.match
        match.wake_if_all_nap(self.looking)
        self._searching = self._children_looking
        if match.practice and not self.knocker:
            self.context.explain("lesson_duel")
        self.search()
        for player in match.state.looking:
            if not any(map(match.awake, match.lineup.playing(player))):
                self.act(Pass(player))

    @property
    def _children_looking(self) -> list[int]:
        return [s for s in self.looking if self.match.awake(s) and not self.match.robot(s)]

    def unused_slap(self, seat: int) -> ReplyKind:
        out = seat == self.knocker or (seat not in self.looking and self.phase != "result")
        return "not_yours" if out else super().unused_slap(seat)

    def on_go(self, knock: Knock) -> bool:
        return self.phase == "result" and self.cut_short(knock)

    def leave(self) -> None:
        """The slower children have had their time, so now it shows how the table did."""
        if self.phase == "result" and self._searching:
            right = [s for s in self._searching if self.race and s in self.race.slapped_us]
            found, toured = 2 * len(right) > len(self._searching), self.match.paces.task == "slap"
            difficulty.round_ended(self.context, self.match, found or self._unwaited, toured)
        super().leave()

    @property
    def _unwaited(self) -> bool:
        """Return whether a child found it in a race that did not wait for the others."""
        return self._winner in self._searching and not self.match.awaited_us(self._winner or 0)

    def table(self, hands: list[HandView], **more: Any) -> CatchingView:
        over = self.phase == "result"
        down = [HandView(seat, at, True) for seat, at in self.placed.items() if at is not None]
        return table_view(
            self.phase,
            self.match.state,
            wanted=self.card if over or self._in_view else None,
            knocker=self.knocker,
            seat=self._winner,
            hands=(*down, *hands),
            right=self.right if over or self.match.practice else None,
            photo=self.photo if over else None,
            points=self.match.points(self._winner) if self._winner else (),
            lanes=self.lanes if self.phase in ("race", "result") else (),
            **more,
        )

    def lit(self) -> tuple[int, ...]:
        return (self._winner,) if self._winner else ()

    def on_touch(self, touch: Touch) -> None:
        """With one child at the table, a touch can only be theirs."""
        seat, *others = self.match.children
        if others:
            return
        self.match.silent[seat] = 0
        if self.may_slap(seat) and 0 <= touch.place < len(self.cards):
            self.context.play("slap")
            self.put_hand(Press(touch.t_us, seat), touch.place, self.began_us)

    def may_slap(self, seat: int) -> bool:
        racing = self.phase == "race" and self.race and seat in self.race.slapped_us
        return seat in self.looking and self.match.awake(seat) and not racing

    def put_hand(self, press: Press, place: int | None, shown_us: int) -> None:
        """Put a seat's hand on the card at this place. No place is a pass."""
        match = self.match
        team = match.lineup.playing(match.player(press.seat))
        running = self.phase == "race" and self.race and self.race.slapped_us.keys() & set(team)
        if running and place != self.right:  # a team has one hand, and it is on its way
            self.context.play("refused")
        elif place is None:
            self.placed[press.seat] = None
            self._hand_down(team, Pass(match.player(press.seat)))
        elif place in self.placed.values():
            self.refuse()
        elif place == self.right:
            if self.phase != "race":
                self.open_race(self.looking, shown_us)
                self.enter("race")
            self.at(self.join_race(press).closes_us, self._decide)
        elif match.practice:
            self.context.say("lesson_not_this")
        else:
            match.slapped_wrongly(press.seat)
            self.placed[press.seat] = place
            self._hand_down(team, Grab(match.player(press.seat), self.cards[place]))

    def _hand_down(self, team: tuple[int, ...], action: Grab | Pass) -> None:
        if self.race:
            self.race.drop(team)
        self.act(action)
        watching = self.phase not in ("race", "result") and not self._children_looking
        if watching and not self.context.fixed:  # no child is left to watch robots play
            self.reveal()

    def refuse(self) -> None:
        self.context.counted = True
        self.context.play("refused")
        if not self.context.speech_left_us:
            self.context.say("taken")

    def reveal(self) -> None:
        self.act(Reveal())

    def act(self, action: Action) -> None:
        for event in self.match.act(action):
            if isinstance(event, RoundEnded):
                on_it = (seat for seat, place in self.placed.items() if place == self.right)
                self._tell(next(on_it) if event.winner else None)

    def _decide(self) -> None:
        assert self.race
        winner = self.race.decide()
        self.placed[winner] = self.right
        self.act(Grab(self.match.player(winner), self.card))
        if self.phase != "result":
            self.race_ended([seat for seat in self.race.slapped_us if seat != winner])

    def _tell(self, winner: int | None) -> None:
        context, match = self.context, self.match
        self._winner = winner
        nappers = match.end_round(winner, excused=self.knocker)
        # Thirty bravos in one duel would grate, so there the chime does most of the praising.
        praised = self.knocker or match.rounds % 3 == 1
        lines = ["nobody"] if not winner else [self.praise(winner)] if praised else []
        context.play("right" if winner else "wrong")
        for_us = _FOUND_US[match.state.game] if winner and not self.photo else RESULT_US
        self.tell_result("result", lines, nappers, for_us)
