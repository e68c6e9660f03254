"""Views to pixels."""

import time
import weakref
from collections.abc import Callable, Iterator
from typing import Any

from pygame import Surface

from ...errors import BadFile
from ...table import views
from ...table.views import View
from ...words import texts
from . import (
    calibrate,
    catching,
    choose,
    head_start,
    header,
    knocking,
    lobby,
    menu,
    opening,
    pause,
    selftest,
    winner,
    wolf,
)
from .canvas import Canvas, Studio
from .frame import Frame
from .strokes import Strokes

WARM_S = 0.003

SCENES: dict[type, Callable[[Frame, Any], None]] = {
    views.LobbyView: lobby.paint,
    views.ChooseView: choose.paint,
    views.OpeningView: opening.paint,
    views.WolfView: wolf.paint,
    views.KnockingView: knocking.paint,
    views.CatchingView: catching.paint,
    views.WinnerView: winner.paint,
    views.ResumeView: choose.paint_resume,
    views.PauseView: pause.paint,
    views.GateView: menu.paint_gate,
    views.MenuView: menu.paint,
    views.SelfTestView: selftest.paint,
    views.CalibrateView: calibrate.paint,
}


class Painter:
    """Paints views on a surface of one size. `overscan` is the margin, in percent of each side."""

    def __init__(self, size: tuple[int, int], overscan: int = 3, keyboard: bool = False) -> None:
        self.studio = Studio(size, overscan)
        self._keyboard = keyboard
        self._language = "en"
        self._last: Strokes | None = None
        self._warming = _warm(self.studio, keyboard)
        # A window that is being resized makes many painters: do not wait for the collector.
        weakref.finalize(self, self.studio.forget)

    def paint(self, surface: Surface, view: View, now_us: int) -> None:
        """Covers the whole surface. The pixels depend on the view and the time alone."""
        self._last = None
        self.repaint(surface, view, now_us)

    def repaint(self, surface: Surface, view: View, now_us: int) -> None:
        """The same, and quicker, on the surface that was painted last and not touched since."""
        self._language, strokes = view.choices.language, Strokes(surface.get_size())
        _paint(Frame(Canvas(self.studio, strokes), view, now_us - view.offset_us, self._keyboard))
        strokes.paint(surface, over=self._last)
        self._last = strokes

    def place_at(self, pos: tuple[int, int]) -> int | None:
        """The catch card that lies at this pixel, whenever the catch cards are shown."""
        (left, top), scale = self.studio.origin, self.studio.scale
        x, y = (pos[0] - left) / scale, (pos[1] - top) / scale
        for place in range(views.COLUMNS * views.ROWS):
            box = catching.place_box(place)
            if box.x <= x < box.right and box.y <= y < box.bottom:
                return place
        return None

    def warm(self) -> bool:
        """Makes a few milliseconds' worth of the sprites of play. False once all are made."""
        until_s = time.perf_counter() + WARM_S
        return any(time.perf_counter() > until_s for _ in self._warming)

    def paint_trouble(self, surface: Surface, text: str) -> None:
        """A friendly face, and the cause in small print for a grown-up."""
        surface.set_clip(None)
        try:
            title = texts.text(self._language, "table.trouble")
        except (BadFile, KeyError):  # the words may be the trouble
            title = ""
        pause.trouble(Canvas(self.studio, surface), title, text)


def _paint(frame: Frame) -> None:
    stage = frame.view.stage
    if head_start.is_told(frame.view):
        head_start.paint(frame)
    else:
        SCENES[type(stage)](frame, stage)
    if stage != views.PauseView(dim=True):
        header.paint(frame, brief_notices=not isinstance(stage, views.LobbyView | views.PauseView))


def _warm(studio: Studio, keyboard: bool) -> Iterator[None]:
    from .rehearsal import Stocktaker, moments  # not needed for the first frame

    for view, t_us in moments():
        canvas = Stocktaker(studio)
        _paint(Frame(canvas, view, t_us, keyboard))
        yield
        for recipe in canvas.lacking:
            studio.pictures.get(recipe)
            yield
