"""From format version 1 to 2."""

from dataclasses import replace

from hero_forge.engine.campaign import Campaign
from hero_forge.engine.character import Character
from hero_forge.engine.game import AnyGame
from hero_forge.engine.revisions import FIRST, shipped_rows
from hero_forge.engine.table_changes import TableChanges, changed_cells


def migrate_campaign(game: AnyGame, campaign: Campaign) -> Campaign:
    """Version 1 stored whole rows, in which a cell that was left out was empty."""
    tables = dict(campaign.tables)
    for file in game.table_files:
        if changes := tables.get(file.name):
            shipped = shipped_rows(campaign.game, file.name, FIRST)
            tables[file.name] = TableChanges(changed_cells(shipped, changes.rows), changes.hidden)
    return replace(campaign, tables={name: changes for name, changes in tables.items() if changes})


def migrate_character(game: AnyGame, character: Character) -> Character:
    return replace(character, campaign=character.campaign and migrate_campaign(game, character.campaign))
