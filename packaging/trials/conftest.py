"""The archive in dist/, unpacked where a user might put it. `.ci/run` runs these trials after a build."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from hero_forge import __version__

DIST = Path(__file__).parents[2] / "dist"
# Root could write in a read-only folder.
USER = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
PATIENCE = 60


@pytest.fixture(scope="session")
def outside():
    """Not tmp_path, which another user cannot enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="session")
def bundle(outside):
    [archive] = DIST.glob(f"hero-forge-{__version__}-linux-*.tar.gz")
    folder = outside / "Jeux de rôle, à Hârn"
    folder.mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    return folder / "hero-forge"


@pytest.fixture
def home(outside):
    folder = Path(tempfile.mkdtemp(prefix="Zoë's home ", dir=outside))
    if USER:
        shutil.chown(folder, USER["user"], USER["group"])
    return folder


@pytest.fixture
def as_user(home):
    """What subprocess needs to start a program with nothing on PATH, so no Python either."""
    environment = {"PATH": str(home), "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8"}
    return {"cwd": home, "env": environment, "encoding": "utf-8", **USER}


@pytest.fixture
def run(bundle, as_user):
    def run(*arguments):
        command = [bundle / "hero-forge", *arguments]
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE, **as_user)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Running:
    """The bundle's process, worked from outside through the keyboard."""

    def __init__(self, process, display):
        self.process, self._environment = process, os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}

    def xdotool(self, *arguments):
        command = ["xdotool", *arguments]
        done = subprocess.run(
            command, env=self._environment, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.split()

    def wait_for(self, what, found):
        deadline = time.monotonic() + PATIENCE
        while not (result := found()):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, f"There is no sign of {what}."
            time.sleep(0.1)
        return result

    def window(self, title):
        """Waits for it, and gives it the keyboard."""
        [id, *_] = self.wait_for(title, lambda: self.xdotool("search", "--onlyvisible", "--name", title))
        self.xdotool("windowfocus", "--sync", id)
        time.sleep(0.5)  # Qt takes up a change of focus on a timer

    def press(self, *keys):
        self.xdotool("key", "--delay", "200", *keys)

    def loads(self, library):
        self.wait_for(library, lambda: library in Path(f"/proc/{self.process.pid}/maps").read_text("utf-8"))

    def quit(self):
        self.press("ctrl+q")
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, errors) == (0, "")


@pytest.fixture
def start(bundle, as_user, display):
    started = []

    def start(*files):
        as_user["env"]["DISPLAY"] = display
        started.append(subprocess.Popen([bundle / "hero-forge", *files], stderr=subprocess.PIPE, **as_user))
        return Running(started[-1], display)

    yield start
    for process in started:
        with process:
            process.kill()
