"""The characters that are open, each once however often it is asked for."""

import os
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hero_forge.editing.editor import Editor
from hero_forge.storage.character_file import Opened, open_character
from hero_forge.storage.disk.change_detector import file_contents
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.documents.character_document import CharacterDocument


def same_file(one: Path | None, other: Path | None) -> bool:
    return bool(one and other and os.path.realpath(one) == os.path.realpath(other))


class ReadFile(NamedTuple):
    contents: bytes | None
    opened: Opened


def read_file(path: Path) -> ReadFile:
    """The slow half of opening it. Raises StorageError."""
    contents = file_contents(path)  # first, so that a change from now on is noticed
    return ReadFile(contents, open_character(path))


class OpenCharacters(QObject):
    opened = Signal(CharacterDocument)
    closed = Signal(CharacterDocument)
    changed = Signal(CharacterDocument)
    save_tried = Signal()
    changed_externally = Signal(object)
    gift_offered = Signal(CharacterDocument, object)
    daggers_followed = Signal(CharacterDocument, object)
    kept_separately = Signal(object)

    def __init__(self, folder: Folder, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = folder
        self.all: list[CharacterDocument] = []

    def find(self, path: Path) -> CharacterDocument | None:
        return next((document for document in self.all if same_file(document.path, path)), None)

    def open(self, path: Path, read: ReadFile | None = None) -> CharacterDocument:
        """What was `read` is used if the file still holds it. Raises StorageError."""
        if document := self.find(path):
            return document
        known, opened = read if read and read.contents == file_contents(path) else read_file(path)
        evaluation = opened.evaluation
        document = self.start(Editor(evaluation.game, evaluation.character, evaluation), path.absolute())
        if known and not opened.differences:
            self.folder.opened_unchanged[path.absolute()] = known
        document.differences = opened.differences
        document.detector.known = known
        return document

    def start(self, editor: Editor, path: Path | None = None) -> CharacterDocument:
        document = CharacterDocument(editor, self.folder, path)
        document.setParent(self)
        document.changed.connect(lambda: self.changed.emit(document))
        document.save_tried.connect(self.save_tried)
        document.changed_externally.connect(self.changed_externally)
        document.gift_offered.connect(lambda item: self.gift_offered.emit(document, item))
        document.daggers_followed.connect(lambda things: self.daggers_followed.emit(document, things))
        document.kept_separately.connect(self.kept_separately)
        self.all.append(document)
        self.opened.emit(document)
        return document

    def close(self, document: CharacterDocument) -> None:
        """Whatever is not saved by now is lost."""
        document.abandon()
        if document.path:
            self.folder.opened_unchanged.pop(document.path, None)
        self.all.remove(document)
        self.closed.emit(document)
        document.deleteLater()
