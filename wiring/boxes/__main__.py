"""This command remakes the STL files and the pictures that no longer match the models."""

import argparse
import shutil
import sys


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wiring.boxes", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if any is stale"
    )
    choice.add_argument("--all", action="store_true", help="remake the fresh ones too")
    choice.add_argument("--weigh", action="store_true", help="slice the STL files instead")
    options = parser.parse_args()
    try:
        from wiring.boxes import meshes, pictures, slicing
    except ImportError as error:
        sys.exit(f"{error}\nRun: pip install -r wiring/boxes/requirements.txt")

    if options.weigh:
        if not shutil.which(slicing.SLICER):
            sys.exit("PrusaSlicer is not installed. Run: sudo apt install prusa-slicer")
        for path in sorted(meshes.FOLDER.glob("*.stl")):
            grams, hours = slicing.sliced(path)
            print(f"{path.name:20} {grams:4.0f} g {hours:5.1f} h")
        return

    files = [(name, meshes.is_fresh, meshes.write) for name in meshes.printed()]
    files += [(name, pictures.is_fresh, pictures.write) for name in pictures.SCENES]
    stale = {name: write for name, is_fresh, write in files if options.all or not is_fresh(name)}
    if options.check and stale:
        sys.exit(f"Stale: {', '.join(stale)}. Remake them with: python -m wiring.boxes")
    for name, write in stale.items():
        write(name)
        print(f"Made {name}")
    print(f"{len(files)} STL files and pictures agree with the models.")


if __name__ == "__main__":
    main()
