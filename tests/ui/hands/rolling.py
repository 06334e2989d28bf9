"""How the player rolls dice, or types them."""

from hero_forge.ui.questions.dice import DiceBar, RollCard


class Rolling:
    def answer_roll(self, view, asked, idea):
        if not isinstance(view, RollCard):
            return False
        if self.types_dice:
            if not view.typed.isVisible():
                self.press(self.dice_bar.mode.buttons[1])
            typed = " ".join(map(str, idea.faces)) if asked.question.needs_faces else str(idea.total)
            self.type(view.typed, typed, enter=True)
        else:
            self.press(view.button)
        return True

    @property
    def dice_bar(self):
        return next(bar for bar in self.wizard.page.findChildren(DiceBar) if bar.isVisible())
