"""A campaign's characters: checking them, and updating them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.storage.folders.listing import ListedCharacter
from hero_forge.storage.json_files.formats import CHARACTER
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.check_and_update import ask_update, check_section, update_section
from hero_forge.ui.campaign.characters.take_in_dialog import TakeInDialog
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.dropped_files import accept_copy, dropped_files
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, row
from hero_forge.ui.widgets.dialogs import choose_files
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.report_box import ReportBox
from hero_forge.ui.widgets.sliced_job import SlicedJob, Steps
from hero_forge.ui.widgets.theme import font


class CharactersTab(QWidget):
    def __init__(
        self,
        document: CampaignDocument,
        files: CharacterFiles,
        campaigns: OpenCampaigns,
        open: Callable[[Path], object],
    ) -> None:
        super().__init__()
        self._document = document
        self._files = files
        self._campaigns = campaigns
        self.reading = SlicedJob()
        self.updating = SlicedJob(only_in_view=False)
        self.updating.cancelled.connect(self.refresh)
        self.list = IdList("Characters")
        self.report = ReportBox("Findings")
        self.notice = Banner()
        self.list.chosen.connect(self._show_report)
        self.list.itemChanged.connect(self._allow)
        self.update_them = Button(
            "Update to the campaign…", lambda: self._with_campaign(self._ask), "primary"
        )
        self.open = Button("Open this character", lambda: open(Path(self.list.current)))
        self.take_in = Button("Take in players’ files…", self._choose_files)
        self.setAcceptDrops(True)
        sides = row(
            column(Label("Tick those to update", font(14, True)), self.list, row(self.update_them, STRETCH)),
            column(Label("Check", font(14, True)), self.report, row(self.open, STRETCH)),
            gap=16,
        )
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        lead = "Each changes only when you update it. Drop a player’s file here to take it in."
        head = heading("Characters", lead, self.take_in)
        self.setLayout(column(head, self.notice, sides, self.reading, self.updating, gap=14, margins=MARGINS))
        self._allow()

    def refresh(self) -> None:
        self.notice.hide()
        self.reading.start(self._read())

    def _read(self, wanted: Path | None = None) -> Steps:
        campaign = self._document.campaign
        everyone = yield from self._files.everyone()
        party = {str(each.path) for each in self._files.party(everyone, campaign)}
        standings: dict[int, str] = {}
        lines = []
        for done, each in enumerate(everyone):
            yield "Comparing with the campaign", done, len(everyone)
            lines.append((str(each.path), f"{each.name or 'Unnamed'}  ·  {self._standing(each, standings)}"))
        yield "Comparing with the campaign", len(everyone), len(everyone)
        self.list.write(sorted(lines, key=lambda line: line[0] not in party), party)
        if str(wanted) in self.list.ids:  # one who has died or retired is not listed
            self.list.choose(str(wanted))
        self._show_report()

    def _standing(self, listed: ListedCharacter, known: dict[int, str]) -> str:
        """Of those who carry the same rules, only one is opened."""
        campaign = self._document.campaign
        if listed.campaign != campaign.id:
            return f"in “{listed.campaign_name}”" if listed.campaign else "in no campaign"
        if listed.rules not in known:
            try:
                differs = any(rule_differences(self._files.read(listed.path).evaluation, campaign))
            except Refused:
                return "cannot be opened"
            known[listed.rules] = "behind the campaign" if differs else "up to date"
        return known[listed.rules]

    def _allow(self) -> None:
        self.update_them.setEnabled(bool(self.list.ticked))
        self.open.setEnabled(bool(self.list.current))

    def _show_report(self) -> None:
        self._allow()
        if not self.list.current:
            self.report.setPlainText("You have no characters for this game yet.")
            return
        try:
            evaluation = self._files.read(Path(self.list.current)).evaluation
        except Refused as refusal:
            self.report.setPlainText(str(refusal))
        else:
            self.report.write([check_section(evaluation, self._document.campaign)])

    def _with_campaign(self, then: Callable[[Campaign], object]) -> None:
        self._campaigns.with_latest(self._document.campaign, then)

    def _choose_files(self) -> None:
        choose_files(self, "Take in players’ files", Path.home(), "Characters (*.hero)", self._ask_to_take_in)

    def _ask_to_take_in(self, paths: list[Path]) -> None:
        self._with_campaign(
            lambda campaign: TakeInDialog(self, self._files, paths, [campaign], self._show_taken_in)
        )

    def _show_taken_in(self, words: str, paths: list[Path]) -> None:
        self.reading.start(self._read(paths[0]))
        self.notice.announce(words, "ok")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event, CHARACTER.suffix):
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := dropped_files(event, CHARACTER.suffix):
            accept_copy(event)
            self._ask_to_take_in(paths)

    def _ask(self, campaign: Campaign) -> None:
        if not self.updating.running:
            self.reading.start(self._compare([Path(id) for id in self.list.ticked], campaign))

    def _compare(self, paths: list[Path], campaign: Campaign) -> Steps:
        sections, sound = [], []
        for done, path in enumerate(paths):
            yield "Working out what would change", done, len(paths)
            try:
                sections.append(update_section(self._files.read(path).evaluation, campaign))
                sound.append(path)
            except Refused as refusal:
                sections.append(("Left out", [str(refusal)]))
        yield "Working out what would change", len(paths), len(paths)
        ask_update(self, sections, campaign, lambda: self.updating.start(self._update(sound, campaign)))

    def _update(self, paths: list[Path], campaign: Campaign) -> Steps:
        refusals = []
        for done, path in enumerate(paths):
            yield "Updating", done, len(paths)
            try:
                yield from (("Updating", done, len(paths)) for _ in self._files.update(path, campaign))
            except Refused as refusal:
                refusals.append(str(refusal))
        yield "Updating", len(paths), len(paths)
        self.refresh()
        words = f"Updated {counted(len(paths) - len(refusals), 'character')}."
        if refusals:
            self.notice.announce(f"{words} {len(refusals):,} could not be. {refusals[0]}", "error")
        else:
            self.notice.announce(words, "ok")
