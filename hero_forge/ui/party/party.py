"""Who is in each party, and which party is at the table. It is all written down at each change."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.group import NO_GROUP, Group
from hero_forge.gamemaster.standing import Standing, standing
from hero_forge.rules import GAMES
from hero_forge.storage.disk.change_detector import ChangeDetector
from hero_forge.storage.errors import StorageError
from hero_forge.storage.party_file import merged_parties, read_parties, write_parties
from hero_forge.storage.schema.party import MAX_MEMBERS, SavedParties
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.external_changes import write_lock
from hero_forge.ui.documents.open_characters import OpenCharacters, same_file


@dataclass(eq=False)
class Member:
    document: CharacterDocument
    _known: tuple[Evaluation, Standing] | None = None

    @property
    def path(self) -> Path | None:
        return self.document.path

    @property
    def group(self) -> Group:
        return Group.of(self.document.editor.character)

    @property
    def standing(self) -> Standing:
        evaluation = self.document.evaluation
        if not self._known or self._known[0] is not evaluation:
            self._known = evaluation, standing(evaluation)
        return self._known[1]


@dataclass(eq=False)
class _Absent:
    """A member whose file is not open: not yet wanted, or not readable."""

    path: Path
    group: Group  # NO_GROUP, if it has never been read


class Party(QObject):
    """A member is in the party of its own game or campaign, and moves on when that changes."""

    changed = Signal()  # who is in it
    changed_externally = Signal()
    failed = Signal(str)
    recovered = Signal(str)  # from the failure that was told in these words

    def __init__(self, documents: OpenCharacters) -> None:
        super().__init__(documents)
        self.documents = documents
        self.group = NO_GROUP  # of the party at the table
        self.save_error = ""
        self._folder = documents.folder
        self._places: list[Member | _Absent] = []  # of every party
        self._binned: dict[Path, tuple[int, Group]] = {}  # the places of those who were deleted
        self._saved = SavedParties()  # as the file was last seen
        self._last = ""
        self._fights: dict[str, str] = {}
        self._detector = ChangeDetector()
        documents.opened.connect(self._arrived)
        documents.save_tried.connect(self._write)  # a save may have made the file, or renamed it

    def read(self) -> None:
        """Only the lists: `gather` opens the characters."""
        try:
            self._saved = read_parties(self._folder)
        except StorageError as error:
            self.failed.emit(str(error))
        self._take_in(self._saved)
        if not self._migrate():
            from hero_forge.storage.old_party_file import converted_parties

            with suppress(StorageError):  # it has just been told
                self._take_in(converted_parties(self._folder))
        self.group = next(iter(self.groups), NO_GROUP)

    def _migrate(self) -> bool:
        """False if it fails."""
        done = True
        if self._saved.fighting or "" in self._saved.members.values() or self._folder.has_old_party:
            from hero_forge.storage.old_party_file import migrate_party

            try:
                with write_lock(self._folder.parties_file):
                    migrate_party(self._folder)
            except StorageError as error:
                done = False
                self.failed.emit(str(error))
            self._sync()
        return done

    @property
    def groups(self) -> list[Group]:
        """Those that have a member or a fight, with the last to be at the table first."""
        known = dict.fromkeys([*(each.group for each in self._places), *map(Group.from_key, self._fights)])
        return sorted((each for each in known if each.game in GAMES), key=lambda each: each.key != self._last)

    @property
    def members(self) -> list[Member]:
        return [each for each in self._places if isinstance(each, Member) and each.group == self.group]

    def member(self, document: CharacterDocument | None) -> Member | None:
        """Of any party."""
        members = (each for each in self._places if isinstance(each, Member))
        return next((member for member in members if member.document is document), None)

    def keeps(self, document: CharacterDocument) -> bool:
        """Members stay open, and so do mounts, so that Undo can take back a rest that they shared."""
        return bool(self.member(document)) or self._folder.is_mount(document.path)

    def files_of(self, group: Group) -> list[Path]:
        return [each.path for each in self._places if each.path and each.group == group]

    def fight_of(self, group: Group) -> str:
        """The id of the one that was last open."""
        return self._fights.get(group.key, "")

    def turn_to(self, group: Group, fight: str | None = None) -> None:
        """Bring that party to the table. With a `fight`, that becomes its current one."""
        self.group, self._last = group, group.key
        if fight:
            self._fights[group.key] = fight
        elif fight is not None:
            self._fights.pop(group.key, None)
        self._write()

    def _absent(self) -> list[_Absent]:
        groups = self.group, NO_GROUP
        return [each for each in self._places if isinstance(each, _Absent) and each.group in groups]

    def gather(self) -> list[str]:
        """Open every member's file. Gives the reasons why some cannot be; those keep their places."""
        self._migrate()
        refusals = []
        for place in self._absent():
            try:
                self.documents.open(place.path)
            except Refused as refusal:
                refusals.append(str(refusal))
        return refusals

    def add(self, characters: Iterable[Editor | Path | CharacterDocument]) -> list[CharacterDocument]:
        """Each to its own party. An Editor gets a new file. Raises Refused at the first that cannot join."""
        added = []
        try:
            for character in characters:
                added.append(self._add(character))
                self.group = Group.of(added[-1].editor.character)
                self._last = self.group.key
        finally:
            self._changed()
        return added

    def _add(self, character: Editor | Path | CharacterDocument) -> CharacterDocument:
        document = self.documents.open(character) if isinstance(character, Path) else character
        if isinstance(document, CharacterDocument) and self.member(document):
            return document
        if len(self._places) >= MAX_MEMBERS:
            raise Refused(f"Your parties have {MAX_MEMBERS} characters at most, in all.")
        if isinstance(document, Editor):
            document = self.documents.start(document)
            document.save_new()
        self._places.append(Member(document))
        return document

    def take_out(self, document: CharacterDocument) -> None:
        member = self.member(document)
        self._places = [each for each in self._places if each is not member]
        self._changed()

    def take_out_absent(self) -> None:
        absent = self._absent()
        self._places = [each for each in self._places if each not in absent]
        self._changed()

    def forget(self, path: Path, binned: Path) -> None:
        """A file has gone to the bin."""
        for at, place in enumerate(self._places):
            if same_file(place.path, path):
                self._binned[binned] = at, self._places.pop(at).group
                break
        if document := self.documents.find(path):
            self.documents.close(document)
        self._changed()

    def remember(self, binned: Path, path: Path) -> None:
        """It has come back."""
        if binned in self._binned:
            at, group = self._binned.pop(binned)
            self._places.insert(at, _Absent(path, group))
            self._changed()

    def _arrived(self, document: CharacterDocument) -> None:
        for at, place in enumerate(self._places):
            if isinstance(place, _Absent) and same_file(place.path, document.path):
                self._places[at] = Member(document)
                return

    def _changed(self) -> None:
        self._write()
        self.changed.emit()

    def check_for_external_changes(self) -> None:
        if self._detector.touched(self._folder.parties_file) and self._sync():
            self.changed_externally.emit()

    def _by_file(self) -> dict[str, Member | _Absent]:
        return {self._folder.name_of(each.path): each for each in self._places if each.path}

    def _ours(self) -> SavedParties:
        members = {file: place.group.key for file, place in self._by_file().items()}
        fighting = {file: round for file, round in self._saved.fighting.items() if file in members}
        last = self._last if members or self._fights else ""
        return SavedParties(last=last, members=members, fights=self._fights, fighting=fighting)

    def _write(self) -> None:
        if self._ours() != self._saved and self._sync():
            self.changed_externally.emit()

    def try_again(self) -> None:
        """A save that has failed. The user has been told once, which is enough."""
        if self.save_error and self._sync(told=self.save_error):
            self.changed_externally.emit()

    def _sync(self, told: str = "") -> bool:
        """What another window has done meanwhile is taken in. Whether that changed the party at the table."""
        ours, before = self._ours(), set(self.files_of(self.group))
        try:
            with write_lock(self._folder.parties_file):
                theirs = self._read_again()
                both = ours if theirs == self._saved else merged_parties(self._saved, ours, theirs)
                self._saved = theirs
                if ours != both:
                    self._take_in(both)
                if both != theirs:
                    write_parties(self._folder, both)
                self._saved = both
        except StorageError as error:
            self.save_error = str(error)
            if self.save_error != told:
                self.failed.emit(self.save_error)
        else:
            if self.save_error:
                self.recovered.emit(self.save_error)
            self.save_error = ""
        return set(self.files_of(self.group)) != before

    def _read_again(self) -> SavedParties:
        try:
            return read_parties(self._folder)
        except StorageError:
            if self._folder.parties_file.exists():
                raise
        self.failed.emit(
            "The list of the parties was damaged outside this window. It is put aside, and made anew."
        )
        self._saved = SavedParties()
        return self._saved

    def _take_in(self, parties: SavedParties) -> None:
        open = {file: each for file, each in self._by_file().items() if isinstance(each, Member)}
        unsaved = [each for each in self._places if not each.path]
        self._last, self._fights = parties.last, dict(parties.fights)
        self._places = [
            open.get(file) or _Absent(self._folder.path / file, Group.from_key(key))
            for file, key in parties.members.items()
        ]
        self._places += unsaved
        for document in self.documents.all:
            self._arrived(document)
