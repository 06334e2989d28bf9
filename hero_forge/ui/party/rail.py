"""The party down the left of the Play mode."""

from collections.abc import Callable
from textwrap import shorten

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hero_forge.gamemaster.standing import Standing, level
from hero_forge.rules import GAMES
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.party.drawing import draw_gauge, draw_name, spoken
from hero_forge.ui.party.party import Party
from hero_forge.ui.widgets.controls import Button, Index, Label, column, row, tooltip
from hero_forge.ui.widgets.keys import DELETE_KEYS
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, text
from hero_forge.ui.widgets.theme import colours, font, serif

_LONGEST_TITLE = 40


class _MemberDelegate(QStyledItemDelegate):
    def __init__(self, rail: "PartyRail") -> None:
        super().__init__(rail)
        self._rail = rail

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(40, 48 if self._rail.is_narrow else 76)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        rail = self._rail
        standing = rail.standings[index.row()]
        rect = option.rect.adjusted(0, 1, 0, -1)  # type: ignore[attr-defined]
        if index.row() == rail.list.currentRow():
            box(painter, rect, c.card, c.accent, 8, 2 if rail.list.hasFocus() else 1)
        elif option.state & QStyle.StateFlag.State_MouseOver:  # type: ignore[attr-defined]
            box(painter, rect, c.page, radius=8)
        if rail.is_narrow:
            text(painter, rect.adjusted(2, 3, -2, -20), standing.name[:3], serif(16), c.ink, CENTRE)
            ink = c.error if standing.ailing or standing.fate else c.muted
            text(painter, rect.adjusted(0, 24, 0, -4), level(standing.gauge), font(12), ink, CENTRE)
        else:
            line = QRect(rect.left() + 11, rect.top() + 8, rect.width() - 22, 22)
            if standing.gauge and standing.gauge.maximum is None:  # a bare number would pass for hit points
                draw_name(painter, line, standing, c)
                text(painter, line.translated(0, 39), standing.gauge.label, font(12), c.muted)
                text(painter, line.translated(0, 39), level(standing.gauge), font(14, True), c.ink, RIGHT)
                return
            draw_name(painter, line, standing, c, level(standing.gauge))
            draw_gauge(painter, QRect(line.left(), rect.top() + 54, line.width() + 2, 8), standing.gauge, c)


class PartyRail(QFrame):
    chosen = Signal(CharacterDocument)
    rest_wanted = Signal()
    experience_wanted = Signal()

    def __init__(
        self,
        party: Party,
        add: Callable[[], object],
        take_out: Callable[[], object],
        fight: Callable[[], object],
        print_all: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setObjectName("rail")
        self._party = party
        self.standings: list[Standing] = []
        self.is_narrow = False
        self._round = 0
        self._title = Label("", serif(22), "accent", wrap=True)
        self._about = Label("", font(13), "muted", wrap=True)
        self.list = QListWidget()
        self.list.setObjectName("clear")
        self.list.setAccessibleName("The party")
        self.list.setItemDelegate(_MemberDelegate(self))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setMinimumHeight(48)
        self.list.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.list.currentRowChanged.connect(self._choose)
        self.list.clicked.connect(lambda index: self._choose(index.row()))
        self.list.activated.connect(lambda index: self._choose(index.row()))
        for key in DELETE_KEYS:
            QShortcut(QKeySequence(key), self.list, take_out).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.add = Button("", add, "link")
        self.take_out = Button("Take out", take_out, "link")
        self.fight = Button("", fight)
        self.rest = Button("Rest all…", self.rest_wanted.emit)
        self.experience = Button("", self.experience_wanted.emit)
        self.print = Button("", print_all)
        self.add.setAccessibleName("Add a character to the party")
        self.take_out.setAccessibleName("Take this character out of the party")
        self.take_out.setToolTip("Out of the party only: the character is kept")
        self.fight.setAccessibleName("The fight")
        self.rest.setAccessibleName("Rest for the party")
        self.experience.setAccessibleName("Experience for the party")
        self.print.setAccessibleName("Print the party")
        for button in self.add, self.fight, self.rest, self.experience, self.print:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        head = column(self._title, self._about, gap=0, margins=(10, 0, 0, 0))
        links = row(self.add, self.take_out, gap=0)
        self._between_fights = row(self.rest, self.experience, gap=6)
        buttons = self.fight, self._between_fights, self.print
        self.setLayout(column(head, self.list, links, *buttons, gap=6, margins=(8, 12, 9, 14)))
        self.narrow(False)

    def narrow(self, narrow: bool) -> None:
        """In a small window, only the start of each name and the first gauge are left."""
        self.is_narrow = narrow
        self.setFixedWidth(76 if narrow else 220)
        for wide_only in self._title, self._about, self.take_out:
            wide_only.setHidden(narrow)
        for button in self.fight, self.rest, self.experience, self.print:
            button.setProperty("kind", "link" if narrow else "plain")
            button.style().polish(button)
        self.add.say("Add…" if narrow else "Add a character…")
        self.experience.say("Ticks…" if narrow else "Experience…")
        ways = QBoxLayout.Direction
        self._between_fights.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)
        for at, share in enumerate((9, 11)):
            self._between_fights.setStretch(at, 0 if narrow else share)
        self.print.say("Print" if narrow else "Print the party…")
        self.list.doItemsLayout()
        self._name_fight()

    def show_round(self, round: int) -> None:
        """Of the fight that is under way, or 0."""
        self._round = round
        self._name_fight()

    def _name_fight(self) -> None:
        self.fight.say(f"Fight: round {self._round}" if self._round and not self.is_narrow else "Fight")

    def _choose(self, at: int) -> None:
        self.chosen.emit(self._party.members[at].document)

    def refresh(self, current: CharacterDocument | None) -> None:
        members = self._party.members
        old = self.standings
        self.standings = [member.standing for member in members]
        self.list.blockSignals(True)
        if len(old) != len(members):
            self.list.clear()
            self.list.addItems([""] * len(members))
            old = []
        for at, standing in enumerate(self.standings):
            if not old or standing != old[at]:
                self.list.model().blockSignals(True)  # or the list would repaint everyone
                self.list.item(at).setText(spoken(standing))
                self.list.item(at).setToolTip(tooltip(spoken(standing)))
                self.list.model().blockSignals(False)
                self.list.viewport().update(self.list.visualItemRect(self.list.item(at)))
        self.list.setCurrentRow(next((at for at, each in enumerate(members) if each.document is current), -1))
        self.list.blockSignals(False)
        self.take_out.setEnabled(self.list.currentRow() >= 0)
        self._name_party([*(member.document for member in members), *filter(None, [current])])

    def _name_party(self, documents: list[CharacterDocument]) -> None:
        game, id = self._party.group
        title = GAMES[game].title if game else ""
        campaigns = (each.editor.character.campaign for each in documents)
        name = next((each.name for each in campaigns if each and each.id == id), "")
        self._title.setText(shorten(name, _LONGEST_TITLE, placeholder="…") or title)
        self._about.setText(f"The party · {title}" if name else "The party")
