"""The `toctoc` on a Pi's PATH, with a fake in the program's place."""

import pytest


@pytest.fixture
def typed(card):
    text = (card.project / "firmware/system/toctoc").read_text()
    text = text.replace("/opt/toctoc/current/bin", str(card.fakes))
    wrapper = card.write("wrapper", text.replace("/var/lib/toctoc", str(card.root)).encode())
    card.fake("setpriv", 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"')
    card.fake("sudo", "")
    card.fake("prlimit", "")
    card.fake("toctoc", 'echo "$TOCTOC_SETTINGS ${TOCTOC_STATE:-none}"; exit 7')
    return lambda *words: card.run("sh", wrapper, *words)


def commands(card):
    return [call.split()[0] for call in card.calls()]


def test_doctor_runs_as_the_services_user_beside_the_table(card, typed):
    result = typed("doctor", "--json")
    assert (result.returncode, result.stdout) == (7, f"/boot/firmware/toctoc.toml {card.root}\n")
    assert card.calls()[-2].startswith("setpriv --reuid=toctoc --regid=toctoc --init-groups")
    assert card.calls()[-1] == "toctoc doctor --json"
    assert "systemctl" not in commands(card)


@pytest.mark.parametrize(
    "words", [["calibrate"], ["play"], [], ["doctor", "--live"], ["doctor", "--save-edges=e.csv"]]
)
def test_what_needs_the_pins_borrows_them_and_gives_them_back_even_if_it_fails(card, typed, words):
    assert typed(*words).returncode == 7
    assert [call for call in card.calls() if call.startswith(("systemctl", "toctoc"))][1:] == [
        "systemctl stop toctoc.service",
        f"toctoc {' '.join(words)}",
        "systemctl --no-block start toctoc.service",
    ]


def test_a_table_that_was_stopped_stays_stopped(card, typed):
    card.fake("systemctl", "false")
    typed("calibrate")
    assert commands(card).count("systemctl") == 1


def test_a_file_goes_beside_the_saves_if_the_service_may_not_write_here(card, typed):
    card.fake("setpriv", 'case "$*" in *"test -w"*) exit 1 ;; *) pwd ;; esac')
    result = typed("doctor", "--save-edges", "e.csv")
    assert result.stdout == f"{card.root}\n"
    assert f"A file named without a path is in {card.root}." in result.stderr


def test_a_parent_is_asked_for_sudo(card, typed):
    card.fake("id", "echo 1000")
    typed("doctor")
    assert commands(card) == ["id", "sudo"]


@pytest.mark.parametrize("words", [["print", "a b.pdf"], ["settings"], ["calibrate", "--help"]])
def test_other_commands_run_as_the_parent_and_cannot_touch_the_saves(card, typed, words):
    assert typed(*words).stdout == "/boot/firmware/toctoc.toml none\n"
    assert commands(card) == ["toctoc"]
