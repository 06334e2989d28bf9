"""What a Windows prompt does differently: patterns, pipes, and a program with no console."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hero_forge.cli import main, opens_window
from hero_forge.cli.commands import COMMANDS

PROGRAM = [sys.executable, "-m", "hero_forge"]


@pytest.fixture
def party(run):
    for name in "Bran", "anna":
        run("roll", "elric", "--seed", 1, "--set", f"name={name}", "--out", "party [old]")
    return Path("party [old]")


def test_a_pattern_gives_its_files_in_order(run, party):
    named = run("show", party / "anna.hero", party / "Bran.hero")
    assert run("show", party / "*.hero") == run("show", party.absolute() / "????.hero") == named


def test_each_side_of_a_fight_takes_a_pattern(run, party):
    anna, bran = party / "anna.hero", party / "Bran.hero"
    named = run("fight", "--side", anna, bran, "--side", bran, "--runs", 2)
    assert run("fight", "--side", party / "*.hero", "--side", party / "B*", "--runs", 2) == named


@pytest.mark.parametrize("command", [["check"], []])
def test_a_pattern_that_matches_nothing_says_so(refused, command):
    assert "No file matches “*.hero”" in refused(*command, "*.hero")


@pytest.mark.skipif(sys.platform == "win32", reason="no name there can hold a star")
def test_a_name_that_exists_is_no_pattern(run, party):
    shutil.copy(party / "Bran.hero", party / "*.hero")
    assert run("show", party / "*.hero") == run("show", party / "Bran.hero")


def test_only_files_are_expanded(run, party):
    assert run("roll", "elric", "--set", "name=Who?").startswith("Who?")


def test_piped_output_and_messages_are_utf_8(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    as_on_windows = "import sys; [each.reconfigure(encoding='cp1252') for each in (sys.stdout, sys.stderr)]"
    code = f"{as_on_windows}; from hero_forge.cli import main; main(); main(['show', sys.argv[-1]])"
    done = subprocess.run(
        [sys.executable, "-c", code, "roll", "elric", "--set", "name=Łucja"], capture_output=True
    )
    assert done.stdout.decode().startswith("Łucja") and "Łucja”" in done.stderr.decode()


@pytest.mark.parametrize(("arguments", "status"), [(["--help"], 0), (["games"], 0), (["roll", "chess"], 2)])
def test_a_pipe_that_is_closed_from_the_start_changes_no_status(arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        assert subprocess.call([*PROGRAM, *arguments], stdout=closed, stderr=closed) == status


@pytest.mark.parametrize(("game", "status"), [("elric", 0), ("chess", 2)])
def test_a_command_needs_no_console(monkeypatch, game, status):
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        assert main(["roll", game, "--out", "made"]) == status
        sys.stdout.close()
        sys.stderr.close()
    assert len(list(Path().glob("made/*.hero"))) == (status == 0)


def test_only_the_window_needs_qt():
    assert opens_window([]) and opens_window(["Vasana.hero"])
    assert not any(opens_window([word]) for word in (*COMMANDS, "--help"))
