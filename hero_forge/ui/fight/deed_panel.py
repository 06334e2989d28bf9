"""The card of choices: who does what, to whom, and against which defence."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from hero_forge.editing.fight_editor import DEFENCE_KEYS
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.deeds import Deed, Defence
from hero_forge.engine.fight.resolving import Choices, act_of
from hero_forge.engine.problems import Refused
from hero_forge.ui.fight.badges import step_number
from hero_forge.ui.fight.choices import GAP, HEIGHT, Choice, ChoiceButton, ChoiceRow
from hero_forge.ui.fight.field_row import FieldRow
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.widgets.controls import Label, column, explain, hint, panel, row
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.menus import Item, drop_menu
from hero_forge.ui.widgets.painting import painting, text
from hero_forge.ui.widgets.theme import colours, font

_MOST_MODIFIER = 999
_CAPTION, _MODIFIER, _MARGIN = 80, 50, 13
_LEAST_ACTOR = 110
_ROLES = {"attack": "Attacker", "cast": "Caster", "aid": "Healer"}
_KEYS = {"parry": DEFENCE_KEYS[:2], **dict(zip(("dodge", "none", "counter"), DEFENCE_KEYS[2:], strict=True))}


def defence_keys(defences: Sequence[Defence]) -> dict[str, str]:
    """By the id of each. A third parry has none."""
    left = {kind: iter(keys) for kind, keys in _KEYS.items()}
    return {each.id: next(left[each.kind], "") for each in defences}


class _Caption(QWidget):
    def __init__(self, words: str = "", number: str = "") -> None:
        super().__init__()
        self._words, self._number = words, number
        self.setAccessibleName(f"{number} {words}".strip())
        self.setFixedSize(_CAPTION, HEIGHT)

    def say(self, words: str) -> None:
        if words != self._words:
            self._words = words
            self.setAccessibleName(f"{self._number} {words}".strip())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            if self._number:
                step_number(
                    painter, QRect(0, (HEIGHT - 20) // 2, 20, 20), self._number, c.accent, c.on_accent
                )
            text(
                painter,
                self.rect().adjusted(27 * bool(self._number), 0, 0, 0),
                self._words,
                font(14, True),
                c.ink,
            )


def _line(caption: _Caption, *widgets: QWidget) -> QFrame:
    """The first of `widgets` takes what is spare."""
    layout = row(caption, *widgets, gap=GAP)
    layout.setStretch(1, 1)
    layout.setAlignment(caption, Qt.AlignmentFlag.AlignTop)
    return panel("", layout)


def _modifier(name: str) -> NumberBox:
    box = NumberBox(name)
    box.empty_is_zero = True
    box.setObjectName("slim")
    box.setFixedWidth(_MODIFIER)
    box.setMaximumHeight(HEIGHT)
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    box.setPlaceholderText("±0")
    explain(box, f"{name}: added to its chance, such as -20.")
    _empty(box)
    return box


def _empty(box: NumberBox) -> None:
    box.blockSignals(True)
    box.unsent.release()
    box.write_number(0, -_MOST_MODIFIER, _MOST_MODIFIER)
    box.write("")
    box.blockSignals(False)


def _choice(option: Deed | Defence, key: str = "") -> Choice:
    chance = option.chance.shown if option.chance and not option.barred else ""
    tip = option.chance.working if option.chance else ""
    return Choice(option.id, option.label, key, None, chance, option.figures, option.barred, tip)


def _aimed(plan: Plan, deed: Deed) -> Deed:
    """With its chance against the chosen target. Only the deed on show has the boxes' values."""
    if plan.target and not (deed.barred or plan.refusal):
        choices = Choices(plan.actor, plan.target, turn=plan.progress.turn_of(plan.actor))
        if deed is plan.deed:
            choices = replace(choices, values=plan.values, modifier=plan.modifier)
        if chance := deed.chance_against(act_of(deed, choices, plan.fighters, plan.sides)):
            return replace(deed, chance=chance)
    return deed


