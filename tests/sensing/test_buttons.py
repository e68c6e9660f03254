from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toctoc_pi.messages import Edge, Press
from toctoc_pi.sensing import sense
from toctoc_pi.sensing.config import SensingConfig
from toctoc_pi.sensing.sensor import Sensor


def contacts(*spans_us, name="button1"):
    return [
        Edge(t, name, level) for span in spans_us for t, level in zip(span, (1, 0), strict=True)
    ]


def stamps(edges):
    return [found.t_us for found in sense(edges)]


def judged(arrivals):
    """The seats, in the order in which the table gets them, for (arrival, edge) pairs."""
    sensor, reports = Sensor(SensingConfig()), []
    for now_us, edge in [*sorted(arrivals, key=lambda pair: pair[0]), (10**6, None)]:
        while sensor.deadline_us < now_us:
            reports += sensor.take(sensor.deadline_us)
        if edge:
            sensor.edge(now_us, edge)
        reports += sensor.take(now_us)
    return [report.seat for report in reports if isinstance(report, Press)]


def test_a_bouncing_press_is_one_press_stamped_with_its_first_edge():
    assert stamps(contacts((1000, 1080), (1400, 1500), (3000, 60_000), (61_000, 62_000))) == [1000]


@pytest.mark.parametrize(("open_us", "presses"), [(20_000, 1), (25_000, 2)])
def test_a_button_rearms_after_25_ms_open(open_us, presses):
    assert len(stamps(contacts((0, 30_000), (30_000 + open_us, 99_000)))) == presses


def test_a_drum_roll_loses_no_slap():
    roll = [(n * 66_000, n * 66_000 + 33_000) for n in range(60)]
    assert stamps(contacts(*roll)) == [start for start, _ in roll]


def test_spikes_are_no_press_however_many():
    assert stamps(contacts(*((n * 900, n * 900 + 20) for n in range(300)))) == []


def test_a_spike_neither_backdates_nor_swallows_the_slap_after_it():
    assert stamps(contacts((0, 10), (3000, 50_000))) == [3000]


def test_a_short_real_contact_counts():
    assert stamps(contacts((0, 500))) == [0]


def test_a_repeated_level_is_no_new_press():
    levels = [(0, 1), (200_000, 1), (300_000, 0), (400_000, 0), (500_000, 1)]
    assert stamps([Edge(t, "button1", level) for t, level in levels]) == [0, 500_000]


@pytest.mark.parametrize(("early", "late"), list(permutations(range(1, 9), 2)))
def test_the_earlier_slap_comes_first_even_if_it_arrives_later(early, late):
    first, second = Edge(1000, f"button{early}", 1), Edge(1200, f"button{late}", 1)
    assert judged([(1300, second), (3300, first)]) == [early, late]


def test_a_race_is_not_judged_while_the_earlier_contact_still_bounces():
    bouncing = contacts((0, 100), (4500, 4600), (9000, 60_000))
    clean = contacts((200, 60_000), name="button2")
    assert judged([(edge.t_us, edge) for edge in bouncing + clean]) == [1, 2]


bounces = st.lists(st.tuples(st.integers(60, 900), st.integers(20, 1500)), max_size=5)


@given(
    st.lists(st.tuples(bounces, st.integers(0, 2000)), min_size=2, max_size=8),
    st.permutations(range(1, 9)),
    st.integers(200, 6000),
    st.integers(0, 100_000),
)
def test_any_race_comes_out_in_the_order_of_its_first_edges(slaps, seats, gap_us, starved_us):
    arrivals = []
    for n, ((bounce, late_us), seat) in enumerate(zip(slaps, seats, strict=False)):
        t_us, spans = n * gap_us, []
        for closed_us, open_us in [*bounce, (50_000, 0)]:
            spans.append((t_us, t_us + closed_us))
            t_us += closed_us + open_us
        edges = contacts(*spans, name=f"button{seat}")
        arrivals += [(edge.t_us + late_us + starved_us, edge) for edge in edges]
    assert judged(arrivals) == list(seats[: len(slaps)])
