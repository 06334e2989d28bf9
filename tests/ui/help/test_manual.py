"""The manual, as Help shows it."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from hero_forge.rules import GAMES
from hero_forge.ui.help.manual import show_rules
from tests.ui.desk import choose
from tests.ui.player import Key, settle


@pytest.fixture
def manual(player):
    player.key(Key.Key_F1)
    return player.dialog()


@pytest.fixture
def docs(pytestconfig):
    return {page.name: page.read_text("utf-8") for page in (pytestconfig.rootpath / "docs").glob("*.md")}


def test_the_contents_lead_to_every_page(manual, docs):
    shown = set()
    for at in range(manual.contents.count()):
        manual.contents.setCurrentRow(at)
        assert manual.reader.toPlainText().startswith(manual.contents.item(at).text())
        shown.add(manual.reader.page)
    assert shown == set(docs)


def test_every_link_arrives_and_every_picture_shows(manual, docs):
    reader = manual.reader
    for page, text in docs.items():
        for picture, link in re.findall(r"(!?)\[[^]]*\]\(([^):]+)\)", text):
            manual.follow(QUrl(page))
            if picture:
                image = reader.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(link))
                assert 0 < image.width() <= reader.viewport().width(), (page, link)
                continue
            reader.anchorClicked.emit(QUrl(link))
            file, _, heading = link.partition("#")
            assert reader.page == (file or page), (page, link)
            arrived = re.findall(r"\w+", reader.textCursor().block().text().lower().replace("'", ""))
            assert not heading or arrived == re.findall(r"\w+", heading), (page, link)


def test_a_click_follows_a_link_and_back_returns(player, manual):
    reader = manual.reader
    assert reader.find("Printing", QTextDocument.FindFlag.FindCaseSensitively)
    settle()
    down = reader.verticalScrollBar().value()
    spot = reader.cursorRect().center() - QPoint(10, 0)
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert manual.contents.currentItem().text() == "Printing"
    player.press(manual.back)
    assert (reader.page, reader.verticalScrollBar().value()) == ("wizard.md", down)


def test_enter_finds_the_next_match_and_leaves_the_manual_open(manual):
    manual.activateWindow()
    manual.search.setFocus()
    settle()
    QTest.keyClicks(manual.search, "concept")
    first = manual.reader.textCursor().position()
    QTest.keyClick(manual.search, Key.Key_Return)
    assert manual.isVisible() and manual.reader.textCursor().position() > first
    assert manual.reader.textCursor().selectedText().lower() == "concept"


@pytest.mark.parametrize("game", GAMES)
def test_help_has_each_game_s_rules(player, game):
    choose(player, f"Rules: {GAMES[game].title}")
    assert player.dialog().reader.page == f"{game}.md"


@pytest.mark.parametrize("size", [(1366, 700), (660, 340)])
def test_the_page_fits_in_the_manual_and_the_manual_in_the_window(player, size):
    player.window.resize(*size)
    choose(player, "Keyboard")
    manual = player.dialog()
    assert manual.rect().contains(manual.reader.geometry())
    assert not manual.reader.geometry().intersects(manual.go.geometry())
    assert manual.width() <= size[0] and manual.height() <= size[1]


def test_the_keys_of_a_fight_are_in_the_menu_and_linked_from_the_other_keys(player):
    choose(player, "Keyboard")
    assert "fights.md#keys" in player.dialog().reader.toHtml()
    player.dialog().reject()
    player.refocus()
    choose(player, "Keys in a fight")
    assert player.dialog().reader.page == "fights.md"


def test_a_rule_is_in_view_when_it_is_asked_for(player):
    show_rules(player.window, "elric", "ELR-32")
    settle()
    reader = player.dialog().reader
    assert reader.textCursor().selectedText() == "ELR-32"
    assert reader.viewport().rect().contains(reader.cursorRect().center())
