"""In every game, the wizard and the sheet follow a campaign's rows."""

from dataclasses import replace
from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import TableRoll
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.table import Tables
from hero_forge.export.text.stat_block import stat_block
from hero_forge.gamemaster.tables.checks import check_tables
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.gamemaster.tables.row_copy import with_copy
from hero_forge.gamemaster.tables.row_use import borrowed_rows, rows_to_check
from hero_forge.generation.autofill import Autofill
from hero_forge.rules import GAMES, load_game

JOBS = {
    "torang": ("occupations", "brigand"),
    "elric": ("occupations", "hunter"),
    "rq3": ("occupations", "primitive_hunter"),
    "rqaig": ("professions", "bandit"),
    "harn": ("occupations", "herdsman"),
}
# A table that is rolled on, and two neighbouring rows. Adventures in Glorantha rolls on none.
ROLLS = {
    "torang": ("background_types", "heirloom", "family"),
    "elric": ("occupations", "beggar", "craftsperson"),
    "rq3": ("cultures", "nomad", "barbarian"),
    "harn": ("months", "nuzyael", "peonu"),
}
CONFIRMED = {"status": "book", "source": "p. 12"}
every_game = pytest.mark.parametrize("game", [load_game(id) for id in GAMES], ids=list(GAMES))


def campaign(game, changes):
    assert check_tables(game, changes) == []
    return Campaign(game.about.id, "ours", "Ours", tables=changes)


def build(game, changes, **fixed):
    """The first finished character that has these answers."""
    ours = campaign(game, changes)
    if game.about.id == "rq3":
        fixed.setdefault("culture", "primitive")
    for seed in range(100):
        character = Character(game.about.id, seed, campaign=ours)
        autofill = Autofill(character, [step.id for step in game.steps], fixed=fixed)
        evaluation = autofill.run(game)
        if evaluation.finished and not (autofill.refused or evaluation.errors):
            return evaluation
    pytest.fail(f"No character could be finished with {fixed}")


def under(evaluation, changes):
    return evaluate(
        evaluation.game, replace(evaluation.character, campaign=campaign(evaluation.game, changes))
    )


def edited(game, changes, table, id, **cells):
    row = next(
        row for row in Tables(game.about.id, changes).cells(file_named(game, table)) if row["id"] == id
    )
    return {**changes, table: TableChanges({**changes.get(table, TableChanges()).rows, id: {**row, **cells}})}


def confirmed(game, rows):
    changes = {}
    for table, id in rows:
        changes = edited(game, changes, table, id, **CONFIRMED)
    return changes


def job_option(evaluation):
    asked = evaluation.asked["occupation"]
    return asked.question.chosen(asked.stored)


def job_on_sheet(evaluation):
    facts = (
        entry for block in evaluation.sheet.blocks() if isinstance(block, Facts) for entry in block.entries
    )
    return next(cell for caption, cell in facts if caption in ("Occupation", "Profession"))


@every_game
@pytest.mark.parametrize("status", ["book", "stand-in"])
def test_a_copied_occupation_can_be_finished_and_is_marked_by_its_own_status(game, status):
    table, id = JOBS[game.about.id]
    changes = with_copy(game, {}, file_named(game, table), id, "whaler", "Whaler")
    evaluation = build(game, edited(game, changes, table, "whaler", status=status), occupation="whaler")
    option, daggered = job_option(evaluation), status == "stand-in"
    assert (option.label, option.provenance.borrowed) == ("Whaler", daggered)
    assert job_on_sheet(evaluation).startswith("Whaler")
    assert borrowed_rows(option) == ([(table, "whaler")] if daggered else [])
    assert ((table, "whaler") in rows_to_check(evaluation)) == daggered
    assert id in [each.value.id for each in evaluation.asked["occupation"].question.options if each.value]


def test_a_copied_occupation_brings_its_kit():
    game = load_game("rq3")
    changes = with_copy(game, {}, file_named(game, "occupations"), "primitive_hunter", "whaler", "Whaler")
    changes = edited(game, changes, "kits", "whaler", items="harpoon line")
    assert build(game, changes, occupation="whaler").hero.kit.items == ("harpoon line",)


def test_a_campaigns_unarmed_attack_needs_no_row_among_the_skills():
    game = load_game("rqaig")
    changes = with_copy(game, {}, file_named(game, "weapons"), "brawl", "kick", "Kick")
    made = build(game, edited(game, changes, "weapons", "kick", base="15"))
    living = evaluate(game, made.character.having_seen("life"))
    kick = living.asked["life.belongings"].question.adding(None, "kick", {})
    after = living.answered({"life.belongings": kick})
    (weapon,) = (each for each in after.hero.weapons() if each.name == "Kick")
    assert weapon.attack.parts[0].amount == 15
    assert "Kick" in stat_block(after)


