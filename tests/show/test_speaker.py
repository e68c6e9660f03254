"""The speaker on SDL's dummy device: which card it takes, its music, and its faults."""

import ctypes.util
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest
from pygame import mixer

from tests.show.sockets import MONITOR, TELEVISION, plug
from toctoc_pi.catalog import built_in
from toctoc_pi.engine.config import Choices
from toctoc_pi.hardware.show import sound_cards
from toctoc_pi.hardware.show.speaker import Speaker
from toctoc_pi.messages import Cue

SECOND = 1_000_000
_LINES_US = built_in().content.speech["en"]
CLICK = Cue("effect", "slap")
LINE = Cue("voice", f"{max(_LINES_US, key=_LINES_US.get)}.0")  # the longest
PI_4 = {
    "Headphones": "bcm2835_headpho - bcm2835 Headphones",
    "vc4hdmi0": "vc4-hdmi - vc4-hdmi-0",
    "vc4hdmi1": "vc4-hdmi - vc4-hdmi-1",
}
CONTROLS = ("PCM", "Audio Output Volume Control", "Mic", "Speaker Boost", "Sidetone")
USB = {"Device": "USB-Audio - USB Audio"}


def loaded(speaker):
    speaker.load()
    speaker._loader.join()
    return speaker


@pytest.fixture
def speaker():
    opened = Speaker(built_in().content, "")
    opened.update(0, Choices())
    yield opened
    opened.close()


def test_a_sound_device_may_be_absent_come_and_go(monkeypatch, speaker):
    speaker.lost()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    speaker.update(5 * SECOND, Choices())
    speaker.play(CLICK)
    assert (speaker.working, "silent" in speaker.description) == (False, True)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.play(LINE)
    speaker.update(10 * SECOND, Choices())
    assert mixer.music.get_busy()
    speaker.play(Cue("voice", ""))
    speaker.update(15 * SECOND, Choices())
    assert not mixer.music.get_busy()
    speaker.lost()
    speaker.play(CLICK)
    speaker.update(15 * SECOND, Choices(volume=0))
    assert speaker.working
    assert mixer.music.get_volume() > 0


def test_mute_silences_the_voice_and_the_click(speaker):
    speaker.update(SECOND, Choices(mute=True))
    speaker.play(CLICK)
    assert (mixer.music.get_volume(), speaker._effects["slap"].get_volume()) == (0, 0)


def test_a_card_that_fails_whenever_it_is_opened_is_tried_every_five_seconds(speaker):
    opened_s = []
    for now_s in range(1, 12):
        speaker.lost()
        speaker.update(now_s * SECOND, Choices())
        opened_s += [now_s] * speaker.working
    assert opened_s == [5, 10]


@pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="ALSA is not installed")
def test_a_look_for_a_card_silences_alsa_and_nobody_else(monkeypatch, speaker, capfd):
    speaker.lost()
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    init = mixer.init
    monkeypatch.setattr(mixer, "init", lambda *how: (os.write(2, b"Traceback\n"), init(*how)))
    speaker.update(5 * SECOND, Choices())
    assert (speaker.working, capfd.readouterr().err) == (False, "Traceback\n")
    with pytest.raises(pygame.error):
        init()
    assert "ALSA lib" in capfd.readouterr().err


def test_the_click_is_there_at_once_and_every_effect_soon_after(speaker):
    speaker.play(CLICK)
    assert 0 < mixer.Channel(1).get_sound().get_volume() < mixer.music.get_volume()
    for name, path in built_in().content.effects.items():
        mixer.stop()
        loaded(speaker).play(Cue("effect", name))
        speaker.update(0, Choices())
        started = {each.get_length() for n in range(13) if (each := mixer.Channel(n).get_sound())}
        assert mixer.Sound(path).get_length() in started, name


def test_no_effect_or_loop_is_of_a_kind_whose_decoding_holds_back_the_click():
    content = built_in().content
    assert {p.suffix for p in (*content.effects.values(), *content.music.values())} == {".wav"}


