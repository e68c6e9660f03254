"""Events and sittings, told in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import TYPE_CHECKING

import click

from ..rules import events as e

if TYPE_CHECKING:
    from ..simulator import Played

_GUESTS = {"igor": "the bad wolf", "luca": "the gentle wolf", "kids": "the kid goats"}


def print_events(events: Iterable[tuple[int, e.Event]], as_json: bool) -> None:
    from ..store.recordings import event_json

    began_us = None
    for t_us, event in events:
        if began_us is None or isinstance(event, e.Started):
            began_us = t_us
        minutes, seconds = divmod((t_us - began_us) // 10**6, 60)
        line = event_json(t_us, event) if as_json else f"{minutes:2}:{seconds:02}  {tell(event)}"
        click.echo(line)


def tell(event: e.Event) -> str:
    match event:
        case e.Started(game, expert, players, first):
            return f"A game of {'expert ' * expert}{game} for {players}. Player {first} starts."
        case e.Flipped(player, space, tocs):
            return f"Player {player} flips {' and '.join(tocs) or 'no toc'} onto space {space}."
        case e.Called(player, right, late):
            verdict = ("Right" if right else "Wrong") + ", and the last card goes back" * late
            return f'Player {player} calls "Who\'s there?" {verdict}.'
        case e.Drew(player, guest):
            return f"It is {_GUESTS.get(guest, f'the {guest}')}, at player {player}'s door."
        case e.HandEnded(scores):
            return f"Guests: {_listed(scores)}."
        case e.Dealt(player, card):
            return f"Player {player}'s card is {_listed(card)}."
        case e.Knocked(character):
            return f"Toc! The {character}."
        case e.Grabbed(player, card):
            return f"Player {player} puts a hand on {_listed(card)}."
        case e.RoundEnded(winner, mistake, scores):
            result = f"Player {winner} takes it" if winner else "Nobody takes it"
            return f"{'A wrong knock' if mistake else result}. Cards: {_listed(scores)}."
        case e.Won(players):
            return f"Player {players[0]} wins!" if len(players) == 1 else "Both players win!"


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def summary(robots: Sequence[str], games: Sequence["Played"]) -> Iterator[str]:
    wins = Counter(player for game in games for player in game.winners)
    finished = [game for game in games if game.winners]
    yield "player  robot     wins  share"
    for player, name in enumerate(robots, 1):
        yield f"{player:6}  {name:8} {wins[player]:5}  {wins[player] / len(games):5.0%}"
    if ties := sum(len(game.winners) > 1 for game in games):
        yield f"Ties, which both win: {ties}"
    if finished:
        minutes = [game.length_us / 60e6 for game in finished]
        yield f"Median game: {median(minutes):.1f} min with speech; longest {max(minutes):.1f}"
    if len(finished) < len(games):
        yield f"Given up, after an hour or with nobody playing: {len(games) - len(finished)}"
