"""Traces each file in the bundle to its owner, and gathers the owners' licences. A gap stops the build."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
QT = {"PySide6_Essentials", "shiboken6"}  # their wheels hold no licence
QT_LICENCES = Path(__file__).parent.parent / "licences"
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()


def gather_licences(contents: Iterable[tuple[str, str, str]], folder: Path) -> Path:
    """`contents` are PyInstaller's entries: a name, the file that it came from, and a kind."""
    sources = {
        Path(source).resolve()
        for name, source, kind in contents
        if kind != "SYMLINK" and source not in (None, "-") and name != "base_library.zip"
    }
    owners = {
        Path(file.locate()).resolve(): package for package in distributions() for file in package.files or ()
    }
    packages = {owners[source].name for source in sources if source in owners} | {"pyinstaller"}
    lines = [_python(folder), *(_package(distribution(name), folder) for name in packages)]
    if sys.platform == "linux":  # elsewhere the other libraries come with Python, whose licence has theirs
        libraries = [source for source in sources if source not in owners and not _is_pythons(source)]
        lines += [_debian_package(name, folder) for name in set(map(_debian_owner, libraries))]
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    heading = "This bundle holds the following. The folder of each name has the licences that go with it.\n"
    (folder / "README.txt").write_text("\n".join([heading, *sorted(lines, key=str.lower), ""]), "utf-8")
    return folder


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _python(folder: Path) -> str:
    home = Path(sys.base_prefix) if sys.platform == "win32" else STANDARD_LIBRARY
    _copy(home / "LICENSE.txt", folder / "Python" / "LICENSE.txt")
    return f"Python {platform.python_version()}"


def _is_pythons(source: Path) -> bool:
    return source.is_relative_to(STANDARD_LIBRARY) or source.name.startswith("libpython")


def _package(package: Distribution, folder: Path) -> str:
    if package.name in QT:
        shutil.copytree(QT_LICENCES, folder / package.name)
    else:
        texts = [
            file
            for file in package.files or ()
            if LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc")
        ]
        if not texts:
            raise SystemExit(f"{package.name} is in the bundle, and its wheel holds no licence.")
        for file in texts:
            _copy(Path(file.locate()), folder.joinpath(package.name, *file.parts[1:]))
    return f"{package.name} {package.version}"


def _debian_owner(library: Path) -> str:
    # By its name alone, since dpkg may know /usr/lib as /lib.
    found = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True)
    if found.returncode:
        raise SystemExit(f"{library} is in the bundle, and no package owns it, so its licence is unknown.")
    return found.stdout.partition(":")[0]


def _debian_package(name: str, folder: Path) -> str:
    _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
    query = ["dpkg-query", "--show", "--showformat=${Version}\n", name]
    version = subprocess.check_output(query, text=True).split()[0]
    return f"{name} {version}, as packaged by {platform.freedesktop_os_release()['PRETTY_NAME']}"
