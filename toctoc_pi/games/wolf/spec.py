"""What the table needs to know of the wolf game."""

from functools import partial

from toctoc_pi import rules
from toctoc_pi.rules import events, wolf
from toctoc_pi.rules.cards import IGOR, KIDS, LUCA, PLAYERS
from toctoc_pi.rules.chance import Dice
from toctoc_pi.table.game import GameSpec
from toctoc_pi.table.scenes.opening import Opening

from .lesson import stacked
from .robot import WolfTactics
from .scenes import WolfHand

_GUESTS = {IGOR: "the bad wolf", LUCA: "the gentle wolf", KIDS: "the kid goats"}


def _points(state: wolf.WolfState, player: int) -> tuple[str, ...]:
    guests = state.guests[player - 1]
    return tuple(f"guest-{guest}" for guest in guests for _ in range(wolf.worth((guest,))))


def _tell(event: object) -> str:
    match event:
        case events.Flipped(player, space, tocs):
            return f"Player {player} flips {' and '.join(tocs) or 'no toc'} onto space {space}."
        case events.Called(player, right, late):
            verdict = "Right" if right else "Wrong"
            if late:
                verdict += ", and the last card goes back"
            return f'Player {player} calls "Who\'s there?" {verdict}.'
        case events.Drew(player, guest):
            return f"It is {_GUESTS.get(guest, f'the {guest}')}, at player {player}'s door."
        case events.HandEnded(scores):
            return f"Guests: {', '.join(map(str, scores))}."
    return ""


WOLF = GameSpec(
    name="wolf",
    package="toctoc_pi.games.wolf",
    players=PLAYERS["wolf"],
    tag="wolf",
    state=wolf.WolfState,
    actions={"flip": rules.Flip, "call": rules.Call},
    new=lambda setup: wolf.new(setup.lineup, setup.first, Dice(setup.seed), setup.short),
    step=rules.step,
    check=rules.check,
    tell=_tell,
    story=("story_wolf",),
    goal=("goal_wolf",),
    opening=partial(Opening, question="howl"),
    lesson=stacked,
    next_scene=WolfHand,
    points=_points,
    target=lambda state: state.target,
    robot=WolfTactics,
    pace_a_point=0.25,
)
