"""Making, opening, handing round and deleting campaigns."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.group import Group
from hero_forge.rules import GAMES
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.shell.commands.characters import ENGINE, CharacterCommands, loading
from hero_forge.ui.shell.commands.fights import FightCommands
from hero_forge.ui.shell.commands.npcs import NpcCommands
from hero_forge.ui.shell.screens import CHANGE_STEPS, Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.dialogs import Dialog, captioned, choose_file
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.sliced_job import Steps
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.engine.tables.provenance import Basis
    from hero_forge.ui.campaign.character_actions import CharacterActions
    from hero_forge.ui.campaign.view import CampaignView
    from hero_forge.ui.character.offers import Offer
    from hero_forge.ui.documents.campaign_document import CampaignDocument
    from hero_forge.ui.documents.character_document import CharacterDocument

_MODULES = (*ENGINE, "hero_forge.ui.documents.open_campaigns", "hero_forge.ui.campaign.view")


class CampaignCommands:
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        notice: Notice,
        characters: CharacterCommands,
        npcs: NpcCommands,
        fights: FightCommands,
    ) -> None:
        self._workspace = workspace
        self._screens = screens
        self._notice = notice
        self._characters = characters
        self._npcs = npcs
        self._fights = fights

    @cached_property
    def for_character(self) -> "CharacterActions":
        from hero_forge.ui.campaign.character_actions import CharacterActions

        screen = self._screens.party_screen
        workspace = self._workspace
        return CharacterActions(
            screen, workspace.campaigns, workspace.party, self._notice, self._show_row, screen.swap
        )

    def offer_for(self, document: "CharacterDocument") -> "Offer | None":
        return self.for_character.offers.offer_for(document) if document.editor.character.campaign else None

    def follow_daggers(self, document: "CharacterDocument", things: Sequence["Basis"]) -> None:
        self.for_character.follow_daggers(document, things)

    def new(self, game: str) -> None:
        from hero_forge.storage.folders.campaign_folder import new_campaign

        name = LineEdit("Name of the campaign")
        name.setMaxLength(80)
        name.setText(f"My {GAMES[game].title} campaign")

        def make() -> None:
            if not name.text().strip():
                raise Refused("Give the campaign a name.")
            with busy(self._screens, "Making the campaign", steps=1 + CHANGE_STEPS):
                document = self._workspace.campaigns.document(new_campaign(game, name.text().strip()))
                step_done(self._screens)
                self._show(document, lambda view: view.tabs.choose("options"))

        words = "It holds your group’s options, tables and recipes, in one file that you can hand round."
        Dialog(self._screens, "New campaign", words, captioned("Name", name), verb="Make it", confirm=make)
        name.setFocus()
        name.selectAll()

    def show(self, campaign: "Campaign", tab: str = "summary") -> None:
        self._show(self._workspace.campaigns.document(campaign), lambda view: view.tabs.choose(tab))

    def _show_row(self, document: "CampaignDocument", table: str, id: str) -> None:
        self._show(document, lambda view: view.show_row(table, id))

    def _show(self, document: "CampaignDocument", then: Callable[["CampaignView"], object]) -> None:
        from hero_forge.ui.campaign.view import CampaignActions, CampaignView

        game = document.campaign.game
        group = Group(game, document.campaign.id)
        back_to_npcs = partial(self._show, document, lambda view: view.tabs.choose("npcs"))
        actions = CampaignActions(
            new_character=self.new_character,
            share=self.share,
            open_character=self._characters.open,
            make_npc_view=partial(self._npcs.make_view, game, document, back_to_npcs),
            show_party=partial(self._characters.show_party, group),
            show_fight=partial(self._fights.show_of, group),
        )

        def make() -> CampaignView:
            workspace = self._workspace
            return CampaignView(document, workspace.campaigns, workspace.party, self._notice, actions)

        def show() -> None:
            view = self._screens.show_campaign(game, make)
            view.tabs.setFocus()
            then(view)

        self._screens.leave(show)

    def choose_file(self) -> None:
        choose_file(self._screens, "Open a campaign", Path.home(), "Campaigns (*.campaign)", self.open)

    def open(self, path: Path) -> None:
        """One from elsewhere is copied into the folder."""
        doing = f"Opening {path.stem}"

        def reading() -> Steps:
            yield from loading(_MODULES, doing)
            from hero_forge.storage.campaign_file import checking_campaign

            yield doing, 0, 0
            yield from ((doing, 0, 0) for _ in checking_campaign(path))
            yield doing, 0, 0
            with suppress(Refused):  # `open` tells why
                self._workspace.campaigns.files.read(path)
            yield doing, 0, 0

        def open() -> None:
            self._attempt("Not opened", lambda: self._workspace.campaigns.with_file(path, self.show))

        self._screens.after(reading(), open)

    def _with_current(self, then: Callable[["Campaign"], object]) -> None:
        """The one on the screen, or else the open character's."""
        finish_typing()
        screens = self._screens
        if screens.campaign:
            screens.campaign.document.finish_check()  # first: with no file, this copy is the one handed on
            self._workspace.campaigns.with_latest(screens.campaign.document.campaign, then)
        elif screens.character and (own := screens.character.document.editor.character.campaign):
            self._workspace.campaigns.with_latest(own, then)

    def show_current(self) -> None:
        self._with_current(self.show)

    def new_character(self) -> None:
        self._with_current(self._characters.new_in)

    def share(self) -> None:
        from hero_forge.ui.documents.saving_a_copy import save_for_players

        def save(campaign: "Campaign") -> None:
            own = self._workspace.campaigns.files.files_of(campaign)
            save_for_players(self._notice, campaign.for_players(), own[0].path if own else None)

        self._with_current(save)

    def delete(self) -> None:
        def move_to_bin(campaign: "Campaign") -> None:
            self._attempt("Not deleted", lambda: self._move_to_bin(campaign))

        if self._screens.campaign and self._screens.campaign.document.path:
            self._with_current(move_to_bin)

    def _move_to_bin(self, campaign: "Campaign") -> None:
        campaigns = self._workspace.campaigns
        document = campaigns.document(campaign)
        binned = campaigns.files.delete(campaign)
        campaigns.close(document)
        self._screens.go_home()

        def restore() -> None:
            for path in binned:
                self._workspace.folder.restore(path)
            campaigns.with_latest(campaign, self.show)

        words = f"Moved “{campaign.name}” to the bin. Its characters keep their own copies of it."
        undo = Action("Undo", lambda: self._attempt("Not restored", restore))
        self._screens.home.tell(words, "accent", undo)

    def _attempt(self, title: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Refused as refusal:
            Dialog(self._screens, title, str(refusal))
