"""The most memory that making and printing a character takes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.timing import MOST_MEGABYTES, Line, afresh, scratch_folder
from benchmarks.window import open_window, painted, settle, wait_until_open
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode


def saved_hero(game: str, home: Path, seed: int = 1) -> Path:
    from hero_forge.generation.generator import generate  # the measured process must not import it

    return Folder(home).save(generate(load_game(game), seed), None)


def peak_megabytes(file: Path) -> float:
    """With a character opened from its file, every page visited, and the PDF in the preview."""
    window = open_window(file.parent)
    window.open_file(file)
    wait_until_open(window)
    for page in window.screens.wizard.document.evaluation.pages:
        painted(partial(window.screens.wizard.go, page.id))
    window.screens.show_mode(Mode.PRINT)
    while not window.screens.character.print_view.preview.images:
        settle()
    # `getrusage` would give the parent's peak, if that were higher.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def memory(games: list[str]) -> Iterator[Line]:
    """Game | Peak memory"""
    for game in games:
        with scratch_folder() as home:
            peak = afresh(peak_megabytes, saved_hero(game, home))
        yield [GAMES[game].title, f"{peak:.0f} MB"], {f"{MOST_MEGABYTES} MB": peak <= MOST_MEGABYTES}
