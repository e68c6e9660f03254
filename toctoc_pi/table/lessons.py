"""The first round of a game: a throw-away deal, stacked so that it teaches one thing."""

from msgspec.structs import replace

from .. import rules
from ..rules.cards import ORDINARY_GUESTS, TOC_CARDS, Game, TocCard
from ..rules.turns import after
from ..rules.wolf import WolfState

# One red, a blue that does not count, and two more red.
_WOLF_FLIPS = (TocCard(("red",), 0), TocCard(("blue",), 0), TocCard(("red", "red"), 0))


def lesson_state(game: Game, expert: bool, players: int, first: int, seed: int) -> rules.State:
    state, _ = rules.new_game(game, players, first=first, seed=seed, expert=expert)
    return _stacked(state) if isinstance(state, WolfState) else state


def _stacked(state: WolfState) -> WolfState:
    tops: list[list[int]] = [[] for _ in range(state.players)]
    player = state.turn
    for card in _WOLF_FLIPS:
        tops[player - 1].append(TOC_CARDS.index(card))
        player = after(player, state.players)
    piles = tuple((*top, *pile) for top, pile in zip(tops, state.layout.piles, strict=True))
    guests = tuple(guest for guest in state.guest_pile if guest in ORDINARY_GUESTS)
    return replace(state, layout=replace(state.layout, piles=piles), guest_pile=guests)
