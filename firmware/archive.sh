#!/bin/bash
# archive.sh FILE packs firmware/ and the files in program-files.txt, as a folder named toctoc-pi.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The folder is staged because the tar of macOS and that of Linux rename in different ways.
mkdir "$work/toctoc-pi"
tar -C "$project" --exclude __pycache__ -cf - -T "$project/firmware/program-files.txt" firmware |
    tar -C "$work/toctoc-pi" -xf -
mkdir -p "$(dirname "$1")"
COPYFILE_DISABLE=1 tar -C "$work" -czf "$1" toctoc-pi
echo "Copy $1 to the Pi. docs/install.md has the commands."
