import gc

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QListView,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QWidget,
)

from hero_forge.rules import GAMES
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.theme import DARK, LIGHT, SCROLL_BAR, apply_theme, colours, scheme


def contrast(*pair):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("game", [None, *GAMES])
def test_text_and_edges_stand_out_from_every_ground(game, dark):
    c = scheme(dark, GAMES.get(game))
    for ground in c.page, c.rail, c.card, c.tint, c.warning_tint, c.tinted(c.ok), c.tinted(c.error):
        for ink in c.ink, c.muted, c.ok, c.warning, c.error, c.accent:
            assert contrast(ink, ground) >= 4.5
    assert contrast(c.on_accent, c.accent) >= 4.5
    assert min(contrast(c.edge, ground) for ground in (c.page, c.rail, c.card)) >= 3


def test_the_window_follows_the_system_until_a_theme_is_chosen(window, monkeypatch):
    assert colours().page == LIGHT.page
    monkeypatch.setattr("hero_forge.ui.shell.appearance.system_is_dark", lambda: True)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours().page == DARK.page
    window.appearance.set_dark(False)
    assert colours().page == LIGHT.page


def test_no_abandoned_widget_is_collected_while_the_theme_changes(qtbot):
    """Qt would crash on reaching it."""
    collecting = []

    class Witness(QWidget):
        def changeEvent(self, event):
            collecting.append(gc.isenabled())

    qtbot.addWidget(window := QMainWindow())
    apply_theme(scheme(False, None))
    witness = Witness(window)
    witness.ensurePolished()
    collecting.clear()
    apply_theme(scheme(True, None))
    assert set(collecting) == {False} and gc.isenabled()


def test_every_change_of_colours_puts_the_programs_font_back_in_menus_and_lists(qapp, qtbot):
    qtbot.addWidget(window := QMainWindow())
    apply_theme(LIGHT)
    made = QMenuBar(window), QMenu(window), QListView(window)
    systems = QFont("DejaVu Sans", 7)  # which Windows gives them with each new style
    qapp.setFont(systems, "QMenuBar")
    for widget in made:
        widget.setFont(systems)
    apply_theme(DARK)
    assert [each.font().pixelSize() for each in (*made, QMenuBar(window))] == [14] * 4
    apply_theme(LIGHT)


def test_a_change_of_theme_reaches_every_window_and_its_dialogs(qtbot):
    windows = QMainWindow(), QMainWindow()
    for window in windows:
        qtbot.addWidget(window)
    apply_theme(LIGHT)
    buttons = [QPushButton(QDialog(window)) for window in windows]
    apply_theme(DARK)
    faces = [each.grab().toImage().pixelColor(each.rect().center()).name() for each in buttons]
    assert faces == ["#26252b"] * 2
    apply_theme(LIGHT)


def test_a_list_of_suggestions_has_the_windows_style(window):
    box = LineEdit("Name")
    box.setParent(window)
    box.show()
    box.offer([str(number) for number in range(40)])
    QTest.keyClick(box, Qt.Key.Key_Down)
    popup = QApplication.activePopupWidget()
    assert popup.verticalScrollBar().width() == SCROLL_BAR
    popup.close()


def test_a_long_menu_has_a_scroll_bar(window):
    menu = ComboBox("Table")
    menu.write([(str(number), str(number)) for number in range(40)], "0")
    menu.setParent(window)
    menu.show()
    menu.showPopup()
    assert menu.view().verticalScrollBar().isVisible()
    menu.hidePopup()
