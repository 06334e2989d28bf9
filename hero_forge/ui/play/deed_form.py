"""What a player chooses before a deed is worked out: which one, on whom, and its own fields."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.ui.questions.field_inputs import FieldInputs, Input
from hero_forge.ui.widgets.controls import STRETCH, column, hint
from hero_forge.ui.widgets.inputs import ComboBox

# No game's own field has such an id.
WHICH, TARGET, MODIFIER = "/which", "/target", "/modifier"
MYSELF, ANOTHER = "myself", "another"


def _named(deed: Deed) -> str:
    return f"{deed.label} ({deed.chance.shown})" if deed.chance and not deed.barred else deed.label


class DeedForm(QWidget):
    """The `deeds` are of one kind. Aid is given to oneself."""

    edited = Signal()

    def __init__(self, fighter: AnyFighter, deeds: Sequence[Deed], preset: Values) -> None:
        super().__init__()
        self._fighter, self._deeds = fighter, deeds
        self._about = hint()
        self._column = column(self._about, STRETCH)
        self.setLayout(self._column)
        self._choose(min(deeds, key=lambda each: bool(each.barred)))
        self._fields = self._new_fields(preset)

    def _choose(self, deed: Deed) -> None:
        self.deed, self.on_self = deed, deed.at == "friend"

    def _new_fields(self, preset: Values) -> FieldInputs:
        deed, fields = self.deed, []
        if deed.kind == "cast":
            spells = [(each.id, _named(each)) for each in self._deeds]
            fields.append(Field(WHICH, "Spell", deed.id, choices=spells))
            if deed.at:
                whom = (MYSELF, "Myself"), (ANOTHER, "Someone else")
                fields.append(Field(TARGET, "On", MYSELF if self.on_self else ANOTHER, choices=whom))
            self._about.say(" ".join(filter(None, [deed.figures and f"{deed.figures}.", deed.about])))
        else:
            self._about.hide()
        fields += deed.fields(self._fighter if self.on_self else None)
        if deed.chance and all(each.id != "modifier" for each in fields):
            fields.append(Field(MODIFIER, "Modifier", 0, least=-999))
        inputs = FieldInputs(fields, preset)
        inputs.edited.connect(self._follow)
        self._column.insertWidget(0, inputs)
        return inputs

    @property
    def inputs(self) -> dict[str, Input]:
        return self._fields.inputs

    @property
    def values(self) -> Values:
        """Raises Refused."""
        return self._fields.values

    def start_typing(self) -> None:
        self._fields.start_typing()

    def _chosen(self, id: str) -> str:
        menu = self.inputs.get(id)
        return str(menu.currentData()) if isinstance(menu, ComboBox) else ""

    def _follow(self) -> None:
        """Another spell or target has other fields."""
        which, target = self._chosen(WHICH), self._chosen(TARGET)
        if which not in ("", self.deed.id):
            self._choose(next(each for each in self._deeds if each.id == which))
            self._rebuild(WHICH, {})
        elif target and (target == MYSELF) != self.on_self:
            self.on_self = not self.on_self
            self._rebuild(TARGET, self._fields.values if self._fields.finish() else {})
        self.edited.emit()

    def _rebuild(self, focus: str, preset: Values) -> None:
        old, self._fields = self._fields, self._new_fields(preset)
        self._fields.show()
        self.inputs[focus].setFocus()
        old.hide()
        old.deleteLater()
