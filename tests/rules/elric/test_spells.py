"""What a spell does, wherever it is chosen, shown or cast."""

import json

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.tables.revisions import FIRST, shipped_rows
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric.tables import SPELLS
from hero_forge.storage.campaign_file import open_campaign
from tests.casting import cast, spent
from tests.fixtures import VERSION_1
from tests.rules.elric.support import GAME, Table, block, build, editing


def lost_sorcerer(**answers):
    return build(POW=17, occupation="lost", **answers)


def test_all_but_five_spells_have_a_borrowed_effect_and_those_five_point_to_the_book():
    unknown = [row.spell for row in GAME.tables[SPELLS] if not row.effect]
    assert len(unknown) == 5 and all("See your rulebook" in spell.effect for spell in unknown)
    assert all(row.effect_source and row.range and row.duration for row in GAME.tables[SPELLS] if row.effect)


def test_a_spell_on_offer_gives_its_figures_for_this_caster():
    offered = {option.id: option for option in lost_sorcerer().asked["spells"].question.options}
    assert "1D3 hit points" in offered["heal"].help and "touch · instant" in offered["heal"].help
    assert "100 m · 17 rounds" in offered["witch_sight"].help
    assert (offered["heal"].detail, offered["heal"].provenance.borrowed) == ("Magic points: 2", True)


def tables_on_the_page(hero):
    items = [item for section in hero.page("occupation").sections for item in section.items]
    return [item for item in items if isinstance(item, Listing)]


def test_the_live_sheet_names_what_was_taken_and_the_page_does_not_repeat_its_card():
    hero = lost_sorcerer(spells="moonrise")
    assert not tables_on_the_page(hero)
    assert [block.paragraphs for block in hero.sheet.glance if block.title == "Spells"] == [["Moonrise"]]


def test_the_sheet_the_json_and_play_work_a_spell_out_at_its_strongest():
    table = Table(POW=16, spells="cloak_of_cran_liret, muddle")
    cloak, muddle = report(table.editor.evaluation)["spells"]
    assert (cloak["cost"], cloak["duration"], cloak["unverified"]) == ("1–4", "16 rounds", True)
    assert cloak["effect"].endswith("At 4: Hide +80%.")
    assert muddle["resisted"] == "magic points vs magic points"
    assert "Resisted: magic points vs magic points." in table.printed()
    assert "At 4: Hide +80%." in table.play.weapons()[-1].paragraphs[0]


def test_a_spell_lasts_as_many_rounds_as_the_caster_has_power_now():
    table = Table(POW=16, spells="moonrise")
    table.editor.record(actions.gain(table["POW"], 2, "A pact"))
    assert "Moonrise|1 MP|touch|18 rounds|" in table.printed()
    assert "18 rounds" in cast(table).detail


@pytest.mark.parametrize(
    ("points", "effect"), [(1, "rises by 3 per"), (2, "At 2: STR +6"), (3, "At 3: STR +9")]
)
def test_the_log_has_the_effect_of_the_points_that_were_spent(points, effect):
    detail = cast(Table(POW=16, spells="sinew_of_mabelode"), points=points).detail
    assert effect in detail and "touch" in detail
    assert ("At 3" in detail) == (points == 3)


def test_each_spell_is_described_and_asks_for_points_only_if_it_takes_more():
    heal, razor = Table(POW=16, spells="heal, hells_razor").play.spell_deeds()
    assert [(each.label, each.figures) for each in (heal, razor)] == [
        ("Heal", "2 MP"),
        ("Hell’s Razor", "1–4 MP"),
    ]
    assert heal.about.startswith("Gives back 1D3")
    assert (heal.fields(None), [field.id for field in razor.fields(None)]) == ([], ["points"])


def test_summon_demon_takes_one_point_and_says_what_the_demon_costs_besides():
    event = cast(Table(POW=16, spells="summon_demon"))
    assert spent(event) == 1 and "8 more magic points, 9 in all" in event.detail


def test_summon_demon_shows_all_nine_points_until_the_book_says_otherwise():
    table = Table(POW=16, spells="summon_demon")
    assert "Summon Demon|1+8 MP|" in table.printed()
    table.add("life.book_wording", "summon_demon", effect="Calls a demon.")
    assert "Summon Demon|1 MP|" in table.printed()


def test_the_owner_of_the_book_types_the_real_effect_while_choosing():
    editor = editing(lost_sorcerer(spells="heal"))
    editor.answer("book_wording", (Entry("1", "heal", {"effect": "Heals 2.", "duration": "POW rounds"}),))
    [line] = block(editor.evaluation, "Spells").lines
    assert line.cells == ["Heal", "2 MP", "touch", "17 rounds", "Heals 2."]
    assert tables_on_the_page(editor.evaluation)[0].lines[0].cells == line.cells
    assert editor.evaluation.hero.spells["heal"].provenance.rules  # its range is still borrowed


@pytest.mark.parametrize("form", ["paper", "life"])
def test_the_books_words_can_be_typed_on_both_forms(form):
    table = Table(POW=16, spells="chaos_warp")
    table.add(f"{form}.book_wording", "chaos_warp", effect="Twists.", range="sight")
    assert "Chaos Warp|4 MP|sight|16 rounds|Twists." in table.printed()


def test_an_effect_that_an_old_campaign_rewrote_is_not_replaced_by_the_borrowed_one(tmp_path):
    document = json.loads((VERSION_1 / "elric.campaign").read_bytes())
    old = shipped_rows("elric", "spells", FIRST)["pox"]
    columns = "id", "name", "group", "least_cost", "most_cost", "range", "status", "source"
    pox = {column: old[column] for column in columns} | {"help": "Drains 1D8."}
    document["tables"]["spells"] = {"rows": {"pox": pox}, "hidden": []}
    (tmp_path / "Old.campaign").write_text(json.dumps(document))
    spells = GAME.tables_for(open_campaign(tmp_path / "Old.campaign"))[SPELLS]
    assert (spells["pox"].spell.effect, spells["pox"].spell.modifies) == ("Drains 1D8.", ())
    assert spells["heal"].spell.effect.startswith("Gives back 1D3")


def test_rows_of_two_sets_of_tables_compare_by_their_cells_once_their_spells_are_read():
    one, other = (Tables("elric")[SPELLS]["heal"] for _ in range(2))
    assert one.spell == other.spell and one == other
    assert one != other.model_copy(update={"range": "sight"})
