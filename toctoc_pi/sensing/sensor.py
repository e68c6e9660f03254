"""All lines together: edges in; contacts, presses, knocks and faults out."""

from ..messages import (
    BUTTONS,
    KNOCKER,
    NEVER,
    PADS,
    ROBOT_BUTTONS,
    ROBOT_KNOCKER,
    Contact,
    Edge,
    Knock,
    Level,
    Listen,
    Press,
    Release,
    Reread,
    Sensed,
)
from .button import Button
from .config import SensingConfig
from .health import BUTTON, PAD, Watch
from .order import Entry, Order
from .pads import Pads

Report = Sensed | Listen | Reread


class Sensor:
    """Give it what has arrived, then `take` what is certain; take again by `deadline_us`."""

    def __init__(self, config: SensingConfig) -> None:
        self._settle_us = config.settle_us
        self._out: list[Report] = []
        self._order = Order()
        self._pads = Pads(config, self._out.append)
        self._buttons = {
            name: Button(seat, names is ROBOT_BUTTONS, config, self._order, self._contact)
            for names in (BUTTONS, ROBOT_BUTTONS)
            for seat, name in enumerate(names, 1)
        }
        self._watches = {name: Watch(name, BUTTON, self._out.append) for name in BUTTONS}
        for name in (KNOCKER, *PADS):
            self._watches[name] = Watch(name, PAD, self._out.append)
            if config.pads_are_buttons and self._pads.number(name):
                self._buttons[name] = self._pad_button(name, config)
        self._waiting: dict[Button | Watch, None] = {}  # a set that keeps its order
        self.deadline_us = NEVER

    @property
    def judging(self) -> bool:
        """A slap is waiting for stragglers."""
        return self._order.deadline_us < NEVER

    def tune(self, config: SensingConfig) -> None:
        """Take the pad's times from a calibration."""
        self._pads.config = config

    def edge(self, now_us: int, edge: Edge) -> None:
        name = edge.input
        if name == ROBOT_KNOCKER:
            self._out += [Knock(edge.t_us, robot=True)] * edge.level
        elif not self._trusts(now_us, edge):
            return
        elif button := self._buttons.get(name):
            button.edge(now_us, edge.t_us, edge.level)
            self._waiting[button] = None
        else:
            self._pads.edge(now_us, name, edge.t_us, edge.level)

    def level(self, now_us: int, reading: Level) -> None:
        watch = self._watches[reading.input]
        watch.level(now_us, reading.level)
        self._waiting[watch] = None
        if watch.trusted and (button := self._buttons.get(reading.input)):
            button.level(now_us, reading.t_us, reading.level)
            self._waiting[button] = None
        else:
            self._pads.level(now_us, reading.input, reading.level)

    def clean(self, now_us: int, t_us: int, seat: int, down: bool) -> None:
        """A button that needs no debouncing, such as a USB one, joins the same race."""
        if down:
            self._contact(Contact(t_us, seat))
        message = Press(t_us, seat) if down else Release(t_us, seat)
        self._order.add(Entry(message, now_us + self._settle_us))

    def take(self, now_us: int) -> list[Report]:
        deadline_us = NEVER
        for part in list(self._waiting):
            if part.deadline_us <= now_us:
                part.advance(now_us)
            if part.deadline_us >= NEVER:
                del self._waiting[part]
            elif part.deadline_us < deadline_us:
                deadline_us = part.deadline_us
        if self._pads.deadline_us <= now_us:
            self._pads.advance(now_us)
        taken = self._out + self._order.take(now_us)
        self._out.clear()
        self.deadline_us = min(deadline_us, self._pads.deadline_us, self._order.deadline_us)
        return taken

    def _trusts(self, now_us: int, edge: Edge) -> bool:
        watch = self._watches.get(edge.input)
        if not watch:
            return True
        was_trusted = watch.trusted
        watch.edge(now_us, edge.t_us, edge.level)
        self._waiting[watch] = None
        if was_trusted and not watch.trusted:
            self._pads.reset(now_us, edge.input)
            if button := self._buttons.get(edge.input):
                button.reset()
        return watch.trusted

    def _contact(self, contact: Contact) -> None:
        self._out.append(contact)
        if not contact.robot:
            self._pads.slapped(contact.t_us)

    def _pad_button(self, name: str, config: SensingConfig) -> Button:
        """A plain button under a character: its contact is the knock, and it races nobody."""
        number = self._pads.number(name)
        return Button(0, False, config, None, lambda c: self._out.append(Knock(c.t_us, number)))
