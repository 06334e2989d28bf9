"""A restless user, who presses, types and clicks at whatever is in view.

pytest-qt fails the test on any exception in a slot and on any Qt warning.
"""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.unsent import finish_typing, refused_in
from tests.stateful.chance import ODD_TEXTS, seeds, weighted
from tests.ui.player import CTRL, PLAIN, Key, settle

STEPS = 50
DEEDS = {"use": 60, "key": 12, "shortcut": 8, "turn": 10, "undo_and_redo": 3, "resize": 2, "reopen": 1}
KEYS = (
    Key.Key_Tab, Key.Key_Backtab, Key.Key_Space, Key.Key_Return, Key.Key_Escape, Key.Key_Up, Key.Key_Down,
    Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End, Key.Key_PageDown, Key.Key_Delete,
    Key.Key_Backspace, Key.Key_Plus, Key.Key_Minus, Key.Key_5, Key.Key_F2, Key.Key_F9,
)  # fmt: skip
SHORTCUTS = (
    *[(Key.Key_Z, CTRL)] * 3,
    *[(key, CTRL) for key in (Key.Key_Y, Key.Key_R, Key.Key_PageDown, Key.Key_PageUp, Key.Key_4)],
    (Key.Key_R, CTRL | Qt.KeyboardModifier.ShiftModifier),
)


def kept(character):
    """All but the pages that have been seen, which merely looking changes."""
    return character.answers, character.overrides, character.waivers, character.log


