"""The boxes to print. Each check is also shown a fault, to prove that it can fail."""

import re
from pathlib import Path

import numpy as np
import pytest
import trimesh

from toctoc_pi.cast import SEATS
from wiring.boxes import (
    bought,
    bounce,
    button,
    case,
    checks,
    door,
    electronics,
    meshes,
    pictures,
    shell,
    slicing,
    steps,
)
from wiring.boxes.solids import Part, block, prism, rod, union

ROOT = Path(__file__).parents[2]
README = (ROOT / "wiring/boxes/README.md").read_text(encoding="utf-8")
GUIDE = (ROOT / "docs/build/printed.md").read_text(encoding="utf-8")
SHOPPING = {
    part: (int(quantity), hint)
    for quantity, part, hint in re.findall(r"(?m)^\| (\d+) \| (.+?) \| (.+) \| \d+ \|$", GUIDE)
}
NAMES = sorted(path.stem for path in meshes.FOLDER.glob("*.stl"))
# The felt and the buffer may be crushed or lost, and the axle's play adds a little at each stop.
LIFTS = [-1.5, *range(0, round(door.TRAVEL) + 1, 4), door.TRAVEL + 1.5]
BALL_MM = checks.FINGER_TRAP[0]

each_file = pytest.mark.parametrize("name", NAMES)
each_pi = pytest.mark.parametrize("pi", electronics.PIS, ids=lambda pi: pi.name)


def clashes(parts):
    """A lead ends inside whatever it joins, so it is only held clear of the printed parts."""
    printed = [parts[name] for name in ("tub", "lid", "knocker") if name in parts]
    limp = [part for name, part in parts.items() if name.endswith(("lead", "wires"))]
    found = checks.collisions(part for part in parts.values() if part not in limp)
    return found + [pair for lead in limp for pair in checks.collisions([lead, *printed])]


def stated(name):
    """Return the grams and the hours in the README's table."""
    row = next(line for line in README.splitlines() if f"(stl/{name}.stl)" in line)
    return tuple(map(float, row.split("|")[-3:-1]))


def together(parts, *names):
    return union(parts[name].solid for name in names)


def test_the_files_are_those_of_the_models():
    assert sorted(meshes.printed()) == NAMES
    assert {f"lid-{seat.name}" for seat in SEATS} <= set(NAMES)
    assert [name for name in NAMES if not meshes.is_fresh(name)] == []


def test_the_pictures_are_those_of_the_models_and_a_page_shows_each():
    kept = {path.name for path in pictures.FOLDER.iterdir()}
    shown = re.findall(r"(?:\(|boxes/)pictures/(\S+\.png)\)", README + GUIDE)
    assert kept == set(pictures.SCENES) == set(shown)
    assert [name for name in kept if not pictures.is_fresh(name)] == []


def test_another_parts_file_or_picture_is_stale(monkeypatch):
    monkeypatch.setitem(meshes.printed(), "lid-fox", meshes.printed()["lid-cat"])
    assert not meshes.is_fresh("lid-fox")
    assert not pictures.is_fresh("print-the-parts.png")


@each_file
def test_a_file_is_one_watertight_piece_that_lies_on_the_bed(name):
    mesh = trimesh.load_mesh(meshes.path(name))
    assert mesh.is_watertight and mesh.is_volume
    assert mesh.body_count == 1
    assert mesh.bounds[0, 2] == pytest.approx(0, abs=0.01)
    assert max(mesh.extents) <= checks.BED - 4


@each_file
def test_a_part_needs_no_support(name):
    assert checks.unsupported_heights(meshes.read(name)) == []


@pytest.mark.parametrize(
    ("piers", "needs_support"), [([0, 8], False), ([0, 20], True), ([0], True)]
)
def test_a_short_bridge_needs_no_support_but_a_long_one_or_a_shelf_does(piers, needs_support):
    deck = block((0, max(*piers, 3) + 2), (0, 5), (5, 6))
    solid = deck + union(block((x, x + 2), (0, 5), (0, 5)) for x in piers)
    assert bool(checks.unsupported_heights(solid)) == needs_support


@each_file
def test_a_file_slices_to_the_weight_and_time_in_the_readme(name):
    assert slicing.sliced(meshes.path(name)) == pytest.approx(stated(name), rel=0.1)


def test_a_broken_file_does_not_slice(tmp_path):
    (tmp_path / "cut.stl").write_bytes(meshes.path("door-knocker").read_bytes()[:999])
    with pytest.raises(RuntimeError, match=r"cut\.stl does not slice"):
        slicing.sliced(tmp_path / "cut.stl")


