"""The zip, unpacked in a folder with spaces and accents, on a Windows that wine imitates."""

import os
import subprocess
import time
import zipfile
from contextlib import contextmanager

PATIENCE_S = 300
_QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
_KEEP_DESKTOP = "import ctypes; input(f'{ctypes.windll.user32.GetDesktopWindow()}\\n')"
_KEPT = ("PATH", "HOME", "DISPLAY", "XAUTHORITY")
# Wine 8 may unload its XInput while that still runs a thread, which crashes a program as it ends.
_XINPUT = "xinput1_3,xinput1_4,xinput9_1_0"


class Windows:
    def __init__(self, archive, place):
        self.folder = place / "Mémé's jeux (été)" / "Toc Toc"
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(self.folder)
        self.environ = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "WINEPREFIX": str(place / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"mscoree,mshtml,winedbg.exe,winemenubuilder.exe,{_XINPUT}=",
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "PYTHONHOME": "C:\\another Python",
        }
        self._users = place / "prefix/drive_c/users"
        (place / "prefix").mkdir()
        subprocess.run(["wineserver", "--persistent"], env=self.environ, check=True)
        # This starts wine's services, which would keep a pipe open for good.
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.environ, check=True, **_QUIET)
        # So would its desktop, if a program that we listen to were the first to need it.
        self._desktop = subprocess.Popen(
            ["wine", self.folder / "python/python.exe", "-c", _KEEP_DESKTOP],
            env=self.environ,
            **_QUIET | {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE},
        )
        self._desktop.stdout.readline()

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.environ, check=False)
        with self._desktop:
            self._desktop.kill()

    def files(self, pattern):
        """Find what Toc Toc has written in the user's own folder."""
        return list(self._users.glob(f"*/AppData/Local/**/{pattern}"))

    def run(self, *command, code=0, cwd=None, timeout=PATIENCE_S, **environ):
        """Return what it printed. Under wine, Python can print to a pipe but not to a file."""
        done = subprocess.run(
            ["wine", *command],
            env=self.environ | environ,
            cwd=cwd or self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
            errors="replace",
        )
        assert done.returncode == code, done.stdout
        return done.stdout

    def toctoc(self, *arguments, **more):
        return self.run("cmd", "/c", "toctoc.cmd", *arguments, **more)

    @contextmanager
    def started(self, *command):
        """On leaving, the table is killed, as the Task Manager would do it."""
        process = subprocess.Popen(["wine", *command], env=self.environ, cwd=self.folder, **_QUIET)
        try:
            yield
            table = self.files("owner")[0].read_text(errors="replace").split()[0]
            self.run("taskkill", "/f", "/pid", table)
        finally:
            process.kill()
            process.wait()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.3)
