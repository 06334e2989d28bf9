"""The way to the screen for non-player characters, and the ways on from it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from hero_forge.engine.saved.group import Group
from hero_forge.rules import load_game
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.commands.characters import CharacterCommands
from hero_forge.ui.shell.commands.fights import FightCommands
from hero_forge.ui.shell.commands.printing import PrintCommands
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.banner import Action

if TYPE_CHECKING:
    from hero_forge.ui.documents.campaign_document import CampaignDocument
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.npcs.batch import Batch
    from hero_forge.ui.npcs.view import NpcView


class NpcCommands:
    """It keeps the batches, so that a view may go while the user is in the wizard, the fight or Print."""

    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        characters: CharacterCommands,
        printing: PrintCommands,
        fights: FightCommands,
    ) -> None:
        self._workspace = workspace
        self._screens = screens
        self._characters = characters
        self._printing = printing
        self._fights = fights
        self._batches: dict[Group, Batch] = {}
        self._sent_to: dict[Group, Group] = {}  # whose fight each batch last joined

    def show(self, game: str) -> None:
        """Outside any campaign."""
        self._characters.when_ready(partial(self._show, game), game)

    def _show(self, game: str) -> None:
        from hero_forge.ui.npcs.recipe_book import recipes_name

        def show() -> None:
            view = self._screens.show_npcs(game, lambda: self.make_view(game, None, partial(self.show, game)))
            next(iter(view.lines.values())).count.setFocus(Qt.FocusReason.TabFocusReason)

        self._workspace.campaigns.with_all_of(game, lambda _: self._screens.leave(show), recipes_name(game))

    def make_view(
        self, game: str, document: "CampaignDocument | None", back: Callable[[], object]
    ) -> "NpcView":
        """`back` shows it again."""
        from hero_forge.ui.npcs.batch import Batch
        from hero_forge.ui.npcs.view import NpcActions, NpcView

        group = Group(game, document.campaign.id if document else "")
        batch = self._batches.setdefault(group, Batch(self._workspace.folder, load_game(game)))
        actions = NpcActions(
            open=partial(self._open, back=back),
            print=partial(self._printing.print_squad, back=back),
            send=partial(self._send, group),
            has_foes=lambda: bool(self._workspace.fights.rolled_foes(self._sent_to.get(group, group))),
            clear=lambda: self._workspace.fights.clear(self._sent_to.get(group, group)),
        )
        return NpcView(batch, document, self._workspace.campaigns, actions)

    def _send(self, own: Group, foes: list[Path]) -> None:
        from hero_forge.ui.party.which_fight import WhichFight, likely_groups

        def send(group: Group) -> None:
            self._sent_to[own] = group
            self._fights.send(group, foes)

        workspace = self._workspace
        groups = likely_groups(workspace.party, workspace.fights, own)
        if len(groups) > 1:
            WhichFight(self._screens, groups, workspace.fights, workspace.campaigns, send)
        else:
            send(groups[0])

    def _open(self, path: Path, back: Callable[[], object]) -> None:
        def show(document: "CharacterDocument") -> None:
            screen = self._screens.party_screen
            screen.show_document(document, Mode.CREATE)
            words = "This is one of your batch. What you change here goes back with you."
            screen.notice.say(words, "accent", Action("Back to the batch", back))

        self._characters.with_file(path, show)
