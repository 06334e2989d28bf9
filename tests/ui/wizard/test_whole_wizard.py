import pypdfium2
import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
)

from hero_forge.editing.roll_log import roll_log
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.headings import Fold
from tests.ui.player import settle
from tests.ui.scrolling import scrolling_inside_another

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
@pytest.mark.parametrize("real_dice_and_keyboard", [False, True])
def test_a_player_gets_from_home_to_a_pdf(player, tmp_path, home, game, real_dice_and_keyboard):
    player.by_keyboard = player.types_dice = real_dice_and_keyboard
    player.press(player.window.home.games[game].new)
    while not player.wizard.on_review:
        player.finish_page()
        player.press(player.wizard.footer.next)
    assert player.evaluation.finished
    assert {each.rolled.typed for each in roll_log(player.evaluation)} == {real_dice_and_keyboard}

    player.press(player.wizard.footer.next)
    player.press(player.print_view.save)
    player.name_file(tmp_path / "sheet.pdf")
    pdf = pypdfium2.PdfDocument(tmp_path / "sheet.pdf")
    assert player.evaluation.name in pdf[0].get_textpage().get_text_bounded()
    pdf.close()

    made = player.evaluation.character
    player.window.close()
    (file,) = home.glob("*.hero")
    assert open_character(file).evaluation.character == made


def each_page(player):
    """Every pane of every page, unfolded."""
    for step in [START, *(page.id for page in player.evaluation.pages), REVIEW]:
        player.wizard.go(step)
        page = player.wizard.page
        for index in range(page.tabs.count() if isinstance(page, PageView) else 1):
            if isinstance(page, PageView):
                page.tabs.setCurrentIndex(index)
            for fold in page.findChildren(Fold):
                fold.isChecked() or fold.click()
            settle()
            settle()
            yield f"{step or 'review'} {index}"


@every_game
def test_every_input_has_an_accessible_name(player, game):
    player.open(game, fill=True)
    kinds = QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit
    for page in each_page(player):
        inputs = [stop for stop in tab_stops(player.window) if isinstance(stop, kinds)]
        assert inputs
        for stop in inputs:
            assert stop.accessibleName() or (isinstance(stop, QAbstractButton) and stop.text()), (page, stop)


@every_game
@pytest.mark.parametrize(
    "size", [(1366, 700), (960, 500), (683, 350)], ids=["laptop", "1080p-200%", "laptop-200%"]
)
def test_every_page_fits_across_the_window_with_no_scroll_bar_inside_another(player, game, size):
    player.window.resize(*size)
    player.open(game, fill=True)
    for page in each_page(player):
        wizard = player.wizard
        assert (player.window.width(), player.window.height()) == size
        for area in wizard.page.findChildren(QScrollArea):
            assert not area.isVisible() or area.widget().width() <= area.viewport().width(), page
        assert not scrolling_inside_another(wizard), page
        assert wizard.live_sheet.isHidden() or wizard.live_sheet.geometry().right() == size[0] - 1
        assert wizard.live_sheet.isHidden() or wizard.live_sheet.x() > wizard.page.width()
        assert wizard.footer.next.visibleRegion().boundingRect() == wizard.footer.next.rect(), page
        for label in wizard.page.findChildren(QLabel):
            if label.isVisible() and label.wordWrap():
                assert label.heightForWidth(label.width()) <= label.height() + 2, (page, label.text())
