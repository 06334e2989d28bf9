"""Spells say what they do, wherever they are chosen, shown or cast."""

import json

import pytest

from hero_forge.engine.belongings.spells import BORROWED_EFFECTS
from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.rules import load_game
from hero_forge.rules.rq3.tables import SPELLS
from hero_forge.storage.character_file import open_character
from tests.casting import cast
from tests.fixtures import VERSION_1
from tests.rules.rq3.support import adventurer, from_paper
from tests.rules.runequest_table import Table

BLADESHARP_3 = (
    "A cutting or stabbing weapon gains 5 to hit and 1 damage per point. Not with Fireblade. "
    "At 3: attack +15%, damage +3. (touch · 5 minutes)"
)


def spells(table):
    return report(table.editor.evaluation)["spells"]


def reword(table, question, spell, **words):
    table.editor.answer(question, (Entry("1", spell, words),))


def test_every_listed_spell_has_an_effect_that_is_marked_as_borrowed():
    for row in load_game("rq3").tables[SPELLS]:
        assert row.effect and BORROWED_EFFECTS in row.spell_provenance.rules, row.id


def test_a_spell_is_offered_with_its_cost_and_effect():
    options = {each.id: each for each in adventurer(spirit_roll=3).asked["spirit_spells"].question.options}
    assert (options["disruption"].detail, options["disruption"].help) == (
        "1 MP",
        "Does 1D3 damage to a random hit location. No armour helps. (50 m · instant · MP vs MP)",
    )


def test_a_spell_is_worked_out_at_its_level_on_the_page_and_both_sheets():
    made = adventurer(spirit_roll=3, spirit_spells="bladesharp:3")
    shown = [item for section in made.page("magic").sections for item in section.items]
    listing = [item for item in shown if isinstance(item, Listing)][-1]
    name, _, *terms = listing.lines[0].cells
    assert (name, *terms) == ("Bladesharp 3", "1–3 MP", BLADESHARP_3)
    [glance] = [block for block in made.sheet.glance if block.title == "Spells"]
    assert glance.paragraphs == ["Bladesharp 3"]
    printed = Table(made).printed()
    assert f"1–3 MP touch 5 minutes {BLADESHARP_3.partition(' (')[0]}" in printed
    assert "Makes a blade keener" not in printed


@pytest.mark.parametrize(
    ("spell", "cost", "ending"),
    [
        ("strength:2", "1–2", "At 2: STR +6."),
        ("lightning:3", "1 use", "At 3: deals 3D6."),
        ("damage_boosting", "1+", "1 more damage per point."),
    ],
)
def test_the_json_has_the_cost_and_the_effect_in_each_school(spell, cost, ending):  # RQ3-47, RQ3-50
    [known] = spells(from_paper(spells=spell))
    assert known["cost"] == cost and known["effect"].endswith(ending) and known["unverified"]


def test_a_casting_is_logged_with_what_it_does():
    table = from_paper(spells="bladesharp:3")
    assert cast(table, dice=[50]).detail.startswith(BLADESHARP_3)
    assert "At 2: attack +10%, damage +2." in cast(table, dice=[50], points=2).detail


def test_a_second_copy_of_a_divine_spell_does_not_repeat_its_effect():
    [fear] = [line for line in from_paper(spells="fear, fear").printed().splitlines() if "Fear" in line]
    assert fear.startswith("Fear Divine 1 100% one use") and fear.endswith("2 of 2")


def test_a_books_words_replace_the_borrowed_ones_and_last_to_a_higher_level():
    table = Table(adventurer(spirit_roll=3, spirit_spells="heal:2"))
    reword(table, "book_wording", "spirit_heal", effect="Closes a wound.", range="1 m", duration="instant")
    table.add("life.spells", "heal", quantity=4)
    [heal] = table.editor.evaluation.hero.spells.values()
    assert (heal.title, heal.description) == ("Heal 4", "Closes a wound. (1 m · instant)")
    assert BORROWED_EFFECTS not in heal.provenance.rules


@pytest.mark.parametrize("form", ["paper", "life"])
def test_a_books_words_hold_for_every_copy_of_a_divine_spell(form):
    table = from_paper(spells="fear, fear")
    reword(table, f"{form}.book_wording", "divine_fear", effect="They run.")
    assert [each["effect"] for each in spells(table)] == ["They run."] * 2


def test_a_books_words_are_the_help_of_a_sorcery_skill():
    table = from_paper(spells="venom")
    reword(table, "paper.book_wording", "sorcery_venom", effect="Poisons.")
    assert table.score("spell_venom").help.startswith("Poisons. (10 m")


def test_the_effect_that_a_version_1_campaign_wrote_as_help_is_kept(tmp_path):
    file = json.loads((VERSION_1 / "rq3.hero").read_bytes())
    heal = {
        "id": "heal",
        "name": "Heal",
        "help": "Ours.",
        "school": "spirit",
        "status": "book",
        "source": "p. 9",
    }
    campaign = {"game": "rq3", "id": "c", "name": "C", "tables": {"spells": {"rows": {"heal": heal}}}}
    (tmp_path / "Old.hero").write_text(json.dumps(file | {"campaign": campaign}))
    table = Table(open_character(tmp_path / "Old.hero").evaluation)
    table.add("life.spells", "heal", quantity=2)
    [known] = [each for each in spells(table) if each["name"] == "Heal"]
    assert (known["effect"], "unverified" in known) == ("Ours.", False)


def test_casting_leaves_the_limit_of_free_int_to_a_sorcerer():
    def cast_help(made):
        return " ".join(deed.about for deed in made.play.spell_deeds())

    answers = {"occupation": "apprentice_sorcerer", "sorcery_spells": "venom, fly"}
    sorcerer = adventurer("civilized", "adept_sorcerer", fill=True, **answers)
    assert "Free INT (8) limits the points in sorcery" in cast_help(sorcerer)
    assert "Free INT" not in cast_help(adventurer(fill=True))
