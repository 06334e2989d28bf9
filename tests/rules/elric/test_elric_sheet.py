"""The printed sheet: enough to play an evening from."""

import re

import pytest

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.sheet.blocks import cell_text, is_reference
from hero_forge.export.blank import blank_character
from hero_forge.export.fighter import fighter
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.generator import generate
from hero_forge.rules.elric.damage import doubled
from hero_forge.rules.elric.sheet.subtitle import subtitle
from hero_forge.rules.elric.steps.feature import give_feature
from hero_forge.rules.elric.tables import FEATURES
from hero_forge.storage.character_file import open_character
from tests.belongings import Belongings
from tests.export.pdf.paper import printed
from tests.fixtures import VERSION_1
from tests.rules.elric.support import GAME, MERCENARY, Table, aged, block, build
from tests.support import make

SHAMAN = {"POW": 16, "occupation": "shaman", "spells": "summon_demon,witch_sight"}


def rows(evaluation, title):
    listing = block(evaluation, title)
    headings = [column.heading for column in listing.cell_columns]
    return {line.cells[0]: dict(zip(headings, line.cells, strict=True)) for line in listing.lines}


def titles(evaluation, page):
    return [each.title for band in evaluation.sheet.pages[page] for stack in band.stacks for each in stack]


def veteran():
    return open_character(VERSION_1 / "played" / "elric.hero").evaluation


def armed(*things, **totals):
    table = Table(**totals)
    for item, values in things:
        Belongings(table.editor).add(item, **values)
    return table


@pytest.mark.parametrize(
    ("occupation", "homeland", "feature", "said"),
    [
        ("Hunter", "Oin", "Legs and feet: limp", "A hunter from Oin, with a limp"),
        ("Minor Noble", "", "Expression: alluring", "A minor noble, with an alluring look"),
        ("Nomad", "Weeping Waste", "Hair: red", "A red-haired nomad from the Weeping Waste"),
        ("Lost", "Yu", "Clothes: ragged", "A lost soul from Yu, in ragged clothes"),
        ("Envoy of Elric", "Tanelorn", "Never blinks", "An Envoy of Elric from Tanelorn · Never blinks"),
        ("The Red Archer", "", "", "The Red Archer"),
        ("", "", "", "An adventurer"),
    ],
)
def test_the_subtitle_is_a_phrase(occupation, homeland, feature, said):
    typed = {"paper.occupation": occupation, "paper.homeland": homeland, "paper.feature": feature}
    evaluation = make("elric", {id: words for id, words in typed.items() if words}, paper=True)
    assert evaluation.sheet.subtitle == said
    assert block(evaluation, "Looks and history").paragraphs == ([feature] if feature else [])


def test_every_feature_of_the_table_has_a_wording_with_the_right_article():
    hero = build(occupation="hunter").hero
    for row in hero.tables[FEATURES]:
        give_feature(hero, row)
        assert not re.search(r"[:·{]|\b[Aa] [aeiou]|\b[Aa]n [^aeiou]", subtitle(hero)), subtitle(hero)


@pytest.mark.parametrize("seed", range(5))
def test_the_chances_are_those_that_play_rolls_and_no_paper_words_reach_the_stat_block(seed):
    made = generate(GAME, seed)
    chances = [row["Total"] for row in rows(made, "Skills").values()]
    chances += [row["Skill"] for row in rows(made, "Weapons and shield").values()]
    assert {each.id: cell_text(each) for each in chances} == {
        id: f"{made.play.chance(skill)}%" for id, skill in made.hero.scores.skills.items()
    }
    assert not re.search(r"overleaf|\btick|____", stat_block(made))


def test_a_weapon_has_its_critical_its_doubled_damage_and_its_later_parries():
    table = armed(("broadsword", {"attack": 80}))
    sword = rows(table.editor.evaluation, "Weapons and shield")["Broadsword"]
    assert (sword["Critical"], sword["Doubled"], sword["Parries at"]) == ("16", "2D8+2+1D4", "80, 50, 20")
    table.roll("broadsword", 16)
    assert table.roll("broadsword_damage", 5, 6, 3).badge == str(5 + 6 + 2 + 3)


