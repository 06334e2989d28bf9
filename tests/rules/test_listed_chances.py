"""The chance that is listed against a target is the one that the attack is rolled against."""

import pytest

from hero_forge.engine.belongings.conditions import FOE_ATTACK, PRONE, Condition, shifted
from hero_forge.engine.fight.resolving import Choices, act_of, resolve
from hero_forge.engine.fight.worked import TableDice
from tests.fighting import Ring
from tests.rules.elric import arena as elric
from tests.rules.harn import fighters as harn
from tests.rules.runequest.test_runequest_fight import anna
from tests.rules.test_casting import after
from tests.rules.torang import arena as torang

SIDES = {
    "torang": lambda: (torang.archer(), torang.person("Foe", belongings="medium_shield")),
    "elric": lambda: (elric.rhan(elric.at("hunting_bow", 70), "arrow", skill=120), elric.guard()),
    "rq3": lambda: (anna("rq3"), anna("rq3", "Foe")),
    "rqaig": lambda: (anna("rqaig"), anna("rqaig", "Foe")),
    "harn": lambda: (harn.archer(), harn.bren()),
}
BLURRED = Condition("blurred", "Blurred", modifies=shifted(-15, FOE_ATTACK))


def _unusual(field):
    return field.choices[-1][0] if field.choices else not field.default


@pytest.mark.parametrize("game", SIDES)
def test_the_listed_chance_is_the_one_rolled(game):
    one, foe = SIDES[game]()
    ring = Ring([one], [after(foe, Condition(PRONE, "Prone").begins(), BLURRED.begins())])
    fighters, sides = ring.editor.fighters, ring.editor.sides
    attacks = [each for each in ring.play(one.name).deeds() if each.kind == "attack" and not each.barred]
    assert len(attacks) > 1
    for deed in attacks:
        for values in {}, {each.id: _unusual(each) for each in deed.fields(ring[foe.name])}:
            choices = Choices(ring[one.name].id, ring[foe.name].id, values=values, modifier=7)
            listed = deed.chance_against(act_of(deed, choices, fighters, sides))
            worked = resolve(deed, choices, fighters, sides, TableDice("1"), {"draw"}).worked
            rolled = next(each for each in worked.throws if each.key == "attack")
            assert listed and rolled.words.working.startswith(f"Against {listed}")
