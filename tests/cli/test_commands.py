import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from toctoc_pi.cli import main
from toctoc_pi.files.store.state import Store, peek
from toctoc_pi.messages import Edge

LONG_NAMES = pytest.mark.unix("has no error of its own for a long name")
ROOT = Path(__file__).parents[2]


@pytest.fixture
def toctoc(capsys):
    def run(line, *paths):
        with pytest.raises(SystemExit) as stopped:
            main([*line.split(), *map(str, paths)])
        return (stopped.value.code, *capsys.readouterr())

    return run


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


FIELDS = {
    "started": {"game", "expert", "players", "first", "seats", "animals", "head_starts_ms"},
    "won": {"players"},
    "flipped": {"player", "space", "tocs"},
    "called": {"player", "right", "late"},
    "drew": {"player", "guest"},
    "hand_ended": {"scores", "returned"},
    "dealt": {"player", "card"},
    "knocked": {"character"},
    "grabbed": {"player", "card"},
    "round_ended": {"winner", "mistake", "scores"},
}


@pytest.mark.parametrize(
    "game",
    [
        "wolf --robots little,big",
        "pigs --expert --robots middle,big,guesser",
        "duel --robots copycat,big --full-table",
    ],
)
def test_a_simulation_repeats_and_its_recording_replays(toctoc, tmp_path, game):
    command = f"simulate --game {game} --games 2 --short --json --seed"
    code, out, err = toctoc(f"{command} 4 --record", tmp_path / "a")
    assert (code, err) == (0, "")
    assert toctoc(f"{command} 4")[1] == toctoc("replay --json", tmp_path / "a")[1] == out
    assert toctoc(f"{command} 5")[1] != out
    recorded = lines((tmp_path / "a").read_text())[0]["config"]
    assert recorded["table"]["story_pads"] == ("--full-table" in game)
    events = lines(out)
    assert [event["event"] for event in events].count("won") == 2
    assert [event["t_us"] for event in events] == sorted(event["t_us"] for event in events)
    assert all(set(event) == FIELDS[event["event"]] | {"event", "t_us"} for event in events)
    assert len(toctoc("replay", tmp_path / "a")[1].splitlines()) == len(events)


def test_the_summary_gives_wins_and_length_and_gives_up_on_a_table_that_sleeps(toctoc):
    out = toctoc("simulate --game duel --robots big,sleeper --games 2 --short")[1]
    assert "big          2   100%" in out
    assert "Median game" in out
    assert "Given up" in toctoc("simulate --game wolf --robots sleeper,sleeper")[1]


@pytest.fixture
def edges(tmp_path):
    rows = "1000000,knocker,1 1020000,knocker,0 1600200,button1,1 1600000,button2,1"
    rows += " 1700000,button1,0 1700000,button2,0"
    path = tmp_path / "edges.csv"
    path.write_text("\n".join(["t_us,input,level", *rows.split()]))
    return path


def test_presses_come_in_time_order(toctoc, edges):
    assert lines(toctoc("presses --json", edges)[1]) == [
        {"t_us": 1000000, "input": "knocker"},
        {"t_us": 1600000, "input": "button2"},
        {"t_us": 1600200, "input": "button1"},
    ]


def test_an_edge_file_plays_as_a_game(toctoc, edges):
    events = lines(toctoc("replay --game wolf --players 2 --seed 1 --json", edges)[1])
    assert [event["event"] for event in events] == ["started", "flipped", "called", "hand_ended"]
    assert (events[0]["first"], events[2]["player"]) == (1, 2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate --game wolf --robots big" + ",big" * 8, "2 to 8 players"),
        ("simulate --game wolf --robots big,huge", "no robot 'huge'"),
        ("simulate --game wolf --robots big,big --expert", "no expert"),
        ("simulate --game wolf --robots big,big --games 0", "--games"),
        ("play --players 3", "go with --game"),
        ("--game duel --players 9", "for 2 to 8 players"),
        ("--language xx", "'en'"),
        ("--settings nowhere.toml", "nowhere.toml"),
        ("presses nowhere.csv", "nowhere.csv"),
        ("replay nowhere.csv", "nowhere.csv"),
        ("gallery x --size big", "like 800x480"),
        ("gallery /dev/null/x", "cannot write"),
        ("print /dev/null/x.pdf", str(Path("/dev/null/x.pdf"))),
        pytest.param(f"print {'x' * 300}.pdf", "too long", marks=LONG_NAMES),
        pytest.param(f"doctor --state {'x' * 300}", "too long", marks=LONG_NAMES),
    ],
)
def test_a_bad_argument_is_named_and_exits_2(toctoc, line, message):
    code, out, err = toctoc(line)
    assert (code, out) == (2, "")
    assert message in err


def test_a_bad_file_is_refused_by_its_line(toctoc, edges, tmp_path):
    assert "needs --game" in toctoc("replay", edges)[2]
    edges.write_text("t_us,input,level\n5,button9,1\n")
    (tmp_path / "bad.toml").write_text("volume = 5\nlangage = 'fr'\n")
    for line, path in ("presses", edges), ("settings", tmp_path / "bad.toml"):
        code, _, err = toctoc(line, path)
        assert (code, "line 2" in err) == (2, True)


def test_settings_prints_those_in_force(toctoc, tmp_path):
    (tmp_path / "a.toml").write_text("volume = 60\n")
    as_json = json.loads(toctoc("settings --json", tmp_path / "a.toml")[1])
    assert (as_json["volume"], as_json["pins"]["knocker"]) == (60, 12)
    assert tomllib.loads(toctoc("settings", tmp_path / "a.toml")[1]) == as_json


