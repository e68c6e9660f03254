import pygame
import pytest

from tests.driver import Driver, config
from toctoc_pi.hardware.show.controls import Controls
from toctoc_pi.messages import (
    KEYBOARD,
    LEFT_KEYS,
    RIGHT_KEYS,
    Plug,
    Stick,
    Switch,
    Touch,
)
from toctoc_pi.rules import CHARACTERS
from toctoc_pi.tools.gallery.cameras import camera_for
from toctoc_pi.tools.simulator import play_game, robot_table, with_story_pads


def nudge(table, device, dx, dy):
    table.tell(Stick, device, dx, dy)
    table.tell(Stick, device, 0, 0)


def hand(table, seat):
    return next(hand for hand in table.scene.hands if hand.seat == seat)


def steer(table, seat, place):
    while (at := hand(table, seat).place) != place:
        (row, column), (to_row, to_column) = divmod(at, 5), divmod(place, 5)
        signs = (to_column > column) - (to_column < column), (to_row > row) - (to_row < row)
        nudge(table, f"stick{seat}", *signs)


def right_place(table):
    return table.scene.cards.index(table.events("dealt")[-1].card)


def free_hands(game="duel", players=2):
    table = Driver().start(game, *["big"] * players)
    for seat in range(1, players + 1):
        table.virtual.kit.pair(f"stick{seat}", seat)
    table.until_phase("free")
    table.wait(200)
    return table


def test_the_knocker_knocks_on_the_characters_in_any_order():
    table = Driver(story_pads=True).start("pigs", "big", "big", "big")
    table.slap(1, hold_ms=4000)
    card = table.events("dealt")[0].card
    for name in reversed(card):
        table.knock(after_ms=60, pad=f"pad{CHARACTERS.index(name) + 1}")
    assert [event.character for event in table.events("knocked")] == list(reversed(card))
    table.until_phase("tour", within_s=6)


def test_four_pads_choose_the_wolf_games_space():
    table = Driver(story_pads=True).start("wolf", "little", "big")
    for pad in 3, 3, 1:
        table.until_phase("turn")
        table.go(f"pad{pad}")
        table.until_phase("look")
    assert [event.space for event in table.events("flipped")] == [3, 3, 1]


def test_hands_start_together_and_a_held_stick_goes_on_to_the_edge():
    table = free_hands("pigs", 8)
    assert [hand.place for hand in table.scene.hands] == [7] * 7
    table.tell(Stick, "stick2", 1, 0)
    assert hand(table, 2).place == 8
    table.wait(1000)
    assert hand(table, 2).place == 9


def test_the_round_goes_on_until_every_hand_is_down_or_has_passed():
    table = free_hands("pigs", 4)
    for seat in 2, 3:
        steer(table, seat, right_place(table))
        table.slap(seat)
    assert [event.player for event in table.events("grabbed")] == [2]
    assert (table.phase, table.scene.right, hand(table, 3).down) == ("free", None, False)
    table.until(lambda: "how_to_pass" in table.said, within_s=3)
    steer(table, 3, (right_place(table) + 1) % 15)
    table.slap(3)
    nudge(table, "stick4", 0, 1)
    nudge(table, "stick4", 0, 1)
    table.slap(4)
    assert table.events("round_ended")[0].scores == (0, 1, 0, 0)


def test_an_unplugged_stick_brings_the_lantern_until_it_is_back():
    table = free_hands()
    table.tell(Plug, "stick2", False)
    assert table.said[-1] == "too_few_sticks"
    table.until_phase("tour", within_s=3)
    table.tell(Plug, "stick2", True)
    table.until_phase("result")
    table.until_phase("free", "tour")
    assert table.phase == "free"


def test_two_can_duel_with_free_hands_on_the_keyboard():
    table = Driver().start("duel", "big", "big")
    nudge(table, RIGHT_KEYS, 1, 0)
    nudge(table, LEFT_KEYS, 1, 0)
    table.until_phase("free")
    table.wait(200)
    nudge(table, RIGHT_KEYS, 0, -1)
    table.tell(Switch, KEYBOARD, "k229", True)  # the right Shift
    table.tell(Switch, KEYBOARD, "k229", False)
    table.wait(30)
    assert (hand(table, 2).place, hand(table, 2).down, hand(table, 1).place) == (2, True, 7)


