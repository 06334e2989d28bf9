"""What spells do, wherever they are chosen or shown. The figures are those of the related games."""

import pytest

from hero_forge.engine.belongings.spells import BORROWED_EFFECTS
from hero_forge.engine.report import report
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.export.text.stat_block import stat_block
from hero_forge.rules import load_game
from hero_forge.rules.rqaig.tables import BATTLE_SPELLS, DIVINE_SPELLS, SORCERY_SPELLS
from tests.rules.rqaig.aig import SORCERER, build, offer, target, with_rows
from tests.rules.rqaig.test_aig_play import from_paper


def spells(evaluation):
    return {spell["name"]: spell for spell in report(evaluation)["spells"]}


@pytest.mark.parametrize("file", [BATTLE_SPELLS, DIVINE_SPELLS, SORCERY_SPELLS], ids=lambda file: file.name)
def test_every_spell_has_an_effect_that_is_marked_as_borrowed(file):
    for row in load_game("rqaig").tables[file]:
        assert row.effect and BORROWED_EFFECTS in row.spell_provenance.rules, row.id


def test_an_effect_is_worked_out_at_the_points_known():
    hero = build(level="skilled", cult_magic="bladesharp:3, disruption:1", divine_magic="shield:2")
    known = spells(hero)
    assert known["Bladesharp"]["effect"].endswith("At 3: attack +15%, damage +3.")
    assert known["Shield"]["effect"].endswith("At 2: armour +4, countermagic +4.")
    terms = [known["Disruption"][key] for key in ("cost", "range", "duration", "resisted", "unverified")]
    assert terms == ["1", "50 m", "instant", "POW vs POW", True]
    assert "attack +15%" in " ".join(stat_block(hero).split())


def test_a_divine_spell_that_does_not_stack_is_the_same_however_many_uses_are_held():
    hero = build(level="skilled", cult="humakt", divine_magic="true_weapon:2")
    assert spells(hero)["True Weapon"]["cost"] == "1 divine point"


def test_spells_are_described_where_they_are_chosen():
    warrior, sorcerer = build(level="skilled"), build(SORCERER)
    assert target(warrior, "cult_magic", "disruption").figures == "1 point · 50 m · instant · POW vs POW"
    assert "1D6 per point" in offer(warrior, "lightning", "divine_magic").help
    basic = {option.id: option for option in sorcerer.asked["basic_sorcery_spell"].question.options}
    row = target(sorcerer, "sorcery", "haste")
    assert (row.help, row.figures) == ("The target's move rises by 1 m per point.", "Low · 10 m · 10 minutes")
    assert BORROWED_EFFECTS in row.provenance.rules
    for haste in offer(sorcerer, "sorcery_spell_haste"), basic["haste"]:
        assert haste.help == "The target's move rises by 1 m per point. (10 m · 10 minutes)"
        assert BORROWED_EFFECTS in haste.provenance.rules


def test_the_page_of_spells_lists_those_that_are_known():
    page = build(cult_magic="heal:2").page("spells")
    [listing] = [item for section in page.sections for item in section.items if isinstance(item, Listing)]
    assert [line.cells[:4] for line in listing.lines] == [("Heal", "1–2", "touch", "instant")]


def test_a_spell_whose_figures_were_not_found_says_so():
    assert "Agree the details with your" in offer(build(cult="humakt"), "bind_ghost", "own_pow").help


def test_the_owner_of_the_book_can_type_the_real_effect():
    hero = with_rows(build(cult_magic="heal:2"), "book_wording", ("cult_heal", {"effect": "Mends 1D3."}))
    assert [spells(hero)["Heal"][key] for key in ("effect", "range")] == ["Mends 1D3.", "touch"]
    table = from_paper(spells="battle_bladesharp:4")
    table.add("paper.book_wording", "cult_bladesharp", duration="10 minutes")
    assert "Bladesharp 4 Cult 1–4 MP touch 10 minutes" in table.printed()
