"""A campaign's first page: its rules in words, and the way to a character who follows them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hero_forge.gamemaster.campaigns.summary import rules_in_words
from hero_forge.ui.campaign.tab_layout import MARGINS
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.theme import serif

_MOST_LABELS = 30
_FOOT = "The wizard applies all this for you. The other pages at the left are for the gamemaster."


class SummaryTab(QWidget):
    def __init__(self, document: CampaignDocument, new_character: Callable[[], object]) -> None:
        super().__init__()
        self._document = document
        self._sections: list[tuple[str, list[str]]] = []
        self.title = Label(face=serif(28), wrap=True)
        self.new = Button("New character", new_character, "primary")
        lead = hint(f"The house rules of this {document.game.about.title} campaign.", 14)
        head = row(column(self.title, lead, gap=0), self.new, margins=(0, 0, 12, 0))
        head.setStretch(0, 1)
        self._scroll = scrolling(QWidget())
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # nothing in it takes the keys that scroll it
        self._scroll.setAccessibleName("The campaign’s rules")
        left, top, _, bottom = MARGINS
        self.setLayout(column(head, self._scroll, gap=14, margins=(left, top, 12, bottom)))

    def refresh(self) -> None:
        game = self._document.game
        campaign = self._document.campaign
        self.title.setText(campaign.name)
        as_shipped = [("No house rules", ["Characters are made by the game’s own rules and tables."])]
        sections = rules_in_words(game, campaign) or as_shipped
        if sections != self._sections:
            self._sections = sections
            cards = (_card(heading, lines) for heading, lines in sections)
            self._scroll.setWidget(panel("clear", column(*cards, hint(_FOOT), STRETCH, gap=12)))


def _card(heading: str, lines: list[str]) -> QWidget:
    title = column(Label(heading, serif(18), "accent"), hairline(), gap=2)
    if lines[_MOST_LABELS:]:  # a workbook can change hundreds of rows, and so many labels are slow
        lines = ["\n".join(lines)]
    return panel(
        "card", column(title, *(Label(line, wrap=True) for line in lines), gap=6, margins=(14, 10, 14, 14))
    )
