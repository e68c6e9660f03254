"""Lamps come on at once and stay on a while, so that nothing can make them strobe."""

from collections.abc import Collection

from ..messages import NEVER
from .pace import GLOW_US, SHORTEST_LIGHT_US


class Lights:
    def __init__(self) -> None:
        self._on_until_us: dict[int, int] = {}  # at least
        self.lit: frozenset[int] = frozenset()
        self.deadline_us = NEVER

    def slapped(self, now_us: int, seat: int) -> None:
        self._on_until_us[seat] = now_us + GLOW_US

    def update(self, now_us: int, wanted: Collection[int]) -> None:
        on = self._on_until_us
        for seat in wanted:
            on.setdefault(seat, now_us + SHORTEST_LIGHT_US)
        fading = {seat: until_us for seat, until_us in on.items() if seat not in wanted}
        for seat, until_us in fading.items():
            if until_us <= now_us:
                del on[seat]
        self.lit = frozenset(on)
        self.deadline_us = min([us for us in fading.values() if us > now_us], default=NEVER)
