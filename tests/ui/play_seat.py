"""A player's seat at the table: the Play view, worked through its real widgets."""

import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.controls import Button, Toggle
from hero_forge.ui.widgets.inputs import ComboBox
from tests.ui.player import Player, settle

TABLE, EXPERIENCE, BELONGINGS = range(3)


class Seat(Player):
    def sit(self, evaluation, real_dice=True):
        self.window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))
        self.press(self.window.bar.modes.buttons[Mode.PLAY])
        self.press(self.play.dice.mode.buttons[real_dice])
        return self

    @property
    def play(self):
        return self.window.screens.character.play_view

    @property
    def evaluation(self):
        return self.play.document.evaluation

    @property
    def log(self):
        return self.evaluation.character.log

    @property
    def health(self):
        return self.play.main_tab.health

    def score(self, id):
        return self.evaluation.hero.scores.get(id).get()

    def gauge(self, id):
        return self.health.gauges.rows[id].value.value()

    def turn_to(self, tab):
        self.press(self.play.tabs.buttons[tab])

    def click(self, scores, id, box=False, button=Qt.MouseButton.LeftButton):
        spot = next(spot for spot in (scores.boxes if box else scores.spots) if spot.score.id == id)
        QTest.mouseClick(scores, button, pos=spot.rect.center())
        settle()

    def roll(self, id, *dice):
        """The level of success."""
        self.click(self.play.main_tab.skills.scores, id)
        self.throw(*dice)
        return self.log[-1].title

    def throw(self, *dice):
        for roll in dice:
            dialog = self.dialog()
            assert dialog.dice.isVisible()
            dialog.dice.selectAll()
            QTest.keyClicks(dialog.dice, str(roll))
            QTest.keyClick(dialog.dice, Qt.Key.Key_Return)
            settle()
        self.refocus()

    def fill(self, form, **values):
        for id, value in values.items():
            box = form.inputs[id]
            if isinstance(box, ComboBox):
                box.setCurrentIndex(box.findData(value))
                assert box.currentData() == value
            elif isinstance(box, Toggle):
                if box.isChecked() != value:
                    self.press(box)
            else:
                box.selectAll()
                QTest.keyClicks(box, str(value))

    def begin(self, id):
        """One of the things to do at the table, from its button or from the menu of the rest."""
        moves = self.health.moves
        self.press(moves.buttons.get(id) or moves.buttons["more"])
        if id not in moves.buttons:
            self.choose_in_menu(moves.more[id].words)

    def move(self, button, *dice, **values):
        """`button` may be the id of a move under the gauges."""
        (self.begin if isinstance(button, str) else self.press)(button)
        self.fill(self.dialog().form, **values)
        self.press(self.dialog().go)
        self.throw(*dice)

    def type_dice(self, *dice):
        """Into a deed's dialog. Enter goes on to the next die, and after the last to Apply."""
        dialog = self.dialog()
        self.press(dialog.go)
        for roll in dice:
            QTest.keyClicks(dialog.focusWidget(), str(roll))
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
            settle()
        if dice and dialog.focusWidget() is dialog.go:
            QTest.keyClick(dialog.go, Qt.Key.Key_Return)
            settle()
        self.refocus()

    def give(self, **values):
        self.begin("condition" if "condition" in values else "own_condition")
        self.fill(self.dialog().form, **values)
        self.type_dice()

    def rest(self, words, *dice, **values):
        self.press(self.play.rest)
        way = next(each for each in self.dialog().findChildren(Button) if each.text().startswith(words))
        self.move(way, *dice, **values)

    def loot(self, name):
        self.turn_to(BELONGINGS)
        self.write_in(self.play.belongings.page.views["life.belongings"], "Other gear", name=name)
        self.refocus()

    def train(self, id, amount):
        training = self.play.experience.training
        self.select(training.score, id)
        self.type(training.amount, str(amount))
        self.press(training.go)

    def changes(self):
        lines = self.play.experience.changes.lines
        return {score.id: (before, score.shown) for _, before, score in (line.cells for line in lines)}

    def restart(self, qtbot):
        """The old window is never closed, so only what it saved by itself is there."""
        document = self.play.document
        qtbot.waitUntil(lambda: not document.unsaved)
        self.window.hide()
        self.window = Window(Folder(self.window.folder.path), app.open_windows)
        qtbot.addWidget(self.window)
        self.window.resize(1366, 700)
        self.window.show()
        self.refocus()
        self.press(self.window.home.party)
        assert self.play.document is not document

    def reprint(self):
        self.turn_to(EXPERIENCE)
        self.press(self.play.experience.changes.reprint)
        with pypdfium2.PdfDocument(self.print_view.preview.pages.data) as pdf:
            return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())
