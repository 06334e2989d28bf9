"""Work that is put off, or done ahead, so that the window stays quick."""

import os

import pytest
from PySide6.QtWidgets import QWidget

from hero_forge.rules import GAMES
from hero_forge.storage import folder
from hero_forge.ui.home.view import PAGEFUL
from hero_forge.ui.questions.option_grid import Face, OptionGrid
from hero_forge.ui.widgets.flow import Flow
from tests.support import make


@pytest.fixture
def no_pause(monkeypatch):
    monkeypatch.setattr("hero_forge.ui.wizard.page_stock.PAUSE_MS", 0)


@pytest.fixture
def crowd(window, home):
    """Oldest first, and more than the first screen shows."""
    data = window.folder.save(make("elric", {"name": "Everyman"}), None).read_text()
    (home / "Everyman.hero").unlink()
    for number in range(3 * PAGEFUL):
        path = home / f"{number}.hero"
        path.write_text(data.replace("Everyman", f"Number{number:02}"))
        os.utime(path, (number, number))


def names(window):
    return [card.listed.name for card in window.home.cards]


def test_the_first_screen_reads_only_the_newest_files(window, crowd, monkeypatch):
    read, real = [], folder.read_document
    monkeypatch.setattr(folder, "read_document", lambda path, **how: read.append(path) or real(path, **how))
    window.home.refresh()
    assert names(window) == [f"Number{3 * PAGEFUL - back:02}" for back in range(1, PAGEFUL + 1)]
    assert len(read) == PAGEFUL + 1  # one more says that there are more


def test_a_search_finds_a_file_that_was_not_read_yet(window, crowd):
    window.home.refresh()
    window.home.search.setText("number00")
    assert names(window) == ["Number00"]
    window.home.search.setText("number")
    assert len(set(names(window))) == PAGEFUL


@pytest.mark.parametrize("game", GAMES)
def test_pages_made_ahead_change_nothing_and_are_ready(player, qtbot, no_pause, game):
    player.open(game, fill=True)
    wizard, character = player.wizard, player.evaluation.character
    qtbot.waitUntil(lambda: not wizard.pages.preparing, timeout=60_000)
    assert player.evaluation.character is character
    assert [page for page in wizard.pages.made.values() if page.isVisible()] == [wizard.page]
    for index, page in enumerate(player.evaluation.pages):
        assert wizard.pages.made[index].step == page.id
        assert wizard.pages.made[index].widgets or not any(section.items for section in page.sections)


def test_a_page_left_half_made_shows_only_what_is_wanted_later(qtbot):
    page = Flow()
    qtbot.addWidget(page)
    page.begin()
    page.place("kept", QWidget)
    page.end()
    page.begin()
    dropped = page.place("dropped", QWidget)
    page.begin()
    kept = page.place("kept", QWidget)
    page.end()
    page.show()
    assert kept.isVisible() and not dropped.isVisible()


def test_a_card_that_is_used_again_picks_its_new_option(qtbot):
    grid, picked = OptionGrid(several=False), []
    qtbot.addWidget(grid)
    grid.picked.connect(picked.append)
    blank = Face(*[""] * len(Face._fields))
    for id, label in ("axe", "Axe †"), ("bow", "Bow"), ("club", "Club"):
        grid.draw([blank._replace(id=id, label=label)], [])
        (card,) = grid.cards
        card.click()
        assert (card.accessibleName(), bool(card.dagger)) == (label, id == "axe")
    assert picked == ["axe", "bow", "club"]
