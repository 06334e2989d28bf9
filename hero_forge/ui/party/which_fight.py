"""Which fight a batch of foes is for, when their own game or campaign has no party."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from hero_forge.engine.saved.group import Group
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.party.fights import Fights
from hero_forge.ui.party.party import Party
from hero_forge.ui.widgets.dialogs import Dialog, captioned
from hero_forge.ui.widgets.inputs import ComboBox


def likely_groups(party: Party, fights: Fights, own: Group) -> list[Group]:
    """The likeliest first. Another campaign's is never the only one, as its foes may be none of these."""
    if party.files_of(own):
        return [own]
    akin = (each for each in party.groups if each.game == own.game and each != own)
    others = [each for each in akin if party.files_of(each) or fights.current(each)]
    if others == [Group(own.game)] and not fights.current(own):
        return others
    return [*others, own]


class WhichFight(Dialog):
    def __init__(
        self,
        parent: QWidget,
        groups: list[Group],
        fights: Fights,
        campaigns: OpenCampaigns,
        send: Callable[[Group], object],
    ) -> None:
        names = {"": "no campaign"} | {each.id: each.name for each in campaigns.files.of_game(groups[0].game)}

        def label(group: Group) -> str:
            current = fights.current(group)
            whose = names.get(group.campaign, "a campaign from elsewhere")
            return f"{current.name if current else 'A new fight'} ({whose})"

        self.fight = ComboBox("Fight")
        self.fight.write([(each.key, label(each)) for each in groups], groups[0].key)
        super().__init__(
            parent,
            "Send them to which fight?",
            "There is no party here, and this game has a party or a fight elsewhere.",
            captioned("Fight", self.fight),
            verb="Send them",
            confirm=lambda: send(groups[self.fight.currentIndex()]),
        )
