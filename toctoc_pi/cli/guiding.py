"""What the self-test and the calibration ask for, in the screen's words, for a terminal."""

from ..messages import kind_and_number
from ..table.views import CalibrateView, SelfTestView, View
from ..words.texts import text

_FINISH = "Knock to finish."


def next_step(view: View) -> str:
    """Empty on any other screen."""
    match stage := view.stage:
        case CalibrateView():
            return _calibration(stage)
        case SelfTestView(asking=str(name)):
            kind, number = kind_and_number(name)
            # Lamps and sticks are all asked for in the same words, so each needs its name.
            which = f" ({name})" if kind in ("lamp", "stick") else ""
            return text("en", f"ask.{kind}", n=number) + which
        case SelfTestView():
            return "Slap any button to begin." if stage.phase == "checks" else _FINISH
    return ""


def _calibration(stage: CalibrateView) -> str:
    results = "".join(f"{key} = {value}\n" for key, value in stage.results)
    step = [text("en", f"calibrate.{stage.phase}", needed=stage.needed, n=stage.count + 1)]
    if stage.advice not in ("", "good"):
        step.append(text("en", f"advice.{stage.advice}"))
    if stage.phase == "done":
        step.append(_FINISH)
    return results + " ".join(step)
