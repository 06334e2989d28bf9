"""The second revision's rules, and the characters who were made before it."""

from dataclasses import replace
from fractions import Fraction

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.report import report
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import FIRST, shipped_rows
from hero_forge.gamemaster.update import corrected
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game
from hero_forge.rules.rqaig.tables import BATTLE_SPELLS
from hero_forge.storage.migrations.version_1 import migrate_campaign
from tests.rules.rqaig.aig import SHAMAN, WARRIOR, build, costs, with_rows
from tests.rules.runequest_table import Table
from tests.support import rules, value

SCHOLAR = {"culture": "sartar", "occupation": "scholar", "magic_form": "spirit"}


def at_first_revision(evaluation):
    return evaluate(evaluation.game, replace(evaluation.character, revision=FIRST))


def owned(evaluation):
    return {item.listed_as: item.quantity for item in evaluation.hero.items.values()}


def test_untrained_grapple_is_printed_and_rolled():
    table = Table(build())
    assert "Grapple 9 25%" in table.printed()
    assert "Grapple" in [line.cells[0] for line in table.play.weapons()[0].lines]
    assert [table.roll("grapple", roll).title for roll in (25, 26)] == ["Success", "Failure"]
    assert not table.play.can_roll(table.score("grapple_damage"))
    assert "grapple" not in at_first_revision(build()).hero.wielded


def test_a_skill_that_gains_nothing_warns():  # AIG-47, AIG-60
    dodge_at_its_base = with_rows(build(), "choices", ("dodge", {"level": "0"}))
    assert "Dodge starts at 15% anyway" in " ".join(each.message for each in dodge_at_its_base.problems)
    for hero in (
        with_rows(build(), "choices", ("dodge", {"level": "1"})),
        at_first_revision(dodge_at_its_base),
    ):
        assert "anyway" not in " ".join(each.message for each in hero.problems)


def test_renown_that_is_left_unspent_warns():  # AIG-97
    hero = with_rows(build(level="expert"), "renown_split", ("general", {"level": 2}))
    [warning] = hero.page("background").problems
    assert (warning.severity, warning.rule) == ("warning", "AIG-97")
    assert "4 shares" in warning.message
    assert at_first_revision(hero).page("background").problems == []
    assert build(level="expert").page("background").problems == []


def test_every_praxian_rides_the_beast_of_a_tribe():  # R35
    assert value(build(SHAMAN), "ride_bison") == 45
    assert value(build(SHAMAN, basic_ride="sable"), "ride_sable") == 45
    noble = build({"culture": "prax", "occupation": "noble"}, basic_ride="impala")
    assert [id for id in noble.hero.training if id.startswith("ride")] == ["ride_impala"]


def test_a_centaur_starts_with_no_mount_and_no_ride():  # R38
    centaur = build(SHAMAN, species="centaur")
    assert "riding_animal_with_tack" not in owned(centaur) and "basic_ride" not in centaur.asked
    assert "riding_animal_with_tack" in owned(at_first_revision(centaur))


def test_a_scholar_can_learn_to_parry():
    basics = {"basic_read_write": "sartarite", "basic_lore": "law", "basic_lore_2": "world"}
    basics |= {"basic_custom": "prax", "basic_speak_other_language": "tradetalk"}
    assert costs(build(SCHOLAR | basics, choices="parry_quarterstaff")) == [1]


def test_coin_buys_ammunition_and_packs():  # AIG-90, R39
    hero = build(possessions="self_bow", purchases="ammunition_arrow:20, travellers_pack")
    assert {"ammunition_arrow": 20, "backpack": 1, "torch": 3}.items() <= owned(hero).items()
    assert hero.hero.money.exact == 7 * 75 - 2 - (5 + 1 + 3 * 3 + 3 * Fraction(4, 10))
    assert [each["ammunition"] for each in report(hero)["weapons"] if each["kind"] == "missile"] == [20]
    assert rules(build(purchases="plate_helmet")) == ["AIG-90"]


def test_each_location_wears_only_its_best_piece():  # R36, R39
    hero = build(possessions="soft_leather", purchases="skirmishers_armour, ringmail_hood, scale_helmet")
    armour = {id: part.armour.highest for id, part in hero.hero.body().parts.items()}
    assert [armour[id] for id in ("head", "chest", "abdomen", "left_leg")] == [6, 2, 2, 1]


def test_the_first_revision_sells_nothing_for_coin():
    assert "purchases" not in at_first_revision(build(WARRIOR)).asked


@pytest.mark.parametrize("seed", range(8))
def test_a_praxian_who_takes_the_corrections_stays_finished_and_can_ride(seed):
    old = finish(load_game("rqaig"), Character("rqaig", seed, {"culture": "prax"}, revision=FIRST))
    new = corrected(old).evaluation
    assert old.finished and new.finished
    assert any(id.startswith("ride_") for id in new.hero.training) and "grapple" in new.hero.wielded


def test_an_old_campaigns_own_words_for_a_spell_are_still_shown():
    game = load_game("rqaig")
    row = {**shipped_rows("rqaig", "battle_spells", FIRST)["heal"], "help": "Mends 1D3 for each point."}
    old = Campaign(
        "rqaig", "id", "Ours", tables={"battle_spells": TableChanges({"heal": row})}, revision=FIRST
    )
    heal = game.tables_for(migrate_campaign(game, old))[BATTLE_SPELLS]["heal"]
    assert (heal.effect, heal.help) == ("", "Mends 1D3 for each point.")


def test_the_first_revision_lists_a_weapon_that_is_not_owned():
    old = at_first_revision(build())
    assert "Broadsword" in [weapon.name for weapon in old.hero.listed_weapons()]
    assert "Broadsword" not in [weapon.name for weapon in corrected(old).evaluation.hero.listed_weapons()]


def test_a_mount_is_the_beast_that_its_owner_rides():
    made = build(WARRIOR | {"culture": "prax", "cult": "storm_bull", "basic_ride": "high_llama"})
    for evaluation, name in (made, "High Llama"), (at_first_revision(made), "Riding animal"):
        assert evaluation.hero.items["kit_riding_animal_with_tack"].name == f"{name} with tack"
