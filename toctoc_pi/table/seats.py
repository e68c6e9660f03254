"""What shows of each seat."""

from collections.abc import Mapping

from ..rules.wolf import WolfState
from . import head_start
from .match import Match
from .room import Room
from .views import SeatView


def seat_views(
    room: Room, match: Match | None, playing: tuple[int, ...], slapped_us: Mapping[int, int]
) -> tuple[SeatView, ...]:
    present, sticks = room.roster.present, room.devices.with_sticks
    scores: Mapping[int, int] = {}
    guests: Mapping[int, tuple[str, ...]] = {}
    head_starts_us: Mapping[int, int] = {}
    napping: list[int] = []
    if match:
        scores = dict(zip(match.seats, match.seen.scores, strict=True))
        head_starts_us, napping = match.head_starts_us, match.naps.sleepers(room.now_us)
        if isinstance(match.seen, WolfState):
            guests = dict(zip(match.seats, match.seen.guests, strict=True))
    elif present and room.choices.head_start:
        head_starts_us = head_start.head_starts_us(room.roster, present, "wolf")  # as a foretaste
    views = []
    for seat in present:
        who = room.roster[seat]
        views.append(
            SeatView(
                seat,
                who.age,
                who.robot,
                seat in playing,
                scores.get(seat, 0),
                guests.get(seat, ()),
                seat in napping,
                head_starts_us.get(seat, 0),
                seat in sticks,
                slapped_us.get(seat),
            )
        )
    return tuple(views)
