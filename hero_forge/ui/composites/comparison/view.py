"""The columns, under headers that stay in view."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from hero_forge.engine.composites.comparison import Aspect, Comparison, Entrant
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.ui.composites.comparison.cards import draw_entry, provenance_of_row, unused_dice
from hero_forge.ui.composites.comparison.header import Header
from hero_forge.ui.composites.comparison.labels import WIDTH, Key, RowLabel
from hero_forge.ui.questions.base import CompositeView
from hero_forge.ui.questions.dice.bar import DiceMode
from hero_forge.ui.questions.dice.face import RollFace
from hero_forge.ui.questions.dice.typed import focus_open_roll
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.widgets.controls import STRETCH, Label, Segments, column, panel, row, scrolling
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.marks import Starred
from hero_forge.ui.widgets.theme import SCROLL_BAR, font, serif

W = TypeVar("W", bound=QWidget)
_PLACES = 3
_LEAST_COLUMN, _LEAST_LABELLED_COLUMN = 243, 255  # widths
_HEADERS_FIT = 280  # a height
_GAP, _LINE_GAP = 8, 6


class _Column(QWidget):
    """Its widgets are kept by key, and made when they are first shown."""

    def __init__(self) -> None:
        super().__init__()
        self.widgets: dict[Hashable, QWidget] = {}
        self._wanted: list[QWidget] = []
        self._shown: list[QWidget] = []
        self._lines = column(STRETCH, gap=_LINE_GAP)
        self.setLayout(self._lines)

    def place(self, key: Hashable, make: Callable[[], W]) -> W:
        if key not in self.widgets:
            self.widgets[key] = make()
            self.widgets[key].setParent(self)
        self._wanted.append(self.widgets[key])
        return cast(W, self.widgets[key])

    def end(self) -> None:
        wanted, self._wanted = self._wanted, []
        if wanted != self._shown:
            self._lines.setEnabled(False)
            for widget in self._shown:
                self._lines.removeWidget(widget)
                widget.setVisible(widget in wanted)
            for line, widget in enumerate(wanted):
                self._lines.insertWidget(line, widget)
                widget.raise_()  # the Tab key follows the order of children
                widget.show()
            self._lines.setEnabled(True)
            self.setMinimumHeight(sum(widget.maximumHeight() + _LINE_GAP for widget in wanted))
            self._shown = wanted


def _line(label: Label) -> Label:
    label.setFixedHeight(26)
    label.setAlignment(Qt.AlignmentFlag.AlignBottom)
    return label


def _heading() -> Label:
    return _line(Label(face=serif(18), tone="accent"))


def _remark() -> Label:
    return _line(Label(face=font(13), tone="muted"))


class ComparisonView(CompositeView[Comparison]):
    def build(self) -> None:
        self._entrants: list[Entrant] = []
        self._aspects: list[Aspect] = []
        self._labelled = True  # whether the rows' labels have room
        self.scope = Segments("What matters", "All rows")
        self.scope.chosen.connect(lambda: self.redraw())
        self.mode = DiceMode(self.document)
        self.tabs = Segments(*map(str, range(1, _PLACES + 1)))
        self.tabs.chosen.connect(lambda: self._fit())
        self._key = Key()
        self.headers = [Header(partial(self._act, place)) for place in range(_PLACES)]
        self._labels = _Column()
        self._labels.setFixedWidth(WIDTH)
        self._columns = [_Column() for _ in range(_PLACES)]
        for widget in (*self.headers, *self._columns):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
        heads = row(self._key, *self.headers, gap=_GAP)
        cards = row(self._labels, *self._columns, gap=_GAP)
        for place in range(_PLACES):
            heads.setStretch(place + 1, 1)
            cards.setStretch(place + 1, 1)
        self._tools = row(self.tabs, self.scope, STRETCH, self.mode)
        self.why = Starred()
        self._top = panel("", column(self._tools, self.why, heads))
        self._sources: list[Provenance] = []  # of the rows in view
        self.footnote = Footnote(lambda: self.document.follow_daggers(*self._sources))
        self._scrolled = column(cards, self.footnote, STRETCH)
        self.scroll_area = scrolling(panel("", self._scrolled))
        self._body = column(self._top, self.scroll_area)
        self._body.setStretch(1, 1)
        self._body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._body)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.document.dice_mode_changed.connect(self._change_mode)

    @property
    def wide(self) -> bool:  # type: ignore[override]
        """One person alone leaves room for the live sheet."""
        return sum(each.begun for each in self._entrants) > 1

    def _change_mode(self) -> None:
        if self.isVisible():
            self.draw()

    def card(self, entrant: int, label: str) -> RollFace:
        return cast(RollFace, self._columns[entrant].widgets[label])

    def draw(self) -> None:
        self._entrants = list(self.composite.entrants())
        self._aspects = list(self.composite.aspects())
        choice = next(iter(self.asked.values()), None)
        kept = str(choice.stored) if choice and not choice.open else ""
        for header, entrant in zip(self.headers, self._entrants, strict=False):
            header.draw(entrant, kept, choice is not None)
        self.why.say(next((each.why for each in self._entrants if each.why), ""))
        self._key.concept = self.document.evaluation.hero.concept.name
        self.scope.buttons[1].say(f"All {len(self._aspects)} rows")
        self.mode.select(self.document.types_dice)
        self._draw_rows()
        self._fit()

    def _draw_rows(self) -> None:
        """Whoever types their dice is shown every roll that is still to be made."""
        typing = self.document.types_dice and any(each.to_finish and each.begun for each in self._entrants)
        if typing:
            self.scope.select(1)
        everything = self.scope.index == 1
        self.scope.setEnabled(not typing)
        group = ""
        self._sources = []
        for aspect in self._aspects:
            if not (everything or aspect.matters):
                continue
            columns = self._columns[: len(aspect.entries)]
            if aspect.group != group:
                group = aspect.group
                self._labels.place((group,), _heading).setText(group)
                members = [each for each in self._aspects if each.group == group]
                may_pick = any(unused_dice(self, members, place) for place in range(len(columns)))
                for place, each in enumerate(columns):
                    each.place((group,), _remark).setText(aspect.die_help if may_pick and not place else "")
            self._sources.append(provenance_of_row(self, aspect))
            self._labels.place(aspect.label, RowLabel).draw(aspect, self._sources[-1])
            for place, each in enumerate(columns):
                face = each.place(aspect.label, partial(RollFace, self, True))
                draw_entry(self, face, aspect, place, self._labelled)
        for each in (self._labels, *self._columns):
            each.end()
        self.footnote.speak_of(provenance_of(self._sources))

    def _fit(self) -> None:
        """In a narrow window the people become tabs, and in a low one the headers scroll too."""
        places = len(self._entrants)
        one_at_a_time = self.width() < places * _LEAST_COLUMN
        self.tabs.setVisible(one_at_a_time)
        if self.tabs.index >= places:
            self.tabs.select(0)
        for place, (header, cards) in enumerate(zip(self.headers, self._columns, strict=True)):
            exists = place < places
            self.tabs.buttons[place].setVisible(exists)
            if exists:
                self.tabs.buttons[place].setAccessibleName(self._entrants[place].title)
            in_view = exists and (not one_at_a_time or place == self.tabs.index)
            header.setVisible(in_view)
            # One person's cards take the room under the empty place too.
            cards.setVisible(in_view and (one_at_a_time or self.wide or place == 0))
        labelled = self.width() >= WIDTH + places * _LEAST_LABELLED_COLUMN or one_at_a_time
        for labels in self._key, self._labels:
            labels.setVisible(labelled)
        if labelled != self._labelled:
            self._labelled = labelled
            self._draw_rows()
        ways = QBoxLayout.Direction
        self._tools.setDirection(ways.LeftToRight if self.width() >= 600 else ways.TopToBottom)
        holder = self._body if self.height() >= _HEADERS_FIT else self._scrolled
        if holder.indexOf(self._top) < 0:
            holder.insertWidget(0, self._top)
            self._top.lower()
        self._top.setContentsMargins(0, 0, SCROLL_BAR if holder is self._body else 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def focus_question(self, id: str) -> None:
        if not (self.document.types_dice and focus_open_roll(self)):
            buttons = [header.button for header in self.headers]
            next((each for each in buttons if each.isVisible() and each.isEnabled()), self).setFocus()

    def _act(self, place: int) -> None:
        entrant = self._entrants[place]
        if shortcut := entrant.to_finish:
            roll = entrant.begun or not self.document.types_dice
            if not roll:
                self.document.editor.tab = entrant.id
            self.attempt(lambda editor: editor.take_shortcut(shortcut, roll))
            focus_open_roll(self._columns[place])
        else:
            self._keep(place)

    def _keep(self, place: int) -> None:
        entrant = self._entrants[place]
        (choice,) = self.asked.values()

        def keep() -> None:
            if self.attempt(lambda editor: editor.answer(choice.id, entrant.id)):
                self.document.editor.tab = entrant.id

        if choice.id in self.document.evaluation.locks:
            keep()  # its refusal leads to the gamemaster
            return
        unused = unused_dice(self, self._aspects, place)
        lines = [f"You could still re-roll one die of {listed(unused)}."] if unused else []
        lines += [f"You could still add {each.title}." for each in self._entrants if not each.begun]
        words = "\n\n".join([*lines, choice.question.help])
        Dialog(self, f"Keep {entrant.title}?", words, verb="Keep", confirm=keep)
