"""This module poses the models for the picture of each step of docs/build/printed.md."""

from toctoc_pi.cast import SEATS
from wiring.boxes import bought, button, case, door, electronics, meshes
from wiring.boxes.electronics import BOARD_TOP, CONNECTORS, MECHANICS, ZERO
from wiring.boxes.posing import cut_open, pick, point_on
from wiring.boxes.render import Scene
from wiring.boxes.solids import Part, Point, around, block, painted, tube

FOX = SEATS[0]
PLAYERS = SEATS[:3]
_PI_PLUGS = ("power lead", "power plug", "hdmi lead", "hdmi plug")
_CASE_LEADS = [*(seat.name for seat in PLAYERS), "door", "lamp supply", "power", "hdmi"]


def _arrow(at: Point, start: float, end: float) -> tuple[Point, Point]:
    return (*at, start), (*at, end)


def plugged_in() -> list[Part]:
    """Return the open case, with the leads of the guide's three players."""
    names = [f"{name} {piece}" for name in _CASE_LEADS for piece in ("lead", "plug", "tie")]
    return pick(case.assembly(ZERO), "tub", "pi", "spacers", "board", "board screws", *names)


def shop() -> Scene:
    inside, seat = door.assembly(), button.assembly(FOX)
    spacer = electronics.spacers(ZERO).changed(lambda solid: solid.decompose()[0])
    laid = {
        "button": (seat["button"].turned(y=-70), -38, 58),
        "switch": (seat["switch"].turned(y=-90), 36, 58),
        "piezo": (inside["piezo"], -48, 0),
        "connector": (bought.lever_connectors([0], 0, 0), 40, 8),
        "axle": (inside["axle"], -42, -38),
        "spacer": (spacer.turned(y=90), 40, -18),
        "screw": (Part("screw", bought.screws([(0, 0)]), bought.STEEL).turned(y=90), 40, -42),
    }
    parts = {}
    for name, (part, x, y) in laid.items():
        middle_x, middle_y, low = point_on(part, z=0)
        parts[name] = part.moved(x - middle_x, y - middle_y, -low)
    return Scene(
        "Some of the parts, to one scale",
        list(parts.values()),
        left=[
            ("60 mm arcade\nbutton", point_on(parts["button"], 0.15, 0.5, 0.6)),
            ("bare piezo disc", point_on(parts["piezo"], 0.1)),
            ("dowel pin", point_on(parts["axle"], 0.1)),
        ],
        right=[
            ("its lamp\nand switch", point_on(parts["switch"], 0.7, 0.25, 0.8)),
            ("lever connector", point_on(parts["connector"], 1)),
            ("spacer, male\nto female", point_on(parts["spacer"], 0.95)),
            ("countersunk screw", point_on(parts["screw"], 1, 0.5, 0.5)),
        ],
        azimuth=0,
        elevation=68,
    )


def print_the_parts() -> Scene:
    places = {
        "button-tub": (-215, 95),
        "lid-fox": (-215, -95),
        "door-tub": (-75, 105),
        "door-face": (-75, -95),
        "door-knocker": (245, -115),
        "case-tub-zero": (95, 105),
        "case-lid": (95, -95),
    }
    parts = {name: meshes.printed()[name].moved(*at) for name, at in places.items()}
    return Scene(
        "Print each part this way up",
        list(parts.values()),
        left=[
            ("a tub for\neach player", point_on(parts["button-tub"], 0, 0.3)),
            ("and that\nplayer's lid", point_on(parts["lid-fox"], 0.06, 0.3)),
        ],
        right=[
            ("the case's tub\nfor your Pi", point_on(parts["case-tub-zero"], 1, 0.45)),
            ("the knocker lies\non its ring", point_on(parts["door-knocker"], 0.75, 0.1, 0.15)),
        ],
        azimuth=8,
        elevation=50,
    )


def make_the_leads() -> Scene:
    x, y = CONNECTORS[FOX.name]["centre"]
    corner = block((-9, x + 15), (y - 11, 99), (BOARD_TOP - 2, 99))
    plug = electronics.plugs(ZERO)[FOX.name].grip
    top, z = BOARD_TOP + CONNECTORS[FOX.name]["plugged_height"], BOARD_TOP + 16
    names = {"+": "+ to red", "NO": "NO to yellow", "COM": "COM to black", "-": "- to blue"}
    pieces, labels = [], []
    for way, (name, colour) in enumerate(bought.CORES.items()):
        at_plug, at_join = y + 2.5 * (1.5 - way), y + 11 * (1.5 - way)
        rise = [(x, at_plug, top - 1), (x, at_plug, z), (x + 22, at_plug, z), (x + 34, at_join, z)]
        pieces += [
            bought.wire(bought.STEEL, *rise, (x + 44, at_join, z)),
            (tube(2.8, [(x + 42, at_join, z), (x + 54, at_join, z)]), "#8A66C4"),
            bought.wire(colour, (x + 52, at_join, z), (x + 72, at_join, z), (x + 88, y, z)),
        ]
        labels.append((names[name], (x + 60, at_join, z)))
    return Scene(
        "Join each plug's wires to a lead, by their places",
        [
            electronics.board().changed(lambda solid: solid ^ corner),
            Part("plug", plug, bought.WHITE),
            painted("wires", *pieces),
            bought.lead("lead", (x + 86, y, z), (x + 100, y, z), colour="#8C8A94"),
        ],
        left=[
            ("+ is the wire\nnearest the shape", (x - 1, y + 3.75, top)),
            ("solder, under\nheat-shrink", (x + 46, y - 16.5, z)),
        ],
        right=labels,
        azimuth=0,
        elevation=80,
    )


