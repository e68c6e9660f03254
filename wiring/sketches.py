"""Pictures for the build guide: the table from above, and the door and a button cut through."""

from collections.abc import Iterator

from toctoc_pi.cast import SEATS
from wiring.svg import GREY, INK, PAPER, box, disc, document, line, text
from wiring.wires import STARTER_PLAYERS

WOOD, DARK_WOOD, FOAM, BRASS = "#E6C08C", "#B98548", "#9CCBEA", "#C99700"
STEEL, STRAP, TIE = "#8E939B", "#C2483D", "#2E9E6B"


def table() -> str:
    shapes = [
        box(190, 70, 520, 380, "#F3E2C6", 40),
        line("M450 92V58H640", GREY, 4),
        box(395, 84, 110, 40, DARK_WOOD, 6),
        text(450, 110, "Pi's box", colour=PAPER, bold=True),
    ]
    seats = ((640, 300), (450, 390), (260, 300))[:STARTER_PLAYERS]
    for number, ((x, y), seat) in enumerate(zip(seats, SEATS, strict=False), 1):
        out_x, out_y = (x - 450) * 0.58, 90 if x == 450 else 0
        shapes += [
            line(f"M450 124V170Q{(450 + x) / 2 + 70 * (x == 450)} 200 {x} {y}", GREY, 3),
            box(x - 36, y - 36, 72, 72, DARK_WOOD, 10),
            disc(x, y, 25, seat.colour, INK),
            text(x, y + 7, str(number), size=20, bold=True),
            text(x + out_x * 1.1, y + out_y + 5, seat.name.title(), size=18, bold=True),
        ]
    shapes += [
        line("M450 124V170C380 200 430 230 385 250", GREY, 3),
        box(335, 232, 100, 116, FOAM, 8),
        box(350, 244, 70, 92, STRAP, 8),
        disc(385, 282, 15, "none", WOOD, 6),
        text(385, 324, "door", colour=PAPER, bold=True),
        box(320, 136, 260, 24, INK, 5),
        text(450, 154, "screen", colour=PAPER, bold=True),
        text(648, 63, "mains plugs, out of reach", "start"),
        *_callout(335, 240, 165, 190, "The door goes\nround, on its foam.", "end"),
        *_callout(560, 232, 735, 190, "Tape the button\nleads down.", "start"),
        text(450, 520, "Buttons count clockwise. Everyone sits about as far from the screen."),
    ]
    return document(900, 545, "The table, from above", shapes)


def door() -> str:
    shapes = [
        *_box_on_table(FOAM, 36),
        line("M345 207H425C470 207 470 160 435 168C418 172 420 199 400 199H345", STRAP, 6),
        line("M446 186L600 204", DARK_WOOD, 14),
        disc(446, 186, 12, WOOD, DARK_WOOD),
        disc(600, 198, 12, WOOD, DARK_WOOD),
        box(371, 190, 8, 56, STEEL),
        box(361, 188, 28, 8, STEEL, 4),
        box(363, 230, 24, 11, STEEL),
        box(565, 230, 70, 5, BRASS),
        line("M575 237C560 300 420 290 330 290H90", INK, 4),
        *_ties(),
        *_callout(
            375, 188, 250, 95, "Two round-headed bolts and\nlock nuts clamp the strap.", "end"
        ),
        *_callout(440, 168, 440, 95, "A cloth strap:\nno hinge to pinch."),
        *_callout(560, 196, 680, 95, "A light wooden ring,\nlifted and let fall.", "start"),
        *_callout(
            620,
            233,
            730,
            245,
            "Piezo disc, brass\nside glued to the lid,\nunder the strike.",
            "start",
        ),
        *_callout(670, 345, 730, 333, "Soft foam, 20 mm,\nkeeps slaps out.", "start"),
    ]
    return document(900, 450, "The door, cut through", shapes)


def button_box() -> str:
    shapes = [
        *_box_on_table(INK, 10),
        box(430, 165, 140, 60, SEATS[0].colour, 30),
        box(415, 196, 170, 14, INK, 3),
        box(430, 210, 140, 20, WOOD),
        box(475, 210, 50, 52, GREY),
        box(460, 230, 80, 12, INK),
        box(470, 262, 60, 18, INK, 3),
        line("M484 280V290H330M516 280V299H350L330 290", STRAP, 3),
        line("M330 290H90", INK, 4),
        *_ties(),
        *_callout(500, 166, 500, 105, "A big button, held by its own nut."),
        *_callout(520, 286, 730, 255, "Spade terminals on\nNO and COM.", "start"),
        *_callout(670, 335, 730, 310, "Non-slip mat,\nglued on.", "start"),
    ]
    return document(900, 450, "A button's box, cut through", shapes)


def _box_on_table(base: str, base_height: int) -> Iterator[str]:
    yield box(220, 210, 480, 120, WOOD, 4)
    yield box(238, 230, 444, 84, "#FFF8EC")
    yield box(226, 330, 468, base_height, base, 4)
    yield box(60, 330 + base_height, 780, 22, "#D8D4DC")
    yield text(450, 347 + base_height, "table", colour=GREY)
    yield from _callout(229, 222, 170, 190, "The lid is\nscrewed shut.", "end")


def _ties() -> Iterator[str]:
    yield line("M246 281V299M262 281V299", TIE, 7)
    yield line("M254 301L254 410", GREY, 1)
    yield text(254, 428, "A knot and a cable tie inside the wall take the pull.")
    yield text(90, 279, "lead to the Pi", "start")


def _callout(
    x: int, y: int, to_x: int, to_y: int, words: str, anchor: str = "middle"
) -> Iterator[str]:
    below = 8 + 20 * words.count("\n")
    gap_x, gap_y = {"start": (-6, -4), "end": (6, -4), "middle": (0, below)}[anchor]
    yield line(f"M{x} {y}L{to_x + gap_x} {to_y + gap_y}", GREY, 1)
    yield text(to_x, to_y, words, anchor)
