"""What the self-test and set-up ask for, in the screen's words, for a terminal."""

from ..catalog import built_in
from ..engine.views import View
from ..engine.views.grown_ups import GateView, SelfTestView
from ..engine.views.setup import SetUpView
from ..messages import kind_and_number

_FINISH = "Knock to finish."


def next_step(view: View) -> str:
    """Return what the screen asks for now, or "" on any other screen."""
    match scene := view.scene:
        case SetUpView():
            return _set_up(scene)
        case GateView(keeps=True) if scene.found < len(scene.code):
            number = built_in().content.text("en", f"gate.{scene.code[scene.found]}")
            return f"To keep this, slap until the mark is on {number}, and knock: {scene.marked}"
        case SelfTestView(asking=str(name)):
            kind, number = kind_and_number(name)
            # Lamps and sticks are all asked for in the same words, so each needs its name.
            which = f" ({name})" if kind in ("lamp", "stick") else ""
            return built_in().content.text("en", f"ask.{kind}", n=number) + which
        case SelfTestView():
            return "Slap any button to begin." if scene.phase == "checks" else _FINISH
    return ""


def _set_up(scene: SetUpView) -> str:
    results = "".join(f"{key} = {value}\n" for key, value in scene.results)
    step = [built_in().content.text("en", scene.asks, needed=scene.needed, n=scene.count + 1)]
    if scene.advice not in ("", "good"):
        step.append(built_in().content.text("en", f"advice.{scene.advice}"))
    if scene.phase in ("done", "not_kept"):
        step.append(_FINISH)
    return results + " ".join(step)
