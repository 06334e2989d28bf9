"""The screen for the game itself: body and gauges, weapons and skills."""

from contextlib import suppress

from hero_forge.engine.answer import Waiting
from hero_forge.engine.sheet.blocks import Block, Prose, cell_text
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import daggered, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLinks
from hero_forge.ui.play.body import BodyView
from hero_forge.ui.play.cards import Card, TwoColumns, show_if, title
from hero_forge.ui.play.conditions import ConditionsCard
from hero_forge.ui.play.location_boxes import LocationBoxes
from hero_forge.ui.play.moves import ask_move
from hero_forge.ui.play.roll_layout import SkillLayout, WeaponLayout
from hero_forge.ui.play.roll_view import RollScore, RollView, across_columns, matching
from hero_forge.ui.play.table_buttons import TableButtons
from hero_forge.ui.play.trackers import Gauges, Wounds
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, row, set_tone
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import CENTRE
from hero_forge.ui.widgets.theme import font

_GAUGES_ABOVE_BUTTONS = 3  # under a body, any more would push the buttons out of view


class HealthCard(Card):
    def __init__(self, document: CharacterDocument, fights: FightLinks) -> None:
        self._title = title("")
        self._help = Label(face=font(12), tone="muted")
        self.condition = Label(face=font(13, True), tone="error", wrap=True)
        self.body = BodyView(self._open)
        self.boxes = LocationBoxes(self._open)
        self.gauges = Gauges(document)
        self.wounds = Wounds(document)
        self.moves = TableButtons(document, fights)
        self._legend = hint(size=12)
        self._legend.setAlignment(CENTRE)
        head = row(self._title, STRETCH, self._help)
        diagram = column(self.body, self.boxes, self._legend, gap=4)
        self._below = column(self.gauges, self.moves)
        super().__init__(document, head, diagram, self.condition, self._below, self.wounds)

    def draw(self) -> None:
        play, shown = self.document.evaluation.play, self.document.evaluation.shown
        body = shown.diagram
        targets = [] if body else play.targets()
        provenance = provenance_of(body, [each.basis for each in targets])
        self._title.setText(daggered("Body", provenance) if body or targets else "Health")
        self._help.setText("Click a location to wound or heal it" if body or targets else "")
        show_if(self.boxes, bool(targets))
        if targets:
            self.boxes.draw(play, play)
        show_if(self.body, bool(body))
        self._legend.say(cell_text(body.note) if body else "")
        if body:
            self.body.draw(body)
        condition = play.condition()
        self.condition.setText(condition or "Fit")  # never hidden, or the gauges would jump under the mouse
        set_tone(self.condition, "error" if condition else "ok")
        of_arms = play.arm_gauges()
        self.gauges.draw([each for each in shown.gauges if each not in of_arms])
        self.moves.draw()
        crowded = bool(body or targets) and len(self.gauges.rows) > _GAUGES_ABOVE_BUTTONS
        if self._below.indexOf(last := self.gauges if crowded else self.moves) == 0:
            self._below.addWidget(last)
            last.raise_()  # the Tab key follows the order of children
            self.wounds.raise_()
        self.wounds.refresh()

    def _open(self, part: str) -> None:
        hit = next(move for move in self.document.evaluation.play.moves() if move.id == "hit")
        wounds = Wounds(self.document, part)
        wounds.refresh()
        for wound in wounds.rows.values():
            wound.points.setEnabled(False)  # a number typed here, then Record, would be a new hit
        if wounds.rows:
            caption = Label("Or heal a wound here", font(14, True))
            dialog = ask_move(self, self.document, hit, {"location": part}, caption, wounds)
            self.document.changed.connect(dialog.close)
        else:
            ask_move(self, self.document, hit, {"location": part})


class WoundsCard(Card):
    """A body fills its column, so the health card's wounds move here, where a new one is seen."""

    def __init__(self, document: CharacterDocument, health: HealthCard) -> None:
        self._health, self._holder = health, column()
        super().__init__(document, title("Open wounds"), self._holder)
        self.hide()

    def draw(self) -> None:
        health = self._health
        wanted = bool(health.wounds.rows) and not (health.body.isHidden() and health.boxes.isHidden())
        if wanted and self._holder.indexOf(health.wounds) < 0:
            self._holder.addWidget(health.wounds)
        show_if(self, wanted)


class WeaponsCard(Card):
    def __init__(self, document: CharacterDocument, roll: RollScore) -> None:
        self.scores = RollView(document, "Weapons", WeaponLayout, roll)
        self.gauges = Gauges(document)
        super().__init__(document, self.scores, self.gauges)

    def draw(self) -> None:
        play, shown = self.document.evaluation.play, self.document.evaluation.shown
        self.scores.offer([each for each in shown.weapons if not isinstance(each, Prose)])
        self.gauges.draw(play.arm_gauges())
        show_if(self.gauges, bool(self.gauges.rows))
        show_if(self, self.scores.maximumHeight() > 0)


class SpellsCard(Card):
    """The text that a game gives with its weapons. It is long, so it stands apart from what is rolled."""

    def __init__(self, document: CharacterDocument, roll: RollScore) -> None:
        self.text = RollView(document, "Spells", WeaponLayout, roll)
        super().__init__(document, self.text)

    def draw(self) -> None:
        blocks: list[Block] = []
        with suppress(Waiting):  # the other cards say so
            blocks += (each for each in self.document.evaluation.shown.weapons if isinstance(each, Prose))
            self.text.offer(blocks)
        show_if(self, bool(blocks))


class SkillsCard(Card):
    def __init__(self, document: CharacterDocument, roll: RollScore) -> None:
        self.scores = RollView(document, "Skills", SkillLayout, roll)
        self.search = LineEdit("Find any skill", "Find any skill")
        self._none = hint()
        self.search.setMaximumWidth(150)
        self.search.textChanged.connect(self.refresh)
        self.search.textChanged.connect(lambda: lay_out_now(self))
        self.search.returnPressed.connect(self.scores.setFocus)
        head = row(title("Skills"), hint("Click to roll, right-click for why", 12), self.search)
        head.setStretch(1, 1)
        self.footnote = hint(size=12)
        super().__init__(document, head, self.scores, self._none, self.footnote)

    def draw(self) -> None:
        play, shown = self.document.evaluation.play, self.document.evaluation.shown
        skills = across_columns(play.skills())
        found = matching(skills, self.search.text())
        self.scores.offer(found)
        self._none.say("" if found else "No skill has that name.")
        screen = provenance_of(
            shown.characteristics, shown.diagram, shown.weapons, skills, shown.moves, play.borrowed_rules
        )
        self.footnote.say(footnote(screen))


class MainTab(TwoColumns):
    def __init__(self, document: CharacterDocument, roll: RollScore, fights: FightLinks) -> None:
        self.health = HealthCard(document, fights)
        self.spells = SpellsCard(document, roll)
        self.conditions = ConditionsCard(document)
        self.weapons = WeaponsCard(document, roll)
        self.skills = SkillsCard(document, roll)
        right = self.conditions, WoundsCard(document, self.health), self.weapons, self.skills
        super().__init__([self.health, self.spells], right, (44, 56))
