"""The Windows download, under wine. `.ci/windows` makes it, and runs these with a screen."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

import numpy as np
import pytest
from PIL import Image, ImageGrab

from tests.house import phones
from tests.windows.wine import Windows, wait_for

ZIP = os.environ.get("TOCTOC_WINDOWS_ZIP")
TESTS = os.environ.get("TOCTOC_WINDOWS_TESTS")
REPO = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(not ZIP, reason="it needs the zip and wine: run .ci/windows")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(ZIP, tmp_path_factory.mktemp("windows"))
    yield windows
    windows.close()


def on_linux(*arguments):
    return subprocess.check_output([sys.executable, "-m", "toctoc_pi", *arguments], text=True)


def share_that_differs(one, other):
    """Of the pixels. The two systems' libraries round edges a little differently."""
    one, other = (np.asarray(picture.convert("RGB"), int) for picture in (one, other))
    return (abs(one - other).max(axis=2) > 32).mean()


def test_every_screen_is_as_on_linux(windows, tmp_path):
    flags = "--size", "640x360", "--language", "fr"
    on_linux("gallery", tmp_path, *flags)
    windows.toctoc("gallery", "écrans", *flags)
    drawn = {path.name: Image.open(path) for path in (windows.folder / "écrans").iterdir()}
    assert sorted(drawn) == sorted(path.name for path in tmp_path.glob("*.png"))
    shares = {name: share_that_differs(drawn[name], Image.open(tmp_path / name)) for name in drawn}
    usual = median(shares.values())
    print(f"Of {len(shares)} screens, {usual:.1%} of the median one differs.")
    # Windows sets letters closer, so 1% differs, and 20% where a page of text wraps anew.
    # With the pictures cropped, as pygame drew them there, it is 45%, and 81% at worst.
    assert usual < 0.03
    assert {name: share for name, share in shares.items() if share > 0.35} == {}


def test_a_whole_game_goes_as_on_linux(windows):
    game = "simulate", "--game", "wolf", "--robots", "little,big", "--short", "--json"
    events = windows.toctoc(*game).splitlines()
    assert events == on_linux(*game).splitlines()
    assert "won" in [json.loads(event)["event"] for event in events]


def test_a_photo_and_a_memo_are_converted(windows):
    guests = windows.folder / "invités"
    guests.mkdir()
    phones.photo(guests / "Mémé.heic")
    phones.recording(guests / "Mémé.m4a")
    found = json.loads(windows.toctoc("guests", "invités", "--json"))
    assert found == {"name": "Mémé", "picture": "Mémé.heic", "voice": "Mémé.m4a"}


def test_it_is_played_killed_and_resumed_and_a_second_table_is_refused(windows):
    def ready(scene):
        return any(f"{scene}: ready" in log.read_text() for log in windows.files("toctoc.log"))

    def saved():
        """While a save is being replaced there is none, for a moment."""
        try:
            return json.loads(windows.files("game.json")[0].read_bytes())["data"]["state"]
        except (IndexError, FileNotFoundError):
            return None

    def moves_on(before):
        keys = "mousemove 400 300 key --delay 120 1 2 space"
        subprocess.run(["xdotool", *keys.split()], check=True)
        return saved() not in (None, before)

    with windows.started("Toc Toc.exe"):
        wait_for(lambda: ready("lobby"), "the lobby")
        assert "full screen" in windows.files("toctoc.log")[0].read_text()
        wait_for(lambda: ImageGrab.grab().getcolors(100) is None, "a picture on the screen")
        assert "already running as process" in windows.toctoc("play", code=1)
    with windows.started("cmd", "/c", "toctoc.cmd --game wolf --players 2 --seed 1"):
        wait_for(saved, "a saved game")
        first = saved()
        wait_for(lambda: moves_on(first), "a move by real keys")
    with windows.started("Toc Toc.exe"):
        wait_for(lambda: ready("game"), "the game to come back")
    assert windows.files("*damaged*") == []


def test_each_part_has_its_licence_and_its_source(windows):
    text = (windows.folder / "LICENCES.txt").read_text()
    wheels = windows.folder.glob("python/Lib/site-packages/*.dist-info")
    names = ["python", *(path.name.split("-")[0].replace("_", "-").lower() for path in wheels)]
    listed = {part.split()[0]: part for part in text.partition("====")[0].split("\n\n") if part}
    assert [name for name in names if "Source: " not in listed[name]] == []
    assert "x264" in listed["av"] and "GNU GENERAL PUBLIC LICENSE" in text


@pytest.mark.skipif(not TESTS, reason="they are slow under wine: name them after .ci/windows")
def test_the_projects_own_tests_pass_there(windows, tmp_path):
    platform = "--python-version 3.11 --python-platform x86_64-pc-windows-msvc"
    tools = "pytest hypothesis pillow-heif numpy<2"  # wine 8 cannot run numpy 2
    install = f"-m uv --quiet pip install {platform} {tools} --target"
    subprocess.run([sys.executable, *install.split(), tmp_path / "tools"], check=True)
    # Without this file it is a Python such as a programmer has, which heeds PYTHONPATH.
    plain = shutil.ignore_patterns("python311._pth")
    home = shutil.copytree(windows.folder / "python", tmp_path / "python", ignore=plain)
    environ = {
        "PYTHONHOME": f"Z:{home}",
        "PYTHONPATH": f"Z:{REPO};Z:{tmp_path / 'tools'}",
        "PYTHONPYCACHEPREFIX": "C:\\pycache",
        "SDL_VIDEODRIVER": "dummy",
    }
    pytest = "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *TESTS.split()
    print(windows.run(home / "python.exe", *pytest, cwd=REPO, timeout=None, **environ))