def test_the_mixer_gets_the_buffer_of_the_settings(monkeypatch):
    asked, init = [], mixer.init
    monkeypatch.setattr(mixer, "init", lambda *how: (asked.append(how[3]), init(*how)))
    speaker = Speaker(built_in().content, "", buffer=2048)
    speaker.update(0, Choices())
    speaker.close()
    assert asked == [2048]


def test_the_audio_thread_plays_on_while_the_interpreter_is_busy():
    """The calls below keep the interpreter. An audio thread that wanted it would stop them."""
    script = """if True:
        import ctypes, sys
        from toctoc_pi.catalog import built_in
        from toctoc_pi.messages import Cue
        from toctoc_pi.hardware.show.speaker import Speaker, Choices, mixer
        speaker = Speaker(built_in().content, "")
        speaker.update(0, Choices())
        sys.setswitchinterval(1000)
        names = ("SDL2_mixer.dll", "SDL2.dll") if sys.platform == "win32" else [mixer.__file__] * 2
        library, sdl = map(ctypes.PyDLL, names)
        speaker.play(Cue("effect", "slap"))
        while library.Mix_Playing(-1):
            sdl.SDL_Delay(5)
        sdl.SDL_Delay(30)
        library.Mix_HaltChannel(-1)
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


# Music.


def music(speaker, from_s, until_s, loop="lobby", **choices):
    """Return the length of the loop that plays after these seconds, and its volume."""
    for now_us in range(round(from_s * SECOND), round(until_s * SECOND) + 1, 20_000):
        speaker.update(now_us, Choices(volume=100, **choices), loop)
    channel = mixer.Channel(4)
    if not channel.get_busy():
        return None
    return round(channel.get_sound().get_length()), channel.get_sound().get_volume()


def test_music_fades_in_ducks_under_the_voice_and_comes_back(speaker):
    assert 0 < music(loaded(speaker), 0, 0.2)[1] < 0.3
    assert music(speaker, 0.2, 2) == (31, 1)
    speaker.play(LINE)
    assert music(speaker, 2, 2.2) == (31, pytest.approx(0.35, abs=0.01))
    speaker.play(Cue("voice", ""))
    assert music(speaker, 2.2, 4) == (31, 1)
    assert music(speaker, 4, 6, "winner") == (12, 1)


@pytest.mark.parametrize("how", [{"music": False}, {"loop": ""}])
def test_music_falls_silent_at_once_and_goes_on_where_it_was(speaker, how, monkeypatch):
    assert music(loaded(speaker), 0, 2) == (31, 1)
    assert music(speaker, 2, 2.2, **how) == (31, 0)
    monkeypatch.setattr(speaker._music, "_channel", Mock(wraps=mixer.Channel(4)))
    assert music(speaker, 2.2, 4) == (31, 1)
    assert not speaker._music._channel.play.called


# The cards of a Pi 4.


class Pi:
    """Its HDMI cards refuse to open while `refusing`. `amixer` only notes its orders."""

    def __init__(self, monkeypatch, folder):
        self.folder, self.monkeypatch, self.now_us, self.refusing = folder, monkeypatch, 0, False
        monkeypatch.setattr(sound_cards, "CARDS", folder / "cards")
        monkeypatch.setenv("ALSA_CARD", "")
        monkeypatch.delenv("ALSA_CARD")
        amixer = folder / "amixer"
        listing = "".join(f"echo \"Simple mixer control '{name}',0\"\n" for name in CONTROLS)
        amixer.write_text(f'#!/bin/sh\n{listing}(echo "$@"; cat) >{folder}/orders\n')
        amixer.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        self._init = mixer.init
        monkeypatch.setattr(mixer, "init", self._open)

    def _open(self, *how):
        if self.refusing and "hdmi" in os.environ["ALSA_CARD"]:
            raise pygame.error("Unknown error 524")
        self._init(*how)

    def chosen(self, speaker, cards=PI_4, screens=(), racing=False):
        plug(self.monkeypatch, self.folder, *screens)
        lines = [f"{n:2} [{name:15}]: {cards[name]}\n   more\n" for n, name in enumerate(cards)]
        (self.folder / "cards").write_text("".join(lines))
        for n, name in enumerate(cards):
            kind = "c" if name == "Microphone" else "p"
            (self.folder / f"card{n}" / f"pcm0{kind}").mkdir(parents=True, exist_ok=True)
        self.now_us += 5 * SECOND
        speaker.update(self.now_us, Choices(), racing=racing)
        return os.environ["ALSA_CARD"]


@pytest.fixture
def pi(monkeypatch, tmp_path):
    yield Pi(monkeypatch, tmp_path)
    mixer.quit()


PS5 = {"Controller": "USB-Audio - DualSense Wireless Controller"}


def on_a_pi(device=""):
    return Speaker(built_in().content, device, choose_card=True)


@pytest.mark.parametrize(
    ("device", "cards", "screens", "chosen"),
    [
        ("", PI_4, (TELEVISION,), "vc4hdmi0"),
        ("", PI_4, (MONITOR, TELEVISION), "vc4hdmi1"),
        ("", PI_4, (MONITOR,), "Headphones"),
        ("", PI_4 | USB, (TELEVISION,), "Device"),
        ("", PI_4 | {"Microphone": "USB-Audio - USB Mic"}, (TELEVISION,), "vc4hdmi0"),
        ("", PI_4 | PS5, (TELEVISION,), "vc4hdmi0"),
        ("", PI_4 | PS5, (MONITOR,), "Headphones"),
        ("dualsense", PI_4 | PS5, (TELEVISION,), "Controller"),
        ("headph", PI_4 | USB, (TELEVISION,), "Headphones"),
    ],
)
def test_the_card_that_somebody_can_hear_is_chosen(pi, device, cards, screens, chosen):
    assert pi.chosen(on_a_pi(device), cards, screens) == chosen


def test_sound_follows_a_television_that_is_switched_on_late_though_not_in_a_race(pi):
    speaker = on_a_pi()
    assert pi.chosen(speaker) == "Headphones"
    assert pi.chosen(speaker, screens=[TELEVISION], racing=True) == "Headphones"
    assert pi.chosen(speaker, screens=[TELEVISION]) == "vc4hdmi0"
    assert pi.chosen(speaker, PI_4 | USB, [TELEVISION]) == "Device"


@pytest.mark.parametrize(("refusals", "chosen"), [(2, "vc4hdmi0"), (3, "Headphones")])
def test_a_television_that_refuses_is_asked_three_times_since_each_cuts_the_voice(
    pi, refusals, chosen
):
    speaker, pi.refusing = on_a_pi(), True
    assert {pi.chosen(speaker, screens=[TELEVISION]) for _ in range(refusals)} == {"Headphones"}
    pi.refusing = False
    assert pi.chosen(speaker, screens=[TELEVISION]) == chosen


@pytest.mark.parametrize(("plays_a_while", "chosen"), [(False, "vc4hdmi0"), (True, "Device")])
def test_a_card_that_opens_but_always_fails_is_passed_over(pi, plays_a_while, chosen):
    speaker = on_a_pi()
    for _ in range(3):
        for _ in range(1 + plays_a_while):
            assert pi.chosen(speaker, PI_4 | USB, [TELEVISION]) == "Device"
        speaker.lost()
    assert {pi.chosen(speaker, PI_4 | USB, [TELEVISION]) for _ in range(3)} == {chosen}


@pytest.mark.unix("has no shell to stand in for amixer")
def test_the_chosen_card_is_unmuted_at_0_db_and_the_kits_own_volume_stays(pi, tmp_path):
    speaker = on_a_pi()
    pi.chosen(speaker, PI_4 | USB)
    loaded(speaker)
    command, *orders = Path(tmp_path, "orders").read_text().splitlines()
    assert "--card Device" in command
    assert orders == [
        f"sset '{name}',0 playback {to}" for name in CONTROLS[:2] for to in ("0dB", "unmute")
    ]
    assert mixer.music.get_volume() < 0.3


def test_without_amixer_the_card_still_plays_and_the_log_says_why_it_may_be_quiet(pi, caplog):
    pi.monkeypatch.setenv("PATH", "")
    speaker = on_a_pi()
    pi.chosen(speaker)
    assert "join" in loaded(speaker)._effects
    assert "may be quiet" in caplog.text
