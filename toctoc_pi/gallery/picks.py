"""A name for each kind of screen, and its most telling shot."""

from collections.abc import Iterable, Iterator

from ..rules.cards import IGOR, KIDS, LUCA
from ..table import views
from ..table.views import View
from .film import Shot, phase_of


def _details(view: View) -> Iterator[tuple[object, str]]:
    """What sets a screen apart from others of its phase: each word, with whether it applies."""
    stage = view.stage
    match stage:
        case views.LobbyView():
            yield not view.seats, "empty"
            yield stage.starts_us, "countdown"
            yield stage.again and not (view.faults or view.notices), "again"
        case views.OpeningView():
            yield True, stage.game
            yield stage.first, "decided"
            yield not stage.first and (stage.claimed or stage.rings), "answered"
        case views.WolfView():
            yield stage.phase == "door" and stage.guest in (IGOR, KIDS, LUCA), str(stage.guest)
            yield stage.phase == "door" and stage.returned, "unwelcome"
            yield stage.phase == "wrong", "too-many" if stage.tocs > 3 else "too-few"
            yield stage.phase == "turn" and stage.pointer is None, "pads"
            yield stage.phase == "count" and stage.photo, "photo"
            yield (
                stage.phase == "turn"
                and stage.pointer
                and any(seat.napping for seat in view.seats),
                "nap",
            )
        case views.KnockingView():
            yield stage.phase == "secret" and stage.cursor is None, "pads"
            yield stage.phase in ("helped", "done") and stage.size == 4, "expert"
        case views.CatchingView():
            yield stage.phase in ("tour", "free", "result"), stage.game
            down, spread = any(h.down for h in stage.hands), len({h.place for h in stage.hands}) > 1
            yield stage.phase == "free" and (down or not spread), "hand-down" if down else "start"
            yield stage.phase == "tour" and stage.expert, "expert"
            yield stage.phase == "tour" and not stage.wanted, "from-memory"
            yield stage.phase == "result" and not stage.seat, "nobody"
            yield stage.photo, "photo"
        case views.WinnerView():
            yield True, stage.game
        case views.ResumeView():
            yield not stage.go_on, "new-game"
        case views.PauseView():
            yield stage.dim, "asleep"
        case views.SelfTestView():
            yield stage.asking == "stick1", "stick"
        case views.MenuView():
            yield stage.confirming, "confirming"
            yield stage.stopping, "stopping"
    yield view.practice and view.prompt and view.prompt.gesture == "slap", "practice"
    yield view.faults, "fault"
    yield view.notices and not view.faults, "notice"


def name_of(view: View) -> str:
    """Such as `wolf-door-luca`."""
    scene = type(view.stage).__name__.removesuffix("View").lower()
    if view.caption.startswith("head_start") and view.prompt:
        return "head-start"
    details = (word for applies, word in _details(view) if applies)
    return "-".join(filter(None, (scene, phase_of(view), *details)))


def best_shots(films: Iterable[list[Shot]]) -> dict[str, Shot]:
    """One of each kind of screen: a late one from the first table that showed it."""
    best: dict[str, Shot] = {}
    for film in films:
        takes: dict[str, list[Shot]] = {}
        for shot in film:
            takes.setdefault(name_of(shot.view), []).append(shot)
        for name, shots in takes.items():
            asking = [shot for shot in shots if shot.view.prompt] or shots
            telling = [shot for shot in asking if shot.view.caption]
            telling = telling if len(telling) * 4 > len(asking) else asking
            best.setdefault(name, telling[len(telling) * 2 // 3])
    return dict(sorted(best.items()))
