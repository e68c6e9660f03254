"""Remakes every drawing from the pin map and the netlist. With --check, only names stale ones."""

import argparse
import sys
from pathlib import Path

from wiring import harness, header, sketches, svg

FOLDER = Path(__file__).with_name("drawings")


def plain() -> dict[str, str]:
    """The drawings that need nothing but Python."""
    return {
        "header-starter.svg": header.starter(),
        "header-full.svg": header.full(),
        "table.svg": sketches.table(),
        "door.svg": sketches.door(),
        "button-box.svg": sketches.button_box(),
    }


def everything() -> dict[str, str]:
    from wiring import schematics

    files = plain() | {
        "button.svg": schematics.button(),
        "lamps.svg": schematics.lamps(),
        "pad-module.svg": schematics.module(),
        "pad-front-end.svg": schematics.front_end(),
    }
    for name, leads in (("starter", harness.starter()), ("story-board", harness.story_board())):
        files[f"harness-{name}.yml"] = harness.source(leads)
        files[f"harness-{name}.svg"] = harness.picture(leads)
    return files


def stale(files: dict[str, str]) -> list[str]:
    """The files whose committed copy is missing, or says something else."""
    return [name for name, fresh in files.items() if not _agrees(FOLDER / name, fresh)]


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
        for name, content in files.items():
            (FOLDER / name).write_text(content, encoding="utf-8")
    elif names := stale(files):
        sys.exit(f"Stale: {', '.join(names)}. Remake them with: python -m wiring.draw")
    print(f"{len(files)} files in {FOLDER} agree with the pin map and the netlist.")


if __name__ == "__main__":
    main()
