"""The calibration: the pad's live trace, what was measured, and which way to turn the trimmer."""

from ...rules.cards import CHARACTERS
from ...table.views import CalibrateView
from . import prompts, props, sheet
from .canvas import Box, row
from .frame import Frame, shifted
from .palette import DUSK, FADED, GLOW, GOLD, GOOD, INK, NIGHT, PAPER, SAND, WHITE

TRACE = Box(24, 262, 1152, 130)
TRACE_US = 2_000_000


def paint(frame: Frame, stage: CalibrateView) -> None:
    canvas, title = frame.canvas, frame.words("menu.calibrate")
    if stage.phase == "done":
        sheet.begin(frame, "menu-calibrate", title, knock=frame.words("selftest.end"))
        _results(frame, stage)
        _advice(frame, stage)
        return
    skip = frame.words("calibrate.skip") if stage.phase == "knock" else ""
    sheet.begin(frame, "menu-calibrate", title, slap=skip)
    gesture = "knock" if stage.phase in ("knock", "pads") else "slap"
    props.token(canvas, prompts.moving(frame, gesture), (86, 192), 120)
    ask = frame.words(f"calibrate.{stage.phase}", needed=stage.needed, n=stage.count + 1)
    canvas.text(ask, Box(164, 134, 850, 116), 32, INK, "left")
    canvas.write(f"{stage.count} / {stage.needed}", (1170, 192), 44, GOOD, "right")
    if stage.phase == "order":
        _order(frame, stage)
    elif stage.phase == "pads":
        _pads(frame, stage)
    else:
        _trace(frame, stage)
        _rings(frame, stage)
    _advice(frame, stage)


def _advice(frame: Frame, stage: CalibrateView) -> None:
    if stage.advice:
        sheet.mark(frame.canvas, "ok" if stage.advice == "good" else "warn", (56, 540), 56)
        advice = frame.words(f"advice.{stage.advice}")
        frame.canvas.text(advice, Box(100, 496, 1070, 88), 28, INK, "left")


def _trace(frame: Frame, stage: CalibrateView) -> None:
    """The last two seconds roll by from right to left. The line is high while the pad rings."""
    canvas, plot = frame.canvas, TRACE.grown(-16)
    canvas.panel(TRACE, NIGHT, 14)
    for n in range(1, 8):
        canvas.block(Box(plot.x + n * plot.width / 8, plot.y, 2, plot.height), DUSK)
    canvas.block(Box(plot.x, plot.bottom - 3, plot.width, 3), GOLD)
    ends = [t_us for t_us, _ in stage.trace[1:]] + [frame.t_us]
    with canvas.clipped(plot):
        for (t_us, level), end_us in zip(stage.trace, ends, strict=False):
            if level and end_us > frame.t_us - TRACE_US:
                start_us = max(t_us, frame.t_us - TRACE_US)
                x = plot.right - (frame.t_us - start_us) / TRACE_US * plot.width
                width = max((end_us - start_us) / TRACE_US * plot.width, 2)
                canvas.block(Box(x, plot.y + 14, width, plot.height), GOLD)
    canvas.write(frame.words("calibrate.trace"), (plot.x, plot.y + 2), 18, PAPER, "left")


def _rings(frame: Frame, stage: CalibrateView) -> None:
    for n, ring_ms in enumerate(stage.rings_ms[-10:]):
        box = Box(24 + n * 116, 412, 108, 64)
        frame.canvas.panel(box, WHITE, 14, SAND)
        frame.canvas.text(f"{ring_ms} ms", box.grown(-6), 26)


def _order(frame: Frame, stage: CalibrateView) -> None:
    for n, at in enumerate(row((600, 370), min(max(stage.needed, len(stage.order)), 8), 144)):
        now = n == len(stage.order)
        frame.canvas.panel(
            Box.around(at, 134, 190), GLOW if now else WHITE, 16, INK if now else SAND
        )
        props.animal(frame.canvas, n + 1, shifted(at, 0, -26), 108)
        if n < len(stage.order):
            name = frame.words("input.button", n=stage.order[n])
            frame.canvas.text(name, Box.around(shifted(at, 0, 60), 122, 30), 22)


def _pads(frame: Frame, stage: CalibrateView) -> None:
    for n, at in enumerate(row((600, 370), len(CHARACTERS), 200)):
        now = n == stage.count
        frame.canvas.panel(
            Box.around(at, 180, 190), GLOW if now else WHITE, 16, INK if now else SAND
        )
        frame.canvas.art(f"character-{CHARACTERS[n]}", at, 132)
        if n < stage.count:
            sheet.mark(frame.canvas, "ok", shifted(at, 62, 66), 40)


def _results(frame: Frame, stage: CalibrateView) -> None:
    canvas = frame.canvas
    sheet.mark(canvas, "ok", (70, 180), 72)
    canvas.text(frame.words("calibrate.done"), Box(124, 140, 1040, 80), 32, INK, "left")
    pitch = min(250 / max(len(stage.results), 1), 52)
    for n, (key, value) in enumerate(stage.results):
        line = Box(124, 236 + n * pitch, 440, pitch)
        canvas.text(key, line, 26, FADED, "left")
        canvas.text(value, Box(580, line.y, 590, pitch), 26, INK, "left")
