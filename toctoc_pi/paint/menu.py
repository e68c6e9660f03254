"""The grown-ups' gate, their menu, and its page of who takes their time."""

from .. import __version__
from ..engine.config import MENU
from ..engine.views.grown_ups import (
    GATE_TILES,
    MENU_ROWS,
    VOLUME_BARS,
    GateView,
    MenuView,
    TakeYourTimeView,
)
from ..messages import SEAT_NUMBERS
from . import notices, props, sheet
from .canvas import Box, Canvas, Point, row
from .frame import Frame
from .motion import shifted
from .palette import BAD, FADED, GLOW, GOOD, INK, SAND, WHITE

PAGE = 3 * MENU_ROWS


def paint_gate(frame: Frame, scene: GateView) -> None:
    canvas, words = frame.canvas, frame.words
    sheet.begin(
        frame, "padlock", words("gate.title"), words("menu.next"), words("gate.choose"), tiles=True
    )
    canvas.text(words("gate.keep" if scene.keeps else "gate.ask"), Box(100, 140, 1000, 60), 34)
    for n, at in enumerate(row((600, 270), len(scene.code), 300)):
        box, found = Box.around(at, 270, 96), n < scene.found
        canvas.panel(box, GOOD if found else WHITE, 20, INK if n == scene.found else SAND, 4)
        canvas.text(words(f"gate.{scene.code[n]}"), box, 54, WHITE if found else INK)
    for n, at in enumerate(row((600, 440), GATE_TILES, 114)):
        tile(frame, Box.around(at, 104, 124), n, n == scene.marked)
        if n:
            canvas.write(str(n), at, 64)
        else:
            canvas.art("menu-resume", at, 72)
    for n, key in enumerate(("keep_back",) if scene.keeps else ("back", "typed")):
        canvas.text(words(f"gate.{key}"), Box(100, 518 + 34 * n, 1000, 34), 24, FADED)


def paint(frame: Frame, scene: MenuView) -> None:
    canvas, item = frame.canvas, scene.items[scene.chosen]
    if scene.stopping:
        sheet.begin(frame, "menu-power", frame.words("menu.power"))
        canvas.art("plug", (600, 270), 200)
        canvas.text(frame.words("menu.stopping"), Box(150, 400, 900, 130), 36)
        return
    knock = frame.words("menu.confirm" if scene.confirming else "menu.choose")
    sheet.begin(
        frame, "wrench", frame.words("menu.title"), frame.words("menu.next"), knock, tiles=True
    )
    canvas.write(f"Toc Toc {__version__}", (1060, 96), 22, FADED, "right")
    first, count = scene.chosen // PAGE * PAGE, len(scene.items)
    if count > PAGE:
        canvas.write(f"{first // PAGE + 1} / {-(-count // PAGE)}", (1170, 96), 24, FADED, "right")
        next_page = first + PAGE if first + PAGE < count else 0
        canvas.target(Box(1080, 70, 110, 52), count + next_page)
    for n, each in enumerate(scene.items[first : first + PAGE]):
        box = Box(20 + n // MENU_ROWS * 390, 128 + n % MENU_ROWS * 68, 380, 63)
        if each == "volume":  # before its tile, which would take the click
            for bar in range(10):
                place = VOLUME_BARS + 10 * (bar + 1)
                canvas.target(Box(box.right - 154 + bar * 14, box.y, 14, box.height), place)
        tile(frame, box, first + n, first + n == scene.chosen)
        _item(frame, each, box)
    about = Box(20, 538, 1160, 54)
    if scene.confirming:
        canvas.panel(about, BAD, 16)
        canvas.target(about, scene.chosen)
        canvas.text(frame.words(f"sure.{item}"), about.grown(-6), 26, WHITE)
    elif item == "carry" and frame.view.notices:  # where the file is
        notices.paint_brief(frame, about)
    else:
        canvas.text(frame.words(f"about.{item}"), about, 24, FADED)


def paint_take_your_time(frame: Frame, scene: TakeYourTimeView) -> None:
    canvas, words = frame.canvas, frame.words
    title, move, choose = (words(f"menu.{key}") for key in ("take_your_time", "next", "choose"))
    sheet.begin(frame, "clock", title, move, choose, tiles=True)
    for place, at in enumerate(row((600, 290), 1 + len(SEAT_NUMBERS), 129)):
        tile(frame, Box.around(at, 121, 230), place, place == scene.marked)
        if place:
            props.animal(canvas, place, shifted(at, 0, -50), 108)
            props.badge(canvas, place, shifted(at, 0, 28), 36)
            _switch(canvas, shifted(at, 0, 80), place in scene.unhurried)
        else:
            canvas.art("menu-resume", at, 72)
    canvas.text(words("about.take_your_time"), Box(100, 440, 1000, 120), 28, FADED)


def _switch(canvas: Canvas, at: Point, on: bool) -> None:
    knob = shifted(at, 15 if on else -15, 0)
    canvas.panel(Box.around(at, 62, 32), GOOD if on else SAND, 16)
    canvas.disc(knob, 26, WHITE)
    if on:
        canvas.art("right", knob, 24)


def tile(frame: Frame, box: Box, place: int, marked: bool) -> None:
    ground, edge, line = (GLOW, INK, 5) if marked else (WHITE, SAND, 2)
    frame.canvas.panel(box, ground, 16, edge, line)
    frame.canvas.target(box, place)


def _item(frame: Frame, item: str, box: Box) -> None:
    canvas, y = frame.canvas, box.centre[1]
    label, value = frame.words(f"menu.{item}"), getattr(frame.view.choices, item, None)
    canvas.art(MENU[item].icon, (box.x + 36, y), 44)
    room = Box(box.x + 68, box.y + 4, box.width - 80, box.height - 8)
    if value is None:
        canvas.text(label, room, 25, INK, "left")
    elif isinstance(value, bool):
        canvas.text(label, room._replace(width=room.width - 66), 25, INK, "left")
        _switch(canvas, (box.right - 43, y), value)
    else:
        canvas.text(label, room._replace(height=30), 25, INK, "left")
        canvas.write(_in_words(frame, item, value), (room.x, y + 15), 21, FADED, "left")
    if item == "volume":
        for n in range(10):
            bar = Box(box.right - 152 + n * 14, y + 8 - n * 3, 10, 10 + n * 3)
            canvas.block(bar, GOOD if n * 10 < frame.view.choices.volume else SAND)


def _in_words(frame: Frame, item: str, value: int | str) -> str:
    if item == "language":
        return frame.content.language_name(str(value))
    if item == "volume":
        return f"{value}%"
    return f"{value} min" if isinstance(value, int) and value else frame.words(f"{item}.{value}")
