import pytest
from PIL import Image
from PySide6.QtWidgets import QLabel

from tests.ui.player import CTRL, Key


@pytest.fixture
def choose(player):
    def choose(path):
        player.wizard.go("")
        player.press(player.wizard.page.head.portrait.choose)
        player.name_file(path)

    player.open("elric")
    return choose


def is_red(widget, x, y):
    colour = widget.grab().toImage().pixelColor(x, y)
    return colour.red() > 240 and colour.green() < 15


def test_a_portrait_shows_everywhere_and_its_removal_can_be_undone(player, window, choose, tmp_path):
    Image.new("RGB", (50, 80), "red").save(tmp_path / "face.png")
    player.by_keyboard = True
    choose(tmp_path / "face.png")
    player.refocus()
    card = player.wizard.page.head.portrait
    assert is_red(card.picture, 30, 30)
    player.press(card.remove)
    assert not is_red(card.picture, 30, 30)
    player.key(Key.Key_Z, CTRL)
    player.wizard.advance(-1)
    assert player.wizard.live_sheet.portrait.isVisible() and is_red(player.wizard.live_sheet.portrait, 30, 30)
    player.press(window.bar.logo)
    assert is_red(window.home.cards[0], 34, 36)


def test_a_file_that_is_no_picture_changes_nothing(player, choose, tmp_path):
    (tmp_path / "notes.png").write_text("Owes a ferryman")
    choose(tmp_path / "notes.png")
    assert any("not a PNG, JPEG" in label.text() for label in player.dialog().findChildren(QLabel))
    assert not player.wizard.document.editor.undoable
