"""The screen: a window or the whole display, which may be absent, or go and come back."""

import logging
import os
from collections.abc import Mapping
from contextlib import suppress

import pygame
from pygame._sdl2 import video

from ...content import Content
from ...engine.views import View
from ...paint import sdl
from ...paint.frame import GameDrawing
from ...paint.icon import icon
from ...paint.output import ERRORS, Output, Stroke, quit_video
from ...paint.painter import Painter
from .. import displays
from .modes import best_mode

log = logging.getLogger(__name__)

_RETRY_US = 3_000_000
_DUSK = pygame.Color("#1B2757")
_UNSEEN = ("offscreen", "dummy")


class Window:
    """`description` says what it is, or why there is none."""

    def __init__(
        self,
        content: Content,
        drawings: Mapping[str, GameDrawing],
        size: tuple[int, int],
        fullscreen: bool,
        overscan: int,
        keyboard: bool,
        max_height: int = 1080,
    ) -> None:
        self._content, self._drawings = content, drawings
        self._size, self._fullscreen, self._max_height = size, fullscreen, max_height
        self._overscan, self._keyboard = overscan, keyboard
        self.output: Output | None = None
        self._painter: Painter | None = None
        self._shown: list[Stroke] = []
        self._plugged: list[displays.Plugged] | None = None  # None on a desktop, which minds them
        self._retry_us = 0
        self._complained = False
        self.dirty = False  # the screen no longer shows the last frame
        self.description = ""

    @property
    def working(self) -> bool:
        return self.output is not None and not self.output.closed

    def update(self, now_us: int) -> None:
        """Open the screen, and open it anew if its cable has moved or leads to another."""
        if now_us < self._retry_us:
            return
        self._retry_us = now_us + _RETRY_US
        if self.working and not self._replugged():
            return
        self.close()
        try:
            self._open()
        except ERRORS as error:
            self._lose(error)

    def draw(self, view: View, now_us: int) -> None:
        """Return once the frame is on the screen. One like the last is not sent again."""
        if not (self.output and self.working):
            return
        strokes = self._lay_out(self.output, view, now_us)
        if self.dirty or strokes != self._shown:
            self.dirty, self._shown = False, strokes
            try:
                self.output.draw(strokes)
                self.output.present()
                return
            except ERRORS as error:
                cause = str(error)
            del strokes  # no texture may outlive its renderer
            self._lose(cause)

    def prepare(self) -> bool:
        """Take in the sprites that were made ahead of play. Return False once all are in."""
        try:
            return bool(self.working and self._painter and self._painter.warm())
        except Exception:
            self._complain()
            return False

    def place_at(self, position: tuple[int, int]) -> int | None:
        return self._painter.place_at(position) if self._painter else None

    def forget(self) -> None:
        """Let go of every texture, as when the graphics chip has lost them."""
        if self._painter:
            self._painter.forget()
        self._painter, self._shown, self.dirty = None, [], True

    def close(self) -> None:
        quit_video()
        self.output = None

    def _lose(self, cause: object) -> None:
        self.close()
        self.description = f"none ({cause})"

    def _replugged(self) -> bool:
        """A television that is only switched off and on again keeps its mode."""
        return self._plugged is not None and displays.plugged() not in ([], self._plugged)

    def _lay_out(self, output: Output, view: View, now_us: int) -> list[Stroke]:
        """If this fails the game goes on by ear, and the next view may be fine."""
        try:
            if not self._painter or output.measure() != self._painter.render.size:
                self.forget()
                self._painter = Painter(
                    self._content, self._drawings, output, self._overscan, self._keyboard
                )
            return self._painter.lay_out(view, now_us)
        except Exception as error:
            self._complain()
            with suppress(Exception):
                if self._painter:
                    return self._painter.lay_out_trouble(repr(error))
            return [(_DUSK, None, pygame.Rect((0, 0), output.size))]

    def _complain(self) -> None:
        if not self._complained:
            self._complained = True
            log.exception("A screen could not be drawn; please report this")

    def _open(self) -> None:
        plugged = displays.plugged()
        sdl.skip_missing_wayland()
        try:
            pygame.display.init()
        except pygame.error as error:
            raise pygame.error(f"no display was found: {error}") from None
        driver = pygame.display.get_driver()
        if driver in _UNSEEN and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise pygame.error("no display was found")  # pygame would draw into nothing
        bare = driver.lower() == "kmsdrm"
        full = bare or self._fullscreen  # in a window, KMSDRM's frames tear
        if bare:  # without libGL, SDL's first choice draws only black
            os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        window = self._bare_screen() if bare else self._on_desktop(driver)
        window.set_icon(icon(128))
        self.output = output = Output(window, software=driver in _UNSEEN, vsync=full)
        output.on_close = self.forget
        self._plugged, self.dirty = plugged if bare else None, True
        width, height = output.size
        kind = "window"
        if full:
            pygame.mouse.set_visible(self._keyboard)
            sdl.grab_keyboard(window.id)  # or Alt+Space opens the window's menu, which takes keys
            hz = sdl.current_mode().hz
            kind = f"full screen at {hz} Hz" if hz else "full screen"
            if (times := min(width, height) // self._max_height) > 1:
                output.magnify(times)
        self.description = f"{width}x{height} {kind} ({driver}, {sdl.renderer_name(window.id)})"

    def _bare_screen(self) -> video.Window:
        """The console's own mode is 4K at 30 Hz on many a television."""
        mode = best_mode(sdl.current_mode(), sdl.modes(), self._max_height)
        window = video.Window("Toc Toc", mode[:2])
        try:
            sdl.ask_for_mode(window.id, mode)
            window.set_fullscreen()
        except ERRORS:
            window.destroy()
            raise
        return window

    def _on_desktop(self, driver: str) -> video.Window:
        desktop = self._size if driver in _UNSEEN else sdl.current_mode()[:2]
        if self._fullscreen:  # without a window manager, nobody would enlarge a smaller one
            return video.Window(
                "Toc Toc", desktop, (0, 0), fullscreen_desktop=driver not in _UNSEEN
            )
        width, height = self._size
        scale = min(1, desktop[0] / width, desktop[1] / height) or 1
        return video.Window(
            "Toc Toc", (round(width * scale), round(height * scale)), resizable=True
        )
