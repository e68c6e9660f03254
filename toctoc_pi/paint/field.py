"""The field of lanes to a door: the starting line, and the races for fun."""

from ..engine.views import HostView, Lane, WarmUpView
from . import prompts, props, seats, track
from .canvas import WIDTH, Box
from .frame import Frame
from .motion import arc, ease, shifted
from .palette import INK, PAPER, SAND, WHITE, WOOD_EDGE

_DOOR = (1040, 270)
_FINISH_X, _FURTHEST_X, _STEP_BACK = 900, 190, 100


def _field(frame: Frame, count: int) -> tuple[list[float], float]:
    """Draw the ground, and return each lane's height and the size of a runner."""
    box = Box(20, 76, WIDTH - 40, 400)
    frame.canvas.panel(box, SAND, 30, INK)
    pitch = min((box.height - 50) / count, 170)
    ys = [box.centre[1] - 4 + (n - (count - 1) / 2) * pitch for n in range(count)]
    return ys, 150 if count <= 2 else 108 if count <= 4 else track.RUNNER


def _lane(frame: Frame, seat: int, x: float, y: float, size: float) -> None:
    canvas, y = frame.canvas, y + size * 0.4
    canvas.panel(Box(x, y - 7, _FINISH_X + 30 - x, 14), props.colour_of(seat), 7, INK, 2)
    canvas.disc((x, y), 36, PAPER, WOOD_EDGE)
    props.badge(canvas, seat, (x, y), 26)


def starting_line(frame: Frame, scene: HostView) -> None:
    """All stand level, and each walks to her own mark. A winner steps back under her crown."""
    canvas, paths_us = frame.canvas, [lane.path_us for lane in scene.lanes]
    ys, size = _field(frame, len(paths_us))
    per_us = min(480 / max(max(paths_us) - min(paths_us), 1), 0.0006)
    marks = {
        lane.seat: _FURTHEST_X + (max(paths_us) - lane.path_us) * per_us for lane in scene.lanes
    }
    earned = {seat: x + _STEP_BACK * (seat in scene.seats) for seat, x in marks.items()}
    level_x = min(earned.values())
    canvas.block(Box(level_x - 3, 92, 6, 368), WHITE)
    walked, stepped = ease(frame.during(0.4, 1.6)), ease(frame.during(1.9, 2.7))
    props.doorway(canvas, _DOOR, 330)
    props.door(frame, _DOOR, 330, 0)
    for n, (lane, y) in enumerate(zip(scene.lanes, ys, strict=True)):
        forth, back = earned[lane.seat] - level_x, earned[lane.seat] - marks[lane.seat]
        x = level_x + forth * walked - back * stepped
        _lane(frame, lane.seat, x, y, size)
        hop = arc(walked * 4 % 1) * bool(forth) + arc(stepped * 2 % 1) * bool(back)
        aside = 0.7 * (n % 2) if len(ys) > 4 else 0
        at = (x - size * (0.55 + aside), y - (0 if frame.view.choices.calm else 14 * hop))
        props.animal(canvas, lane.seat, at, size, "-cheer" if walked == 1 else "")
        if lane.seat in scene.seats:
            canvas.art("crown", shifted(at, 0, -size * 0.53), size * 0.5)


def warm_up(frame: Frame, scene: WarmUpView) -> None:
    canvas = frame.canvas
    canvas.backdrop("room")
    ys, size = _field(frame, len(scene.lanes))
    props.doorway(canvas, _DOOR, 330)
    if scene.is_open:
        canvas.art("star", shifted(_DOOR, 0, 10), 150)
    props.door(frame, _DOOR, 330, scene.is_open)
    for n, (lane, y) in enumerate(zip(scene.lanes, ys, strict=True)):
        _lane(frame, lane.seat, _FURTHEST_X + 60, y, size)
        _runner(frame, lane, y, size, 0.7 * (n % 2) if len(ys) > 4 else 0)
    seats.paint(frame, racing=True)
    if any(lane.set_off_us for lane in scene.lanes):  # the prompt makes way for the runners
        prompts.paint(frame, (600, 536), prompts.SIZE)
    else:
        prompts.paint(frame, (600, 276), prompts.LARGE)


def _runner(frame: Frame, lane: Lane, y: float, size: float, aside: float) -> None:
    set_off_us = lane.set_off_us
    share = 0 if set_off_us is None else frame.passed(set_off_us, set_off_us + lane.path_us)
    x = _FURTHEST_X + 60 + (_FINISH_X - _FURTHEST_X - 40) * share - size * (0.55 + aside)
    hop = 0 if frame.view.choices.calm else 14 * arc(share * 5 % 1)
    props.animal(frame.canvas, lane.seat, (x, y - hop), size, "-cheer" if share == 1 else "")
