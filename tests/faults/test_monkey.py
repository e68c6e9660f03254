"""A seeded monkey on all inputs. `make soak` lets it loose for 100 simulated hours."""

import os

import pygame
import pytest

from tests.driver import Driver
from toctoc_pi import messages as m
from toctoc_pi.api import CHARACTERS
from toctoc_pi.catalog import built_in
from toctoc_pi.engine.chance import Dice
from toctoc_pi.games.wolf.cards import three_of
from toctoc_pi.sensing.config import SensingConfig
from toctoc_pi.tools.gallery.cameras import camera_for

SITTINGS, MINUTES = (200, 30) if os.environ.get("TOCTOC_SOAK") else (12, 8)
DEVICES = ("a", "b", "c", m.LEFT_KEYS, m.RIGHT_KEYS, m.KEYBOARD)
EVERYONE = range(1, 9)


def gesture(table, dice, lines):
    """Mostly what hands do, and now and then what only a fault does."""
    name, device, now_us = dice.pick(lines), dice.pick(DEVICES), table.now_us
    if (what := dice.below(400)) < 300:
        table.edge(name, 1, late_ms=dice.below(3))
        table.edge(name, 0, after_ms=dice.pick([0.01, 2, 20, 60, 60, 60, 200, 1500, 6000]))
    elif what < 320:
        table.edge(name, dice.below(2))
    elif what < 325:
        table.virtual.pins.set_silently(name, dice.below(2))
    elif what < 326:
        for n in range(400):
            table.edge(name, n % 2, after_ms=n / 20)
    elif what < 327:
        table.virtual.send(now_us, m.Request(now_us, dice.pick(["menu", "selftest", "setup"])))
    else:
        others = [
            m.Stick(now_us, device, dice.below(3) - 1, dice.below(3) - 1),
            m.DeviceButton(now_us, device, 1 + dice.below(12), dice.below(2) == 0),
            m.Plug(now_us, device, dice.below(3) > 0),
            m.Touch(now_us, dice.below(17) - 1),
            m.Navigate(now_us, dice.pick(["left", "right", "up", "down", "enter"])),
            m.Shown(now_us, table.view.serial - dice.below(3)),
            m.Notice(now_us, "saving", dice.pick(["", "{0} %s \0 <b>" * 30])),
        ]
        table.virtual.send(now_us, dice.pick(others))


def let_loose(table, dice, minutes, look):
    buttons = m.BUTTONS[: dice.pick([1, 2, 3, 8])]
    while table.now_us < minutes * 60_000_000:
        lines = dice.pick([m.INPUTS, (*buttons, m.KNOCKER), (*buttons, *[m.KNOCKER] * 8)])
        gap_ms = dice.pick([1, 20, 200, 200, 1000, 1000, 4000])
        for _ in range(dice.below(60)):
            gesture(table, dice, lines if len(buttons) == 8 or lines != m.INPUTS else m.PADS)
            table.wait(dice.fraction() * 2 * gap_ms)
            look()
        table.wait(dice.pick([0] * 99 + [400_000]))
        table.virtual.kit.saved.check(built_in().rules)
        table.outputs.clear()


def play_normally(table, pads):
    """The monkey may have chosen *As printed*, where the table helps nobody through a turn."""
    for name in m.INPUTS:
        table.edge(name, 0, after_ms=6500)
    for device in DEVICES:
        table.tell(m.Plug, device, False)
    table.wait(16_000)
    for step in range(4000):
        if (table.screen, table.phase) == ("wolf", "turn"):
            table.wait(step % 7 * 900)  # for the arrow to move on
        scene, state, serial = table.scene, table.virtual.kit.saved.state, table.view.serial
        prompt = table.view.prompt
        if table.screen == "winner":
            return
        if scene.for_grown_ups:
            table.tell(m.Request, "menu")
        elif table.screen == "bedtime" and scene.phase == "asleep":
            wake(table)
        elif table.screen == "lobby" and not table.view.seats:
            table.slap(1)
        elif is_time_to_slap(table, scene, state):
            slap(table, EVERYONE, after_ms=200)
        elif prompt and prompt.gesture == "hold":
            hold(table, prompt.seat)
        elif (table.screen, table.phase) == ("knocking", "secret"):
            knock_the_card(table, state.card, pads)
        elif pads and (table.screen, table.phase) == ("wolf", "turn"):
            table.go(m.PADS[step % 7 % 4])
        elif prompt and prompt.gesture == "slap" and table.screen != "lobby":
            # It may stand for a knock: the monkey can teach set-up that the door is inverted.
            slap(table, [prompt.seat] if prompt.seat else EVERYONE, after_ms=700)
        elif prompt and table.phase not in ("tour", "look"):
            table.go()
        table.virtual.run(table.now_us + 2_000_000, lambda old=serial: table.view.serial != old)
        table.wait(0)
    pytest.fail(f"no winner; still at {table.scene}")


def wake(table):
    """The monkey has set a bedtime, and a grown-up with a keyboard ends it."""
    table.tell(m.Request, "menu")
    table.tell(m.Touch, table.scene.items.index("wake"))


def slap(table, seats, after_ms):
    """The monkey may have put the seats in another order."""
    buttons = table.virtual.kit.saved.inputs.order or EVERYONE
    for seat in seats:
        table.will_slap(buttons[seat - 1], after_ms)
    table.wait(after_ms + 100)


def hold(table, seat):
    order = table.virtual.kit.saved.inputs.order or EVERYONE
    table.slap(order[seat - 1], hold_ms=5000)


def knock_the_card(table, card, pads):
    wanted = CHARACTERS.index(card[min(table.scene.count, len(card) - 1)])
    if pads:
        table.go(m.PADS[wanted])
    elif table.scene.cursor == wanted:
        table.go()
    else:
        slap(table, [table.scene.knocker], after_ms=200)


def is_time_to_slap(table, scene, state):
    if table.screen == "together":
        return scene.phase in ("window", "hint")
    if table.screen == "wolf":
        return scene.phase == "look" and three_of(scene.board)
    return table.phase == "tour" and (scene.wanted or state.card) in table.lit_cards


@pytest.mark.parametrize("seed", range(SITTINGS))
def test_nothing_breaks_and_normal_play_still_reaches_a_winner(seed):
    dice, pads = Dice(seed), seed % 3 == 0
    sensing = SensingConfig(pads_are_buttons=seed % 6 == 0, knocker_pad=5 if pads else None)
    table = Driver(seed, sensing=sensing, story_pads=pads, lamps=8, short_games=seed % 2 == 0)
    screen, camera, drawn = pygame.Surface((400, 240)), camera_for((400, 240)), set()

    def look():
        view = table.view
        if (kind := (table.screen, table.phase, view.practice)) not in drawn or not dice.below(200):
            drawn.add(kind)
            camera.paint(screen, view, table.now_us)

    let_loose(table, dice, MINUTES, look)
    play_normally(table, pads)
    assert table.scene.winners or table.view.game.name == "together"  # which a table can lose
