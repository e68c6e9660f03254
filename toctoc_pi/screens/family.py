"""The page Family. Each change goes to the daemon, which owns the files and tells the result."""

from msgspec.structs import replace

from ..engine.outputs import EditFamily
from ..engine.script import first
from ..engine.stage import Stage
from ..engine.timing import BURST_GAP_US, MS, SECOND
from ..engine.views import Prompt
from ..engine.views.family import ROWS, TOOLS, FamilyView, MemberPhase, MemberView
from ..messages import Family, FamilyGuest, Knock, Notice, Press, Touch, Typed
from .tiles import Tiles

_READY_US = 800 * MS  # The knock that chose to record has died away.
_RECORD_US = 5 * SECOND
_LONGEST_NAME = 40


async def family(stage: Stage) -> None:
    context = stage.context
    tools = ("back",) if context.config.can_power_off else ("back", "folder")
    marked = ""
    while True:
        members = context.house.members
        places = [*tools, *(member.picture for member in members)]
        tiles = Tiles(stage, len(places))
        tiles.marked = places.index(marked) if marked in places else 0
        deed: object = "moved"
        while deed == "moved":
            stage.show(FamilyView(tools, members, tiles.marked), Prompt("knock"))
            deed = await first(tiles.next(), stage.next(Family))
        marked = places[tiles.marked]
        if deed != "chosen":
            new = (each.picture for each in context.house.members if each.picture not in places)
            marked = next(new, marked)
        elif marked == "back":
            return
        elif marked == "folder":
            context.emit(EditFamily("folder"))
        else:
            await _Member(stage, members[tiles.marked - len(tools)]).edit()


class _Member:
    """One picture's page."""

    def __init__(self, stage: Stage, member: FamilyGuest) -> None:
        self._stage, self._member = stage, member
        self._tiles = Tiles(stage, len(TOOLS), rows=ROWS)

    async def edit(self) -> None:
        await first(self._follow(), self._choose())
        self._stage.hush()

    async def _follow(self) -> None:
        """Show each change and play a new greeting, until the picture goes or another comes."""
        stage, count = self._stage, len(self._stage.context.house.members)
        while True:
            before, news = self._member, await stage.next(Family)
            member = next((each for each in news.guests if each.picture == before.picture), None)
            if not member:
                return
            self._member = member
            if isinstance(stage.view, MemberView) and stage.view.phase == "choose":
                if len(news.guests) > count:
                    return
                self._show()
                if member.greeting_us not in (0, before.greeting_us):
                    stage.say(member.picture)

    async def _choose(self) -> None:
        stage, picture = self._stage, self._member.picture
        while True:
            self._show()
            if await self._tiles.next() != "chosen":
                continue
            match tool := TOOLS[self._tiles.marked]:
                case "back":
                    return
                case "name":
                    await self._type()
                case "hear":
                    stage.say(stage.context.house.line_for(picture))
                case "record":
                    await self._record()
                case "remove":
                    stage.hush()
                    self._show("remove")
                    if await self._tiles.confirmed():
                        stage.context.emit(EditFamily(tool, picture))
                        return
                case _:
                    stage.context.emit(EditFamily(tool, picture))

    def _show(self, phase: MemberPhase = "choose", lasts: int | None = None) -> None:
        view = MemberView(phase, self._member, self._tiles.marked)
        self._stage.show(view, Prompt("knock") if phase in ("choose", "remove") else None, lasts)

    async def _type(self) -> None:
        """A slap, a knock or a click ends it as Enter does, so no keyboard is needed to get out."""
        stage, name = self._stage, self._member.name
        self._show("name")
        while True:
            event = await stage.next(Typed, Press, Knock, Touch)
            if isinstance(event, Typed) and event.text != "\n":
                name = name[:-1] if event.text == "\b" else (name + event.text)[:_LONGEST_NAME]
                stage.change(member=replace(self._member, name=name))
            elif not isinstance(event, Knock) or stage.now_us - stage.since_us >= BURST_GAP_US:
                break
        if name != self._member.name:
            stage.context.emit(EditFamily("name", self._member.picture, name.strip()))

    async def _record(self) -> None:
        stage = self._stage
        stage.hush()
        self._show("ready", _READY_US)
        await stage.rest()
        self._show("record", _RECORD_US)
        await stage.wait(
            Notice, us=_RECORD_US, when=lambda said: said.topic == "family" and said.text
        )
