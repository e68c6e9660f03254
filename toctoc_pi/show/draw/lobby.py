"""The lobby: the cottage at night, and a seat for every button."""

import math

from ...table.views import LobbyView
from . import header, prompts, props, seats
from .canvas import Box
from .frame import Frame, part
from .palette import DUSK, GOLD, INK, NIGHT, PAPER

COTTAGE = (600, 262)
LIGHTS = 10


def paint(frame: Frame, stage: LobbyView) -> None:
    canvas, view = frame.canvas, frame.view
    canvas.backdrop("night")
    props.cottage(canvas, COTTAGE, 400)
    if view.notices or view.faults:
        header.notices(frame, Box(0, 66, 385, 384))
    else:
        _title(frame)
        props.pigs(frame, (262, 392), 124)
    seats.paint(frame)
    if stage.starts_us is not None:
        _countdown(frame, part(frame.t_us, view.since_us, max(stage.starts_us, view.since_us + 1)))
    prompts.paint(frame, (930, 210), prompts.LARGE)
    if frame.keyboard:
        _keys(frame, Box(815, 326, 385, 128))
    else:
        menu_hint(frame, Box(850, 384, 350, 62))


def _title(frame: Frame) -> None:
    for n, at in enumerate(((150, 140), (250, 232))):
        y = at[1] + 4 * frame.sway(3, n / 2)
        frame.canvas.write("Toc", (at[0] + 4, y + 6), 104, INK)
        frame.canvas.write("Toc", (at[0], y), 104, PAPER if n else GOLD)


def _countdown(frame: Frame, share: float) -> None:
    """A ring of lights round the prompt goes out, one by one."""
    for n in range(LIGHTS):
        turn = math.tau * (n + 0.5) / LIGHTS
        at = (930 + 116 * math.sin(turn), 210 - 116 * math.cos(turn))
        frame.canvas.disc(at, 28, GOLD if n >= share * LIGHTS else DUSK, INK)
    if frame.view.prompt is None:
        frame.canvas.art("do-wait", (930, 210), 130)


def _keys(frame: Frame, box: Box) -> None:
    canvas = frame.canvas
    canvas.panel(box, NIGHT, 14, DUSK, 2)
    rows = (("1\N{EN DASH}8", "keys.slap"), (frame.words("key.space"), "keys.knock"))
    for n, (label, meaning) in enumerate(rows):
        y = box.y + 23 + 36 * n
        props.key(canvas, label, (box.x + 52, y))
        canvas.text(frame.words(meaning), Box(box.x + 104, y - 14, 274, 28), 19, PAPER, "left")
    hands = Box(box.x + 12, box.y + 77, box.width - 20, 46)
    canvas.text(frame.words("keys.hands"), hands, 18, PAPER, "left")


def menu_hint(frame: Frame, box: Box) -> None:
    frame.canvas.panel(box, NIGHT, 14, DUSK, 2)
    frame.canvas.text(frame.words("table.menu_hint"), box.grown(-8), 18, PAPER)
