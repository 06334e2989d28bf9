"""The campaign's screen: its name and its tabs at the left, and one tab in view."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.campaigns.tables import clashes
from hero_forge.gamemaster.tables.checks import TableFault
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.tab import CharactersTab
from hero_forge.ui.campaign.rules.allowed import AllowedTab
from hero_forge.ui.campaign.rules.options import OptionsTab
from hero_forge.ui.campaign.rules.summary import SummaryTab
from hero_forge.ui.campaign.tables.fault_words import asking_for_the_rest, fault_in_words, waiting_in_words
from hero_forge.ui.campaign.tables.tab import TablesTab
from hero_forge.ui.campaign.tables.to_check import ToCheckTab
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.party.party import Party
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.busy import busy
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, panel, reveal, row
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.report_box import ReportBox, show_report
from hero_forge.ui.widgets.sliced_job import FloatingJob
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import Unsent, finish_typing, unsent_in

_TITLES = {
    "summary": "Summary",
    "options": "Options",
    "allowed": "What is allowed",
    "tables": "Tables",
    "to_check": "What to check",
    "characters": "Characters",
    "npcs": "Non-player characters",
}


class CampaignActions(NamedTuple):
    """What the campaign's screen asks of the window."""

    new_character: Callable[[], object]
    share: Callable[[], object]
    open_character: Callable[[Path], object]
    make_npc_view: Callable[[], QWidget]
    show_party: Callable[[], object]
    show_fight: Callable[[], object]


