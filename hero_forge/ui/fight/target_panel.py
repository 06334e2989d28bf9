"""Whoever is hurt, or else the target, or else whoever acts: the body and the gauges, before and after."""

from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play.rules import Play
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import IN_BRIEF
from hero_forge.ui.fight.headline import Headline
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.fight.vitals import Vitals
from hero_forge.ui.play.body import BodyView
from hero_forge.ui.play.location_boxes import LocationBoxes
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.widgets.controls import STRETCH, Button, column, hairline, hint, row

RULINGS = {"hit": "Hurt…", "heal": "Heal…", "condition": "Condition…"}
_BOX = 49
_LEAST_FIGURE, _WHOLE_FIGURE = 4 * _BOX + 6, 270


class TargetPanel(QFrame):
    location_chosen = Signal(str)
    ruling_wanted = Signal(str)
    sheet_wanted = Signal()
    daggers_followed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.subject = ""
        self._plan: Plan | None = None
        self._turned_to = ""  # of several who are wounded
        self._takes_clicks = False
        self._drawn: tuple[Play[Any], Play[Any]] | None = None
        self.name = Headline(18)
        self.other = Button("", self._turn, "link")
        self.body = BodyView(self._choose, _LEAST_FIGURE)
        self.body.setMaximumHeight(_WHOLE_FIGURE)
        self.boxes = LocationBoxes(self._choose, _BOX)
        self.note = hint(size=12)
        self.vitals = Vitals()
        self.rulings = {
            id: Button(words, partial(self.ruling_wanted.emit, id), "link") for id, words in RULINGS.items()
        }
        self.sheet = Button("Sheet", self.sheet_wanted.emit, "link")
        self.footnote = Footnote(self.daggers_followed.emit)
        self.footnote.say(f"{IN_BRIEF}. Check your book…")
        for link in self.other, self.sheet, *self.rulings.values():
            link.setObjectName("slim")
            link.setMaximumHeight(22)
        self.footnote.setObjectName("slim")
        self.footnote.setMaximumHeight(18)
        head = row(self.name, self.other, gap=0)
        head.setStretch(0, 1)
        about = column(head, self.body, self.note, self.boxes, self.vitals, gap=2, margins=(6, 0, 6, 2))
        foot = column(hairline(), margins=(6, 0, 6, 1))
        links = row(*self.rulings.values(), STRETCH, self.sheet, gap=0)
        whole = column(about, foot, links, STRETCH, self.footnote, gap=0, margins=(5, 3, 5, 1))
        about.setStretchFactor(self.body, 1)  # the figure has first call on any height to spare
        whole.setStretchFactor(about, 1)
        self.setLayout(whole)

    def draw(self, plan: Plan) -> None:
        self._plan, wounded = plan, plan.wounded
        if self._turned_to not in wounded:
            self._turned_to = ""
        id = self._turned_to or plan.target or plan.actor
        if wounded and id not in wounded:  # as when a fumble hits an ally
            id = wounded[0]
        self.subject = id
        if wounded[1:]:
            self.other.say(f"Also hurt: {plan.short_names[self._next(wounded)]}")
        self.other.setVisible(len(wounded) > 1)
        play = plan.plays[id]
        after = plan.after.get(id, play)
        roll = plan.location_roll
        self._takes_clicks = picks = bool(
            roll and roll.words.picks and not (wounded[1:] and id != plan.target)
        )
        self.name.say(
            play.fighter.name, "Click a location to choose it" if picks else "", plan.short_names[id]
        )
        rulings = {each.id for each in plan.deeds_of(id) if each.kind == "ruling"}
        for ruling, button in self.rulings.items():
            button.setEnabled(ruling in rulings and not plan.progress.ended)
        self.footnote.speak_of(provenance_of(plan.basis))
        if (play, after) != self._drawn:
            self._drawn = play, after
            with suppress(Waiting):
                self._draw_fighter(play, after)

    def _choose(self, location: str) -> None:
        if self._takes_clicks:
            self.location_chosen.emit(location)

    def _next(self, wounded: list[str]) -> str:
        return wounded[(wounded.index(self.subject) + 1) % len(wounded)]

    def _turn(self) -> None:
        if self._plan:
            self._turned_to = self._next(self._plan.wounded)
            self.draw(self._plan)

    def _draw_fighter(self, play: Play[Any], after: Play[Any]) -> None:
        figure = play.diagram()
        if figure:
            self.body.draw(figure, None if after is play else after.diagram())
        else:
            self.boxes.draw(play, after)
        for location in *self.body.locations.values(), *self.boxes.locations.values():
            location.takes_enter = False  # which applies
        self.body.setVisible(bool(figure))
        self.note.say(cell_text(figure.note) if figure and figure.locations[0].left is None else "")
        boxed = not figure and bool(self.boxes.locations)
        self.boxes.setVisible(boxed)
        self.vitals.draw(play, after, whole=not (figure or boxed))
