"""Loot changes hands whole: nothing is doubled, lost or mended on the way."""

from dataclasses import replace
from functools import cache

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.giving import accept, inventory_of
from hero_forge.editing.loot import Claim, Loot
from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.fight.wielded import SHOTS, WEAR
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.generation.creatures import creature_recipes, roll_creature
from hero_forge.rules import GAMES, load_game
from tests.fighting import Ring
from tests.support import make

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def _rolled(game, seed):
    return make(game, fill=True, seed=seed, life=True)


def person(game, name, seed=1):
    rolled = _rolled(game, seed)
    return Editor(
        rolled.game, replace(rolled.character.with_answers({"name": name}), id=name.replace(" ", ""))
    )


def creature(game, id):
    rolled = roll_creature(load_game(game), id, 1)
    return Editor(rolled.game, rolled.character)


def suffer(editor, *effects):
    editor.record(Event("It happens", effects=effects))
    return editor


def slain(editor):
    return suffer(editor, DEAD.begins())


def give_bow(editor, shots):
    """Gives the arm, and how many shots it has."""
    goods = [each.value for each in inventory_of(editor)[0].catalogue.goods]
    accept(editor, next(it for it in goods if it.weapon and "bow" in it.listed_as), 1, "a friend")
    arrows = next(it for it in goods if it.kind == "ammunition" and "arrow" in it.listed_as)
    if shots:
        accept(editor, arrows, -(-shots // arrows.bundle), "a friend")
    return bow_of(editor)


def bow_of(editor):
    return next(arm for arm in editor.evaluation.play.fighter.arms if "arrow" in arm.supply)


def shots(editor):
    return editor.evaluation.play.fighter.shots_left(bow_of(editor))


class Field:
    def __init__(self, heroes, foes, standing=False):
        ring = Ring([each.evaluation for each in heroes], [each.evaluation for each in foes])
        self.editors = dict(zip(ring.editor.members, [*heroes, *foes], strict=True))
        self.loot = Loot(ring.editor, standing)

    def take(self, claims=(), among=(), found=None):
        for id, edit in self.loot.edits(claims, among, found or {}).items():
            edit(self.editors[id])

    def take_all(self):
        loot = self.loot
        self.take([Claim(lot, loot.takers[0], lot.count) for lot in loot.lots], loot.sharers)


def pieces(*editors):
    items = (item for each in editors for item in each.evaluation.hero.items.values())
    return sorted(item.name for item in items for _ in range(item.quantity))


def wealth(*editors):
    return sum(each.evaluation.hero.money.exact for each in editors)


@every_game
def test_all_that_the_fallen_had_changes_hands_once(game):
    heroes = [person(game, "Arlan"), person(game, "Brenna")]
    foes = [slain(person(game, name, 2)) for name in ("Orm", "Ulf")]
    before = pieces(*heroes, *foes), wealth(*heroes, *foes)
    field = Field(heroes, foes)
    assert field.loot.lots and all(len(lot.parcels) >= 2 for lot in field.loot.lots)
    field.take_all()
    assert (pieces(*heroes, *foes), wealth(*heroes, *foes)) == before
    assert wealth(*foes) == 0
    assert not Field(heroes, foes).loot


@every_game
def test_those_still_standing_keep_their_things_unless_asked(game):
    sides = [person(game, "Arlan")], [person(game, "Orm", 2)]
    assert not Field(*sides).loot
    assert Field(*sides, standing=True).loot.lots


def test_odd_coins_go_to_the_first_and_the_dead_get_none():
    foe = slain(person("harn", "Orm", 2))
    money = foe.evaluation.hero.money
    step = foe.evaluation.hero.currency.step
    foe.record(actions.gain(money, 5 * step - money.exact, "Luck"))
    loot = Field(
        [person("harn", "Arlan"), person("harn", "Brenna"), slain(person("harn", "Cai"))], [foe]
    ).loot
    assert [each.amount for each in loot.shares(loot.sharers).values()] == [3 * step, 2 * step]


@every_game
def test_spent_arrows_are_not_handed_over(game):
    hero, foe = person(game, "Arlan"), person(game, "Orm", 2)
    give_bow(hero, 0)
    bow = give_bow(foe, 12)
    slain(suffer(foe, Effect("count", SHOTS + bow.supply, -3)))
    own, left = shots(hero), shots(foe)
    for wanted in 2, left - 2:
        field = Field([hero], [foe])
        lots = [each for each in field.loot.lots if "arrow" in each.item.listed_as]
        assert sum(lot.count for lot in lots) == left
        claims = [Claim(lot, field.loot.takers[0], min(wanted, lot.count)) for lot in lots]
        field.take(claims[:1] if wanted == 2 else claims)
        own, left = own + wanted, left - wanted
        assert (shots(hero), shots(foe)) == (own, left)


@every_game
def test_spent_missiles_are_gathered(game):
    hero = person(game, "Arlan")
    bow = give_bow(hero, 12)
    suffer(hero, Effect("count", SHOTS + bow.supply, -5))
    field = Field([hero], [person(game, "Orm", 2)])
    [spent] = field.loot.spent
    assert spent.number == 5
    field.take(found={spent: 3})
    assert shots(hero) == bow.shots - 2


@pytest.mark.parametrize("game", ["elric", "rq3", "rqaig", "harn"])
@pytest.mark.parametrize("broken", [True, False])
def test_a_weapon_keeps_its_wear(game, broken):
    hero, foe = person(game, "Arlan"), creature(game, "skeleton")
    sword = next(arm for arm in foe.evaluation.play.fighter.arms if arm.name == "Broadsword")
    slain(suffer(foe, Effect("count", WEAR + sword.item, -sword.points if broken else -2)))
    had = hero.evaluation.hero.items
    Field([hero], [foe, slain(creature(game, "zombie"))]).take_all()
    fighter = hero.evaluation.play.fighter
    got = next(arm for arm in fighter.arms if arm.name == "Broadsword" and arm.item not in had)
    assert fighter.points_left(got) == (0 if broken else sword.points - 2)


@every_game
def test_what_a_creature_made_works_for_a_hero_and_what_is_natural_stays(game):
    seen = set()
    for recipe in creature_recipes(game, None, []):
        foe = creature(game, recipe.creature)
        items = list(foe.evaluation.hero.items.values())
        made = {(each.name, each.armour) for each in items if not each.natural}
        if made <= seen:
            continue
        seen |= made
        hero = person(game, "Arlan")
        had = hero.evaluation.hero.items
        Field([hero], [slain(foe)]).take_all()
        assert list(foe.evaluation.hero.items.values()) == [each for each in items if each.natural]
        got = [each for id, each in hero.evaluation.hero.items.items() if id not in had]
        assert len(got) == len(items) - len(foe.evaluation.hero.items)
        assert [it.armour.stops for it in got if it.armour] == [
            it.armour.stops for it in items if it.armour and not it.natural
        ]
        arms = {arm.item: arm for arm in hero.evaluation.play.fighter.arms}
        for weapon in (each for each in got if each.weapon):
            assert weapon.listed_as, f"{recipe.id}: {weapon.name} is not the game’s own"
            assert arms[weapon.id].shots != 0
    assert seen


def test_loot_that_has_changed_meanwhile_is_refused():
    hero, foe = person("rq3", "Arlan"), slain(person("rq3", "Orm", 2))
    first, second = Field([hero], [foe]), Field([hero], [foe])
    first.take_all()
    with pytest.raises(Refused, match="changed meanwhile"):
        second.take_all()


def test_a_beast_can_carry_loot_but_gets_no_money():
    mule, foe = creature("rq3", "mule"), slain(person("rq3", "Orm", 2))
    field = Field([mule], [foe])
    assert not field.loot.sharers
    before = pieces(mule, foe)
    field.take_all()
    assert (pieces(mule), pieces(foe)) == (before, [])
