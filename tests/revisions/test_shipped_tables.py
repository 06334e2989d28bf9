"""Whatever is corrected in the shipped tables must come with its reverse."""

import csv

import pytest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import RETIRED, revisions, shipped_rows
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.migrations.version_1 import migrate_campaign
from tools.revise import RELEASED, RESOURCES, Irreversible, released_revision, reverse

ADVICE = "A table has changed. See CONTRIBUTING.md, and run: python -m tools.revise {} 'What was corrected.'"


@pytest.mark.parametrize("game", GAMES)
def test_the_released_revision_still_has_the_released_rows(game):
    for path in (RELEASED / game).glob("*.csv"):
        released = list(csv.DictReader(path.read_text("utf-8").splitlines()))
        today = shipped_rows(game, path.stem, released_revision(game)).values()
        kept = [{column: row[column] for column in released[0]} for row in today]
        assert kept == [row for row in released if row["status"] != RETIRED], ADVICE.format(game)


@pytest.mark.parametrize("game", GAMES)
def test_no_shipped_id_is_removed_or_used_again(game):
    unreleased = [each.tables for each in revisions(game) if each.number > released_revision(game)]
    assert [reverse(game, RESOURCES)] == (unreleased or [{}]), ADVICE.format(game)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (lambda rows: rows.pop("heal"), "Put the row back, with the status “retired”"),
        (lambda rows: rows.update(heal=rows.pop("heal")), "another order"),
        (lambda rows: [row.pop("range") for row in rows.values()], "the column “range” is gone"),
    ],
)
def test_a_change_that_cannot_be_reversed_is_refused(corrector, change, advice):
    corrector.edit("elric", "spells", change)
    with pytest.raises(Irreversible, match=advice):
        corrector.ship("elric", "Spells.")


@pytest.mark.parametrize("game", GAMES)
def test_a_row_that_a_version_1_campaign_saved_whole_gets_the_columns_added_since(game):
    """Each such row is as the first release shipped it, so none of its cells is a change."""
    rules, tables = load_game(game), {}
    for file in rules.table_files:
        if (path := RELEASED / game / f"{file.name}.csv").exists():
            columns = next(csv.reader(path.read_text("utf-8").splitlines()))
            rows = shipped_rows(game, file.name, 1).items()
            tables[file.name] = TableChanges(
                {id: {each: row[each] for each in columns if row[each]} for id, row in rows}
            )
    assert migrate_campaign(rules, Campaign(game, "ours", "Ours", tables=tables, revision=1)).tables == {}
