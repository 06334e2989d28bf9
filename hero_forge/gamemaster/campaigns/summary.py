"""A campaign's rules in words, for its players. Its recipes and creatures are left out."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.bans import bans_in_words
from hero_forge.engine.steps.campaign_limits import fixed_answer, in_words
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.cell_words import Names, cell_in_words, name_of, names_for
from hero_forge.gamemaster.tables.columns import ColumnInfo
from hero_forge.gamemaster.tables.wording import worded_columns


def rules_in_words(game: AnyGame, campaign: Campaign) -> list[tuple[str, list[str]]]:
    """Headings with their lines. A heading that would have none is left out."""
    settings = game.settings_for(campaign)
    options = []
    bans = []
    for id, setting in settings.items():
        if (fixed := fixed_answer(campaign, settings, id)) is not None:
            options.append(f"{setting.label}: {in_words(setting, fixed)}")
        if isinstance(setting, Choice) and (words := bans_in_words(setting, campaign.banned.get(id, ()))):
            bans.append(f"{setting.label}: {words}")
    sections = {"The same for everyone": options, "What is allowed": bans}
    for heading, line in _rows(game, campaign.for_players()):
        sections.setdefault(heading, []).append(line)
    return [(heading, lines) for heading, lines in sections.items() if lines]


def _rows(game: AnyGame, campaign: Campaign) -> Iterator[tuple[str, str]]:
    """A line for each row that has changed, and one for each table's added rows and hidden rows."""
    tables = game.tables_for(campaign)
    for heading in "Changed rows", "Added rows", "Hidden rows":
        for file in game.table_files:
            if not (changes := tables.changes(file)):
                continue
            shipped = tables.shipped_by_id(file)
            rows = tables.cells_by_id(file)
            shown = [id for id in changes.rows if id not in changes.hidden]
            ids = {
                "Changed rows": [id for id in shown if id in shipped],
                "Added rows": [id for id in shown if id not in shipped],
                "Hidden rows": [id for id in changes.hidden if id in shipped],
            }[heading]
            if heading == "Changed rows":
                yield from ((heading, line) for line in _changes(game, tables, file, ids))
            elif ids:
                yield heading, f"{file.title}: {listed([name_of(rows[id]) for id in ids])}"


def _changes(game: AnyGame, tables: Tables, file: TableFile[Any], ids: list[str]) -> Iterator[str]:
    shipped, rows = tables.shipped_by_id(file), tables.cells_by_id(file)
    names = cache(lambda info: names_for(game, tables, file, info))
    for id in ids:
        old, new = shipped[id], rows[id]
        told = [
            _change(info, old.get(info.name, ""), new.get(info.name, ""), names(info))
            for info in worded_columns(game, file)
            if info.name not in ("status", "source") and old.get(info.name, "") != new.get(info.name, "")
        ]
        if source := new.get("source") != old.get("source") and new.get("source"):
            told.append(
                f"{'Checked against the book,' if new.get('status') == 'book' else 'Source:'} {source}."
            )
        yield " ".join([f"{name_of(new)} ({file.title}).", *(told or ["Its status has changed."])])


def _change(info: ColumnInfo, old: str, new: str, names: Names) -> str:
    """Of a list of rows, only what it has gained and lost."""
    if info.name == "help":
        return f"It now reads “{new}”" if new else "Its description is gone."
    if info.many and info.kind == "reference":
        had, has = (
            Counter(cell_in_words(info, each, names) for each in entries(info, cell)) for cell in (old, new)
        )
        moves = (("added", has - had), ("took out", had - has))
        if words := [f"{verb} {listed(list(which))}" for verb, which in moves if which]:
            return f"{info.title}: {'; '.join(words)}."
    nothing = "No" if info.kind == "switch" else "blank"
    before, after = (cell_in_words(info, cell, names).removesuffix(".") or nothing for cell in (old, new))
    return f"{info.title} was {before} and is now {after}."
