"""An open fight: its editor, its fighters' documents, and the files that keep up with them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.saved.fight import Fight, Member
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.open_characters import OpenCharacters


class FightDocument(QObject):
    changed = Signal()  # the fight, or one of its fighters
    failed = Signal(str)

    def __init__(self, fight: Fight, characters: OpenCharacters) -> None:
        super().__init__(characters)
        self.editor = FightEditor(fight)
        self.documents: dict[str, CharacterDocument] = {}  # by member
        self.absent: dict[str, str] = {}  # by member, why its file cannot be opened
        self._characters = characters

    def edit(self, change: Callable[[FightEditor], object]) -> None:
        """It is shown at once, and saved when that has been painted. Raises Refused if the editor does."""
        change(self.editor)
        self.changed.emit()

    def join(self, characters: Iterable[Editor | Path | CharacterDocument], side: int) -> list[Member]:
        """An Editor gets a new file among the foes. Raises Refused at the first that cannot join."""
        joined = []
        for each in characters:
            if isinstance(each, Path):
                each = self._characters.open(each)
            elif isinstance(each, Editor):
                each = self._characters.start(each)
            joined.append(self.editor.join(each.editor.character.id, side, each.evaluation))
            self.documents[joined[-1].id] = each
        self.changed.emit()
        return joined
