"""The manual, as Help shows it."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from hero_forge.rules import GAMES
from hero_forge.storage.folders.campaign_folder import new_campaign
from hero_forge.ui.character.mode import Mode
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
    for _ in docs:
        assert manual.reader.toPlainText().startswith(manual.contents.currentItem().text())
        shown.add(manual.reader.page)
        QTest.keyClick(manual.contents, Key.Key_Down)
    assert shown == set(docs)


def test_every_link_arrives_and_every_picture_shows(manual, docs):
    reader = manual.reader
    for page, text in docs.items():
        for picture, link in re.findall(r"(!?)\[[^]]*\]\(([^):]+)\)", text):
            if (picture or link.startswith("#")) and reader.page != page:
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
    assert reader.find("The wizard", QTextDocument.FindFlag.FindCaseSensitively)
    settle()
    down = reader.verticalScrollBar().value()
    spot = reader.cursorRect().center() - QPoint(10, 0)
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert manual.contents.currentItem().text() == "The wizard"
    player.press(manual.back)
    assert (reader.page, reader.verticalScrollBar().value()) == ("start.md", down)


def test_enter_finds_the_next_match_and_leaves_the_manual_open(manual):
    manual.activateWindow()
    manual.search.setFocus()
    settle()
    QTest.keyClicks(manual.search, "skill")
    first = manual.reader.textCursor().position()
    QTest.keyClick(manual.search, Key.Key_Return)
    assert manual.isVisible() and manual.reader.textCursor().position() > first
    assert manual.reader.textCursor().selectedText().lower() == "skill"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_s_page_says_how_it_is_played_with_no_rule_ids_or_commands(player, game):
    choose(player, f"How to play {GAMES[game].title}")
    text = player.dialog().reader.toPlainText()
    assert text.startswith(GAMES[game].title)
    parts = "The roll", "A fight", "Magic", "Getting better", "What is borrowed", "Your first"
    places = [text.index(f"\n{part}") for part in parts]
    assert places == sorted(places)
    assert not re.search(r"hero-forge|\b[A-Z]\w{1,2}-F?\d\d", text)


def page_on_f1(player):
    player.refocus()
    player.key(Key.Key_F1)
    page = player.dialog().reader.page
    player.dialog().reject()
    return page


def test_f1_opens_the_page_for_the_screen_in_view(player):
    commands, screens = player.window.commands, player.window.screens
    assert page_on_f1(player) == "start.md"
    player.open("elric", fill=True)
    assert page_on_f1(player) == "wizard.md"
    for show, page in (
        (lambda: screens.show_mode(Mode.PLAY), "play.md"),
        (lambda: screens.show_mode(Mode.PRINT), "printing.md"),
        (commands.fights.show, "fights.md"),
        (lambda: commands.npcs.show("elric"), "npcs.md"),
        (lambda: commands.campaigns.show(new_campaign("elric", "Ours")), "gamemaster.md"),
        (lambda: screens.campaign.tabs.choose("npcs"), "npcs.md"),
        (lambda: commands.printing.print_blank("elric"), "printing.md"),
        (screens.go_home, "start.md"),
    ):
        show()
        settle()
        assert page_on_f1(player) == page


@pytest.mark.parametrize("size", [(1366, 700), (660, 340)])
def test_the_page_fits_in_the_manual_and_the_manual_in_the_window(player, size):
    player.window.resize(*size)
    choose(player, "Keyboard")
    manual = player.dialog()
    assert manual.rect().contains(manual.reader.geometry())
    assert not manual.reader.geometry().intersects(manual.go.geometry())
    assert manual.width() <= size[0] and manual.height() <= size[1]


def test_the_keys_of_a_fight_are_linked_from_the_other_keys(player):
    choose(player, "Keyboard")
    assert "fights.md#keys" in player.dialog().reader.toHtml()


def test_a_rule_is_shown_at_its_own_row_and_not_where_it_is_first_mentioned(player):
    show_rules(player.window, "elric", "R20")
    settle()
    cursor = player.dialog().reader.textCursor()
    assert cursor.currentTable().cellAt(cursor).column() == 0
    assert cursor.selectedText() == "R20"


def test_a_rule_is_in_view_when_it_is_asked_for(player):
    show_rules(player.window, "elric", "ELR-32")
    settle()
    reader = player.dialog().reader
    assert reader.textCursor().selectedText() == "ELR-32"
    assert reader.viewport().rect().contains(reader.cursorRect().center())
