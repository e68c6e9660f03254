"""What the grown-ups' screens ask for. Each is slow, so each runs on a thread of its own."""

import threading
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from ..engine.outputs import PowerOff, RunChecks, SaveEdges
from ..errors import BadFile, HardwareError
from ..files.settings import Settings
from ..files.store import carry
from ..files.writing import write_whole
from ..hardware import appliance
from ..messages import INPUTS, Checked, Edge, Input, Notice
from ..notices import notice
from ..textfiles import reason
from .clock import now_us
from .options import Options

Job = RunChecks | SaveEdges | PowerOff | bytes  # bytes are the saves, packed to be carried

_EDGES_KEPT = 20_000


def _copy_saves(contents: bytes) -> str:
    """Put them where a parent finds them with no terminal, and say where that is."""
    try:
        if appliance.can_power_off():
            appliance.put_on_card(contents)
            return notice("carry_done", file=f"bootfs/{carry.NAME}")
        from platformdirs import user_documents_path

        path = user_documents_path() / carry.NAME
        path.parent.mkdir(exist_ok=True)
        write_whole(path, contents, 0o600)  # it holds faces
        return notice("carry_done", file=path)
    except OSError as error:
        return notice("carry_failed", "free_space", cause=reason(error))


class BackgroundJobs:
    def __init__(self, options: Options, settings: Settings, tell: Callable[[Input], None]) -> None:
        self._options, self._settings, self._tell = options, settings, tell
        self.edges: deque[Edge] = deque(maxlen=_EDGES_KEPT)

    def run(self, job: Job) -> None:
        threading.Thread(target=self._run, args=(job, list(self.edges)), name="job").start()

    def _run(self, job: Job, edges: list[Edge]) -> None:
        try:
            if isinstance(job, RunChecks):
                from ..tools.doctor import check

                found = check(self._settings.wiring(), self._options.state, self._options.pins)
                self._tell(Checked(now_us(), found))
            elif isinstance(job, SaveEdges):
                self._tell(Notice(now_us(), "job", self.save_edges(edges)))
            elif isinstance(job, bytes):
                self._tell(Notice(now_us(), "job", _copy_saves(job)))
            else:
                appliance.power_off()
        except (BadFile, HardwareError, OSError) as error:
            self._tell(Notice(now_us(), "job", str(error)))

    def save_edges(self, edges: list[Edge]) -> str:
        """Waits for the disk, and says where they are. Raises BadFile."""
        from ..files.store.edges import write_edges

        path = self._options.edges or self._options.state / "edges.csv"
        edges = sorted((edge for edge in edges if edge.input in INPUTS), key=lambda e: e.t_us)
        write_edges(path, (replace(edge, t_us=edge.t_us - edges[0].t_us) for edge in edges))
        return notice("edges_saved", count=len(edges), file=path)
