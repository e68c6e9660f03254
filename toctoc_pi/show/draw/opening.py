"""Who starts: the best howl, the last to knock at a door, or the softer knock."""

from ...table.views import OpeningView
from . import prompts, props, seats, wolf
from .canvas import Box, Point, row
from .frame import Frame, arc, part, shifted
from .palette import GLOW, GOLD, INK, PAPER, SAND
from .props import Pose

CENTRE = (600, 232)
DOOR = (600, wolf.DOOR[1])


def paint(frame: Frame, stage: OpeningView) -> None:
    canvas = frame.canvas
    canvas.backdrop("night")
    if stage.game == "duel":
        _softest(frame, stage)
    elif stage.first:
        _first(frame, stage.first, CENTRE)
    elif stage.game == "wolf":
        props.halo(canvas, CENTRE, 400)
        canvas.art("do-howl", shifted(CENTRE, 0, 70 + 4 * frame.sway(2)), 310)
    else:
        props.doorway(canvas, DOOR, wolf.DOOR_HEIGHT)
        props.door(canvas, DOOR, wolf.DOOR_HEIGHT)
        canvas.art("pig-2", (420 + 8 * abs(frame.sway(1.2)), 356), 200)
        props.question(canvas, (762, 200 + 6 * frame.sway(2)), 130)
    poses: dict[int, Pose] = dict.fromkeys(stage.claimed, "-cheer")
    seats.paint(frame, turn=stage.first, poses=poses)
    for seat in stage.claimed if stage.first is None else ():
        props.hand(canvas, seat, shifted(prompts.above(frame, seat), 0, 28), 72)
    prompts.paint(frame, (980, 260), prompts.LARGE)


def _first(frame: Frame, seat: int, at: Point) -> None:
    props.halo(frame.canvas, at, 400)
    jump = 0 if frame.view.choices.calm else 30 * arc(part(frame.age_s, 0, 0.5))
    props.animal(frame.canvas, seat, shifted(at, 0, -jump), 230, "-cheer")
    _number_one(frame, shifted(at, 130, 80))
    props.sparkles(frame, at, (210, 140))


def _number_one(frame: Frame, at: Point) -> None:
    frame.canvas.disc(at, 84, GOLD, INK, 4)
    frame.canvas.write("1", at, 60)


def _duellists(frame: Frame, stage: OpeningView) -> list[int]:
    """At a larger table, each is known only once they are asked to knock."""
    seated = [seat.seat for seat in frame.view.seats if seat.playing]
    seated = seated or [seat.seat for seat in frame.view.seats]
    asked = frame.view.prompt.seat if frame.view.prompt else None
    known = {*dict(stage.rings), asked, stage.first}
    return seated if len(seated) == 2 else [seat for seat in seated if seat in known]


def _softest(frame: Frame, stage: OpeningView) -> None:
    """Each knock is drawn as a wave, as big as it rang."""
    canvas, rings = frame.canvas, dict(stage.rings)
    props.token(canvas, "do-soft", (600, 212), 240)
    for seat, at in zip(_duellists(frame, stage), row((600, 212), 2, 620), strict=False):
        card = Box.around(at, 300, 270)
        won = seat == stage.first
        canvas.panel(card, GLOW if won else PAPER, 28, props.colour_of(seat), 9)
        props.animal(canvas, seat, shifted(at, 0, -44), 150, "-cheer" if won else "")
        loudness = rings.get(seat, 0) / max([1, *rings.values()])
        for n, spot in enumerate(row(shifted(at, 0, 78), 11, 22)):
            height = 12 + 72 * loudness * (1 - abs(n - 5) / 5.5)
            canvas.panel(Box.around(spot, 12, height), INK if seat in rings else SAND, 6)
        if won:
            _number_one(frame, shifted(at, 108, -90))
