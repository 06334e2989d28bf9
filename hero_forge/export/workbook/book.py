"""A game's tables as one .xlsx workbook, and back. openpyxl is slow to import, so it is loaded late."""

from pathlib import Path

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.stepwise import OnStep, unwatched
from hero_forge.engine.tables.table import Tables
from hero_forge.gamemaster.campaigns.tables import draft_of
from hero_forge.gamemaster.tables.checks import CHECK_STEPS


def writing_steps(game: AnyGame) -> int:
    """The library is loaded. Each table is filled in, and then saved."""
    return 1 + 2 * len(game.table_files)


def reading_steps(game: AnyGame) -> int:
    """The library is loaded. Each table is measured, read and compared, and then all are checked."""
    return 1 + 3 * len(game.table_files) + CHECK_STEPS


def workbook_bytes(game: AnyGame, campaign: Campaign | None = None, on_step: OnStep = unwatched) -> bytes:
    """One worksheet a table, with the campaign's rows in place. Raises Refused."""
    from hero_forge.export.workbook.writing import write_workbook

    _refuse_other_game(game, campaign)
    on_step()
    return write_workbook(game, Tables(game.about.id, draft_of(campaign) if campaign else None), on_step)


def read_workbook(
    game: AnyGame, path: Path, onto: Campaign | None = None, on_step: OnStep = unwatched
) -> Campaign:
    """`onto`, or a new campaign, with the workbook's tables in place of its own. Raises Refused."""
    from hero_forge.export.workbook.importing import import_workbook

    _refuse_other_game(game, onto)
    on_step()
    return import_workbook(game, path, onto, on_step)


def changes_told(game: AnyGame, campaign: Campaign) -> list[str]:
    """A line for each table that differs from the shipped one."""
    told = []
    for file in game.table_files:
        if changes := campaign.tables.get(file.name):
            changed = sum(cells["id"] in changes.rows for cells in game.tables.shipped(file))
            counts = {"changed": changed, "added": len(changes.rows) - changed, "hidden": len(changes.hidden)}
            told.append(
                f"{file.name}: {', '.join(f'{count} {how}' for how, count in counts.items() if count)}"
            )
    return told or ["The tables are the same as the shipped ones."]


def _refuse_other_game(game: AnyGame, campaign: Campaign | None) -> None:
    if campaign and campaign.game != game.about.id:
        raise Refused(f"The campaign “{campaign.name}” is for {campaign.game}, not {game.about.id}.")
