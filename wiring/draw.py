"""Remakes every drawing and the guide's shopping list. With --check, only names the stale ones."""

import argparse
import sys
from pathlib import Path

from wiring import bench, guide, harness, header, svg, woodwork

FOLDER = Path(__file__).with_name("drawings")


def plain() -> dict[Path, str]:
    """Return the files that need no tool but Python."""
    drawings = {
        "knock-modules.svg": bench.knock_modules(),
        "card.svg": bench.card(),
        "terminal-board.svg": bench.terminal_board(),
        "button-lead.svg": bench.button_lead(),
        "lamp-lead.svg": bench.lamp_lead(),
        "door-lead.svg": bench.door_lead(),
        "wiring.svg": guide.wiring_picture(),
        "loose.svg": bench.loose(),
        "holes.svg": woodwork.holes(),
        "button-box.svg": woodwork.button_box(),
        "knocker.svg": woodwork.knocker(),
        "door.svg": woodwork.door(),
        "pi-box.svg": woodwork.pi_box(),
        "table.svg": woodwork.table(),
        "header-full.svg": header.full(),
    }
    return _in_folder(drawings) | {guide.PAGE: guide.page()}


def everything() -> dict[Path, str]:
    """Return the plain files, and those that need schemdraw, WireViz and Graphviz."""
    from wiring import schematics

    files = {
        "button.svg": schematics.button(),
        "lamps.svg": schematics.lamps(),
        "pad-front-end.svg": schematics.front_end(),
    }
    for name, leads in (("starter", harness.starter()), ("story-board", harness.story_board())):
        files[f"harness-{name}.yml"] = harness.source(leads)
        files[f"harness-{name}.svg"] = harness.picture(leads)
    return plain() | _in_folder(files)


def stale(files: dict[Path, str]) -> list[str]:
    """Return the names of the files whose committed copy is missing, or says something else."""
    return [path.name for path, fresh in files.items() if not _agrees(path, fresh)]


def _in_folder(drawings: dict[str, str]) -> dict[Path, str]:
    return {FOLDER / name: content for name, content in drawings.items()}


def _agrees(path: Path, fresh: str) -> bool:
    if not path.exists():
        return False
    kept = path.read_text(encoding="utf-8")
    # Graphviz lays a harness out by its version and the fonts that it finds.
    return svg.labels(kept) == svg.labels(fresh) if path.match("harness*.svg") else kept == fresh


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wiring.draw", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if any is stale"
    )
    check = parser.parse_args().check
    try:
        files = everything()
    except (ImportError, RuntimeError) as error:
        sys.exit(f"{error}\nInstall Graphviz, and run: pip install -r wiring/requirements.txt")
    if not check:
        FOLDER.mkdir(exist_ok=True)
        for path, content in files.items():
            path.write_text(content, encoding="utf-8")
    elif names := stale(files):
        sys.exit(f"Stale: {', '.join(names)}. Remake them with: python -m wiring.draw")
    print(f"{len(files)} files agree with the pin map, the netlist and the shopping list.")


if __name__ == "__main__":
    main()
