"""The cards of the first screen: one for each game, one for each saved character."""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib.resources import files

from PySide6.QtCore import QEvent, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QContextMenuEvent,
    QImage,
    QKeyEvent,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from hero_forge.engine.about import About
from hero_forge.rules import GAMES
from hero_forge.storage.folders.listing import ListedCharacter
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, PaintedButton, column, hint, row, tooltip
from hero_forge.ui.widgets.keys import DELETE_KEYS
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, painting, text, text_width
from hero_forge.ui.widgets.portrait import draw_portrait
from hero_forge.ui.widgets.theme import Colours, accent_buttons, colours, font, is_dark, scheme, serif

_SNUG = "QPushButton[kind=accented] { padding: 0 6px; } QPushButton[kind=accented]:focus { padding: 0 5px; }"


class GamePicture(QWidget):
    """A game's picture, cropped to the card's rounded top."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self.setFixedHeight(130)
        self._picture = QSvgRenderer(str(files("hero_forge.resources") / "icons" / f"{game}.svg"), self)
        self._picture.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatioByExpanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.devicePixelRatioF()
        whole = self._picture.viewBoxF()
        image = QImage(self.size() * scale, QImage.Format.Format_RGB32)
        size = whole.size().scaled(image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        with painting(image) as painter:
            left, top = (image.width() - size.width()) / 2, (image.height() - size.height()) * 0.7
            self._picture.render(painter, QRectF(left, top, size.width(), size.height()))
        # Filling a path, unlike clipping to it, gives smooth corners.
        brush = QBrush(image)
        outline = QPainterPath()
        brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
        outline.addRoundedRect(QRectF(self.rect().adjusted(0, 0, 0, 12)), 9, 9)
        with painting(self) as painter:
            painter.fillPath(outline, brush)


class GameCard(QFrame):
    def __init__(
        self,
        about: About,
        new: Callable[[], object],
        roll: Callable[[], object],
        from_paper: Callable[[], object],
        start_as: Callable[[str], object],
    ) -> None:
        self._dark: bool | None = None
        super().__init__()
        self._about = about
        self._start_as = start_as
        self.setObjectName("card")
        self.picture = GamePicture(about.id)
        self.new = Button("New", new, "primary")
        self.roll = Button("Roll one for me", roll, "accented", dice=True)
        self.from_paper = Button("From paper", from_paper, "quiet")
        self.from_paper.setFont(font(13, True))
        self.from_paper.setAccessibleName(f"Enter a {about.title} character from paper")
        self.from_paper.setToolTip("Type in a character that you already have")
        self.concept = Button("Start as…", self._offer_concepts, "quiet")
        self.concept.setFont(font(13, True))
        self.concept.setAccessibleName(f"Start from a {about.title} concept")
        self.concept.setToolTip("Roll a scout, a healer or the like, to keep or roll again")
        self.new.setAccessibleName(f"New {about.title} character")
        self.roll.setAccessibleName(f"Roll a {about.title} character for me")
        words = column(
            Label(about.title, serif(22), wrap=True),
            Label(about.edition, font(13, True), "accent", wrap=True),
            hint(about.pitch, 14),
            STRETCH,
            row(self.new, self.roll, STRETCH, gap=6, margins=(0, 10, 0, 2)),
            row(self.concept, self.from_paper, STRETCH, gap=2),
            gap=2,
            margins=(13, 8, 8, 6),
        )
        self.setLayout(column(self.picture, words, gap=0, margins=(0, 0, 0, 0)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _offer_concepts(self) -> None:
        from hero_forge.engine.concepts import concepts
        from hero_forge.generation.recipes import shipped_recipes

        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for recipes in concepts(self._about.id).values(), shipped_recipes(self._about.id):
            menu.addSeparator()
            for recipe in recipes:
                menu.addAction(f"{recipe.name}. {recipe.help}", partial(self._start_as, recipe.id))
        menu.popup(self.concept.mapToGlobal(self.concept.rect().bottomLeft()))

    def _recolour(self) -> None:
        if self._dark != is_dark():
            self._dark = is_dark()
            c = scheme(self._dark, self._about)
            self.roll.accent = c.accent
            self.roll.draw_die()
            self.setStyleSheet(accent_buttons(c) + _SNUG)

    def event(self, event: QEvent) -> bool:
        # Not sooner: a widget with a style sheet of its own is styled again at every change of parent.
        first = event.type() == QEvent.Type.Polish
        if first or (event.type() == QEvent.Type.StyleChange and self._dark is not None):
            self._recolour()
        return super().event(event)


def _day(timestamp: float) -> str:
    day = date.fromtimestamp(timestamp)
    today = date.today()
    english = QLocale.c()  # as the rest of the window is
    if 0 <= (ago := (today - day).days) < 7:
        return ("Today", "Yesterday")[ago] if ago < 2 else english.dayName(day.isoweekday())
    month = english.monthName(day.month, QLocale.FormatType.ShortFormat)
    return f"{day.day} {month}" + ("" if day.year == today.year else f" {day.year}")


def _state(listed: ListedCharacter, c: Colours) -> tuple[str, str]:
    """In a word or two, with its colour."""
    if listed.problem:
        return "Cannot be read", c.error
    if listed.fate:
        return listed.fate, c.muted
    if listed.in_play:
        return "In play", c.accent
    return ("Ready to play", c.ok) if listed.finished else ("Draft", c.warning)


def _spoken(listed: ListedCharacter) -> str:
    about = GAMES.get(listed.game)
    state, _ = _state(listed, colours())
    return ", ".join(
        filter(None, (listed.problem, about and about.title, listed.role, state, _day(listed.modified)))
    )


class CharacterCard(PaintedButton):
    def __init__(
        self,
        listed: ListedCharacter,
        open: Callable[[], object],
        duplicate: Callable[[], object],
        delete: Callable[[], object],
        successor: Callable[[], object],
    ) -> None:
        self._name = listed.path.name if listed.problem else listed.name or "Unnamed"
        super().__init__(f"Open {self._name}")
        self.listed = listed
        self._duplicate = duplicate
        self._delete = delete
        self._successor = successor
        self.setAccessibleDescription(_spoken(listed))
        self.setFixedHeight(72)
        self.setToolTip(tooltip(listed.problem or listed.path.name))
        self.clicked.connect(lambda: open())
        self.more = Button("•••", self._menu, "quiet")
        self.more.setAccessibleName(f"Duplicate or delete {self._name}")
        self.more.setParent(self)

    @staticmethod
    def words(listed: ListedCharacter) -> str:
        """What a search looks in."""
        game = GAMES[listed.game].title if listed.game else ""
        return f"{listed.name} {listed.role} {listed.fate} {listed.path.stem} {game}".casefold()

    def _menu(self) -> None:
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("D&uplicate", self._duplicate).setEnabled(not self.listed.problem)
        if self.listed.fate:
            menu.addAction("Make a &successor", self._successor)
        menu.addAction("&Delete", self._delete)
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DELETE_KEYS:
            self._delete()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.more.setGeometry(self.width() - 40, 23, 34, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        listed = self.listed
        about = GAMES.get(self.listed.game)
        c = scheme(is_dark(), about)
        focused = self.hasFocus()
        state, tone = _state(listed, c)
        about_it = listed.problem or " · ".join(filter(None, [about and about.title, listed.role]))
        with painting(self) as painter:
            box(painter, self.rect(), c.card, self.outline(c.hairline), 10, 2 if focused else 1)
            if not draw_portrait(painter, QRect(10, 12, 48, 48), listed.portrait, 24):
                box(
                    painter,
                    QRect(14, 16, 40, 40),
                    c.edge if listed.problem or listed.fate else c.accent,
                    radius=20,
                )
                initial = "?" if listed.problem else self._name[0].upper()
                text(painter, QRect(14, 16, 40, 40), initial, serif(22), c.on_accent, CENTRE)
            for top, left, right, left_font, right_font, left_ink, right_ink in (
                (13, self._name, _day(listed.modified), serif(18), font(13), c.ink, c.muted),
                (37, about_it, state, font(13), font(13, True), c.muted, tone),
            ):
                line = QRect(66, top, self.width() - 110, 24)
                text(painter, line, right, right_font, right_ink, RIGHT)
                text(
                    painter,
                    line.adjusted(0, 0, -text_width(right, right_font) - 8, 0),
                    left,
                    left_font,
                    left_ink,
                )