class CampaignView(QWidget):
    """Each tab is made when it is first wanted, and only the one in view is kept up to date."""

    def __init__(
        self,
        document: CampaignDocument,
        campaigns: OpenCampaigns,
        party: Party,
        window_notice: Notice,
        actions: CampaignActions,
    ) -> None:
        super().__init__()
        self.document = document
        self._window_notice = window_notice
        self._campaigns = campaigns
        files = CharacterFiles(party, document.campaign.game)
        checks = FloatingJob(self, first_share=2 / 3)
        self._makers: dict[str, Callable[[], Any]] = {
            "summary": lambda: SummaryTab(document, actions.new_character),
            "options": lambda: OptionsTab(document),
            "allowed": lambda: AllowedTab(document),
            "tables": lambda: TablesTab(document, checks),
            "to_check": lambda: ToCheckTab(document, files, checks),
            "characters": lambda: CharactersTab(document, files, self._campaigns, actions.open_character),
            "npcs": busy(self, "Reading the recipes and creatures")(actions.make_npc_view),
        }
        self._made: dict[str, Any] = {}
        self.name = LineEdit("Name of the campaign")
        self.name.setFont(font(14, True))
        self.name.setMaxLength(80)
        self.name.on_finish(lambda _: self._rename())
        self.tabs = IdList("Pages of the campaign", 40)
        self.tabs.setObjectName("tabs")
        self.tabs.write(list(_TITLES.items()))
        self.tabs.chosen.connect(self._change_tab)
        self.new = Button("New character", actions.new_character, "primary")
        self.share = Button("Save a copy for players…", actions.share, "link")
        self.party = Button("The party", actions.show_party, "link")
        self.fights = Button("Fights", actions.show_fight, "link")
        table = row(self.party, self.fights, STRETCH, gap=0)
        title = column(Label(document.game.about.title, serif(22), "accent"), hint("Campaign"), gap=0)
        rail = panel(
            "rail", column(title, self.name, self.tabs, table, self.new, self.share, margins=(12, 14, 12, 16))
        )
        rail.setFixedWidth(220)
        self.notice = Banner()
        self._stack = QStackedWidget()
        self._notice_bar = panel("", column(self.notice, margins=(24, 0, 24, 14)))
        self.setLayout(row(rail, column(self._stack, self._notice_bar, gap=0), gap=0))
        document.changed.connect(self.refresh)
        self.refresh()

    @property
    def tab(self) -> Any:
        id = self.tabs.current
        if id not in self._made:
            self._made[id] = self._makers[id]()
            self._stack.addWidget(self._made[id])
        return self._made[id]

    def show_row(self, table: str, id: str) -> None:
        self.tabs.choose("tables")
        self.tab.go(table, id)

    def undo(self) -> None:
        finish_typing()
        self.document.undo()

    def redo(self) -> None:
        self.document.redo()

    def _rename(self) -> None:
        campaign = self.document.campaign
        self.document.edit("Rename", replace(campaign, name=self.name.text().strip() or campaign.name))
        self.name.write(self.document.campaign.name)

    def _change_tab(self) -> None:
        finish_typing()
        self.document.finish_check()
        self.refresh()

    def refresh(self) -> None:
        self.name.write(self.document.campaign.name)
        self.tab.refresh()
        self._stack.setCurrentWidget(self.tab)
        self.new.setHidden(self.tabs.current == "summary")  # it has its own
        self.refresh_notice()
        lay_out_now(self)

    def refresh_notice(self) -> None:
        document = self.document
        if document.unchecked:  # what is saved, and what waits, is not known yet
            return
        self._notice_bar.show()
        if document.save_error:
            self.notice.announce_if_new(document.save_error, "error", Action("Try again", document.save))
        elif self._campaigns.files.in_conflict(document.campaign):
            words = "Another file in your folder holds a different version of this campaign."
            choose = Action(
                "Choose one…", lambda: self._campaigns.with_latest(document.campaign, lambda _: None)
            )
            self.notice.announce_if_new(words, "warning", choose)
        elif left := self._typing_left_behind():
            self._show_typing(*left)
        elif faults := document.faults:
            self._show_faults(faults)
        elif unreadable := self._campaigns.files.unreadable(document.campaign, besides=document.path):
            path, problem = unreadable
            words = f"Another file seems to hold this campaign, but cannot be opened. {problem}"
            self.notice.announce_if_new(
                words, "warning", Action("Move it to the bin", lambda: self._move_to_bin(path))
            )
        else:
            self.notice.hide()  # so that the same fault is news if it comes back
            self._notice_bar.hide()

    def _typing_left_behind(self) -> tuple[str, Unsent] | None:
        """What a tab that is not in view has refused, with that tab's id."""
        refused = [each for each in unsent_in(self.window()) if each.refusal]
        others = ((id, tab) for id, tab in self._made.items() if id != self.tabs.current)
        return next(
            ((id, each) for id, tab in others for each in refused if tab.isAncestorOf(each.box)), None
        )

    def _show_typing(self, tab: str, unsent: Unsent) -> None:
        def show() -> None:
            self.tabs.choose(tab)
            unsent.box.setFocus()
            reveal(unsent.box, unsent.box.rect())

        def discard() -> None:
            unsent.discard()
            self.refresh_notice()

        words = f"What you typed in {_TITLES[tab]} is not saved.\n{unsent.complaint}"
        self.notice.announce_if_new(words, "error", Action("Show", show), Action("Discard it", discard))

    def _ask_to_discard(self) -> None:
        report = ReportBox("Rows that wait", [("Rows that wait", waiting_in_words(self.document))])
        words = "Your other changes stay, and Undo brings these back."
        show_report(self, "Discard what waits", words, report, "Discard", self.document.discard)

    def _move_to_bin(self, path: Path) -> None:
        self._window_notice.attempt(lambda: self._campaigns.files.folder.delete(path))
        self.refresh_notice()

    def _show_faults(self, faults: list[TableFault]) -> None:
        document = self.document
        fault = faults[0]
        waiting = len(document.waiting)
        if clashing := clashes(document.game, document.campaign):
            words = (
                "The game’s tables have been corrected, and your changes clash with that. "
                "The campaign keeps the earlier tables until this is mended."
            )
            if waiting and fault not in clashing:
                words += " Your latest edit has a fault of its own."
        else:
            rows = "1 row waits" if waiting == 1 else f"{waiting:,} rows wait"
            words = f"{rows} for a fault to be mended, and will not be lost. Your other changes apply."
        more = f" And {counted(len(faults) - 1, 'more fault')}." if faults[1:] else ""
        actions = []
        if any(file.name == fault.table for file in document.game.table_files):
            actions.append(Action("Show", lambda: self.show_row(fault.table, fault.row)))
        if list(document.waiting) == [(fault.table, fault.row)]:  # the banner names it
            actions.append(Action("Discard it", document.discard))
        elif waiting:
            actions.append(Action("Discard it…" if waiting == 1 else "Discard them…", self._ask_to_discard))
        if not clashing and (request := asking_for_the_rest(document, faults)):
            self.notice.announce_if_new(request, "accent", *actions)
        else:
            self.notice.announce_if_new(
                f"{words}\n{fault_in_words(document, fault)}{more}", "warning", *actions
            )
