"""The set-up that the scripts share, on every system.

Each `need` returns at once when there is nothing to do, and writes only to stderr.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def must(*command: str | Path, **options) -> None:
    """The script ends if it fails. The command has said why."""
    if status := subprocess.call(command, **options):
        sys.exit(status)


def apt_install(*packages: str) -> None:
    """As root. Anyone else is told the line to run, and the script ends."""
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        sys.exit(f"Install your system's equivalents of these Debian packages: {names}")
    if os.geteuid() != 0:
        say("Some system packages are missing. Install them with this line, then try again:")
        sys.exit(f"  sudo apt-get update && sudo apt-get install -y {names}")
    say(f"Installing system packages: {names}")
    subprocess.call(
        ["apt-get", "update", "-qq"], stdout=sys.stderr
    )  # one unreachable source need not stop it
    install = "apt-get", "install", "-y", "-qq", "--no-install-recommends"
    must(*install, *packages, stdout=sys.stderr, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def need_debian_packages(*packages: str) -> None:
    if missing := [package for package in packages if not _is_installed(package)]:
        apt_install(*missing)


def _is_installed(package: str) -> bool:
    query = "dpkg-query", "--show", "--showformat=${Status}\n", package
    return (
        bool(shutil.which(query[0])) and b"ok installed" in subprocess.run(query, capture_output=True).stdout
    )


class Environment:
    """A virtual environment in the checkout. It is made if it is not there."""

    def __init__(self, folder: str = ".venv") -> None:
        self._folder = ROOT / folder
        self.python = self.tool("python")
        made_for = self._noted("made-for")
        if made_for != str(ROOT) or not self.python.exists():
            # One that a developer made is kept. One whose checkout has moved holds stale paths.
            if made_for or not succeeds(self.python, "-m", "pip", "--version"):
                self._make()
            self._note("made-for", str(ROOT))

    def _make(self) -> None:
        say(f"Making Hero Forge's own Python environment in {self._folder}. This happens once.")
        if not find_spec("ensurepip"):
            apt_install(f"python3.{sys.version_info.minor}-venv")
        must(sys.executable, "-m", "venv", "--clear", self._folder, stdout=sys.stderr)

    def tool(self, name: str) -> Path:
        return self._folder / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")

    def pip_install(self, *arguments: str | Path) -> None:
        install = "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
        must(self.python, *install, *arguments, stdout=sys.stderr)

    def need_packages(self, name: str) -> None:
        """Those in packaging/NAME.txt, unless the same pins are in already."""
        pins = ROOT / "packaging" / f"{name}.txt"
        digest = str(crc32(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()))
        if self._noted(f"{name}.installed") != digest:
            say(f"Installing the packages in packaging/{name}.txt.")
            self.pip_install("--requirement", pins)
            self.pip_install("--no-deps", "--no-build-isolation", "--editable", ROOT)
            self._note(f"{name}.installed", digest)

    @property
    def may_lack_qt_libraries(self) -> bool:
        return sys.platform == "linux" and not (self._folder / "qt-libraries.installed").exists()

    def need_qt_libraries(self) -> None:
        """Qt's wheels leave these to the system."""
        if self.may_lack_qt_libraries:
            asking = self.python, ROOT / "packaging" / "missing_libraries.py"
            if missing := subprocess.check_output(asking, text=True).split():
                apt_install(*missing)
            self._note("qt-libraries.installed", "")

    def _noted(self, name: str) -> str:
        note = self._folder / name
        return os.fsdecode(note.read_bytes()).removesuffix("\n") if note.exists() else ""

    def _note(self, name: str, words: str) -> None:
        (self._folder / name).write_bytes(os.fsencode(f"{words}\n"))
