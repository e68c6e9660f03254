"""Lines, captions and lengths, in the kit's languages and in one that a user adds."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from toctoc_pi import words
from toctoc_pi.cast import SEATS
from toctoc_pi.errors import BadFile
from toctoc_pi.rules.cards import CHARACTERS, ORDINARY_GUESTS
from toctoc_pi.words import texts

each_language = pytest.mark.parametrize("language", words.languages())
FOLDER = Path(words.__file__).parent


def source(language):
    return tomllib.loads((FOLDER / f"{language}.toml").read_text("utf-8"))


def forget():
    for function in vars(words).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


@pytest.fixture
def add_german(tmp_path, monkeypatch):
    """Adds de.toml to a copy of the words, where only English "Who's there?" is rendered."""

    def add(text, encoding="utf-8"):
        (tmp_path / "de.toml").write_text(text, encoding)
        forget()

    (tmp_path / "en.toml").write_bytes((FOLDER / "en.toml").read_bytes())
    render(tmp_path, "en", "whos_there.0", "Who's there?", 700_000)
    monkeypatch.setattr(words, "_WORDS", tmp_path)
    monkeypatch.setattr(words, "_SOUNDS", tmp_path)
    yield add
    forget()


def render(root, language, clip, text, length_us):
    folder = root / "voices" / language
    folder.mkdir(parents=True)
    (folder / f"{clip}.ogg").touch()
    index = {"format": 1, "clips": {clip: {"text": text, "length_us": length_us}}}
    (folder / "index.json").write_text(json.dumps(index))


def test_english_comes_first_and_each_language_names_itself():
    assert words.languages()[0] == "en"
    names = [words.language_name(code) for code in ("en", "fr", "it")]
    assert names == ["English", "Français", "Italiano"]


@each_language
@pytest.mark.parametrize("table", ["say", "seats", "guests"])
def test_a_language_that_we_ship_translates_every_key_and_invents_none(language, table):
    assert source(language)[table].keys() == source("en")[table].keys()


@each_language
def test_a_translation_has_the_same_blanks_as_the_english(language):
    for key, english in source("en")["say"].items():
        for way in source(language)["say"][key]:
            assert re.findall("{.*?}", way) == re.findall("{.*?}", english[0]), key


@each_language
def test_every_seat_and_guest_is_called_by_a_name_of_its_own(language):
    lines = words.lines(language)
    assert len({lines[f"turn-{seat.name}"] for seat in SEATS}) == len(SEATS)
    assert len({lines[f"guest-{guest}"] for guest in ORDINARY_GUESTS}) == len(ORDINARY_GUESTS)
    assert not [way for ways in lines.values() for way in ways if "{" in way]


def test_seats_count_from_one():
    assert (words.seat_name("en", 1), words.seat_name("fr", 8)) == ("Fox", "Souris")


@each_language
@pytest.mark.parametrize("line", ["whos_there", "turn", "bravo", "guest", "find"])
def test_a_line_heard_all_game_long_is_short_and_has_three_ways(language, line):
    for key, lengths_us in words.speech(language).items():
        if key.partition("-")[0] == line:
            assert len(set(words.lines(language)[key])) >= 3, key
            assert sum(lengths_us) / len(lengths_us) < 1_500_000, key


def test_the_number_of_a_clip_wraps_round():
    ways = words.lines("it")["whos_there"]
    assert words.caption("it", "whos_there.0") == "Chi è?"
    assert words.caption("it", f"whos_there.{len(ways) + 1}") == ways[1]
    assert words.clip_path("it", f"whos_there.{len(ways) + 1}").name == "whos_there.1.ogg"


@pytest.mark.parametrize("clip", ["", "no_such_line.0", "../effects/knock.0"])
def test_a_clip_that_is_no_line_has_no_caption_and_no_file(clip):
    assert (words.caption("en", clip), words.clip_path("en", clip)) == ("", None)


def test_an_unknown_language_or_effect_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'xx'.*en, .*fr"):
        words.lines("xx")
    with pytest.raises(ValueError, match=r"'moo'.*knock"):
        words.effect_path("moo")


def test_every_story_character_has_an_effect():
    assert {f"character-{name}" for name in CHARACTERS} <= set(words.EFFECTS)


@pytest.mark.parametrize(
    ("environ", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "it@euro"}, "it"),
        ({"LANG": "xx_XX.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "it_IT"}, "it"),
        ({"LC_ALL": "fr_FR", "LC_MESSAGES": "it_IT"}, "fr"),
        ({"LC_ALL": "", "LANG": "it_IT"}, "it"),
        ({"LANGUAGE": "xx:it:fr", "LANG": "fr_FR"}, "it"),
        ({"LANGUAGE": "fr", "LC_ALL": "C.UTF-8"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(environ, language):
    assert words.from_locale(environ) == language


def test_one_new_file_adds_a_language(add_german):
    add_german('[language]\nname="Deutsch"\n[say]\nturn=["Du, {seat}!"]\n[seats]\nfox="Fuchs"')
    assert words.languages() == ("en", "de")
    assert words.from_locale({"LANG": "de_AT.UTF-8"}) == "de"
    assert words.caption("de", "turn-fox.2") == "Du, Fuchs!"
    assert words.caption("de", "turn-owl.0") == "Du, Owl!"
    assert words.speech("de").keys() == words.speech("en").keys()


def test_a_missing_line_is_shown_and_spoken_in_english(add_german):
    add_german("")
    assert words.caption("de", "whos_there.0") == "Who's there?"
    assert (
        words.clip_path("de", "whos_there.0") == words.clip_path("en", "whos_there.0") is not None
    )
    assert words.speech("de")["whos_there"][0] == 700_000


def test_a_translation_may_leave_the_name_out(add_german):
    add_german('[say]\nturn = ["Du bist dran!"]')
    assert words.lines("de")["turn-fox"] == ("Du bist dran!",)


def test_a_reworded_line_is_silent_and_timed_by_its_text_until_rendered_again(add_german, tmp_path):
    render(tmp_path, "de", "volume.0", "So laut.", 5)
    add_german('[say]\nvolume = ["So laut."]')
    assert words.clip_path("de", "volume.0").is_file()
    assert words.speech("de")["volume"] == (5,)
    add_german('[say]\nvolume = ["So laut bin ich.", "So laut bin ich, wenn ich rede."]')
    assert words.clip_path("de", "volume.0") is None
    short_us, long_us = words.speech("de")["volume"]
    assert 700_000 < short_us < long_us < 2_500_000


def test_a_damaged_index_leaves_the_captions(add_german, tmp_path):
    add_german("")
    (tmp_path / "voices/en/index.json").write_text('{"format": 1, "cli')
    assert words.clip_path("en", "whos_there.0") is None
    assert words.speech("en")["whos_there"][0] > 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[say]\nnap = [oops]", r"de\.toml.*line 2"),
        ('[say]\nnap = "Schlaf"', r"de\.toml: say\.nap must be a list"),
        ("[say]\nnap = []", r"de\.toml: say\.nap must be a list"),
        ('say = "Hallo"', r"de\.toml: say must be below a \[section\]"),
        ('[seats]\nfox = ["Fuchs"]', r"de\.toml: seats\.fox must be in quotes"),
    ],
)
def test_a_bad_language_file_is_refused_by_name(add_german, text, message):
    add_german(text)
    with pytest.raises(BadFile, match=message):
        words.lines("de")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_language_may_be_saved_as_notepad_saves_it(add_german, encoding):
    add_german('[say]\r\nnap = ["Süße Träume"]\r\n', encoding)
    assert words.caption("de", "nap.0") == "Süße Träume"


@pytest.fixture
def add_german_screens(tmp_path, monkeypatch):
    shutil.copy(texts.FOLDER / "en.toml", tmp_path)
    monkeypatch.setattr(texts, "FOLDER", tmp_path)
    yield lambda text: (tmp_path / "de.toml").write_text(text, "utf-8-sig")
    texts.written_in.cache_clear()


def test_a_blank_that_was_translated_too_is_refused_with_the_english(add_german_screens):
    add_german_screens('[input]\nbutton = "Knopf {Nummer}"')
    with pytest.raises(BadFile, match=r"de\.toml: input\.button has \{Nummer\}.*Button \{n\}"):
        texts.text("de", "input.button", n=3)


def test_a_stray_brace_in_a_screen_text_stays_text(add_german_screens):
    add_german_screens('[input]\nbutton = "Knopf {n} :-}"')
    assert texts.text("de", "input.button", n=3) == "Knopf 3 :-}"


def test_words_need_only_the_standard_library():
    code = "from toctoc_pi import words; print(words.caption('it', 'count.0'))"
    without_packages = [sys.executable, "-S", "-c", code]
    run = subprocess.run(without_packages, cwd=FOLDER.parents[1], capture_output=True, text=True)
    assert run.stdout == "Uno, due, tre!\n", run.stderr
