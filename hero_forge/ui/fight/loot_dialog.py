"""Who takes what, of all that the foes had."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from hero_forge.editing.loot import Claim, Loot, Lot
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, reveal_soon, row, scrolling
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.forms import chain_tabs, scrolling_card, tick_box
from hero_forge.ui.widgets.inputs import ComboBox, NumberBox
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import unsent_in

_HEADINGS = {
    "weapon": "Weapons", "armour": "Armour", "ammunition": "Ammunition", "mount": "Mounts", "gear": "Gear",
}  # fmt: skip
_SHARERS_IN_A_LINE = 3


def _number_box(name: str, number: int, least: int, most: int) -> NumberBox:
    box = NumberBox(name)
    box.write_number(number, least, most)
    box.empty_is_zero = not least
    box.setFixedWidth(56)
    return box


def _state(lot: Lot) -> str:
    sample = lot.sample
    if sample.broken:
        return ", broken"
    return f", worn to {sample.points - sample.wear} of {sample.points}" if sample.wear else ""


class LotLine:
    def __init__(self, lot: Lot, loot: Loot) -> None:
        self.lot, item = lot, lot.item
        self.name = item.name + _state(lot)
        self.count = _number_box(f"{self.name}: how many", lot.count, 1, lot.count)
        self.taker = ComboBox(f"{self.name}: who takes it")
        self.taker.write([("", "Nobody"), *((id, loot.names[id]) for id in loot.takers)], "")
        self.taker.setFixedWidth(190)
        covers = (
            listed(first_few([it.replace("_", " ") for it in item.armour.covers], 7)) if item.armour else ""
        )
        stowed = "not carried" * (not any(parcel.item.carried for _, parcel in lot.parcels))
        owners = loot.named([id for id, _ in lot.parcels])
        singly = "counted singly" * (item.bundle > 1)
        self.about = " · ".join(filter(None, [item.figures, covers, singly, item.notes, owners, stowed]))

    @property
    def claim(self) -> Claim | None:
        taker = self.taker.currentData()
        return Claim(self.lot, taker, int(self.count.value())) if taker else None


class LootList(QWidget):
    def __init__(self, loot: Loot) -> None:
        super().__init__()
        self.loot = loot
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.setVerticalSpacing(5)
        self.setLayout(column(self._grid, STRETCH, margins=(14, 4, 6, 10)))
        self.stops: list[QWidget] = []  # for the Tab key
        self.sharers = {id: tick_box(loot.names[id], 170) for id in loot.may_share if loot.money}
        self.shares = hint()
        self.found = {
            each: _number_box(
                f"{loot.names[each.member]}, {each.weapon}: how many are found", 0, 0, each.number
            )
            for each in loot.spent
        }
        self.lines = [LotLine(lot, loot) for lot in loot.lots]
        self._add_money()
        self._add_spent()
        self._add_lots()
        if not (loot.lots or loot.money):
            self._heading("The fallen have nothing to take")

    def _across(self, layout: QLayout) -> None:
        self._grid.addLayout(layout, self._grid.rowCount(), 0, 1, 3)

    def _heading(self, words: str) -> None:
        self._across(row(Label(words, serif(18), "accent"), margins=(0, 6, 0, 0)))

    def _line(self, name: str, about: str, box: NumberBox, most: int, menu: ComboBox | None = None) -> None:
        at = self._grid.rowCount()
        self._grid.addLayout(column(Label(name, font(14, True), wrap=True), hint(about, 12), gap=0), at, 0)
        if most > 1 or not menu:
            self._grid.addLayout(row(box, Label(f"of {most}", font(13), "muted"), gap=5), at, 1)
            self.stops.append(box)
        if menu:
            self._grid.addWidget(menu, at, 2)
            self.stops.append(menu)

    def _add_money(self) -> None:
        if not self.sharers:
            return
        self._heading(f"Money: {self.loot.money}")
        ticks = QGridLayout()
        for at, (id, box) in enumerate(self.sharers.items()):
            box.setChecked(id in self.loot.sharers)
            box.toggled.connect(self._tell_shares)
            ticks.addWidget(box, *divmod(at, _SHARERS_IN_A_LINE))
            self.stops.append(box)
        self._across(column(ticks, self.shares, gap=2))
        self._tell_shares()

    @property
    def among(self) -> list[str]:
        return [id for id, box in self.sharers.items() if box.isChecked()]

    def _tell_shares(self) -> None:
        shares = (f"{self.loot.names[id]} {each}" for id, each in self.loot.shares(self.among).items())
        self.shares.setText(" · ".join(shares) or "Nobody is ticked, so it stays where it is.")

    def _add_spent(self) -> None:
        if self.found:
            self._heading("Spent missiles to gather")
        for spent, box in self.found.items():
            name = f"{self.loot.names[spent.member]}: {spent.weapon}"
            self._line(name, "Type how many are found whole.", box, spent.number)

    def _add_lots(self) -> None:
        kind = ""
        for line in self.lines:
            if line.lot.item.kind != kind:
                kind = line.lot.item.kind
                self._heading(_HEADINGS[kind])
            self._line(line.name, line.about, line.count, line.lot.count, line.taker)


class LootDialog(Dialog):
    made = Signal(JointEdit, str)  # with the words for it

    def __init__(self, parent: QWidget, document: FightDocument) -> None:
        self._document = document
        self.list = LootList(Loot(document.editor))
        standing = self.list.loot.standing
        self.standing = QCheckBox(
            f"Also from those still standing: {self.list.loot.named(standing)}".replace("&", "&&")
        )
        if not standing:
            self.standing.hide()
        self._area = scrolling(self.list)
        card = scrolling_card(self._area)
        words = "What nobody takes stays with the foes, and can be taken later."
        super().__init__(parent, "Loot", words, self.standing, card, verb="Take", confirm=self._take)
        self.enlarge(QSize(720, 660))
        self.standing.toggled.connect(self._draw)
        chain_tabs(self.standing, *self.list.stops)
        (self.list.stops or [self.standing if standing else self.back_out])[0].setFocus()

    def _draw(self) -> None:
        """The choices so far stand."""
        for unsent in unsent_in(self):
            if not unsent.finish():
                unsent.discard()
        old, self.list = self.list, LootList(Loot(self._document.editor, self.standing.isChecked()))
        for line in self.list.lines:
            for earlier in old.lines:
                if earlier.claim and any(each in line.lot.parcels for each in earlier.lot.parcels):
                    line.taker.setCurrentIndex(earlier.taker.currentIndex())
                    line.count.write_number(min(earlier.claim.count, line.lot.count), 1, line.lot.count)
        for id in old.sharers.keys() & self.list.sharers.keys():
            self.list.sharers[id].setChecked(id in old.among)
        for spent in old.found.keys() & self.list.found.keys():
            self.list.found[spent].write_number(old.found[spent].value(), 0, spent.number)
        self._area.setWidget(self.list)
        self.list.setAutoFillBackground(False)
        self.refusal.hide()
        chain_tabs(self.standing, *self.list.stops)

    def check_boxes(self) -> None:
        try:
            super().check_boxes()
        except Refused:
            reveal_soon(self.focusWidget())
            raise

    def _take(self) -> None:
        chosen, loot = self.list, self.list.loot
        claims = [claim for line in chosen.lines if (claim := line.claim)]
        found = {spent: int(box.value()) for spent, box in chosen.found.items()}
        edits = loot.edits(claims, chosen.among, found)
        if gone := [id for id in edits if id not in self._document.documents]:
            raise Refused(f"{loot.named(gone)} is no longer open.")
        joint = JointEdit(
            {self._document.documents[id]: each for id, each in edits.items()}, "looting", "Loot"
        )
        words = f"The loot is with {loot.named([id for id in edits if id in loot.takers])}."
        unworn = " Tick armour in their belongings to put it on." * any(it.lot.item.armour for it in claims)
        self.made.emit(joint, words + unworn)
