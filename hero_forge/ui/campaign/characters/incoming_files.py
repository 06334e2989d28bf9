"""Characters' files from elsewhere, and what taking them into a campaign would do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hero_forge.editing.sheet_record import differences_between
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.stepwise import OnStep
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.update import updated
from hero_forge.storage.errors import explained
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.check_and_update import check_section
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.widgets.report_box import ReportSection


@dataclass(frozen=True)
class IncomingFile:
    path: Path
    evaluation: Evaluation  # updated to the campaign
    sections: list[ReportSection]
    warning: str = ""


def incoming_files(
    files: CharacterFiles, paths: Sequence[Path], campaign: Campaign, on_step: OnStep
) -> tuple[list[IncomingFile], list[str]]:
    """Those that can be taken in, and why each other file cannot. Of one character's files, the newest."""
    found: dict[str, IncomingFile] = {}
    refusals = []
    for path in paths:
        try:
            incoming = _incoming_file(files, path, campaign)
            id = incoming.evaluation.character.id
            if id in found:
                older, incoming = sorted((found[id], incoming), key=lambda each: _modified(each.path))
                refusals.append(f"“{older.path.name}” is an older file of {incoming.evaluation.name}.")
            found[id] = incoming
        except Refused as refusal:
            refusals.append(str(refusal))
        on_step()
    return list(found.values()), refusals


def _incoming_file(files: CharacterFiles, path: Path, campaign: Campaign) -> IncomingFile:
    opened = files.read(path)
    sent = opened.evaluation
    if sent.character.game != campaign.game:
        raise Refused(f"“{path.name}” is a character for another game, {sent.game.about.title}.")
    update = updated(sent, campaign)
    place, warning = _place(files, path, update.evaluation)
    edited_by_hand = [
        f"The sheet in the file is not what its answers give: {each}" for each in opened.differences
    ]
    sections = [
        (f"{sent.name}, from “{path.name}”", [*place, *edited_by_hand]),
        (f"What the campaign changes for {sent.name}", update.differences or ["Nothing on the sheet."]),
        check_section(update.evaluation, campaign, f"The check of {sent.name}"),
    ]
    return IncomingFile(path, update.evaluation, sections, warning)


def _place(files: CharacterFiles, path: Path, new: Evaluation) -> tuple[list[str], str]:
    """Where it will go, and a warning if it seems older than the file that it would replace."""
    here = files.file_of(new.character, path)
    if not here:
        return ["New to your folder. A copy goes there, and the file itself is left as it is."], ""
    if same_file(here, path):
        return ["This is your own file, so it is updated where it is."], ""
    ours = files.read(here).evaluation
    if ours.character == new.character:
        return [f"The same as your “{here.name}”."], ""
    lines = [
        f"It takes the place of your “{here.name}”, which is kept under Earlier versions.",
        *differences_between(ours, new),
    ]
    sent_log = {event.id: event for event in new.character.log}
    if lacking := sum(sent_log.get(event.id) != event for event in ours.character.log):
        entries = counted(lacking, "entry", "entries")
        return lines, f"Your {ours.name} has {entries} in the log that “{path.name}” lacks."
    if _modified(path) < _modified(here):
        return lines, f"Your {ours.name} was saved later than “{path.name}”."
    return lines, ""


def _modified(path: Path) -> float:
    with explained(f"“{path}” could not be opened"):
        return path.stat().st_mtime
