"""An open fight: its editor, its fighters' documents, and the files that keep up with them.

The fight's file is a write-ahead log. It is written with its `unsettled` entries, then each character gets
what it is owed and is saved, and then the fight is written again, settled. Each step may be done twice, so a
kill between any two loses nothing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.fight import Fight, Member
from hero_forge.engine.saved.group import Group
from hero_forge.storage.errors import StorageError
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_on_disk import FightOnDisk
from hero_forge.ui.documents.fight_roster import FightRoster
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.documents.open_characters import OpenCharacters

_AFTER_THE_PAINT_MS = 30


class FightDocument(QObject):
    changed = Signal()  # the fight, or one of its fighters
    enlisted = Signal(list)  # the documents of those who have come to the first side
    save_tried = Signal()
    changed_externally = Signal(object)  # an ExternalChange

    def __init__(self, fight: Fight | Path, characters: OpenCharacters) -> None:
        """A new fight gets a file at its first edit or save. Raises StorageError if a file is unsound."""
        disk = FightOnDisk(characters.folder)
        editor = FightEditor(disk.open(fight) if isinstance(fight, Path) else fight)
        super().__init__(characters)
        self.editor = editor
        self._roster = FightRoster(editor, characters, disk.files)
        self.documents, self.absent = self._roster.documents, self._roster.absent
        self.aftermath: dict[
            JointEdit, int
        ] = {}  # loot, rest and experience, each with the log's length then
        self.save_error = ""
        self.characters = characters
        self._disk = disk
        self._visited: set[str] = set()  # the members whom this pass has tried to bring up to date
        self._stepping = False
        self._giving: CharacterDocument | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._go_on)
        characters.changed.connect(self._seat_again)
        characters.closed.connect(self._unseat)
        characters.save_tried.connect(self._follow_files)
        self.gather()

    @property
    def path(self) -> Path | None:
        return self._disk.path

    @property
    def name(self) -> str:
        return self.editor.fight.name

    @property
    def group(self) -> Group:
        return Group(self.editor.fight.game, self.editor.fight.campaign)

    @property
    def unsaved(self) -> bool:
        """Once the fight's own file is written, nothing can be lost."""
        return self.editor.fight is not self._disk.fight

    def member_of(self, document: CharacterDocument) -> str:
        return self._roster.member_of(document)

    def edit(self, change: Callable[[FightEditor], object]) -> None:
        """It is shown at once, and saved when that has been painted. Raises Refused if the editor does."""
        self._refuse_if_overtaken()
        members = self.editor.fight.members
        try:
            change(self.editor)
        finally:
            if self.editor.fight.members is not members:
                self._roster.open_members()
                self.enlisted.emit(self._roster.enlisted_since(members))
            self._save_soon()
        self.changed.emit()

    def _refuse_if_overtaken(self) -> None:
        fight = self.editor.fight
        self.check_for_external_changes()
        if self.editor.fight is not fight:
            raise Refused("The fight has changed in another window. See how it stands, and try again.")

    # Who is in it

    def join(self, characters: Iterable[Editor | Path | CharacterDocument], side: int) -> list[Member]:
        """An Editor gets a new file among the foes. Raises Refused at the first that cannot join."""
        self.check_for_external_changes()
        members = self.editor.fight.members
        try:
            return [self._roster.join(each, side) for each in characters]
        finally:
            self.enlisted.emit(self._roster.enlisted_since(members))
            self._save_soon()
            self.changed.emit()

    def gather(self) -> None:
        """Try again to open those who are absent."""
        self._roster.open_members()
        self._save_soon()
        self.changed.emit()

    def _follow_files(self) -> None:
        if self._roster.follow_files():
            self._save_soon()

    def _seat_again(self, document: CharacterDocument) -> None:
        if member := self.member_of(document):
            shown = self.editor.evaluations[member]
            if document is self._giving and document.evaluation.state.gains == shown.state.gains:
                self.editor.evaluations[member] = document.evaluation  # it has only become what is shown
            else:
                self.editor.seat(member, document.evaluation)
                self._visited.discard(member)
                self.changed.emit()

    def _unseat(self, document: CharacterDocument) -> None:
        if member := self.member_of(document):
            self._roster.unseat(member)
            if member in self.editor.members:
                self.absent[member] = f"{document.name} is no longer open."
            self.changed.emit()

    # Saving

    def _save_soon(self) -> None:
        self._visited.clear()
        waiting = self._timer.isActive() and self._timer.interval()
        if (self.unsaved or self.editor.fight.unsettled) and not waiting:
            self._timer.start(_AFTER_THE_PAINT_MS)

    def _go_on(self) -> None:
        if self._guarded(self._step):
            self._timer.start(0)

    def save(self) -> bool:
        """Every step that is left, now. A character that cannot be saved tells of that itself."""
        self._visited.clear()
        while self._guarded(self._step):
            pass
        if self._disk.misnamed:
            self._guarded(self._disk.rename)
        self._timer.stop()
        return not self.unsaved

    def save_before(self, what: str) -> str:
        """Gives why that must wait, if it must: wounds reach the sheets only once the fight is saved."""
        return "" if self.save() else f"“{self.name}” is not saved, so {what} must wait."

    def check_for_external_changes(self) -> None:
        if self._disk.touched():
            self._guarded(lambda: False)

    def _guarded(self, step: Callable[[], bool | None]) -> bool:
        """No other window writes the fight between our look at its file and the end of the step."""
        if self._stepping:
            return False
        self._stepping = True
        before, more = (self._disk.fight, self.save_error), False
        try:
            with self._disk.locked():
                self._take_in()
                more = bool(step())
            if not self.unsaved:
                self.save_error = ""
        except StorageError as error:
            self.save_error = str(error)
        finally:
            self._stepping = False
        if self._disk.fight is not before[0] or self.save_error != before[1]:
            self.save_tried.emit()
        return more

    def _step(self) -> bool:
        """One write. Whether there may be another."""
        if self.unsaved:
            self._disk.write(self.editor.fight)
            return bool(self.editor.fight.unsettled)
        if not self.editor.fight.unsettled:
            return False
        for member in [each for each in self.documents if each not in self._visited]:
            if self._bring_up_to_date(member):
                return True
        if not any(self._is_owed(member) for member in self.documents):
            written = self.editor.fight
            self.editor.settle()
            if self.editor.fight.unsettled == written.unsettled:
                self.editor.fight = written
            else:
                self._disk.write(self.editor.fight)
        return False

    def _is_owed(self, member: str) -> bool:
        document = self.documents[member]
        return document.unsaved or self.editor.log_of(member) is not document.editor.character.log

    def _bring_up_to_date(self, member: str) -> bool:
        """Whether there was anything to write."""
        document = self.documents[member]
        document.check_for_external_changes()
        self.editor.evaluations[member] = document.evaluation
        self._visited.add(member)
        if not self._is_owed(member):
            return False
        if (log := self.editor.log_of(member)) is not document.editor.character.log:
            self._giving = document
            document.edit(lambda editor: editor.take_log(log))
            self._giving = None
        document.save()
        return True

    def _take_in(self) -> None:
        """An unwritten edit has reached no character, so it can give way to another window's."""
        theirs, external_change = self._disk.look(self.editor.fight)
        if theirs:
            self.editor.fight = theirs
            for id in self.documents.keys() - {each.id for each in theirs.members}:
                self._roster.unseat(id)
            shown = dict(self.editor.evaluations)
            self._roster.open_members()
            for member, document in self.documents.items():
                document.check_for_external_changes()
                if self.editor.evaluations[member] is shown.get(member):  # else it has just been seated
                    self.editor.seat(member, document.evaluation)
            self._save_soon()
            self.changed.emit()
        if external_change:
            self.changed_externally.emit(external_change)

    def abandon(self) -> None:
        """Whatever is not in the fight's file by now is lost."""
        self._timer.stop()
        self.editor.fight = self._disk.fight = replace(self.editor.fight, unsettled=())
        self.save_error = ""

    def close(self) -> None:
        self.abandon()
        self.characters.changed.disconnect(self._seat_again)
        self.characters.closed.disconnect(self._unseat)
        self.characters.save_tried.disconnect(self._follow_files)
        self.deleteLater()
