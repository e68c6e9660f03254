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
    if match:
        scores = dict(zip(match.seats, match.seen.scores, strict=True))
        head_starts_us = {seat: match.head_start_us(seat) for seat in match.seats}
        if isinstance(match.seen, WolfState):
            guests = dict(zip(match.seats, match.seen.guests, strict=True))
    elif present and room.choices.head_start:
        head_starts_us = head_start.head_starts_us(room.roster, present, "wolf")  # as a foretaste
    return tuple(
        SeatView(
            seat,
            room.roster[seat].age,
            room.roster[seat].robot,
            seat in playing,
            scores.get(seat, 0),
            guests.get(seat, ()),
            seat in scores and bool(match and not match.awake(seat)),
            head_starts_us.get(seat, 0),
            seat in sticks,
            slapped_us.get(seat),
        )
        for seat in present
    )
