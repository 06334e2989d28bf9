"""Fights for tests: fighters by name, and exchanges with the dice that a worked example gives."""

from dataclasses import replace
from functools import partial

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.fight.order import progress
from hero_forge.engine.fight.resolving import Choices, act_of, entry_for, passing, resolve, resolve_end
from hero_forge.engine.fight.worked import TableDice
from hero_forge.engine.play.alone import doing
from hero_forge.engine.saved.fight import Fight
from hero_forge.engine.text.words import slug


class Ring:
    """The first side, and then the others. Each is a list of evaluations, whose names stand for them."""

    def __init__(self, *sides):
        game = sides[0][0].character.game
        names = tuple(f"Side {at}" for at, _ in enumerate(sides, 1))
        self.editor = FightEditor(Fight(id="test", name="A test", game=game, seed=1, sides=names))
        for side, evaluations in enumerate(sides):
            for at, evaluation in enumerate(evaluations):
                self.editor.join(f"{side}-{at}.hero", side, evaluation)

    def __getitem__(self, name):
        return next(each for each in self.editor.fighters.values() if each.name == name)

    def play(self, name):
        return self.editor.plays[self[name].id]

    def deed(self, name, wanted):
        """By its id, or its label."""
        deeds = self.play(name).deeds()
        found = [each for each in deeds if wanted == each.id or slug(wanted) == slug(each.label)]
        assert found, f"{name} has only {[each.label for each in deeds]}"
        return found[0]

    def defences(self, name, deed, target, **values):
        """By their labels."""
        deed, editor = self.deed(name, deed), self.editor
        choices = Choices(self[name].id, self[target].id, values=values)
        return {
            each.label: each for each in deed.defences(act_of(deed, choices, editor.fighters, editor.sides))
        }

    def do(self, name, deed, target="", defence="None", dice=(), untick=(), modifier=0, apply=True, **values):
        """`dice` are the totals of the handfuls, in order, and all must be used. Gives the Worked."""
        editor = self.editor
        defences = self.defences(name, deed, target, **values) if target else {}
        chosen = defences[defence].id if defences else "none"
        turn = progress(editor.fight, editor.fighters).turn_of(self[name].id)
        choices = Choices(
            self[name].id, self[target].id if target else "", chosen, values, modifier, turn=turn
        )
        work = partial(resolve, self.deed(name, deed), choices, editor.fighters, editor.sides)
        return self._with(dice, apply, lambda thrown: work(thrown, untick, editor.progress.ended))

    def passes(self, name):
        self.editor.apply(passing(self.editor.fight, self.editor.fighters, self[name].id))

    def sheet(self, name):
        """Their own, once it has caught up with the fight."""
        id = self[name].id
        old = self.editor.evaluations[id]
        return Editor(old.game, replace(old.character, log=self.editor.log_of(id)))

    def in_play(self, name, deed, dice=(), **values):
        """Its player does it on their own sheet."""
        sheet = self.sheet(name)
        play = sheet.evaluation.play
        chosen = next(each for each in play.deeds() if deed in (each.id, each.label))
        sheet.act(partial(doing(play.fighter, chosen), values), list(map(str, dice)))
        self.editor.seat(self[name].id, sheet.evaluation)

    def take_back_in_play(self, name):
        """The last that its player did on their own sheet, if there is any."""
        sheet = self.sheet(name)
        if own := [each.id for each in sheet.character.log if not each.exchange]:
            sheet.strike_out(own[-1])
            self.editor.seat(self[name].id, sheet.evaluation)

    def reopened(self):
        """A fresh editor of the same fight and sheets."""
        editor = FightEditor(self.editor.fight)
        for id, evaluation in self.editor.evaluations.items():
            editor.seat(id, evaluation)
        return editor

    def end(self, what="round", dice=(), untick=(), apply=True):
        fighters, under_way = self.editor.fighters, self.editor.progress.under_way
        return self._with(dice, apply, lambda thrown: resolve_end(what, fighters, thrown, untick, under_way))

    def _with(self, dice, apply, work):
        typed, left = {}, list(dice)
        while box := (outcome := work(TableDice("", typed, rolls=False))).worked.waiting:
            assert not box.fault, box.fault
            assert left, f"another roll is wanted: {box.key}"
            typed[box.key] = str(left.pop(0))
        assert not left, f"{left} were not rolled: {outcome.worked.workings}"
        if apply:
            self.editor.apply(entry_for(outcome, self.editor.fight, self.editor.fighters))
        return outcome.worked
