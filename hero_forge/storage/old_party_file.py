"""Version 1 had one party for every game, which was also its one fight."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.group import Group
from hero_forge.storage.character_file import open_character
from hero_forge.storage.disk.atomic import move
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.fight_file import fight_bytes, open_fight
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.party_file import read_list, read_parties, write_parties
from hero_forge.storage.schema.party import OldParty, SavedParties

_Fighters = dict[tuple[Group, int], dict[str, Evaluation]]
"""By party and round, and then by file."""


def migrate_party(folder: Folder) -> None:
    """Place each member whose file can be read by now. Raises StorageError.

    The fights are written first, then the parties, and then the old file is renamed. No step does anything
    twice, so after a kill it is simply run again.
    """
    before, (after, fighters) = read_parties(folder), _converted(folder)
    fights = {group.key: _join(folder, group, round, each) for (group, round), each in fighters.items()}
    after = after.model_copy(update={"fights": fights | before.fights})
    if after != before:
        write_parties(folder, after)
    path = folder.old_party_file
    with explained(f"“{path.name}” could not be renamed"):
        if path.is_file():
            move(path, path.with_stem(f"{path.stem} (version 1)"))


def converted_parties(folder: Folder) -> SavedParties:
    """For a folder that cannot be written, and so without the fights. Raises StorageError."""
    return _converted(folder)[0]


def _converted(folder: Folder) -> tuple[SavedParties, _Fighters]:
    old, before = read_list(folder.old_party_file, OldParty), read_parties(folder)
    members = before.members | {each.file: "" for each in old.members if each.file not in before.members}
    fighting = before.fighting | {each.file: old.round for each in old.members if each.fighting}
    fighters: _Fighters = {}
    last = before.last
    for file in [file for file, party in members.items() if not party or file in fighting]:
        with suppress(StorageError):
            evaluation = open_character(folder.path / file).evaluation
            group = Group.of(evaluation.character)
            members[file], last = group.key, last or group.key
            if file in fighting:
                fighters.setdefault((group, fighting.pop(file)), {})[file] = evaluation
                if _is_foe(folder, file, evaluation):
                    del members[file]
    return SavedParties(last=last, members=members, fights=before.fights, fighting=fighting), fighters


def _is_foe(folder: Folder, file: str, evaluation: Evaluation) -> bool:
    return evaluation.character.non_player or (folder.path / file).parent == folder.npcs


def _join(folder: Folder, group: Group, round: int, fighters: dict[str, Evaluation]) -> str:
    """Gives the id of their fight, which is the same whenever they come."""
    files = FightFolder(folder)
    id = sha256(ascii((group.key, round)).encode()).hexdigest()[:12]
    path = files.find(id)
    editor = FightEditor(open_fight(path) if path else replace(files.new(group), id=id, first_round=round))
    for file, evaluation in fighters.items():
        if all(each.file != file for each in editor.fight.members):
            editor.join(file, int(_is_foe(folder, file, evaluation)), evaluation)
    files.write(editor.fight.name, fight_bytes(editor.fight, {}), path)
    return id
