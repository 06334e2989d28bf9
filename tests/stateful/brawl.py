"""A fight in which the gamemaster chooses everything at random, and what must hold after each choice."""

from collections import defaultdict, deque
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

from hero_forge.engine.belongings.conditions import begun_by
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.order import WAITING
from hero_forge.engine.fight.resolving import Choices, act_of, entry_for, passing, resolve, resolve_end
from hero_forge.engine.fight.worked import TableDice, Throw
from hero_forge.engine.problems import Refused
from hero_forge.generation.creatures import roll_creature
from hero_forge.generation.generator import generate
from hero_forge.generation.recipes import kind_of, read_recipe, recipes_for
from hero_forge.rules import load_game
from tests.creatures import creatures
from tests.fighting import Ring
from tests.stateful.chance import weighted

MOST_ROUNDS = 12
KINDS = {"attack": 14, "cast": 3, "aid": 2, "other": 3, "ruling": 2, "alone": 2}
_MAY_FALL_BELOW_0 = "hit_points", "fatigue", "determination_points"


@cache
def hero(game, seed):
    return generate(load_game(game), seed)


@cache
def non_player(game, seed):
    rules, people = load_game(game), [each for each in recipes_for(game, None) if kind_of(each) != "creature"]
    return generate(rules, seed, read_recipe(rules, people[seed % len(people)], None))


@cache
def creature(game, number):
    kinds = creatures(game)
    return roll_creature(load_game(game), kinds[number % len(kinds)].creature, number)


def mixed_sides(game, seed):
    """Eight seeds go through a bestiary of 24, and each takes from all over it."""
    beasts = [creature(game, seed + 8 * at) for at in range(3)]
    return [hero(game, seed), non_player(game, seed), beasts[0]], [non_player(game, seed + 1), *beasts[1:]]


def states(fighters):
    """Without the numbering of events, and the dates that Apply gives them."""
    return {
        id: replace(each.state.copy(), last_event=0, gains=[effect for _, effect in each.state.gains])
        for id, each in fighters.items()
    }


def _is_altered(fighter):
    """By a condition that changes a characteristic, which counts only once the hero is read again."""
    given = map(begun_by, fighter.state.conditions.values())
    return any(each.target in fighter.hero.changed_by_spells() for one in given for each in one.modifies)


class Everything:
    """As the keys that are unticked."""

    def __contains__(self, key):
        return True


class Silent(Exchange):
    """The exchange of a trial fight, throwing the dice that a worked one had."""

    def __init__(self, thrown):
        super().__init__(Random(0))
        self.left = deque(thrown)
        self.effects = defaultdict(list)

    def _throw(self, handful):
        box = self.left.popleft()
        assert box.dice == handful
        return box.total

    def die(self, key, label, sides=100):
        return self._throw((1, sides))

    def affect(self, fighter, *effects):
        super().affect(fighter, *effects)
        for effect in effects:
            self.effects[fighter.id].append(effect)


