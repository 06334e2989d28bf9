"""Steps 10 and 11."""

import json
from collections import Counter
from pathlib import Path

import pytest

from hero_forge.editing.defaults import evaluate_holding
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.storage.character_file import open_character
from tests.rules.elric.support import MERCENARY, aged, block, build, editing, offered, values
from tests.support import rules, value

FIRST_VERSION = Path(__file__).parents[2] / "fixtures/version-1/elric.hero"


def beggar(**answers):
    """With 60 bronzes."""
    return build(occupation="beggar", age_roll=2, **answers)


def lines(hero, title):
    return [[cell_text(cell) for cell in line.cells] for line in block(hero, title).lines]


@pytest.mark.parametrize(("keep", "purse"), [("no", 60), ("yes", 235)])
def test_unspent_armour_money_is_lost_unless_the_gamemaster_allows_it(keep, purse):  # ELR-43, R17
    assert (
        value(beggar(armour="sea_leather", shield="full_shield", keep_armour_change=keep), "purse") == purse
    )


@pytest.mark.parametrize(
    "answers",
    [{"armour": "half_plate"}, {"armour": "leather_and_rings", "shield": "half_shield"}],
)
def test_armour_cannot_overdraw_the_purse(answers):  # R17
    with pytest.raises(Refused, match="15 bronzes more"):
        beggar(**answers)


def test_armour_with_no_price_cannot_be_bought():  # R17
    assert "melnibonean_plate" not in offered(beggar(scores={"purse": 99_999}), "armour")


def test_the_purse_buys_weapons_and_cannot_go_negative():  # ELR-44, R17
    assert value(beggar(purchases="small_knife:2, sling"), "purse") == 25
    assert rules(beggar(purchases="dagger")) == ["ELR-44"]


def test_other_gear_costs_what_the_player_says():  # ELR-44
    editor = editing(beggar())
    editor.answer("purchases", (Entry("1", "custom:Torch", {"price": 4, "quantity": 3}),))
    assert value(editor.evaluation, "purse") == 48
    assert "Torch × 3" in block(editor.evaluation, "Gear").paragraphs


def test_equipment_is_rated_by_the_tables():  # ELR-44, ELR-46
    hero = build(
        **MERCENARY, occupation_points="broadsword:70, hunting_bow:55", age_roll=6,
        free_weapon="broadsword", armour="leather_and_rings", purchases="hunting_bow, thrown_rock",
    )  # fmt: skip
    assert ["|".join(line) for line in lines(hero, "Weapons and shield")[:5]] == [
        "Broadsword|105%|21|1D8+1+1D4|2D8+2+1D4|105, 75, 45|20|1|medium|1|yes|",
        "Hunting Bow|65%|13|1D6+1+1D2|2D6+2+1D2|no|6|–|80 yards|1|yes|0 shots",
        "Thrown Rock|45%|9|1D2+1D2|2D2+1D2|no|20|–|20 yards|2|no|1 throw",
        "Brawl|70%|14|1D3+1D4|2D3+1D4|no|–|1|short|1|no|",
        "Full Shield (knockback, not owned)|35%|7|1D4+1D4|2D4+1D4|35, 5|22|1|–|1|no|",
    ]
    assert lines(hero, "Armour") == [["Stops", "1D6+1", "1D6"], ["Hindrance", "25%", "10%"]]
    assert value(hero, "purse") == 200 + 180 - 150


@pytest.mark.parametrize(("size", "damage"), [(1, "1D8-1D2"), (10, "1D8"), (30, "1D8+2D3")])
def test_a_missile_takes_half_the_damage_bonus(size, damage):
    assert value(beggar(scores={"SIZ": size}, purchases="sling"), "sling_damage") == damage


def test_the_free_weapon_needs_20_points_from_package_and_occupation():  # ELR-46, R18
    hero = build(
        **MERCENARY, occupation_points="dagger:19, hunting_bow:20, brawl:50",
        age_roll=1, **aged(3), age_points="dagger:30", allegiance="law", law_skills="dagger",
    )  # fmt: skip
    assert offered(hero, "free_weapon") == ["broadsword", "hunting_bow"]


def test_with_no_such_weapon_the_occupation_page_warns():  # R18
    hero = build(occupation="custom", occupation_points="brawl:100, small_shield:150")
    assert rules(hero, "warning", "occupation") == ["ELR-46"]
    assert "free_weapon" not in hero.asked


def test_a_weapon_beyond_ones_strength_is_only_a_warning():  # R18
    hero = beggar(package="expert", package_weapon_1="greatsword", free_weapon="greatsword")
    assert (rules(hero), rules(hero, "warning"), value(hero, "purse")) == ([], ["ELR-44"], 60)


