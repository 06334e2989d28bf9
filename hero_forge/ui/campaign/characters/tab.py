"""A campaign's characters: checking them, and updating them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.storage.json_files.formats import CHARACTER
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.check_and_update import ask_update, check_section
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
        self._everyone: dict[Path, Evaluation] = {}
        self.list = IdList("Characters")
        self.report = ReportBox("Findings")
        self.notice = Banner()
        self.list.chosen.connect(self._show_report)
        self.list.itemChanged.connect(self._show_report)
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
        self.setLayout(
            column(heading("Characters", lead, self.take_in), self.notice, sides, gap=14, margins=MARGINS)
        )

    def _standing(self, evaluation: Evaluation) -> str:
        own = evaluation.character.campaign
        campaign = self._document.campaign
        if not own or own.id != campaign.id:
            return f"in “{own.name}”" if own else "in no campaign"
        same = not any(rule_differences(evaluation, campaign))
        return "up to date" if same else "behind the campaign"

    def refresh(self) -> None:
        self._everyone = self._files.everyone()
        party = self._files.party(self._document.campaign)
        lines = [
            (str(path), f"{each.name}  ·  {self._standing(each)}")
            for path, each in sorted(self._everyone.items(), key=lambda item: item[0] not in party)
        ]
        self.list.write(lines, [str(path) for path in party])
        self.notice.hide()
        self._show_report()

    def _show_report(self) -> None:
        self.update_them.setEnabled(bool(self.list.ticked))
        self.open.setEnabled(bool(self.list.current))
        if self.list.current:
            self.report.write(
                [check_section(self._everyone[Path(self.list.current)], self._document.campaign)]
            )
        else:
            self.report.setPlainText("You have no characters for this game yet.")

    def _with_campaign(self, then: Callable[[Campaign], object]) -> None:
        self._campaigns.with_latest(self._document.campaign, then)

    def _choose_files(self) -> None:
        choose_files(self, "Take in players’ files", Path.home(), "Characters (*.hero)", self._ask_to_take_in)

    def _ask_to_take_in(self, paths: list[Path]) -> None:
        self._with_campaign(
            lambda campaign: TakeInDialog(self, self._files, paths, [campaign], self._show_taken_in)
        )

    def _show_taken_in(self, words: str, paths: list[Path]) -> None:
        self.refresh()
        if str(paths[0]) in self.list.ids:  # one who has died or retired is not listed
            self.list.choose(str(paths[0]))
        self.notice.say(words, "ok")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event, CHARACTER.suffix):
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := dropped_files(event, CHARACTER.suffix):
            accept_copy(event)
            self._ask_to_take_in(paths)

    def _ask(self, campaign: Campaign) -> None:
        paths = [Path(id) for id in self.list.ticked]

        def update() -> None:
            try:
                for path in paths:
                    self._files.update(path, campaign)
            finally:
                self.refresh()
            self.notice.say(f"Updated {counted(len(paths), 'character')}.", "ok")

        ask_update(self, [self._everyone[path] for path in paths], campaign, update)
