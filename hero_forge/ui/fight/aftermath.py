"""What follows a fight: its loot, rest and experience. Undo takes those back before it reopens the fight."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.editing.loot import Loot
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.fight.loot_dialog import LootDialog
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.party.mounts import with_mounts
from hero_forge.ui.party.move_dialog import PartyMoveDialog, offer_experience, offer_rest
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog

_MAKES_FINAL = "Once you apply this, Undo cannot take back earlier loot, rest or experience on these sheets."


class Aftermath(QObject):
    changed = Signal()  # what there is to undo

    def __init__(self, view: QWidget, document: FightDocument, plan: Plan, notice: Notice) -> None:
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
            self._notice.tell(obstacle, "error")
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
            self._notice.tell("Nobody on the first side is left to take it.", "warning")

    def _watch(self, dialog: LootDialog | PartyMoveDialog) -> None:
        dialog.made.connect(self._keep)
        dialog.finished.connect(self._refocus)

    def _refocus(self) -> None:
        self._view.setFocus()

    def _keep(self, joint: JointEdit, words: str) -> None:
        document = self._document
        document.aftermath = {each: length for each, length in document.aftermath.items() if each.stands}
        document.aftermath[joint] = len(document.editor.fight.log)
        joint.moved.connect(self._tell)
        self._tell(words, Action("Undo", lambda: self.move(joint)))

    def _tell(self, words: str, *actions: Action) -> None:
        self._notice.tell(words, "accent", *actions)
        self.changed.emit()

    def warn_of_first_aid(self) -> None:
        """An exchange clears the history of each sheet that it reaches."""
        document, plan = self._document, self._plan
        sheets = [document.documents[id] for id in (plan.actor, plan.target) if id in document.documents]
        tending = plan.progress.ended and plan.actor
        if tending and any(joint.rests_on(each) for joint in document.aftermath for each in sheets):
            self._notice.say(_MAKES_FINAL, "warning")
        else:
            self._notice.withdraw(_MAKES_FINAL)

    @property
    def _since_last_entry(self) -> list[JointEdit]:
        length = len(self._document.editor.fight.log)
        return [each for each, at in self._document.aftermath.items() if at == length]

    @property
    def to_undo(self) -> JointEdit | None:
        return self._if_movable([each for each in reversed(self._since_last_entry) if each.stands])

    @property
    def to_redo(self) -> JointEdit | None:
        return self._if_movable([each for each in self._since_last_entry if not each.stands])

    def _if_movable(self, edits: list[JointEdit]) -> JointEdit | None:
        """The first, as none may be passed over."""
        return edits[0] if edits and edits[0].can_move and self._plan.progress.ended else None

    def undo(self, undo_entry: Callable[[], object]) -> None:
        """It asks before it passes over anything that it cannot take back."""
        editor = self._document.editor

        def take_back() -> None:
            undo_entry()
            if not editor.progress.ended:
                self._document.aftermath.clear()

        if joint := self.to_undo:
            self.move(joint)
        elif members := editor.moved_on:
            self._ask([editor.evaluations[id].name for id in members], take_back)
        else:
            take_back()

    def _ask(self, moved_on: list[str], take_back: Callable[[], object]) -> None:
        *earlier, last = self._document.editor.fight.log
        if earlier and earlier[-1].ends_fight:
            title, verb, since = "Take back the last entry?", "Take it back", f"“{last.title}”"
        else:
            title, verb, since = "Open the fight again?", "Open it again", "the fight ended"
        words = (
            f"Undo cannot take back what has happened to {listed(first_few(moved_on, 6))} since {since}. "
            "Any loot, rest and experience will stay, so looted foes will not get their things back."
        )
        dialog = Dialog(self._view, title, words, verb=verb, confirm=take_back)
        dialog.finished.connect(self._refocus)
        dialog.back_out.setFocus()

    def move(self, joint: JointEdit) -> None:
        self._notice.attempt(joint.move)
