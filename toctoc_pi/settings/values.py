"""One value, however it was typed. Each reader raises ValueError with the rest of a sentence."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import get_args

from .. import pinmap, words
from ..table.config import UsbMode
from ..table.outputs import Value
from ..textfiles import quoted

Reader = Callable[[object], Value]

MAX_NAME_CHARS = 200

_YES = {"true", "yes", "y", "on", "1", "vrai", "oui", "vero", "sì", "si"}
_NO = {"false", "no", "n", "off", "0", "faux", "non", "falso"}
_LANGUAGE_NAMES = {
    "en": ("english", "anglais", "inglese"),
    "fr": ("french", "français", "francais", "francese"),
    "it": ("italian", "italien", "italiano"),
}
_WHOLE = r"\+?([0-9]{1,9})(?:[.,]0{1,2})?"  # not three zeros, which may mean thousands


def _folded(raw: object) -> str:
    return unicodedata.normalize("NFKC", _shown(raw, str)).strip().lower()


def _shown(raw: object, show_text: Callable[[str], str] = quoted) -> str:
    if isinstance(raw, str):
        return show_text(raw)
    if isinstance(raw, list | tuple):
        return "a list"
    if isinstance(raw, dict):
        return "a section"
    return str(raw).lower()


def _switch(raw: object) -> bool:
    if _folded(raw) not in _YES | _NO:
        raise ValueError(f"is {_shown(raw)}. Write true or false.")
    return _folded(raw) in _YES


def _number(low: int, high: int, unit: str, raw: object) -> int:
    found = re.fullmatch(rf"{_WHOLE} *(?:{unit})?", _folded(raw))
    if not found or not low <= int(found[1]) <= high:
        raise ValueError(f"is {_shown(raw)}. Write a whole number from {low} to {high}.")
    return int(found[1])


def _one_of(choices: tuple[str, ...], raw: object) -> str:
    for choice in choices:
        if _folded(raw).removesuffix("s") == choice.removesuffix("s"):
            return choice
    raise ValueError(f"is {_shown(raw)}. Write one of {', '.join(map(quoted, choices))}.")


def _language(raw: object) -> str:
    known, typed = tuple(words.languages()), re.split("[-_.]", _folded(raw))[0]
    for code in known:
        if typed == code or typed in _LANGUAGE_NAMES.get(code, ()):
            return code
    raise ValueError(f"is {_shown(raw)}. Write one of {', '.join(map(quoted, known))}.")


def _name(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int) or len(str(raw)) > MAX_NAME_CHARS:
        raise ValueError(
            f"is {_shown(raw)}. Write part of a name in quotes, up to {MAX_NAME_CHARS} characters."
        )
    return str(raw).strip()


def _pin(verb: str, raw: object) -> int:
    found = re.fullmatch(rf"(?:(?:gpio|bcm|gp)[ _-]?)?{_WHOLE}", _folded(raw))
    if found and int(found[1]) in pinmap.USABLE:
        return int(found[1])
    if verb == "has" and re.search(r"[0-9][\s;]+[a-z]*[0-9]", _folded(raw)):
        raise ValueError(f"has {_shown(raw)}. Put commas between the pins.")
    raise ValueError(
        f"{verb} {_shown(raw)}, which is no pin that the kit can use. Write a BCM number "
        f"from {pinmap.USABLE[0]} to {pinmap.USABLE[-1]}.{_position_hint(_folded(raw))}"
    )


def _position_hint(typed: str) -> str:
    found = re.fullmatch(r"(?:gpio|bcm|pin|board|j8:)? *([0-9]{1,2})", typed)
    if not found or not 1 <= int(found[1]) <= len(pinmap.HEADER):
        return ""
    there = pinmap.HEADER[int(found[1]) - 1]
    start = f" If you mean position {int(found[1])} on the header, that is"
    if there in pinmap.USABLE:
        return f"{start} GPIO{there}: write {there}."
    if isinstance(there, int):
        return f"{start} GPIO{there}, which is kept for HATs: move the wire."
    return f"{start} {there}, not a GPIO: move the wire."


def _button(raw: object) -> int:
    found = re.fullmatch(rf"(?:button *)?{_WHOLE}", _folded(raw))
    if not found:
        raise ValueError(f"has {_shown(raw)}. Write button numbers, with commas between them.")
    return int(found[1])


def _list_of(read: Callable[[object], int], raw: object) -> tuple[int, ...]:
    if isinstance(raw, list | tuple):
        return tuple(map(read, raw))
    if isinstance(raw, str):  # the brackets were forgotten, or are inside the quotes
        items = re.split("[,;]", raw.strip().removeprefix("[").removesuffix("]"))
        return () if _folded(raw) == "none" else tuple(read(n) for n in items if n.strip())
    return (read(raw),)


_percent = partial(_number, 0, 100, "%")
_pins = partial(_list_of, partial(_pin, "has"))

READERS: dict[str, Reader] = {
    "language": _language,
    "volume": _percent,
    "max_volume": _percent,
    "head_start": _switch,
    "short_games": _switch,
    "lock_ages": _switch,
    "calm": _switch,
    "first_rounds": _switch,
    "pins.buttons": _pins,
    "pins.knocker": partial(_pin, "is"),
    "pins.lamps": _pins,
    "pins.pads": _pins,
    "pins.pads_kind": partial(_one_of, ("piezo", "button")),
    "pins.buttons_normally_closed": _switch,
    "pins.knocker_active_high": _switch,
    "pins.pads_active_high": _switch,
    "pins.seat_order": partial(_list_of, _button),
    "pad.crosstalk_ms": partial(_number, 0, 500, "ms"),
    "pad.quiet_ms": partial(_number, 1, 1000, "ms"),
    "pad.lockout_ms": partial(_number, 1, 2000, "ms"),
    "screen.fullscreen": _switch,
    "screen.width": partial(_number, 320, 7680, "px"),
    "screen.height": partial(_number, 240, 4320, "px"),
    "screen.overscan": partial(_number, 0, 15, "%"),
    "screen.lag_ms": partial(_number, 0, 1000, "ms"),
    "sound.device": _name,
    "usb.mode": partial(_one_of, get_args(UsbMode)),
}