class Brawl:
    def __init__(self, sides, seed):
        self.chance = Random(seed)
        # Lots and dice go by the members' ids.
        with patch("hero_forge.editing.fight_editor.token_hex", lambda n: self.chance.randbytes(n).hex()):
            self.editor = Ring(*sides).editor
        self.history = [states(self.editor.fighters)]
        self._order = None

    def play(self, rounds=MOST_ROUNDS):
        """To its end. After each entry, it yields."""
        editor = self.editor
        for _ in range(rounds):
            for _ in range(100):
                if not (coming := editor.progress.to_act):
                    break
                assert not any(editor.fighters[each.actor].dead for each in coming)
                if self._take_turn(coming[0]):
                    yield
            else:
                raise AssertionError("the round never ends")
            self._end("round")
            yield
            if len({editor.sides[id] for id, each in editor.fighters.items() if not each.down}) < 2:
                break
        self._end("fight")
        yield

    def write_through(self):
        """As the window does: each character takes its events, and is evaluated again."""
        editor = self.editor
        for id, old in list(editor.evaluations.items()):
            if (log := editor.log_of(id)) is not old.character.log:
                shown = editor.fighters[id]
                editor.seat(id, evaluate(load_game(editor.fight.game), replace(old.character, log=log)))
                if not (_is_altered(old.play.fighter) or _is_altered(shown)):
                    assert editor.fighters[id].conditions == shown.conditions, "saving changed a fate"
        editor.settle()

    # Choosing

    def _take_turn(self, turn):
        chance, editor = self.chance, self.editor
        kind = weighted(chance, KINDS)
        actor = chance.choice(list(editor.fighters)) if kind in ("ruling", "alone") else turn.actor
        deeds = [each for each in editor.plays[actor].deeds() if each.kind == kind and not each.barred]
        if kind == "attack" and (not deeds or chance.random() < 0.04):
            self._apply(passing(editor.fight, editor.fighters, turn.actor, chance.random() < 0.3))
            return True
        if not deeds:
            return False
        deed = chance.choice(deeds) if kind != "attack" or chance.random() < 0.5 else deeds[0]
        choices = self._choices(deed, actor)

        def silently(x, copies):
            if deed.replaces_attack:
                copies[choices.actor].spend_turn(x, deed.kind)
            deed.run(x, act_of(deed, choices, copies, editor.sides))

        try:
            self._work(
                lambda dice, unticked: resolve(deed, choices, editor.fighters, editor.sides, dice, unticked),
                silently,
                ruled=kind in ("cast", "ruling") and deed.id != "hit",
            )
        except Refused:
            assert states(editor.fighters) == self.history[-1]
            return False
        return True

    def _choices(self, deed, actor):
        chance, fighters, sides = self.chance, self.editor.fighters, self.editor.sides
        anybody = [id for id in fighters if id != actor or deed.at != "foe"]
        likely = [id for id in anybody if (sides[id] == sides[actor]) == (deed.at == "friend")]
        target = chance.choice(likely if chance.random() < 0.9 else anybody) if deed.at else ""
        fields = [each for each in deed.fields(fighters.get(target)) if chance.random() < 0.5]
        modifiers = [chance.choice([0, 0, 0, 0, 30, -20, 200, -200]) for _ in range(2)]
        choices = Choices(actor, target, "none", {each.id: self._value(each) for each in fields}, *modifiers)
        defences = deed.defences(act_of(deed, choices, fighters, sides)) if target else ()
        offered = [each.id for each in defences if not each.barred]
        assert offered or not defences, "there is always an answer"
        return replace(choices, defence=chance.choice(offered)) if offered else choices

    def _value(self, field):
        chance = self.chance
        if field.choices:
            return chance.choice(field.choices)[0]
        if isinstance(field.default, bool):
            return chance.random() < 0.5
        if isinstance(field.default, str):
            return chance.choice(["", "Cursed", "<b>R&D"])
        return chance.choice([field.least, field.most, *range(1, 20)])

    def _thrower(self, thrown):
        """A sixth of the dice are typed, at their extremes, where the rare rules are."""
        seed = str(self.chance.random())

        def throw(box, label):
            chance, (number, sides) = Random(f"{seed}/typed/{box.key}"), box.dice
            extreme = chance.random() < 1 / 6
            typed = {box.key: str(chance.choice([number, number * sides]))} if extreme else {}
            TableDice(seed, typed)(box, label)
            assert not box.fault, box.fault
            thrown.append(box)

        return throw

    def _end(self, what):
        under_way = self.editor.progress.under_way

        def for_each(x, copies):
            for fighter in copies.values():
                if what == "round" or under_way:
                    fighter.end_round(x)
                if what == "fight":
                    fighter.end_fight(x)

        dead = {id: each.state.counts.copy() for id, each in self.editor.fighters.items() if each.dead}
        self._work(
            lambda dice, unticked: resolve_end(what, self.editor.fighters, dice, unticked, under_way),
            for_each,
        )
        if what == "round":
            assert all(self.editor.fighters[id].state.counts == dead[id] for id in dead), "the dead tire"

    # What must hold

    def _work(self, worked, silently, ruled=False):
        """What is `ruled` takes effect with no tick."""
        editor, thrown = self.editor, []
        dice = self._thrower(thrown)
        outcome = worked(dice, ())
        x = Silent(thrown)
        silently(x, {id: each.copy() for id, each in editor.fighters.items()})
        assert (x.effects, x.replies, list(x.left)) == (outcome.worked.effects, outcome.worked.replies, [])
        if not ruled:
            self._check_unharmed(worked(dice, Everything()))
        if self.chance.random() < 0.25:
            keys = [line.key for line in outcome.worked.lines if not isinstance(line, Throw)]
            outcome = worked(dice, {key for key in keys if self.chance.random() < 0.5})
        assert states(editor.fighters) == self.history[-1], "something changed before Apply"
        before = editor.fighters
        self._apply(entry_for(outcome, editor.fight, before))
        assert self.history[-1] == states(outcome.after), "the preview is not what is replayed"
        for id in outcome.worked.effects:
            if not (_is_altered(before[id]) or _is_altered(outcome.after[id])):
                assert editor.fighters[id].conditions == outcome.after[id].conditions
            self._check_gauges(editor.plays[id])

    def _check_unharmed(self, overruled):
        """With every sum and consequence unticked."""
        for id in overruled.worked.effects:
            play, after, told = self.editor.plays[id], overruled.after[id], overruled.worked.workings
            before, had = play.fighter, {each.id: each.current for each in play.gauges() if each.maximum}
            for gauge in play.after(after.state).gauges():
                assert not gauge.maximum or gauge.current >= had.get(gauge.id, gauge.maximum), told
            assert after.state.wounds.keys() <= before.state.wounds.keys(), told
            assert after.state.gains == before.state.gains, told
            assert not [each.name for each in after.conditions if not before.has(each.id)], told

    def _check_gauges(self, play):
        for gauge in play.gauges():
            assert gauge.maximum is None or gauge.current <= max(gauge.maximum, 0), gauge
            assert (gauge.current >= 0 and not gauge.slack) or gauge.id in _MAY_FALL_BELOW_0, gauge

    def _apply(self, entry):
        editor = self.editor
        editor.apply(entry)
        self.history.append(states(editor.fighters))
        progress = editor.progress
        order = {id: place for id, place in progress.places.items() if place != WAITING}
        if self._order and not entry.ends_round:
            assert list(order.items()) == [each for each in self._order.items() if each[0] in order]
        self._order = None if progress.unfixed else order
