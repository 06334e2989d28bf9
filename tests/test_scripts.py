"""run and check, as a user starts them, in a checkout whose environment only says what it is asked."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TOOL = '#!/bin/sh\nname=${0##*/}; printf "[%s]" "$name" "$@"; echo; [ "$name" != "${FAILING:-}" ]\n'

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the tools here are shell scripts")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "My gämes"
    shutil.copytree(ROOT / "packaging", root / "packaging")
    for file in "run", "check", "pyproject.toml":
        shutil.copy(ROOT / file, root)
    (tools := root / ".venv/bin").mkdir(parents=True)
    for name in "python", "ruff", "mypy", "lint-imports", "pytest":
        (tools / name).write_text(TOOL)
        (tools / name).chmod(0o755)
    (root / ".venv/qt-libraries.installed").touch()
    monkeypatch.setenv("PYTHON", sys.executable)
    return root


def start(script, *arguments):
    return subprocess.run([script, *arguments], capture_output=True, encoding="utf-8")


def test_run_passes_its_arguments_on_and_keeps_the_set_up_out_of_its_output(checkout):
    done = start(checkout / "run", "show", "Ash & Elm.hero")
    assert done.stdout == "[python][-P][-m][hero_forge][show][Ash & Elm.hero]\n"


def test_packages_are_installed_once_and_again_when_the_pins_change(checkout):
    assert "[pip][install]" in start(checkout / "run").stderr
    assert start(checkout / "run").stderr == ""
    (checkout / "packaging/requirements.txt").write_text("pydantic==3\n")
    assert "[pip][install]" in start(checkout / "run").stderr


def test_check_goes_on_past_a_failure_and_then_names_it(checkout, monkeypatch):
    assert start(checkout / "check").returncode == 0
    monkeypatch.setenv("FAILING", "mypy")
    done = start(checkout / "check", "-x")
    assert (done.returncode, done.stderr) == (1, "Failed: mypy\n")
    assert "[pytest][-n][auto][-x]" in done.stdout


def test_without_python_it_says_what_is_needed(checkout, monkeypatch):
    monkeypatch.setenv("PYTHON", str(checkout / "none"))
    done = start(checkout / "run")
    assert done.returncode == 1 and "needs Python 3.11" in done.stderr
