"""What a campaign settles for every character, and what it lets them choose from."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Count, Option, Pick, Question, Switch
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.bans import bannable, is_banned
from hero_forge.engine.steps.campaign_limits import Settings
from hero_forge.engine.text.words import marked
from hero_forge.gamemaster.campaigns.settings import with_bans
from hero_forge.ui.campaign.document import CampaignDocument
from hero_forge.ui.campaign.parts import MARGINS, Lines, heading
from hero_forge.ui.pages.page_view import Heading
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.theme import font

_OPEN = "Left to each player"
_ACROSS = 3


def _settings(document: CampaignDocument) -> Settings:
    return document.game.settings_for(document.campaign)


def _written(stored: Stored | None) -> str:
    """As the question's `parse` would take it."""
    if isinstance(stored, bool):
        return "yes" if stored else "no"
    return "" if stored is None else str(stored)


class Setting(QWidget):
    def __init__(self, question: Question[Any], settle: Callable[[Stored | None], object]) -> None:
        super().__init__()
        self._question, self._settle = question, settle
        self.box: ComboBox | LineEdit | Lines
        if isinstance(question, Switch | Choice):
            menu = self.box = ComboBox(question.label)
            menu.activated.connect(lambda: self._send(menu.currentData()))
        elif isinstance(question, Pick):
            ticks = self.box = Lines(question.label)
            ticks.setFixedHeight(164)
            ticks.itemChanged.connect(lambda: self._send(", ".join(ticks.ticked)))
        else:
            takes = f" ({question.least} to {question.most})" if isinstance(question, Count) else ""
            line = self.box = LineEdit(question.label, _OPEN + takes)
            line.on_finish(
                lambda words: settle(self._question.parse(words.strip()) if words.strip() else None)
            )
        self.refusal = Banner()
        caption = Label(question.label, font(14, True), wrap=True)
        self.setLayout(column(caption, self.box, hint(question.help), self.refusal, STRETCH, gap=4))

    def draw(self, question: Question[Any], stored: Stored | None) -> None:
        self._question = question
        if isinstance(self.box, LineEdit):
            self.box.write(_written(stored))
        elif isinstance(self.box, Lines):
            assert isinstance(question, Pick)
            self.box.write([(o.id, o.label) for o in question.options], question.ids(stored))
        elif isinstance(question, Choice):
            self.box.write([("", _OPEN), *((o.id, o.label) for o in question.options)], _written(stored))
        else:
            self.box.write([("", _OPEN), ("yes", "Yes"), ("no", "No")], _written(stored))

    def _send(self, words: str) -> None:
        self.refusal.hide()
        try:
            self._settle(self._question.parse(words) if words else None)
        except Refused as refusal:
            self.refusal.say(str(refusal), "error")


class OptionsPart(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.settings: dict[str, Setting] = {}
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
        self.setLayout(column(scrolling(panel("", column(head, *body, STRETCH, gap=16, margins=MARGINS)))))

    def refresh(self) -> None:
        for question in _settings(self._document).values():
            if question.id not in self.settings:
                setting = Setting(question, partial(self._settle, question))
                grid = self._grids[question.gamemaster]
                grid.addWidget(setting, *divmod(grid.count(), _ACROSS))
                self.settings[question.id] = setting
            self.settings[question.id].draw(question, self._document.campaign.options.get(question.id))

    def _settle(self, question: Question[Any], stored: Stored | None) -> None:
        campaign = self._document.campaign
        options = {id: kept for id, kept in campaign.options.items() if id != question.id}
        options |= {} if stored is None else {question.id: stored}
        self._document.edit(question.label, replace(campaign, options=options))


class AllowedPart(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._offers: dict[str, Choice[Any]] = {}
        self.questions, self.options = Lines("Choices"), Lines("Allowed")
        self.questions.chosen.connect(self._show_options)
        self.options.itemChanged.connect(lambda item: self._toggle(self.options.row(item)))
        self._help, self.refusal = hint(size=14), Banner()
        self.all = Button("Allow all", lambda: self._ban(()), "link")
        self.only = Button("Only this one", self._allow_only, "link")
        tools = row(self._help, self.only, self.all)
        tools.setStretch(0, 1)
        lists = row(self.questions, column(tools, self.refusal, self.options), gap=16)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        head = heading(
            "What is allowed",
            "Untick what has no place in your world. It binds players’ characters, who see why.",
        )
        self.setLayout(column(head, lists, gap=14, margins=MARGINS))

    def refresh(self) -> None:
        settings = _settings(self._document).items()
        self._offers = {id: each for id, each in settings if isinstance(each, Choice)}
        lines = []
        for id, setting in self._offers.items():
            left, every = len(self._open(setting)), len(bannable(setting))
            lines.append((id, f"{setting.label}  ·  {left} of {every}" if left < every else setting.label))
        self.questions.write(lines)
        self._show_options()

    @property
    def _setting(self) -> Choice[Any]:
        return self._offers[self.questions.current]

    def _banned(self, setting: Choice[Any]) -> tuple[str, ...]:
        return self._document.campaign.banned.get(setting.id, ())

    def _open(self, setting: Choice[Any]) -> list[str]:
        return [each.id for each in bannable(setting) if not is_banned(each, setting, self._banned(setting))]

    def _show_options(self) -> None:
        self.refusal.hide()
        if setting := self._offers.get(self.questions.current):
            self.options.write([(each.id, _line(each)) for each in bannable(setting)], self._open(setting))
            self._help.setText(setting.help)

    def _toggle(self, at: int) -> None:
        option, banned = bannable(self._setting)[at], self._banned(self._setting)
        if option.id in self.options.ticked:
            self._ban(id for id in banned if id not in (option.id, *option.aliases))
        else:
            self._ban((*banned, option.id))

    def _allow_only(self) -> None:
        options = bannable(self._setting)
        chosen = options[self.options.currentRow()]
        self._ban(each.id for each in options if each.id not in (chosen.id, *chosen.aliases))

    def _ban(self, ids: Iterable[str]) -> None:
        setting = self._setting
        campaign = with_bans(self._document.campaign, setting.id, ids)
        if all(is_banned(each, setting, campaign.banned.get(setting.id, ())) for each in setting.options):
            self._show_options()
            self.refusal.say(
                "Leave at least one from the list, so that there is something to choose.", "error"
            )
        else:
            self._document.edit(f"Allow: {setting.label}", campaign)


def _line(option: Option[Any]) -> str:
    label = marked(option.label, option.unverified)
    return f"{label}  ·  {option.group}" if option.group else label
