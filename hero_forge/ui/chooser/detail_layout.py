"""Laying out what an option gives and needs, as a list of things to draw."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont

from hero_forge.engine.preview.changes import Change
from hero_forge.engine.preview.follow_ups import Offered
from hero_forge.engine.steps.offers import Thing
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.search import closeness, plain
from hero_forge.ui.sheet.drawing import Patch, Words
from hero_forge.ui.widgets.marks import STAR_ROOM
from hero_forge.ui.widgets.painting import LEFT, RIGHT, WRAPPED, metrics, text_width, wrapped_height
from hero_forge.ui.widgets.theme import font, serif

T = TypeVar("T")
Sign = Literal["tick", "lock", "warning", "none"]
INSET = 16
_LINE = 23
_GUTTER = 18
_BAR = 36
_NOTE = 68
_NARROWEST_COLUMN = 188
_INDEX_COLUMN, _INDEX_LINE = 150, 20
_FEW_SKILLS, _FEW_FIGURES, _FEW_EXPLAINED, _FEW_NAMES, _FEW_OPTIONS = 8, 3, 3, 14, 4


class Fold(NamedTuple):
    """The place of a button that opens or closes a list."""

    title: str
    words: str
    top: int


class DetailLayout:
    """Each method adds a part below the last. What the search matches comes first, and is marked."""

    def __init__(self, width: int, opened: Container[str], sought: str) -> None:
        self.patches: list[Patch] = []
        self.words: list[Words] = []
        self.signs: list[tuple[Sign, int]] = []  # each with its top
        self.stars: list[QPointF] = []
        self.folds: list[Fold] = []
        self.tips: list[tuple[QRect, str]] = []
        self.bottom = 4
        self._width = width - INSET - 4
        self._opened = opened
        self._sought = plain(sought).split()

    def paragraph(self, words: str, face: QFont, ink: str = "ink", indent: int = 0, gap: int = 6) -> None:
        if words:
            width = self._width - indent
            rect = QRect(INSET + indent, self.bottom + gap, width, wrapped_height(words, face, width))
            self.words.append(Words(rect, words, face, ink, WRAPPED))
            self.bottom = rect.bottom() + 1

    def verdict(self, sign: Sign, lead: str, words: str = "") -> None:
        """A mark, a few strong words, and the reason beside them or beneath."""
        ink = {"tick": "ok", "none": "ink"}.get(sign, "warning")
        self.signs.append((sign, self.bottom + 5))
        indent = 22 + text_width(lead, font(13, True)) + (6 if lead else 0)
        self._put(QRect(INSET + 22, self.bottom + 5, indent - 22, 19), lead, font(13, True), ink)
        if not lead or text_width(words, font(13)) <= self._width - indent:
            end = self.bottom + 24
            self.paragraph(words, font(13), indent=indent, gap=5)
            self.bottom = max(self.bottom, end)
        else:
            self.bottom += 24
            self.paragraph(words, font(13), indent=22, gap=0)

    def skills(self, title: str, changes: Sequence[Change], notes: Mapping[str, Sequence[str]]) -> None:
        """`notes` are by id, and stand in columns before the bars."""
        shown = self._heading(title, changes, _FEW_SKILLS, lambda each: f"{each.label} {each.help}")
        if not shown:
            return
        moves = any(each.before != each.after for each in changes)
        now = max(text_width(each.result, font(14, True)) for each in shown)
        was = max(text_width(each.was, font(12)) for each in shown) if moves else 0
        needed = max(text_width(each.label, font()) for each in shown) + was + now + 10
        across = 2 if self._width >= 2 * max(needed, _NARROWEST_COLUMN) + _GUTTER and not notes else 1
        width = (self._width - _GUTTER * (across - 1)) // across
        down = divide_up(len(shown), across)
        for index, change in enumerate(shown):
            left = INSET + index // down * (width + _GUTTER)
            rect = QRect(left, self.bottom + index % down * _LINE, width, _LINE)
            self._skill(change, rect.adjusted(0, 0, -was - now - 10, 0), notes.get(change.id, ()))
            self._put(rect.adjusted(0, 1, -now - 5, 0), change.was if moves else "", font(12), "muted", RIGHT)
            self._put(rect, change.result, font(14, True), "warning" if change.falls else "accent", RIGHT)
        if len(shown) > down:
            self._divide(INSET + width + _GUTTER // 2, down * _LINE)
        self.bottom += down * _LINE

    def _divide(self, x: int, height: int) -> None:
        self.patches.append(Patch(QRect(x, self.bottom + 3, 1, height - 6), "hairline"))

    def _skill(self, change: Change, rect: QRect, notes: Sequence[str]) -> None:
        """Its name, its notes, and a bar where there is room."""
        if notes or text_width(change.label, font()) <= rect.width() - _BAR - 6:
            sizes = [(100, "hairline"), (change.after.size if change.after else 0, "accent")]
            sizes.append((change.before.size if change.before else 0, "edge"))
            for size, colour in sorted(sizes, key=lambda each: -min(each[0], 100)):
                if length := int(_BAR * min(max(size, 0), 100) / 100):
                    self.patches.append(Patch(QRect(rect.right() - _BAR, rect.top() + 9, length, 6), colour))
        taken = _BAR + 10 + len(notes) * _NOTE if notes else 0
        self._name(rect.adjusted(0, 0, -taken, 0), change.label, change.help, font())
        for index, note in enumerate(notes):
            place = QRect(rect.right() - taken + index * _NOTE, rect.top(), _NOTE, _LINE)
            self._put(place, note, font(13), "muted", RIGHT)

    def figures(self, title: str, changes: Sequence[Change]) -> None:
        shown = self._heading(title, changes, _FEW_FIGURES, lambda each: each.label)
        across = min(len(shown), _FEW_FIGURES if self._width > 380 and len(shown) != 4 else 2)
        widest = max((text_width(each.label, font(12)) for each in shown), default=0)
        room_for = max((self._width + 6) // (widest + 20), 1)
        width = (self._width + 6) // min(max(across, 2), room_for) - 6
        across = min(across, room_for)
        for index, change in enumerate(shown):
            tile = QRect(
                INSET + index % across * (width + 6), self.bottom + 2 + index // across * 52, width, 46
            )
            self.patches.append(Patch(tile, "page"))
            self.tips.append((tile, f"{change.label}. {change.help}"))
            self._put(tile.adjusted(10, 3, -4, -25), change.label, font(12), "muted")
            was = change.was if change.before else ""
            taken = text_width(was, font(12)) + 4 if was else 0
            self._put(tile.adjusted(10, 21, -4, -3), was, font(12), "muted")
            self._put(tile.adjusted(10 + taken, 20, -4, -4), change.result, font(15, True), "ink")
        if shown:
            self.bottom += divide_up(len(shown), across) * 52 - 4

    def explained(self, title: str, things: Sequence[Thing]) -> None:
        """Those that are folded away are still named."""
        every = _alike_together(things)
        shown = self._heading(title, every, _FEW_EXPLAINED, _all_words)
        for thing in shown:
            line = QRect(INSET, self.bottom + 2, self._width, 20)
            self._name(line, thing.name, thing.help, font(14, True))
            taken = text_width(thing.name, font(14, True))
            if thing.starred:
                self.stars.append(QPointF(INSET + taken + 9, line.center().y() + 1))
            taken += STAR_ROOM + 6
            self._put(line.adjusted(taken, 1, 0, 0), thing.figures, font(12), "muted", RIGHT)
            self.bottom += 22
            self.paragraph(thing.help, font(13), "muted", gap=0)
            self.bottom += 2
        if rest := [thing for thing in every if thing not in shown]:
            self.paragraph(f"And {len(rest)} more", font(13, True), "muted")
            self._index(rest)

    def _index(self, things: Sequence[Thing]) -> None:
        """Names from A to Z, down columns. One that is too long for a column has a line beneath them."""
        across = max(1, self._width // _INDEX_COLUMN)
        width = self._width // across
        ordered = sorted(things, key=lambda thing: plain(thing.name))
        short = [thing for thing in ordered if text_width(thing.name, font(13)) <= width - 8]
        down = divide_up(len(short), across)
        self.bottom += 2
        for index, thing in enumerate(short):
            left, top = INSET + index // down * width, self.bottom + index % down * _INDEX_LINE
            self._name(QRect(left, top, width, _INDEX_LINE), thing.name, thing.help, font(13))
        self.bottom += down * _INDEX_LINE
        for thing in ordered:
            if thing not in short:
                self._name(
                    QRect(INSET, self.bottom, self._width, _INDEX_LINE), thing.name, thing.help, font(13)
                )
                self.bottom += _INDEX_LINE

    def chips(self, title: str, things: Sequence[Thing]) -> None:
        left = INSET
        shown = self._heading(title, things, _FEW_NAMES, _all_words)
        for thing in shown:
            own = text_width(thing.name, font(13))
            figures = text_width(thing.figures, font(12, True)) + 6 if thing.figures else 0
            width = min(own + figures + 16, self._width)
            if left + width > INSET + self._width:
                left = INSET
                self.bottom += 28
            chip = QRect(left, self.bottom + 2, width, 24)
            self.patches.append(Patch(chip, "warning_tint" if self._matches(_all_words(thing)) else "page"))
            self.tips.append((chip, thing.help))
            self._put(chip.adjusted(8, 0, -6, 0), thing.name, font(13), "ink")
            if own + figures + 16 <= width:
                self._put(chip.adjusted(8 + own + 6, 1, 0, 0), thing.figures, font(12, True), "accent")
            left += width + 4
        if shown:
            self.bottom += 26

    def choices(self, title: str, choices: Sequence[Offered]) -> None:
        """Each has its label, and the first of its options."""
        long = any(len(each.things) > _FEW_OPTIONS + 1 for each in choices)
        if choices:
            self._title(title, "Show all" if long else "")
        for choice in choices:
            things = self._sought_first(choice.things, lambda thing: thing.name)
            line = QRect(INSET, self.bottom + 4, self._width, 19)
            self._name(line, choice.title, "; ".join(each.name for each in things), font(13, True))
            if title not in self._opened and len(things) > _FEW_OPTIONS + 1:
                self._put(line, f"{_FEW_OPTIONS} of {len(things)}", font(12), "muted", RIGHT)
                things = things[:_FEW_OPTIONS]
            self.bottom += 23
            self._options(_by_figure(things, choice))

    def _options(self, names: Mapping[str, Sequence[str]]) -> None:
        """A figure is said once, before the names that share it."""
        indent = max((text_width(figure, font(13, True)) + 12 for figure in names if figure), default=0)
        for figure in sorted(names, key=lambda each: (len(each), each), reverse=True):  # the highest first
            sharing = "; ".join(names[figure])  # a name may hold a comma
            place = QRect(INSET, self.bottom + 2, indent, metrics(font(13)).height())
            self._put(place, figure, font(13, True), "accent")
            self.paragraph(sharing, font(13), "muted", indent, gap=2)

    def _heading(self, title: str, things: Sequence[T], few: int, words: Callable[[T], str]) -> Sequence[T]:
        """Gives the things to show under it. One thing alone is never folded away."""
        if not things:
            return ()
        few += len(things) == few + 1
        self._title(title, f"Show all {len(things)}" if len(things) > few else "")
        return self._sought_first(things, words)[: None if title in self._opened else few]

    def _title(self, title: str, offer: str) -> None:
        top = self.bottom + 10
        self._put(QRect(INSET, top, self._width - (92 if offer else 0), 24), title, serif(17), "accent")
        self.patches.append(Patch(QRect(INSET, top + 25, self._width, 1), "hairline"))
        if offer:
            self.folds.append(Fold(title, "Show fewer" if title in self._opened else offer, top - 1))
        self.bottom = top + 29

    def _name(self, rect: QRect, name: str, help: str, face: QFont) -> None:
        if self._matches(f"{name} {help}"):
            width = min(text_width(name, face), rect.width()) + 6
            self.patches.append(Patch(QRect(rect.left() - 3, rect.top() + 1, width, 20), "warning_tint"))
        self.tips.append((rect, f"{name}. {help}"))
        self._put(rect, name, face, "ink")

    def _put(self, rect: QRect, words: str, face: QFont, ink: str, align: Qt.AlignmentFlag = LEFT) -> None:
        if words:
            self.words.append(Words(rect, words, face, ink, align))

    def _matches(self, words: str) -> bool:
        return any(closeness(word, plain(words)) for word in self._sought)

    def _sought_first(self, things: Sequence[T], words: Callable[[T], str]) -> list[T]:
        return sorted(things, key=lambda each: not self._matches(words(each)))


def _alike_together(things: Sequence[Thing]) -> list[Thing]:
    """Forms of one spell share their words: "Detect (Life, Magic)"."""
    alike: dict[tuple[str, str], list[Thing]] = {}
    for thing in things:
        alike.setdefault((thing.name.partition(" (")[0], thing.help), []).append(thing)
    together = []
    for (stem, _), (first, *others) in alike.items():
        forms = ", ".join(each.name.partition(" (")[2].removesuffix(")") for each in (first, *others))
        together.append(first._replace(name=f"{stem} ({forms})") if others else first)
    return together


def _by_figure(things: Sequence[Thing], choice: Offered) -> dict[str, list[str]]:
    """Their names, under the figure that the choice quotes. Under "Lore", "Lore (Plant)" is "Plant"."""
    names: dict[str, list[str]] = {}
    for thing in things:
        stem, _, kind = thing.name.partition(" (")
        name = kind.removesuffix(")") if kind and stem == choice.title else thing.name
        figures = thing.figures.split(" · ")
        if choice.in_full and thing.figures:
            names.setdefault("", []).append(f"{name} ({', '.join(figures)})")
        else:
            names.setdefault(figures[0] if choice.quoted else "", []).append(name)
    return names


def _all_words(thing: Thing) -> str:
    return f"{thing.name} {thing.help}"