@every_game
def test_a_hidden_occupation_is_not_offered(game):
    table, id = JOBS[game.about.id]
    options = build(game, {table: TableChanges(hidden=(id,))}).asked["occupation"].question.options
    assert id not in [option.value.id for option in options if option.value]


@pytest.mark.parametrize(
    ("game_id", "table", "row", "question"),
    [
        ("elric", "occupations", "beggar", "occupation"),
        ("rq3", "cultures", "nomad", "culture"),
    ],
)
def test_a_hidden_option_is_not_rolled(game_id, table, row, question):
    game = load_game(game_id)
    asked = build(game, {table: TableChanges(hidden=(row,))}).asked[question].question
    assert row not in {asked.roll(Random(seed)).row for seed in range(200)}


def table_rolls(evaluation):
    """Each roll on a table, with its table and the row that it gave."""
    for asked in evaluation.asked.values():
        if isinstance(asked.question, TableRoll) and asked.answer.known:
            table = asked.rolled_row.place.table
            yield asked, file_named(evaluation.game, table), asked.answer.value


@pytest.mark.parametrize("game_id", ["torang", "harn"])
def test_a_hidden_row_is_rolled_again_but_a_past_result_keeps_it(game_id):
    evaluation = build(load_game(game_id), {})
    asked, file, row = next(
        (asked, file, row)
        for asked, file, row in table_rolls(evaluation)
        if file.ranges[0].rolled and not file.fixed and row.id not in file.named
    )
    after = under(evaluation, {file.name: TableChanges(hidden=(row.id,))}).asked[asked.id]
    assert after.answer.value == row
    assert row.id not in {after.question.roll(Random(seed)).row for seed in range(200)}
    with pytest.raises(Refused, match="Roll again"):
        after.question.settle(asked.stored)


@pytest.mark.parametrize("game_id", ROLLS)
def test_correcting_a_roll_table_leaves_past_results_alone(game_id):
    game, (table, first, second) = load_game(game_id), ROLLS[game_id]
    rows = game.tables[file_named(game, table)]
    evaluation = build(game, {})
    asked = next(
        asked
        for asked in evaluation.asked.values()
        if rows[first]
        in [*getattr(asked.question, "rows", ()), *(o.value for o in getattr(asked.question, "options", ()))]
    )
    total = str(rows[first].low)
    rolled = evaluation.character.with_answers({asked.question.key: asked.question.typed(total)})
    changes = edited(game, {}, table, first, low=str(rows[second].low), high=str(rows[second].high))
    changes = edited(game, changes, table, second, low=total, high=str(rows[first].high))
    after = under(evaluate(game, rolled), changes).asked[asked.id]
    assert after.answer.value.id == first
    assert after.question.typed(total).row == second


@every_game
def test_confirming_the_rows_that_a_character_uses_leaves_none_to_check(game):
    evaluation = build(game, {})
    used = rows_to_check(evaluation)
    assert 0 < len(used) < sum(row.borrowed for file in game.table_files for row in game.tables[file])
    after = under(evaluation, confirmed(game, used))
    assert rows_to_check(after) == []
    assert not job_option(after).provenance.borrowed
    assert [score.shown for score in after.hero.scores] == [score.shown for score in evaluation.hero.scores]
    assert borrowed_rows([after.sheet, list(after.hero.scores)]) == []


@every_game
def test_confirming_every_row_clears_the_daggers_of_options_and_lists(game):
    changes = {
        file.name: TableChanges({row["id"]: {**row, **CONFIRMED} for row in game.tables.shipped(file)})
        for file in game.table_files
    }
    evaluation = build(game, changes)
    everything = provenance_of(evaluation.pages, evaluation.sheet, list(evaluation.hero.scores))
    assert not [row for row in everything.rows if row.borrowed]


@every_game
def test_a_daggered_part_of_a_skill_leads_to_an_unverified_row(game):
    evaluation = build(game, {})
    parts = [
        part
        for score in evaluation.hero.scores.skills.values()
        for part in score.parts
        if part.provenance.borrowed
    ]
    assert parts
    for part in parts:
        rows = [game.tables[file_named(game, table)][id] for table, id in borrowed_rows(part)]
        assert rows or part.provenance.rules
        assert all(row.status in ("stand-in", "other-edition") for row in rows)
