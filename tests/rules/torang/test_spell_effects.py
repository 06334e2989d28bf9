import json
from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.report import report
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.export.text.stat_block import stat_block
from hero_forge.gamemaster.update import corrected
from hero_forge.storage.character_file import open_character
from tests.casting import cast
from tests.fixtures import VERSION_1
from tests.rules.torang.building import FARMER, Table, adventurer, question
from tests.support import rules

ORLANTHI = {
    **FARMER,
    "cult": "orlanth_rebellious",
    "spirit_magic": "enhance_weapon_sword:3, heal:1",
    "rune_magic": "thunderbolt:2",
}
RING = {
    "background_1": 1,
    "background_1_heirloom": 1,
    "background_1_heirloom_form": "Ring",
    "background_1_heirloom_magic": 2,
    "background_1_heirloom_level": 3,
}


def spells(evaluation):
    return {spell["name"]: spell for spell in report(evaluation)["spells"]}


def printed(evaluation):
    """Each spell's kind, cost, range, duration and effect, by its name and level."""
    blocks = (each for each in evaluation.sheet.blocks() if each.title in ("Magic", "More magic"))
    return {line.cells[0]: tuple(line.cells[1:6]) for block in blocks for line in block.lines}


def worded(evaluation, id, spell, **words):
    answer = question(evaluation, id).added(None, spell, words)
    return evaluate(evaluation.game, evaluation.character.with_answers({id: answer}))


def at_revision_1(evaluation):
    return evaluate(evaluation.game, replace(evaluation.character, revision=1))


def test_an_effect_is_worked_out_at_the_level_known():
    known = spells(adventurer(ORLANTHI))
    assert known["Enhance Weapon (Sword)"]["effect"].endswith("At 3: attack +30%, damage +3.")
    assert known["Thunderbolt"]["effect"].endswith("At 2: deals 2D6.")
    assert [known["Thunderbolt"][key] for key in ("cost", "range", "resisted")] == [
        "2 Rune points",
        "160 m",
        "Dodge",
    ]


def test_a_spell_of_the_games_own_is_marked_for_its_borrowed_effect():
    assert spells(adventurer(ORLANTHI))["Heal"]["unverified"]


def test_the_magic_page_says_what_each_spell_does():
    hero = adventurer(ORLANTHI)
    heal = question(hero, "spirit_magic").by_id["heal"]
    assert (heal.help, heal.figures) == ("Mends 1 hit point per level.", "1 point or more · touch · instant")
    shown = [item for section in hero.page("magic").sections for item in section.items]
    [known] = [item for item in shown if isinstance(item, Listing)]
    assert ("Heal", "1", "touch", "instant", "Mends 1 hit point per level.") in [
        line.cells for line in known.lines
    ]


def test_a_spell_whose_effect_was_not_found_points_to_the_book():
    convince = spells(adventurer(FARMER, cult="etyries", rune_magic="convince:1"))["Convince"]
    assert "See your rulebook" in convince["effect"] and "unverified" not in convince


def test_the_books_words_replace_the_borrowed_ones():
    hero = worded(
        adventurer(ORLANTHI),
        "book_wording",
        "spirit_heal",
        effect="Mends 1D3.",
        range="3 m",
        duration="instant",
    )
    assert printed(hero)["Heal 1"] == ("Spirit", "1 MP", "3 m", "instant", "Mends 1D3.")
    assert "unverified" not in spells(hero)["Heal"]


def test_the_books_words_outlast_a_rise_in_level():
    table = Table(worded(adventurer(ORLANTHI, fill=True), "book_wording", "spirit_heal", effect="Mends 1D3."))
    table.add("life.spells", "heal", level=3)
    assert "Heal 3|Spirit|3 MP|touch|instant|Mends 1D3." in table.printed()


def test_a_version_1_note_on_a_spell_is_still_its_effect(tmp_path):
    content = json.loads((VERSION_1 / "played" / "torang-magician.hero").read_bytes())
    content["answers"]["glamour_spell_notes"] = "As on page 90."
    (path := tmp_path / "Old.hero").write_text(json.dumps(content))
    assert spells(open_character(path).evaluation)["Glamour"]["effect"] == "As on page 90."


@pytest.mark.parametrize(("points", "words"), [(3, "attack +30%, damage +3"), (2, "attack +20%, damage +2")])
def test_the_log_gives_the_effect_at_the_level_cast(points, words):
    table = Table(adventurer(ORLANTHI, fill=True))
    assert words in cast(table, "enhance_weapon_sword", points=points).detail


def test_a_new_healer_can_take_resurrect():  # TOR-79, A19
    hero = adventurer(FARMER, cult="chalana_arroy", rune_magic="resurrect:2")
    assert (spells(hero)["Resurrect"]["cost"], rules(hero)) == ("2 Rune points", [])
    assert "costs 3" in question(at_revision_1(hero), "rune_magic").by_id["resurrect"].barred


def test_an_heirloom_keeps_its_tables_name_for_a_spell_and_says_what_it_does():  # TOR-24, A7
    hero = adventurer(RING, fill=True)
    kind, *_, effect = printed(hero)["Mobility 3"]
    assert (kind, effect.endswith("At 3: move +6.")) == ("Ring", True)
    reworded = worded(hero, "heirloom_wording", "spirit_speed", effect="Doubles MOV.")
    assert printed(reworded)["Mobility 3"][-1] == "Doubles MOV."


def test_an_old_heirloom_is_renamed_only_when_the_corrections_are_taken():
    old = at_revision_1(adventurer(RING, fill=True))
    assert "enchanted with Speed 3" in stat_block(old)
    assert "enchanted with Mobility 3" in stat_block(corrected(old).evaluation)


def test_an_heirlooms_spell_can_be_cast_beside_the_same_one_known():
    table = Table(adventurer(RING, cult="etyries", spirit_magic="speed:4", fill=True))
    assert "At 4: move +8." in cast(table, "Speed 4").detail
    table.do("recover_fully")
    assert "At 3: move +6." in cast(table, "Mobility (ring) 3").detail


def test_an_heirlooms_spell_is_in_the_json():
    assert spells(adventurer(RING, fill=True))["Mobility (ring)"]["effect"].endswith("At 3: move +6.")
