"""Starting and opening characters, and going back to the party."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.group import NO_GROUP, Group
from hero_forge.rules import load_game, modules_of
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.sliced_job import Steps

if TYPE_CHECKING:
    from hero_forge.editing.editor import Editor
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.documents.open_characters import ReadFile
    from hero_forge.ui.party.party import Party
    from hero_forge.ui.wizard.view import Wizard

# What the screens rest on, from the bottom up. Each takes a few hundredths of a second to load.
ENGINE = (
    "pydantic",
    "pydantic.fields",
    "hero_forge.engine.tables.rows",
    "hero_forge.engine.questions",
    "hero_forge.engine.game",
)
_PARTIES = (
    *ENGINE,
    "hero_forge.editing.editor",
    "hero_forge.storage.character_file",
    "hero_forge.ui.party.party",
)
_CHARACTERS = ("hero_forge.ui.pages.views", "hero_forge.ui.wizard.view", "hero_forge.ui.party.screen")


def loading(modules: Sequence[str], doing: str = "Getting ready") -> Steps:
    for done, module in enumerate(modules):
        yield doing, done, len(modules)
        import_module(module)


def _loading_rules(game: str, *more: str) -> Steps:
    """With the screens for its characters."""
    return loading((*_PARTIES, *modules_of(game), *_CHARACTERS, *more), "Loading the rules")


def _seating(party: "Party", group: Group) -> Steps:
    """Members stay open in any case, so it does no harm to open some and go no further."""
    yield from _loading_rules(group.game, "hero_forge.ui.play.view")
    files = party.files_of(group)
    for done, path in enumerate(files):
        yield "Opening the party", done, len(files)
        with suppress(Refused):  # `Party.gather` tells why
            if member := party.member(party.documents.open(path)):
                member.standing  # noqa: B018 (worked out now, and kept for the party's list)
    yield "Opening the party", len(files), len(files)


def _new_editor(game: str, campaign: "Campaign | None" = None, from_paper: bool = False) -> "Editor":
    from hero_forge.editing.editor import Editor
    from hero_forge.engine.saved.character import Character, new_seed

    return Editor(load_game(game), Character(game, new_seed(), campaign=campaign, from_paper=from_paper))


class CharacterCommands:
    def __init__(self, workspace: Workspace, screens: Screens) -> None:
        self._workspace = workspace
        self._screens = screens

    def new(self, game: str) -> None:
        self._start(game, lambda: self.show_unsaved(_new_editor(game)))

    def new_from_paper(self, game: str) -> None:
        self._start(game, lambda: self.show_unsaved(_new_editor(game, from_paper=True)))

    def new_in(self, campaign: "Campaign") -> None:
        game = campaign.game
        self._start(game, lambda: self.show_unsaved(_new_editor(game, campaign.for_players())))

    def roll(self, game: str) -> None:
        self._start(game, lambda: self.show_unsaved(_new_editor(game)).offer_rolled(None))

    def _start(self, game: str, show: Callable[[], object]) -> None:
        self._screens.after(_loading_rules(game), lambda: self._screens.leave(show))

    def show_unsaved(self, editor: "Editor") -> "Wizard":
        """It gets a file at its first edit."""
        document = self._workspace.characters.start(editor)
        return self._screens.party_screen.show_document(document, Mode.CREATE).wizard

    def start_as(self, game: str, recipe: str) -> None:
        """Offer a hero who is rolled from a concept or a shipped recipe."""

        def show() -> None:
            from hero_forge.generation.recipes import all_recipes, recipe_named

            wanted = recipe_named(recipe, all_recipes(game, None))
            self.show_unsaved(_new_editor(game)).offer_rolled(wanted)

        self._start(game, show)

    def keep(self, rolled: "Evaluation") -> None:
        """Save a rolled hero as a new character, and show it."""
        from hero_forge.editing.editor import Editor

        self._screens.leave(
            lambda: self.show_unsaved(Editor(rolled.game, rolled.character)).document.save_new()
        )

    def open(self, path: Path) -> None:
        """One who is in play opens at the table."""

        def show(document: "CharacterDocument") -> None:
            mode = Mode.PLAY if document.editor.character.log else Mode.CREATE
            self._screens.party_screen.show_document(document, mode)

        self.with_file(path, show)

    def make_successor(self, path: Path) -> None:
        self.with_file(path, lambda document: self._screens.party_screen.make_successor(document))

    def with_file(self, path: Path, then: Callable[["CharacterDocument"], object]) -> None:
        """Leave this screen, and open the file. If it cannot be opened, the first screen says why."""
        read: ReadFile | None = None

        def reading() -> Steps:
            nonlocal read
            yield from loading(_PARTIES)
            from hero_forge.storage.character_file import game_of
            from hero_forge.ui.documents.open_characters import read_file

            with suppress(Refused):  # `open` tells why
                yield from _loading_rules(game_of(path))
                opening = f"Opening {path.stem}"
                document = self._workspace.characters.find(path)
                yield opening, 0, 0
                if document:
                    character = document.editor.character
                else:
                    read = read_file(path)
                    character = read.opened.evaluation.character
                if character.log:
                    yield from _seating(self._workspace.party, Group.of(character))
                else:
                    yield opening, 0, 0

        def open() -> None:
            try:
                document = self._workspace.characters.open(path, read)
            except Refused as refusal:
                self._screens.show_home()
                self._screens.home.tell(str(refusal), "error")
            else:
                then(document)

        self._workspace.settle_fights()
        self._screens.after(reading(), lambda: self._screens.leave(open))

    def show_party(self, group: Group | None = None) -> None:
        """That of whatever is in view, or else the last. An empty one is started."""
        self.when_ready(lambda: self._show_party(group))

    def when_ready(self, then: Callable[[], object], game: str = "", *more: str) -> None:
        """Once all that parties and their fights rest on is loaded, with any `game` and `more` modules."""
        self._screens.after(loading((*_PARTIES, *modules_of(game), *more)), then)

    def with_rules_of(self, paths: Sequence[Path], then: Callable[[], object]) -> None:
        """Once the games of these characters are loaded."""

        def steps() -> Steps:
            yield from loading(_PARTIES)
            from hero_forge.storage.character_file import game_of

            games = set()
            for done, path in enumerate(paths):
                yield "Looking at the files", done, len(paths)
                with suppress(Refused):  # whatever opens it tells why
                    games.add(game_of(path))
            yield from loading([module for game in games for module in modules_of(game)], "Loading the rules")

        self._screens.after(steps(), then)

    def _show_party(self, group: Group | None) -> None:
        screens, party = self._screens, self._workspace.party
        group = group or screens.group
        if party.files_of(group or party.group) or party.files_of(NO_GROUP):
            self.with_party(lambda _: screens.party_screen.resume(), group)
        elif screens.character and screens.mode is not Mode.PLAY:
            screens.show_mode(Mode.PLAY)
        else:
            self._choose_party(group)

    def _choose_party(self, group: Group | None) -> None:
        from hero_forge.ui.documents.character_chooser import CharacterChooser
        from hero_forge.ui.widgets.dialogs import Dialog

        def start(paths: list[Path]) -> None:
            party = self._workspace.party
            party.add(paths)
            self.show_party(party.group)

        living = (each for each in self._workspace.folder.listing() if not (each.problem or each.fate))
        found = [each for each in living if group in (None, (each.game, each.campaign))]
        if found:
            about = "Tick those who join." + " Each game or campaign has a party of its own." * (not group)
            CharacterChooser(self._screens, found, start, "Start the party", about, "Play")
        else:
            whose = "" if not group else " of this campaign" if group.campaign else " of this game"
            words = f"You have no characters{whose} to put in it. Make or roll one, and choose Play."
            Dialog(self._screens, "There is no party yet", words)

    def with_party(self, then: Callable[["Party"], object], group: Group | None = None) -> None:
        """Leave this screen, and open that party, or the last. If it is empty, the first screen says so."""

        def gather() -> None:
            if group:
                self._workspace.party.turn_to(group)
            if self._screens.party_screen.gather():
                then(self._workspace.party)
            else:
                self._screens.show_home()
                words = "There is no one in the party. Open a character, and choose Play."
                self._screens.home.tell(words, "warning")

        self._workspace.settle_fights()
        party = self._workspace.party
        self._screens.after(_seating(party, group or party.group), lambda: self._screens.leave(gather))
