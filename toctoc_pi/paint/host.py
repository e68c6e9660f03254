"""What the host tells or asks between hands, in pictures."""

from ..engine.views import HostView, StopView
from . import covers, field, prompts, props, seats
from .canvas import STAGE, WIDTH, Box, row
from .frame import Frame
from .motion import arc, ease, shifted
from .palette import GOLD, INK, PAPER

CENTRE = (600, 262)


def paint(frame: Frame, scene: HostView) -> None:
    frame.canvas.backdrop("night" if scene.topic in ("story", "night") else "room")
    _TOPICS[scene.topic](frame, scene)
    seats.paint(frame, racing=scene.topic == "head_start")


def _story(frame: Frame, scene: HostView) -> None:
    """Draw the game's cover, and its goal: so many of these, and the crown."""
    canvas, game = frame.canvas, frame.view.game
    assert game
    covers.cover(frame, game.name, game.expert, (250, 262 + 4 * frame.sway(3)), covers.LARGE)
    pictures = frame.drawings[game.name].goal
    if pictures:
        canvas.panel(Box.around((810, 262), 700, 200), PAPER, 40, INK, 4)
        spots = row((810, 262), 2 * len(pictures) - 1, 600 / (2 * len(pictures) - 1))
        for n, at in enumerate(spots):
            hop = 10 * arc(frame.during(0.4 + n * 0.5, 0.9 + n * 0.5))
            shown = "pass" if n % 2 else pictures[n // 2]
            if isinstance(shown, str):
                canvas.art(shown, shifted(at, 0, -hop), 48 if n % 2 else 132)
                continue
            for name, (dx, dy) in zip(shown, ((0, -32), (-36, 32), (36, 32)), strict=True):
                canvas.art(name, shifted(at, dx, dy - hop), 62)


def _playmate(frame: Frame, scene: HostView) -> None:
    for seat, at in zip(scene.seats, row(CENTRE, len(scene.seats), 400), strict=True):
        props.halo(frame.canvas, at, 400)
        props.animal(frame.canvas, seat, shifted(at, 0, -10 * abs(frame.sway(1.6))), 230, "-cheer")
        props.token(frame.canvas, "robot", shifted(at, -120, 70), 124)


def _teams(frame: Frame, scene: HostView) -> None:
    places = sorted({seat.player for seat in frame.view.seats if seat.playing and seat.player})
    pitch = WIDTH / len(places)
    for player, at in zip(places, row(CENTRE, len(places), pitch), strict=True):
        team = [seat.seat for seat in frame.view.seats if seat.playing and seat.player == player]
        frame.canvas.panel(Box.around(at, pitch - 24, 190), PAPER, 40, props.colour_of(team[0]), 10)
        step = min((pitch - 70) / len(team), 124)
        for seat, spot in zip(team, row(at, len(team), step), strict=True):
            lift = 8 * abs(frame.sway(1.6, player / 4))
            props.animal(frame.canvas, seat, shifted(spot, 0, -lift), 120, "-cheer")


def _night(frame: Frame, scene: HostView) -> None:
    """The moon comes up."""
    frame.canvas.art("moon", (CENTRE[0], 330 - 90 * ease(frame.during(0, 2))), 260)
    props.sparkles(frame, CENTRE, (330, 130))


def _level(frame: Frame, scene: HostView) -> None:
    game = frame.view.game
    assert game
    props.halo(frame.canvas, CENTRE, 400)
    for n, at in enumerate(row(CENTRE, game.levels, min(190, 1050 / game.levels))):
        jump = 50 * arc(frame.during(0, 0.7)) if n == game.level else 0
        frame.canvas.art("star" if n <= game.level else "star-empty", shifted(at, 0, -jump), 170)
        if n == game.level:
            props.sparkles(frame, at, (130, 120))


def _roll_call(frame: Frame, scene: HostView) -> None:
    size, pitch = (230, 260) if len(scene.seats) <= 3 else (108, 104)
    for seat, at in zip(scene.seats, row((450, 280), len(scene.seats), pitch), strict=True):
        props.animal(frame.canvas, seat, at, size)
        frame.canvas.target(STAGE if len(scene.seats) == 1 else Box.around(at, pitch, size), seat)
        props.question(frame.canvas, shifted(at, size * 0.3, -size * 0.6 + 5 * frame.sway(2)), 80)
    one = scene.seats[0] if len(scene.seats) == 1 else None
    prompts.gesture(frame, "slap", one, (1020, 250), prompts.LARGE)


_TOPICS = {
    "story": _story,
    "playmate": _playmate,
    "teams": _teams,
    "head_start": field.starting_line,
    "night": _night,
    "level": _level,
    "roll_call": _roll_call,
}


def paint_stop(frame: Frame, scene: StopView) -> None:
    """A slap leads back to this game's cover, and a knock to the stop sign."""
    canvas, game = frame.canvas, frame.view.game
    assert game
    canvas.backdrop("night")
    for x in (310, 890):
        canvas.panel(Box.around((x, 270), 540, 300), PAPER, 40, GOLD, 8)
        canvas.art("pass", (x - 6, 270), 48)
    prompts.gesture(frame, "slap", None, (170, 270), prompts.LARGE)
    covers.cover(frame, game.name, game.expert, (445, 270), covers.SMALL)
    prompts.gesture(frame, "knock", None, (750, 270), prompts.LARGE)
    canvas.art("stop", (1025, 270), 190)
    canvas.text(frame.words("table.hold_on"), Box(200, 72, 800, 36), 22, PAPER)
    seats.paint(frame)
