"""A player who works the real widgets, by mouse or by keyboard alone."""

from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.panes import panes
from hero_forge.rules import load_game
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.questions.assign import AssignView
from hero_forge.ui.questions.plain import NotesView, TextView
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.refusal_box import RefusalBox
from tests.support import make
from tests.ui.hands.choosing import Choosing
from tests.ui.hands.events import CTRL, PLAIN, Key, settle
from tests.ui.hands.outfitting import Outfitting
from tests.ui.hands.rolling import Rolling
from tests.ui.hands.shopping import Shopping
from tests.ui.hands.spending import Spending

__all__ = ["CTRL", "PLAIN", "Key", "Player", "settle"]


class Player(Choosing, Outfitting, Rolling, Shopping, Spending):
    def __init__(self, window):
        self.window = window
        self.by_keyboard = False
        self.types_dice = False
        self.mind = Random(1)

    @property
    def wizard(self):
        return self.window.screens.wizard

    @property
    def print_view(self):
        settle()
        return self.window.screens.print_view or self.window.screens.character.print_view

    @property
    def evaluation(self):
        return self.wizard.document.evaluation

    def open(self, game, answers=None, *, fill=False, at=None):
        """Start from a character that is already part made."""
        character = make(game, answers, fill=fill).character if answers or fill else Character(game, 7)
        self.window.commands.characters.show_unsaved(Editor(load_game(game), character))
        if at:
            self.wizard.go(self.evaluation.asked[at].step, at)
        elif self.wizard.page.step == START:
            self.wizard.advance(1)
        settle()

    def view(self, id):
        """The widget of a question, turning to its page if need be."""
        if self.wizard.page.step != self.evaluation.asked[id].step:
            self.wizard.go(self.evaluation.asked[id].step)
        settle()
        page, tab = self.wizard.page, self.evaluation.asked[id].question.tab
        if id not in page.views and tab and page.candidates:
            self.press(page.candidates.buttons[list(self.evaluation.page(page.step).tabs).index(tab)])
        if id not in page.views:
            found = panes(self.evaluation.page(page.step), tab)
            self.turn_to_pane(next(n for n, pane in enumerate(found) if id in [a.id for a in pane.asked]))
        for fold in [] if id in page.views else page.findChildren(Fold):
            if fold.isVisible() and not fold.isChecked():
                self.press(fold)
        return page.views[id]

    def turn_to_pane(self, index):
        tabs = self.wizard.page.tabs
        if self.by_keyboard and tabs.currentIndex() != index:
            self.reach(tabs)
            for _ in range(abs(index - tabs.currentIndex())):
                self.key(Key.Key_Right if index > tabs.currentIndex() else Key.Key_Left)
        elif tabs.currentIndex() != index:
            QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())
            settle()

    @property
    def refusal(self):
        """The banner that says why the last edit was not made, or None."""
        box = RefusalBox.of(self.window)
        return box.banner if box.isVisible() else None

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        settle()

    def reach(self, widget):
        assert widget.isVisible(), f"{widget.accessibleName()} is hidden"
        if not self.by_keyboard:
            widget.setFocus()
        for _ in range(300):
            if widget.hasFocus():
                return
            self.key(Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {widget.accessibleName()}")

    def press(self, button):
        assert button.isVisible() and button.isEnabled()
        if self.by_keyboard:
            self.reach(button)
            self.key(Key.Key_Space)
        else:
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
            settle()

    def type(self, box, text, enter=False):
        self.reach(box)
        QTest.keyClick(box, Key.Key_A, CTRL)
        for letter in text:
            QApplication.sendEvent(box, QKeyEvent(QEvent.Type.KeyPress, Key.Key_unknown, PLAIN, letter))
        if enter:
            self.key(Key.Key_Return)
        settle()

    def select(self, menu, id):
        self.reach(menu)
        QTest.keyClick(menu, Key.Key_Space)
        QTest.keyClick(menu.view(), Key.Key_Home)
        for _ in range(menu.findData(id)):
            QTest.keyClick(menu.view(), Key.Key_Down)
        QTest.keyClick(menu.view(), Key.Key_Return)
        self.refocus()

    def refocus(self):
        settle()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def dialog(self):
        (dialog,) = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return dialog

    def choose_in_menu(self, words):
        menu = QApplication.activePopupWidget()
        [action] = [each for each in menu.actions() if each.text() == words]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        settle()

    def confirm(self, **typed):
        """Type into the open dialog's fields, and press its button."""
        dialog = self.dialog()
        for id, words in typed.items():
            self.type(dialog.form.inputs[id], words)
        self.press(dialog.go)
        return dialog

    def write_in(self, belongings, kind, **typed):
        self.press(belongings.own)
        self.choose_in_menu(kind)
        return self.confirm(**typed)

    def complete_dialog(self, *texts):
        dialog = self.dialog()
        for box, text in zip(dialog.findChildren(QLineEdit), texts, strict=True):
            box.selectAll()
            QTest.keyClicks(box, text)
        QTest.mouseClick(dialog.go, Qt.MouseButton.LeftButton)
        settle()

    def name_file(self, path):
        dialog = self.dialog()
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        settle()

    def finish_page(self):
        """Answer all that the page needs, with what the rules' own suggestions would."""
        if self.wizard.page.step in (START, REVIEW):
            return
        for _ in range(300):
            page = self.evaluation.page(self.wizard.page.step)
            short = {problem.question for problem in page.problems if problem.shortfall}
            due = [asked for asked in page.asked() if asked.open or asked.id in short]
            if not due:
                return
            before = self.evaluation.character
            self.answer(due[0])
            assert self.evaluation.character != before, f"the widget of {due[0].id} took no answer"
        raise AssertionError("the page never ends")

    def answer(self, asked):
        view = self.view(asked.id)
        idea = asked.question.suggestion(asked.stored, self.mind)
        hands = self.answer_roll, self.answer_choice, self.answer_spend, self.answer_shop, self.answer_plain
        hands = self.answer_outfit, *hands
        assert any(hand(view, asked, idea) for hand in hands), f"nobody can work the widget of {asked.id}"

    def answer_plain(self, view, asked, idea):
        if isinstance(view, TextView | NotesView):
            self.type(view.box, idea)
        elif isinstance(view, AssignView):
            for slot, value in idea.items():
                self.select(view.cards[slot].menu, str(value))
        else:
            return False
        return True