@pytest.mark.parametrize("pins", ["lgpio", "rpigpio"])
def test_off_a_pi_real_pins_exit_1(toctoc, pins):
    code, _, err = toctoc(f"play --pins {pins}")
    assert (code, "not a Raspberry Pi" in err) == (1, True)


def test_a_second_daemon_is_refused_by_name_and_doctor_checks_beside_it(toctoc, tmp_path):
    with Store(tmp_path):
        code, _, err = toctoc("play --state", tmp_path)
        assert (code, f"process {os.getpid()}" in err) == (1, True)
        assert "Only the static checks" in toctoc("doctor --live --state", tmp_path)[2]
        code, out, _ = toctoc("doctor --json --state", tmp_path)
    report = json.loads(out)
    assert (report["running"], report["ok"]) == (True, code == 0)
    assert {"board", "screen", "sound"} <= {finding["check"] for finding in report["findings"]}


def process(*arguments, without=()):
    environment = {key: value for key, value in os.environ.items() if key not in without}
    command = [sys.executable, "-m", "toctoc_pi", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=environment, text=True, cwd=ROOT, **pipes)


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP"])
@pytest.mark.unix("cannot send these signals")
def test_the_daemon_says_what_it_chose_saves_and_stops_cleanly(tmp_path, stop):
    daemon = process("--game", "pigs", "--players", "4", "--state", str(tmp_path))
    told = [daemon.stderr.readline().partition(":")[0] for _ in range(4)]
    daemon.send_signal(signal.Signals[stop])
    assert (daemon.communicate(timeout=60), daemon.returncode) == (("", ""), 0)
    assert told == ["pins", "screen", "sound", "game"]
    assert peek(tmp_path).saved.state.players == 4


# The watchdog's signal, raised with the GIL held: a thread that runs on can cut the stacks short.
ABORT_IN_A_STEP = """
import os
from toctoc_pi import cli, kit
kit.Kit.step = lambda *_: os.abort()
cli.main()
"""


@pytest.mark.unix("has no watchdog")
def test_after_an_abort_the_next_start_keeps_where_the_referee_stood(toctoc, tmp_path):
    command = [sys.executable, "-c", ABORT_IN_A_STEP, "--state", str(tmp_path)]
    aborted = subprocess.run(command, capture_output=True, cwd=ROOT, timeout=60)
    assert aborted.returncode == -signal.SIGABRT
    daemon = process("--state", str(tmp_path))
    assert "lobby: ready\n" in iter(daemon.stderr.readline, "")
    daemon.terminate()
    daemon.communicate(timeout=60)
    stacks = (tmp_path / "last-failure.txt").read_text()
    assert re.search(r'referee\.py", line \d+ in _step', stacks), stacks
    assert "The table has failed (crash)." in toctoc("doctor --state", tmp_path)[1]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("line", ["settings", "doctor --json", "--help"])
def test_output_to_a_full_disk_ends_in_one_plain_line(line):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "toctoc_pi", *line.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    said = "Cannot use the output: no space left on device. Send it somewhere else.\n"
    assert (done.returncode, done.stderr) == (1, said)


def test_a_recording_says_that_it_needs_no_settings_and_refuses_missing_ones(toctoc, tmp_path):
    toctoc("simulate --game duel --robots big,big --short --record", tmp_path / "a")
    code, out, err = toctoc("replay --settings missing.toml", tmp_path / "a")
    assert (code, out, "missing.toml" in err) == (2, "", True)
    (tmp_path / "a.toml").write_text("volume = 30")
    code, _, err = toctoc("replay", tmp_path / "a", "--settings", tmp_path / "a.toml")
    assert (code, "--settings is not used" in err) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_robots_play_one_game_in_the_terminal():
    daemon = process(without=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    out, err = daemon.communicate(timeout=120)
    assert (daemon.returncode, "no display" in err, out.endswith("wins!\n")) == (0, True, True)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("toctoc.toml", "is no edge file"),
        ("none/e.csv", "no such file"),
        (".", "cannot write" if sys.platform == "win32" else "is a directory"),
    ],
)
def test_doctor_refuses_a_bad_place_for_its_edges_before_the_test(toctoc, tmp_path, name, cause):
    (tmp_path / "toctoc.toml").write_text("volume = 30")
    code, out, err = toctoc("doctor --save-edges", tmp_path / name)
    assert (code, out, cause in err) == (2, "", True)
    assert (tmp_path / "toctoc.toml").read_text() == "volume = 30"


@pytest.mark.parametrize("flag", ["--json", "--no-live"])
def test_doctor_does_not_pretend_to_save_edges_without_its_live_test(toctoc, tmp_path, flag):
    code, _, err = toctoc(f"doctor {flag} --save-edges", tmp_path / "e.csv")
    assert (code, "needs the live test" in err) == (2, True)


def test_doctor_saves_its_edges_over_older_ones_even_if_broken_off(
    toctoc, tmp_path, monkeypatch, caplog
):
    def slap_and_close(frames):
        frames._referee._jobs.edges.append(Edge(7, "button2", 1))
        frames._show.closed = True

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("toctoc_pi.daemon.frames.Frames.frame", slap_and_close)
    path = tmp_path / "e.csv"
    path.write_text("t_us,input,level\n5,knocker,1\n")
    code, _, err = toctoc("doctor --save-edges", path, "--state", tmp_path / "state")
    assert (code, "broken off" in err) == (1, True)
    assert path.read_text() == "t_us,input,level\n0,button2,1\n"
    assert f"1 edges are saved in {path}" in caplog.text
