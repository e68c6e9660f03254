"""Every kind of screen, from real play: robots and scripted hands work a kit on mock pins."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from . import words
from .kit import KitConfig
from .messages import Checked, Edge, Finding, Notice, Request
from .rig import Rig
from .robots.kinds import KINDS
from .rules.cards import IGOR, KIDS, LUCA, Game
from .simulator import play_game, robot_rig
from .table import views
from .table.config import Choices, TableConfig
from .table.evening import Start
from .table.pace import MS, SECOND
from .table.views import View

FAMILY = ("little", "big", "middle", "little", "middle", "big", "little", "middle")
USUAL_PLAYERS: dict[Game, int] = {"wolf": 3, "pigs": 4, "duel": 2}
KEYBOARD_SHOTS = (
    "lobby-empty",
    "choose",
    "wolf-turn",
    "knocking-secret-pads",
    "catching-free-duel",
)

# What the doctor might say on a Pi. The gallery must not depend on the machine that draws it.
FINDINGS = (
    Finding("board", "ok", "Raspberry Pi 4 Model B"),
    Finding("backend", "ok", "lgpio, with the kernel's timestamps."),
    Finding("pins", "fail", "SPI holds the pins of buttons 3 to 7.", "Switch SPI off, and reboot."),
    Finding("screen", "ok", "HDMI, through KMSDRM."),
    Finding("sound", "warn", "There is no sound device.", "Plug in a USB speaker."),
    Finding("power", "ok", "The voltage has not dropped."),
)
NOTICE = "toctoc.toml, line 2: volume must be a number. The usual settings are in use."


class Shot(NamedTuple):
    """A view, and from when until when it was on the screen."""

    view: View
    from_us: int
    until_us: int

    @property
    def telling_us(self) -> int:
        """A moment at which its motion is well under way."""
        view = self.view
        if view.until_us is None:
            return min(self.from_us + 600 * MS, self.until_us)
        share = 0.85 if _phase(view) == "count" else 0.5
        return view.offset_us + view.since_us + round(share * (view.until_us - view.since_us))


class Sitting:
    """A filmed table, with hands to work it."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self._seen: list[tuple[int, View]] = []
        rig.watchers.append(self._film)
        self.wait(0)

    def _film(self, now_us: int, *_: object) -> None:
        view = self.rig.kit.view
        if not self._seen or view != self._seen[-1][1]:
            self._seen.append((now_us, view))

    @property
    def shots(self) -> list[Shot]:
        ends = [t_us for t_us, _ in self._seen[1:]] + [self.rig.now_us]
        shots = (Shot(view, t_us, end) for (t_us, view), end in zip(self._seen, ends, strict=True))
        return [shot for shot in shots if shot.until_us > shot.from_us]

    def wait(self, ms: int) -> None:
        self.rig.run(self.rig.now_us + ms * MS)

    def until(self, done: Callable[[View], object], within_s: int = 300) -> None:
        self.rig.run(self.rig.now_us + within_s * SECOND, lambda: done(self.rig.kit.view))

    def touch(self, name: str, ms: int, then_ms: int = 800) -> None:
        for t_us, level in ((self.rig.now_us, 1), (self.rig.now_us + ms * MS, 0)):
            self.rig.send(t_us, Edge(t_us, name, level))
        self.wait(ms + then_ms)

    def slap(self, seat: int, hold_ms: int = 60) -> None:
        self.touch(f"button{seat}", hold_ms)

    def knock(self, ring_ms: int = 30) -> None:
        self.touch("knocker", ring_ms)

    def tell(self, message: Notice | Request | Checked) -> None:
        self.rig.send(self.rig.now_us, replace(message, t_us=self.rig.now_us))
        self.wait(800)


def _phase(view: View) -> str:
    return str(getattr(view.stage, "phase", ""))


def _config(language: str, story_pads: bool = False, short: bool = False) -> KitConfig:
    speech = {code: words.speech(code) for code in words.languages()}
    choices = Choices(language, short_games=short)
    table = TableConfig(choices, speech=speech, lamps=8, story_pads=story_pads)
    return KitConfig(table=table)


def evening(language: str, game: Game, players: int) -> Sitting:
    """A family of mixed ages, from the empty lobby through a first round to the winner."""
    table = Sitting(Rig(_config(language), 1, dict(enumerate(FAMILY[:players], 1))))
    table.wait(1000)
    for seat, name in enumerate(FAMILY[:players], 1):
        table.slap(seat, {"little": 60, "middle": 1500, "big": 2700}[name])
    table.until(lambda view: view.caption.startswith("ready"))
    table.wait(1000)
    table.knock()
    table.until(lambda view: isinstance(view.stage, views.ChooseView))
    table.wait(3000)
    while isinstance(stage := table.rig.kit.view.stage, views.ChooseView):
        if stage.options[stage.chosen] == (game, False):
            table.knock()
        else:
            table.slap(stage.chooser)
    table.wait(2000)
    for ring_ms in (70, 25) if game == "duel" else ():
        table.until(lambda view: view.prompt)
        table.knock(ring_ms)
    for player in table.rig.kit.view.seats if game != "duel" else ():
        if not getattr(table.rig.kit.view.stage, "claimed", True):  # those in the queue cannot
            table.slap(player.seat)
    table.until(lambda view: view.caption.startswith(("lesson_three", "lesson_this")))
    table.wait(1500)
    for player in table.rig.kit.view.seats:
        table.touch(f"button{player.seat}", 60, then_ms=0)
    table.until(lambda view: isinstance(view.stage, views.LobbyView), within_s=3600)
    table.wait(1000)
    return table


