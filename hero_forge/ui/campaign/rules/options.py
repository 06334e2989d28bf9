"""What a campaign settles for every character."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Count, Pick, Question, Switch
from hero_forge.engine.saved.answers import Stored
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, panel, scrolling
from hero_forge.ui.widgets.headings import Heading
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.theme import font

_OPEN = "Left to each player"
_ACROSS = 3


def _written(stored: Stored | None) -> str:
    """As the question's `parse` would take it."""
    if isinstance(stored, bool):
        return "yes" if stored else "no"
    return "" if stored is None else str(stored)


class SettingInput(QWidget):
    def __init__(self, question: Question[Any], settle: Callable[[Stored | None], object]) -> None:
        super().__init__()
        self._question = question
        self._settle = settle
        self.box: ComboBox | LineEdit | IdList
        if isinstance(question, Switch | Choice):
            menu = self.box = ComboBox(question.label)
            menu.activated.connect(lambda: self._send(menu.currentData()))
        elif isinstance(question, Pick):
            ticks = self.box = IdList(question.label)
            ticks.setFixedHeight(164)
            ticks.itemChanged.connect(lambda: self._send(", ".join(ticks.ticked)))
        else:
            takes = f" ({question.least} to {question.most})" if isinstance(question, Count) else ""
            line = self.box = LineEdit(question.label, _OPEN + takes)
            line.on_finish(
                lambda words: settle(self._question.parse(words.strip()) if words.strip() else None)
            )
        self.refusal: Banner | None = None  # made when it is first needed
        unit = f" ({question.unit})" if isinstance(question, Count) and question.unit else ""
        caption = Label(question.label + unit, font(14, True), wrap=True)
        self._body = column(caption, self.box, hint(question.help), STRETCH, gap=4)
        self.setLayout(self._body)

    def draw(self, question: Question[Any], stored: Stored | None) -> None:
        self._question = question
        if isinstance(self.box, LineEdit):
            self.box.write(_written(stored))
        elif isinstance(self.box, IdList):
            assert isinstance(question, Pick)
            self.box.write([(o.id, o.label) for o in question.options], question.ids(stored))
        elif isinstance(question, Choice):
            self.box.write([("", _OPEN), *((o.id, o.label) for o in question.options)], _written(stored))
        else:
            self.box.write([("", _OPEN), ("yes", "Yes"), ("no", "No")], _written(stored))

    def _send(self, words: str) -> None:
        if self.refusal:
            self.refusal.hide()
        try:
            self._settle(self._question.parse(words) if words else None)
        except Refused as refusal:
            if not self.refusal:
                self.refusal = Banner()
                self._body.insertWidget(3, self.refusal)
            self.refusal.announce(str(refusal), "error")


class OptionsTab(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.settings: dict[str, SettingInput] = {}
        self._grids = {True: QGridLayout(), False: QGridLayout()}  # by whether it is the gamemaster's
        for grid in self._grids.values():
            grid.setSpacing(16)
            grid.setContentsMargins(0, 0, 0, 0)
            for side in range(_ACROSS):
                grid.setColumnStretch(side, 1)
        shared = Heading()
        shared.title.setText("The same for everyone")
        shared.help.setText("Players usually choose these. To narrow one instead, see What is allowed.")
        body = panel("", self._grids[True]), shared, panel("", self._grids[False])
        head = heading("Options", "Settle these once, and the wizard follows them for every character.")
        page = column(head, *body, gap=16, margins=MARGINS)
        page.addStretch(1)  # or the options would drift apart in a tall window
        self.setLayout(column(scrolling(panel("", page))))

    def refresh(self) -> None:
        for question in self._document.settings.values():
            if question.id not in self.settings:
                setting = SettingInput(question, partial(self._settle, question))
                grid = self._grids[question.gamemaster]
                grid.addWidget(setting, *divmod(grid.count(), _ACROSS))
                self.settings[question.id] = setting
            self.settings[question.id].draw(question, self._document.campaign.options.get(question.id))

    def _settle(self, question: Question[Any], stored: Stored | None) -> None:
        campaign = self._document.campaign
        options = {id: kept for id, kept in campaign.options.items() if id != question.id}
        if stored is not None:
            options[question.id] = stored
        self._document.edit(question.label, replace(campaign, options=options))
