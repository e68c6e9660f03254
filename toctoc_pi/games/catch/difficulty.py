"""The help with remembering and the size of the lantern's groups, which follow how a table does.

A round is found if more than half of the children who were looking slapped rightly, so that one
quick grown-up does not make it too hard for the rest.
"""

from toctoc_pi.rules.catch import CatchState
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.match import Match
from toctoc_pi.table.views import HostView

from .groups import SIZES

_FOUND_TO_RISE = 4
_MISSED_TO_EASE = 2
_FOUND_TO_END_HELP = 2


def group_size(context: SceneContext, match: Match[CatchState]) -> int:
    return 1 if context.fixed or match.practice else SIZES[match.level]


def shows_knocks(context: SceneContext, match: Match[CatchState]) -> bool:
    """Say whether the knocked characters stay in view, or must be remembered."""
    if match.practice or match.resumed:
        return True
    if context.choices.memory_help == "auto":
        return match.counts["helped rounds"] > 0
    return context.choices.memory_help == "on"


def round_ended(context: SceneContext, match: Match[CatchState], found: bool, tour: bool) -> None:
    if context.fixed or match.practice:
        return
    counts = match.counts
    counts["found"] = counts["found"] + 1 if found else 0
    counts["missed"] = 0 if found else counts["missed"] + 1
    if found and counts["helped rounds"]:
        counts["helped rounds"] -= 1
    if counts["found"] >= _FOUND_TO_RISE and tour:
        counts["found"] = 0
        _rise(context, match)
    elif counts["missed"] >= _MISSED_TO_EASE:
        counts["missed"], counts["helped rounds"] = 0, _FOUND_TO_END_HELP
        if tour:
            match.set_level(match.level - 1)


def _rise(context: SceneContext, match: Match[CatchState]) -> None:
    """The host cheers each level once after a start."""
    before = match.level
    match.set_level(before + 1)
    if match.level > before and context.first_time(f"{match.game.name} {match.level}"):
        match.news.append((HostView("level"), ("level_up",)))
