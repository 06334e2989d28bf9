"""A long walk through the Editor, doing anything that the window can ask of it."""

from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from random import Random

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.answer import Waiting
from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import DiceQuestion, Roll, Rows, TableRoll, Text
from hero_forge.engine.report import report
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.sheet.blocks import Listing, Tiles
from hero_forge.engine.steps.page import Restart, Shortcut
from hero_forge.export.text.stat_block import stat_block
from hero_forge.gamemaster.standing import standing
from hero_forge.gamemaster.successor import successor
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from tests.stateful.answers import any_answer, any_number, any_values
from tests.stateful.chance import ODD_TEXTS, seeds, weighted

STEPS = 60
EDITS = {
    "answer": 30, "roll": 8, "roll_page": 2, "fill_step": 3, "finish": 3, "press": 2, "override": 4,
    "waive": 2, "move": 14, "roll_score": 4, "track": 8, "improve": 2, "train": 3, "note": 1,
    "strike_out": 2,
}  # fmt: skip
OTHERS = {"jump": 6, "begin_life": 1, "undo": 6, "redo": 3, "save_and_load": 2}
PLAY_VIEWS = (
    "characteristics", "gauges", "diagram", "condition", "weapons", "skills", "protection", "moves",
    "repertoires", "arms", "targets",
    "turn", "tickable", "experience_fields", "trainable",
)  # fmt: skip


def can_be_shown(evaluation):
    """Whatever the window, the sheet and the command line read. Only a draft may make play wait."""
    report(evaluation), stat_block(evaluation), standing(evaluation), successor(evaluation, 1)
    for build in evaluation.sheet.extras.values():
        build()
    for page in evaluation.pages:
        assert (
            page.status and page.provenance.borrowed in (True, False) and evaluation.awaited(page) is not page
        )
    for asked in evaluation.asked.values():
        if isinstance(asked.question, DiceQuestion) and isinstance(asked.stored, Rolled):
            with suppress(Waiting):
                asked.question.result(asked.stored)
        if isinstance(asked.question, Rows) and asked.stored:
            asked.question.offered(asked.stored)
    for score in evaluation.hero.scores:
        if isinstance(score, Score) and score.get() is not None:
            assert sum(part.amount for part in score.parts) == score.exact, score.id
    for view in PLAY_VIEWS:
        with suppress(*() if evaluation.finished else (Waiting,)):
            getattr(evaluation.play, view)()


def rollable(play):
    for block in play.characteristics(), *play.weapons(), *play.skills():
        lines = block.lines if isinstance(block, Listing) else ()
        for cell in block.figures if isinstance(block, Tiles) else [c for line in lines for c in line.cells]:
            if not isinstance(cell, str) and cell.get() is not None and play.can_roll(cell):
                yield cell


