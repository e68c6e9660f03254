"""The few SVG shapes that the header and the sketches need."""

from collections.abc import Iterable
from html import escape
from xml.etree import ElementTree

INK, GREY, PAPER = "#33303A", "#77727F", "#FFFFFF"


def document(width: int, height: int, title: str, shapes: Iterable[str]) -> str:
    """A titled picture on white, so that it also reads on a dark page."""
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif">'
    )
    heading = text(width / 2, 38, title, size=22, bold=True)
    return "\n".join([opening, box(0, 0, width, height, PAPER), heading, *shapes, "</svg>\n"])


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, rim: str = "none", width: float = 2) -> str:
    return (
        f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="{rim}" '
        f'stroke-width="{width:g}"/>'
    )


def line(path: str, colour: str = INK, width: float = 2) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def text(
    x: float,
    y: float,
    words: str,
    anchor: str = "middle",
    size: int = 15,
    colour: str = INK,
    bold: bool = False,
) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return "\n".join(
        f'<text x="{x:g}" y="{y + row * size * 1.3:g}" text-anchor="{anchor}" font-size="{size}" '
        f'fill="{colour}"{weight}>{escape(part)}</text>'
        for row, part in enumerate(words.split("\n"))
    )


def labels(svg: str) -> list[str]:
    """All that a drawing says, in order. Unlike its geometry, this is the same on any machine."""
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [" ".join(" ".join(element.itertext()).split()) for element in texts]
