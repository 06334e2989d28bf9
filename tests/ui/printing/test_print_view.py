"""The Print view, for an open character and from the first screen."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog

from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.printing.pdf_pages import PdfPages
from tests.support import make
from tests.ui.desk import another_copy
from tests.ui.player import CTRL, Key, settle

NAMES = ["Anna Vey", "Bran Vey", "Cora Vey"]


@pytest.fixture
def view(player):
    player.open("elric", {"name": "Sarath Vey"}, fill=True)
    player.key(Key.Key_P, CTRL)
    return player.print_view


@pytest.fixture
def three(player, window):
    """Saved and ticked, with the dialog still open."""
    for name in NAMES:
        window.folder.save(make("elric", {"name": name}, fill=True), None)
    window.home.refresh()
    player.press(window.home.several)
    player.dialog().all.click()


def texts(data):
    with pypdfium2.PdfDocument(data) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def shown(view):
    settle()
    return texts(view.preview.pages.data)


def test_the_modes_share_one_character(player, window, view):
    assert window.bar.modes.index == Mode.PRINT
    assert abs(window.bar.modes.geometry().center().x() - window.width() / 2) < 8
    player.press(window.bar.modes.buttons[Mode.CREATE])
    player.type(player.view("name").box, "Orland")
    player.key(Key.Key_3, CTRL)
    assert "Orland" in shown(view)[0]
    player.key(Key.Key_Z, CTRL)
    assert player.wizard.isVisible() and player.evaluation.name == "Sarath Vey"


def test_every_choice_is_reached_by_keyboard_and_changes_the_pdf(player, view):
    player.by_keyboard, options, before = True, view.options, len(shown(view))
    player.press(options.paper_size.buttons[1])
    player.press(options.workings.toggle)
    assert len(shown(view)) > before
    assert view.preview.pages.size.toTuple() == (612, 792)
    assert b"/AcroForm" not in view.preview.pages.data
    player.press(options.fillable.toggle)
    player.press(options.blank.toggle)
    assert "Sarath" not in "".join(shown(view))
    assert b"/AcroForm" in view.preview.pages.data


def test_only_the_chosen_pages_are_saved(player, view, tmp_path):
    back = shown(view)[1]
    for wrong, cause in ("99", "no page 99"), ("0", "no page 0"), ("two", "as numbers"):
        player.type(view.options.pages, wrong)
        assert cause in view.warning.label.text() and not view.save.isEnabled()
    player.type(view.options.pages, "2 - 2")
    player.press(view.save)
    player.name_file(tmp_path / "back.pdf")
    assert texts((tmp_path / "back.pdf").read_bytes()) == [back]


def test_a_pdf_is_never_saved_under_another_kind_of_name(player, view, tmp_path):
    player.press(view.save)
    player.name_file(tmp_path / "Sarath.hero")
    assert "must end in .pdf" in view.notice.label.text()
    assert not (tmp_path / "Sarath.hero").exists()


def test_only_pages_in_view_are_drawn(player, view):
    player.press(view.zoom.buttons[1])
    view.preview.grab()
    assert [index for index, _ in view.preview.images] == [0]
    player.reach(view.preview)
    player.key(Key.Key_End)
    view.preview.grab()
    assert [index for index, _ in view.preview.images] == [view.preview.pages.count - 1]


def test_with_no_printer_and_so_no_dialog_it_offers_the_pdf(player, view, tmp_path, monkeypatch):
    monkeypatch.setattr("hero_forge.ui.printing.printer.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("hero_forge.ui.printing.printer.QPrinterInfo.availablePrinterNames", list)
    player.press(view.print)
    assert "No printer" in view.notice.label.text()
    player.press(view.notice.buttons[0])
    player.name_file(tmp_path / "sheet.pdf")
    assert PdfPages((tmp_path / "sheet.pdf").read_bytes()).count == view.preview.pages.count


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
def test_the_printer_gets_every_page(player, view, tmp_path):
    player.key(Key.Key_P, CTRL)
    dialog = player.dialog()
    assert isinstance(dialog, QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printer.pdf"))
    dialog.done(QDialog.DialogCode.Accepted)
    settle()
    printed, pages = PdfPages((tmp_path / "printer.pdf").read_bytes()), view.preview.pages
    assert printed.count == pages.count
    assert printed.size.toTuple() == pytest.approx(pages.size.toTuple(), abs=1)
    assert min(bytes(printed.image(printed.count - 1, 600).constBits())) < 100  # there is ink on it
    assert "printer.pdf" in view.notice.label.text() and view.options.isEnabled()


def test_the_stat_block_is_copied_either_way(player, view):
    copies = []
    for button in view.copy_text, view.copy_markdown:
        player.press(button)
        copies.append(QGuiApplication.clipboard().text())
    assert all("Sarath Vey" in copy for copy in copies)
    assert ["**" in copy for copy in copies] == [False, True]


def test_a_letter_that_no_font_has_is_named(player):
    player.open("elric", {"name": "Sarath \U00013000"}, fill=True)
    player.key(Key.Key_P, CTRL)
    assert player.print_view.warning.isVisible() and "13000" in player.print_view.warning.label.text()


def test_it_fits_a_laptop_at_200_percent(window, view):
    window.resize(683, 350)
    settle()
    assert window.size().toTuple() == (683, 350)
    assert view.save.visibleRegion().boundingRect() == view.save.rect()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_blank_sheet(player, window, game):
    window.home.blanks.actions()[list(GAMES).index(game)].trigger()
    assert GAMES[game].title in shown(player.print_view)[0]
    player.press(player.print_view.home)
    assert window.home.isVisible() and not window.home.cards


def test_a_fight_reference_needs_no_character(player, window):
    window.home.references.actions()[list(GAMES).index("harn")].trigger()
    view = player.print_view
    (page,) = shown(view)
    assert "Fight reference" in page and "Counterstrike" in page
    assert view.save.isEnabled() and not (view.copy_text.isVisible() or view.options.workings.isVisible())


def test_several_go_into_one_pdf_and_a_lost_file_is_named(player, three, home):
    (home / "Bran Vey.hero").unlink()
    player.complete_dialog()
    whole = "".join(shown(player.print_view))
    assert [name in whole for name in NAMES] == [True, False, True]
    assert "Bran Vey.hero" in player.print_view.warning.label.text()


def once_under_way(job, act):
    def at_the_first_step():
        job.bar.valueChanged.disconnect(at_the_first_step)
        QTimer.singleShot(0, act)  # as an event, like a click

    job.bar.valueChanged.connect(at_the_first_step)


def test_a_long_job_can_be_cancelled_and_started_again(player, window, three):
    player.dialog().go.click()
    view = window.screens.print_view
    once_under_way(view.job, view.job.cancel.click)
    settle()
    assert view.preview.pages is None and not view.save.isEnabled()
    player.press(view.notice.buttons[0])
    assert all(name in "".join(shown(view)) for name in NAMES)


def test_a_choice_made_during_a_long_job_is_followed(player, window, three, qtbot):
    player.dialog().go.click()
    view = window.screens.print_view
    once_under_way(view.job, view.options.paper_size.buttons[1].click)
    qtbot.waitUntil(lambda: view.preview.pages is not None)
    assert view.preview.pages.size.toTuple() == (612, 792)


def test_leaving_stops_a_long_job(player, window, three):
    player.dialog().go.click()
    view = window.screens.print_view
    once_under_way(view.job, window.screens.go_home)
    settle()
    assert window.home.isVisible() and view.preview.pages is None


def test_save_as_pdf_remembers_its_folder_while_that_exists(player, view, qtbot, home, tmp_path):
    sheets = tmp_path / "Sheets"
    sheets.mkdir()
    player.press(view.save)
    player.name_file(sheets / "first.pdf")
    later = another_copy(qtbot, home)
    later.window.home.print_blank.emit("harn")

    def offered():
        later.press(later.print_view.save)
        folder = Path(later.dialog().directory().path())
        later.dialog().reject()
        return folder

    assert offered() == sheets
    sheets.rename(tmp_path / "Moved")
    assert offered() == Path.home()


def test_turning_on_blank_disables_the_workings_and_moves_nothing(player, view):
    options = view.options
    settle()
    before = options.blank.pos()
    player.press(options.blank.toggle)
    settle()
    assert options.workings.isVisible() and not options.workings.isEnabled()
    assert options.blank.pos() == before


def test_the_rows_of_characters_to_choose_stand_apart_and_stay_put(player, three):
    ticks = player.dialog().ticks

    def rows():
        settle()
        return [ticks.visualItemRect(ticks.item(at)) for at in range(3)]

    first, second, _ = before = rows()
    ticks.item(0).setCheckState(Qt.CheckState.Checked)
    assert first.bottom() < second.top() and rows() == before
