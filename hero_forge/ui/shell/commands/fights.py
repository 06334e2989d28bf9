"""The ways to a fight, and what its screen asks of the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.group import NO_GROUP, Group
from hero_forge.storage.settings_file import read_settings, remember
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.shell.commands.characters import CharacterCommands
from hero_forge.ui.shell.commands.printing import PrintCommands
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.banner import Action

if TYPE_CHECKING:
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.storage.folders.listing import ListedCharacter
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.documents.fight_document import FightDocument


class FightCommands:
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        notice: Notice,
        characters: CharacterCommands,
        printing: PrintCommands,
    ) -> None:
        self._workspace = workspace
        self._screens = screens
        self._notice = notice
        self._characters = characters
        self._printing = printing

    def show(self) -> None:
        """That of the campaign or character in view, or else of the last party."""
        screens = self._screens
        group = screens.group or self._workspace.party.group
        if group == NO_GROUP:
            self._notice.tell(
                "There is no party yet. To prepare a fight, choose its game under File, Fights."
            )
        elif not screens.fight:
            self.show_of(group)

    def show_of(self, group: Group) -> None:
        """Its current fight, or a new one."""
        show = partial(self._show, lambda: self._workspace.fights.open_current(group))
        self._characters.when_ready(show, group.game)

    def open(self, path: Path) -> None:
        self._show(partial(self._workspace.fights.open, path))

    def resume(self) -> None:
        """Back to the last party, or to its fight if one is under way."""
        self._characters.when_ready(self._resume)

    def _resume(self) -> None:
        party, fights = self._workspace.party, self._workspace.fights
        for group in party.groups:
            waiting = fights.waiting(group)
            if fight := next((each for each in waiting if each.under_way), None):
                return self.open(fight.path)
            if party.files_of(group):
                return self._characters.show_party(group)
            if waiting:
                return self.open(waiting[0].path)
        return self._characters.show_party()

    def send(self, group: Group, foes: Sequence[Path]) -> None:
        """Raises Refused."""
        document = self._workspace.fights.open_current(group)
        document.join(foes, 1)
        self._return_to(document)

    def _return_to(self, document: "FightDocument") -> None:
        """It is still the open one, even if it could not be saved."""

        def show() -> None:
            document.gather()
            self._put_in_view(document)

        self._screens.leave(show)

    def _show(self, open: Callable[[], "FightDocument"]) -> None:
        """If it cannot be opened, the fight in view stays, or else the first screen comes up."""
        fights = self._workspace.fights
        earlier = fights.document if self._screens.fight else None

        def open_anyway() -> "FightDocument":
            fights.close()
            return open()

        def show() -> None:
            try:
                self._put_in_view(open())
            except Refused as refusal:
                if earlier and earlier is fights.document:
                    self._put_in_view(earlier)
                else:
                    self._screens.show_home()
                anyway = Action("Leave it without saving", lambda: self._leave_unsaved(open_anyway))
                unsaved = fights.document and fights.document.unsaved
                self._notice.tell(str(refusal), "error", *[anyway] if unsaved else [])

        self._screens.leave(show)

    def _leave_unsaved(self, open: Callable[[], "FightDocument"]) -> None:
        self._notice.hide()
        self._show(open)

    def _put_in_view(self, document: "FightDocument") -> None:
        from hero_forge.ui.fight.actions import FightActions
        from hero_forge.ui.fight.own_recruits import lent_recipes, write_creature
        from hero_forge.ui.fight.view import FightView

        fights, group = self._workspace.fights, document.group
        home = self._workspace.folder.path
        actions = FightActions(
            fights=partial(fights.of, group),
            open=self.open,
            new=partial(self._show, partial(fights.new, group)),
            duplicate=partial(self._show, lambda: fights.open(fights.files.duplicate(document.editor.fight))),
            delete=partial(self._screens.leave, partial(self._delete, document)),
            back=partial(self._characters.show_party, group),
            show_character=partial(self._show_character, document),
            print=self.print,
            print_reference=partial(self._print_reference, document),
            party=partial(self._party, group),
            others=partial(self._others, group),
            campaign=partial(self._campaign, document),
            lent=partial(lent_recipes, self._workspace.campaigns, group),
            write_creature=partial(write_creature, self._workspace.campaigns, group),
            types_dice=lambda: read_settings(home).types_dice_in_fights,
            remember_dice=lambda typed: remember(home, types_dice_in_fights=typed),
        )
        self._screens.show_fight(document, lambda: FightView(document, actions))

    def _delete(self, document: "FightDocument") -> None:
        fights, group, name = self._workspace.fights, document.group, document.name
        try:
            binned = fights.delete(document)
        except Refused as refusal:
            self._put_in_view(document)
            self._notice.tell(str(refusal), "error")
            return
        if current := fights.current(group):
            self.open(current.path)
        elif self._workspace.party.files_of(group):
            self._characters.show_party(group)
        else:
            self._screens.go_home()
        if binned:
            undo = partial(self._notice.attempt, lambda: self.open(fights.files.restore(binned)))
            self._notice.tell(f"Moved “{name}” to the bin.", "accent", Action("Undo", undo))

    def _show_character(self, fight: "FightDocument", document: "CharacterDocument") -> None:
        def show() -> None:
            screen = self._screens.party_screen
            screen.show_document(document, Mode.PLAY)
            back = Action("Back to the fight", partial(self._return_to, fight))
            screen.notice.say(f"What you do here counts in “{fight.name}” too.", "accent", back)

        self._screens.leave(show)

    def print(self) -> None:
        """The open fight."""
        from hero_forge.export.fight_sheet import fight_sheet

        if document := self._workspace.fights.document:
            document.save()
            if (sheet := fight_sheet(document.editor)).order:
                self._printing.print_fight(
                    sheet, self._campaign(document), partial(self._return_to, document)
                )
            else:
                self._notice.tell("There is no one in this fight to print.")

    def _print_reference(self, document: "FightDocument") -> None:
        back = partial(self._return_to, document)
        self._printing.print_reference(document.group.game, self._campaign(document), back)

    def _party(self, group: Group) -> "list[CharacterDocument]":
        party = self._workspace.party
        party.turn_to(group)
        party.gather()
        return [member.document for member in party.members]

    def _others(self, group: Group) -> "list[ListedCharacter]":
        return [each for each in self._workspace.folder.listing() if each.game == group.game]

    def _campaign(self, document: "FightDocument") -> "Campaign | None":
        """As its file has it, or else as one of the fighters does."""
        game, id = document.group
        if not id:
            return None
        copies = (each.editor.character.campaign for each in document.documents.values())
        known = (*self._workspace.campaigns.files.of_game(game), *copies)
        return next((each for each in known if each and each.id == id), None)
