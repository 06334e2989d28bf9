"""An exchange with its dice kept: typed over, unticked, and applied only at the end."""

import pytest

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fight.exchange import LOCATION, Words
from hero_forge.engine.fight.resolving import Choices, resolve
from hero_forge.engine.fight.worked import TableDice, Worked
from hero_forge.engine.problems import Refused
from tests.fen_fights import SPEAR, hit_points

HIT = {"attack/1D100/1": "10"}


def thrust(ring, typed, rolls=True, seed="1"):
    editor, choices = ring.editor, Choices(ring["Ede"].id, ring["Wat"].id)
    dice = TableDice(seed, typed, rolls)
    return resolve(ring.deed("Ede", SPEAR), choices, editor.fighters, editor.sides, dice).worked


def totals(worked):
    return {box.key: box.total for throw in worked.throws for box in throw.boxes}


def test_every_die_and_sum_is_told(ring):
    worked = ring.do("Ede", SPEAR, "Wat", dice=[5, 6, 3, 4])
    assert worked.workings == (
        "Attack 05: Success. Against 25%",
        "Damage 9. From 6 (D8) + 3 (D4)",
        "Hit location 4: Trunk",
        "9 damage − 2 armour: 7 wound",
    )
    assert (worked.badge, worked.conclusion[:2]) == ("05", ("Ede hits Wat", "7 to the trunk"))
    assert hit_points(ring, "Wat") == 8


def test_a_fighters_own_log_has_what_happened_and_then_the_workings_in_brief(ring):
    event = ring.do("Ede", SPEAR, "Wat", dice=[5, 6, 3, 4]).event(ring["Wat"])
    assert event.detail.split(" · ") == [
        "7 to the trunk",
        "Attack 05 against 25%: Success",
        "Damage 9",
        "Hit location 4: Trunk",
        "9 damage − 2 armour: 7 wound",
    ]


def test_with_no_d100_the_badge_is_the_wound_or_the_cure(ring):
    assert ring.do("Wat", "hit", dice=[4], damage=5).badge == "−3"  # 2 of armour
    assert ring.do("Wat", "heal", points=2).badge == "+2"


def test_nothing_changes_before_it_is_applied(ring):
    ring.do("Ede", "Sling", "Wat", dice=[5, 6, 4], apply=False)
    assert (hit_points(ring, "Wat"), ring.editor.fight.log) == (15, ())
    assert ring.deed("Ede", "Sling").figures == "1D6, 2 left"


def test_typing_over_one_die_leaves_the_others_as_they_fell(ring):
    before = thrust(ring, HIT)
    other = totals(before)["damage/1D8/1"] % 8 + 1
    after = thrust(ring, HIT | {"damage/1D8/1": str(other)})
    assert totals(after) == totals(before) | {"damage/1D8/1": other}
    assert [box.typed for throw in after.throws for box in throw.boxes] == [True, True, False, False]


def test_another_seed_rolls_again(ring):
    assert len({thrust(ring, {}, seed=str(seed)).badge for seed in range(5)}) > 1


def test_real_dice_are_asked_for_one_roll_at_a_time(ring):
    assert thrust(ring, {}, rolls=False).waiting.key == "attack/1D100/1"
    worked = thrust(ring, HIT, rolls=False)
    assert ([each.label for each in worked.throws], worked.waiting.name) == (["Attack", "Damage"], "D8")


@pytest.mark.parametrize("text", ["9", "0", "many"])
def test_a_total_that_the_die_cannot_show_waits_with_its_fault(ring, text):
    box = thrust(ring, HIT | {"damage/1D8/1": text}).waiting
    assert (box.key, box.total, bool(box.fault)) == ("damage/1D8/1", None, True)


def test_a_location_offers_a_roll_for_each_part(ring):
    [throw] = [each for each in thrust(ring, HIT).throws if each.key == LOCATION]
    assert (throw.words.picks["head"], throw.words.picks["trunk"] in range(2, 7)) == (1, True)


def test_an_unticked_wound_is_logged_but_not_dealt(ring):
    worked = ring.do("Ede", SPEAR, "Wat", dice=[5, 6, 3, 4], untick=["wound"])
    assert (hit_points(ring, "Wat"), worked.workings[-1].startswith("Overruled")) == (15, True)


def test_missiles_run_out_unless_their_use_is_unticked(ring):
    ring.do("Ede", "Sling", "Wat", dice=[90], untick=["shot"])
    for _ in range(2):
        ring.do("Ede", "Sling", "Wat", dice=[90])
    with pytest.raises(Refused, match="None left"):
        ring.do("Ede", "Sling", "Wat")


def test_an_attack_needs_a_target(ring):
    with pytest.raises(Refused, match="Choose a target"):
        ring.do("Ede", SPEAR)


def test_a_key_that_is_used_again_has_a_tick_and_dice_of_its_own():
    worked = Worked(TableDice("", {"slip.far/1D6/1": "4"}), unticked=["slip#2"])
    assert worked.follows("slip", lambda: Words("Slips"))
    worked.roll("slip.far", "Metres", parse_dice("1D6"))
    assert not worked.follows("slip", lambda: Words("Slips"))
    assert worked.workings == ("Slips. Rolled 4", "Overruled: Slips")


def test_a_consequence_for_all_has_one_tick():
    worked = Worked(TableDice(""), unticked=["tire"])
    for worked.whose in ("1", "Ede"), ("2", "Wat"):
        assert not worked.follows("tire", lambda: Words("All tire"), for_all=True)
    assert worked.workings == ("Overruled: All tire",)