def robots(language: str, game: Game, names: Sequence[str], games: int = 1, **how: bool) -> Sitting:
    config = _config(language, short=game != "wolf" and len(names) > 4)  # else it takes long
    table = Sitting(robot_rig(config, names, 2, how.get("full_table", False)))
    for _ in range(games):
        play_game(table.rig, game, names, how.get("expert", False))
    return table


def _wolf_game(players: int) -> Start:
    return Start("wolf", tuple(KINDS[name].age for name in FAMILY[:players]), first=None)


def _seated(language: str, players: int, story_pads: bool = False) -> Sitting:
    table = Sitting(Rig(_config(language, story_pads)))
    table.rig.start(_wolf_game(players))
    table.wait(9000)
    return table


def _left_alone(language: str, players: int) -> Iterator[Sitting]:
    """Nobody plays, the power is cut, and on the next day things go wrong."""
    table = _seated(language, players)
    table.wait(400_000)
    yield table
    table = Sitting(Rig(_config(language), memory=table.rig.kit.memory))
    table.wait(1000)
    table.slap(1)
    table.knock()
    table.tell(Notice(0, "settings", NOTICE))
    table.rig.send(table.rig.now_us, Edge(table.rig.now_us, "button8", 1))
    table.until(lambda view: view.faults)
    table.wait(1000)
    table.rig.start(_wolf_game(players))
    table.wait(1000)
    yield table


def _grown_ups(language: str, players: int) -> Sitting:
    table = _seated(language, players, story_pads=True)
    table.rig.send(table.rig.now_us + 10 * MS, Edge(table.rig.now_us + 10 * MS, "button2", 1))
    table.slap(1, 5200)
    table.touch("button2", 0)
    table.knock()
    table.tell(Request(0, "calibrate"))
    for ring_ms in (220, 40, 55, 35, 60, 45):
        table.knock(ring_ms)
    table.wait(1000)
    for _ in range(5):
        table.touch("button1", 2, then_ms=0)
        table.touch("button1", 60, then_ms=0)
        table.touch("knocker", 6)
    table.until(lambda view: _phase(view) == "order")
    for seat in (2, 1, 3, 4, 5, 6, 7, 8):
        table.slap(seat)
    table.wait(1000)
    for pad in range(1, 6):
        table.touch(f"pad{pad}", 40)
    table.wait(1000)
    table.knock()
    _self_test(table)
    table.tell(Request(0, "menu"))
    for _ in range(11):
        table.slap(1)
    table.knock()
    table.knock()
    return table


def _self_test(table: Sitting) -> None:
    """Button 3 is not connected, and the wires of 5 and 6 are crossed."""
    table.tell(Request(0, "selftest"))
    table.tell(Checked(0, FINDINGS))
    table.knock()
    while isinstance(stage := table.rig.kit.view.stage, views.SelfTestView) and stage.asking:
        name = {"button5": "button6", "button6": "button5"}.get(stage.asking, stage.asking)
        if name == "button3":
            table.wait(1000)
        else:
            table.touch(name.replace("lamp", "button"), 40)
    table.knock()


def sittings(language: str, players: int | None = None) -> Iterator[list[Shot]]:
    """The films of several tables. Without a number, each game has its usual one."""
    sizes = {game: players or usual for game, usual in USUAL_PLAYERS.items()}
    wolf, pigs, duel = sizes.values()
    tables = (
        *(evening(language, game, size) for game, size in sizes.items()),
        robots(language, "wolf", ["middle"] * wolf, 8),
        robots(language, "wolf", ["masher", *["middle"] * (wolf - 1)], 1),
        robots(language, "wolf", FAMILY[:wolf], 1, full_table=True),
        robots(language, "pigs", ["middle"] * pigs, 3),
        robots(language, "pigs", ["guesser", *FAMILY[1:pigs]], 1, expert=True),
        robots(language, "pigs", FAMILY[: players or 8], 1, full_table=True),
        robots(language, "duel", ["big"] * duel, 1, expert=True),
        robots(language, "duel", FAMILY[:duel], 1, full_table=True),
        *_left_alone(language, wolf),
        _grown_ups(language, wolf),
    )
    return (table.shots for table in tables)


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
    return "-".join(filter(None, (scene, _phase(view), *details)))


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


def draw_gallery(
    directory: Path, language: str, size: tuple[int, int] = (1280, 720), players: int | None = None
) -> list[Path]:
    """Writes the screens as PNG files, and returns their paths. It needs no display."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame  # slow to load, and the films alone do not need it

    from .show.draw import Painter

    directory.mkdir(parents=True, exist_ok=True)
    surface, paths = pygame.Surface(size, 0, 32), []
    shots = best_shots(sittings(language, players))
    keyed = {f"{name}-keyboard": shots[name] for name in KEYBOARD_SHOTS if name in shots}
    for painter, chosen in ((Painter(size), shots), (Painter(size, keyboard=True), keyed)):
        for name, shot in chosen.items():
            painter.paint(surface, shot.view, shot.telling_us)
            paths.append(directory / f"{name}.png")
            with paths[-1].open("wb") as file:  # so that a full disk is an OSError
                pygame.image.save(surface, file, "png")
    return paths
