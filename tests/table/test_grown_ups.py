import pytest

from tests.driver import Driver
from toctoc_pi.messages import Checked, Finding, Navigate, Plug, Request, Stick, Touch
from toctoc_pi.table.inputs.saved import Learned, SavedInputs
from toctoc_pi.table.outputs import Acted, Chose, Finished, PowerOff, Quit, SaveEdges
from toctoc_pi.table.saved import SavedTable


def test_the_gesture_changes_no_age_and_the_menu_stops_the_game():
    table = Driver()
    table.open_menu()
    assert {seat.age for seat in table.view.seats} == {None}
    table.start("wolf", "big", "big")
    table.open_menu()
    table.wait(60_000)
    table.pick("resume")
    assert (table.phase, table.made(Acted)) == ("turn", [])


def test_the_gesture_works_on_a_sleeping_table_too():
    table = Driver()
    table.wait(400_000)
    table.open_menu()
    assert table.scene.items[table.scene.chosen] == "resume"


def test_volume_starts_low_and_stays_between_its_floor_and_its_ceiling():
    table = Driver(max_volume=65)
    table.open_menu()
    for _ in range(5):
        table.pick("volume")
    assert [chose.value for chose in table.made(Chose)] == [50, 60, 65, 10, 20]


@pytest.mark.parametrize(
    ("item", "value"),
    [
        ("language", "fr"),
        ("head_start", False),
        ("short_games", True),
        ("lock_ages", True),
        ("calm", True),
        ("first_rounds", False),
        ("music", False),
        ("memory_help", "on"),
        ("bedtime_minutes", 15),
    ],
)
def test_a_choice_takes_effect_and_is_reported(item, value):
    table = Driver()
    table.open_menu()
    table.pick(item)
    assert (table.made(Chose), getattr(table.view.choices, item)) == ([Chose(item, value)], value)


def test_switching_off_takes_a_second_knock():
    table = Driver()
    table.open_menu()
    table.pick("power")
    table.knock(after_ms=450)
    assert table.made(PowerOff) == []
    table.go()
    assert table.made(PowerOff) == [PowerOff()]


def menu(**settings):
    table = Driver(**settings)
    table.tell(Request, "menu")
    return table


def marked(table):
    return table.scene.items[table.scene.chosen]


def test_a_slap_takes_a_question_back():
    table = menu()
    table.pick("power")
    table.slap(1)
    table.go()
    assert table.made(PowerOff) == []


def test_a_laptop_quits_and_is_never_told_to_pull_a_plug():
    table = menu(can_power_off=False)
    assert "power" not in table.scene.items
    table.pick("quit")
    assert table.made(Quit) == []
    table.go()
    assert (table.made(Quit | PowerOff), table.scene.stopping) == ([Quit()], False)
    assert "quit" not in menu().scene.items


def test_lamps_are_offered_only_on_real_pins_and_the_self_test_then_asks_for_them():
    for settings in {"usual_lamps": 2}, {"real_pins": True, "lamps": 2, "usual_lamps": 0}:
        assert "button_lamps" not in menu(saved=SavedTable(games=1), **settings).scene.items
    table = menu(saved=SavedTable(games=1), real_pins=True, buttons=2, usual_lamps=2)
    table.pick("button_lamps")
    table.pick("selftest")
    assert [line.input for line in table.scene.lines][-2:] == ["lamp1", "lamp2"]


def test_a_click_chooses_an_item_and_a_double_click_confirms_nothing():
    table = menu()
    table.tell(Touch, table.scene.items.index("calm"))
    assert table.made(Chose) == [Chose("calm", True)]
    for _ in range(2):
        table.tell(Touch, table.scene.items.index("power"))
    assert table.made(PowerOff) == []
    table.wait(1000)
    table.tell(Touch, table.scene.chosen)
    assert table.made(PowerOff) == [PowerOff()]


def test_the_arrows_follow_the_columns_and_enter_chooses():
    table = menu()
    last, places = len(table.scene.items) - 1, []
    for way in "left", "down", "right", "up", "left", "up", "down":
        table.tell(Navigate, way)
        places.append(table.scene.chosen)
    assert places == [0, 1, 7, 6, 0, last, 0]
    while marked(table) != "calm":
        table.tell(Navigate, "down")
    table.tell(Navigate, "enter")
    table.tell(Navigate, "enter")
    assert table.made(Chose) == [Chose("calm", True), Chose("calm", False)]


