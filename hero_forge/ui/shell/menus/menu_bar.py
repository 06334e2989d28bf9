"""The menus in their order, and the links in the top bar that follow some of their actions."""

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.appearance import Appearance
from hero_forge.ui.shell.commands import Commands
from hero_forge.ui.shell.menus.campaign import CampaignMenu
from hero_forge.ui.shell.menus.edit import EditMenu
from hero_forge.ui.shell.menus.file import FileMenu
from hero_forge.ui.shell.menus.help import HelpMenu
from hero_forge.ui.shell.menus.view import ViewMenu
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.top_bar import TopBar


class Menus:
    def __init__(
        self, bar: TopBar, screens: Screens, commands: Commands, appearance: Appearance, folder: Folder
    ) -> None:
        self._screens = screens
        self.file = FileMenu(bar, screens, commands, folder)
        self.edit = EditMenu(bar.menus, screens)
        self.view = ViewMenu(bar.menus, screens, commands, appearance, folder)
        self.campaign = CampaignMenu(bar.menus, screens, commands.campaigns, folder)
        self.help = HelpMenu(bar.menus, screens)
        for menu in self.file, self.edit, self.view, self.campaign, self.help:
            bar.menus.addMenu(menu)
        self.party_link = bar.add_link("The party", self.view.party)
        self._sheet_link = bar.add_link("Sheet", self.view.live_sheet)
        self._undo_links = bar.add_link("Undo", self.edit.undo), bar.add_link("Redo", self.edit.redo)

    def refresh(self) -> None:
        """Offer only what can be done on the screen in view."""
        for menu in self.file, self.edit, self.view, self.campaign:
            menu.refresh()
        mode = self._screens.mode
        self.party_link.setVisible(bool(self._screens.fight))
        self._sheet_link.setVisible(mode is Mode.CREATE)
        for link in self._undo_links:
            link.setVisible(
                mode in (Mode.CREATE, Mode.PLAY) or bool(self._screens.campaign or self._screens.fight)
            )
