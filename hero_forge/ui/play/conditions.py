"""The conditions and running spells that a character is under."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.engine.belongings.conditions import EVERY_ROLL, FOE_ATTACK, Condition, Modifier
from hero_forge.engine.fight.offered import recoveries
from hero_forge.engine.scores import Scores
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import capitalised, counted
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.play.cards import Card, show_if, title
from hero_forge.ui.play.deed_dialog import DeedDialog
from hero_forge.ui.widgets.controls import Button, Label, column, hint, row
from hero_forge.ui.widgets.theme import font

_TARGETS = {EVERY_ROLL: "every roll", FOE_ATTACK: "foes’ attacks"}
_FACTORS = {0: "barred", 0.5: "halved", 2: "doubled"}


def _change(modifier: Modifier) -> str:
    if modifier.dice:
        return modifier.dice.replace("=", "becomes ").replace("-", "−")
    if modifier.times == 1:
        return signed(modifier.amount)
    return _FACTORS.get(modifier.times, f"× {modifier.times:g}")


def what_it_does(condition: Condition, scores: Scores) -> str:
    """Its own words or, if it has none, its figures."""
    if condition.about:
        return condition.about
    changes = []
    for modifier in condition.modifies:
        score = scores.get(modifier.target)
        name = score.label if score else _TARGETS.get(modifier.target, modifier.target.replace("_", " "))
        changes.append(f"{name} {_change(modifier)}")
    return f"{capitalised(', '.join(changes))}." if changes else "Out of the fight." if condition.down else ""


def _how_long(condition: Condition) -> str:
    if condition.rounds:
        return f"{counted(condition.rounds, 'round')} left"
    return "for one roll" if condition.once else ""


class ConditionRow(QWidget):
    def __init__(self, document: CharacterDocument, condition: Condition) -> None:
        super().__init__()
        self._document = document
        self.condition = condition
        name = capitalised(condition.name)
        self.name = Label(name, font(14, True), "accent" if condition.spell else "error", wrap=True)
        self.rounds = Label(_how_long(condition), font(13), "muted")
        self.about = hint()
        self.end = Button("End…", partial(self._ask, "lift"), "link")
        self.end.setAccessibleName(f"End: {name}")
        self.mend = Button("", partial(self._ask, condition.id), "link")  # such as Stand up
        head = row(self.name, self.rounds, self.mend, self.end, gap=4)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.about, gap=0))
        self.about.say(what_it_does(condition, document.evaluation.hero.scores))

    def _ask(self, id: str) -> None:
        deeds = [each for each in self._document.evaluation.shown.deeds if each.id == id]
        DeedDialog(self, self._document, deeds, {"condition": self.condition.id})


class ConditionsCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self._column = column(gap=2)
        self.rows: dict[str, ConditionRow] = {}
        super().__init__(document, column(title("Conditions and spells"), self._column, gap=0))

    def draw(self) -> None:
        show_if(self, bool(self.rows))  # on a draft, the other cards say that the rules wait
        play = self.document.evaluation.play
        conditions = {  # a mere count of wounds does nothing, and is not to be ended
            each.id: each
            for each in play.conditions()
            if each.id in play.state.conditions or each.about or each.modifies or each.down
        }
        for id in [id for id, each in self.rows.items() if each.condition != conditions.get(id)]:
            self.rows[id].hide()
            self.rows.pop(id).deleteLater()
        ways = {each.id: each.label for each in recoveries(play.fighter)}
        for index, (id, condition) in enumerate(conditions.items()):
            if id not in self.rows:
                self.rows[id] = ConditionRow(self.document, condition)
                self._column.insertWidget(index, self.rows[id])
                self.rows[id].show()
            self.rows[id].mend.say(f"{ways.get(id)}…")
            self.rows[id].mend.setVisible(id in ways)
            self.rows[id].raise_()  # the Tab key follows the order of children
        show_if(self, bool(self.rows))
