"""How the player rolls dice, or types them."""

from hero_forge.ui.composites.comparison import ComparisonView
from hero_forge.ui.questions.dice import DiceBar, RollCard


class Rolling:
    def answer_roll(self, view, asked, idea):
        if isinstance(view, ComparisonView):
            self.press(next(header for header in view.headers if header.entrant.id == idea).button)
            self.complete_dialog()
            self.refocus()
        elif not isinstance(view, RollCard):
            return False
        elif self.types_dice:
            if not self.wizard.document.types_dice:
                self.press(self.dice_bar.mode.buttons[1])
            typed = " ".join(map(str, idea.faces)) if asked.question.needs_faces else str(idea.total)
            self.type(view.face.boxes[asked.id], typed, enter=True)
        else:
            self.press(view.button)
        return True

    @property
    def dice_bar(self):
        return next(bar for bar in self.wizard.page.findChildren(DiceBar) if bar.isVisible())
