"""The printed sentences. A language is one file in words/print; what it lacks is in English."""

from collections.abc import Callable
from pathlib import Path

from ... import words
from ...cast import SEATS
from ...words import files

FOLDER = Path(words.__file__).with_name("print")


def sentences(language: str, printable: Callable[[str], bool]) -> dict[str, str]:
    """Each sentence by its key, such as `door.title`. English stands in for unprintable ones."""
    own = {key: text for key, text in _own(language).items() if printable(text)}
    return _own("en") | own


def _own(language: str) -> dict[str, str]:
    # The names of seats and games are the ones that the voice says.
    found = {f"seat.{seat.name}": words.seat_name(language, n) for n, seat in enumerate(SEATS, 1)}
    for game in ("wolf", "pigs", "duel"):
        found[f"{game}.title"] = words.caption(language, f"game_{game}").rstrip(".")
    return found | files.sentences(FOLDER / f"{language}.toml")
