"""The board in ngspice, as a circuit that is read from its layout."""

import pytest

from tests.wiring.tables import assert_page_has
from toctoc_pi import pinmap
from toctoc_pi.sensing.config import SensingConfig
from wiring.board import circuit, layout, trials
from wiring.board.circuit import button, pi, simulate, socket, supply
from wiring.frontend import PIN_HIGH_VOLTS, PIN_LOW_VOLTS


def test_every_seats_delay_is_within_a_tenth_of_a_millisecond_at_worst_case_tolerance():
    found = trials.presses_at_every_corner()
    assert len(found) == 32 * 8
    assert max(p.latest_us for p in found) - min(p.soonest_us for p in found) < 100


def test_a_held_button_is_surely_low_and_a_ghost_is_not_stretched_into_a_press():
    found = trials.presses_at_every_corner()
    assert max(p.held_volts for p in found) < PIN_LOW_VOLTS - 0.1
    assert max(p.release_us for p in found) < SensingConfig().contact_us


def test_a_wrong_part_at_one_seat_shows_at_that_seat():
    first, slow, deaf, *rest = trials.press({"C12": 22, "R13": 30}, circuit.PI_PULL_OHMS, 3)
    assert slow.latest_us - first.latest_us > 100
    assert deaf.latest_us is None
    assert [p.latest_us for p in rest] == pytest.approx([first.latest_us] * 5, abs=0.1)


@pytest.mark.parametrize(("scale", "seen"), [(1, False), (1e-3, True)])
def test_the_capacitor_swallows_a_spike_that_a_lead_picks_up(scale, seen):
    spike = f"Vspike spike 0 PULSE(0 -100 20u 100n 100n 5u 1)\nCspike spike {socket('J11')[1]} 100p"
    run = simulate([pi(), button("lead", socket("J11")), spike], 1e-4, scales={"C11": scale})
    assert (min(run[trials.SEAT_PINS[0]]) < PIN_HIGH_VOLTS) == seen


def test_a_pressed_button_spares_a_pin_that_is_an_output_by_mistake():
    driven = f"Vdriven {trials.SEAT_PINS[0]} 0 3.3"
    run = simulate([pi(), driven, button("lead", socket("J11"), "1")], 1e-4, ["i(vdriven)"])
    assert 0.001 < -run["i(vdriven)"][-1] < 0.016


@pytest.mark.parametrize(
    ("lamp_volts", "supply_volts", "least_ma"),
    [(5, 4.75, 5), (5, 5, 7), (5, 5.25, 7), (12, 10.8, 12), (12, 12, 15), (12, 13.2, 15)],
)
def test_eight_lamps_light_and_go_dark_within_every_rating(lamp_volts, supply_volts, least_ma):
    lamps = trials.lamps(lamp_volts, supply_volts)
    assert least_ma < min(lamps.lit_ma) <= max(lamps.lit_ma) < 21
    assert lamps.dark_ma < 0.01
    assert sum(lamps.lit_ma) * 0.99 < lamps.fuse_ma < 250
    assert lamps.pin_ma < 2
    assert lamps.lowest_seat_volts > PIN_HIGH_VOLTS


def test_a_shorted_lamp_supply_draws_enough_to_trip_the_fuse():
    plus, _, ground, _ = socket("J11")
    run = simulate([pi(), supply(5), f"Rshort {plus} {ground} 2.8"], 1e-4, ["i(vlamps)"])
    assert -run["i(vlamps)"][-1] > 0.5


def test_a_reversed_lamp_supply_draws_next_to_nothing():
    run = simulate([pi("3.3"), supply(-12), button("lead", socket("J11"))], 1e-4, ["i(vlamps)"])
    assert abs(run["i(vlamps)"][-1]) < 1e-4


@pytest.mark.parametrize("mistake", trials.mistakes())
def test_no_wrong_socket_or_blade_takes_a_pin_out_of_its_range(mistake):
    least, most = trials.mistake_range_volts(mistake)
    assert least > -0.05
    assert round(most, 2) <= 3.3


def test_the_doors_terminal_takes_the_hardest_knock_on_a_bare_piezo():
    least, most = trials.hard_knock_range_volts(*socket(circuit.DOOR))
    assert least > -0.05
    assert round(most, 2) <= 3.3


def test_without_its_diode_a_seat_would_pass_the_lamps_supply_to_its_pin():
    plus, no, com, minus = socket("J11")
    wrong = [pi(), supply(12), button("lead", [minus, no, plus, com], "1")]
    bridge = f"Rbridge {circuit.node('D11', 1)} {circuit.node('D11', 2)} 0.1"
    assert trials.pin_range_volts([*wrong, bridge])[1] > 10


def test_a_seats_plug_cannot_short_the_pis_supply_in_the_story_pads_socket():
    for around in trials.mistakes()["a seat's plug anywhere in the story pads' socket"]:
        assert max(map(abs, simulate(around, 3e-3, ["i(vpi)"])["i(vpi)"])) < 0.01


def test_the_lamps_supply_does_not_feed_a_pi_that_is_off():
    plus, no, com, minus = socket("J11")
    leads = [button("wrong", [minus, no, plus, com], "1"), button("right", socket("J12"))]
    assert trials.pin_range_volts([pi(volts=0), supply(13.2), *leads])[1] < 0.05


@pytest.mark.parametrize("pad", range(5))
def test_a_button_on_a_story_pad_pulls_its_own_pin_low(pad):
    ways = socket(circuit.PAD_SOCKET)
    run = simulate([pi(), f"Rpad {ways[pad + 1]} {ways[-1]} 1"], 1e-4)
    low = [bcm for bcm in pinmap.PADS if run[f"gpio{bcm}"][-1] < PIN_LOW_VOLTS]
    assert low == [pinmap.PADS[pad]]


def test_the_light_shows_a_knock_and_is_dark_without_one():
    peak_ma, lit_ms = trials.knock_light(1)
    assert 2 < peak_ma < 6  # An LM393 surely sinks 6 mA.
    assert lit_ms > 5
    assert trials.knock_light(0.01)[0] < 0.01


def test_scaling_a_part_that_is_not_there_is_an_error():
    with pytest.raises(KeyError, match="R99"):
        simulate([pi()], 1e-4, scales={"R99": 2})


def test_the_readme_has_the_simulated_figures():
    assert_page_has(layout.FOLDER / "README.md", trials.figures())
