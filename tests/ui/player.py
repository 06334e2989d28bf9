"""A player who works the real widgets, by mouse or by keyboard alone."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from hero_forge.editing.editor import Editor
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.character import Character
from hero_forge.rules import load_game
from hero_forge.ui.questions.assign import AssignView
from hero_forge.ui.questions.choice import ChoiceView, MenuView, PickView
from hero_forge.ui.questions.dice import DiceBar, RollCard
from hero_forge.ui.questions.plain import NotesView, TextView
from hero_forge.ui.questions.shop import ShopView
from hero_forge.ui.questions.spend import AdjustView, SpendView
from hero_forge.ui.widgets.controls import Segments
from hero_forge.ui.widgets.headings import Fold
from tests.support import make

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Player:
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
            self.wizard.go(self.evaluation.asked[at].step)
        settle()

    def view(self, id):
        """The widget of a question, turning to its page if need be."""
        if self.wizard.page.step != self.evaluation.asked[id].step:
            self.wizard.go(self.evaluation.asked[id].step)
        settle()
        tab, tabs = (
            self.evaluation.asked[id].question.tab,
            list(self.evaluation.page(self.wizard.page.step).tabs),
        )
        if tab and len(tabs) > 1 and id not in self.wizard.page.views:
            bars = self.wizard.page.findChildren(Segments, options=Qt.FindChildOption.FindDirectChildrenOnly)
            self.press(next(bar for bar in bars if bar.isVisible()).buttons[tabs.index(tab)])
        for fold in [] if id in self.wizard.page.views else self.wizard.page.findChildren(Fold):
            if fold.isVisible() and not fold.isChecked():
                self.press(fold)
        return self.wizard.page.views[id]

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

    def pick(self, view, id):
        if id.startswith(CUSTOM):
            self.type(view.own.box, id.removeprefix(CUSTOM), enter=True)
            return
        if view.change.isVisible():
            self.press(view.change)
        cards = view.grid.cards
        card = next(card for card in cards if card.face.id == id)
        if self.by_keyboard:
            start = next(card for card in cards if card.focusPolicy() != Qt.FocusPolicy.NoFocus)
            self.reach(start)
            distance = cards.index(card) - cards.index(start)
            for _ in range(abs(distance)):
                self.key(Key.Key_Right if distance > 0 else Key.Key_Left)
        self.press(card)
        if getattr(view.question, "final", False) and not view.locked:
            self.complete_dialog()
            self.refocus()

    def choose(self, id, option):
        view = self.view(id)
        self.select(view.menu, option) if isinstance(view, MenuView) else self.pick(view, option)

    def spend(self, view, pool, target, amount):
        grid = view.grid
        if all(each.id != target for each in grid.cells.targets):
            self.press(view.scope.buttons[1])
        row = [each.id for each in grid.cells.targets].index(target)
        column = grid.cells.first_pool + [each.id for each in grid.cells.pools].index(pool)
        if self.by_keyboard:
            self.reach(grid)
            down, right = row - grid.currentIndex().row(), column - grid.currentIndex().column()
            for key, times in (
                (Key.Key_Down, down),
                (Key.Key_Up, -down),
                (Key.Key_Right, right),
                (Key.Key_Left, -right),
            ):
                for _ in range(times):
                    self.key(key)
        else:
            self.click_cell(grid, row, column)
        for digit in str(amount):
            self.key(digit)
        self.key(Key.Key_Return)
        assert view.allocation.amount(pool, target) == amount, (
            target,
            view.banner and view.banner.label.text(),
        )

    def click_cell(self, grid, row, column, across=0):
        index = grid.model().index(row, column)
        grid.scrollTo(index)
        spot = grid.visualRect(index).center() + QPoint(across, 0)
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        settle()

    def buy(self, view, item):
        index = [ware.id for ware in view.catalogue.wares].index(item)
        self.reach(view.catalogue)
        self.key(Key.Key_Home)
        for _ in range(index):
            self.key(Key.Key_Down)
        self.key(Key.Key_Return)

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
        view, question = self.view(asked.id), asked.question
        idea = question.suggestion(asked.stored, self.mind)
        if isinstance(view, RollCard) and not self.types_dice:
            self.press(view.button)
        elif isinstance(view, RollCard):
            if not view.typed.isVisible():
                self.press(self.wizard.page.findChild(DiceBar).mode.buttons[1])
            typed = " ".join(map(str, idea.faces)) if question.needs_faces else str(idea.total)
            self.type(view.typed, typed, enter=True)
        elif isinstance(view, ChoiceView | MenuView) and question.dice:
            if self.types_dice:
                self.type(view.dice.typed, str(question.roll(self.mind).total), enter=True)
            else:
                self.press(view.dice.button)
        elif isinstance(view, ChoiceView | MenuView):
            self.choose(asked.id, idea)
        elif isinstance(view, TextView | NotesView):
            self.type(view.box, idea)
        elif isinstance(view, PickView):
            for id in idea[len(question.ids(asked.stored)) :]:
                self.pick(view, id)
        elif isinstance(view, AssignView):
            for slot, value in idea.items():
                self.select(view.menus[slot], str(value))
        elif isinstance(view, SpendView | AdjustView):
            self._spend_all(view, asked.answer.value, question.read(idea).value)
        else:
            assert isinstance(view, ShopView)
            self._shop(view, idea[len(entries_in(asked.stored)) :])

    def _spend_all(self, view, now, wanted):
        cells = {
            (pool, id): wanted.amount(pool, id) - now.amount(pool, id) for pool, id, _ in (*now, *wanted)
        }
        for (pool, id), change in sorted(cells.items(), key=lambda cell: cell[1]):
            if isinstance(view, AdjustView):
                card = self.view(view.question.by_id[id].roll)
                for _ in range(abs(change)):
                    self.press(card.more if change > 0 else card.fewer)
            elif change:
                self.spend(view, pool, id, wanted.amount(pool, id))

    def _shop(self, view, entries):
        for entry in entries:
            self.buy(view, entry.item)
            for id, value in entry.values.items():
                row = list(view.rows.values())[-1]
                if id not in row.fields or view.asked.answer.value[-1].values[id] == value:
                    continue
                box = row.fields[id]
                if isinstance(value, bool):
                    self.press(box)
                elif hasattr(box, "findData"):
                    self.select(box, value)
                else:
                    self.type(box, str(value), enter=True)
