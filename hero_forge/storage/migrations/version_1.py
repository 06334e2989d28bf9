"""From format version 1 to 2."""

from collections.abc import Mapping
from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.game import AnyGame, WholeRows
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.changes import Cells, TableChanges, changed_cells
from hero_forge.engine.tables.revisions import FIRST, shipped_rows
from hero_forge.gamemaster.campaigns.tables import table_faults


def migrate_campaign(game: AnyGame, campaign: Campaign) -> Campaign:
    """Version 1 stored whole rows, in which a cell that was left out was empty."""
    if not campaign.tables:
        return campaign
    shipped = {file.name: shipped_rows(campaign.game, file.name, FIRST) for file in game.table_files}
    tables = dict.fromkeys(shipped, TableChanges()) | dict(campaign.tables)
    whole = {
        name: {id: dict(cells) for id, cells in {**rows, **tables[name].rows}.items()}
        for name, rows in shipped.items()
    }
    if game.version_1:
        _fill_new_columns(whole, shipped, game.version_1.new_columns)
    if game.version_1 and game.version_1.rows:
        game.version_1.rows(whole)
    for name, rows in whole.items():
        tables[name] = TableChanges(changed_cells(shipped[name], rows), tables[name].hidden)
    return replace(campaign, tables={name: changes for name, changes in tables.items() if changes})


def _fill_new_columns(
    whole: WholeRows, shipped: Mapping[str, Mapping[str, Cells]], columns: Mapping[str, tuple[str, ...]]
) -> None:
    """Those cells were not left out: they did not exist yet."""
    for table, names in columns.items():
        for id, cells in shipped[table].items():
            whole[table][id] |= {name: cells[name] for name in names}


def migrate_character(game: AnyGame, character: Character) -> Character:
    """Version 1 keyed some answers by names and positions, which are as they were at the first revision."""
    campaign = character.campaign and migrate_campaign(game, character.campaign)
    character = replace(character, campaign=campaign)
    if not game.version_1 or (campaign and table_faults(game, campaign)):  # the caller tells the fault
        return character
    if game.version_1.answers:
        character = game.version_1.answers(character)
    # Without later life and play, the hero still has all that has been lost since, and has gained nothing.
    return game.version_1.character(character, evaluate(game, replace(character, seen=(), log=())).hero)
