"""A character as the bytes of its file, and a campaign as JSON."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import asdict

from hero_forge.editing.defaults import defaults_taken
from hero_forge.editing.sheet_record import sheet_record
from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.events import ARCHIVED
from hero_forge.engine.tables.changes import Changes
from hero_forge.storage.document import FORMAT, MAX_BYTES, MAX_MEGABYTES, VERSION, Document, document_bytes
from hero_forge.storage.errors import StorageError
from hero_forge.storage.log import log_lines


def character_bytes(evaluation: Evaluation) -> bytes:
    character = evaluation.character
    optional = {
        "from_paper": character.from_paper,
        "non_player": character.non_player,
        "campaign": character.campaign and plain_campaign(character.campaign),
        "fate": evaluation.state.marks.get(ARCHIVED),
        "events": len(character.log),
        "portrait": b64encode(character.portrait).decode(),
    }
    data = document_bytes(
        {
            "format": FORMAT,
            "version": VERSION,
            "game": character.game,
            "revision": character.revision,
            "id": character.id,
            "seed": character.seed,
            "answers": {key: _plain(stored) for key, stored in character.answers.items()},
            "defaults": defaults_taken(evaluation),
            "replaced": {key: [_plain(roll) for roll in rolls] for key, rolls in character.replaced.items()},
            "overrides": {id: {"value": o.value, "note": o.note} for id, o in character.overrides.items()},
            "waivers": dict(character.waivers),
            "seen": character.seen,
            "sheet": sheet_record(evaluation),
        }
        | {key: value for key, value in optional.items() if value},
        log_lines(character.log),
    )
    if len(data) > MAX_BYTES:  # it could never be opened again
        raise StorageError(
            f"{evaluation.name} was not saved: a character file is {MAX_MEGABYTES} MB at most."
        )
    return data


def plain_campaign(campaign: Campaign) -> Document:
    return {
        "game": campaign.game,
        "revision": campaign.revision,
        "id": campaign.id,
        "name": campaign.name,
        "options": {id: _plain(answer) for id, answer in campaign.options.items()},
        "banned": dict(campaign.banned),
        "tables": _plain_tables(campaign.tables),
        "recipes": [asdict(recipe) for recipe in campaign.recipes],
    } | ({"draft": _plain_tables(campaign.draft)} if campaign.draft else {})


def _plain_tables(tables: Changes) -> Document:
    return {
        name: {"rows": {id: dict(cells) for id, cells in table.rows.items()}, "hidden": table.hidden}
        for name, table in tables.items()
    }


def _plain(stored: Stored | Entry) -> object:
    if isinstance(stored, Rolled):
        details = {"faces": stored.faces, "typed": stored.typed, "row": stored.row, "row_at": stored.row_at}
        return {"dice": stored.dice, "total": stored.total} | {k: v for k, v in details.items() if v}
    if isinstance(stored, Entry):
        return {"id": stored.id, "item": stored.item, "values": dict(stored.values)}
    if isinstance(stored, tuple):
        return [_plain(item) for item in stored]
    return dict(stored) if isinstance(stored, Mapping) else stored
