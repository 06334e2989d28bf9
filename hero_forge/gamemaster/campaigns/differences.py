"""How two campaigns' rules differ."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice, Question
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.bans import bans_in_words
from hero_forge.engine.steps.campaign_limits import in_words
from hero_forge.engine.tables.changes import Cells, TableChanges
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import shortened
from hero_forge.gamemaster.campaigns.creatures import copy_for
from hero_forge.gamemaster.campaigns.tables import at_revision
from hero_forge.gamemaster.tables.cell_words import cell_in_words, name_of, names_for
from hero_forge.gamemaster.tables.wording import worded_columns

Difference = tuple[str, str, str]
"""What differs, and how it is on each side."""


def rule_differences(evaluation: Evaluation, campaign: Campaign) -> Iterator[Difference]:
    """Between the rules that a character carries and a campaign's. Other creatures are no part of them."""
    character = evaluation.character
    own = character.campaign or Campaign(campaign.game, "", "", revision=character.revision)
    return campaign_differences(evaluation.game, copy_for(character, own), copy_for(character, campaign))


def campaign_differences(game: AnyGame, own: Campaign, campaign: Campaign) -> Iterator[Difference]:
    """In their settings and tables."""
    campaign = at_revision(campaign, own.revision)
    before, after = game.settings_for(own), game.settings_for(campaign)
    for id in dict.fromkeys((*own.options, *campaign.options, *own.banned, *campaign.banned)):
        old, new = _setting(own, id, before.get(id)), _setting(campaign, id, after.get(id))
        if old != new:
            yield after[id].label if id in after else _title(id), old, new
    for file in game.table_files:
        if own.tables.get(file.name, TableChanges()) != campaign.tables.get(file.name, TableChanges()):
            yield from _rows(game, file, game.tables_for(own), game.tables_for(campaign))


def _setting(campaign: Campaign, id: str, setting: Question[Any] | None) -> str:
    words = [f"set to {in_words(setting, campaign.options[id])}"] if id in campaign.options else []
    if isinstance(setting, Choice) and (bans := bans_in_words(setting, campaign.banned.get(id, ()))):
        words.append(f"limited ({bans})")
    return " and ".join(words) or "left open"


def _rows(game: AnyGame, file: TableFile[Any], own: Tables, other: Tables) -> Iterator[Difference]:
    """In the table editor's words."""
    names = cache(lambda tables, info: names_for(game, tables, file, info))
    before, after = own.cells_by_id(file), other.cells_by_id(file)
    for id, cells in (after | before).items():
        row = f"{file.title or _title(file.name)}, {name_of(cells)}"
        old, new = _presence(id, before, own.changes(file)), _presence(id, after, other.changes(file))
        if old != new:
            yield row, old, new
        if id in before and id in after and before[id] != after[id]:
            for info in worded_columns(game, file):
                old, new = before[id].get(info.name, ""), after[id].get(info.name, "")
                if old != new:
                    was = cell_in_words(info, old, names(own, info))
                    now = cell_in_words(info, new, names(other, info))
                    if was == now:  # as when two rows share a name
                        was, now = old, new
                    blank = "No" if info.kind == "switch" else "blank"
                    yield f"{row}, {info.title}", shortened(was) or blank, shortened(now) or blank


def _presence(id: str, rows: dict[str, Cells], changes: TableChanges) -> str:
    return "absent" if id not in rows else "hidden" if id in changes.hidden else "in the table"


def _title(id: str) -> str:
    return id.replace("_", " ").capitalize()