def fit_the_button() -> Scene:
    parts = button.assembly(FOX)
    dome, nut = parts["button"].moved(z=108), parts["nut"].moved(z=-62)
    return Scene(
        "Fit the button to its lid",
        [parts["lid"], dome, nut],
        left=[("the pegs go\nin the slots", (-21, 0, 0))],
        right=[("the nut, tight\nby hand", point_on(nut, 0.9, 0.6))],
        arrows=[_arrow((0, 0), 62, 12), _arrow((0, 0), -62, -40)],
        azimuth=12,
        elevation=32,
    )


def tie_the_buttons_lead() -> Scene:
    parts, z = button.assembly(FOX), button.SHELL.floor_z + 3
    ends = [(x, 6.0, z) for x in (-13.5, -4.5, 4.5, 13.5)]
    spades = [block(around(x, 7), (y - 20, y), around(z, 3.4)) for x, y, z in ends]
    return Scene(
        "Thread the lead, tie it down, and add the spades",
        [
            *pick(parts, "tub", "lead", "tie", "connectors"),
            button.wires(ends),
            painted("spades", *zip(spades, bought.CORES.values(), strict=True)),
        ],
        left=[
            ("a cable tie through\nthe anchor", point_on(parts["tie"], 0.1)),
            ("a lever connector\nfor each core", point_on(parts["connectors"], 0.03)),
        ],
        right=[("spade leads, long\nenough to reach\nthe open lid", (13.5, -6, z + 2))],
        arrows=[((14, button.Y[1] + 38, z), (14, button.Y[1] + 16, z))],
        azimuth=0,
        elevation=84,
    )


def wire_the_switch() -> Scene:
    parts = button.assembly(FOX)
    shown = pick(parts, "lid", "button", "nut", "switch", "spades")
    return Scene(
        "Twist the switch in, and go by the letters on it",
        [part.turned(y=180) for part in shown],
        left=[("red and blue:\nthe lamp's blades,\none each side", (7.5, -1, 60))],
        right=[
            ("black: COM", (0, 24, 57)),
            ("yellow: NO", (0, 34, 48)),
            ("NC stays bare", (0, 22, 40)),
        ],
        azimuth=62,
        elevation=16,
    )


def wire_the_piezo() -> Scene:
    parts = door.assembly()
    return Scene(
        "Tie the door's lead, and join the piezo to it",
        pick(parts, "tub", "lead", "tie", "connectors", "wires", "piezo"),
        left=[
            ("cable tie", point_on(parts["tie"])),
            ("the piezo:\nno glue yet", point_on(parts["piezo"], 0.3)),
        ],
        right=[
            ("core to red", point_on(parts["connectors"], 0.8, 0.7)),
            ("shield to black", point_on(parts["connectors"], 0.2, 0.2)),
        ],
        azimuth=0,
        elevation=76,
    )


def mount_the_pi() -> Scene:
    parts = case.assembly(ZERO)
    spacers = parts["spacers"].moved(z=40)
    return Scene(
        "Fix the Pi on its posts with the four spacers",
        [*pick(parts, "tub", "pi", *_PI_PLUGS), spacers],
        left=[
            ("spacer, thread\ndownwards", (0, 0, case.PI_Z + 47)),
            ("the card goes\nin first", (-5, -11.5, case.PI_Z + 3)),
            ("HDMI", point_on(parts["hdmi plug"])),
        ],
        right=[
            ("the 40 pins, on\nthe side with\neight notches", (50, 0, case.PI_Z + 8)),
            ("power, with its\nsupply out of\nthe wall", point_on(parts["power plug"])),
        ],
        arrows=[_arrow((x, -23), case.PI_Z + 32, case.PI_Z + 4) for x in (0, 58)],
        azimuth=-10,
        elevation=64,
    )


def mount_the_board() -> Scene:
    parts = case.assembly(ZERO)
    board, screws = parts["board"].moved(z=75), parts["board screws"].moved(z=100)
    top = case.PI_Z + BOARD_TOP
    return Scene(
        "Press the board on all 40 pins, and screw it down",
        [*pick(parts, "tub", "pi", "spacers", *_PI_PLUGS), board, screws],
        left=[("six M2.5 x 6\nscrews", (*MECHANICS["holes"]["wing"][0], top + 101))],
        right=[("the holes line up\nwith the spacers", (58, -23, top))],
        arrows=[_arrow((x, -23), top + 66, top + 6) for x in (0, 58)],
        azimuth=-10,
        elevation=42,
    )


