"""What conditions change, and how they end."""

import pytest

from hero_forge.engine.belongings.conditions import DEAD, Condition, begun_by, modifier
from hero_forge.engine.fight.deeds import NO_DEFENCE, Act
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Event
from hero_forge.rules.shared.standard.fighter import StandardFighter
from tests.fen_fights import SPEAR, fenlander, give, hit_points, run
from tests.rules.table import AtTheTable


def charm(*modifies, id="charm", **more):
    return Condition(id, id.capitalize(), modifies=tuple(map(modifier, modifies)), **more)


def rounds(ring, name):
    return {each.id: each.rounds for each in ring[name].conditions}


def test_an_effect_holds_all_of_its_condition():
    condition = charm(
        "attack +10", "dodge x0.5", "damage =2D6", rounds=3, once=True, spell=True, about="Odd."
    )
    assert begun_by(condition.begins()) == condition


@pytest.mark.parametrize("text", ["attack", "attack 10", "attack x", "damage +1D"])
def test_a_modifier_that_says_nothing_is_refused(text):
    with pytest.raises(Refused):
        modifier(text)


def test_what_is_added_comes_before_what_multiplies(ring):
    give(ring, "Ede", charm("attack x0.5", id="mud"))
    give(ring, "Ede", charm("* +15"))
    assert ring.deed("Ede", SPEAR).chance.value == 20


def test_conditions_change_a_foes_chance_damage_and_armour(ring):
    give(ring, "Ede", charm("damage +2"))
    give(ring, "Wat", charm("foe_attack -5", "armour +3"))
    assert ring.do("Ede", SPEAR, "Wat", dice=[21]).conclusion.head == "Ede misses Wat"
    ring.do("Ede", SPEAR, "Wat", dice=[20, 6, 3, 4])
    assert hit_points(ring, "Wat") == 15 - (6 + 3 + 2 - 2 - 3)


@pytest.mark.parametrize(
    ("change", "dice"), [("damage x2", "1D8+1D8"), ("damage =3D6", "3D6"), ("damage +1D6", "1D8+1D6")]
)
def test_a_spell_changes_the_weapons_own_dice(ring, change, dice):
    give(ring, "Ede", charm(change))
    assert ring.deed("Ede", SPEAR).figures == f"{dice}+1D4"


def test_a_condition_counts_down_and_its_end_can_be_unticked(ring):
    give(ring, "Ede", charm(rounds=2))
    give(ring, "Ede", charm(id="curse"))
    assert not ring.end().consequences
    assert rounds(ring, "Ede") == {"charm": 1, "curse": None}
    ring.end(untick=[f"{ring['Ede'].id}/ends"])
    assert rounds(ring, "Ede") == {"charm": 1, "curse": None}
    assert [each.words.head for each in ring.end().consequences] == ["Ede: Charm ends"]
    assert rounds(ring, "Ede") == {"curse": None}


def test_one_that_lasts_for_a_roll_ends_with_it(ring):
    give(ring, "Ede", charm("attack +20", once=True))
    ring.do("Ede", SPEAR, "Wat", dice=[90])
    assert ring.deed("Ede", SPEAR).chance.value == 25


@pytest.mark.parametrize("had_it", [False, True])
def test_an_attack_does_not_use_up_what_its_own_fumble_gives(ring, monkeypatch, had_it):
    slip = charm("attack x0.5", once=True)
    if had_it:
        give(ring, "Ede", slip)
    monkeypatch.setattr(StandardFighter, "strike", lambda self, x, *_: x.affect(self, slip.begins()))
    run(
        ring,
        "Ede",
        lambda x, act: act.actor.attack(x, Act(act.actor), act.actor.arms[0], act.foes[0], NO_DEFENCE),
    )
    assert ring.deed("Ede", SPEAR).chance.value == 13


def test_only_what_is_lasting_outlasts_the_fight(ring):
    give(ring, "Ede", charm(rounds=30))
    give(ring, "Ede", charm(id="curse", lasting=True))
    ring.end("fight")
    assert (list(rounds(ring, "Ede")), ring.editor.progress.ended) == (["curse"], True)


def test_the_dead_have_no_other_condition_and_cannot_act(ring):
    give(ring, "Ede", charm())
    give(ring, "Ede", DEAD)
    assert (list(rounds(ring, "Ede")), ring.deed("Ede", SPEAR).barred) == (["dead"], "Dead")


def test_an_unticked_ailment_is_overruled_until_the_next_wound(ring):
    ring.do("Wat", "hit", dice=[1], damage=15, untick=["down"])
    assert (hit_points(ring, "Wat"), ring["Wat"].down) == (0, False)
    ring.do("Wat", "hit", dice=[1], damage=1)
    assert ring["Wat"].down


def test_a_full_recovery_ends_what_was_overruled(sixth_game):
    ede = AtTheTable(fenlander("Ede"))
    ede.do("hit", 1, damage=15)
    [down] = ede.play.conditions()
    ede.editor.record(Event("Overruled", effects=(down.ends(),)))
    ede.do("recover")
    ede.editor.record(actions.set_gauge(ede.play.gauges()[0], 0))
    assert ede.play.condition() == "Down"
