"""Flags that several commands share, and the checks that go with them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from ..catalog import built_in
from ..content.languages import languages
from ..hardware.pins.wiring import Backend
from ..messages import SEAT_NUMBERS

if TYPE_CHECKING:
    from ..daemon.options import Options

PATH = click.Path(path_type=Path, readable=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
expert = click.option("--expert", is_flag=True, help="The harder variant, where a game has one.")
full_table = click.option("--full-table", is_flag=True, help="With story pads and joysticks.")
language = click.option(
    "--language", type=click.Choice(languages(), case_sensitive=False), help="For the voice."
)
settings = click.option("--settings", type=PATH, metavar="FILE", help="The settings file.")
state = click.option("--state", type=PATH, metavar="DIR", help="Where saves are kept.")
record = click.option("--record", type=PATH, metavar="FILE", help="Keep a recording, for replay.")
pins = click.option(
    "--pins",
    type=click.Choice(get_args(Backend)),
    default="auto",
    help="auto is lgpio or else RPi.GPIO on a Pi, and elsewhere mock, which the keyboard works.",
)
RULES = built_in().rules
_GAMES = click.Choice(list(RULES), case_sensitive=False)
game = click.option("--game", type=_GAMES, help="Which game.")
game_required = click.option("--game", type=_GAMES, required=True, help="Which game.")


def check_game(game: str, expert: bool, players: int, flag: str, fill: bool = False) -> None:
    """With `fill`, robots take the places that are left. Too many for the places make teams."""
    places = RULES[game].players
    if expert and not RULES[game].has_expert:
        raise click.UsageError(f"The {game} game has no expert variant. Leave --expert out.")
    if not (1 if fill else places[0]) <= players <= SEAT_NUMBERS[-1]:
        allowed = f"{game} is for {places[0]} to {SEAT_NUMBERS[-1]} players"
        raise click.UsageError(f"{allowed}, but {flag} gives {players}.")


def daemon_options(settings: Path | None, state: Path | None, **more: Any) -> "Options":
    from ..daemon.options import Options
    from ..files.settings import default_path
    from ..files.store.state import default_dir

    return Options((state or default_dir()).absolute(), settings or default_path(), **more)
