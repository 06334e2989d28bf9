"""The side of the first page: a rolled hero to keep or roll again, and the way back to earlier ones."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.engine.evaluation import Evaluation
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    PaintedButton,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import box, painting, stroke
from hero_forge.ui.widgets.reading import announce
from hero_forge.ui.widgets.theme import colours, font, serif
from hero_forge.ui.wizard.hero_banner import HeroBanner
from hero_forge.ui.wizard.start.hero_card import HeroCard
from hero_forge.ui.wizard.start.roller import HeroRoller

_BANNER_FITS = 330  # any lower, and the banner scrolls with the numbers, or it would leave them no room


class _Arrow(PaintedButton):
    def __init__(self, name: str, way: int, turn: Callable[[int], object]) -> None:
        super().__init__(name)
        self._way = way
        self.setToolTip(name)
        self.setFixedSize(24, 24)
        self.clicked.connect(lambda: turn(way))

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        way = self._way
        with painting(self) as painter:
            hovered = self.underMouse() and self.isEnabled()
            box(painter, self.rect(), c.tint if hovered else "", c.accent if self.hasFocus() else "", width=2)
            ink = c.accent if self.isEnabled() else c.hairline
            stroke(painter, QPointF(12, 12), [(-2 * way, -4.5), (2.5 * way, 0), (-2 * way, 4.5)], ink, 1.8)


class RolledHero(QFrame):
    def __init__(
        self,
        document: CharacterDocument,
        roller: HeroRoller,
        keep: Callable[[], object],
        roll_another: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName("The rolled hero")
        self._document = document
        self._roller = roller
        self._drawn: Evaluation | None = None
        self.promise = hint()
        self.earlier = _Arrow("Earlier roll", -1, self._turn)
        self.count = Label(face=font(13))
        self.later = _Arrow("Later roll", 1, self._turn)
        self.banner = HeroBanner(document.editor.game.about, 84, 21)
        self.card = HeroCard(document)
        self.refusal = Banner()
        self._refusal = panel("", column(self.refusal, margins=(12, 12, 0, 0)))
        self.keep = Button("Keep", keep, "primary")
        self.another = Button("Roll another", roll_another, dice=True)
        self.another.setToolTip(native_keys("Ctrl+R"))
        self.keep.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        title = Label("Or take one ready rolled", serif(18), "accent")
        turning = row(self.earlier, self.count, self.later, gap=0)
        top = row(title, turning, gap=0)
        top.setStretch(0, 1)
        self._scrolled = column(self._refusal, self.card, STRETCH, gap=0)
        self.scroll_area = scrolling(panel("", self._scrolled))
        buttons = row(self.keep, self.another, margins=(12, 10, 12, 10))
        buttons.setStretch(0, 1)
        body = self._body = column(self.banner, self.scroll_area, hairline(), buttons, gap=0)
        body.setStretch(1, 1)
        whole = column(column(top, self.promise, gap=2), panel("card", body), gap=10)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        roller.changed.connect(self._redraw)

    def resizeEvent(self, event: QResizeEvent) -> None:
        holder = self._body if self.height() >= _BANNER_FITS else self._scrolled
        if holder.indexOf(self.banner) < 0:
            holder.insertWidget(0, self.banner)

    def take_focus(self) -> None:
        """On Keep, as soon as there is a hero."""
        (self.keep if self.keep.isEnabled() else self).setFocus()

    def _turn(self, by: int) -> None:
        had_focus = self.earlier.hasFocus() or self.later.hasFocus()
        self._roller.turn(by)
        if had_focus and not (self.earlier if by < 0 else self.later).isEnabled():
            (self.later if by < 0 else self.earlier).setFocus(Qt.FocusReason.TabFocusReason)

    def _redraw(self) -> None:
        self.refresh()
        lay_out_now(self)

    def refresh(self) -> None:
        roller, document = self._roller, self._document
        hero = roller.hero
        if hero and hero is not self._drawn:
            self.banner.draw(hero)
            self.card.draw(hero)
            self.scroll_area.verticalScrollBar().setValue(0)
            if self._drawn:
                announce(self, f"{hero.name}, {self.banner.who.text()}")
            self._drawn = hero
        self.banner.setVisible(bool(hero))
        self.card.setVisible(bool(hero))
        self.refusal.say(roller.refusal, "warning")
        self._refusal.setVisible(bool(roller.refusal))
        place = f"{roller.index + 1} of {len(roller.heroes)}" if hero else ""
        self.count.setText("Rolling…" if roller.rolling else place)
        self.earlier.setEnabled(bool(roller.index if hero else roller.heroes))
        self.later.setEnabled(bool(hero) and roller.index + 1 < len(roller.heroes))

        kept = bool(hero and hero.character.seed == document.editor.character.seed and document.begun)
        self.keep.setEnabled(bool(hero) and not kept)
        if document.begun:
            self.keep.say("Kept" if kept else "Keep as new")
        else:
            self.keep.say(f"Keep {hero.name.split()[0]}" if hero else "Keep")
        self.keep.set_kind("plain" if document.begun else "primary")
        self.keep.setAccessibleDescription(f"{hero.name}, {self.banner.who.text()}" if hero else "")
        name = document.evaluation.hero.name or "Your draft"
        self.promise.setText(
            f"It gets its own file. {name} is not changed."
            if document.begun
            else "Nothing is saved until you keep one."
        )
        if self.hasFocus():
            self.take_focus()
