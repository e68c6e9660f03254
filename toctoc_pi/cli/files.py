"""The commands that read a file: a recording, an edge file, the settings."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ..messages import BUTTONS, KNOCKER, PADS, Press
from . import flags

if TYPE_CHECKING:
    from ..kit import KitConfig


def _config(path: Path | None) -> "KitConfig":
    """Return the defaults unless a file is named, so that results are the same anywhere."""
    from ..files.settings import Settings, load

    return (load(path) if path else Settings()).kit_config()


@click.command()
@click.argument("file", type=flags.PATH)
@flags.game
@flags.expert
@click.option("--players", type=int, help="For an edge file.")
@click.option("--seed", type=int, default=0, help="For an edge file.")
@click.option("--full-table", is_flag=True, help="For an edge file: there are story pads.")
@flags.settings
@flags.as_json
def replay(
    file: Path,
    game: str | None,
    expert: bool,
    players: int | None,
    seed: int,
    full_table: bool,
    settings: Path | None,
    as_json: bool,
) -> None:
    """Play a recording again, or play an edge file as a game between new players."""
    from ..files.store import recordings
    from ..files.store.edges import read_edges
    from .telling import print_events

    if recordings.is_recording(file):
        context = click.get_current_context()
        for flag in ("game", "expert", "players", "seed", "full_table", "settings"):
            if context.get_parameter_source(flag) != ParameterSource.DEFAULT:
                given = f"--{flag.replace('_', '-')}"
                if flag in ("game", "players"):
                    raise click.UsageError(f"{file} is a recording. Leave {given} out.")
                click.echo(f"{given} is not used: a recording holds its whole game.", err=True)
        if settings:
            _config(settings)  # a file that cannot be read is still a mistake
        print_events(recordings.replay(file), as_json)
        return
    if not game or players is None:
        next(read_edges(file), None)  # a file that is neither kind is refused here, by its line
        raise click.UsageError(f"{file} is an edge file, so it needs --game and --players.")
    flags.check_game(game, expert, players, "--players")

    from ..screens.sitting import Start
    from ..tools.simulator import feed, with_story_pads

    config = with_story_pads(_config(settings)) if full_table else _config(settings)
    start = Start(game, (None,) * players, expert)
    print_events(feed(config, start, seed, read_edges(file)), as_json)


@click.command()
@click.argument("file", type=flags.PATH)
@flags.settings
@flags.as_json
def presses(file: Path, settings: Path | None, as_json: bool) -> None:
    """Print the slaps and knocks that the kit senses in an edge file."""
    from ..files.store.edges import read_edges
    from ..sensing import sense

    config = _config(settings).sensing
    for found in sense(read_edges(file), config):
        if isinstance(found, Press):
            name = BUTTONS[found.seat - 1]
        else:
            name = PADS[found.pad - 1] if found.pad and found.pad != config.knocker_pad else KNOCKER
        line = json.dumps({"t_us": found.t_us, "input": name})
        click.echo(line if as_json else f"{found.t_us / 1000:12.3f} ms  {name}")


@click.command("settings")
@click.argument("file", type=flags.PATH, required=False)
@flags.state
@flags.as_json
def show_settings(file: Path | None, state: Path | None, as_json: bool) -> None:
    """Check a settings file, and print the settings in force.

    Choices made in the menu or by set-up are included, unless FILE is given without --state.
    """
    from ..files import settings
    from ..files.store.state import peek

    options = flags.daemon_options(file, state)
    in_force = settings.load(options.settings)
    if state or not file:
        in_force, chosen = settings.apply(in_force, peek(options.state).overrides)
        if chosen:
            click.echo(f"Chosen at the table: {', '.join(chosen)}", err=True)
    text = json.dumps(settings.as_dict(in_force)) if as_json else settings.as_toml(in_force)
    click.echo(text.rstrip("\n"))


COMMANDS = (replay, presses, show_settings)
