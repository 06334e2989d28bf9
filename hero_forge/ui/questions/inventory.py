"""All that a hero owns, and what can be done with each thing."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from hero_forge.editing.weapon_totals import less_gains, totals_today
from hero_forge.engine.belongings.items import ITEM_KINDS, Item, ItemKind
from hero_forge.engine.fields import CARRIED, QUANTITY, Values
from hero_forge.engine.questions import Inventory, Option
from hero_forge.engine.saved.answers import Stored
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.item_dialogs import NAME, GoodsDialog, ItemDialog
from hero_forge.ui.questions.item_grid import ItemGrid, ItemLine, weight_text
from hero_forge.ui.widgets.controls import Button, hint

_NOUNS: dict[ItemKind, str] = {
    "weapon": "a weapon",
    "armour": "armour",
    "ammunition": "ammunition",
    "mount": "a mount",
    "gear": "other gear",
}
_CHANGED_ELSEWHERE = "To change anything else about it, go to the step under Create that gave it to you."


class InventoryView(QuestionView[Inventory]):
    def build(self) -> None:
        catalogue = self.question.catalogue
        self.table = ItemGrid(self.question.label, catalogue.weight_unit)
        self.table.carried.connect(self._carry)
        self.table.actions_wanted.connect(self._offer_actions)
        self.listed = Button(
            "Add from the list…", lambda: GoodsDialog(self, self.question.catalogue.goods, self._add)
        )
        self.own = Button("Write in…", self._offer_kinds)
        self._total = hint()
        self.add(self.heading(self.listed, self.own), self.table, self._total)

    def draw(self) -> None:
        items = sorted(
            self.asked.answer.value, key=lambda item: (not item.quantity, ITEM_KINDS.index(item.kind))
        )
        hero, stored = self.document.evaluation.hero, self.asked.stored
        self.table.draw(
            [ItemLine(item, hero.weight_of(item), self.question.taker_of(stored, item)) for item in items]
        )
        self.table.setVisible(bool(items))
        weight = hero.weight_carried(items)
        unit = self.question.catalogue.weight_unit
        carrying = f"What you carry comes to {weight_text(weight)} {unit}".strip() + "." if weight else ""
        self._total.say(carrying if items else "You own nothing yet.")

    def _save(self, stored: Stored, verb: str, id: str = "") -> None:
        """With no `id`, the entry that was filled in is the newest. Raises Refused."""
        items = self.question.read(stored).value
        item = next((each for each in items if each.id == id), items[-1])
        if self.question.is_added(item):
            stored = less_gains(self.document.editor, self.question, stored, item)
        self.document.edit(lambda editor: editor.answer(self.asked.id, stored, label=f"{verb} {item.name}"))

    def _change(self, item: Item, values: Values, label: str) -> None:
        stored = self.question.changing(self.asked.stored, item, values)
        self.attempt(lambda editor: editor.answer(self.asked.id, stored, label=f"{label} {item.name}"))

    def _carry(self, item: Item, carried: bool) -> None:
        self._change(item, {CARRIED.id: carried}, "Carry" if carried else "Leave")

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _offer_kinds(self) -> None:
        menu = self._menu()
        for kind, noun in _NOUNS.items():
            menu.addAction(noun.capitalize(), partial(self._write_in, kind))
        menu.popup(self.own.mapToGlobal(self.own.rect().bottomLeft()))

    def _offer_actions(self, item: Item, spot: QPoint) -> None:
        menu, added = self._menu(), self.question.is_added(item)
        if not item.quantity:
            began_with = next((each.quantity for each in self.question.had if each.id == item.id), 1)
            back = {QUANTITY.id: began_with, CARRIED.id: True}
            menu.addAction("Bring back", partial(self._change, item, back, "Bring back"))
        else:
            if not item.natural:
                menu.addAction(
                    f"Use up {item.bundle if item.bundle > 1 else 'one'}",
                    partial(self._change, item, {QUANTITY.id: item.quantity - 1}, "Use"),
                )
            if not item.natural and self.asked.step == self.document.editor.game.life.id:
                menu.addAction("Give…", partial(self.document.offer_gift, item))
            menu.addAction("Edit…" if added else "Change how many…", partial(self._edit, item))
            menu.addAction(
                "Lose" if item.natural else "Drop", partial(self._change, item, {QUANTITY.id: 0}, "Drop")
            )
        if added:
            menu.addSeparator()
            menu.addAction(
                "Remove from the list", lambda: self.send(self.question.removing(self.asked.stored, item))
            )
        menu.popup(spot)

    def _add(self, option: Option[Item]) -> None:
        def save(values: Values) -> None:
            self._save(self.question.adding(self.asked.stored, option.id, values), "Add")

        fields = list({each.id: each for each in (QUANTITY, *option.fields)}.values())
        ItemDialog(self, option.label, option.help or option.detail, fields, {}, save, "Add")

    def _write_in(self, kind: ItemKind) -> None:
        def save(values: Values) -> None:
            name, rest = _named(values)
            self._save(self.question.writing_in(self.asked.stored, name, kind, rest), "Add")

        fields = NAME, *self.question.catalogue.fields_for(kind)
        ItemDialog(
            self,
            f"Write in {_NOUNS[kind]}",
            "It prints and rolls as a listed one does.",
            fields,
            {},
            save,
            "Add",
        )

    def _edit(self, item: Item) -> None:
        def save(values: Values) -> None:
            name, rest = _named(values)
            self._save(self.question.changing(self.asked.stored, item, rest, name), "Change", item.id)

        fields = [QUANTITY, *self.question.fields_of(item)]
        if self.question.is_added(item) and not item.listed_as:
            fields.insert(0, NAME)
        given = {**item.values, NAME.id: item.name, QUANTITY.id: item.quantity}
        given |= totals_today(self.document.evaluation, item)
        words = item.figures if self.question.is_added(item) else _CHANGED_ELSEWHERE
        ItemDialog(self, item.name, words, fields, given, save, "Change")


def _named(values: Values) -> tuple[str, Values]:
    return str(values.get(NAME.id, "")), {id: value for id, value in values.items() if id != NAME.id}
