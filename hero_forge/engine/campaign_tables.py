"""Keeping a campaign's tables sound: through the gamemaster's edits, and through the game's revisions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from hero_forge.engine.campaign import Campaign
from hero_forge.engine.game import AnyGame
from hero_forge.engine.revisions import latest_revision, shipped_rows
from hero_forge.engine.table_changes import Changes, TableChanges, changed_cells
from hero_forge.engine.table_checks import TableFault, check_tables
from hero_forge.engine.tables import Tables

_Place = tuple[str, str]
"""A table's name and a row's id."""


def table_faults(game: AnyGame, campaign: Campaign) -> list[TableFault]:
    return _checked(game, game.tables_for(campaign)) if campaign.tables else []


@lru_cache(maxsize=64)  # each of a party carries the same tables, and a check is slow
def _checked(game: AnyGame, tables: Tables) -> list[TableFault]:
    return check_tables(game, tables.all_changes, tables.revision)


def at_revision(campaign: Campaign, revision: int) -> Campaign:
    """The same changes over another revision's tables, with which they may clash."""
    if revision == campaign.revision:
        return campaign
    tables = {}
    for name, changes in campaign.tables.items():
        old, new = (shipped_rows(campaign.game, name, each) for each in (campaign.revision, revision))
        whole = changes.applied_to(old)
        # A row that only one of the two revisions ships stays just as the campaign had it.
        lone = {id: whole[id] for id in changes.rows if (id in old) != (id in new)}
        rows = {id: cells for id, cells in changes.rows.items() if id not in lone} | changed_cells(new, lone)
        tables[name] = TableChanges(rows, tuple(id for id in changes.hidden if id in new or id in rows))
    return replace(campaign, revision=revision, tables={name: each for name, each in tables.items() if each})


def clashes(game: AnyGame, campaign: Campaign) -> list[TableFault]:
    """What keeps a campaign from the latest revision."""
    latest = latest_revision(campaign.game)
    return [] if campaign.revision == latest else table_faults(game, at_revision(campaign, latest))


def carried_forward(game: AnyGame, campaign: Campaign) -> Campaign:
    """At the latest revision, so that its new characters get it. One that clashes stays as it is."""
    return campaign if clashes(game, campaign) else at_revision(campaign, latest_revision(campaign.game))


def draft_of(campaign: Campaign) -> Changes:
    """Its changes as the gamemaster sees them: over the latest revision, and with any that wait."""
    return campaign.draft or at_revision(campaign, latest_revision(campaign.game)).tables


def draft_faults(game: AnyGame, campaign: Campaign) -> list[TableFault]:
    return table_faults(game, _with_tables(campaign, draft_of(campaign)))


def with_draft(game: AnyGame, campaign: Campaign, draft: Changes) -> Campaign:
    """Every edit that is sound applies. Any other waits in the draft, as mending may take several edits."""
    for tables in _likely_sound(game, campaign, draft):
        edited = _with_tables(campaign, tables)
        for candidate in edited, at_revision(edited, campaign.revision):
            if not table_faults(game, candidate):
                return replace(candidate, draft={} if tables == draft else draft)
    return replace(campaign, draft={} if draft == _applied(campaign) else draft)


def _with_tables(campaign: Campaign, tables: Changes) -> Campaign:
    return replace(campaign, tables=tables, revision=latest_revision(campaign.game), draft={})


def _applied(campaign: Campaign) -> Changes:
    return draft_of(replace(campaign, draft={}))


def _likely_sound(game: AnyGame, campaign: Campaign, draft: Changes) -> Iterator[Changes]:
    """All of the draft; then less and less, without the rows at fault; and last the latest edit alone."""
    applied, tables = _applied(campaign), draft
    while True:
        yield tables
        faults = table_faults(game, _with_tables(campaign, tables))
        waiting = _differing(applied, tables)
        named = waiting & {(fault.table, fault.row) for fault in faults}
        # A gap or an overlap may be told of the row beside the one that was edited.
        near = {place for place in waiting if any(fault.table == place[0] for fault in faults)}
        if not near:
            break
        tables = _taking(tables, applied, named or near)
        if tables == applied:
            break
    yield _taking(applied, draft, _differing(draft_of(campaign), draft))


def _differing(one: Changes, other: Changes) -> set[_Place]:
    places = set()
    for name in {*one, *other}:
        mine, theirs = one.get(name, TableChanges()), other.get(name, TableChanges())
        rows = {id for id in {*mine.rows, *theirs.rows} if mine.rows.get(id) != theirs.rows.get(id)}
        places |= {(name, id) for id in rows | set(mine.hidden) ^ set(theirs.hidden)}
    return places


def _taking(base: Changes, other: Changes, places: set[_Place]) -> Changes:
    """`base`, with these rows as `other` has them."""
    tables = {}
    for name in {**base, **other}:
        mine, theirs = base.get(name, TableChanges()), other.get(name, TableChanges())
        ids = (*mine.rows, *theirs.rows, *mine.hidden, *theirs.hidden)
        sources = {id: theirs if (name, id) in places else mine for id in ids}
        tables[name] = TableChanges(
            {id: source.rows[id] for id, source in sources.items() if id in source.rows},
            tuple(id for id in dict.fromkeys((*mine.hidden, *theirs.hidden)) if id in sources[id].hidden),
        )
    return {name: changes for name, changes in tables.items() if changes}
