"""The benchmarks that need no real clock still run on today's code. No time is judged here."""

from benchmarks import files
from benchmarks.sittings import Sitting, play


def test_the_benchmark_of_files_reads_and_saves(monkeypatch):
    monkeypatch.setattr(files, "SAVES", 2)
    reading, saving = files.measure(0.001)
    assert {row[0] for row in reading.rows} == {"edge file", "recording", "settings"}
    assert len(saving.rows) == 3


def test_the_fairness_tables_can_watch_a_game_at_a_fixed_level():
    (result,) = play(Sitting("pigs", ("big",) * 3, 1, level=1, watched=True))
    assert sum(result.shares.values()) == 1
    assert 0 < result.waiting < 1