def plug_in() -> Scene:
    parts = case.assembly(ZERO)
    top = case.PI_Z + BOARD_TOP
    return Scene(
        "Plug in, and try everything before any glue",
        plugged_in(),
        left=[
            ("each seat to its\nshape, with a tie", point_on(parts["fox tie"])),
            ("the lamps' supply", point_on(parts["lamp supply plug"])),
            ("the door: core\nbehind, shield\nin front", (*CONNECTORS["door"]["centre"], top + 12)),
            ("the trimmer", (*MECHANICS["trimmer"]["centre"], top + 11)),
            ("HDMI", point_on(parts["hdmi tie"])),
        ],
        right=[
            ("the knock light", (*MECHANICS["light"]["centre"], top + 6)),
            ("the Pi's power:\ninto the wall last", point_on(parts["power tie"])),
        ],
        azimuth=0,
        elevation=80,
    )


def glue_the_door() -> Scene:
    parts = door.assembly()
    tub = cut_open(parts["tub"], 11)
    pads = pick(parts, "felt", "buffer", "piezo")
    return Scene(
        "Glue the piezo and the two pads (tub cut open)",
        [tub, *pads],
        left=[
            ("1 mm felt, where\nthe knock lands", point_on(parts["felt"], 0.6, 0, 0.5)),
            ("the piezo, brass\nside down", point_on(parts["piezo"])),
        ],
        right=[("3 mm foam, on\nthe slope", point_on(parts["buffer"], 0.7, 0.6, 0.7))],
        azimuth=66,
        elevation=32,
    )


def hang_the_knocker() -> Scene:
    parts = door.assembly()
    axle = parts["axle"].moved(x=62)
    return Scene(
        "Put the knocker through the face, then the axle",
        [parts["lid"], parts["knocker"], axle],
        left=[
            ("the ring hangs\ntowards the\nsquare end", point_on(parts["knocker"], 0.5, 0.03, 0.9))
        ],
        right=[("centre the axle,\nunder the face", point_on(axle, 0.9, 0.5, 0.5))],
        arrows=[((40, door.AXLE_Y, door.AXLE_Z), (14, door.AXLE_Y, door.AXLE_Z))],
        azimuth=32,
        elevation=-14,
    )


def shut_the_door() -> Scene:
    parts = door.assembly()
    top = [part.moved(z=105) for part in pick(parts, "lid", "knocker", "axle")]
    rest = pick(parts, "tub", "lead", "tie", "connectors", "wires", "piezo", "felt", "buffer")
    foam = parts["foam"].moved(z=-22)
    return Scene(
        "Lower the axle into its groove, and shut the door",
        [*top, *rest, parts["screws"].moved(z=130), foam],
        left=[("six screws", (*door.SHELL.screws[0], 129))],
        right=[
            ("the axle's groove", (17, door.AXLE_Y, door.AXLE_Z)),
            ("soft foam,\nglued on", point_on(foam, 1, 0.4, 0.5)),
        ],
        arrows=[_arrow(door.SHELL.screws[1], 92, 4)],
        azimuth=55,
        elevation=28,
    )


def shut_the_button() -> Scene:
    parts = button.assembly(FOX)
    top = [p.moved(z=85) for p in pick(parts, "lid", "button", "nut", "switch", "spades")]
    mat = parts["mat"].moved(z=-18)
    return Scene(
        "Shut each button's box",
        [*top, *pick(parts, "tub", "lead", "tie"), parts["screws"].moved(z=112), mat],
        left=[("four screws", (*button.SHELL.screws[0], 111))],
        right=[
            ("the head is at\nthe lead's end", (14, 70, 86)),
            ("non-slip mat,\nglued on", point_on(mat, 1, 0.4)),
        ],
        arrows=[_arrow(button.SHELL.screws[n], 76, 2) for n in (0, 2)],
        elevation=32,
    )


def shut_the_case() -> Scene:
    parts = case.assembly(ZERO)
    return Scene(
        "Shut the case",
        [*plugged_in(), parts["lid"].moved(z=95), parts["screws"].moved(z=122)],
        left=[("four screws", (*case.SHELL.screws[0], 121))],
        right=[
            (
                "the shapes are\nover the seats'\nleads",
                (case.EXITS["mouse"].at[0], case.Y[1] - 11, 96),
            )
        ],
        arrows=[_arrow(case.SHELL.screws[n], 86, 2) for n in (0, 2)],
        azimuth=15,
    )


STEPS = (
    shop,
    print_the_parts,
    make_the_leads,
    fit_the_button,
    tie_the_buttons_lead,
    wire_the_switch,
    wire_the_piezo,
    mount_the_pi,
    mount_the_board,
    plug_in,
    glue_the_door,
    hang_the_knocker,
    shut_the_door,
    shut_the_button,
    shut_the_case,
)
