"""How much earlier a younger seat's right slaps count."""

from collections.abc import Mapping, Sequence

from ..rules.cards import Game
from .pace import FIRST_HEAD_START_MS, HEAD_START_STEP_US, MAX_HEAD_START_US, MS
from .roster import Roster


def head_starts_us(roster: Roster, seats: Sequence[int], game: Game) -> dict[int, int]:
    """For each seat that is younger than the oldest of these."""
    return {
        seat: _within_bounds(by_age_us + roster[seat].learned_us)
        for seat, by_age_us in _by_age_us(roster, seats, game).items()
    }


def learn(roster: Roster, gains: Mapping[int, int], game: Game) -> None:
    """After a hand or round: a seat that gained less than the others gets more."""
    for seat, by_age_us in _by_age_us(roster, list(gains), game).items():
        others = (sum(gains.values()) - gains[seat]) / (len(gains) - 1)
        now_us = _within_bounds(by_age_us + roster[seat].learned_us)
        next_us = _within_bounds(now_us + round(HEAD_START_STEP_US[game] * (others - gains[seat])))
        roster.change(seat, learned_us=next_us - by_age_us)


def _by_age_us(roster: Roster, seats: Sequence[int], game: Game) -> dict[int, int]:
    oldest = roster[min(seats, key=roster.youth)].age
    younger = [seat for seat in seats if roster[seat].age != oldest]
    return {seat: FIRST_HEAD_START_MS[game][roster[seat].age, oldest] * MS for seat in younger}


def _within_bounds(head_start_us: int) -> int:
    return min(max(head_start_us, 0), MAX_HEAD_START_US)
