"""The ways in which the project reaches a Pi: as the archive, and as a clone made on Windows."""

import re
import shutil
import subprocess
import tarfile
import tomllib
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]
PROGRAM_FILES = (REPO / "firmware/program-files.txt").read_text().split()


def clone_as_on_windows(card):
    """Git for Windows turns line ends into CR LF by default, and scp then loses the run bits."""

    def git(*words):
        subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@t", *words], check=True)

    clone = card.project.with_name("clone")
    git("-C", card.project, "init", "--quiet")
    git("-C", card.project, "add", ".")
    git("-C", card.project, "commit", "--quiet", "--message=All")
    git("-c", "core.autocrlf=true", "clone", "--quiet", card.project, clone)
    for path in (clone / "firmware").rglob("*"):
        if path.is_file():
            path.chmod(0o644)
    card.project = clone


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_clone_made_on_windows_installs(card):
    shutil.copy(REPO / ".gitattributes", card.project)
    clone_as_on_windows(card)
    card.install()
    assert [name for name, content in card.files().items() if b"\r" in content] == []
    assert (card.root / "usr/local/bin/toctoc").stat().st_mode & 0o111 == 0o111


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_without_the_gitattributes_such_a_clone_does_not_install(card):
    clone_as_on_windows(card)
    assert card.installer().returncode != 0


def test_the_archive_installs_and_leaves_out_what_a_pi_has_no_use_for(card, tmp_path):
    for name in (".venv/bin/python", "build/big", "firmware/image/__pycache__/disk.pyc"):
        (card.project / name).parent.mkdir(parents=True, exist_ok=True)
        (card.project / name).touch()
    archive = tmp_path / "dist/toctoc-pi.tar.gz"
    assert card.run("bash", card.project / "firmware/archive.sh", archive).returncode == 0
    with tarfile.open(archive) as packed:
        assert [name for name in packed.getnames() if re.search("venv|big|pyc", name)] == []
    card.run("tar", "-xzf", archive, "-C", tmp_path)
    card.project = tmp_path / "toctoc-pi"
    assert "Installed." in card.install()


def test_the_list_of_program_files_names_exactly_what_the_build_reads():
    project = tomllib.loads((REPO / "pyproject.toml").read_text())
    packages = project["tool"]["setuptools"]["packages"]["find"]["include"]
    read = {"pyproject.toml", project["project"]["readme"], *project["project"]["license-files"]}
    assert read | {pattern.rstrip("*") for pattern in packages} == {*PROGRAM_FILES}
