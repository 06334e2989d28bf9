"""The mounts that characters own. Each is rolled once, and then has a file of its own."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.fight.riding import stalls
from hero_forge.engine.hero import Mount
from hero_forge.engine.problems import Refused
from hero_forge.gamemaster.standing import is_in_play
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.open_characters import OpenCharacters


class Stall(NamedTuple):
    owner: CharacterDocument
    id: str
    mount: Mount
    kept: CharacterDocument | None  # None until it is first rolled, and once it is lost
    lost: bool  # an earlier one is dead or retired


def stable(characters: OpenCharacters, owners: Iterable[CharacterDocument]) -> Iterator[Stall]:
    files = characters.folder.mount_files()
    for owner in owners:
        with suppress(Waiting):
            for id, mount in stalls(owner.editor.character.id, owner.evaluation.hero.mounts()):
                for path in (path for path, its in files.items() if its.startswith(id)):
                    with suppress(Refused):  # as if it had none
                        characters.open(path)
                had = [each for each in characters.all if each.editor.character.id.startswith(id)]
                kept = next((each for each in had if is_in_play(each.evaluation)), None)
                yield Stall(owner, id, mount, kept, bool(had))


def with_mounts(characters: OpenCharacters, party: Sequence[CharacterDocument]) -> list[CharacterDocument]:
    """One that has never been rolled has nothing to recover from."""
    return list(dict.fromkeys([*party, *(each.kept for each in stable(characters, party) if each.kept)]))
