"""Who plays from which seat, and how that changes when somebody joins or leaves.

A seat belongs to one player for the whole game, so that no score moves to another child. Only a
robot ever gives up its place. A player with several seats is a team.
"""

from collections.abc import Mapping

from msgspec import Struct

from ..messages import SEAT_NUMBERS
from .events import Event
from .turns import put, require, require_player

Seats = tuple[int, ...]


class Join(Struct, frozen=True):
    """A seat joins as the next new player, joins a team, comes back, or takes a robot's place."""

    player: int
    seat: int
    instead_of: int | None = None  # the robot's seat
    robot: bool = False


class Leave(Struct, frozen=True):
    """A seat is away. Its player keeps their score, and is skipped unless a robot stands in."""

    player: int
    seat: int
    stand_in: bool = False


class Joined(Event, frozen=True):
    player: int
    seat: int
    robot: bool = False

    def __str__(self) -> str:
        return f"{'A robot' if self.robot else f'Seat {self.seat}'} joins as player {self.player}."


class Left(Event, frozen=True):
    player: int
    seat: int
    stand_in: bool = False

    def __str__(self) -> str:
        return f"Seat {self.seat} is away{', and a robot stands in' if self.stand_in else ''}."


class Lineup(Struct, frozen=True):
    """A recording of format 1 has an empty lineup, which skips nobody."""

    teams: tuple[Seats, ...] = ()  # the seats of player 1, 2, ...
    away: Seats = ()
    robots: Seats = ()  # a robot on a seat that is away stands in for it, and wins nothing

    @classmethod
    def of(cls, players: int) -> "Lineup":
        """Seat player 1 at seat 1, player 2 at seat 2, and so on."""
        return cls(tuple((seat,) for seat in range(1, players + 1)))

    @property
    def seats(self) -> Seats:
        return tuple(sorted(sum(self.teams, ())))

    def player(self, seat: int) -> int | None:
        return next((n for n, team in enumerate(self.teams, 1) if seat in team), None)

    def playing(self, player: int) -> Seats:
        """Return the seats from which this player is being played, by children or a robot."""
        return tuple(s for s in self.teams[player - 1] if s not in self.away or s in self.robots)

    def children(self, player: int) -> Seats:
        return tuple(seat for seat in self.playing(player) if seat not in self.robots)

    def skips(self, player: int) -> bool:
        return bool(self.away) and not self.playing(player)

    def stood_in_for(self, player: int) -> bool:
        return bool(self.away) and set(self.playing(player)) <= set(self.away)

    def active(self, players: int) -> tuple[int, ...]:
        """Return the players who take turns."""
        return tuple(n for n in range(1, players + 1) if not self.skips(n))

    def next_after(self, player: int, players: int) -> int:
        player = player % players + 1
        return self.next_after(player, players) if self.skips(player) else player

    def moved(self, moves: Mapping[int, int]) -> "Lineup":
        """Return the same players, after their seats have been numbered anew."""

        def move(seats: Seats) -> Seats:
            return tuple(moves.get(seat, seat) for seat in seats)

        return Lineup(tuple(map(move, self.teams)), move(self.away), move(self.robots))

    def check(self, players: int, fewest: int) -> None:
        seats = self.seats
        require(len(self.teams) in (0, players) and all(self.teams), "a player has no seat")
        require(len({*seats} & {*SEAT_NUMBERS}) == len(seats), "seats must be 1 to 8, each once")
        require({*self.away, *self.robots} <= set(seats), "a seat belongs to no player")
        require(len(self.active(players)) >= fewest, f"the game needs {fewest} who are here")


def change(
    lineup: Lineup, action: Join | Leave, players: int, most: int, fewest: int
) -> tuple[Lineup, Joined | Left]:
    """Return the lineup after this action. It has `most` places, and `fewest` must be played."""
    lineup = lineup if lineup.teams else Lineup.of(players)
    event: Joined | Left
    if isinstance(action, Join):
        require_player(action.player, min(players + 1, most))
        lineup, event = _join(lineup, action), Joined(action.player, action.seat, action.robot)
    else:
        lineup, event = _leave(lineup, action), Left(action.player, action.seat, action.stand_in)
    lineup.check(len(lineup.teams), fewest)
    return lineup, event


def _join(lineup: Lineup, join: Join) -> Lineup:
    seat, player, robot = join.seat, join.player, join.instead_of
    teams = lineup.teams if player <= len(lineup.teams) else (*lineup.teams, ())
    team = teams[player - 1]
    if robot is not None:
        require(team == (robot,) and robot in lineup.robots, f"seat {robot} is not that robot's")
        require(robot not in lineup.away, "that robot only stands in; join the team instead")
        team = ()
    else:
        require(seat not in team or seat in lineup.away, f"seat {seat} is playing already")
    require(not join.robot or not team, "a robot joins as a player of its own")
    require(not set(team) & set(lineup.robots) - set(lineup.away), "a robot has no team")
    robots = tuple(s for s in lineup.robots if s not in teams[player - 1])
    return Lineup(
        put(teams, player, team if seat in team else (*team, seat)),
        tuple(s for s in lineup.away if s != seat),
        (*robots, seat) if join.robot else robots,
    )


def _leave(lineup: Lineup, leave: Leave) -> Lineup:
    seat = leave.seat
    require_player(leave.player, len(lineup.teams))
    children = lineup.children(leave.player)
    require(seat in children, f"no child plays for player {leave.player} from seat {seat}")
    require(not leave.stand_in or len(children) == 1, "the rest of the team needs no stand-in")
    robots = (*lineup.robots, seat) if leave.stand_in else lineup.robots
    return Lineup(lineup.teams, (*lineup.away, seat), robots)
