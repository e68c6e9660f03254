"""Between two hands or rounds: seats join and leave, and the host has their say."""

from typing import Any

from . import seating
from .context import SceneContext
from .match import Match
from .race import lanes
from .scene import Scene, Then
from .scenes.host import Host
from .scenes.roll_call import RollCall
from .timing import PLAIN_HEAD_START_US
from .views import HostView


def interlude(context: SceneContext, match: Match[Any], then: Then) -> Scene[Any] | None:
    """Settle who plays, and return what the host has to ask or say first, if anything."""
    between, silent = match.game.between_rounds(match.state), match.game.silent_rounds
    doubtful = [seat for seat in match.children if match.silent[seat] > silent]
    if doubtful and (between or match.resumed):
        return RollCall(context, match, then, doubtful)
    if not between:
        return None
    if not match.practice:  # a newcomer's share of the cards would undo its stacked deal
        seating.update(match, context.roster.children)
        match.seen = match.state
    _gather_news(context, match)
    if not match.news:
        return None
    view, lines = match.news.pop(0)
    context.explain(*lines)
    return Host(context, then, view)


def _gather_news(context: SceneContext, match: Match[Any]) -> None:
    """Robots, teams and the head start are each introduced once after a start."""
    lineup = match.lineup
    if lineup.robots and context.first_time("playmate"):
        match.news.append((HostView("playmate", lineup.robots), ("playmate",)))
    shared = len(match.seats) > len(lineup.active(match.state.players))
    if shared and match.game.pace_a_point and context.first_time("teams"):
        match.news.append((HostView("teams"), ("teams",)))
    plain = max(map(match.head_start_us, match.seats)) >= PLAIN_HEAD_START_US
    if plain and not match.practice and context.first_time("head start"):
        view = HostView("head_start", lanes=lanes(match, match.seats))
        match.news.append((view, ("head_start",)))
