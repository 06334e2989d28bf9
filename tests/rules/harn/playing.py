"""A character at the table, with typed dice."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.play import actions
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.sheet.blocks import Listing, Prose, cell_text
from hero_forge.engine.sheet.retold import on_paper
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES
from tests.rules.harn.adventurers import GAME
from tests.support import make


class Table:
    """One character in play."""

    def __init__(self, evaluation):
        self.editor = Editor(GAME, evaluation.character)

    @property
    def hero(self):
        return self.editor.evaluation.hero

    @property
    def play(self):
        return self.editor.evaluation.play

    def score(self, id):
        return self.hero.scores.get(id)

    def values(self, *ids):
        return [self.score(id).exact for id in ids]

    def gauge(self, id):
        return next(gauge.current for gauge in self.play.gauges() if gauge.id == id)

    def act(self, action, *dice):
        self.editor.act(action, [str(die) for die in dice])
        return self.editor.character.log[-1]

    def move(self, id, *dice, **given):
        move = next(move for move in self.play.moves() if move.id == id)
        values = {field.id: field.default for field in move.fields} | given
        return self.act(lambda roller: move.run(values, roller), *dice)

    def hit(self, *dice, **given):
        """Any roll after those that are given, such as for shock, shows its lowest."""
        try:
            return self.move("hit", *dice, **given)
        except NeedsDice as needed:
            return self.hit(*dice, parse_dice(needed.dice).lowest, **given)

    def roll(self, id, die, modifier=0):
        return self.act(lambda roller: self.play.test(self.score(id), modifier, roller), die)

    def develop(self, id, *dice, **given):
        return self.act(lambda roller: self.play.improve(self.score(id), given, roller), *dice)

    def gain(self, id, amount):
        self.editor.record(actions.gain(self.score(id), amount, "Training"))

    def answer(self, id, text):
        self.editor.begin_life()
        self.editor.answer(id, self.editor.evaluation.asked[id].question.parse(text))

    def printed(self, title):
        blocks = map(on_paper, self.editor.evaluation.sheet.blocks())
        listing = next(b for b in blocks if isinstance(b, Listing) and b.title.startswith(title))
        return [[cell_text(cell) for cell in line.cells] for line in listing.lines]

    def told(self, title):
        return told(self.editor.evaluation, title)


def told(evaluation, title):
    blocks = evaluation.sheet.blocks()
    return " ".join(next(b for b in blocks if isinstance(b, Prose) and b.title == title).paragraphs)


def missiles(evaluation):
    listings = (b for b in evaluation.sheet.blocks() if isinstance(b, Listing))
    listing = next(each for each in listings if each.columns[0].heading == "Missile")
    return {line.cells[0]: list(line.cells[1:]) for line in listing.lines}


def copied(**given):
    """Every attribute is 12, and the sign is Skorus, which helps no fighting skill."""
    answers = dict.fromkeys(ATTRIBUTES, 12) | {"sunsign": "sko"} | given
    return Table(make("harn", {"name": "Tam"} | {f"paper.{k}": v for k, v in answers.items()}, paper=True))
