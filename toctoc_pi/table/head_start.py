"""How much earlier a younger seat's right slaps count."""

from collections.abc import Mapping, Sequence

from .pace import MAX_HEAD_START_US, PACES
from .roster import Roster


def head_starts_us(roster: Roster, seats: Sequence[int]) -> dict[int, int]:
    """For each seat that is younger than the oldest of these."""
    return {
        seat: _within_bounds(by_age_us + roster[seat].learned_us)
        for seat, by_age_us in _by_age_us(roster, seats).items()
    }


def learn(roster: Roster, gains: Mapping[int, int], step_us: int) -> None:
    """After a hand or round: a seat that gained less than the others gets more."""
    for seat, by_age_us in _by_age_us(roster, list(gains)).items():
        others = (sum(gains.values()) - gains[seat]) / (len(gains) - 1)
        now_us = _within_bounds(by_age_us + roster[seat].learned_us)
        next_us = _within_bounds(now_us + round(step_us * (others - gains[seat])))
        roster.change(seat, learned_us=next_us - by_age_us)


def _by_age_us(roster: Roster, seats: Sequence[int]) -> dict[int, int]:
    slowness_us = {seat: PACES[roster[seat].age].slowness_us for seat in seats}
    quickest_us = min(slowness_us.values())
    return {seat: us - quickest_us for seat, us in slowness_us.items() if us > quickest_us}


def _within_bounds(head_start_us: int) -> int:
    return min(max(head_start_us, 0), MAX_HEAD_START_US)
