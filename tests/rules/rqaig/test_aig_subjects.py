"""Spells that are for one substance, characteristic, sense or kind of creature."""

from tests.rules.rqaig.aig import SHAMAN, SORCERER, build
from tests.rules.runequest_table import Table
from tests.support import make


def detector(**answers):
    return build(SHAMAN, spirit_magic="detect_substance:1", **answers)


def test_a_subject_is_optional():
    assert detector().hero.spells["spirit_detect_substance"].name == "Detect Substance"


def test_a_subject_is_printed_and_cast():
    table = Table(detector(subject_spirit_detect_substance="gold"))
    assert "Detect (gold) Spirit 1 MP" in table.printed()
    assert "Detect (gold)" in table.click("Detect (gold)").title


def test_a_sorcery_skill_takes_its_spells_subject():
    table = Table(
        build(SORCERER, sorcery="enhance_characteristic:1", subject_sorcery_enhance_characteristic="DEX")
    )
    assert table.score("sorcery_spell_enhance_characteristic").label == "Enhance (DEX)"
    assert "casts Enhance (DEX)" in table.click("Enhance (DEX)", 30).title


def test_a_spell_that_is_learnt_again_keeps_its_subject_until_it_is_given_another():
    table = Table(detector(subject_spirit_detect_substance="gold"))
    table.add("life.spells", "battle_detect_substance")
    assert "Detect (gold)" in table.printed()
    table.editor.answer("life.subject_spirit_detect_substance", "tin")
    assert "Detect (tin)" in table.printed()


def test_autofill_names_a_subject():
    hero = make("rqaig", SORCERER | {"sorcery": "project_sense:2"}, fill=True).hero
    assert hero.spells["sorcery_project_sense"].name in ("Project (sight)", "Project (hearing)")