def test_everyone_has_a_typical_horse_to_name():  # ELR-45, ELR-47
    assert not build().asked["horse_name"].open
    hero = build(horse_name="Rook")
    assert (hero.hero.items["horse"].name, hero.hero.items["horse"].notes) == ("Rook", "riding horse")
    assert block(hero, "Riding horse").note == "Rook"
    assert "Saddle, bridle and tack" in block(hero, "Gear").paragraphs
    assert values(hero, "horse_STR", "horse_CON", "horse_SIZ", "horse_hit_points") == (28, 13, 26, 20)
    assert values(hero, "horse_bite_damage", "horse_kick_damage") == ("1D8", "2D8+2D6")


def test_the_horse_may_be_rolled():  # ELR-47
    hero = build(roll_horse="yes", horse_str_roll=30, horse_con_roll=9, horse_siz_roll=30)
    assert values(hero, "horse_hit_points", "horse_damage_bonus", "horse_DEX") == (20, "+3D6", None)


@pytest.mark.parametrize(("die", "worth"), [(1, 0), (20, 19)])
def test_the_heirloom_has_a_value_that_is_not_in_the_purse(die, worth):  # ELR-48, ELR-49
    hero = beggar(heirloom="A ring", heirloom_roll=die)
    assert values(hero, "heirloom_value", "purse") == (worth, 60)
    assert f"Heirloom: A ring (worth {worth} bronzes)" in block(hero, "Gear").paragraphs


def test_an_orphan_has_an_heirloom_too():  # ELR-50
    assert build(family_standing="All dead").asked["heirloom"].open


def test_a_homeland_only_names_own_language():  # ELR-51, R19
    undecided, nomad = beggar().hero, beggar(homeland="weeping_waste").hero
    assert [hero.skill("own_language").label for hero in (undecided, nomad)] == [
        "Own Language",
        "Own Language (Mong)",
    ]
    assert [score.shown for score in undecided.scores] == [score.shown for score in nomad.scores]


def test_three_homelands_need_permission_and_are_rolled_again():  # R19
    question = build().asked["homeland"].question
    with pytest.raises(Refused, match="Roll again"):
        question.typed("8")
    assert Counter(question.typed(str(total)).row for total in range(9, 101))["vilmir"] == 8
    assert build(allow_any_homeland="yes", homeland="pan_tang").hero.facts["homeland"] == "Pan Tang"


def test_the_familys_story_is_optional_and_printed():  # ELR-52
    assert not build().asked["family_ties"].open
    hero = build(family_standing="Humble", family_ties="A debt", occupation_story="Ran away", notes="Snores")
    assert block(hero, "Looks and history").paragraphs == [
        "Family: Humble",
        "Ties: A debt",
        "Calling: Ran away",
    ]
    assert block(hero, "Notes").paragraphs == ["Snores"]


def test_the_shop_sells_goods_ammunition_and_mounts():  # ELR-44
    hero = build(occupation="physician", age_roll=2, purchases="hunting_bow, arrow:15, torch:2, mule")
    assert value(hero, "purse") == 660 - 150 - 7.5 - 4 - 50
    kinds = {item.counted: item.kind for item in hero.hero.items.values()}
    assert (kinds["Arrow × 15"], kinds["Torch × 2"], kinds["Mule"]) == ("ammunition", "gear", "mount")
    assert "Torch × 2" in block(hero, "Gear").paragraphs
    assert lines(hero, "Weapons and shield")[0][-1] == "15 shots"
    assert block(hero, "Mounts").paragraphs == ["Mule"]


def test_everything_that_shoots_has_its_ammunition_on_sale():
    wares = {option.id: option.value for option in beggar().asked["purchases"].question.options}
    shot = {item.weapon.ammunition for item in wares.values() if getattr(item, "weapon", None)} - {""}
    assert {id: wares[id].kind for id in shot} == {"arrow": "ammunition", "sling_stone": "ammunition"}


def test_a_pack_is_its_pieces_at_their_price():
    hero = beggar(purchases="climbers_pack")
    assert value(hero, "purse") == 60 - 10 - 5
    assert "Rope (10 m), Grappling hook" in block(hero, "Gear").paragraphs
    assert hero.hero.money.provenance.borrowed


def test_armour_must_be_chosen_so_that_its_money_never_lapses_unnoticed():
    assert beggar().asked["armour"].open
    assert not beggar(armour="none").asked["armour"].open


def test_a_first_version_file_that_never_chose_armour_still_goes_without(tmp_path):
    document = json.loads(FIRST_VERSION.read_text("utf-8"))
    del document["answers"]["armour"]
    (tmp_path / "old.hero").write_text(json.dumps(document), "utf-8")
    old = open_character(tmp_path / "old.hero").evaluation
    assert old.finished and not old.hero.body().chest.worn


def test_a_later_file_that_took_no_armour_by_default_still_goes_without():
    made = open_character(FIRST_VERSION).evaluation
    held = evaluate_holding(made.game, made.character.with_answers({"armour": None}), {"armour": "none"})
    assert held.finished and not held.hero.body().chest.worn
