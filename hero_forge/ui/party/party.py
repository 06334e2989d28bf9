"""Who is in the party and in the fight. It is all written down at each change."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.gamemaster.standing import Standing, standing
from hero_forge.storage.disk.change_detector import ChangeDetector
from hero_forge.storage.errors import StorageError
from hero_forge.storage.party_file import merged_party, read_party, saved_member, write_party
from hero_forge.storage.schema.party import MAX_MEMBERS, SavedMember, SavedParty
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.external_changes import write_lock
from hero_forge.ui.documents.open_characters import OpenCharacters, same_file


@dataclass(eq=False)
class Member:
    document: CharacterDocument
    fighting: bool
    _known: tuple[Evaluation, Standing] | None = None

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
    fighting: bool


def _is_in(folder: Path, place: Member | _Absent) -> bool:
    path = place.document.path if isinstance(place, Member) else place.path
    return bool(path and path.parent == folder)


class Party(QObject):
    changed = Signal()  # who is in it or in the fight, or the round
    changed_externally = Signal()
    failed = Signal(str)

    def __init__(self, documents: OpenCharacters) -> None:
        super().__init__(documents)
        self.documents = documents
        self._folder = documents.folder
        self.round = 1
        self._places: list[Member | _Absent] = []
        self._written = SavedParty()
        self._detector = ChangeDetector()
        documents.opened.connect(self._arrived)
        documents.save_tried.connect(self._write)  # a save may have made the file, or renamed it

    def read(self) -> None:
        """Only the list: `gather` opens the characters."""
        try:
            self._written = read_party(self._folder)
        except StorageError as error:
            self.failed.emit(str(error))
        self.round = self._written.round
        self._places = [_Absent(self._folder.path / s.file, s.fighting) for s in self._written.members]

    @property
    def members(self) -> list[Member]:
        return [place for place in self._places if isinstance(place, Member)]

    @property
    def order_of_action(self) -> list[Member]:
        return sorted((each for each in self.members if each.fighting), key=lambda each: each.standing.order)

    def member(self, document: CharacterDocument | None) -> Member | None:
        return next((member for member in self.members if member.document is document), None)

    def gather(self) -> list[str]:
        """Open every member's file. Gives the reasons why some cannot be; those keep their places."""
        refusals = []
        for place in [place for place in self._places if isinstance(place, _Absent)]:
            try:
                self.documents.open(place.path)
            except Refused as refusal:
                refusals.append(str(refusal))
        return refusals

    def add(
        self, characters: Iterable[Editor | Path | CharacterDocument], fighting: bool = True
    ) -> list[CharacterDocument]:
        """An Editor gets a new file at once. Raises Refused at the first that cannot join."""
        added = []
        try:
            for character in characters:
                added.append(self._add(character, fighting))
        finally:
            self._changed()
        return added

    def _add(self, character: Editor | Path | CharacterDocument, fighting: bool) -> CharacterDocument:
        document = self.documents.open(character) if isinstance(character, Path) else character
        if isinstance(document, CharacterDocument) and self.member(document):
            return document
        if len(self._places) >= MAX_MEMBERS:
            raise Refused(f"A party has {MAX_MEMBERS} characters at most.")
        if isinstance(document, Editor):
            document = self.documents.start(document)
            document.save_new()
        self._places.append(Member(document, fighting))
        return document

    def take_out(self, document: CharacterDocument) -> None:
        self._places = [each for each in self._places if each is not self.member(document)]
        self._changed()

    def holds_any_in(self, folder: Path) -> bool:
        return any(_is_in(folder, place) for place in self._places)

    def take_out_all_in(self, folder: Path) -> None:
        """Those whose files are in that folder. One that cannot be saved stays."""
        for place in [place for place in self._places if _is_in(folder, place)]:
            if isinstance(place, _Absent) or place.document.save():
                self._places.remove(place)
                if isinstance(place, Member):
                    self.documents.close(place.document)
        self._changed()

    def forget(self, path: Path) -> None:
        """A file has gone to the bin."""
        if document := self.documents.find(path):
            self.take_out(document)
            self.documents.close(document)
        self.forget_absent(path)

    def forget_absent(self, path: Path | None = None) -> None:
        """The member with that file, or all whose files are not open."""
        absent = [each for each in self._places if isinstance(each, _Absent)]
        gone = [each for each in absent if path is None or same_file(each.path, path)]
        self._places = [each for each in self._places if each not in gone]
        self._changed()

    def set_fighting(self, member: Member, fighting: bool) -> None:
        member.fighting = fighting
        self._changed()

    def set_round(self, round: int) -> None:
        self.round = round
        self._changed()

    def _arrived(self, document: CharacterDocument) -> None:
        for at, place in enumerate(self._places):
            if isinstance(place, _Absent) and same_file(place.path, document.path):
                self._places[at] = Member(document, place.fighting)
                return

    def _changed(self) -> None:
        self._write()
        self.changed.emit()

    def check_for_external_changes(self) -> None:
        if self._detector.touched(self._folder.party_file):
            self._write(look=True)

    def _with_files(self) -> list[tuple[SavedMember, Member | _Absent]]:
        return [
            (saved_member(self._folder, path, place.fighting), place)
            for place in self._places
            if (path := place.document.path if isinstance(place, Member) else place.path)
        ]

    def _write(self, look: bool = False) -> None:
        """What another window has done to the party meanwhile is taken in, not written over."""
        ours = both = SavedParty(round=self.round, members=[saved for saved, _ in self._with_files()])
        if ours == self._written and not look:
            return
        try:
            with write_lock(self._folder.party_file):
                theirs = self._read_again()
                both = ours if theirs == self._written else merged_party(self._written, ours, theirs)
                self._written = theirs
                if ours != both:
                    self._take_in(both)
                if both != theirs:
                    write_party(self._folder, both)
                self._written = both
        except StorageError as error:
            self.failed.emit(str(error))
        if ours != both:
            self.changed_externally.emit()

    def _read_again(self) -> SavedParty:
        try:
            return read_party(self._folder)
        except StorageError:
            if self._folder.party_file.exists():
                raise
        self.failed.emit(
            "The list of the party was damaged outside this window. It is put aside, and made anew."
        )
        self._written = SavedParty()
        return self._written

    def _take_in(self, party: SavedParty) -> None:
        by_file = {saved.file: place for saved, place in self._with_files()}
        unsaved = [member for member in self.members if not member.document.path]
        self.round = party.round
        self._places = []
        for each in party.members:
            place = by_file.get(each.file) or _Absent(self._folder.path / each.file, each.fighting)
            place.fighting = each.fighting
            self._places.append(place)
        self._places += unsaved
        for document in self.documents.all:
            self._arrived(document)
