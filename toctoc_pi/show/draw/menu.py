"""The grown-ups' gate and menu."""

from ...table.views import GateView, MenuItem, MenuView
from ...words import language_name
from . import props, sheet
from .canvas import Box, row
from .frame import Frame
from .palette import BAD, FADED, GLOW, GOOD, INK, SAND, WHITE

ICONS = {
    "head_start": "menu-head-start",
    "short_games": "menu-short",
    "lock_ages": "padlock",
    "first_rounds": "menu-lessons",
}
SWITCHES = ("head_start", "short_games", "lock_ages", "calm", "first_rounds")
ROWS = 6


def paint_gate(frame: Frame, stage: GateView) -> None:
    """Only the words say how many knocks: no empty places give the number away."""
    sheet.begin(frame, "padlock", frame.words("gate.title"), slap=frame.words("gate.back"))
    frame.canvas.text(frame.words(f"gate.knock_{stage.knocks}"), Box(100, 200, 1000, 150), 54)
    for at in row((600, 450), min(stage.so_far, 10), 100):
        frame.canvas.art("knocker", at, 88)
    if frame.keyboard:
        props.key(frame.canvas, frame.words("key.space"), (600, 550))


def paint(frame: Frame, stage: MenuView) -> None:
    canvas, item = frame.canvas, stage.items[stage.chosen]
    if stage.stopping:
        sheet.begin(frame, "menu-power", frame.words("menu.power"))
        canvas.art("plug", (600, 270), 200)
        canvas.text(frame.words("menu.stopping"), Box(150, 400, 900, 130), 36)
        return
    knock = frame.words("menu.confirm" if stage.confirming else "menu.choose")
    sheet.begin(frame, "wrench", frame.words("menu.title"), frame.words("menu.next"), knock)
    for n, each in enumerate(stage.items):
        box = Box(24 + n // ROWS * 582, 130 + n % ROWS * 66, 570, 60)
        _item(frame, each, box, n == stage.chosen)
    about = Box(40, 528, 1120, 62)
    if stage.confirming:
        canvas.panel(about.grown(-2), BAD, 16)
        canvas.text(frame.words(f"sure.{item}"), about.grown(-8), 26, WHITE)
    else:
        canvas.text(frame.words(f"about.{item}"), about, 24, FADED)


def _item(frame: Frame, item: MenuItem, box: Box, chosen: bool) -> None:
    canvas, choices, y = frame.canvas, frame.view.choices, box.centre[1]
    canvas.panel(box, GLOW if chosen else WHITE, 16, INK if chosen else SAND, 5 if chosen else 2)
    canvas.art(ICONS.get(item, f"menu-{item}"), (box.x + 38, y), 44)
    label = Box(box.x + 72, box.y + 8, 290, 44)
    canvas.text(frame.words(f"menu.{item}"), label, 27, INK, "left")
    if item in SWITCHES:
        on = getattr(choices, item)
        canvas.panel(Box(box.right - 90, y - 18, 72, 36), GOOD if on else FADED, 18)
        canvas.disc((box.right - (36 if on else 72), y), 28, WHITE)
        state = frame.words("menu.on" if on else "menu.off")
        canvas.write(state, (box.right - 100, y), 22, FADED, "right")
    elif item == "language":
        name = Box(box.right - 208, box.y + 8, 190, 44)
        canvas.text(language_name(choices.language), name, 26, FADED, "right")
    elif item == "volume":
        for n in range(10):
            bar = Box(box.right - 158 + n * 14, y + 8 - n * 3, 10, 10 + n * 3)
            canvas.block(bar, GOOD if n * 10 < choices.volume else SAND)
        canvas.write(f"{choices.volume}%", (box.right - 168, y), 22, FADED, "right")
