"""Who is in an open fight: the document of each member, or why it cannot be opened."""

from collections.abc import Iterable
from pathlib import Path

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.fight import Member
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.open_characters import OpenCharacters, same_file


class FightRoster:
    def __init__(self, editor: FightEditor, characters: OpenCharacters, files: FightFolder) -> None:
        self.editor, self.characters, self._files = editor, characters, files
        self.documents: dict[str, CharacterDocument] = {}  # by member
        self.absent: dict[str, str] = {}  # by member, why its file cannot be opened

    def member_of(self, document: CharacterDocument) -> str:
        return next((id for id, each in self.documents.items() if each is document), "")

    def enlisted_since(self, before: Iterable[Member]) -> list[CharacterDocument]:
        """Those who have come to the first side."""
        were = {each.id for each in before if not (each.side or each.left)}
        come = (id for id, each in self.editor.members.items() if not (each.side or id in were))
        return [self.documents[id] for id in come if id in self.documents]

    def join(self, character: Editor | Path | CharacterDocument, side: int) -> Member:
        joining = self.characters.open(character) if isinstance(character, Path) else character
        self.editor.refuse_stranger(joining.evaluation)
        if isinstance(joining, Editor):
            joining = self.characters.start(joining, self._files.save_foe(joining.evaluation))
        if not joining.path:
            joining.save_new()
        if not joining.path:
            raise StorageError(joining.save_error)
        member = self.editor.join(self.characters.folder.name_of(joining.path), side, joining.evaluation)
        self.documents[member.id] = joining
        self.absent.pop(member.id, None)
        return member

    def open_members(self) -> None:
        """Of those who have left, only the ones that Undo may have to reach."""
        fight = self.editor.fight
        touched = {id for entry in (*fight.log, *fight.undone) for id in entry.events}
        self.absent.clear()
        for member in fight.members:
            document = self.documents.get(member.id)
            in_place = document and same_file(document.path, self.characters.folder.path / member.file)
            if document and in_place and document.editor.character.id == member.character:
                continue
            if not member.left or member.id in touched or fight.unsettled:
                self._open_member(member)
        self.follow_files()

    def _open_member(self, member: Member) -> None:
        self.unseat(member.id)
        try:
            if not member.character:  # so any file at all might be written
                raise Refused(f"The fight does not say which character “{member.file}” holds. Add it again.")
            path = self._files.file_of(self.editor.fight, member)
            document = self.characters.open(path)
            self.editor.refuse_stranger(document.evaluation)
            if self.member_of(document):
                raise Refused(f"“{path.name}” is in this fight already.")
        except Refused as refusal:
            if not member.left:
                self.absent[member.id] = str(refusal)
        else:
            self.documents[member.id] = document
            self.editor.seat(member.id, document.evaluation)

    def follow_files(self) -> bool:
        """A save may have renamed one. Whether it has."""
        fight = self.editor.fight
        for member in fight.members:
            document = self.documents.get(member.id)
            if document and document.path and document.path != self.characters.folder.path / member.file:
                self.editor.change(member.id, file=self.characters.folder.name_of(document.path))
        return self.editor.fight is not fight

    def unseat(self, member: str) -> None:
        self.documents.pop(member, None)
        self.editor.unseat(member)
