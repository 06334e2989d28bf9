"""The inputs of a party's move, asked once for everyone."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from hero_forge.engine.fields import Field, Values
from hero_forge.gamemaster.party_moves import PartyMove
from hero_forge.ui.questions.field_inputs import FieldInputs
from hero_forge.ui.widgets.controls import column, hint, panel
from hero_forge.ui.widgets.forms import tick_box


class MoveForm(QWidget):
    """Where the members' defaults differ, each keeps their own until that is unticked."""

    def __init__(self) -> None:
        super().__init__()
        self.fields = FieldInputs(())
        self.own: dict[str, QCheckBox] = {}  # by field
        self._page = panel("", column(self.fields))
        self._holder = column(self._page)
        self.setLayout(self._holder)

    def draw(self, move: PartyMove, names: Sequence[str]) -> None:
        self._page.hide()
        self._page.deleteLater()
        self.fields, self.own = FieldInputs(move.fields, columns=1 + (len(move.fields) > 2)), {}
        lines = column(self.fields, gap=2)
        for field in move.fields:
            if own := move.own_defaults(field.id):
                box = self.own[field.id] = tick_box(f"{field.label}: each their own", 500)
                box.toggled.connect(self.fields.inputs[field.id].setDisabled)
                box.setChecked(True)
                lines.addWidget(box)
                lines.addWidget(hint(", ".join(f"{names[at]} {_usual(each)}" for at, each in own.items())))
        self._page = panel("", lines)
        self._holder.addWidget(self._page)
        self._page.show()

    @property
    def stops(self) -> list[QWidget]:
        """For the Tab key."""
        return [*self.fields.inputs.values(), *self.own.values()]

    @property
    def values(self) -> Values:
        """Raises Refused."""
        own = {id for id, box in self.own.items() if box.isChecked()}
        return {id: value for id, value in self.fields.values.items() if id not in own}


def _usual(field: Field) -> str:
    if isinstance(field.default, bool):
        return "yes" if field.default else "no"
    return dict(field.choices).get(str(field.default), str(field.default))
