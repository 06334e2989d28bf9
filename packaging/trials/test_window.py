import os
import signal
import subprocess
from pathlib import Path

import pytest

from hero_forge.rules import GAMES


def test_it_opens_its_window(start):
    program = start()
    program.window("^Hero Forge$")
    program.loads("libqsvgicon")
    program.quit()


@pytest.mark.parametrize("game", GAMES)
def test_a_character_of_each_game_opens_plays_and_reaches_the_printer(run, start, game):
    program = start(run("roll", game, "--set", "name=Vasana", "--out", ".").strip())
    program.window("^Vasana")
    program.press("ctrl+2", "ctrl+3")
    program.loads("libpdfium")
    program.wait_for(
        "the print dialog",
        # The key does nothing until the preview is drawn.
        lambda: program.press("ctrl+p") or program.xdotool("search", "--onlyvisible", "--name", "^Print$"),
    )
    program.loads("libcupsprintersupport")
    program.window("^Print$")
    program.press("Escape")
    program.window("^Vasana")
    program.quit()


def test_the_manual_opens(start):
    program = start()
    program.window("^Hero Forge$")
    program.press("F1")
    program.window("[Mm]anual")
    program.press("Escape")
    program.window("^Hero Forge$")
    program.quit()


def test_it_restarts_with_its_own_libraries(start, bundle):
    program = start()
    program.window("^Hero Forge$")
    program.press("ctrl+equal", "Tab", "shift+Tab", "shift+Tab", "space")  # Restart now
    assert program.process.wait(timeout=60) == 0
    [pid] = program.xdotool("search", "--sync", "--onlyvisible", "--name", "^Hero Forge$", "getwindowpid")
    try:
        assert f"{bundle}/_internal/libxcb-cursor" in Path(f"/proc/{pid}/maps").read_text("utf-8")
    finally:
        os.kill(int(pid), signal.SIGKILL)


def test_the_desktop_learns_the_program_and_its_files_and_forgets_them(bundle, run, as_user, home):
    def tool(*command):
        return subprocess.check_output(command, **as_user | {"env": as_user["env"] | {"PATH": "/usr/bin"}})

    file = run("roll", "elric", "--out", ".").strip()
    entry, kind = home / ".local/share/applications/hero-forge.desktop", "application/x-hero-forge-character"
    tool(bundle / "add-to-desktop")
    assert tool("desktop-file-validate", entry) == ""
    assert f'Exec="{bundle}/hero-forge" %F' in entry.read_text("utf-8")
    assert kind in tool("gio", "info", file)
    assert tool("gio", "mime", kind).splitlines()[0].endswith(": hero-forge.desktop")
    tool(bundle / "add-to-desktop", "--remove")
    assert not entry.exists()
    assert kind not in tool("gio", "info", file)
