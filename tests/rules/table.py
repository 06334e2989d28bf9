"""Playing one character through the editor, with typed dice."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.sheet.blocks import Listing, Prose, cell_text
from tests.support import make


class AtTheTable:
    game = name = ""

    def __init__(self, evaluation=None, **totals):
        answers = {"name": self.name, **{f"paper.{id}": total for id, total in totals.items()}}
        evaluation = evaluation or make(self.game, answers, paper=True)
        self.editor = Editor(evaluation.game, evaluation.character)
        self.editor.begin_life()

    @property
    def play(self):
        return self.editor.evaluation.play

    def __getitem__(self, id):
        return self.play.hero.scores.get(id)

    def act(self, action, dice=()):
        self.editor.act(action, [str(die) for die in dice])
        return self.editor.character.log[-1]

    def roll(self, id, *dice, modifier=0):
        roll = self.play.damage if id.endswith("damage") else self.play.test
        return self.act(lambda roller: roll(self[id], modifier, roller), dice)

    def do(self, id, *dice, **given):
        move = next(move for move in self.play.moves() if move.id == id)
        values = {field.id: field.default for field in move.fields} | given
        return self.act(lambda roller: move.run(values, roller), dice)

    def add(self, id, item, **values):
        asked = self.editor.evaluation.asked[id]
        self.editor.answer(id, asked.question.added(asked.stored, item, values))

    def printed(self):
        words = []
        for block in self.editor.evaluation.sheet.blocks():
            if isinstance(block, Listing):
                words += ["|".join(map(cell_text, line.cells)) for line in block.lines]
            words += block.paragraphs if isinstance(block, Prose) else []
        return "\n".join(words)
