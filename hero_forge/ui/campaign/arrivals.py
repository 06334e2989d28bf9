"""Characters' files from elsewhere, and what taking them into a campaign would do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hero_forge.editing.sheet_record import sheet_differences, sheet_record
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.update import updated
from hero_forge.storage.errors import explained
from hero_forge.ui.campaign.cast import Cast
from hero_forge.ui.campaign.reports import Section, checked
from hero_forge.ui.documents.open_documents import same_file


@dataclass(frozen=True)
class Arrival:
    path: Path
    evaluation: Evaluation  # updated to the campaign
    sections: list[Section]
    warning: str = ""


def arrivals(cast: Cast, paths: Sequence[Path], campaign: Campaign) -> tuple[list[Arrival], list[str]]:
    """Those that can be taken in, and why each other file cannot. Of one character's files, the newest."""
    found: dict[str, Arrival] = {}
    refusals = []
    for path in paths:
        try:
            arrival = _arrival(cast, path, campaign)
            id = arrival.evaluation.character.id
            if id in found:
                older, arrival = sorted((found[id], arrival), key=lambda each: _modified(each.path))
                refusals.append(f"“{older.path.name}” is an older file of {arrival.evaluation.name}.")
            found[id] = arrival
        except Refused as refusal:
            refusals.append(str(refusal))
    return list(found.values()), refusals


def _arrival(cast: Cast, path: Path, campaign: Campaign) -> Arrival:
    opened = cast.read(path)
    sent = opened.evaluation
    if sent.character.game != campaign.game:
        raise Refused(f"“{path.name}” is a character for another game, {sent.game.about.title}.")
    update = updated(sent, campaign)
    place, warning = _place(cast, path, update.evaluation)
    edited_by_hand = [
        f"The sheet in the file is not what its answers give: {each}" for each in opened.differences
    ]
    sections = [
        (f"{sent.name}, from “{path.name}”", [*place, *edited_by_hand]),
        (f"What the campaign changes for {sent.name}", update.differences or ["Nothing on the sheet."]),
        checked(update.evaluation, campaign, f"The check of {sent.name}"),
    ]
    return Arrival(path, update.evaluation, sections, warning)


def _place(cast: Cast, path: Path, new: Evaluation) -> tuple[list[str], str]:
    """Where it will go, and a warning if it seems older than the file that it would replace."""
    here = cast.file_of(new.character, path)
    if not here:
        return ["New to your folder."], ""
    if same_file(here, path):
        return ["This is your own file, so it is updated where it is."], ""
    ours = cast.read(here).evaluation
    if ours.character == new.character:
        return [f"The same as your “{here.name}”."], ""
    lines = [
        f"It takes the place of your “{here.name}”, which is kept under Earlier versions.",
        *sheet_differences(sheet_record(ours), sheet_record(new)),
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
