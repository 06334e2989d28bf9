"""The parties' fights: which is each one's current fight, and the one that is open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.group import Group
from hero_forge.gamemaster.standing import is_in_play
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.fight_folder import FightFolder, ListedFight
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLink
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.party.party import Party

if TYPE_CHECKING:
    from hero_forge.editing.fight_editor import FightEditor
    from hero_forge.engine.saved.fight import Fight
    from hero_forge.ui.documents.fight_document import FightDocument


class Fights(QObject):
    """One is open at a time, and stays so, with its fighters, until another is. Failures are Refused."""

    save_tried = Signal()
    changed_externally = Signal(object)

    def __init__(self, party: Party) -> None:
        super().__init__(party)
        self._party = party
        self._characters = party.documents
        self.files = FightFolder(party.documents.folder)
        self.document: FightDocument | None = None

    def save(self) -> None:
        if self.document:
            self.document.save()

    def of(self, group: Group) -> list[ListedFight]:
        self.save()
        return self.files.of(group)

    def waiting(self, group: Group) -> list[ListedFight]:
        """Those that are not over: the one that was last open, then those under way, then the newest."""
        id = self._party.fight_of(group)
        waiting = [each for each in self.of(group) if not (each.ended or each.problem)]
        return sorted(waiting, key=lambda each: (each.id != id, not each.begun))

    def current(self, group: Group) -> ListedFight | None:
        return next(iter(self.waiting(group)), None)

    def holds(self, document: CharacterDocument) -> bool:
        return bool(self.document and self.document.member_of(document))

    def under_way_with(self, document: CharacterDocument) -> FightLink | None:
        character = document.editor.character

        def is_in(fight: "Fight") -> bool:
            return any(each.character == character.id and not each.left for each in fight.members)

        return self._first(lambda listed: listed.under_way and listed.group.game == character.game, is_in)

    def holding(self, document: CharacterDocument, exchange: str) -> FightLink | None:
        """The one that has it in its log."""
        game = document.editor.character.game

        def likely(listed: ListedFight) -> bool:
            is_open = self.document and same_file(self.document.path, listed.path)
            return listed.group.game == game and bool(is_open or self.files.mentions(listed.path, exchange))

        return self._first(likely, lambda fight: any(entry.id == exchange for entry in fight.log))

    def _first(
        self, likely: Callable[[ListedFight], bool], wanted: Callable[["Fight"], bool]
    ) -> FightLink | None:
        """Only a `likely` one is read whole."""
        self.save()
        for listed in filter(likely, self.files.listing()):
            with suppress(StorageError):
                if wanted(self._read(listed.path)):
                    return FightLink(listed.path, listed.name, listed.round)
        return None

    def _read(self, path: Path) -> "Fight":
        from hero_forge.storage.fight_file import open_fight

        if self.document and same_file(self.document.path, path):
            return self.document.editor.fight
        return open_fight(path)

    def fights_against(self, document: CharacterDocument) -> Group | None:
        """The party whose foe it is in the open fight."""
        fight = self.document
        member = fight.editor.members.get(fight.member_of(document)) if fight else None
        return fight.group if fight and member and member.side else None

    def open(self, path: Path) -> "FightDocument":
        """It becomes its party's current one."""
        if self.document and same_file(self.document.path, path):
            self.document.check_for_external_changes()
            self.document.gather()
            return self._take(self.document)
        self._make_way()
        return self._take(self._document(path))

    def open_current(self, group: Group) -> "FightDocument":
        current = self.current(group)
        return self.open(current.path) if current else self.new(group)

    def new(self, group: Group) -> "FightDocument":
        """With the living of the party on its first side."""
        self._make_way()
        self._party.turn_to(group)
        self._party.gather()
        document = self._take(self._document(self.files.new(group)))
        party = (each.document for each in self._party.members)
        document.join([each for each in party if is_in_play(each.evaluation)], 0)
        document.save()
        return document

    def _make_way(self) -> None:
        self.settle()
        if self.document and self.document.unsaved:
            raise StorageError(f"“{self.document.name}” is not saved, so no other fight can be opened yet.")

    def close(self) -> None:
        """Whatever of the open one is not saved by now is lost."""
        document, self.document = self.document, None
        if document:
            self._close(document)
            self.save_tried.emit()

    def _document(self, fight: "Fight | Path") -> "FightDocument":
        from hero_forge.ui.documents.fight_document import FightDocument

        return FightDocument(fight, self._characters)

    def _take(self, document: "FightDocument") -> "FightDocument":
        if document is not self.document:
            earlier, self.document = self.document, document
            document.save_tried.connect(self.save_tried)
            document.changed_externally.connect(self.changed_externally)
            document.enlisted.connect(self._enlist)
            if earlier:
                self._close(earlier)
        self._party.turn_to(document.group, document.editor.fight.id)
        return document

    def _enlist(self, newcomers: list[CharacterDocument]) -> None:
        """Heroes on the first side are of the party, unless they are another campaign's."""
        for each in newcomers:
            character = each.editor.character
            ours = self.document and Group.of(character) == self.document.group
            if ours and not (character.non_player or character.creature or self._party.member(each)):
                with suppress(Refused):  # a full party does not stop them from fighting
                    self._party.add([each])

    def _close(self, fight: "FightDocument", keeping: tuple[CharacterDocument, ...] = ()) -> None:
        fight.close()
        for each in fight.documents.values():
            if not (each in keeping or self.holds(each) or self._party.keeps(each) or each.unsaved):
                self._characters.close(each)

    def delete(self, document: "FightDocument") -> Path | None:
        """Gives its file in the bin. Its foes' files stay, for Undo."""
        document.save()
        if document.path and document.editor.fight.unsettled and not document.absent:
            raise StorageError(f"“{document.name}” has not reached all its fighters’ files yet, so it stays.")
        binned = self.files.folder.delete(document.path) if document.path else None
        self.close()
        self._party.turn_to(document.group, "")
        return binned

    def settle(self) -> None:
        """Bring every fighter's file up to date, even if its fight was cut short by a crash."""
        self.save()
        for listed in self.files.listing():
            if listed.unsettled and not (self.document and same_file(self.document.path, listed.path)):
                were_open = tuple(self._characters.all)
                with suppress(StorageError):  # opening it says what is wrong
                    fight = self._document(listed.path)
                    fight.save()
                    self._close(fight, were_open)

    def swap(self, old: CharacterDocument, new: CharacterDocument) -> None:
        """Another file of a fighter takes its place."""
        if self.document and new.path and (member := self.document.member_of(old)):
            file, character = self.files.folder.name_of(new.path), new.editor.character.id
            self.document.edit(lambda editor: editor.change(member, file=file, character=character))

    def rolled_foes(self, group: Group) -> list[str]:
        """Those members of its current fight."""
        return self._rolled_foes(self.current(group))

    def _rolled_foes(self, fight: ListedFight | None) -> list[str]:
        folder = self.files.folder
        with suppress(StorageError):
            if fight:
                foes = (each for each in self._read(fight.path).members if each.side and not each.left)
                return [each.id for each in foes if (folder.path / each.file).parent == folder.npcs]
        return []

    def clear(self, group: Group) -> Callable[[], object]:
        """The rolled foes leave its current fight. Gives what brings them back."""
        current = self.current(group)
        foes = self._rolled_foes(current)

        def change(editor: "FightEditor", left: bool) -> None:
            for member in foes:
                editor.change(member, left=left)

        def set_left(left: bool) -> None:
            if current:
                fight = self.open(self.files.find(current.id) or current.path)
                fight.edit(partial(change, left=left))
                fight.save()

        set_left(True)
        return partial(set_left, False)