class DeedPanel(QFrame):
    changed = Signal()  # it has put what its boxes hold into the plan
    target_chosen = Signal(str)
    defence_chosen = Signal(str)
    actor_chosen = Signal(str)
    deed_chosen = Signal(str)

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.setObjectName("card")
        self._plan = plan
        self._written: tuple[int, list[Field]] = 0, []
        self._role = _Caption()
        self.actor = ChoiceButton("Who acts", opens=True)
        self.actor.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.deed = ChoiceButton("Deed", opens=True)
        self.modifier, self.defence_modifier = _modifier("Modifier"), _modifier("Defence modifier")
        self._modifier_label = Label("Modifier", font(13), "muted")
        self.fields = FieldRow()
        self.about = hint()
        self.targets = ChoiceRow("Target", "Another")
        self.defences = ChoiceRow("Defence")
        self._first_line = row(
            self._role, self.actor, self.deed, self._modifier_label, self.modifier, gap=GAP
        )
        self._first_line.setStretch(2, 1)
        self._field_line = row(self.fields, margins=(_CAPTION + GAP, 0, 0, 0))
        self._target_line = _line(_Caption("Target", "1"), self.targets)
        self._defence_line = _line(_Caption("Defence", "2"), self.defences, self.defence_modifier)
        self.defences.raise_()  # so that Tab goes from the defence straight to the dice
        lines: list[QWidget | QLayout] = [
            self._first_line,
            self._field_line,
            self.about,
            self._target_line,
            self._defence_line,
        ]
        self.setLayout(column(*lines, gap=4, margins=(_MARGIN, 7, _MARGIN, 7)))
        self.actor.clicked.connect(self._offer_actors)
        self.deed.clicked.connect(self._offer_deeds)
        self.targets.more.clicked.connect(self._offer_targets)
        self.targets.picked.connect(self.target_chosen)
        self.defences.picked.connect(self.defence_chosen)
        self.fields.edited.connect(self._read_boxes)
        for box in self.modifier, self.defence_modifier:
            box.textChanged.connect(self._read_boxes)

    def draw(self) -> None:
        plan = self._plan
        deed = plan.deed
        self._role.say(_ROLES.get(plan.kind, "Fighter"))
        self.actor.draw(self._fighter(plan.actor) if plan.actor else Choice(label="Choose…"))
        self.deed.draw(_choice(_aimed(plan, deed)) if deed else Choice(label="Nothing"))
        self.deed.setEnabled(bool(deed))
        self.modifier.setEnabled(bool(deed and deed.kind != "ruling"))
        self._write_boxes()
        self._place_fields()
        about = "" if plan.kind == "attack" else self.fields.about
        self.about.say(" ".join(filter(None, [deed.about if deed else "", about])))
        self._target_line.setVisible(bool(deed and deed.at))
        if deed and deed.at:
            ids = dict.fromkeys([*plan.likely_targets, *filter(None, [plan.target])])
            self.targets.draw([self._fighter(id) for id in ids], plan.target, "No foe is standing.")
        self._defence_line.setVisible(bool(plan.defences or (deed and deed.at and deed.kind == "attack")))
        keys = defence_keys(plan.defences)
        defences = [_choice(each, keys[each.id]) for each in plan.defences]
        self.defences.draw(defences, plan.defence, "The target’s defences are listed here.")

    def _place_fields(self) -> None:
        """An attack's go on the weapon's line if they fit, which leaves more room for the dice."""
        fields, wanted = self.fields, self.fields.width_in_one_line
        room = self.width() - 2 * _MARGIN - _CAPTION - _MODIFIER - 4 * GAP
        actor = min(max(self.actor.least_width, _LEAST_ACTOR), max(room * 2 // 5, 1))
        self.actor.setFixedWidth(actor)
        beside = self._plan.kind == "attack" and 0 < wanted <= room - actor - self.deed.least_width
        line, other = (self._first_line, self._field_line) if beside else (self._field_line, self._first_line)
        if line.indexOf(fields) < 0:
            other.removeWidget(fields)
            line.insertWidget(3 if beside else 0, fields)
        fields.setMinimumWidth(wanted if beside else 0)
        fields.setVisible(bool(wanted))
        self._modifier_label.setVisible(self.width() >= 600 and not beside)

    def _fighter(self, id: str) -> Choice:
        member = self._plan.members[id]
        name = self._plan.fighters[id].name
        short = self._plan.short_names[id]
        return Choice(id, short, member.badge, member.side, tip="" if short == name else name)

    def _write_boxes(self) -> None:
        plan = self._plan
        edition, fields = plan.edition, plan.fields
        if edition != self._written[0]:
            for box in self.modifier, self.defence_modifier:
                if box.text() or box.unsent.held:
                    _empty(box)
        if (edition, fields) != self._written:
            self._written = edition, fields
            self.fields.draw(fields, plan.values)

    def _read_boxes(self) -> None:
        try:
            values = self.fields.values()
            self._plan.fill_in(values, _number(self.modifier), _number(self.defence_modifier))
        except Refused as refusal:
            self._plan.refuse(str(refusal))
        self.changed.emit()

    def _offer_actors(self) -> None:
        plan = self._plan
        to_act = {each.actor for each in plan.progress.to_act}
        items = [
            Item(
                fighter.name,
                partial(self.actor_chosen.emit, id),
                "" if id in to_act else fighter.why_idle or "Has acted",
            )
            for id in plan.progress.places
            if not (fighter := plan.fighters[id]).down or plan.kind == "ruling"
        ]
        drop_menu(self.actor, items)

    def _offer_deeds(self) -> None:
        items = [
            Item(
                each.label,
                None if each.barred else partial(self.deed_chosen.emit, each.id),
                each.barred or f"{each.chance}  {each.figures}".strip(),
            )
            for each in (_choice(_aimed(self._plan, deed)) for deed in self._plan.offered)
        ]
        drop_menu(self.deed, items)

    def _offer_targets(self) -> None:
        plan = self._plan
        likely = plan.likely_targets
        others = [id for id in plan.fighters if id not in likely and plan.may_target(id)]

        def item(id: str) -> Item:
            fighter = plan.fighters[id]
            name = f"{fighter.name} ({fighter.why_idle.lower()})" if fighter.down else fighter.name
            return Item(name, partial(self.target_chosen.emit, id), plan.members[id].badge)

        drop_menu(self.targets.more, [*map(item, likely), None, *map(item, others)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_fields()


def _number(box: NumberBox) -> int:
    try:
        return int(box.value())
    except Refused as refusal:
        raise Refused(f"{box.accessibleName()}: {refusal}") from None
