"""A page of pictures for each game. A grown-up reads the captions aloud."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from .sheet import CREAM, WHITE, Box, Sheet


class Card(NamedTuple):
    """A card, face up, that shows these pictures."""

    pictures: tuple[str, ...]


Row = Sequence[str | Card]
Step = Sequence[Row]


def _tocs(*colours: str) -> Card:
    return Card(tuple(f"toc-{colour}" for colour in colours))


def _catch(*characters: str) -> Card:
    return Card(tuple(f"character-{name}" for name in characters))


WANTED = _catch("dragon", "king", "witch")
NEAR_MISS = _catch("dragon", "ghost", "witch")
THREE_RED = (_tocs("red"), _tocs("blue"), _tocs("red", "red"), _tocs("empty"))
FOUR_RED = (_tocs("red"), _tocs("red", "blue"), _tocs("red", "red"), _tocs("yellow"))

# Step n of a game has the caption `step<n>` in the game's table of words/print.
STEPS: dict[str, Sequence[Step]] = {
    "wolf": (
        [["do-howl", "do-slap-2"]],
        [["do-knock-2", "card-back-toc", "pass", _tocs("red")]],
        [THREE_RED, ["right", "do-slap-2", "guest-cow"]],
        [FOUR_RED, ["wrong", "do-wait"]],
        [["guest-igor", "guest-luca", "guest-kids"]],
        [["crown"], ["guest-cow", "guest-hen", "guest-lion", "guest-bee", "guest-zebra"]],
    ),
    "pigs": (
        [["pig-1", "pig-2", "pig-3"]],
        [["do-hold", WANTED, "do-close-eyes"]],
        [["do-knock-2"] * 3, WANTED.pictures],
        [[WANTED, "lantern", NEAR_MISS], ["wrong", "do-wait"]],
        [[WANTED, "lantern", WANTED], ["right", "do-slap-2"]],
        [["crown"], ["card-back-dwarf"] * 4],
    ),
    "duel": (
        [["seat-fox", "do-soft", "seat-frog"]],
        [["do-knock-2", "card-back-dwarf", "pass", WANTED]],
        [[WANTED, "lantern", NEAR_MISS], ["wrong", "do-wait"]],
        [[WANTED, "lantern", WANTED], ["right", "do-slap-2"]],
        [["expert", "card-back-giant", _catch("dragon", "ghost", "king", "pirate")]],
        [["crown", "seat-frog-cheer"], ["card-back-dwarf"] * 5],
    ),
}


def guide(game: str, sheet: Sheet) -> None:
    sheet.page(game)
    for n, rows in enumerate(STEPS[game]):
        panel = Box(1 + n % 2 * 94, 33 + n // 2 * 73, 90, 69)
        sheet.panel(panel, CREAM)
        _pictures(sheet, rows, panel.part(7, 4.5, 76, 46.5))
        sheet.circle(panel.x + 3, panel.y + 3, 8, "#FFC928")
        sheet.text(str(n + 1), panel.part(-1, -1, 8, 8), 14)
        sheet.text(sheet.says[f"{game}.step{n + 1}"], panel.part(4, 51, 82, 16), 12)


def _pictures(sheet: Sheet, rows: Step, box: Box) -> None:
    # What is on a card is small, so a row of cards gets more of the height.
    shares = [1.8 if any(isinstance(thing, Card) for thing in row) else 1 for row in rows]
    y = 0.0
    for row, share in zip(rows, shares, strict=True):
        height = box.height * share / sum(shares)
        _row(sheet, row, box.part(0, y, box.width, height - 1.5))
        y += height


def _row(sheet: Sheet, row: Row, box: Box) -> None:
    pitch = min(box.width / len(row), box.height + 2)
    left = (box.width - pitch * len(row)) / 2
    for n, thing in enumerate(row):
        cell = box.part(left + n * pitch + 0.5, 0, pitch - 1, box.height)
        if isinstance(thing, Card):
            _card(sheet, thing, cell)
        else:
            sheet.art(thing, cell)


def _card(sheet: Sheet, card: Card, cell: Box) -> None:
    height = min(cell.height, cell.width * 1.4)
    width = height / 1.4
    face = cell.part((cell.width - width) / 2, (cell.height - height) / 2, width, height)
    sheet.panel(face, WHITE, pen=0.5, radius=2)
    across = 2 if len(card.pictures) > 2 else 1
    rows = [card.pictures[n : n + across] for n in range(0, len(card.pictures), across)]
    size = min((width - 1) / across, (height - 2) / 2)
    for r, row in enumerate(rows):
        x, y = (width - size * len(row)) / 2, (height - size * len(rows)) / 2 + r * size
        for n, picture in enumerate(row):
            sheet.art(picture, face.part(x + n * size, y, size, size).inset(0.3))


PAGES: tuple[Callable[[Sheet], None], ...] = tuple(partial(guide, game) for game in STEPS)
