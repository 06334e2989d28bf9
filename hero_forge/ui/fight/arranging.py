"""The menus of the fight and of a fighter, and what they do to who is in it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.fight import Fight, Member
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.fight.actions import FightActions, KeptFight
from hero_forge.ui.fight.badges import MOST_SIDES
from hero_forge.ui.fight.lineup import name_of
from hero_forge.ui.fight.wording import ODDS, ODDS_KEY
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog, captioned
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.menus import Item

_LONGEST_NAME, _LONGEST_SIDE = 80, 30


def make_side(document: FightDocument, side: int) -> None:
    """If it is a new one."""
    if side == len(document.editor.fight.sides):
        document.edit(partial(_add_side, side=side))


def _add_side(editor: FightEditor, side: int) -> None:
    fight = editor.fight
    if side == len(fight.sides):
        editor.rename(fight.name, (*fight.sides, f"Side {side + 1}"))


def sides_on_offer(fight: Fight) -> list[str]:
    return [*fight.sides, *["A new side"] * (len(fight.sides) < MOST_SIDES)]


def _state(fight: KeptFight) -> str:
    return (
        "Cannot be opened"
        if fight.problem
        else "Ended"
        if fight.ended
        else f"Round {fight.round}"
        if fight.begun
        else "Prepared"
    )


class Arranging:
    def __init__(
        self, parent: QWidget, document: FightDocument, actions: FightActions, notice: Notice
    ) -> None:
        self._parent, self._document, self._actions, self._notice = parent, document, actions, notice

    def fight_items(self) -> list[Item | None]:
        actions = self._actions
        others = [each for each in actions.fights() if each.path != self._document.path]
        return [
            *(Item(each.name, partial(actions.open, each.path), _state(each)) for each in others),
            None,
            Item("New fight", actions.new),
            Item("Rename…", self._ask_names),
            Item("Duplicate", actions.duplicate),
            Item(ODDS, self.show_odds, native_keys(ODDS_KEY)),
            Item("Print…", actions.print),
            Item("Print the fight reference…", actions.print_reference),
            Item("Delete", actions.delete),
            None,
            Item("Back to the party", actions.back),
        ]

    def show_odds(self) -> None:
        from hero_forge.ui.fight.odds_dialog import show_odds

        show_odds(self._parent, self._document)

    def member_items(self, member: Member, ended: bool) -> list[Item | None]:
        sheet = Item(
            "Sheet", partial(self.show_sheet, member.id) if member.id in self._document.documents else None
        )
        if ended:
            return [sheet]
        if member.left:
            return [sheet, Item("Bring back", partial(self.bring_back, member.id))]
        fight = self._document.editor.fight
        moves = [
            Item(
                f"Move to {name if side < len(fight.sides) else name.lower()}",
                partial(self._move, member.id, side),
            )
            for side, name in enumerate(sides_on_offer(fight))
            if side != member.side
        ]
        return [sheet, None, *moves, Item("Take out of the fight", partial(self._take_out, member))]

    def show_sheet(self, id: str) -> None:
        self._actions.show_character(self._document.documents[id])

    def _move(self, id: str, side: int) -> None:
        def move(editor: FightEditor) -> None:
            _add_side(editor, side)
            editor.change(id, side=side)

        self.edit(move)

    def edit(self, change: Callable[[FightEditor], object]) -> bool:
        """Whether it was made."""
        self._notice.hide()
        try:
            self._document.edit(change)
        except Refused as refusal:
            self._notice.tell(str(refusal), "error")
            return False
        return True

    def tell_of_ended(self) -> None:
        """In the empty fight that follows one, which may still have loot to share or a blow to undo."""
        fight = self._document.editor.fight
        if not (fight.log or any(each.side for each in fight.members)):
            last = next((each for each in self._actions.fights() if each.path != self._document.path), None)
            if last and last.ended:
                back = Action("Go back to it", partial(self._actions.open, last.path))
                self._notice.tell(f"This is a new fight. “{last.name}” has ended.", "accent", back)

    def tell_of_joined(self, members: Sequence[Member]) -> None:
        """After a Cancel that came too late for them."""
        names = listed(first_few([name_of(each, self._document) for each in members], 4))

        def take_out(editor: FightEditor) -> None:
            for each in members:
                editor.change(each.id, left=True)

        words = f"Cancelled, but {names} had already joined."
        self._notice.tell(words, "warning", Action("Take them out", partial(self.edit, take_out)))

    def _take_out(self, member: Member) -> None:
        words = f"{name_of(member, self._document)} is out of the fight."
        if self.edit(lambda editor: editor.change(member.id, left=True)):
            back = Action("Bring back", partial(self.bring_back, member.id))
            self._notice.tell(words, "accent", back)

    def bring_back(self, id: str) -> None:
        self.edit(lambda editor: editor.change(id, left=False))

    def _ask_names(self) -> None:
        fight = self._document.editor.fight
        boxes = [_name_box("Name of the fight", fight.name, _LONGEST_NAME)]
        boxes += [_name_box(f"Side {at}", name, _LONGEST_SIDE) for at, name in enumerate(fight.sides, 1)]

        def rename() -> None:
            name, *sides = (" ".join(box.text().split()) for box in boxes)
            if not (name and all(sides)):
                raise Refused("The fight and each side need a name.")
            self._document.edit(lambda editor: editor.rename(name, tuple(sides)))

        body = (captioned(box.accessibleName(), box) for box in boxes)
        Dialog(self._parent, "Rename", "The fight, and its sides.", *body, verb="Rename", confirm=rename)
        boxes[0].setFocus()
        boxes[0].selectAll()


def _name_box(caption: str, name: str, longest: int) -> LineEdit:
    box = LineEdit(caption)
    box.setMaxLength(longest)
    box.write(name)
    return box
