"""Gives each child a place in the game: at its start, and whenever somebody comes or goes."""

from collections.abc import Sequence
from typing import Any

from ..messages import SEAT_NUMBERS
from .lineup import Join, Leave, Lineup
from .match import Match


def line_up(children: Sequence[int], places: range) -> Lineup:
    """Neighbours share a place if there are too few, and robots take any that must be filled."""
    free = [seat for seat in reversed(SEAT_NUMBERS) if seat not in children]
    robots = tuple(free[: max(places[0] - len(children), 0)])
    seats, count = sorted((*children, *robots)), min(len(children) + len(robots), places[-1])
    cuts = [-(-n * len(seats) // count) for n in range(count + 1)]
    return Lineup(tuple(tuple(seats[cuts[n] : cuts[n + 1]]) for n in range(count)), (), robots)


def update(match: Match[Any], children: Sequence[int]) -> None:
    """Make the game's lineup agree with who is here. Those who come are seated first."""
    for seat in [seat for seat in children if seat not in match.children]:
        match.act(_place_for(match, seat))
        match.silent[seat] = 0
    for seat in [seat for seat in match.children if seat not in children]:
        _send_off(match, seat)
    match.update_seats()


def _place_for(match: Match[Any], seat: int) -> Join:
    lineup, players = match.lineup, match.state.players
    robots = [robot for robot in lineup.robots if robot not in lineup.away]
    if seat in lineup.seats:
        return Join(match.player(seat), seat, seat if seat in robots else None)
    if robots:
        return Join(match.player(robots[-1]), seat, robots[-1])
    if players < match.rules.players[-1]:
        return Join(players + 1, seat)
    # The place of somebody who is away is shared only if the game has too few without it.
    sizes = {player: len(lineup.children(player)) for player in range(1, players + 1)}
    played = [player for player, size in sizes.items() if size]
    offered = played if len(played) >= match.rules.players[0] else list(sizes)
    return Join(min(offered, key=sizes.__getitem__), seat)


def _send_off(match: Match[Any], seat: int) -> None:
    lineup, rules, player = match.lineup, match.rules, match.player(seat)
    players = match.state.players
    needed = lineup.playing(player) == (seat,) and len(lineup.active(players)) <= rules.players[0]
    free = [other for other in SEAT_NUMBERS if other not in lineup.seats]
    if needed and free and players < rules.players[-1]:
        match.act(Join(players + 1, free[-1], robot=True))
        needed = False
    match.act(Leave(player, seat, stand_in=needed and rules.fewest_here > 1))