def test_a_push_of_a_stick_moves_the_mark_once():
    table = Driver()
    table.slap(1)
    table.tell(Plug, "stick", True)
    table.tell(Stick, "stick", 1, 0)
    table.tell(Stick, "stick", 0, 0)
    table.tell(Request, "menu")
    for dy in 1, 0:
        table.tell(Stick, "stick", 0, dy)
        table.wait(200)
    assert table.scene.chosen == 1


def test_a_click_on_the_page_number_only_moves_the_mark():
    table = menu()
    table.tell(Touch, len(table.scene.items) + table.scene.items.index("calm"))
    assert (marked(table), table.made(Chose)) == ("calm", [])


def self_test(answers=None, before=None, **settings):
    """A parent does as asked, except where `answers` says what the wiring makes of that."""
    table = Driver(**{"buttons": 3, "lamps": 3} | settings)
    if before:
        before(table)
    table.tell(Request, "selftest")
    table.slap(3)
    while table.phase == "lines":
        asking = table.scene.asking
        table.wait(700)
        if asking in (answers or {}):
            answers[asking](table)
        elif asking.startswith("lamp"):
            table.slap(min(table.virtual.pins.lit))
        elif asking.startswith("button"):
            table.slap(int(asking[-1]))
        else:
            table.knock(pad=asking)
        table.until(lambda asking=asking: table.scene.asking != asking)
    return table


def faults(table):
    return {line.input: line.verdict for line in table.scene.lines if line.verdict != "ok"}


def test_a_sound_kit_passes_and_its_edges_can_be_saved():
    table = self_test(story_pads=True)
    assert (faults(table), len(table.scene.lines)) == ({}, 12)
    table.slap(1, after_ms=600)
    table.go()
    assert (table.made(SaveEdges), table.made(Finished)[0].ok) == ([SaveEdges()], True)


def test_only_the_buttons_that_set_up_found_are_asked_for_and_only_those_on_pins_have_lamps():
    found = Learned({"button3": 3, "button5": 5, "keyboard/k29": 1})
    table = Driver(saved=SavedTable(inputs=SavedInputs(found)), buttons=8, lamps=8)
    table.tell(Request, "selftest")
    asked = [line.input for line in table.scene.lines]
    assert asked == ["button1", "button3", "button5", "knocker", "lamp3", "lamp5"]


def test_a_failed_static_check_fails_the_self_test():
    table = self_test()
    table.tell(Checked, (Finding("power", "fail", "Low voltage", "Use a better supply."),))
    table.go()
    assert not table.made(Finished)[0].ok


def nothing(table):
    pass


@pytest.mark.parametrize(
    ("name", "verdict"), [("button2", "silent"), ("knocker", "silent"), ("lamp3", "lamp_dark")]
)
def test_what_does_not_answer_is_named(name, verdict):
    assert faults(self_test({name: nothing})) == {name: verdict}


@pytest.mark.parametrize("name", ["button2", "lamp2"])
def test_a_wire_on_the_wrong_pin_is_named_with_the_one_that_answered(name):
    table = self_test({name: lambda table: table.slap(3)})
    assert faults(table) == {name: "wrong_pin"}
    assert [line.other for line in table.scene.lines if line.other] == ["button3"]


@pytest.mark.parametrize("name", ["button2", "knocker"])
def test_a_line_that_rests_pressed_is_stuck_or_if_it_lets_go_when_hit_inverted(name):
    def before(table):
        table.virtual.pins.set_silently(name, 1)

    def hit(table):
        table.edge(name, 0)
        table.edge(name, 1, after_ms=80)

    assert faults(self_test({name: nothing}, before, lamps=0)) == {name: "stuck"}
    assert faults(self_test({name: hit}, before, lamps=0)) == {name: "inverted"}


def test_a_line_that_picks_up_spikes_is_noisy():
    def spiking(table):
        for n in range(8):
            table.edge("button1", 1, after_ms=n * 30)
            table.edge("button1", 0, after_ms=n * 30 + 0.01)
        table.knock(after_ms=400)

    assert faults(self_test({"knocker": spiking})) == {"button1": "noisy"}


def test_each_stick_must_go_all_four_ways_and_an_encoder_may_have_none():
    def plug(table):
        for device in "abc":
            table.tell(Plug, device, True)

    def steer(device, *ways):
        return lambda table: [table.tell(Stick, device, *way) for way in ways]

    answers = {"stick1": steer("b", (1, 1), (-1, -1)), "stick2": steer("a", (1, 0), (0, 1))}
    table = self_test(answers | {"stick3": steer("b", (1, 1), (-1, -1))}, plug)
    assert faults(table) == {"stick2": "stiff", "stick3": "waiting"}
