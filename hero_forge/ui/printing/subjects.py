"""What the Print view can be asked to print."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import ARCHIVED
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import Printed, render
from hero_forge.export.print_options import Layout, Printing
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.storage.character_file import open_character
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.job_bar import Progress


class Subject(ABC):
    count = 1  # of its characters
    blank = False
    summary = False  # whether the gamemaster's summary is switched on at first
    layout: Layout = "full"  # at first
    warnings: Sequence[str] = ()
    foes: Sequence[Evaluation] = ()
    fight_options: Sequence[str] = ()  # those of `PrintOptions.of_a_fight` that it has

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def folder(self) -> Path:
        """Where to offer to save, if no sheet has been saved yet."""
        return Path.home()

    @abstractmethod
    def evaluations(self, progress: Progress) -> Sequence[Evaluation]: ...

    def ticked_at_first(self, everyone: Sequence[Evaluation]) -> Sequence[Evaluation]:
        return [each for each in everyone if not each.state.marks.get(ARCHIVED)]

    def render(
        self, chosen: Sequence[Evaluation], printing: Printing, done: Callable[[int], None]
    ) -> Printed:
        return render(chosen, printing, done)

    def text(self, chosen: Sequence[Evaluation], printing: Printing, markdown: bool) -> str:
        return "\n\n".join(map(markdown_block if markdown else stat_block, chosen))


class OneCharacter(Subject):
    def __init__(self, document: CharacterDocument) -> None:
        self.document = document

    @property
    def title(self) -> str:
        return self.document.evaluation.name

    @property
    def folder(self) -> Path:
        return self.document.folder_of_file

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return [self.document.evaluation]


class WholeParty(Subject):
    summary = True

    def __init__(self, documents: Sequence[CharacterDocument]) -> None:
        self._party = [document.evaluation for document in documents]
        self.count = len(documents)
        self._folder = documents[0].folder_of_file

    @property
    def title(self) -> str:
        return "The party"

    @property
    def folder(self) -> Path:
        return self._folder

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return self._party

    def ticked_at_first(self, everyone: Sequence[Evaluation]) -> Sequence[Evaluation]:
        """The gamemaster's own characters are left out, unless there are no others."""
        in_play = super().ticked_at_first(everyone)
        return [each for each in in_play if not each.character.non_player] or in_play


class Squad(Subject):
    layout = "squad"

    def __init__(self, members: Sequence[Evaluation]) -> None:
        self._members = members
        self.count = len(members)

    @property
    def title(self) -> str:
        return "The squad"

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return self._members


class BlankSheet(Subject):
    blank = True

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    @property
    def title(self) -> str:
        return f"{self._game.about.title} blank sheet"

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return [blank_character(self._game)]


class SavedCharacters(Subject):
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self.count = len(paths)
        self._opened: dict[Path, Evaluation] = {}

    @property
    def title(self) -> str:
        return f"{self.count} characters" if self.count > 1 else self._paths[0].stem

    @property
    def folder(self) -> Path:
        return self._paths[0].parent

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        """A file that cannot be opened is left out, with a warning."""
        refusals = []
        for done, path in enumerate(self._paths):
            if path not in self._opened:
                progress("Opening characters", done, self.count)
                try:
                    self._opened[path] = open_character(path).evaluation
                except Refused as refusal:
                    refusals.append(str(refusal))
        if not self._opened:
            raise Refused(refusals[0])
        self.warnings = [f"Left out: {refusal}" for refusal in refusals]
        return [self._opened[path] for path in self._paths if path in self._opened]
