"""What run, check, packaging/build and .ci/run do: `tasks.py TASK [ARGUMENT...]`."""

import os
import shutil
import signal
import subprocess
import sys

from environment import ROOT, WINDOWS, Environment, apt_install, must, need_debian_packages, succeeds

_OPENS_WINDOW = (
    "import sys; from hero_forge.cli import opens_window; sys.exit(not opens_window(sys.argv[1:]))"
)
_INTERRUPTED = 130


def run(*arguments: str) -> None:
    venv = Environment()
    venv.need_packages("requirements")
    python = str(venv.python), "-P"  # never import from the folder that the user happens to be in
    if venv.may_lack_qt_libraries and succeeds(*python, "-c", _OPENS_WINDOW, *arguments):
        venv.need_qt_libraries()
    command = *python, "-m", "hero_forge", *arguments
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process, so this one waits, and leaves Ctrl+C to the program.
    signal.signal(signal.SIGINT, lambda *_: None)
    must(*command)


def check(*arguments: str) -> None:
    venv = Environment()
    venv.need_packages("requirements")
    venv.need_packages("requirements-dev")
    venv.need_qt_libraries()
    failed = []
    for tool, *options in (
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("lint-imports",),
        ("pytest", "-n", "auto", *arguments),
    ):
        print("==", tool, *options, flush=True)
        if subprocess.call([venv.tool(tool), *options], cwd=ROOT):
            failed.append(tool)
    if failed:
        sys.exit(f"Failed: {' '.join(failed)}")
    print("All checks passed.", flush=True)


def build() -> None:
    # An environment of its own, so that nothing which a developer has installed can get into the bundle.
    venv = Environment("build/environment")
    here = ROOT / "packaging"
    venv.pip_install("-r", here / "requirements.txt", "-r", here / "requirements-build.txt")
    # setuptools keeps deleted modules in lib.
    for stale in "build/lib", "build/bundle", "dist/hero-forge", "dist/Hero Forge.app":
        if (ROOT / stale).exists():
            shutil.rmtree(ROOT / stale)
    venv.pip_install("--no-deps", "--no-build-isolation", "--force-reinstall", ROOT)
    if sys.platform == "linux":
        _need_linux_build_tools(venv)
    away = ROOT / "build"  # from the source, so that it is the installed package which is found
    options = "--log-level", "WARN", "--noconfirm", "--workpath", "bundle", "--distpath", "../dist"
    must(venv.tool("pyinstaller"), *options, "../packaging/bundle/hero-forge.spec", cwd=away)
    must(venv.python, "../packaging/bundle/archive.py", "../dist", cwd=away)


def _need_linux_build_tools(venv: Environment) -> None:
    venv.need_qt_libraries()
    need_debian_packages("binutils")
    if not succeeds(venv.python, "-c", "import ctypes; ctypes.CDLL('libcups.so.2')"):  # Qt prints through it
        apt_install("libcups2")
    asking = "import sys; print(sys.base_prefix == '/usr', sys.version_info.minor)"
    is_debians, minor = subprocess.check_output([venv.python, "-c", asking], text=True).split()
    if is_debians == "True":  # which keeps its shared library in a package apart
        need_debian_packages(f"libpython3.{minor}")


def ci(*arguments: str) -> None:
    desktop = "desktop-file-utils", "libglib2.0-bin", "shared-mime-info", "xdotool", "xvfb"
    need_debian_packages(*desktop, "git", "locales", "poppler-utils")
    check(*arguments)
    build()
    must(Environment().tool("pytest"), "packaging/trials", cwd=ROOT)


if __name__ == "__main__":
    try:
        {"run": run, "check": check, "build": build, "ci": ci}[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
