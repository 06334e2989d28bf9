"""What spells and invocations do, at the level at which they are known."""

import pytest

from hero_forge.engine.belongings.spells import BORROWED_EFFECTS
from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.rules.harn.spells import worked_out
from hero_forge.rules.harn.tables import INVOCATIONS, SPELLS
from tests.casting import cast
from tests.rules.harn.adventurers import GAME, adventurer
from tests.rules.harn.playing import Table, copied


@pytest.fixture
def mage():
    """Peleahn's SB is 16, less 2 for Skorus. So Orb of Zatara, of CL 3, has SB 11 and ML 33."""
    return Table(
        adventurer("shek_pvar", every=16, convocation="peleahn", options="orb_of_zatara:6", fill=True)
    )


@pytest.fixture
def priest():
    """With Ritual 60, of the second circle."""
    return Table(adventurer("priest", deity="peoni", options="ritual:1", fill=True))


@pytest.mark.parametrize(
    ("formula", "level", "figure"),
    [
        ("15 − SI seconds", 59, "10 seconds"), ("15 - SI rounds", 150, "1 round"),
        ("SI × 500 feet", 30, "1,500 feet"), ("SI hexes", 8, "1 hex"), ("ML yards", 47, "47 yards"),
        ("SI + 2D6", 40, "2D6+4"), ("half SI (critical: SI + 3)", 70, "3 (critical: 10)"),
        ("twice SI", 30, "6"), ("From ML 70, or SI 8", 30, "From ML 70, or SI 8"),
        ("1D6 per SI", 30, "1D6 per SI"),
    ],
)  # fmt: skip
def test_a_formula_is_worked_out_for_the_caster(formula, level, figure):
    assert worked_out(formula, level) == figure


def test_every_listed_effect_is_given_and_marked_as_borrowed():
    for row in *GAME.tables[SPELLS], *GAME.tables[INVOCATIONS]:
        assert row.effect and BORROWED_EFFECTS in row.spell_provenance.rules, row.id


def test_a_spell_says_what_it_does_where_it_is_chosen_printed_and_cast(mage):
    words = "bursts 3 feet around"
    assert words in mage.editor.evaluation.asked["options"].question.by_id["orb_of_zatara"].help
    assert words in next(row for row in mage.printed("Spells") if row[0] == "Orb of Zatara")[-1]
    assert words in cast(mage, "orb_of_zatara", dice=[21]).detail
    assert words in mage.roll("orb_of_zatara", 21).detail
    spell = next(each for each in report(mage.editor.evaluation)["spells"] if each["name"] == "Orb of Zatara")
    assert (spell["cost"], spell["range"], spell["duration"]) == ("CL 3", "30 hexes", "instant")


def test_a_spell_grows_with_its_caster_even_where_the_book_rewords_it(mage):
    mage.editor.answer("book_wording", (Entry("1", "orb_of_zatara", {"effect": "Burns for SI + 1d6."}),))
    mage.gain("orb_of_zatara", 20)
    spell = mage.hero.spells["orb_of_zatara"]
    assert (spell.effect, spell.range) == ("Burns for 1d6+5.", "50 hexes")


def test_invocations_are_spells_that_follow_ritual(priest):
    awe = next(each for each in report(priest.editor.evaluation)["spells"] if each["name"] == "Awe")
    assert (awe["cost"], awe["range"], awe["unverified"]) == ("Circle 3", "60 feet", True)
    assert "60 feet" in cast(priest, "common_awe", dice=[21]).detail
    assert "invocation_peoni_peoni_s_aid" not in priest.hero.spells
    priest.gain("ritual", 1)
    assert priest.hero.spells["invocation_common_awe"].range == "61 feet"
    assert "invocation_peoni_peoni_s_aid" in priest.hero.spells


def test_an_invocation_can_be_reworded_or_forgotten_and_goes_with_its_god(priest):
    cure = "invocation_peoni_tirrala_s_cure"
    priest.editor.answer("book_wording", (Entry("1", cure, {"effect": "Heals."}),))
    assert priest.hero.spells[cure].effect == "Heals."
    priest.answer("life.lost", "spell_invocation_common_awe")
    priest.answer("life.deity", "larani")
    assert not {cure, "invocation_common_awe"} & priest.hero.spells.keys()


def test_what_is_written_in_stays_as_it_was_typed():
    table = copied()
    table.editor.answer("paper.invocations", (Entry("1", "custom:Old oath", {"effect": "Lasts SI days."}),))
    table.editor.answer("paper.spells", (Entry("1", "custom:Glow", {}),))
    assert table.printed("Invocations") == [["Old oath", "1", "Lasts SI days."]]
    assert table.printed("Spells")[0][-1] == ""  # a line to write on


def test_the_menus_for_casting_name_each_spell_and_say_what_it_does(mage, priest):
    def menu(table):
        return {deed.label: f"{deed.figures}. {deed.about}" for deed in table.play.spell_deeds()}

    orb, awe = menu(mage)["Orb of Zatara"], menu(priest)["Awe"]
    assert orb.startswith("CL 3. ") and "bursts 3 feet around" in orb
    assert awe.startswith("Circle 3. ") and "60 feet" in awe


def test_the_books_words_replace_the_borrowed_ones_on_the_page_where_they_are_typed(mage):
    mage.editor.answer("book_wording", (Entry("1", "orb_of_zatara", {"effect": "Burns."}),))
    items = (item for section in mage.editor.evaluation.page("calling").sections for item in section.items)
    spells = next(item for item in items if isinstance(item, Listing) and item.title == "Spells")
    assert next(line for line in spells.lines if line.cells[0] == "Orb of Zatara").cells[-1][:6] == "Burns."
    assert mage.score("orb_of_zatara").help.startswith("Burns.")
