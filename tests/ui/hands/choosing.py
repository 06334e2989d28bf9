"""How the player makes choices."""

from PySide6.QtCore import Qt

from hero_forge.engine.questions.options import CUSTOM
from hero_forge.ui.questions.choice import ChoiceView, MenuView, PickView
from tests.ui.hands.events import Key


class Choosing:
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

    def answer_choice(self, view, asked, idea):
        question = asked.question
        rolls = isinstance(view, ChoiceView | MenuView) and question.dice
        if rolls and (view.dice.typed.isVisible() or not self.types_dice):
            if self.types_dice:
                self.type(view.dice.typed, str(question.roll(self.mind).total), enter=True)
            else:
                self.press(view.dice.button)
        elif isinstance(view, ChoiceView | MenuView):
            self.choose(asked.id, idea)
        elif isinstance(view, PickView):
            for id in idea[len(question.ids(asked.stored)) :]:
                self.pick(view, id)
        else:
            return False
        return True
