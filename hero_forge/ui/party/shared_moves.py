"""What the party does together from its screen: gifts, rest and experience."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from hero_forge.engine.belongings.items import Item
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.party.fights import Fights
from hero_forge.ui.party.gifts import offer_gift
from hero_forge.ui.party.party import Party
from hero_forge.ui.widgets.banner import Action


class SharedMoves(QObject):
    def __init__(self, screen: QWidget, party: Party, fights: Fights, notice: Notice) -> None:
        super().__init__(screen)
        self._screen, self._party, self._fights, self._notice = screen, party, fights, notice

    def offer_gift(self, giver: CharacterDocument, item: Item | None) -> None:
        offer_gift(self._screen, self._party, giver, item, self._announce)

    def _announce(self, words: str) -> None:
        self._notice.tell(words, "accent")

    def offer_rest(self) -> None:
        from hero_forge.ui.party.mounts import with_mounts
        from hero_forge.ui.party.move_dialog import offer_rest

        if party := self._settled_party("rest"):
            offer_rest(self._screen, with_mounts(self._party.documents, party)).made.connect(self._offer_undo)

    def offer_experience(self) -> None:
        from hero_forge.ui.party.move_dialog import offer_experience

        if party := self._settled_party("experience"):
            offer_experience(self._screen, party).made.connect(self._offer_undo)

    def _settled_party(self, what: str) -> list[CharacterDocument]:
        """Nobody, while a sheet may lack its latest wounds and ticks."""
        party, fight = [member.document for member in self._party.members], self._fights.document
        if fight and any(map(fight.member_of, party)) and (obstacle := fight.save_before(what)):
            self._notice.tell(obstacle)
            return []
        return party

    def _offer_undo(self, joint: JointEdit, words: str) -> None:
        joint.moved.connect(self._announce)
        self._notice.tell(words, "accent", Action("Undo", lambda: self._notice.attempt(joint.move)))
