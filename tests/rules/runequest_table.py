"""Playing a RuneQuest character with typed dice."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.sheet.blocks import Listing, Prose, cell_text


class Table:
    def __init__(self, evaluation):
        self.editor = Editor(evaluation.game, evaluation.character)
        self.editor.begin_life()

    @property
    def play(self):
        return self.editor.evaluation.play

    def score(self, id):
        return self.editor.evaluation.hero.scores.get(id)

    def values(self, *ids):
        return [self.score(id).value for id in ids]

    def gauge(self, id):
        return next(gauge for gauge in self.play.gauges() if gauge.id == id)

    def _act(self, action, dice):
        self.editor.act(action, [str(die) for die in dice])
        return self.editor.character.log[-1]

    def roll(self, id, *dice, modifier=0):
        return self._act(lambda roller: self.play.test(self.score(id), modifier, roller), dice)

    def click(self, title, *dice):
        lines = [line for group in self.play.skills() for line in group.lines]
        score = next(line.cells[1] for line in lines if line.cells[0].startswith(title))
        assert self.play.can_roll(score)
        return self._act(lambda roller: self.play.test(score, 0, roller), dice)

    def do(self, id, *dice, **given):
        move = next(move for move in self.play.moves() if move.id == id)
        values = {field.id: field.default for field in move.fields} | given
        return self._act(lambda roller: move.run(values, roller), dice)

    def improve(self, id, *dice, **values):
        return self._act(lambda roller: self.play.improve(self.score(id), values, roller), dice)

    def set(self, id, value):
        self.editor.record(actions.set_gauge(self.gauge(id), value))

    def gain(self, id, amount):
        self.editor.record(actions.gain(self.score(id), amount, "A story"))

    def add(self, question, item, **values):
        rows = self.editor.character.answers.get(question, ())
        self.editor.answer(question, (*rows, Entry(str(len(rows) + 1), item, values)))

    def printed(self):
        words = []
        for block in self.editor.evaluation.sheet.blocks():
            if isinstance(block, Listing):
                words += [" ".join(map(cell_text, line.cells)) for line in block.lines]
            elif isinstance(block, Prose):
                words += block.paragraphs
        return "\n".join(words)
