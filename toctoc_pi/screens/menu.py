"""The grown-ups' menu. `config.MENU` declares its items."""

from collections.abc import Sequence
from math import ceil, floor

from ..engine.config import CHOICES, MENU, MIN_VOLUME
from ..engine.context import Context
from ..engine.outputs import CopySaves, PowerOff
from ..engine.script import first
from ..engine.stage import Stage
from ..engine.timing import SECOND
from ..engine.views import Prompt
from ..engine.views.grown_ups import MENU_ROWS, VOLUME_BARS, MenuView
from ..messages import Touch
from .tiles import Tiles

_VOLUME_STEP = 10
_STOPPING_US = 20 * SECOND


async def menu(stage: Stage, items: Sequence[str]) -> str:
    """Change the settings and switch off, until any other item is chosen. Return that one."""
    tiles = Tiles(stage, len(items), rows=MENU_ROWS)

    def show(confirming: bool = False) -> None:
        stage.show(MenuView(tuple(items), tiles.marked, confirming, False), Prompt("knock"))

    show()
    while True:
        deed = await first(stage.next(Touch, when=_is_on_a_bar), tiles.next())
        if isinstance(deed, Touch):
            _set_volume(stage.context, deed.place - VOLUME_BARS)
            continue
        if deed == "moved":
            show()
            continue
        item = items[tiles.marked]
        if MENU[item].asks_twice:
            show(confirming=True)
            confirmed = await tiles.confirmed()
            show()
            if not confirmed:
                continue
        if item in ("volume", "quieter"):
            steps = stage.context.choices.volume / _VOLUME_STEP
            step = floor(steps) + 1 if item == "volume" else ceil(steps) - 1
            _set_volume(stage.context, step * _VOLUME_STEP)
        elif item == "carry":
            stage.context.emit(CopySaves())
        elif item in CHOICES:
            _change(stage.context, item)
        elif item == "power":
            stage.context.emit(PowerOff())
            stage.change(lasts=_STOPPING_US, stopping=True)
            await stage.rest()
            show()  # still here: it did not work
        else:
            return item


def _is_on_a_bar(touch: Touch) -> bool:
    return touch.place > VOLUME_BARS


def _set_volume(context: Context, percent: int) -> None:
    context.choose("volume", min(max(percent, MIN_VOLUME), context.config.max_volume))
    if context.choices.mute:
        context.choose("mute", False)
    context.say("volume")


def _change(context: Context, item: str) -> None:
    now = getattr(context.choices, item)
    if isinstance(now, bool):
        context.choose(item, not now)
    else:
        steps = MENU[item].steps or tuple(context.config.speech) or (now,)
        context.choose(item, steps[(steps.index(now) + 1) % len(steps) if now in steps else 0])
    if item == "language":
        context.say("volume")
    elif item == "first_rounds" and not now:  # somebody new has come
        context.known.clear()
        context.remember()