@pytest.mark.parametrize("seat", SEATS, ids=lambda seat: seat.name)
def test_a_button_fits_its_box(seat):
    assert clashes(button.assembly(seat)) == []


def test_a_deeper_button_would_not_fit():
    parts = button.assembly(SEATS[0])
    assert ("button-tub", "spades") in clashes(parts | {"spades": parts["spades"].moved(z=-5)})


@pytest.mark.parametrize("lift", [door.REST, 15, door.LIFTED])
def test_everything_fits_the_door(lift):
    assert clashes(door.assembly(lift)) == []


@each_pi
def test_a_pi_the_board_and_every_plug_fit_the_case(pi):
    assert clashes(case.assembly(pi)) == []


@each_pi
def test_the_case_clears_the_boards_tallest_part_anywhere_and_holds_it_by_every_hole(pi):
    parts = case.assembly(pi)
    envelope = Part("envelope", electronics.board_envelope(), "").moved(z=case.PI_Z)
    assert checks.collisions([envelope, parts["tub"], parts["lid"]]) == []
    for name, holes in (("pi", pi.holes), ("board", electronics.MECHANICS["holes"]["wing"])):
        pressed = parts[name].moved(z=-0.1).solid ^ parts["tub"].solid
        assert all((pressed ^ rod(6, (-99, 0), at)).volume() > 1 for at in holes)


@each_file
def test_no_printed_part_fits_the_small_parts_cylinder(name):
    assert not checks.may_be_a_small_part(meshes.read(name))


def small_parts_outside(box, parts):
    """Return the parts that reach out of the shut box, and have a piece that may be small."""
    inside = prism(box.outline.offset(-shell.WALL), (box.floor_z, -shell.LID))
    return {
        name
        for name, part in parts.items()
        if not name.endswith(("lead", "wires"))  # these are tied down, and drawn cut short
        and (part.solid - inside).volume() > 0.05
        and any(map(checks.may_be_a_small_part, part.solid.decompose()))
    }


def test_only_the_lids_screws_and_the_bought_button_may_be_small_parts_outside_a_box():
    assert small_parts_outside(button.SHELL, button.assembly(SEATS[0])) == {"screws", "button"}
    assert small_parts_outside(door.SHELL, door.assembly()) == {"screws"}
    for pi in electronics.PIS:
        assert small_parts_outside(case.SHELL, case.assembly(pi)) == {"screws"}


def test_nothing_of_5_mm_gets_into_or_out_of_a_buttons_box():
    parts, inside = button.assembly(SEATS[0]), (30, 50, -30)
    assert not checks.ball_gets_in(together(parts, "tub", "lid", "button", "lead"), inside, BALL_MM)


@pytest.mark.parametrize("lift", [0, door.TRAVEL])
def test_nothing_of_5_mm_gets_into_or_out_of_the_door(lift):
    shut = together(door.assembly(lift), "tub", "lid", "knocker", "lead")
    assert not checks.ball_gets_in(shut, (-30, -50, -20), BALL_MM)


def test_nothing_of_5_mm_gets_into_or_out_of_the_case_with_its_spare_notches_empty():
    shut = together(case.assembly(electronics.PI_4), "tub", "lid", "power lead", "hdmi lead")
    assert not checks.ball_gets_in(shut, (30, -20, -20), BALL_MM)


@pytest.mark.parametrize(("hole", "gets_in"), [(4.5, False), (5.75, True)])
def test_the_ball_finds_a_hole_that_it_can_pass(hole, gets_in):
    box = block((-12, 12), (-12, 12), (-12, 12)) - block((-10, 10), (-10, 10), (-10, 10))
    assert checks.ball_gets_in(box - rod(hole, (0, 20)), (0, 0, 0), BALL_MM) == gets_in


@pytest.mark.parametrize("lift", LIFTS)
def test_no_gap_at_the_knocker_is_between_5_and_12_mm(lift):
    fixed = together(door.assembly(), "lid", "screws")
    gaps = checks.gaps(door.posed(door.knocker(), lift), fixed, above=-shell.LID)
    assert np.count_nonzero(gaps < BALL_MM) > 100  # the slot was found
    assert checks.finger_traps(gaps).size == 0
    assert np.all((gaps < 2.5) | (gaps > 13))  # as the README says


@pytest.mark.parametrize("fault", ["a low ring", "a narrow drum"])
def test_a_finger_trap_is_found(fault):
    knocker = door.posed(door.knocker())
    faulty = knocker.translate((0, 0, -5)) if fault == "a low ring" else knocker.scale((0.5, 1, 1))
    assert checks.finger_traps(checks.gaps(faulty, door.face().solid, -shell.LID)).size > 0


