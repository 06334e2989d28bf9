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
_FIGURE_HEIGHT = 233


class TargetPanel(QFrame):
    location_chosen = Signal(str)
    ruling_wanted = Signal(str)
    sheet_wanted = Signal()
    daggers_followed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.subject = ""
        self._drawn: tuple[Play[Any], Play[Any]] | None = None
        self.name = Headline(18)
        self.body = BodyView(self.location_chosen.emit, _FIGURE_HEIGHT)
        self.boxes = LocationBoxes(self.location_chosen.emit)
        self.note = hint(size=12)
        self.vitals = Vitals()
        self.rulings = {
            id: Button(words, partial(self.ruling_wanted.emit, id), "link") for id, words in RULINGS.items()
        }
        self.sheet = Button("Sheet", self.sheet_wanted.emit, "link")
        self.footnote = Footnote(self.daggers_followed.emit)
        self.footnote.say(f"{IN_BRIEF}. Check your book…")
        about = column(
            self.name,
            self.body,
            self.note,
            self.boxes,
            hairline(),
            self.vitals,
            hairline(),
            gap=5,
            margins=(6, 0, 6, 0),
        )
        links = row(*self.rulings.values(), STRETCH, self.sheet, gap=0)
        self.setLayout(column(about, links, STRETCH, self.footnote, gap=0, margins=(5, 6, 5, 1)))

    def draw(self, plan: Plan) -> None:
        id, wounded = plan.target or plan.actor, plan.wounded
        self.subject = id = (
            wounded[0] if wounded and id not in wounded else id
        )  # as when a fumble hits an ally
        play = plan.plays[id]
        after = plan.after.get(id, play)
        roll = plan.location_roll
        self.name.say(play.fighter.name, "Click a location to choose it" if roll and roll.words.picks else "")
        rulings = {each.id for each in plan.deeds_of(id) if each.kind == "ruling"}
        for ruling, button in self.rulings.items():
            button.setEnabled(ruling in rulings and not plan.progress.ended)
        self.footnote.speak_of(provenance_of(plan.basis))
        if (play, after) != self._drawn:
            self._drawn = play, after
            with suppress(Waiting):
                self._draw_fighter(play, after)

    def _draw_fighter(self, play: Play[Any], after: Play[Any]) -> None:
        figure = play.diagram()
        if figure:
            self.body.draw(figure, None if after is play else after.diagram())
        else:
            self.boxes.draw(play, after)
        self.body.setVisible(bool(figure))
        self.note.say(cell_text(figure.note) if figure and figure.locations[0].left is None else "")
        boxed = not figure and bool(self.boxes.locations)
        self.boxes.setVisible(boxed)
        self.vitals.draw(play, after, whole=not (figure or boxed))
