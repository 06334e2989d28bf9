"""Keeping a campaign's tables sound: through the gamemaster's edits, and through the game's revisions."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import replace

from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.stepwise import Stepwise
from hero_forge.engine.tables.changes import Changes, TableChanges, changed_cells
from hero_forge.engine.tables.revisions import latest_revision, shipped_rows
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.gamemaster.campaigns.settings import setting_faults
from hero_forge.gamemaster.tables.checks import TableFault, check_tables, checking_tables
from hero_forge.gamemaster.tables.row_use import RowKey
from hero_forge.gamemaster.tables.specialties import lost_specialties


def table_faults(game: AnyGame, campaign: Campaign) -> list[TableFault]:
    return _checked(game, game.tables_for(campaign)) if campaign.tables else []


@table_cache(most=64)  # each of a party carries the same tables, and a check is slow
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
        tables[name] = TableChanges(rows, changes.hidden)
    return replace(campaign, revision=revision, tables={name: each for name, each in tables.items() if each})


def clashes(game: AnyGame, campaign: Campaign) -> list[TableFault]:
    """What keeps a campaign from the latest revision."""
    latest = latest_revision(campaign.game)
    return [] if campaign.revision == latest else table_faults(game, at_revision(campaign, latest))


def carried_forward(game: AnyGame, campaign: Campaign) -> Campaign:
    """At the latest revision, so that its new characters get it. One that clashes stays as it is."""
    latest = latest_revision(campaign.game)
    if campaign.revision == latest or clashes(game, campaign):
        return campaign
    moved = at_revision(campaign, latest)
    if not campaign.draft:
        return moved
    known = {file.name: campaign.draft[file.name] for file in game.table_files if file.name in campaign.draft}
    return with_draft(game, moved, at_revision(replace(campaign, tables=known), latest).tables)


def draft_of(campaign: Campaign) -> Changes:
    """Its changes as the gamemaster sees them: over the latest revision, and with any that wait."""
    return campaign.draft or _applied(campaign)


def waiting_rows(campaign: Campaign) -> list[RowKey]:
    """Those whose edits do not apply yet."""
    return differing_rows(_applied(campaign), campaign.draft) if campaign.draft else []


def draft_faults(
    game: AnyGame, campaign: Campaign, rows: Collection[RowKey] | None = None
) -> list[TableFault]:
    """With `rows`, as if no others waited: one fault can hide another."""
    draft = draft_of(campaign) if rows is None else taking_rows(_applied(campaign), draft_of(campaign), rows)
    return _faults(game, campaign, _over_latest(campaign, draft))


def checking_draft(game: AnyGame, campaign: Campaign, draft: Changes) -> Stepwise[None]:
    """The slow part of `with_draft`: all the rows, or failing that, all but those at fault or waiting."""
    if faults := (yield from checking_tables(game, draft)):
        left_out = [*waiting_rows(campaign), *((fault.table, fault.row) for fault in faults)]
        yield from checking_tables(game, taking_rows(draft, _applied(campaign), left_out))


def with_draft(game: AnyGame, campaign: Campaign, draft: Changes) -> Campaign:
    """Every row that is sound applies. Any other waits in the draft, as mending may take several edits."""
    applied = _applied(campaign)

    def faults_with(rows: Collection[RowKey]) -> list[TableFault]:
        return _faults(game, campaign, _settled(game, campaign, taking_rows(applied, draft, rows)))

    # Those that waited before come first, as the likeliest to be at fault.
    waited = set(waiting_rows(campaign))
    rows = sorted(differing_rows(applied, draft), key=lambda row: row not in waited)
    while rows and faults_with(rows):
        at_fault = _rows_at_fault(rows, faults_with)
        rows = [row for row in rows if row not in at_fault]
    edited = _settled(game, campaign, taking_rows(applied, draft, rows)) if rows else campaign
    return replace(edited, draft=draft if differing_rows(_applied(edited), draft) else {})


def _faults(game: AnyGame, before: Campaign, campaign: Campaign) -> list[TableFault]:
    """Sound tables may still lack a row that an option is set to, and then could not be saved."""
    if faults := table_faults(game, campaign):
        return faults
    return lost_specialties(game, game.tables_for(before), game.tables_for(campaign)) or [
        TableFault("", "", "", f"One of your Options needs that row: without it, {fault}.")
        for fault in setting_faults(game, replace(campaign, banned={}))
    ]


def _rows_at_fault(
    rows: list[RowKey], faults_with: Callable[[list[RowKey]], list[TableFault]]
) -> set[RowKey]:
    """One at least. A gap is told of the row after it, and a hidden row of those that need it.

    So a row is at fault only if a fault goes when that row is left out.
    """
    faults = faults_with(rows)
    named = {(fault.table, fault.row) for fault in faults} & set(rows)
    left = faults_with([row for row in rows if row not in named])
    if proven := named & {(fault.table, fault.row) for fault in faults if fault not in left}:
        return proven

    def ends_the_fault(count: int) -> bool:
        return all(fault.cause != faults[0].cause for fault in faults_with(rows[count:]))

    fewest = bisect_left(range(len(rows)), True, lo=1, key=ends_the_fault)
    return {rows[fewest - 1]}


def _settled(game: AnyGame, campaign: Campaign, tables: Changes) -> Campaign:
    """With these changes to the latest revision. While they clash with that, it keeps its own revision."""
    edited = _over_latest(campaign, tables)
    return at_revision(edited, campaign.revision) if table_faults(game, edited) else edited


def _over_latest(campaign: Campaign, tables: Changes) -> Campaign:
    return replace(campaign, tables=tables, revision=latest_revision(campaign.game), draft={})


def _applied(campaign: Campaign) -> Changes:
    return at_revision(campaign, latest_revision(campaign.game)).tables


def differing_rows(one: Changes, other: Changes) -> list[RowKey]:
    rows = []
    for name in {**one, **other}:
        mine, theirs = one.get(name, TableChanges()), other.get(name, TableChanges())
        hidden_in_one = set(mine.hidden) ^ set(theirs.hidden)
        for id in dict.fromkeys((*mine.rows, *theirs.rows, *mine.hidden, *theirs.hidden)):
            if id in hidden_in_one or mine.rows.get(id) != theirs.rows.get(id):
                rows.append((name, id))
    return rows


def taking_rows(base: Changes, other: Changes, rows: Collection[RowKey]) -> Changes:
    """`base`, with these rows as `other` has them, and in its order."""
    tables = {}
    taken = set(rows)
    for name in {**other, **base}:
        mine, theirs = base.get(name, TableChanges()), other.get(name, TableChanges())
        ids = (*theirs.rows, *mine.rows, *theirs.hidden, *mine.hidden)
        sources = {id: theirs if (name, id) in taken else mine for id in ids}
        tables[name] = TableChanges(
            {id: source.rows[id] for id, source in sources.items() if id in source.rows},
            tuple(id for id in dict.fromkeys((*theirs.hidden, *mine.hidden)) if id in sources[id].hidden),
        )
    return {name: changes for name, changes in tables.items() if changes}
