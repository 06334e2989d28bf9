"""A creature that the gamemaster types in, and the copy of a campaign that each character carries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.game import CREATURE, AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.bestiary import ATTACKS, CREATURES, OWNER, TABLES, Bestiary
from hero_forge.engine.tables.changes import Cells, Changes, TableChanges, changed_cells
from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.engine.text.words import slug, split_list
from hero_forge.gamemaster.campaigns.tables import differing_rows, draft_faults, draft_of, with_draft
from hero_forge.gamemaster.tables.columns import columns, file_named
from hero_forge.gamemaster.tables.new_rows import free_id
from hero_forge.generation.creatures import bestiary_of, roll_creature

_OWN = {"status": "own", "source": "The gamemaster"}


class Typed(NamedTuple):
    """A creature's cells, and those of each attack. One that has no id is new.

    A cell that lists its attacks has their names, as a new attack has no id yet.
    """

    cells: Cells
    attacks: Sequence[Cells] = ()


class TypedFault(NamedTuple):
    cause: str
    column: str = ""  # none, if it is no one box's
    attack: int | None = None  # its place among them


class Faulty(Refused):
    def __init__(self, faults: Sequence[TypedFault]) -> None:
        super().__init__(faults[0].cause)
        self.faults = faults


def _draft(campaign: Campaign) -> Bestiary:
    return Bestiary(campaign.game, draft_of(campaign), latest_revision(campaign.game))


def as_typed(campaign: Campaign, id: str) -> Typed:
    bestiary = _draft(campaign)
    cells, attacks = dict(bestiary.rows(CREATURES)[id]), bestiary.attacks_of(id)
    names = {each["id"]: each["name"] for each in attacks}
    for column, cell in cells.items():
        if column not in ("id", "name") and cell and all(entry in names for entry in split_list(cell)):
            cells[column] = "; ".join(names[entry] for entry in split_list(cell))
    return Typed(cells, attacks)


def _name_attacks_by_id(game: AnyGame, cells: dict[str, str], attacks: dict[str, Cells]) -> list[TypedFault]:
    ids = {slug(word): id for id, each in attacks.items() for word in (id, each.get("name", ""))}
    faults = []
    for column in columns(game, file_named(game, CREATURES)):
        if column.refers_to == ATTACKS and column.name in cells:
            names = split_list(cells[column.name].replace(",", ";"))
            cells[column.name] = ";".join(ids[slug(name)] for name in names if slug(name) in ids)
            unknown = (name for name in names if slug(name) not in ids)
            faults += [TypedFault(f"“{name}” is not one of its attacks.", column.name) for name in unknown]
    return faults


def copy_of(campaign: Campaign, id: str) -> Typed:
    """It waits for a name."""
    cells, attacks = as_typed(campaign, id)
    new = {"id": "", "status": "", "source": ""}
    source = f"Copied from {cells['name']}"
    return Typed({**cells, **new, "name": "", "source": source}, [{**each, **new} for each in attacks])


def with_creature(game: AnyGame, campaign: Campaign, typed: Typed) -> tuple[Campaign, str]:
    """And the id of its row. Raises Faulty. Other rows that wait for a fault to be mended do not bar it."""
    bestiary = _draft(campaign)
    creatures = bestiary.rows(CREATURES)
    name = typed.cells.get("name", "")
    id = typed.cells.get("id") or free_id(name, {each.casefold() for each in creatures})
    cells = {**_OWN, **_filled(typed.cells), "id": id}
    taken = {each.casefold() for each in bestiary.rows(ATTACKS)}
    attacks: dict[str, Cells] = {}
    for attack in typed.attacks:
        own_id = attack.get("id") or free_id(f"{id} {attack.get('name', '')}", taken)
        taken.add(own_id.casefold())
        attacks[own_id] = {**_OWN, "source": cells["source"], **_filled(attack), "id": own_id, OWNER: id}
    faults = _name_attacks_by_id(game, cells, attacks)
    draft = _replacing(campaign, id, {id: cells}, attacks)
    rows = {
        (CREATURES, id),
        *((ATTACKS, each) for each in attacks),
        *differing_rows(draft_of(campaign), draft),
    }
    places = {each: place for place, each in enumerate(attacks)}
    if name and any(
        slug(each["name"]) == slug(name) for each in bestiary.shown(CREATURES) if each["id"] != id
    ):
        faults.append(TypedFault("Another creature has this name.", "name"))
    if not any(map(str.isupper, cells)):
        faults.append(TypedFault("Give it at least one characteristic."))
    for fault in draft_faults(game, replace(campaign, draft=draft), rows):
        if fault.column and (fault.table, fault.row) in rows:
            place = places.get(fault.row) if fault.table == ATTACKS else None
            faults.append(TypedFault(fault.cause, fault.column, place))
        else:
            faults.append(TypedFault(fault.cause if fault.table in ("", *TABLES) else str(fault)))
    if faults:
        raise Faulty(faults)
    edited = with_draft(game, campaign, draft)
    if (gauge := roll_creature(game, id, 0, edited).play.gauges()[0]).maximum == 0:
        raise Faulty([TypedFault(f"It would have no {gauge.label.lower()}. Give its characteristics.")])
    return edited, id


def without_creature(game: AnyGame, campaign: Campaign, id: str) -> Campaign:
    """Raises Faulty if another row needs it."""
    draft = _replacing(campaign, id, {}, {})
    rows = differing_rows(draft_of(campaign), draft)
    if draft and (faults := draft_faults(game, replace(campaign, draft=draft), rows)):
        raise Faulty([TypedFault(f"It is still needed. {faults[0]}")])
    return with_draft(game, campaign, draft)


def _filled(cells: Cells) -> Cells:
    return {column: cell for column, cell in cells.items() if cell}


def _replacing(campaign: Campaign, id: str, creature: dict[str, Cells], attacks: dict[str, Cells]) -> Changes:
    """The draft, with these rows in place of all that the creature had. Its own keeps its place."""
    bestiary = _draft(campaign)
    old_attacks = {each for each, cells in bestiary.rows(ATTACKS).items() if cells.get(OWNER) == id}
    tables = dict(draft_of(campaign))
    for name, old, new in (CREATURES, {id} - creature.keys(), creature), (ATTACKS, old_attacks, attacks):
        changes = bestiary.changes(name)
        rows = {each: cells for each, cells in changes.rows.items() if each not in old}
        hidden = tuple(each for each in changes.hidden if each not in old)
        tables[name] = TableChanges(rows | changed_cells(bestiary.shipped(name), new), hidden)
    return {name: changes for name, changes in tables.items() if changes}


def with_creatures_of(kept: Campaign, other: Campaign) -> Campaign:
    """With the other's changes to each creature that this one says nothing of. A player's copy has none."""
    if kept.revision != other.revision:
        return kept
    mine, theirs = (bestiary_of(each.game, each) for each in (kept, other))
    lacking = theirs.rows(CREATURES).keys() - mine.changed_creatures()
    brought, common = theirs.keeping(lacking), theirs.keeping(())
    hidden = tuple(id for id in theirs.changes(CREATURES).hidden if id in lacking)
    tables = dict(kept.tables)
    for name in TABLES:
        own, new = mine.changes(name), brought.get(name, TableChanges())
        shared = common.get(name, TableChanges())  # a copy for players has these, unless they were taken out
        rows = {id: cells for id, cells in new.rows.items() if id not in own.rows and id not in shared.rows}
        also_hidden = hidden if name == CREATURES else [id for id in new.hidden if id not in shared.hidden]
        tables[name] = TableChanges({**own.rows, **rows}, tuple(dict.fromkeys((*own.hidden, *also_hidden))))
    return replace(kept, tables={name: changes for name, changes in tables.items() if changes})


def copy_for(character: Character, campaign: Campaign) -> Campaign:
    """What this character carries of a campaign. A creature that it no longer lists keeps its own rows."""
    if not character.creature:
        return campaign.for_players()
    id = str(character.answers.get(CREATURE, ""))
    if character.campaign and id not in bestiary_of(campaign.game, campaign).rows(CREATURES):
        campaign = with_creatures_of(campaign, replace(character.campaign, revision=campaign.revision))
    return campaign.for_creature(id)
