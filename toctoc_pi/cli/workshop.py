"""The commands for building and checking a kit."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from ..messages import BadFile, Finding, HardwareError
from . import flags

if TYPE_CHECKING:
    from ..daemon.options import Options
    from ..table.outputs import Finished
    from ..table.views import View


@click.command()
@flags.pins
@flags.settings
@flags.state
@click.option("--live/--no-live", default=None, help="Test each button, lamp and pad.  [on a Pi]")
@click.option("--save-edges", "edges", type=flags.PATH, metavar="FILE", help="For a bug report.")
@flags.as_json
def doctor(live: bool | None, as_json: bool, **more: Any) -> None:
    """Check the kit, and name the mend for each fault."""
    from ..pins.backends import on_a_pi

    options = flags.daemon_options(**more)
    findings, rival = _static_findings(options), _rival(options.state)
    ok = all(finding.status != "fail" for finding in findings)
    if as_json:
        report = {"ok": ok, "running": bool(rival), "findings": list(map(asdict, findings))}
        click.echo(json.dumps(report, indent=2))
        sys.exit(0 if ok else 1)
    for finding in findings:
        _print_line(finding.status, finding.check, finding.detail, finding.mend)
    if live is None:
        live = on_a_pi() or bool(options.edges)
    if rival:
        click.echo(f"Only the static checks were made. {rival}", err=True)
        click.echo("Or choose the self-test in the grown-ups' menu.", err=True)
    elif live:
        ok = _live_test(options) and ok
    else:
        click.echo("Only the static checks were made. --live tests the buttons too.", err=True)
    sys.exit(0 if ok else 1)


def _static_findings(options: "Options") -> tuple[Finding, ...]:
    from ..daemon.checks import static_checks
    from ..settings import load

    return static_checks(options, load(options.settings))


def _rival(state: Path) -> str:
    """Who holds the pins and the screen already, if anybody does."""
    from ..store.state import Store

    try:
        if state.is_dir():
            Store(state).close()
    except HardwareError as error:
        return str(error)
    return ""


def _print_line(status: str, name: str, detail: str, mend: str) -> None:
    click.echo(f"{status:5} {name:12} {detail}")
    if mend and status != "ok":
        click.echo(f"{'':18} Mend: {mend}")


def _live_test(options: "Options") -> bool:
    from ..words.texts import text

    finished = _run_only(options, "selftest")
    for line in finished.lines if finished else ():
        detail = text("en", f"verdict.{line.verdict}", other=line.other or "")
        mend = text("en", f"mend.{line.verdict}")
        status = {"ok": "ok", "waiting": "warn"}.get(line.verdict, "fail")
        _print_line(status, line.input, detail, mend)
    return bool(finished and finished.ok)


def _run_only(options: "Options", screen: Literal["selftest", "calibrate"]) -> "Finished | None":
    """Each step is told in the terminal too, for a kit whose screen is what does not work."""
    from ..daemon.run import run

    last = ""

    def watch(view: "View") -> None:
        nonlocal last
        if (step := _next_step(view)) and step != last:
            last = step
            click.echo(step, err=True)

    return run(replace(options, only=screen), watch)


_CALIBRATION_STEPS = {
    "knock": "Knock five times, as a child would.",
    "slap": "Slap a button five times, hard.",
    "order": "Slap each button once, clockwise.",
    "pads": "Knock on each story pad, from the first to the fifth.",
    "done": "Stored. Knock to finish.",
}
_ADVICE = {
    "too_hot": " The pad rings too long: turn its sensitivity down.",
    "too_cold": " No knock is heard: turn the sensitivity up.",
    "shakes": " Slaps ring the pad as long as knocks do: put it on something soft.",
}


def _next_step(view: "View") -> str:
    from ..table.views import CalibrateView, SelfTestView

    stage = view.stage
    if isinstance(stage, CalibrateView):
        results = "".join(f"{key} = {value}\n" for key, value in stage.results)
        return results + _CALIBRATION_STEPS[stage.phase] + _ADVICE.get(stage.advice, "")
    if not isinstance(stage, SelfTestView):
        return ""
    if not stage.asking:
        return "Slap any button to begin." if stage.phase == "checks" else "Knock to finish."
    if stage.asking.startswith("lamp"):
        return f"Slap the button that is lit ({stage.asking})."
    if stage.asking.startswith("stick"):
        return f"Push a new joystick all four ways ({stage.asking})."
    return f"{'Slap' if stage.asking.startswith('button') else 'Knock on'} {stage.asking}."


@click.command()
@flags.pins
@flags.settings
@flags.state
@flags.language
def calibrate(**more: Any) -> None:
    """Tune the pad, and learn which button is which."""
    finished = _run_only(flags.daemon_options(**more), "calibrate")
    if not (finished and finished.ok):
        raise HardwareError("The pad is not tuned. Follow the advice above, and calibrate again.")


def _size(context: click.Context, flag: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", text)
    if not match or not (320 <= int(match[1]) <= 3840 and 240 <= int(match[2]) <= 2160):
        raise click.BadParameter(f"{text!r} is no size from 320x240 to 3840x2160, like 800x480.")
    return int(match[1]), int(match[2])


@click.command()
@click.argument("directory", metavar="DIR", type=flags.PATH)
@flags.language
@click.option("--size", default="1280x720", callback=_size, metavar="WxH", show_default=True)
@click.option("--players", type=click.IntRange(2, 8), help="How many sit at the table.")
def gallery(
    directory: Path, language: str | None, size: tuple[int, int], players: int | None
) -> None:
    """Draw every kind of screen, from real play, as PNG files."""
    from ..gallery import draw_gallery

    with _writing(directory):
        drawn = draw_gallery(directory, language or _usual_language(), size, players)
    click.echo(f"{len(drawn)} screens are in {directory}", err=True)


@click.command("print")
@click.argument("file", type=flags.PATH, required=False)
@flags.language
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
def print_parts(file: Path | None, language: str | None, paper: Literal["a4", "letter"]) -> None:
    """Write a PDF of the drilling template, badges, door, story card and picture guides."""
    from ..workshop.printing import write_pdf

    language = language or _usual_language()
    file = file or Path()
    if file.is_dir():
        file /= f"toctoc-{language}-{paper}.pdf"
    with _writing(file):
        write_pdf(file, language, paper)
    click.echo(f"Wrote {file}. Print it at 100%, not fitted to the page.", err=True)


def _usual_language() -> str:
    from ..settings import default_path, load

    return load(default_path()).language


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"{path}: cannot write: {error.strerror}. Choose another place.") from None


COMMANDS = (doctor, calibrate, gallery, print_parts)
