"""Pictures of the Pi's 40-pin header, with each wire."""

from collections.abc import Iterable, Iterator

from toctoc_pi import pinmap
from wiring import svg, wires
from wiring.wires import Wire

WIDTH, HEIGHT, MIDDLE = 920, 850, 460
TOP, PITCH = 130, 33


def starter() -> str:
    used = [wire for lead in wires.starter().values() for wire in lead]
    return _picture(f"The starter kit for {wires.STARTER_PLAYERS} players", used)


def full() -> str:
    return _picture("Eight buttons, eight lamps and five story pads", wires.full())


def _picture(title: str, used: Iterable[Wire]) -> str:
    wire_at = {wire.position: wire for wire in used}
    shapes = [
        svg.text(MIDDLE, 66, "Seen from above, with the header along the Pi's right-hand edge."),
        svg.text(MIDDLE, 96, "↑ the SD card's end", colour=svg.GREY),
        svg.box(MIDDLE - 40, TOP - 22, 80, 19 * PITCH + 44, "#E4E1E8", 8),
        svg.text(MIDDLE, TOP + 19 * PITCH + 46, "↓ the other end", colour=svg.GREY),
        svg.text(
            MIDDLE, HEIGHT - 18, "Numbers on the pins are positions. Settings use GPIO numbers."
        ),
    ]
    for position in range(1, len(pinmap.HEADER) + 1):
        shapes += _pin(position, wire_at.get(position))
    return svg.document(WIDTH, HEIGHT, title, shapes)


def _pin(position: int, wire: Wire | None) -> Iterator[str]:
    side, anchor = (-1, "end") if position % 2 else (1, "start")
    x, y = MIDDLE + 19 * side, TOP + (position - 1) // 2 * PITCH
    ink = svg.INK if wire else svg.GREY
    if wire:
        yield svg.line(f"M{x} {y + 4}h{side * 135}", wire.colour, 5)
        yield svg.text(x + 146 * side, y + 9, wire.to, anchor, 16)
    else:
        yield svg.text(x + 146 * side, y + 5, _remark(position), anchor, 14, svg.GREY)
    yield svg.disc(x, y, 13.5, svg.PAPER, wire.colour if wire else "#BDB8C4", 4 if wire else 1)
    yield svg.text(x, y + 4.5, str(position), size=13, colour=ink, bold=bool(wire))
    yield svg.text(
        x + 32 * side,
        y - 3 if wire else y + 5,
        wires.carries(position),
        anchor,
        14,
        ink,
        bool(wire),
    )


def _remark(position: int) -> str:
    signal = pinmap.HEADER[position - 1]
    if signal == "5V":
        return "never use: 5 V destroys a GPIO"
    if isinstance(signal, int) and signal in pinmap.RESERVED:
        return f"kept free for {pinmap.RESERVED[signal]}"
    return ""
