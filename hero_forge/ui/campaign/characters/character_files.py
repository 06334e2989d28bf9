"""The saved characters of a campaign's game. One that is open is read and changed through its document."""

from collections.abc import Callable, Container, Generator, Iterator
from contextlib import suppress
from pathlib import Path

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.group import Group
from hero_forge.storage.character_file import Opened, open_character
from hero_forge.storage.folders.listing import ListedCharacter, Listing
from hero_forge.ui.campaign.characters.check_and_update import update_to_campaign
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.open_characters import ReadFile, read_file
from hero_forge.ui.party.party import Party


class CharacterFiles:
    def __init__(self, party: Party, game: str) -> None:
        self._party = party
        self._documents = party.documents
        self._game = game

    def everyone(self) -> Generator[tuple[str, int, int], None, list[ListedCharacter]]:
        """By name, as the steps of a job. None is opened. One that cannot be read is left out."""
        for document in self._documents.all:
            if document.unsaved:
                document.save()
        found = []
        listing = Listing(self._documents.folder.path)
        for done, listed in enumerate(listing):
            if listed.game == self._game and not listed.fate:
                found.append(listed)
            yield "Looking through your characters", done, len(listing)
        return sorted(found, key=lambda listed: listed.name.casefold())

    def party(self, everyone: list[ListedCharacter], campaign: Campaign) -> list[ListedCharacter]:
        """Those who follow the campaign, and those at the table who follow none."""
        seated = self._party.files_of(Group(self._game))
        return [
            each
            for each in everyone
            if (each.campaign == campaign.id if each.campaign else each.path in seated)
        ]

    def names_of(self, paths: Container[Path]) -> dict[Path, str]:
        """Of those that are in the folder, and sound."""
        listing = self._documents.folder.listing()
        return {each.path: each.name for each in listing if each.path in paths and not each.problem}

    def read(self, path: Path) -> Opened:
        """From anywhere. Raises Refused."""
        document = self._documents.find(path)
        return Opened(document.evaluation, []) if document else open_character(path)

    def file_of(self, character: Character, like: Path) -> Path | None:
        """The folder's file of this character. Of several, the one with that name, or else the newest."""
        paths = self._documents.folder.files_of(character)
        for path in sorted(paths, key=lambda path: path.name != like.name):
            with suppress(Refused):  # a damaged one is left as it is
                self.read(path)
                return path
        return None

    def update(self, path: Path, campaign: Campaign) -> Iterator[None]:
        """In two steps, with nothing left open between them. Raises Refused if the file fails."""
        read = None if self._documents.find(path) else read_file(path)
        yield
        self._edit(path, lambda document: update_to_campaign(document, campaign), read)

    def take_in(self, evaluation: Evaluation, source: Path) -> Path:
        """Into the folder, in place of this character's file if it has one, which is kept. Raises Refused."""

        def take(document: CharacterDocument) -> None:
            if document.editor.character != evaluation.character:
                document.restore(evaluation, "Take in a file")

        if path := self.file_of(evaluation.character, source):
            return self._edit(path, take)
        return self._documents.folder.save(evaluation, None)

    def _edit(
        self, path: Path, change: Callable[[CharacterDocument], object], read: ReadFile | None = None
    ) -> Path:
        """Gives its file, which a new name will have renamed."""
        was_open = self._documents.find(path)
        document = self._documents.open(path, read)
        try:
            change(document)
            if not document.save():
                raise Refused(document.save_error)
            return document.path or path
        finally:
            if not was_open and not self._party.member(document):
                self._documents.close(document)
