"""What each hand holds, what it costs to fill one, and what is left of a round's defences."""

import pytest

from tests.fighting import Ring
from tests.rules.elric.arena import archer, at, duel, guard, person, rhan

DROPS, BREAKS, BREAKS_SHIELD, HALVES = 34, 60, 64, 88  # ELR-F11


def open_to_rhan(ring):
    defences = ring.defences("Guard", "Short Spear", "Rhan")
    return {label: each.chance.value for label, each in defences.items() if each.chance and not each.barred}


def rank(worked):
    (reply,) = worked.replies
    return -reply.order[0]


def draw(ring, label):
    return ring.do("Rhan", "draw", arm=ring.deed("Rhan", label).id)


def must_draw(ring, label):
    return "drawn: 5 ranks later" in ring.deed("Rhan", label).figures


def default(ring):
    return ring.play("Rhan").deeds()[0].label


@pytest.mark.parametrize("label", ["Light Mace", "Dagger", "Hunting Bow"])
def test_an_attack_with_a_weapon_that_is_not_in_hand_lets_the_quicker_strike_first(label):  # ELR-F01
    hero = rhan("light_mace", "dagger", "hunting_bow", ("arrow", {"quantity": 5}), DEX=14)
    ring = Ring([hero], [person("Thief", "dagger", DEX=11)])
    assert must_draw(ring, label)
    assert rank(ring.do("Rhan", label, "Thief")) == 9
    thief, rhans = ring.editor.progress.to_act
    assert (thief.actor, rhans.target) == (ring["Thief"].id, ring["Thief"].id)
    assert ring.do("Rhan", label, "Thief", dice=[95]).conclusion[:2] == ("Rhan misses Thief", "")
    assert must_draw(ring, "Broadsword")


def test_the_gamemaster_may_rule_that_it_was_in_hand_already():
    ring = duel("light_mace")
    assert not ring.do("Rhan", "Light Mace", "Guard", dice=[95], untick=["draw"]).replies
    assert not must_draw(ring, "Light Mace")


def test_a_player_alone_is_told_of_the_draw_and_rolls_at_once():
    ring = Ring([rhan("light_mace", DEX=14)])
    worked = ring.do("Rhan", "attack_alone", dice=[95], arm=ring.deed("Rhan", "Light Mace").id)
    assert worked.workings[0].startswith("Drawn: 5 ranks later. The attack comes at DEX 9")


def test_a_kick_leaves_the_sword_in_hand():
    ring = duel()
    ring.do("Rhan", "Brawl", "Guard", dice=[95])
    assert (must_draw(ring, "Broadsword"), open_to_rhan(ring)["Broadsword"]) == (False, 80)


@pytest.mark.parametrize(
    ("knife", "best"), [(at("large_knife", 65), "Large Knife"), (at("small_knife", 25), "Brawl")]
)
def test_the_best_that_is_left_is_offered_first(knife, best):
    ring = duel(knife, at("small_shield", 15))
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS])
    assert default(ring) == best


def test_a_weapon_got_back_takes_the_place_of_a_knife_that_cannot_parry():
    ring = duel("small_knife")
    ring.do("Rhan", "Broadsword", "Guard", dice=[100, 38, 3])
    ring.do("Rhan", "Small Knife", "Guard")
    assert ring.defences("Guard", "Short Spear", "Rhan")["Small Knife"].barred == "It cannot parry"
    ring.do("Rhan", "Get the broadsword back")
    assert (default(ring), must_draw(ring, "Broadsword")) == ("Broadsword", False)
    assert open_to_rhan(ring)["Broadsword"] == 80


def test_a_second_attack_comes_five_ranks_after_a_first_that_a_draw_put_off():  # ELR-F01
    ring = duel(at("light_mace", 100), skill=120, DEX=14)
    assert rank(draw(ring, "Light Mace")) == 9
    assert rank(ring.do("Rhan", "Light Mace", "Guard", dice=[95], split="2")) == 4
    ring.end()
    assert rank(ring.do("Rhan", "Light Mace", "Guard", dice=[95], split="2")) == 9


def test_a_draw_between_two_attacks_puts_the_second_off():  # ELR-F01
    ring = duel("light_mace", skill=120, DEX=14)
    ring.do("Rhan", "Broadsword", "Guard", dice=[95], split="2")
    assert rank(draw(ring, "Light Mace")) == 4