def test_the_knocker_swings_freely_from_stop_to_stop_and_no_farther():
    fixed = together(door.assembly(), "tub", "lid", "axle", "screws")

    def jams(lift):
        return (door.posed(door.knocker(), lift) ^ fixed).volume() > 0.05

    assert not any(jams(lift) for lift in np.linspace(0, door.TRAVEL, 41))
    assert jams(-0.5) and jams(door.TRAVEL + 0.5)


@pytest.mark.parametrize("way", [*np.eye(3), *-np.eye(3)], ids=str)
def test_the_knocker_and_its_axle_are_captive(way):
    parts = door.assembly()
    box = together(parts, "tub", "lid")
    assert (parts["axle"].moved(*way).solid ^ box).volume() > 1
    assert (parts["knocker"].moved(*way).solid ^ (box + parts["axle"].solid)).volume() > 1


def test_the_door_can_be_put_together_in_the_order_of_the_pictures():
    parts = door.assembly()
    face, knocker, axle = (parts[name] for name in ("lid", "knocker", "axle"))
    top = Part("top", together(parts, "lid", "knocker", "axle"), "")
    for away in range(0, 60, 3):
        assert checks.collisions([face, knocker.moved(z=away)]) == []
        assert checks.collisions([face, knocker, axle.moved(x=away)]) == []
        assert checks.collisions([parts["tub"], top.moved(z=away)]) == []


def test_the_ring_falls_back_from_anywhere():
    assert all(bounce.acceleration(lift) < 0 for lift in LIFTS)


def test_a_drop_counts_once_up_to_the_restitution_in_the_readme():
    assert f"up to {bounce.liveliest_restitution():.0%} of its speed" in " ".join(README.split())
    assert bounce.knocks_heard(0.8, door.LIFTED, 10_000) > 1


@pytest.mark.parametrize(
    ("part", "sizes"),
    [
        ("power supply", [case.POWER_CABLE]),
        ("HDMI cable", [case.HDMI_CABLE, electronics.PLUG_LENGTH]),
        ("lit arcade buttons", [bought.BUTTON_RIM, bought.BUTTON_NECK, bought.BUTTON_DEPTH]),
        ("supply for the lamps", [bought.LEAD]),
        ("four-core cable, 10 m", [bought.LEAD]),
        ("bare piezo disc", [bought.PIEZO]),
        ("shielded cable, 3 m", [bought.LEAD]),
        ("steel dowel pin", bought.AXLE),
        ("lid screws", [bought.SCREW, bought.SCREW_LENGTH]),
        ("spacers", [electronics.MECHANICS["board"]["above_pi"]]),
    ],
)
def test_the_shopping_list_gives_the_sizes_that_the_models_use(part, sizes):
    stated_mm = re.findall(r"([\d.]+) (?:mm|\u00d7)", SHOPPING[part][1])
    assert set(sizes) <= set(map(float, stated_mm))


def test_the_guide_shows_the_steps_in_the_order_of_the_models():
    shown = re.findall(r"boxes/pictures/(\S+)\.png", GUIDE.partition("## 1. ")[2])
    assert shown == [pose.__name__.replace("_", "-") for pose in steps.STEPS]


@pytest.mark.parametrize(
    ("listed", "modelled"),
    [
        ("lid screws", "screws"),
        ("board screws", "board screws"),
        ("spacers", "spacers"),
        ("cable ties", ".*tie"),
        ("lever connectors", "connectors"),
        ("spade leads", "spades"),
    ],
)
def test_the_shopping_list_has_as_many_small_parts_as_the_pictures(listed, modelled):
    in_the_case = [*steps.plugged_in(), case.assembly(electronics.ZERO)["screws"]]
    boxes = [*map(button.assembly, steps.PLAYERS), door.assembly()]
    parts = [*in_the_case, *(part for box in boxes for part in box.values())]
    pieces = [len(part.solid.decompose()) for part in parts if re.fullmatch(modelled, part.name)]
    assert SHOPPING[listed][0] == sum(pieces)


def test_the_readmes_total_is_that_of_its_table():
    player = np.add(stated("button-tub"), stated("lid-fox"))
    rest = ("door-tub", "door-face", "door-knocker", "case-tub", "case-lid")
    grams, hours = 3 * player + np.sum([stated(name) for name in rest], axis=0)
    assert f"**{round(grams, -1):.0f} g and {hours:.0f} hours**" in README