class Fidget:
    def __init__(self, window, game, seed):
        self.window, self.chance = window, Random(f"{game}/{seed}")
        start = (seed + list(GAMES).index(game)) % 4  # new, in play, finished with rare choices, from paper
        character = Character(game, seed, from_paper=start == 3)
        if start in (1, 2):
            character = finish(load_game(game), character, wild=start == 2).character
        self.document = window.commands.characters.show_unsaved(Editor(load_game(game), character)).document
        self.document.save_new()
        self.usual_mode = Mode.PLAY if start == 1 else Mode.CREATE
        window.screens.show_mode(self.usual_mode)

    def step(self):
        settle()
        popup, dialog = QApplication.activePopupWidget(), self.dialog()
        if isinstance(popup, QMenu):
            popup.close()
        elif popup:
            for key in [Key.Key_Down] * self.chance.randrange(5) + [Key.Key_Return]:
                QTest.keyClick(popup.focusWidget() or popup, key)
        elif dialog:
            self.answer(dialog)
        elif self.window.screens.mode is None:
            self.reopen()
        elif self.window.screens.mode is Mode.PRINT:
            self.window.screens.show_mode(self.usual_mode)
        else:
            self.window.activateWindow()
            settle()
            deed = weighted(self.chance, DEEDS)
            print(deed)  # shown if the walk fails
            getattr(self, deed)()
        settle()

    def dialog(self):
        return next((each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None)

    def answer(self, dialog):
        """Files outside the test's folder, and the printer, are left alone."""
        print("dialog", dialog.windowTitle())
        if not isinstance(dialog, Dialog) or isinstance(dialog, QFileDialog) or self.chance.random() < 0.15:
            dialog.reject()
            return
        dialog.activateWindow()
        settle()
        if self.chance.random() < 0.4:
            QTest.mouseClick(dialog.go, Qt.MouseButton.LeftButton)
        else:
            self.work(
                self.chance.choice([s for s in tab_stops(dialog) if not isinstance(s, Button)] or [dialog.go])
            )

    def use(self):
        """A kind of widget first, or a page of forty cards would leave its one table untried."""
        popovers = [each for each in self.window.findChildren(Popover) if each.isVisible()]
        within = popovers[0] if popovers and self.chance.random() < 0.8 else self.window.screens.party_screen
        kinds = {}
        for widget in within.findChildren(QWidget):
            takes_input = (
                isinstance(widget, QAbstractButton) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            )
            if (
                takes_input
                and widget.isVisible()
                and widget.isEnabled()
                and not isinstance(widget, QScrollArea)
            ):
                kinds.setdefault((type(widget), type(widget.parentWidget())), []).append(widget)
        if kinds:
            self.work(self.chance.choice(self.chance.choice(list(kinds.values()))))

    def work(self, widget):
        print(" ", type(widget).__name__, widget.accessibleName()[:60])
        if isinstance(widget, QAbstractButton):
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            self.type(widget)
        elif isinstance(widget, QComboBox):
            widget.setFocus()
            QTest.keyClick(widget, self.chance.choice([Key.Key_Space, Key.Key_Down, Key.Key_Up, Key.Key_End]))
        else:
            self.click(widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget)

    def type(self, box):
        box.setFocus()
        if self.chance.random() < 0.8:
            box.selectAll()
        words = self.chance.choice([self.chance.choice(ODD_TEXTS), str(self.chance.randint(1, 18))])
        print("   ", repr(words[:20]))
        QApplication.sendEvent(box, QKeyEvent(QEvent.Type.KeyPress, Key.Key_unknown, PLAIN, words))
        if self.chance.random() < 0.7:
            QTest.keyClick(box, Key.Key_Return)

    def click(self, area):
        """Painted lists and sheets have no widgets inside them, so any spot will do."""
        spot = QPoint(self.chance.randrange(area.width() + 1), self.chance.randrange(area.height() + 1))
        way = weighted(self.chance, {"left": 6, "twice": 1, "right": 1})
        if way == "right":
            QTest.mouseClick(area, Qt.MouseButton.RightButton, pos=spot)
            reason = QContextMenuEvent.Reason.Mouse
            QApplication.sendEvent(area, QContextMenuEvent(reason, spot, area.mapToGlobal(spot)))
        else:
            (QTest.mouseClick if way == "left" else QTest.mouseDClick)(
                area, Qt.MouseButton.LeftButton, pos=spot
            )
        if self.chance.random() < 0.5:
            self.key()

    def key(self):
        for key in self.chance.choices(KEYS, k=3):
            settle()
            if not (
                self.dialog()
                or QApplication.activePopupWidget()
                or self.window.screens.mode is not self.usual_mode
            ):
                print("   ", key.name)
                QTest.keyClick(self.window.windowHandle(), key)

    def shortcut(self):
        key, modifiers = self.chance.choice(SHORTCUTS)
        print("   ", key.name)
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def finish_typing(self):
        """What is half typed goes in, and what is refused is given up."""
        self.window.setFocus()
        finish_typing()
        while refused := refused_in(self.window):
            refused.discard()

    def turn(self):
        """Looking at another page or mode loses no answer."""
        self.finish_typing()
        before = kept(self.document.editor.character)
        if self.chance.random() < 0.4:
            self.usual_mode = self.chance.choice([Mode.CREATE, Mode.PLAY])
        self.window.screens.show_mode(self.usual_mode)
        if self.window.screens.mode is Mode.CREATE:
            self.window.screens.wizard.go(
                self.chance.choice([page.id for page in self.document.evaluation.pages] + [""])
            )
        elif self.window.screens.character:
            self.window.screens.character.play_view.turn_to(self.chance.choice([0, 0, 1, 2]))
        settle()
        assert kept(self.document.editor.character) == before

    def undo_and_redo(self):
        self.finish_typing()
        before, menus = kept(self.document.editor.character), self.window.menus
        if menus.edit.undo.isEnabled():
            wanted = kept(self.document.editor.undoable[-1].character)
            menus.edit.undo.trigger()
            settle()
            assert kept(self.document.editor.character) == wanted
            menus.edit.redo.trigger()
            settle()
            assert kept(self.document.editor.character) == before

    def resize(self):
        self.window.resize(*self.chance.choice([(660, 340), (900, 600), (1100, 700), (1366, 700)]))

    def reopen(self):
        """The file holds all that was on the screen, and so does the screen that it opens to."""
        self.finish_typing()
        self.window.screens.go_home()
        settle()
        before, path = kept(self.document.editor.character), self.document.path
        assert self.window.screens.at_home and kept(open_character(path).evaluation.character) == before
        self.window.open_file(path)
        self.window.screens.show_mode(self.usual_mode)
        settle()
        self.document = self.window.screens.character.document
        assert kept(self.document.editor.character) == before

    def follow(self):
        """A successor, or another of the party, may have come into view."""
        if self.window.screens.character and self.window.screens.character.document is not self.document:
            self.document = self.window.screens.character.document
            self.document.save_new()


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_presses_breaks_the_window_or_loses_an_answer(game, seed, qtbot, home, monkeypatch):
    monkeypatch.setattr("hero_forge.engine.saved.character.new_seed", lambda: 7)
    window = Window(Folder(home), app.open_windows)
    qtbot.addWidget(window)
    window.resize(1366, 700)
    window.show()
    fidget = Fidget(window, game, seed)
    for _ in range(STEPS):
        fidget.step()
        fidget.follow()
    while opened := QApplication.activePopupWidget() or fidget.dialog():
        opened.close()
    fidget.reopen()
