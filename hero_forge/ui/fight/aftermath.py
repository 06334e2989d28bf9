"""What follows a fight: its loot, rest and experience. Undo takes those back before it reopens the fight."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.editing.loot import Loot
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.fight.loot_dialog import LootDialog
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.party.mounts import with_mounts
from hero_forge.ui.party.move_dialog import PartyMoveDialog, offer_experience, offer_rest
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.dialogs import Dialog


class Aftermath(QObject):
    changed = Signal()  # what there is to undo

    def __init__(self, view: QWidget, document: FightDocument, plan: Plan, notice: Banner) -> None:
        super().__init__(view)
        self._view, self._document, self._plan, self._notice = view, document, plan, notice
        for joint in document.aftermath:
            joint.moved.connect(self._tell)
        self.offers = [
            Action("Share out the loot…", self.loot),
            Action("Rest the party…", self._rest),
            Action("Roll for experience…", self._experience),
        ]

    def _is_saved_for(self, what: str) -> bool:
        if obstacle := self._document.save_before(what):
            self._notice.say_until_closed(obstacle, "error")
        return not obstacle

    def _party(self) -> list[CharacterDocument]:
        document = self._document
        members = document.editor.members
        return [document.documents[id] for id in members if id in document.documents and not members[id].side]

    def _rest(self) -> None:
        if self._is_saved_for("rest"):
            party = with_mounts(self._document.characters, self._party())
            self._watch(offer_rest(self._view, party, not self._plan.rolls))

    def _experience(self) -> None:
        if self._is_saved_for("experience"):
            self._watch(offer_experience(self._view, self._party(), not self._plan.rolls))

    def offer_loot(self) -> None:
        """If there is any."""
        self._document.save()
        if Loot(self._document.editor):
            self.loot()

    def loot(self) -> None:
        if not self._is_saved_for("its loot"):
            return
        if Loot(self._document.editor).takers:
            self._watch(LootDialog(self._view, self._document))
        else:
            self._notice.say_until_closed("Nobody on the first side is left to take it.", "warning")

    def _watch(self, dialog: LootDialog | PartyMoveDialog) -> None:
        dialog.made.connect(self._keep)
        dialog.finished.connect(self._refocus)

    def _refocus(self) -> None:
        self._view.setFocus()

    def _keep(self, joint: JointEdit, words: str) -> None:
        self._document.aftermath = [*(each for each in self._document.aftermath if each.stands), joint]
        joint.moved.connect(self._tell)
        self._tell(words, Action("Undo", lambda: self.move(joint)))

    def _tell(self, words: str, *actions: Action) -> None:
        self._notice.say_until_closed(words, "accent", *actions)
        self.changed.emit()

    @property
    def to_undo(self) -> JointEdit | None:
        return self._if_movable([each for each in reversed(self._document.aftermath) if each.stands])

    @property
    def to_redo(self) -> JointEdit | None:
        return self._if_movable([each for each in self._document.aftermath if not each.stands])

    def _if_movable(self, edits: list[JointEdit]) -> JointEdit | None:
        """The first, as none may be passed over."""
        return edits[0] if edits and edits[0].can_move and self._plan.progress.ended else None

    def undo(self, undo_entry: Callable[[], object]) -> None:
        """It asks before it passes over anything that it cannot take back."""
        editor = self._document.editor

        def reopen() -> None:
            undo_entry()
            if not editor.progress.ended:
                self._document.aftermath.clear()

        if joint := self.to_undo:
            self.move(joint)
        elif members := editor.moved_on:
            names = listed(first_few([editor.evaluations[id].name for id in members], 6))
            words = (
                f"Undo cannot take back what has happened to {names} since the fight ended. "
                "Any loot, rest and experience will stay, so looted foes will not get their things back."
            )
            dialog = Dialog(self._view, "Open the fight again?", words, verb="Open it again", confirm=reopen)
            dialog.finished.connect(self._refocus)
            dialog.back_out.setFocus()
        else:
            undo_entry()

    def move(self, joint: JointEdit) -> None:
        try:
            joint.move()
        except Refused as refusal:
            self._notice.say_until_closed(str(refusal), "error")