@pytest.mark.parametrize(("children", "winner"), [(1, 1), (2, None)])
def test_one_child_alone_can_touch_a_card(children, winner):
    table = Driver().start("duel", *["big"] * children)
    table.until_phase("look")
    table.tell(Touch, right_place(table))
    table.until_phase("result")
    assert table.scene.seat == winner


def as_sdl_events(stick):
    """Odd seats have a hat, and even seats two axes."""
    number = int(stick.device[-1])
    if number % 2:
        value = (stick.dx, -stick.dy)
        return [pygame.event.Event(pygame.JOYHATMOTION, instance_id=number, hat=0, value=value)]
    return [
        pygame.event.Event(pygame.JOYAXISMOTION, instance_id=number, axis=axis, value=0.9 * way)
        for axis, way in enumerate((stick.dx, stick.dy))
    ]


@pytest.mark.parametrize(
    ("game", "expert", "robots"),
    [("wolf", False, ["little", "middle", "big"])]
    + [("pigs", expert, ["little", "middle", "big", "big"] * 2) for expert in (False, True)]
    + [("duel", expert, ["little", "big"]) for expert in (False, True)],
)
def test_every_game_plays_to_its_winner_through_mock_pins_and_sdl_events(game, expert, robots):
    pygame.display.init()
    virtual, controls = (
        robot_table(with_story_pads(config()), robots, 1),
        Controls(True, lambda _: None),
    )

    def through_sdl(stick):
        for event in as_sdl_events(stick):
            pygame.event.post(event)
        return controls.translate(pygame.event.get(), virtual.now_us)

    deliver = virtual._deliver
    virtual._deliver = lambda message: [
        deliver(each) for each in (through_sdl(message) if type(message) is Stick else [message])
    ]
    for seat in range(1, len(robots) + 1):  # in the lobby, each slaps and wiggles their stick
        table = Driver()
        table.virtual = virtual
        table.slap(seat)
        nudge(table, f"stick{seat}", 1, 0)
    phases = set()
    virtual.watchers.append(lambda *_: phases.add(getattr(virtual.kit.view.scene, "phase", None)))
    assert play_game(virtual, game, robots, expert).winners
    assert ("free" in phases, "tour" in phases) == (game != "wolf", False)


def test_a_child_cannot_pass_while_their_team_mate_runs_for_the_right_card():
    table = Driver().start("duel", "big", "big", "little")
    for seat in 1, 2, 3:
        table.virtual.kit.pair(f"stick{seat}", seat)
    table.until_phase("free")
    row, column = divmod(table.scene.cards.index(table.events("dealt")[-1].card), 5)
    ways = [(1, 1 if column > 2 else -1, 0)] * abs(column - 2) + [(1, 0, row - 1)] + [(2, 0, 1)] * 2
    for seat, dx, dy in ways:
        for leaning in (dx, dy), (0, 0):
            table.tell(Stick, f"stick{seat}", *leaning)
            table.wait(80)
    table.slap(1)
    table.slap(2)
    assert (table.phase, table.scene.hands[1].place) == ("race", None)
    table.until(lambda: table.events("round_ended"))
    assert table.events("round_ended")[0].winner == 1


def test_a_child_who_plays_by_touch_is_never_asked_if_they_are_still_there():
    table = Driver().start("duel", "big")
    for _ in range(8):
        table.until_phase("look")
        table.tell(Touch, right_place(table))
        table.until_phase("result")
    assert "still_there" not in table.said


@pytest.mark.parametrize("screen", ["host", "pause"])
def test_a_touch_anywhere_answers_the_roll_call_of_a_child_alone_and_wakes_the_table(screen):
    table = Driver().start("duel", "big")
    table.until(lambda: "still_there" in table.said and table.screen == screen)
    camera, asking = camera_for((800, 480)), table.scene
    camera.painter.lay_out(table.view, table.now_us)
    table.tell(Touch, camera.painter.place_at((400, 240)))
    table.until(lambda: table.scene != asking, within_s=2)