@pytest.mark.parametrize("fumble", [DROPS, BREAKS])
def test_a_spare_neither_strikes_nor_parries_until_it_is_drawn(fumble):  # ELR-F01
    ring = duel(at("light_mace", 40), DEX=14)
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, fumble])
    ring.end()
    assert "Light Mace" not in open_to_rhan(ring)
    assert [must_draw(ring, each) for each in ("Light Mace", "Brawl")] == [True, False]
    assert rank(ring.do("Rhan", "Light Mace", "Guard")) == 9
    assert (open_to_rhan(ring)["Light Mace"], ring.deed("Rhan", "Light Mace").barred) == (40, "")


def test_a_weapon_that_breaks_before_its_first_blow_leaves_the_hand_empty():
    ring = duel(at("light_mace", 40))
    ring.do("Guard", "Short Spear", "Rhan", "Broadsword", [33, 99, 1, BREAKS])
    assert must_draw(ring, "Light Mace")


@pytest.mark.parametrize(("thing", "label"), [("dagger", "Dagger"), ("small_shield", "Small Shield")])
def test_what_the_other_hand_holds_still_parries(thing, label):
    ring = duel(at("light_mace", 60), at(thing, 40))
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS])
    assert (open_to_rhan(ring)[label], ring.deed("Rhan", label).barred) == (40, "")


def test_a_second_short_blade_is_a_spare():
    ring = duel(at("dagger", 40), at("poniard", 30))
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS])
    assert set(open_to_rhan(ring)) == {"Dagger", "Dodge"}


def test_the_next_fight_begins_with_the_spare_in_hand():
    ring = duel(at("light_mace", 40))
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS])
    ring.end("fight")
    assert (open_to_rhan(ring)["Light Mace"], ring.deed("Rhan", "Light Mace").barred) == (40, "")


def test_a_mended_weapon_takes_the_spares_place():
    ring = duel(at("light_mace", 40))
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS])
    ring.end("fight")
    rhan, mend = ring["Rhan"].copy(), next(each for each in ring.play("Rhan").moves() if each.id == "mend")
    for effect in mend.run({}, None).effects:
        rhan.take(effect)
    assert rhan.weapon.name == "Broadsword"


def test_a_broken_shield_frees_its_hand_for_a_short_blade():
    ring = duel(at("small_shield", 30), at("dagger", 40))
    assert set(open_to_rhan(ring)) == {"Broadsword", "Small Shield", "Dodge"}
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, BREAKS_SHIELD])
    assert set(open_to_rhan(ring)) == {"Broadsword", "Dagger", "Dodge"}


def test_a_halved_parry_falls_by_the_whole_30():  # ELR-F04
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, HALVES])
    for chance in 40, 10:
        assert open_to_rhan(ring)["Broadsword"] == chance
        ring.do("Guard", "Short Spear", "Rhan", "Broadsword", [33, 10])
    assert "Broadsword" not in open_to_rhan(ring)


def test_a_dodge_of_a_shot_is_halved_before_it_falls_by_30():  # ELR-F04, ELR-F14
    ring = duel(dodge=80)
    ring.editor.join("archer.hero", 1, archer())
    ring.do("Guard", "Short Spear", "Rhan", "Dodge", [33, 20])
    assert ring.defences("Archer", "Hunting Bow", "Rhan")["Dodge"].chance.value == 10


@pytest.mark.parametrize("fumble", [[1], [2], [3], [4], [5, 1], [6, 1]])
def test_a_fumble_sends_no_shot_at_the_foe_who_may_still_dodge_the_first(fumble):  # ELR-F12, ELR-F14
    ring = Ring([archer()], [guard()])
    ring.do("Archer", "Hunting Bow", "Guard", dice=[99, *fumble])
    assert not ring.defences("Archer", "Hunting Bow", "Guard")["Dodge"].barred


def test_a_shield_blocks_a_shot_from_a_foe_on_paper_too():
    ring = Ring([rhan(at("full_shield", 90))])
    assert ring.do("Rhan", "defend_alone", dice=[30], kind="missile").conclusion.head == "Rhan blocks"
