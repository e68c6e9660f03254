"""The page that all the grown-ups' screens are written on."""

from dataclasses import dataclass
from typing import Literal

from . import prompts, props
from .canvas import WIDTH, Box, Canvas, Point
from .frame import Frame, shifted
from .lettering import LINE_HEIGHT
from .palette import FADED, INK, NIGHT, PAPER, WARN, WHITE

BODY = Box(24, 128, WIDTH - 48, 458)
TEXT = 20
PAGE_S = 10

Status = Literal["ok", "warn", "fail", "waiting"]


@dataclass(frozen=True, slots=True)
class Entry:
    status: Status
    text: str
    mend: str = ""


def begin(frame: Frame, icon: str, title: str, slap: str = "", knock: str = "") -> None:
    """The page with its title, and below it what a slap and a knock do."""
    canvas = frame.canvas
    canvas.flood(NIGHT)
    canvas.panel(Box(0, 60, WIDTH, 538), PAPER, 22)
    canvas.art(icon, (50, 96), 52)
    canvas.text(title, Box(88, 70, 1000, 52), 34, INK, "left")
    ways = [(name, text) for name, text in (("slap", slap), ("knock", knock)) if text]
    for n, (name, text) in enumerate(ways):
        x = 40 + n * 600
        props.token(canvas, prompts.moving(frame, name), (x, 640), 68)
        x += 44
        if frame.keyboard:
            label = frame.words("key.space") if name == "knock" else "1\N{EN DASH}8"
            props.key(canvas, label, (x + props.key_width(canvas, label) / 2, 640))
            x += props.key_width(canvas, label) + 10
        canvas.text(text, Box(x, 610, 590 + n * 600 - x, 60), 24, PAPER, "left")


def mark(canvas: Canvas, status: Status, at: Point, size: float) -> None:
    """A tick, a warning sign, a cross or an hourglass: they differ in shape, not just colour."""
    if status == "warn":
        canvas.figure(
            f'<path d="M0-42L45 40H-45Z" fill="{WARN}" stroke="{INK}" stroke-width="7"'
            f' stroke-linejoin="round"/><path d="M0-12V10M0 26V26.5" stroke="{WHITE}"'
            ' stroke-width="11" stroke-linecap="round"/>',
            at,
            size,
        )
    else:
        canvas.art({"ok": "right", "fail": "wrong", "waiting": "do-wait"}[status], at, size)


def entries(frame: Frame, items: list[Entry], room: Box = BODY) -> None:
    """Two columns, the worst news first. What does not fit comes on pages that turn themselves."""
    canvas, width, pitch = frame.canvas, room.width / 2 - 52, TEXT * LINE_HEIGHT
    columns: list[list[tuple[float, Entry, list[tuple[str, str]]]]] = [[]]
    y = room.y
    for item in sorted(
        items, key=lambda item: ("fail", "warn", "waiting", "ok").index(item.status)
    ):
        lines = [(line, INK) for line in canvas.wrap(item.text, TEXT, width, 5)]
        lines += [(line, FADED) for line in canvas.wrap(item.mend, TEXT, width, 8)]
        if columns[-1] and y + len(lines) * pitch > room.bottom:
            columns.append([])
            y = room.y
        columns[-1].append((y, item, lines))
        y += len(lines) * pitch + 10
    pages = (len(columns) + 1) // 2
    page = int(frame.age_s / PAGE_S) % pages
    for n, column in enumerate(columns[2 * page : 2 * page + 2]):
        for y, item, lines in column:
            start = (room.x + n * room.width / 2, y + pitch / 2)
            mark(canvas, item.status, shifted(start, 15, 0), 28)
            for k, (line, colour) in enumerate(lines):
                canvas.write(line, shifted(start, 38, k * pitch), TEXT, colour, "left")
    if pages > 1:
        canvas.write(f"{page + 1} / {pages}", (BODY.right, 96), 24, FADED, "right")
