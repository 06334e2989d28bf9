"""The printed sheet, of a Trained warrior of Sartar."""

import pytest

from hero_forge.export.text.stat_block import stat_block
from tests.rules.rqaig.aig import SORCERER, build, with_rows
from tests.rules.runequest.sheets import block, cells, words
from tests.rules.runequest_table import Table
from tests.support import make


def test_the_track_of_hit_points_runs_down_to_death():  # AIG-26
    track = block(build(scores={"CON": 13, "SIZ": 13}), "Hit points")
    assert (track.low, track.note) == (-13, "out at 0, dead at −13")


def test_a_spell_is_listed_once_with_its_effect():
    hero = build(cult_magic="heal:2")
    assert stat_block(hero).count("Heal") == 1
    name, kind, cost, *_, effect = cells(hero, "Heal")
    assert (name, kind, cost) == ("Heal 2", "Cult", "1–2 MP") and effect.startswith("Mends 1 hit point")


def test_sorcery_is_printed_at_its_skill():  # AIG-82
    [glow] = build(SORCERER).sheet.spells()
    assert (glow.name, glow.kind, glow.chance.value) == ("Glow", "Sorcery", 45)


def test_a_divine_spell_has_a_circle_for_each_use():
    table = Table(make("rqaig", {"name": "Brenna", "paper.spells": "divine_slash:3"}, paper=True))
    table.click("Slash")
    [slash] = table.editor.evaluation.sheet.spells()
    assert (slash.kind, slash.uses.total, slash.uses.spent) == ("Divine 3", 3, 1)


def test_hints_that_were_used_are_marked():  # AIG-99
    table = Table(build(level="expert"))
    table.set("renown_hints", 1)
    hints = block(table.editor.evaluation, "Renown").lines[0].cells[-1]
    assert (hints.total, hints.spent) == (3, 2)


def test_the_subtitle_is_a_phrase():
    assert build(level="expert").sheet.subtitle == "An expert warrior of Orlanth"


def test_rulings_name_the_cultures_free_skills_and_no_option_that_was_not_used():  # R35
    assert build(raise_skills="yes").sheet.rulings() == [
        "Your culture gives Speak Own Language and Custom (Sartar) free, which the rules do not."
    ]


def test_rulings_name_an_optional_rule_that_was_used():  # AIG-56
    hero = with_rows(build(raise_skills="yes"), "choices", "raise_scan")
    assert hero.sheet.rulings()[-1] == "From the optional rules: raised skills."


def test_rulings_name_what_a_centaur_is_given_in_place_of_its_own():  # R10
    assert "You have a humanoid’s hit locations." in build(species="centaur").sheet.rulings()


def test_a_line_to_write_a_specialty_on_has_its_untrained_chance_and_only_paper_has_it():  # AIG-38
    hero = build(scores={"INT": 14})
    assert cells(hero, "Craft …")[-1] == f"{10 + hero.hero.modifiers['reasoning'].value}%"
    assert cells(hero, "Lore …")[-1] == ""
    assert "…" not in stat_block(hero)


def test_only_a_sorcerer_is_told_of_intensity():
    assert "Intensity" in words(build(SORCERER), "In play")
    assert "Intensity" not in words(build(), "In play")


@pytest.mark.parametrize(
    ("species", "size", "named"), [("dark_troll", 16, True), ("dark_troll", 13, False), ("duck", 6, False)]
)
def test_rulings_name_the_price_of_size_only_where_it_saved_points(species, size, named):  # R5
    hero = make("rqaig", {"method": "deliberate", "species": species, "points_bought": f"SIZ:{size}"})
    assert any("cost double" in each for each in hero.sheet.rulings()) == named


@pytest.mark.parametrize(
    ("option", "purchase", "named"),
    [
        ("foreign_professions", {"choices": "enter_official_of_pavis"}, "a foreign profession"),
        ("more_trades", {"choices": "more_magic, more_magic"}, "a larger trade of Magic, Wealth or Renown"),
        ("foreign_goods", {"possessions": "scimitar"}, "foreign goods"),
        ("trade_up", {"possessions": "bezainted"}, "pooled wealth choices"),
    ],
)
def test_rulings_name_an_option_only_once_it_has_allowed_a_purchase(option, purchase, named):
    assert build(**{option: "yes"}, **purchase).sheet.rulings()[-1] == f"From the optional rules: {named}."
    assert "optional" not in build(**{option: "yes"}).sheet.rulings()[-1]


def test_rulings_name_a_subskill():  # AIG-50
    hero = with_rows(build(subskills="yes"), "choices", ("listen", {"subskill": "Birdsong"}))
    assert hero.sheet.rulings()[-1] == "From the optional rules: subskills."
