"""How the player makes choices."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.engine.questions.options import CUSTOM
from hero_forge.ui.chooser.view import Chooser
from hero_forge.ui.questions.choice import ChoiceView, MenuView, PickView
from tests.ui.hands.events import Key, settle


class Choosing:
    def pick(self, view, id):
        if id.startswith(CUSTOM):
            self.type(view.own.box, id.removeprefix(CUSTOM), enter=True)
            return
        if isinstance(view, Chooser):
            self.take(view, id)
        else:
            self.pick_card(view, id)
        if getattr(view.question, "final", False) and not view.locked:
            self.complete_dialog()
            self.refocus()

    def highlight(self, chooser, id):
        options = chooser.browser.listing.options
        if chooser.browser.listing.isHidden():
            self.press(chooser.browser.card.back)
        if not self.by_keyboard:
            item = options.item(options.place_of(id))
            options.scrollToItem(item)
            centre = options.visualItemRect(item).center()
            QTest.mouseClick(options.viewport(), Qt.MouseButton.LeftButton, pos=centre)
            settle()
            return
        self.reach(options)
        for _ in range(2 * options.count()):  # the list may be sorted on the way
            if options.current != id:
                self.key(Key.Key_Down if options.place_of(id) > options.currentRow() else Key.Key_Up)
        assert options.current == id

    def take(self, chooser, id):
        self.highlight(chooser, id)
        if not self.by_keyboard:
            if not chooser.browser.card.tick.isVisible():
                self.press(chooser.browser.card.choose)
            return
        if chooser.browser.card.isHidden():
            self.key(Key.Key_Return)
        self.key(Key.Key_Return)

    def pick_card(self, view, id):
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

    def choose(self, id, option):
        view = self.view(id)
        self.select(view.menu, option) if isinstance(view, MenuView) else self.pick(view, option)

    def answer_choice(self, view, asked, idea):
        question = asked.question
        rolls = isinstance(view, Chooser | ChoiceView | MenuView) and question.dice
        if rolls and (view.dice.typed.isVisible() or not self.types_dice):
            if self.types_dice:
                self.type(view.dice.typed, str(question.roll(self.mind).total), enter=True)
            else:
                self.press(view.dice.button)
        elif isinstance(view, Chooser | ChoiceView | MenuView):
            self.choose(asked.id, idea)
        elif isinstance(view, PickView):
            for id in idea[len(question.ids(asked.stored)) :]:
                self.pick(view, id)
        else:
            return False
        return True
