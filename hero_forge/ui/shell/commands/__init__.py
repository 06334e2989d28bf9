"""What the menus and the first screen ask for, by subject.

These modules load at start-up, so each imports the rules and its screens only when they are wanted.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.shell.appearance import Appearance
from hero_forge.ui.shell.commands.campaigns import CampaignCommands
from hero_forge.ui.shell.commands.characters import CharacterCommands
from hero_forge.ui.shell.commands.fights import FightCommands
from hero_forge.ui.shell.commands.files import FileCommands
from hero_forge.ui.shell.commands.npcs import NpcCommands
from hero_forge.ui.shell.commands.preferences import PreferenceCommands
from hero_forge.ui.shell.commands.printing import PrintCommands
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace


class Commands:
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        notice: Notice,
        appearance: Appearance,
        open_windows: Callable[[Sequence[Path]], object],
    ) -> None:
        self.characters = CharacterCommands(workspace, screens)
        self.printing = PrintCommands(screens, self.characters)
        self.fights = FightCommands(workspace, screens, notice, self.characters, self.printing)
        self.npcs = NpcCommands(workspace, screens, self.characters, self.printing, self.fights)
        self.campaigns = CampaignCommands(workspace, screens, notice, self.characters, self.npcs, self.fights)
        self.files = FileCommands(workspace, screens, notice, self.characters, self.campaigns)
        self.preferences = PreferenceCommands(workspace, screens, notice, appearance, open_windows)
