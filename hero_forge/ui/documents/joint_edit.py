"""Edits of several characters that stand or fall together: undoing one of them undoes the others."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial

from PySide6.QtCore import QObject, Signal

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import listed
from hero_forge.storage.folders.journal import journalled
from hero_forge.ui.documents.character_document import CharacterDocument

Edit = Callable[[Editor], object]


class JointEdit(QObject):
    moved = Signal(str)  # it was undone or redone, with the words for that

    def __init__(self, edits: Mapping[CharacterDocument, Edit], what: str, label: str = "") -> None:
        """Givers come last, so that a kill between two saves loses nothing. Raises Refused.

        `what` is a noun, such as "gift". However much an edit does, it is one step of undo.
        """
        trials = {document: _tried(document, edit) for document, edit in edits.items()}
        self._before = {document: document.editor.character for document in edits}
        with _journalled({each: it.evaluation for each, it in trials.items()}):
            _make({each: (it.evaluation, label or it.undoable[0].label) for each, it in trials.items()})
        super().__init__(next(iter(edits)).parent())
        self._after = {document: document.editor.character for document in edits}
        self._what, self.label = what, label
        self._closed: list[str] = []
        self.stands = True
        for document in edits:
            document.changed.connect(self._follow)
            document.destroyed.connect(partial(self._forget, document, document.name))

    def _forget(self, document: CharacterDocument, name: str) -> None:
        del self._before[document], self._after[document]
        self._closed.append(name)

    @property
    def _here(self) -> dict[CharacterDocument, Character]:
        return self._after if self.stands else self._before

    def rests_on(self, document: CharacterDocument) -> bool:
        """Whether it stands, and could not be undone without that character's history."""
        return self.stands and document in self._after and bool(document.editor.undoable)

    def _can_move(self, document: CharacterDocument) -> bool:
        editor = document.editor
        return editor.character is self._here[document] and bool(
            editor.undoable if self.stands else editor.redoable
        )

    @property
    def can_move(self) -> bool:
        """Whether it can be undone for everyone; or redone, if it does not stand."""
        return not self._closed and all(map(self._can_move, self._here))

    def move(self) -> None:
        """Undo or redo it. Raises Refused."""
        for document in self._here:
            document.check_for_external_changes()
        if not self.can_move:
            raise Refused(f"Someone has changed since, so the {self._what} stays as it is.")
        next(iter(self._here)).edit(Editor.undo if self.stands else Editor.redo)

    def _follow(self) -> None:
        reaching = self._before if self.stands else self._after
        behind = [each for each, character in reaching.items() if each.editor.character is not character]
        if len(behind) == len(reaching):
            return
        following = list(filter(self._can_move, behind))
        self._turn(following)
        # Whoever gains comes first.
        order = reaching if self.stands else reversed(reaching)
        moved = [each for each in order if each.editor.character is reaching[each]]
        with _journalled({each: each.evaluation for each in moved}):
            for document in moved:
                if not (document.save() and document.editor.character is reaching[document]):
                    refusal = _not_saved(document)
                    self._turn([each for each in moved if each.editor.character is reaching[each]])
                    for each in reversed(moved):
                        each.save()
                    self.moved.emit(refusal)
                    return
        stuck = [*(each.name for each in behind if each not in following), *self._closed]
        self.moved.emit(self._told(stuck))

    def _turn(self, documents: Sequence[CharacterDocument]) -> None:
        """All of them move before any is shown, as showing one calls `_follow`."""
        self.stands = not self.stands
        for document in documents:
            (document.editor.redo if self.stands else document.editor.undo)()
        for document in documents:
            document.edit(lambda _: None)

    def _told(self, stuck: Iterable[str]) -> str:
        if names := listed(stuck):
            return f"The other side of that {self._what} stays as it is, since {names} changed afterwards."
        return f"The {self._what} is {'made again' if self.stands else 'taken back'}, on every sheet."


def _tried(document: CharacterDocument, edit: Edit) -> Editor:
    document.check_for_external_changes()
    document.editor.begin_life()  # or it would begin later, and look like a change
    trial = Editor(document.editor.game, document.editor.character, document.editor.evaluation)
    edit(trial)
    return trial


def _make(changes: Mapping[CharacterDocument, tuple[Evaluation, str]]) -> None:
    """Nobody parts with a thing until those before are safely saved."""
    made = []
    for document, (after, label) in changes.items():
        document.edit(partial(Editor.take_update, after=after, label=label))
        ours = document.editor.character
        saved = document.save()
        if document.editor.character is ours:
            made.append(document)
        if not saved or document not in made:
            refusal = _not_saved(document)
            for each in reversed(made):
                each.edit(Editor.undo)
                each.editor.redoable.clear()
                each.save()
            raise Refused(refusal)


def _not_saved(document: CharacterDocument) -> str:
    reason = document.save_error or "Its file was changed outside this window."
    return f"{document.name} cannot be saved, so nothing is changed. {reason}"


def _journalled(changes: Mapping[CharacterDocument, Evaluation]) -> AbstractContextManager[None]:
    files = {document.path: after for document, after in changes.items() if document.path}
    return journalled(next(iter(changes)).folder, files)