@pytest.mark.parametrize(
    ("dice", "damage", "twice"),
    [("1D3-1", "1D3-1-1D4", "2D3-2-1D4"), ("2D8+4", "2D8+4", "4D8+8"), ("1D6", "3D10", "1D6+3D10")],
)
def test_only_the_weapons_own_dice_are_doubled(dice, damage, twice):
    assert str(doubled(parse_dice(dice), parse_dice(damage))) == twice


def test_arrows_are_circles_beside_one_bow_and_are_not_in_the_gear():
    bows = ("hunting_bow", {"attack": 70}), ("desert_bow", {})
    evaluation = armed(*bows, ("arrow", {"quantity": 12})).editor.evaluation
    weapons = rows(evaluation, "Weapons and shield")
    assert (weapons["Hunting Bow"]["Shots"].total, weapons["Desert Bow"]["Shots"]) == (12, "")
    assert "Arrow" not in " ".join(block(evaluation, "Gear").paragraphs)
    ranges = "Hunting Bow: 140% to 5 yards, 70% to 80, 35% to 160, 14% to 320."
    assert ranges in block(evaluation, "At the table").paragraphs


def test_a_thrown_weapon_has_a_circle_for_each_that_is_carried():
    evaluation = armed(("javelin", {"quantity": 3})).editor.evaluation
    assert rows(evaluation, "Weapons and shield")["Javelin × 3"]["Shots"].total == 3


def test_weapons_that_are_not_owned_come_last():
    lacking = ["not owned" in name for name in rows(veteran(), "Weapons and shield")]
    assert lacking == [False] * 4 + [True] * 3


def test_a_master_under_revision_1_is_sent_to_the_gamemaster():
    assert "100% or more, the gamemaster sets" in " ".join(block(veteran(), "At the table").paragraphs)


def test_the_back_says_what_follows_a_major_wound():  # ELR-F16
    _, back = printed(build(**MERCENARY))
    assert "buys one round" in back.text and "keep the characteristic points" in back.text


def test_the_horse_has_one_dagger():
    horse = markdown_block(build(**MERCENARY)).partition("**Riding horse")[2].partition("Scent/Taste")[0]
    assert horse.count("†") == 1 and "Kick 20%, Kick damage 2D8+2D6" in horse


def test_a_blank_sheet_has_a_place_to_name_the_armour_and_a_table_of_fumbles():
    front, back = printed(blank_character(GAME), "letter", blank=True)
    assert "Suit worn" in front.text and "01–06" in back.texts


def test_the_squad_sheet_has_the_hindrance_of_armour_as_it_is_worn():
    table = armed(("suit_half_plate", {}))
    assert fighter(table.editor.evaluation).gauges[0].note == "Hindrance 25%"
    table.do("helmet")
    assert fighter(table.editor.evaluation).gauges[0].note == "Hindrance 10%"


def test_arrows_with_no_bow_are_gear():
    assert "Arrow × 12" in block(armed(("arrow", {"quantity": 12})).editor.evaluation, "Gear").paragraphs


def test_the_rules_have_this_adventurers_figures():
    evaluation = Table(dodge=75).editor.evaluation  # 13 in every characteristic
    assert "you dodge at 75, 45, 15." in block(evaluation, "How to roll").paragraphs[0]
    rules = " ".join(block(evaluation, "At the table").paragraphs)
    for words in "act on 13", "total 7, roll 52%", "regain 3 MP", "roll 93 or more", "move 8":
        assert words in rules
    for title in "How to roll", "At the table", "Attack and defence":
        assert is_reference(block(evaluation, title)) and block(evaluation, title).provenance.borrowed


