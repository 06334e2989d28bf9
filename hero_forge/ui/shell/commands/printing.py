"""The ways to the Print view."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.rules import load_game
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.commands.characters import CharacterCommands
from hero_forge.ui.shell.screens import Screens

if TYPE_CHECKING:
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.export.fight_sheet import FightSheet
    from hero_forge.ui.party.party import Party
    from hero_forge.ui.printing.subjects import Subject
    from hero_forge.ui.printing.view import PrintView

_MODULES = "reportlab.pdfgen.canvas", "hero_forge.ui.printing.subjects", "hero_forge.ui.printing.view"


class PrintCommands:
    def __init__(self, screens: Screens, characters: CharacterCommands) -> None:
        self._screens = screens
        self._characters = characters

    def print(self) -> None:
        """Whatever is in view: to the Print view, and from there to the printer."""
        screens = self._screens
        if screens.character and screens.mode is Mode.PRINT:
            screens.character.print_view.choose_printer()
        elif screens.character:
            screens.show_mode(Mode.PRINT)
        elif screens.print_view:
            screens.print_view.choose_printer()
        else:
            screens.home.several.click()

    def print_blank(self, game: str) -> None:
        def show() -> None:
            from hero_forge.ui.printing.subjects import BlankSheet

            self._show(BlankSheet(load_game(game)), game)

        self._when_ready(show, game)

    def print_saved(self, paths: list[Path]) -> None:
        def show() -> None:
            from hero_forge.ui.printing.subjects import SavedCharacters

            self._show(SavedCharacters(paths))

        self._characters.with_rules_of(paths, lambda: self._when_ready(show))

    def print_party(self) -> None:
        from hero_forge.ui.printing.subjects import WholeParty

        def show(party: "Party") -> None:
            documents = [member.document for member in party.members]
            view = self._show(WholeParty(documents), documents[0].editor.game.about.id)
            view.offer_way_back("the table", self._characters.show_party)

        self._characters.with_party(show)

    def print_squad(self, squad: list["Evaluation"], back: Callable[[], object]) -> None:
        from hero_forge.ui.printing.subjects import Squad

        game = squad[0].game.about.id
        self._screens.leave(lambda: self._show(Squad(squad), game).offer_way_back("the batch", back))

    def print_fight(
        self, sheet: "FightSheet", campaign: "Campaign | None", back: Callable[[], object]
    ) -> None:
        from hero_forge.ui.printing.fight_subjects import WholeFight

        game = sheet.fight.game
        subject = WholeFight(sheet, load_game(game), campaign)
        self._screens.leave(lambda: self._show(subject, game).offer_way_back("the fight", back))

    def print_reference(
        self, game: str, campaign: "Campaign | None" = None, to_the_fight: Callable[[], object] | None = None
    ) -> None:
        def show() -> None:
            from hero_forge.ui.printing.fight_subjects import FightReference

            view = self._show(FightReference(load_game(game), campaign), game)
            if to_the_fight:
                view.offer_way_back("the fight", to_the_fight)

        self._when_ready(show, game)

    def _when_ready(self, show: Callable[[], object], game: str = "") -> None:
        """From the first screen, nothing that it rests on is loaded yet."""
        self._characters.when_ready(lambda: self._screens.leave(show), game, *_MODULES)

    def _show(self, subject: "Subject", game: str = "") -> "PrintView":
        from hero_forge.ui.printing.view import PrintView

        view = self._screens.show_print_view(game, lambda: PrintView(subject, self._screens.go_home))
        view.preview.setFocus()
        return view
