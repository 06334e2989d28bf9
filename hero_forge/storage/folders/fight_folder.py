"""The fights in the user's folder. Listing them loads neither a game nor pydantic."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hero_forge.engine.saved.group import NO_GROUP, Group
from hero_forge.engine.text.words import numbered
from hero_forge.storage.disk.atomic import move, remove_stale_scratch_files, write_atomically, write_new
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.listing import FileVersion, newest_versions
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import FIGHT
from hero_forge.storage.json_files.reading import damaged, read_bytes, read_json

if TYPE_CHECKING:
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.saved.fight import Fight, Member


class ListedFight(NamedTuple):
    """A file that cannot be read has a `problem`, no group, and its file's name."""

    path: Path
    name: str
    round: int = 1
    begun: bool = False
    ended: bool = False
    problem: str = ""
    id: str = ""
    group: Group = NO_GROUP
    unsettled: bool = False

    @property
    def under_way(self) -> bool:
        return self.begun and not self.ended


class FightFolder:
    """Failures are StorageErrors."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.path = folder.fights

    def listing(self) -> list[ListedFight]:
        """Newest first. A file is not read again unless it changes. It never raises."""
        return [_listed(self.path, file) for file in newest_versions(self.path, FIGHT.suffix)]

    def of(self, group: Group) -> list[ListedFight]:
        """With those that cannot be read, as they may be anyone's."""
        return [each for each in self.listing() if each.group == group or each.problem]

    def find(self, id: str) -> Path | None:
        return next((each.path for each in self.listing() if each.id == id), None)

    def mentions(self, path: Path, id: str) -> bool:
        """Much quicker than opening it."""
        try:
            return f'"{id}"'.encode(errors="replace") in read_bytes(path, FIGHT)
        except StorageError:
            return False

    def new(self, group: Group) -> "Fight":
        """It has no file yet."""
        from hero_forge.engine.saved.character import new_id, new_seed
        from hero_forge.engine.saved.fight import Fight

        taken = {each.name for each in self.listing() if each.group.game == group.game or each.problem}
        name = next(name for number in range(len(taken) + 1) if (name := f"Fight {number + 1}") not in taken)
        return Fight(id=new_id(), name=name, game=group.game, campaign=group.campaign, seed=new_seed())

    def write(self, name: str, data: bytes, path: Path | None) -> Path:
        """To `path`, which the caller has seen to hold this fight, or to a new file. Gives its place."""
        if path is None:
            remove_stale_scratch_files(self.path)
            return write_new(self._file_for(name), data)
        write_atomically(path, data)
        return self.rename(path, name)

    def rename(self, path: Path, name: str) -> Path:
        return self.folder.rename(path, self._file_for(name))

    def _file_for(self, name: str) -> Path:
        return self.path / f"{file_stem(name)}{FIGHT.suffix}"

    def file_of(self, fight: "Fight", member: "Member") -> Path:
        path = self.folder.path / member.file
        return self.folder.find(fight.game, member.character, path) if member.character else path

    def save_foe(self, evaluation: "Evaluation") -> Path:
        return Folder(self.folder.npcs).save(evaluation, None)

    def save_mount(self, evaluation: "Evaluation") -> Path:
        return Folder(self.folder.mounts).save(evaluation, None)

    def duplicate(self, fight: "Fight") -> Path:
        """The first side is shared. The others are copied as they were before any fight."""
        from hero_forge.storage.character_file import open_character
        from hero_forge.storage.fight_file import fight_bytes

        group = Group(fight.game, fight.campaign)
        members = {each.id: each for each in fight.members if not each.left}
        foes = {id: open_character(self.file_of(fight, each)) for id, each in members.items() if each.side}
        for id, opened in foes.items():
            foe = _fresh(opened.evaluation)
            file = self.folder.name_of(self.save_foe(foe))
            members[id] = replace(members[id], file=file, character=foe.character.id)
        name = numbered(f"{fight.name} (copy)", {each.name for each in self.of(group)})
        copy = replace(self.new(group), name=name, sides=fight.sides, members=tuple(members.values()))
        return self.write(name, fight_bytes(copy, {}), None)

    def restore(self, binned: Path) -> Path:
        """What `Folder.delete` gave."""
        with explained(f"“{binned.name}” could not be brought back"):
            self.path.mkdir(exist_ok=True)
            return move(binned, self.path / binned.name)


def _fresh(foe: "Evaluation") -> "Evaluation":
    """Of its log, it keeps only what it has gained for good."""
    from hero_forge.editing.parcels import unlooted
    from hero_forge.engine.evaluation import evaluate
    from hero_forge.engine.saved.character import new_id, new_seed

    character = unlooted(foe)
    log = tuple(
        replace(event, effects=gains)
        for event in character.log
        if not event.exchange and (gains := tuple(each for each in event.effects if each.kind == "gain"))
    )
    return evaluate(foe.game, replace(character, log=log, id=new_id(), seed=new_seed()))


def _listed(folder: Path, file: FileVersion) -> ListedFight:
    try:
        return _read(folder, file)
    except StorageError as error:
        path = folder / file.name
        return ListedFight(path, path.stem, problem=str(error))


@lru_cache(maxsize=2000)  # a failure is not kept, as it may pass
def _read(folder: Path, file: FileVersion) -> ListedFight:
    path = folder / file.name
    content = {"campaign": "", "round": 1} | read_json(path, FIGHT, skip_log=True)
    match content:
        case {"id": str(id), "name": str(name), "round": int(round), "campaign": str(campaign)}:
            begun, ended, unsettled = (bool(content.get(key)) for key in ("begun", "ended", "unsettled"))
            group = Group(str(content["game"]), campaign)
            return ListedFight(path, name, round, begun, ended, "", id, group, unsettled)
    raise damaged(path, "its id, name, campaign or round is missing or unsound")