class Walk:
    """Each edit returns the patterns of the answers that it may change."""

    def __init__(self, game_id, seed, folder):
        self.chance, self.game, self.folder, self.path = Random(seed), load_game(game_id), folder, None
        character = Character(game_id, seed, from_paper=seed % 4 == 3)
        if seed % 4 in (1, 2):
            character = finish(self.game, character, wild=seed % 4 == 2).character
        self.editor = Editor(self.game, character)
        self.past, self.future = [], []
        self.waivers = []  # that refusals have offered

    @property
    def now(self):
        return self.editor.evaluation

    def any(self, things):
        things = list(things)
        if not things:
            raise Refused("There is nothing to choose from.")
        return self.chance.choice(things)

    def step(self):
        name, before = weighted(self.chance, EDITS | OTHERS), self.now
        print(name)  # shown if the walk fails
        self.edit(getattr(self, name)) if name in EDITS else getattr(self, name)()
        if self.now is not before:
            can_be_shown(self.now)

    def edit(self, change):
        editor, before = self.editor, self.now
        history, answers = (list(editor.undoable), list(editor.redoable)), dict(before.character.answers)
        try:
            patterns = change() or ()
        except (Refused, Waiting) as refusal:
            if isinstance(refusal, Waiting) and before.finished:
                raise
            assert self.now is before and (editor.undoable, editor.redoable) == history
            self.waivers += filter(None, [getattr(refusal, "waiver", "")])
            return
        assert before.character.answers == answers
        after = editor.character.answers
        for key in answers.keys() | after.keys():
            if answers.get(key) != after.get(key):
                assert any(key == each or fnmatchcase(key.partition("@")[0], each) for each in patterns), key
        if editor.character != before.character:
            self.past, self.future = [*self.past, before] if editor.undoable else [], []

    def _any_asked(self, kind=object):
        """The open ones and those of the life page would otherwise be too rare."""
        asked = [each for each in self.now.asked.values() if isinstance(each.question, kind)]
        likely = [each for each in asked if each.open or each.step in (self.editor.step, "life")]
        return self.any(self.chance.choice([asked, likely or asked]))

    def answer(self):
        asked = self._any_asked()
        stored = any_answer(self.chance, asked)
        print(" ", asked.id, repr(stored)[-200:])
        if stored is not None:
            self.editor.answer(asked.id, stored)
            assert self.editor.character.answers[asked.question.key] == stored
        return [asked.question.key]

    def roll(self):
        asked = self.any(
            each
            for each in self.now.asked.values()
            if isinstance(each.question, DiceQuestion) and each.question.dice
        )
        if self.chance.random() < 0.3:
            self.editor.roll(asked.id)
        else:
            self.editor.type_roll(asked.id, self._typed(asked.question.dice))
        return [asked.question.key]

    def _typed(self, notation):
        dice = parse_dice(notation)
        faces = " ".join(str(any_number(self.chance, 1, sides)) for sides in dice.sides)
        total = str(any_number(self.chance, dice.lowest, dice.highest))
        return weighted(self.chance, {faces: 5, total: 5, self.any(ODD_TEXTS): 1})

    def _filling(self, fill):
        """It may mend a choice or a purchase, but forgets nothing, and leaves rolls and writing alone."""
        before = self.now
        fill()
        for asked in before.asked.values():
            written = isinstance(asked.question, Text) and asked.stored and asked.stored.strip()
            if written or (asked.stored and isinstance(asked.question, Roll | TableRoll)):
                assert self.editor.character.answers[asked.question.key] == asked.stored, asked.id
        assert before.character.answers.keys() <= self.editor.character.answers.keys()
        return ["*"]

    def roll_page(self):
        return self._filling(partial(self.editor.roll_page, self.editor.step))

    def fill_step(self):
        return self._filling(self.editor.fill_step)

    def finish(self):
        return self._filling(self.editor.finish)

    def press(self):
        items = (item for page in self.now.pages for section in page.sections for item in section.items)
        button = self.any(item for item in items if isinstance(item, Restart | Shortcut))
        if isinstance(button, Shortcut):
            self.editor.take_shortcut(button)
            return [*(f"{tab}.*" for tab in (button.tab, *button.more_tabs)), *button.answers]
        self.editor.restart(button)
        return [*button.rolls, *button.forgets]

    def override(self):
        scores = self.now.hero.scores
        if self.editor.character.overrides and self.chance.random() < 0.3:
            self.editor.override(self.any(self.editor.character.overrides), None)
            return
        score = self.any(self.any([scores, scores.numbers.values(), list(scores.numbers.values())[:12]]))
        value = score.parse(self.any(ODD_TEXTS[:24]))
        print(" ", score.id, value)
        self.editor.override(score.id, Override(value, "Because <I> say so"))

    def waive(self):
        if self.editor.character.waivers and self.chance.random() < 0.3:
            self.editor.waive(self.any(self.editor.character.waivers), None)
        else:
            self.editor.waive(self.any([*self.waivers, *(each.key for each in self.now.errors)]), "Allowed")

    def _act(self, action):
        typed = self.chance.choice([None, []])
        while True:
            try:
                return self.editor.act(action, typed)
            except NeedsDice as wanted:
                typed.append(self._typed(wanted.dice))

    def move(self):
        moves, gauges = self.now.play.moves(), self.now.play.gauges()
        move = self.any(self.any([moves, moves, moves[:1]]))
        values = any_values(self.chance, move.fields)
        print(" ", move.id, values)
        self._act(partial(move.run, values))
        self._nothing_overflowed(gauges)

    def _nothing_overflowed(self, before):
        """Only the player's own hand takes a gauge above its maximum, or a plain counter below 0."""
        after = {gauge.id: gauge for gauge in self.now.play.gauges()}
        for was in before:
            if (gauge := after.get(was.id)) and gauge.maximum is None:
                assert gauge.current >= min(was.current, 0), gauge
            elif gauge and gauge.maximum == was.maximum:
                assert gauge.current <= max(was.current, gauge.maximum), gauge

    def roll_score(self):
        play = self.now.play
        figure = self.any(rollable(play))
        roll = play.damage if isinstance(figure, DiceScore) else play.test
        self._act(partial(roll, figure, any_number(self.chance, -999, 999)))

    def track(self):
        play, wounds, gauges = self.now.play, self.now.state.wounds, self.now.play.gauges()
        if wounds and self.chance.random() < 0.5:
            wound = self.any(wounds.values())
            points = any_number(self.chance, 1, max(wound.points, 1))
            self.editor.record(actions.heal(play, wound, points))
            self._nothing_overflowed(gauges)
        else:
            gauge = self.any(self.any([gauges, gauges[:2]]))
            value = max(gauge.current + self.any([-30, -3, -1, 1, 3, 30]), -999 if gauge.maximum else 0)
            self.editor.record(actions.set_gauge(gauge, value))
            shown = {each.id: each.current for each in self.now.play.gauges()}
            assert shown.get(gauge.id, 0) == value, gauge

    def improve(self):
        play = self.now.play
        score = self.any(play.tickable())
        if score.id not in self.now.state.ticks and self.chance.random() < 0.5:
            self.editor.record(actions.tick(score, True))
        else:
            self._act(partial(play.improve, score, any_values(self.chance, play.experience_fields())))

    def train(self):
        scores = self.now.play.trainable()
        score, amount = (
            self.any(self.any([scores, scores[:8]])),
            self.any([-999_999, -20, -3, 1, 5, 200, 999_999]),
        )
        print(" ", score.id, amount)
        self.editor.record(actions.gain(score, amount, "Training"))

    def note(self):
        words = self.any(ODD_TEXTS)
        events = actions.journal(words), actions.archive(self.any(["Died", ""]))
        self._act(self.any([partial(actions.free_roll, words), lambda _: self.any(events)]))

    def strike_out(self):
        log = self.editor.character.log
        event = self.any(log)
        self.editor.strike_out(event.id)
        assert [each.id for each in self.editor.character.log] == [e.id for e in log if e is not event]

    def jump(self):
        answers, page = self.editor.character.answers, self.any(self.now.pages)
        self.editor.leave_step()
        self.editor.step, self.editor.tab = page.id, self.any(["", *page.tabs])
        assert self.editor.character.answers == answers

    def begin_life(self):
        self.editor.begin_life()
        assert self.now.life

    def undo(self):
        self._travel(self.editor.undo, self.past, self.future)

    def redo(self):
        self._travel(self.editor.redo, self.future, self.past)

    def _travel(self, way, source, target):
        assert (len(self.editor.undoable), len(self.editor.redoable)) == (len(self.past), len(self.future))
        if source:
            target.append(self.now)
            way()
            wanted = source.pop()
            assert self.editor.character == wanted.character and report(self.now) == report(wanted)

    def save_and_load(self):
        self.path = self.folder.save(self.now, self.path)
        opened = open_character(self.path)
        assert opened.evaluation.character == self.editor.character and not opened.differences
        assert (
            report(opened.evaluation) == report(self.now) == report(evaluate(self.game, self.now.character))
        )
        if self.chance.random() < 0.3:
            self.editor, self.past, self.future = Editor(self.game, opened.evaluation.character), [], []


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_edits_breaks_a_character_or_loses_an_answer(game, seed, home):
    walk = Walk(game, seed, Folder(home))
    for _ in range(STEPS):
        walk.step()
    walk.save_and_load()
