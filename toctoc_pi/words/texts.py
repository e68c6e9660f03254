"""Words that are only written, never spoken. What a language lacks is shown in English."""

import re
from functools import cache
from pathlib import Path

from ..textfiles import printable, refusal
from .files import sentences

FOLDER = Path(__file__).with_name("screen")

_BLANK = re.compile(r"\{([^{}]*)\}")


@cache
def written_in(language: str) -> dict[str, str]:
    """A language's own texts, by keys such as `menu.volume`. Raises BadFile."""
    path = FOLDER / f"{language}.toml"
    own = sentences(path)
    english = own if language == "en" else written_in("en")
    for key in own.keys() & english.keys():
        if unknown := set(_BLANK.findall(own[key])) - set(_BLANK.findall(english[key])):
            blank = printable(min(unknown))
            mend = f"Leave what is in braces as en.toml has it: {english[key]}"
            raise refusal(path, None, f"{key} has {{{blank}}}, which the kit cannot fill. {mend}")
    return own


def text(language: str, key: str, **blanks: object) -> str:
    sentence = written_in(language).get(key) or written_in("en")[key]
    return _BLANK.sub(lambda blank: str(blanks[blank[1]]), sentence) if blanks else sentence
