"""How two sheets differ, or two campaigns' rules, in sentences."""

from collections.abc import Iterator
from typing import Any

from hero_forge.engine.campaign import Campaign, Cells, TableChanges
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.following import in_words
from hero_forge.engine.questions import Question
from hero_forge.engine.report import Report
from hero_forge.engine.tables import TableFile, Tables

Difference = tuple[str, str, str]
"""What differs, and how it is on each side."""


def sheet_differences(earlier: Report, later: Report) -> Iterator[str]:
    before, after = _values(earlier), _values(later)
    for key, (label, _) in (before | after).items():
        old, new = (values[key][1] if key in values else None for values in (before, after))
        if old != new:
            yield f"{label} was {_words(old)} and is now {_words(new)}."


def rule_differences(evaluation: Evaluation, campaign: Campaign) -> Iterator[Difference]:
    """Between the rules that a character carries and a campaign's. Recipes are no part of them."""
    game = evaluation.game
    own = evaluation.character.campaign or Campaign(campaign.game, "", "")
    questions = {asked.question.setting_id: asked.question for asked in evaluation.asked.values()}
    for id in dict.fromkeys((*own.options, *campaign.options, *own.allowed, *campaign.allowed)):
        question = questions.get(id)
        old, new = _setting(own, id, question), _setting(campaign, id, question)
        if old != new:
            yield question.label if question else _title(id), old, new
    for file in game.table_files:
        if own.tables.get(file.name, TableChanges()) != campaign.tables.get(file.name, TableChanges()):
            yield from _rows(file, game.tables_for(own), game.tables_for(campaign))


def _setting(campaign: Campaign, id: str, question: Question[Any] | None) -> str:
    if id in campaign.options:
        return f"set to {in_words(question, campaign.options[id])}"
    allowed = tuple(sorted(campaign.allowed.get(id, ())))
    return f"limited to {in_words(question, allowed)}" if allowed else "left open"


def _rows(file: TableFile[Any], own: Tables, other: Tables) -> Iterator[Difference]:
    before, after = ({cells["id"]: cells for cells in tables.cells(file)} for tables in (own, other))
    for id, cells in (after | before).items():
        row = f"{_title(file.name)}, {cells.get('name') or id}"
        old, new = _presence(id, before, own.changes(file)), _presence(id, after, other.changes(file))
        if old != new:
            yield row, old, new
        if id in before and id in after:
            for column in dict.fromkeys((*before[id], *after[id])):
                old, new = before[id].get(column, ""), after[id].get(column, "")
                if old != new:
                    yield f"{row}, {column.replace('_', ' ')}", _words(old), _words(new)


def _presence(id: str, rows: dict[str, Cells], changes: TableChanges) -> str:
    return "absent" if id not in rows else "hidden" if id in changes.hidden else "in the table"


def _values(sheet: Report) -> dict[tuple[str, str], tuple[str, object]]:
    """Each label and value, under a key that rewording a label does not change."""
    return {
        ("sheet", "name"): ("The name", sheet["name"]),
        ("sheet", "finished"): ("The character", "finished" if sheet["finished"] else "a draft"),
        **{("fact", id): (_title(id), fact) for id, fact in sheet["facts"].items()},
        **{("score", id): (score["label"] or id, score["value"]) for id, score in sheet["scores"].items()},
        **{("skill", skill["id"]): (skill["name"], skill["value"]) for skill in sheet["skills"]},
    }


def _title(id: str) -> str:
    return id.replace("_", " ").capitalize()


def _words(value: object) -> str:
    return "blank" if value in (None, "") else str(value)[:200]
