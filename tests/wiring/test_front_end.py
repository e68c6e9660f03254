"""The piezo front end, in ngspice."""

import pytest

from tests.wiring.tables import assert_page_has
from toctoc_pi.messages import Knock
from toctoc_pi.sensing import sense
from wiring import frontend, netlist


def knocks_us(run):
    sensed = list(sense(frontend.edges(run)))
    assert all(isinstance(knock, Knock) for knock in sensed)
    return [knock.t_us for knock in sensed]


def test_ninety_volts_of_either_sign_leave_the_pin_and_every_part_within_ratings():
    for run, case in zip(frontend.hard_knock_runs(), frontend.hard_knocks(), strict=True):
        assert max(map(abs, run.volts["disc"])) > 80, case
        assert frontend.overstressed(run) == [], case


def test_the_readme_has_the_simulated_figures():
    assert_page_has(netlist.PATH.with_name("README.md"), frontend.figures())


@pytest.mark.parametrize(
    ("volts", "mistake", "victim"),
    [
        (-90, {"D1": None}, "LM393 input, V"),
        (-90, {"R3": 470e3}, "LM393 input, V"),
        (90, {"R1": 1e3}, "any resistor, mW"),
        (90, {"R1": 100}, "zener, mW"),
        (90, {"RV1b": 10e3}, "trimmer, mW"),
        (90, {"Vsupply": 5}, "GPIO pin, V"),
    ],
)
def test_a_wrong_part_is_caught(volts, mistake, victim):
    run = frontend.simulate(frontend.spike(volts, 5e-3), 0.02, mistake)
    assert victim in frontend.overstressed(run)


@pytest.mark.parametrize("hertz", [150, 400, 3000])
@pytest.mark.parametrize("volts", [0.5, -0.5, 5, -5, 90, -90])
def test_a_knock_counts_once_and_promptly_however_hard_it_is(volts, hertz):
    (t_us,) = knocks_us(frontend.simulate(frontend.rings(volts, [0.01], hertz), 0.15))
    assert 10_000 < t_us < 13_500


def test_a_door_that_rings_for_longer_than_the_lockout_still_counts_once():
    run = frontend.simulate(frontend.rings(90, [0.01], decay_s=0.03), 0.35)
    assert frontend.edges(run)[-1].t_us > 200_000
    assert len(knocks_us(run)) == 1


def test_three_quick_knocks_count_as_three():
    found_us = knocks_us(frontend.simulate(frontend.rings(20, [0.01, 0.17, 0.33]), 0.45))
    assert found_us == pytest.approx([10_000, 170_000, 330_000], abs=1000)


def test_a_quiet_pad_leaves_the_pin_high():
    run = frontend.simulate(frontend.rings(0.01, [0.01]), 0.05)
    assert min(run.volts["pin"]) > 3.2


def test_turning_the_trimmer_down_shuts_out_a_slap_but_not_a_knock():
    slap, knock = frontend.rings(0.5, [0.01]), frontend.rings(20, [0.01])
    assert len(knocks_us(frontend.simulate(slap, 0.1))) == 1
    assert knocks_us(frontend.simulate(slap, 0.1, frontend.trimmer(0.05))) == []
    assert len(knocks_us(frontend.simulate(knock, 0.1, frontend.trimmer(0.05)))) == 1


def test_stretching_keeps_a_shrill_ring_from_flooding_the_pin():
    ring = frontend.rings(20, [0.01], 3000)
    assert len(frontend.edges(frontend.simulate(ring, 0.1))) <= 4
    assert len(frontend.edges(frontend.simulate(ring, 0.1, {"C2": 1e-9}))) > 200


def test_a_netlist_that_ngspice_refuses_is_an_error():
    with pytest.raises(RuntimeError, match="did not finish"):
        frontend.simulate("Xknock disc 0 nothing", 0.01)


def test_varying_a_part_that_is_not_there_is_an_error():
    with pytest.raises(KeyError, match="R99"):
        netlist.varied({"R99": 1})
