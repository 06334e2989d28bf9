"""What the sheets of both RuneQuests do alike."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Listing, Tiles
from hero_forge.engine.tables.table import Tables
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.runequest.sheet.reference import exchange_table, fumble_table, success_table
from tests.export.pdf.paper import printed
from tests.rules.runequest.sheets import block, cells, line, words
from tests.rules.runequest_table import Table
from tests.support import make

both = pytest.mark.parametrize("game", ["rq3", "rqaig"])


def at_the_table(game, **answers):
    """Every characteristic is 10, so an arm has 3 hit points."""
    given = {f"paper.{id}": answer for id, answer in answers.items()}
    return Table(make(game, {"name": "Brenna", **given}, paper=True))


@both
@pytest.mark.parametrize("seed", range(4))
def test_every_skill_is_printed_as_play_rolls_it(game, seed):
    hero = generate(load_game(game), seed)
    listings = [each for each in hero.sheet.blocks() if isinstance(each, Listing)]
    scores = [
        cell for each in listings for row in each.lines for cell in row.cells if isinstance(cell, Score)
    ]
    shown = {score.id.removesuffix(".roll"): score.value for score in scores}
    skills = [*hero.play.listed_skills(), *(weapon.attack for weapon in hero.hero.weapons())]
    assert {each.id: shown[each.id] for each in skills} == {
        each.id: max(hero.play.chance(each), 0) for each in skills
    }


@both
def test_characteristics_have_their_rolls_and_pow_its_chance_to_grow(game):
    table = at_the_table(game, POW=14)
    table.editor.record(actions.tick(table.score("POW"), True))
    hero = table.editor.evaluation
    assert "POW 14 (70%)" in stat_block(hero)
    assert cells(hero, "POW gain")[-1] == "35%"  # (21 − 14) × 5
    assert set(line(hero, "POW gain").ticked) == {0}


@both
def test_a_skill_raised_in_play_is_bold(game):
    table = at_the_table(game)
    assert not line(table.editor.evaluation, "Climb").strong
    table.gain("climb", 3)
    assert line(table.editor.evaluation, "Climb").strong


@both
def test_a_reprint_lists_open_wounds_with_their_treatment(game):
    table = at_the_table(game)
    table.do("hit", damage=4, location="left_arm")
    table.do("hit", damage=2, location="poison")
    arm = next(iter(table.play.state.wounds))
    table.editor.record(Event("First Aid", effects=(Effect("heal", arm, 1, "First Aid"),)))
    lines = block(table.editor.evaluation, "Wounds").lines
    assert [(*each.cells, bool(each.ticked)) for each in lines] == [
        ("Left arm 4 damage · 1 healed · First Aid", "3", True),
        ("Poison 2 damage", "2", False),
    ]


def test_a_useless_limb_is_named_on_paper_clear_of_its_rolls():  # RQ3-61
    table = at_the_table("rq3")
    table.do("hit", damage=4, location="right_arm")
    table.do("hit", damage=1, location="left_leg")
    front = printed(table.editor.evaluation, "letter")[0]
    assert front.find("now −1").bottom > front.find("13–15 (16–17)").top > front.find("useless").top
    assert "now 3" in front.texts and "hurt" not in front.texts


@both
def test_a_weapon_is_listed_once_and_nothing_is_meant_for_paper(game):
    text = stat_block(at_the_table(game, belongings="broadsword, broadsword").editor.evaluation)
    assert text.count("Broadsword") == 1 and "Broadsword × 2" in text
    assert not [words for words in ("overleaf", "____", "Tick", "circle") if words in text]


RULES = ["In play", "More rules", "Attack and defence", "Fumbles", "Levels of success"]


@both
@pytest.mark.parametrize(("deeds", "kept"), [(1, RULES), (29, RULES[:1])])
def test_all_but_the_core_of_the_rules_give_way_to_a_characters_own_things(game, deeds, kept):
    _, back = printed(make(game, {"notes": "\n".join(["A deed."] * deeds)}, paper=True), "letter")
    assert [title for title in RULES if title in back.text] == kept


@both
def test_the_rules_cap_a_blow_to_a_limb_and_what_experience_must_beat(game):  # RQ3-65
    hero = at_the_table(game).editor.evaluation
    cap = {"rq3": "one blow to a limb at twice its points", "rqaig": "it takes off only twice"}[game]
    assert cap in words(hero, "In play")
    assert "the skill or 100, whichever is lower" in words(hero, "More rules")


@both
def test_a_characteristics_roll_is_marked_as_borrowed(game):
    blocks = at_the_table(game).editor.evaluation.sheet.blocks()
    tiles = next(each for each in blocks if isinstance(each, Tiles))
    assert all(roll.borrowed for roll in tiles.under)


@both
def test_thrown_weapons_have_a_circle_each(game):
    hero = at_the_table(game, belongings="javelin, javelin, javelin").editor.evaluation
    assert line(hero, "Javelin").cells[-1].total == 3


@pytest.mark.parametrize(
    "column", [("7", "01", "01", "96"), ("62", "03", "12", "99"), ("100", "05", "20", "00")]
)
def test_the_success_table_joins_skills_that_share_their_levels(column):  # RQ3-57
    assert column in zip(*(each.cells for each in success_table(success_levels).lines), strict=True)


def test_a_dodge_must_match_the_attack_and_a_parry_takes_off_its_points():
    critical, special, success = (each.cells[1:] for each in exchange_table(Tables("rq3"), "AP").lines)
    assert critical == ("stopped", "critical less its AP", "stopped", "critical", "critical", "critical")
    assert special == ("stopped", "special less its AP", "stopped", "stopped", "special", "special")
    assert success == ("stopped", "hit less its AP", "stopped", "stopped", "stopped", "hit")


def test_fumbles_run_from_01_to_00():
    attack, parry = fumble_table(Tables("rq3")).paragraphs
    assert attack.startswith("Attack: 01–15 idle next round; 16–25")
    assert attack.endswith("99 two fumbles; 00 three fumbles.")
    assert parry.endswith("94–98 two fumbles; 99–00 three fumbles.")
