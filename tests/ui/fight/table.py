"""A gamemaster at the fight screen, with real keys and clicks."""

from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.fight import Fight
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.fight.actions import FightActions
from hero_forge.ui.fight.view import FightView
from tests.support import make
from tests.ui.player import Key, Player, settle

HEROES = "Arlan", "Brenna", "Tolmar"


@cache
def _rolled(game, seed):
    return make(game, fill=True, seed=seed)


def fighter(game, name, seed=1):
    rolled = _rolled(game, seed)
    return Editor(
        rolled.game, replace(rolled.character.with_answers({"name": name}), id=name.replace(" ", ""))
    )


class Table(Player):
    def begin(self, game="rq3", heroes=2, foes=2, size=(1366, 768)):
        """The heroes' keys are their initials, and the bandits' their numbers."""
        window = self.window
        window.resize(*size)
        window.appearance.use_colours_of(game)
        self.game, self.party, self.asked = game, [], []
        self.document = FightDocument(
            Fight(id="ford", name="The ford", game=game, seed=1), window.workspace.characters
        )
        self.document.join([fighter(game, name) for name in HEROES[:heroes]], 0)
        self.document.join([fighter(game, f"Bandit {number}", 2) for number in range(1, foes + 1)], 1)
        commands = {name: partial(self._ask, name) for name in FightActions._fields}
        lists = {
            "fights": list,
            "others": list,
            "lent": list,
            "types_dice": bool,
            "party": lambda: self.party,
            "campaign": lambda: None,
        }
        self.view = FightView(self.document, FightActions(**commands | lists))
        window.screens.setCurrentIndex(window.screens.addWidget(self.view))
        settle()
        return self.view

    def _ask(self, *what):
        self.asked.append(what)

    @property
    def log(self):
        return self.document.editor.fight.log

    @property
    def plan(self):
        return self.view.plan

    @property
    def working(self):
        return self.view.stage.working

    def id_of(self, name):
        return next(id for id, each in self.document.editor.evaluations.items() if each.name == name)

    def state(self, name):
        return self.document.editor.plays[self.id_of(name)].state

    def line(self, name):
        return self.view.order.list.lines[self.view.order.list.row_of(self.id_of(name))]

    def keys(self, text):
        for each in text:
            QTest.keyClick(self.window.windowHandle(), each)
            settle()

    def enter(self):
        self.key(Key.Key_Return)

    def click_row(self, id, dots=False):
        order = self.view.order.list
        index = order.items.index(order.row_of(id), 0)
        order.scrollTo(index)
        rect = order.visualRect(index)
        at = QPoint(order.viewport().width() - 12, rect.bottom() - 16) if dots else rect.center()
        QTest.mouseClick(order.viewport(), Qt.MouseButton.LeftButton, pos=at)
        settle()

    def from_menu(self, name, words):
        self.click_row(self.id_of(name), dots=True)
        self.choose_in_menu(words)
        self.refocus()

    def attack(self, actor, key):
        """As far as the dice, against no defence."""
        self.from_menu(actor, "Act now")
        self.keys(f"{key}n")

    def type_die(self, box, text):
        self.reach(box)
        box.selectAll()
        self.keys(text)

    def land_a_blow(self):
        """A good attack and the highest damage, whatever the game calls them."""
        first = self.plan.outcome.worked.throws[0].boxes[0]
        self.type_die(self.working.dice[first.key], "05")
        for throw in self.plan.outcome.worked.throws:
            for box in throw.boxes if throw.key in ("damage", "impact") else ():
                self.type_die(self.working.dice[box.key], str(box.dice.number * box.dice.sides))
        self.enter()  # which takes the last die, and applies nothing
