"""Picking a game, and picking between a saved game and a new one."""

from ...table.views import ChooseView, ResumeView
from . import covers, prompts, props, seats
from .canvas import WIDTH, Box, Point
from .frame import Frame, shifted
from .palette import GOLD, INK, PAPER

SHELF_Y = 218


def paint(frame: Frame, stage: ChooseView) -> None:
    frame.canvas.backdrop("night")
    spots = _spots(len(stage.options), stage.chosen)
    for n, ((game, expert), at) in enumerate(zip(stage.options, spots, strict=True)):
        if n == stage.chosen:
            at = _framed(frame, at, props.colour_of(stage.chooser))
        size = covers.LARGE if n == stage.chosen else covers.SMALL
        covers.cover(frame.canvas, game, expert, at, size)
    seats.paint(frame, turn=stage.chooser)
    prompts.next_or_go(frame, stage.chooser)


def paint_resume(frame: Frame, stage: ResumeView) -> None:
    canvas = frame.canvas
    canvas.backdrop("night")
    saved, fresh = _spots(2, 0 if stage.go_on else 1, gap=90)
    if stage.go_on:
        saved = _framed(frame, saved, GOLD)
    else:
        fresh = _framed(frame, fresh, GOLD)
    sizes = (covers.LARGE, covers.SMALL) if stage.go_on else (covers.SMALL, covers.LARGE)
    covers.cover(canvas, stage.game, stage.expert, saved, sizes[0])
    canvas.art("menu-resume", shifted(saved, -sizes[0] / 2, 30 - sizes[0] / 2), 76)
    canvas.panel(Box.around(fresh, sizes[1], sizes[1]), PAPER, sizes[1] / 10, INK)
    props.cottage(canvas, fresh, sizes[1] * 0.86)
    canvas.art("sparkle", shifted(fresh, sizes[1] / 2, 30 - sizes[1] / 2), 76)
    canvas.text(frame.words("resume.go_on"), Box(20, 180, 250, 76), 30, PAPER, "right")
    canvas.text(frame.words("resume.new"), Box(930, 180, 250, 76), 30, PAPER, "left")
    seats.paint(frame)
    prompts.next_or_go(frame, None, next_by="hold")


def _spots(count: int, chosen: int, gap: float = 30) -> list[Point]:
    widths = [covers.LARGE if n == chosen else covers.SMALL for n in range(count)]
    left = (WIDTH - sum(widths) - gap * (count - 1)) / 2
    return [(left + sum(widths[:n]) + gap * n + widths[n] / 2, SHELF_Y) for n in range(count)]


def _framed(frame: Frame, at: Point, colour: str) -> Point:
    at = shifted(at, 0, 3 * frame.sway(2))
    frame.canvas.panel(Box.around(at, covers.LARGE, covers.LARGE).grown(11), colour, 40, INK)
    return at
