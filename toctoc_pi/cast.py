"""How each seat looks, on screen and on paper. No colour stands without its shape."""

from typing import NamedTuple


class Look(NamedTuple):
    name: str
    colour: str
    shape: str


SEATS = (
    Look("fox", "#F07F2E", "triangle"),
    Look("frog", "#4FB45F", "circle"),
    Look("rabbit", "#F5A3C7", "flower"),
    Look("owl", "#8B62C9", "diamond"),
    Look("duck", "#FFD84A", "hexagon"),
    Look("cat", "#3F8FE0", "square"),
    Look("bear", "#9A6238", "cross"),
    Look("mouse", "#8FDCD6", "moon"),
)
