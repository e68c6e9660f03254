"""The sittings in which every kind of screen turns up."""

from collections.abc import Iterator, Sequence

from .. import words
from ..kit import KitConfig
from ..messages import Checked, Edge, Finding, Notice, Plug, Request
from ..rig import Rig
from ..robots.kinds import KINDS
from ..rules.cards import Game
from ..simulator import play_game, robot_rig
from ..table import views
from ..table.config import Choices, TableConfig
from ..table.evening import Start
from ..table.pace import MS
from .film import Shot, Sitting, phase_of

FAMILY = ("little", "big", "middle", "little", "middle", "big", "little", "middle")
USUAL_PLAYERS: dict[Game, int] = {"wolf": 3, "pigs": 4, "duel": 2}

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


def _config(language: str, story_pads: bool = False, short: bool = False) -> KitConfig:
    choices = Choices(language, short_games=short)
    table = TableConfig(choices, speech=words.Speeches(), lamps=8, story_pads=story_pads)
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
    table.slap(1, hold_ms=1500)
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
    table.until(lambda view: phase_of(view) == "order")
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
    table.tell(Plug(0, "stick", True))
    table.tell(Request(0, "selftest"))
    table.tell(Checked(0, FINDINGS))
    table.knock()
    while isinstance(stage := table.rig.kit.view.stage, views.SelfTestView) and stage.asking:
        name = {"button5": "button6", "button6": "button5"}.get(stage.asking, stage.asking)
        if name in ("button3", "stick1"):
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
