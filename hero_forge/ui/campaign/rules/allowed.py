"""What a campaign lets its characters choose from."""

from collections.abc import Iterable
from typing import Any
from unicodedata import combining, normalize

from PySide6.QtWidgets import QWidget

from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.steps.bans import INVENTIONS, bannable, is_banned
from hero_forge.export.daggers import daggered
from hero_forge.gamemaster.campaigns.settings import with_bans
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import Button, column, hint, panel, row
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox


class AllowedTab(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._offers: dict[str, Choice[Any]] = {}
        self.questions = IdList("Choices")
        self.options = IdList("Allowed")
        self.questions.chosen.connect(self._show_options)
        self.options.itemChanged.connect(lambda item: self._toggle(self.options.ids[self.options.row(item)]))
        self.search = SearchBox("Search what is allowed", "Search every list")
        self.search.setFixedWidth(260)
        self.search.serve(self.options)
        self.search.textChanged.connect(lambda: self.refresh())
        self.no_match = NoMatch(self.search)
        self._help = hint(size=14)
        self.refusal = Banner()
        self.all = Button("Allow all", lambda: self._ban(()), "link")
        self.only = Button("Only this one", self._allow_only, "link")
        tools = row(self._help, self.only, self.all)
        tools.setStretch(0, 1)
        lists = row(self.questions, column(tools, self.refusal, self.options), gap=16)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        self._lists = panel("", lists)
        head = heading(
            "What is allowed",
            "Untick what players may not choose. To ban a spell or a weapon, hide its row under Tables.",
            self.search,
        )
        self.setLayout(column(head, self._lists, self.no_match, gap=14, margins=MARGINS))

    def refresh(self) -> None:
        settings = sorted(self._document.settings.values(), key=lambda each: _order(each.label))
        self._offers = {each.id: each for each in settings if isinstance(each, Choice) and self._found(each)}
        lines = []
        for id, setting in self._offers.items():
            left = len(self._open(setting))
            every = len(bannable(setting))
            lines.append((id, f"{setting.label}  ·  {left} of {every}" if left < every else setting.label))
        self.questions.write(lines)
        self._lists.setVisible(bool(lines))
        self.no_match.draw(len(lines))
        self._show_options()

    def _found(self, setting: Choice[Any]) -> list[Option[Any]]:
        """What the search finds in one list, by name. The players' own inventions come last."""
        words = _order(self.search.text()).split()
        options = sorted(bannable(setting), key=lambda each: (each.id == INVENTIONS.id, _order(_line(each))))
        return [each for each in options if all(w in _order(f"{setting.label} {_line(each)}") for w in words)]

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
            found = self._found(setting)
            self.options.write([(each.id, _line(each)) for each in found], self._open(setting))
            self.search.count(len(found), len(bannable(setting)))
            self._help.setText(setting.help)
        else:
            self.search.count(0, 0)

    def _option(self, id: str) -> Option[Any]:
        return next(each for each in bannable(self._setting) if each.id == id)

    def _toggle(self, id: str) -> None:
        option = self._option(id)
        banned = self._banned(self._setting)
        if option.id in self.options.ticked:
            self._ban(each for each in banned if each not in (option.id, *option.aliases))
        else:
            self._ban((*banned, option.id))

    def _allow_only(self) -> None:
        options = bannable(self._setting)
        chosen = self._option(self.options.current)
        self._ban(each.id for each in options if each.id not in (chosen.id, *chosen.aliases))

    def _ban(self, ids: Iterable[str]) -> None:
        setting = self._setting
        campaign = with_bans(self._document.campaign, setting.id, ids)
        if all(is_banned(each, setting, campaign.banned.get(setting.id, ())) for each in setting.options):
            self._show_options()
            self.refusal.announce(
                "Leave at least one from the list, so that there is something to choose.", "error"
            )
        else:
            self._document.edit(f"Allow: {setting.label}", campaign)


def _order(words: str) -> str:
    """Neither capitals nor accents count."""
    return "".join(letter for letter in normalize("NFKD", words.casefold()) if not combining(letter))


def _line(option: Option[Any]) -> str:
    label = daggered(option.label, option.provenance)
    return f"{label}  ·  {option.group}" if option.group else label
