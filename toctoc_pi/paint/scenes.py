"""Which painter draws which scene."""

from ..engine import views
from ..engine.views.family import FamilyView, MemberView
from ..engine.views.grown_ups import GateView, MenuView, SelfTestView, TakeYourTimeView
from ..engine.views.home import BedtimeView, VisitView
from ..engine.views.setup import SetUpView
from . import (
    bedtime,
    choose,
    covers,
    family,
    field,
    header,
    host,
    house,
    lobby,
    menu,
    opening,
    pause,
    prompts,
    replies,
    seats,
    selftest,
    setup,
    track,
    winner,
)
from .frame import Frame, ScenePainter


def _cover(frame: Frame) -> None:
    if game := frame.view.game:
        covers.cover(frame, game.name, game.expert, opening.CENTRE, covers.LARGE)


def _plain(frame: Frame, scene: views.SceneView) -> None:
    """Draw a view that has no painter: the game's cover, the seats, and what the table wants."""
    frame.canvas.backdrop("room")
    _cover(frame)
    seats.paint(frame)
    prompts.paint(frame, (980, 260), prompts.LARGE)
    track.paint(frame, scene.lanes if isinstance(scene, views.RaceView) else ())


SCENES: dict[type, ScenePainter] = {
    views.LobbyView: lobby.paint,
    views.ChooseView: choose.paint,
    views.OpeningView: lambda frame, scene: opening.paint(frame, scene, _cover),
    views.WinnerView: winner.paint,
    views.HostView: host.paint,
    views.WarmUpView: field.warm_up,
    TakeYourTimeView: menu.paint_take_your_time,
    views.StopView: host.paint_stop,
    views.ResumeView: choose.paint_resume,
    views.PauseView: pause.paint,
    VisitView: house.paint,
    BedtimeView: bedtime.paint,
    GateView: menu.paint_gate,
    MenuView: menu.paint,
    FamilyView: family.paint,
    MemberView: family.paint_member,
    SelfTestView: selftest.paint,
    SetUpView: setup.paint,
}


def paint(frame: Frame) -> None:
    """Draw the scene of a frame, and the header over it."""
    scene = frame.view.scene
    own = frame.drawings[frame.view.game.name].scenes if frame.view.game else {}
    (own.get(type(scene)) or SCENES.get(type(scene), _plain))(frame, scene)
    if not (scene.for_grown_ups or scene.asleep):
        replies.paint(frame, frame.view.knock_reply, (1150, 440), beside="do-knock-2")
    if not scene.asleep:
        header.paint(frame, brief_notices=not isinstance(scene, views.LobbyView | views.PauseView))
