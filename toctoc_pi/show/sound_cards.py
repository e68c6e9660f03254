"""Which of ALSA's cards to play on. Their numbers differ from one model of Pi to the next.

ALSA's own default is the first card, which on a Pi 4 is a headphone socket with nothing in it.
"""

import re
from pathlib import Path
from typing import NamedTuple

CARDS = Path("/proc/asound/cards")

_CARD = re.compile(r"^ *\d+ \[(\S+) *\]: (.*)$", re.MULTILINE)


class Card(NamedTuple):
    id: str
    name: str


def best_first(wanted: str) -> list[Card]:
    """The one asked for by name, then what somebody added, then the screen, then the socket."""
    try:
        cards = [Card(*found) for found in _CARD.findall(CARDS.read_text(errors="replace"))]
    except OSError:
        return []

    def rank(card: Card) -> tuple[bool, ...]:
        name = " ".join(card).lower()
        named = bool(wanted) and wanted.lower() in name
        return not named, "headphones" in name, "hdmi" in name, "usb" not in name

    return sorted(cards, key=rank)