def test_an_impale_beats_any_dodge_and_a_parry_lessens_a_critical():
    matrix = rows(build(), "Attack and defence")
    assert matrix["Impale"]["Critical dodge"] == matrix["Impale"]["Dodge"] == "Doubled, no armour"
    assert matrix["Critical"]["Parry"] == "Hit parrying item −4 HP"
    assert (matrix["Success"]["Parry"], matrix["Success"]["Failed, or no defence"]) == ("No harm", "Hit")


def test_spells_are_on_the_front_with_what_they_do():
    shaman = build(**SHAMAN)
    spells = rows(shaman, "Spells")
    assert "Spells" in titles(shaman, 0)
    assert (spells["Witch Sight"]["Cost"], spells["Witch Sight"]["Lasts"]) == ("3 MP", "16 rounds")
    assert "To cast" not in spells["Witch Sight"]["What it does"]
    assert spells["Summon Demon"]["What it does"].endswith("To cast: 1D8 hours.")
    assert [entry.name for entry in shaman.sheet.spells()] == list(spells)


def test_one_who_cannot_cast_has_no_block_for_magic_and_a_blank_sheet_has():
    mercenary, blank = build(**MERCENARY), blank_character(GAME)
    magic = {"Spells", "Bound demons and elementals"}
    assert not magic & {*titles(mercenary, 0), *titles(mercenary, 1)}
    assert magic <= {*titles(blank, 0), *titles(blank, 1)}
    assert [each.heading for each in block(blank, "Spells").columns][:2] == ["Spell", "Cost"]


def test_a_reprint_has_wounds_ticks_gains_and_money():
    table = Table(purse=50)
    table.do("hit", damage=4, how="Thigh, a spear")
    table.do("physik", 20, 1)
    table.do("hit", 15, 2, damage=7)
    table.roll("climb", 30)
    table.improve("climb", 90, 6)
    table.do("money", way="spend", amount="20")
    evaluation = table.editor.evaluation
    wounds = [(*line.cells, bool(line.ticked)) for line in block(evaluation, "Wounds").lines]
    assert wounds == [("Thigh, a spear", "3", True), ("Major: Disfigured", "7", False)]
    assert block(evaluation, "Hit points").now == 3
    skills = block(evaluation, "Skills").lines
    assert [line.cells[0] for line in skills if line.ticked] == ["Physik"]
    assert [line.cells[0] for line in skills if line.strong] == ["Climb"]
    assert cell_text(dict(block(evaluation, "").entries)["Purse"]) == "30 bronzes"


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"POW": 16, "trade_beyond_16": "yes", "trade_1": "STR", "trade_1_roll": 1}, "traded beyond 16"),
        ({"allow_custom_package": "yes", "package": "custom"}, "custom skill package"),
        ({"weighted_occupations": "yes", "occupation": "hunter"}, "by population"),
        (SHAMAN | {"any_spell": "yes"}, "free choice"),
        (
            MERCENARY
            | {"age_roll": 1, "keep_armour_change": "yes", "armour": "soft_leather", "shield": "none"},
            "was kept",
        ),
        ({"allow_any_homeland": "yes", "homeland": "pan_tang"}, "closed to players"),
        (aged(*[1] * 6), "one characteristic"),
    ],
)
def test_a_ruling_is_named_where_it_touches_the_adventurer(answers, words):
    [ruling] = build(**answers).sheet.rulings()
    assert words in ruling


def test_an_option_that_changed_nothing_is_not_named():
    switches = dict.fromkeys(
        ("trade_beyond_16", "allow_custom_package", "any_spell", "allow_any_homeland"), "yes"
    )
    assert build(**MERCENARY, **switches, **aged(*[1] * 5), homeland="oin").sheet.rulings() == []


def test_the_experience_die_that_was_chosen_is_in_the_rules_and_the_rulings():
    table = Table()
    table.roll("climb", 30)
    table.improve("climb", 90, 6, die="1D6")
    assert table.editor.evaluation.sheet.rulings() == ["Experience adds 1D6 to a skill, not 1D10."]
    assert "raise it by 1D6" in table.printed()
