"""Saving a character or a campaign under a name that the user chooses."""

from collections.abc import Callable
from pathlib import Path

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import checked_campaign_bytes
from hero_forge.storage.character_file import character_bytes
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.json_files.formats import CAMPAIGN, CHARACTER, FileFormat
from hero_forge.storage.save_as import FileType, where_kept, write_chosen
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.widgets.dialogs import choose_file


def save_copy(notice: Notice, document: CharacterDocument) -> None:
    """The window goes on with the original."""

    def write(path: Path) -> str:
        _refuse_own_file(path, document.path, CHARACTER)
        kept = write_chosen(path, character_bytes(document.evaluation), FileType.CHARACTER)
        return f"Saved a copy as “{path}”.{where_kept(kept)}"

    _ask(notice, "Save a copy", document.name, CHARACTER, write)


def save_elsewhere(notice: Notice, document: CharacterDocument) -> None:
    """The window goes on with the new file."""

    def write(path: Path) -> str:
        kept = write_chosen(path, character_bytes(document.evaluation), FileType.CHARACTER)
        document.save_as(path)
        return f"Saved as “{document.path}”.{where_kept(kept)}"

    _ask(notice, "Save the character", document.name, CHARACTER, write)


def save_for_players(notice: Notice, campaign: Campaign, own_file: Path | None) -> None:
    def write(path: Path) -> str:
        _refuse_own_file(path, own_file, CAMPAIGN)
        if own_file and same_file(path.parent, own_file.parent):
            raise Refused("Your folder would hold the campaign twice. Save the copy somewhere else.")
        kept = write_chosen(path, checked_campaign_bytes(campaign, path), FileType.CAMPAIGN)
        return f"Saved a copy as “{path}”.{where_kept(kept)}"

    _ask(notice, "Save a copy for players", campaign.name, CAMPAIGN, write)


def _refuse_own_file(path: Path, own_file: Path | None, kind: FileFormat) -> None:
    if same_file(path, own_file):
        raise Refused(f"“{path.name}” is the {kind.noun}’s own file. Choose another name for the copy.")


def _ask(notice: Notice, title: str, name: str, kind: FileFormat, write: Callable[[Path], str]) -> None:
    """`write` gives the words with which the notice tells of its success."""

    def attempt(path: Path) -> None:
        notice.attempt(lambda: notice.tell(write(path), "ok"))

    start = Path.home() / f"{file_stem(name)}{kind.suffix}"
    choose_file(notice, title, start, f"{kind.noun.capitalize()}s (*{kind.suffix})", attempt)
