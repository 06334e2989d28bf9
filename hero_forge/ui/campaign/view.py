"""The campaign's screen: its name and its parts at the left, and one part in view."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.campaigns.tables import clashes
from hero_forge.gamemaster.tables.checks import TableFault
from hero_forge.ui.campaign.cast import Cast
from hero_forge.ui.campaign.characters import CharactersPart
from hero_forge.ui.campaign.document import CampaignDocument
from hero_forge.ui.campaign.options import AllowedPart, OptionsPart
from hero_forge.ui.campaign.parts import Lines
from hero_forge.ui.campaign.summary import SummaryPart
from hero_forge.ui.campaign.table_editor import TableEditor
from hero_forge.ui.campaign.to_check import ToCheckPart
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Button, Label, column, hint, panel, row
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.shell.window import Window

_TITLES = {
    "summary": "Summary",
    "options": "Options",
    "allowed": "What is allowed",
    "tables": "Tables",
    "to_check": "What to check",
    "characters": "Characters",
    "npcs": "Non-player characters",
}


class CampaignView(QWidget):
    """Each part is made when it is first wanted, and only the one in view is kept up to date."""

    def __init__(self, document: CampaignDocument, window: "Window") -> None:
        super().__init__()
        self.document, self._window = document, window
        self._campaigns = window.campaigns.opened
        cast = Cast(window.table.party, document.campaign.game)
        self._makers: dict[str, Callable[[], Any]] = {
            "summary": lambda: SummaryPart(document, window.campaigns.new_character),
            "options": lambda: OptionsPart(document),
            "allowed": lambda: AllowedPart(document),
            "tables": lambda: TableEditor(document),
            "to_check": lambda: ToCheckPart(document, cast),
            "characters": lambda: CharactersPart(document, cast, self._campaigns, window.open_file),
            "npcs": self._npcs,
        }
        self._made: dict[str, Any] = {}
        self.name = LineEdit("Name of the campaign")
        self.name.setFont(font(14, True))
        self.name.setMaxLength(80)
        self.name.on_finish(lambda _: self._rename())
        self.parts = Lines("Parts of the campaign", 40)
        self.parts.setObjectName("parts")
        self.parts.write(list(_TITLES.items()))
        self.parts.chosen.connect(self.refresh)
        self.new = Button("New character", window.campaigns.new_character, "primary")
        self.share = Button("Save a copy for players…", window.campaigns.share, "link")
        title = column(Label(document.game.about.title, serif(22), "accent"), hint("Campaign"), gap=0)
        rail = panel(
            "rail", column(title, self.name, self.parts, self.new, self.share, margins=(12, 14, 12, 16))
        )
        rail.setFixedWidth(220)
        self.notice, self._stack = Banner(), QStackedWidget()
        self._notice_bar = panel("", column(self.notice, margins=(24, 0, 24, 14)))
        self.setLayout(row(rail, column(self._stack, self._notice_bar, gap=0), gap=0))
        document.changed.connect(self.refresh)
        self.refresh()

    def _npcs(self) -> QWidget:
        from hero_forge.ui.npcs.view import NpcView

        return NpcView(self._window, self.document)

    @property
    def part(self) -> Any:
        id = self.parts.current
        if id not in self._made:
            self._made[id] = self._makers[id]()
            self._stack.addWidget(self._made[id])
        return self._made[id]

    def show_row(self, table: str, id: str) -> None:
        self.parts.choose("tables")
        self.part.go(table, id)

    def undo(self) -> None:
        finish_typing()
        self.document.undo()

    def redo(self) -> None:
        self.document.redo()

    def _rename(self) -> None:
        campaign = self.document.campaign
        self.document.edit("Rename", replace(campaign, name=self.name.text().strip() or campaign.name))
        self.name.write(self.document.campaign.name)

    def refresh(self) -> None:
        self.name.write(self.document.campaign.name)
        self._stack.setCurrentWidget(self.part)
        self.part.refresh()
        self.new.setHidden(self.parts.current == "summary")  # it has its own
        self.show_trouble()

    def show_trouble(self) -> None:
        document = self.document
        self._notice_bar.show()
        if document.save_error:
            self.notice.say(document.save_error, "error", Action("Try again", document.save))
        elif self._campaigns.files.in_conflict(document.campaign):
            words = "Another file in your folder holds a different version of this campaign."
            choose = Action(
                "Choose one…", lambda: self._campaigns.with_latest(document.campaign, lambda _: None)
            )
            self.notice.say(words, "warning", choose)
        elif faults := document.faults:
            self._show_faults(faults)
        elif unreadable := self._campaigns.files.unreadable(document.campaign, besides=document.path):
            path, problem = unreadable
            words = f"Another file seems to hold this campaign, but cannot be opened. {problem}"
            self.notice.say(words, "warning", Action("Move it to the bin", lambda: self._bin(path)))
        else:
            self._notice_bar.hide()

    def _bin(self, path: Path) -> None:
        self._window.notice.attempt(lambda: self._window.folder.delete(path))
        self.show_trouble()

    def _show_faults(self, faults: list[TableFault]) -> None:
        document, fault = self.document, faults[0]
        waiting = len(document.waiting)
        if clashes(document.game, document.campaign):
            words = (
                "The game’s tables have been corrected, and your changes clash with that. "
                "The campaign keeps the earlier tables until this is mended."
            )
        else:
            rows = "1 row waits" if waiting == 1 else f"{waiting:,} rows wait"
            words = f"All is saved, but {rows} for a fault to be mended. Your other changes apply."
        more = f" And {counted(len(faults) - 1, 'more fault')}." if faults[1:] else ""
        actions = []
        if any(file.name == fault.table for file in document.game.table_files):
            actions.append(Action("Show", lambda: self.show_row(fault.table, fault.row)))
        if waiting:
            actions.append(Action("Discard it" if waiting == 1 else "Discard them", document.discard))
        self.notice.say(f"{words}\n{fault}{more}", "warning", *actions)
