"""A creature from a book: a short form, made from the columns of its game's tables."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.bestiary import ATTACKS, CREATURES
from hero_forge.engine.tables.changes import Cells
from hero_forge.gamemaster.campaigns.creatures import Faulty, Typed, TypedFault, copy_of
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.npcs.cell_boxes import CellBoxes, asked_columns
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    RoundButton,
    column,
    hint,
    panel,
    reveal_soon,
    row,
    scrolling,
)
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import finish_typing

_SIZE = QSize(1080, 760)
_WORDS = "name", "help", "source"
_LISTS = "skills", "traits"  # before any of the game's own
_OWN_RANK = " Give the weapon’s own strike rank, not the book’s total: the ranks for DEX and SIZ are added."


class AttackCard(QFrame):
    def __init__(self, rows: DraftTable, cells: Cells, remove: Callable[["AttackCard"], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        asked = [each for each in asked_columns(rows) if each.name not in ("help", "source")]
        self.boxes = CellBoxes(rows, [sorted(asked, key=lambda each: each.name != "name")], cells)
        self.remove = RoundButton("x", "Remove this attack", lambda: remove(self))
        self.setLayout(row(self.boxes, self.remove, gap=4, margins=(10, 6, 4, 6)))


class CreatureForm(Dialog):
    """`save` and `remove` may raise Refused. The form then stays, with all that was typed."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        where: str,
        typed: Typed,
        save: Callable[[Typed], object],
        remove: Callable[[], object] | None,
    ) -> None:
        trial = CampaignDocument(campaign)
        self._campaign = campaign
        self._creatures, self._attack_rows = DraftTable(trial, CREATURES), DraftTable(trial, ATTACKS)
        self._area = scrolling(QWidget())
        self._area.setMinimumHeight(200)
        self._fill(typed)
        self.start_from = ComboBox("Start from a copy of")
        shown = [each for id, each in self._creatures.all.items() if id not in self._creatures.changes.hidden]
        self.start_from.write(sorted(((each["id"], name_of(each)) for each in shown), key=_label), "")
        self.start_from.setFixedWidth(220)
        self.start_from.activated.connect(self._copy)
        self.remove = Button("Delete this creature", lambda: self._try(remove), "link") if remove else None
        top = (
            [self.remove] if self.remove else [Label("Start from a copy of", font(13, True)), self.start_from]
        )
        super().__init__(
            parent,
            f"Edit {typed.cells['name']}" if remove else "A creature from a book",
            f"Give dice or a fixed number for each characteristic, and leave out any that it lacks. {where}",
            row(*top, STRETCH),
            self._area,
            verb="Save",
            confirm=lambda: self._told(lambda: save(self.typed)),
        )
        self.enlarge(_SIZE)
        self.boxes.inputs["name"].box.setFocus()

    @property
    def typed(self) -> Typed:
        return Typed(dict(self.boxes.cells), [dict(each.boxes.cells) for each in self._typed_attacks])

    @property
    def _typed_attacks(self) -> list[AttackCard]:
        return [each for each in self.attacks if any(each.boxes.cells.values())]

    def _fill(self, typed: Typed) -> None:
        asked = asked_columns(self._creatures)
        words = sorted(
            (each for each in asked if each.name in _WORDS), key=lambda each: _WORDS.index(each.name)
        )
        dice = [each for each in asked if each.name.isupper()]
        lists = sorted((each for each in asked if each.many), key=lambda each: each.name not in _LISTS)
        figures = [each for each in asked if each not in (*words, *dice, *lists)]
        self.boxes = CellBoxes(self._creatures, [words, [*dice, *figures], lists], typed.cells)
        self.attacks: list[AttackCard] = []
        self._cards = column(gap=6)
        self.add_attack = Button("Add an attack", self._add_blank, "link")
        ranked = any(each.name == "strike_rank" for each in self._attack_rows.columns)
        self.about_attacks = hint("Chances are out of 100." + _OWN_RANK * ranked)
        heading = row(Label("Attacks", serif(18), "accent"), self.about_attacks, gap=12)
        heading.setStretch(1, 1)
        body = column(self.boxes, heading, panel("", self._cards), self.add_attack, STRETCH, gap=6)
        self._area.setWidget(content := panel("", body))
        content.setAutoFillBackground(False)
        for cells in typed.attacks or [{}]:
            self._add(cells)
        self._start = self.typed

    def _add(self, cells: Cells) -> AttackCard:
        self.attacks.append(card := AttackCard(self._attack_rows, cells, self._remove_attack))
        self._cards.addWidget(card)
        return card

    def _add_blank(self) -> None:
        card = self._add({})
        card.show()
        card.boxes.inputs["name"].box.setFocus()
        reveal_soon(card)

    def _remove_attack(self, card: AttackCard) -> None:
        self.attacks.remove(card)
        self.add_attack.setFocus()
        card.hide()

    def _copy(self) -> None:
        def copy() -> None:
            name = self.boxes.cells.get("name", "")
            self._fill(Typed({**original.cells, "name": name}, original.attacks))
            self._start = original
            self.boxes.inputs["name"].box.setFocus()

        finish_typing()
        original = copy_of(self._campaign, self.start_from.currentData())
        if _but_for_name(self.typed) == _but_for_name(self._start):
            copy()
        else:
            words = "The copy takes the place of the figures that you have typed."
            Dialog(self, "Start again?", words, verb="Use the copy", confirm=copy)

    def _try(self, act: Callable[[], object]) -> None:
        try:
            self._told(act)
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
        else:
            self.accept()

    def _told(self, act: Callable[[], object]) -> None:
        """Raises Refused, once each fault stands under its box."""
        try:
            act()
        except Faulty as faulty:
            raise Refused(self._place(faulty.faults)) from None

    def _place(self, faults: Sequence[TypedFault]) -> str:
        """Gives what has no box."""
        for boxes in self.boxes, *(each.boxes for each in self.attacks):
            boxes.clear_faults()
        placed, others = [], []
        for cause, name, attack in faults:
            boxes = self.boxes if attack is None else self._typed_attacks[attack].boxes
            if name in boxes.inputs:
                boxes.show_fault(name, cause)
                placed.append(boxes.inputs[name])
            else:
                others.append(cause)
        if placed:
            placed[0].box.setFocus()
            reveal_soon(placed[0])
        return " ".join(others[:1]) or "Not saved yet: see what is marked in red."

    def reject(self) -> None:
        finish_typing()
        if self.typed == self._start:
            super().reject()
        else:
            leave = partial(self.done, Dialog.DialogCode.Rejected)
            words = "If you leave now, what you typed here is lost."
            Dialog(self, "Not saved", words, verb="Leave without saving", confirm=leave)


def _label(item: tuple[str, str]) -> str:
    return item[1].casefold()


def _but_for_name(typed: Typed) -> Typed:
    return typed._replace(cells={**typed.cells, "name": ""})
