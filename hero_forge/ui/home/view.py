"""The first screen: the games, and the user's characters."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QMenu, QWidget

from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules import GAMES
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.listing import ListedCharacter, Listing
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.home.cards import CharacterCard, GameCard
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, empty, hint, panel, row, scrolling
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.sliced_job import SlicedJob, Steps
from hero_forge.ui.widgets.theme import serif

PAGEFUL = 18
_HEAD_FITS = 800


def _arrange(grid: QGridLayout, cards: list[QWidget], across: int) -> None:
    """Cards that are in their places already are left there."""
    placed = [present(grid.itemAt(index)).widget() for index in range(grid.count())]
    if placed != cards[: len(placed)] or grid.property("across") != across:
        empty(grid)
        grid.setProperty("across", across)
    for index in range(max(grid.columnCount(), across)):
        grid.setColumnStretch(index, 1 if index < across else 0)
    for index in range(grid.count(), len(cards)):
        grid.addWidget(cards[index], index // across, index % across)


class HomeView(QWidget):
    new = Signal(str)
    roll = Signal(str)
    from_paper = Signal(str)
    start_as = Signal(str, str)  # the game, and the recipe
    open = Signal(Path)
    choose_file = Signal()
    successor = Signal(Path)
    deleted = Signal(Path, Path)  # where it was, and where it is in the bin
    restored = Signal(Path, Path)  # the other way
    resume = Signal()
    offer_campaigns = Signal()
    offer_fights = Signal()
    print_blank = Signal(str)
    print_reference = Signal(str)
    print_saved = Signal(list)
    bin_changed = Signal()

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.setAccessibleName("All characters")
        self._folder = folder
        self._listing: Listing | None = None
        self._found: list[ListedCharacter] = []
        self.job = SlicedJob()
        self.job.paused.connect(self._show_cards)
        self._limit = PAGEFUL
        self._binned: list[Path] = []
        self.games = {
            id: GameCard(
                about,
                partial(self.new.emit, id),
                partial(self.roll.emit, id),
                partial(self.from_paper.emit, id),
                partial(self.start_as.emit, id),
            )
            for id, about in GAMES.items()
        }
        self.cards: list[CharacterCard] = []
        self._game_grid = QGridLayout()
        self._card_grid = QGridLayout()
        self._archive_grid = QGridLayout()
        self._game_grid.setSpacing(16)
        self._card_grid.setSpacing(12)
        self._archive_grid.setSpacing(12)
        self._archive = Label("Dead and retired", serif(18), "muted")
        self.search = LineEdit("Find a character", "Find a character")
        self.search.setMaximumWidth(220)
        self.search.textChanged.connect(self._search_anew)
        self.notice = Banner()
        self._nothing = hint(size=14)
        self._notice_bar = panel("", column(self.notice, margins=(32, 0, 32, 12)))
        self._notice_bar.hide()
        self._more = Button("Show more", self._show_more, "link")
        lead = hint("Choose a game and build a character step by step, or let the dice do it all.", 15)
        self.blanks = QMenu("Print a &blank sheet", self)
        self.references = QMenu("Print a f&ight reference", self)
        for id, about in GAMES.items():
            self.blanks.addAction(about.title, partial(self.print_blank.emit, id))
            self.references.addAction(about.title, partial(self.print_reference.emit, id))
        self._to_print = QMenu(self)
        self._to_print.addActions(self.blanks.actions())
        self._to_print.addSeparator()
        self._to_print.addMenu(self.references)
        self.blank = Button("Blank sheet…", self._offer_blanks)
        self.campaigns = Button("Campaigns…", self.offer_campaigns.emit)
        self.several = Button("Print several…", self.choose_several)
        self.party = Button("Back to the table", self.resume.emit, "primary")
        self.fight = Button("Run a fight…", self.offer_fights.emit)
        ways = row(self.party, self.fight, self.campaigns, self.blank)
        self._head = row(column(Label("Who will you be?", serif(32)), lead, gap=0), ways)
        head = panel("", self._head)
        open_file = Button("Open a file…", self.choose_file.emit)
        tools = row(Label("Your characters", serif(22)), STRETCH, self.search, self.several, open_file)
        characters = panel(
            "",
            column(self.job, self._card_grid, self._archive, self._archive_grid, self._nothing, self._more),
        )
        games = panel("", column(self._game_grid, margins=(0, 0, 0, 8)))
        body = column(head, games, panel("", tools), characters, STRETCH, gap=14, margins=(32, 20, 20, 24))
        body.setStretch(body.count() - 1, 1)  # or the cards would share the height that is left
        page = panel("")
        self.setLayout(column(scrolling(page), self._notice_bar, gap=8))
        page.setLayout(body)  # last, as each change of parent restyles all that is inside

    def refresh(self) -> None:
        self._listing = Listing(self._folder.path)
        self.party.setVisible(self._folder.has_party)
        self._notice_bar.hide()
        self._fill_page()

    def _search_anew(self) -> None:
        self._limit = PAGEFUL
        self._fill_page()

    def _fill_page(self) -> None:
        self.job.start(self._search(self._limit + 1, self._show_cards))

    def _search(self, enough: int | None, then: Callable[[], object]) -> Steps:
        """The dead and retired come last. It reads no more files than it must."""
        words = self.search.text().casefold().split()
        listing = self._listing or ()
        archived: list[ListedCharacter] = []
        self._found = []
        for done, each in enumerate(listing):
            if not words or all(word in CharacterCard.words(each) for word in words):
                (archived if each.fate else self._found).append(each)
                if len(self._found) == enough:
                    break
            yield "Looking through your characters", done, len(listing)
        self._found += archived
        self.job.stop()
        then()

    def tell(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        self.notice.say_until_closed(words, tone, *actions, holder=self._notice_bar)

    def _offer_blanks(self) -> None:
        self._to_print.popup(self.blank.mapToGlobal(self.blank.rect().bottomLeft()))

    def choose_several(self) -> None:
        """From among those that the search finds."""
        from hero_forge.ui.documents.character_chooser import CharacterChooser

        def choose() -> None:
            about = "Tick those that go into one PDF. Each gets a bookmark."
            printable = [each for each in self._found if not each.problem]
            self._show_cards()
            CharacterChooser(self, printable, self.print_saved.emit, "Print several", about, "Preview")

        self.job.start(self._search(None, choose))

    def _show_more(self) -> None:
        self._limit += 2 * PAGEFUL
        self._fill_page()

    def _card(self, listed: ListedCharacter) -> CharacterCard:
        return CharacterCard(
            listed,
            partial(self.open.emit, listed.path),
            partial(self._duplicate, listed),
            partial(self._delete, listed),
            partial(self.successor.emit, listed.path),
        )

    def _show_cards(self) -> None:
        found = self._found
        spare = {card.listed: card for card in self.cards}
        self.cards = [spare.pop(each) if each in spare else self._card(each) for each in found[: self._limit]]
        for card in spare.values():
            card.hide()
            card.deleteLater()
        more = len(found) > self._limit
        self.several.setEnabled(more or any(not each.problem for each in found))
        self._more.setVisible(more)
        none_yet = f"None yet. Those you make are saved as you go, in {self._folder.path}."
        why_none = "No character matches that." if self._listing else none_yet
        self._nothing.say("" if found or self.job.running else why_none)
        self._lay_out()
        lay_out_now(self)

    def _lay_out(self) -> None:
        room = self.width() - 64
        ways = QBoxLayout.Direction
        self._head.setDirection(ways.LeftToRight if room >= _HEAD_FITS else ways.TopToBottom)
        for game in self.games.values():
            game.picture.setFixedHeight(130 if self.height() > 480 else 48)
        fitting = max(1, (room + 16) // 236)
        lines = divide_up(len(self.games), fitting)
        _arrange(self._game_grid, list(self.games.values()), divide_up(len(self.games), lines))
        for grid, archived in (self._card_grid, False), (self._archive_grid, True):
            cards: list[QWidget] = [card for card in self.cards if bool(card.listed.fate) == archived]
            _arrange(grid, cards, max(1, room // 370))
        self._archive.setVisible(any(card.listed.fate for card in self.cards))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._limit = PAGEFUL

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _change(self, change: Callable[[], Path]) -> Path | None:
        try:
            path = change()
        except StorageError as error:
            self.tell(str(error), "error")
            return None
        self.refresh()
        return path

    def _duplicate(self, listed: ListedCharacter) -> None:
        if copy := self._change(lambda: self._folder.duplicate(listed.path)):
            self.tell(f"Made a copy, {copy.name}.", "ok", Action("Open it", partial(self.open.emit, copy)))

    @property
    def can_undo(self) -> bool:
        return bool(self._binned)

    def undo(self) -> None:
        def bring_back() -> Path:
            binned = self._binned.pop()
            path = self._folder.restore(binned)
            self.restored.emit(binned, path)
            return path

        self._change(bring_back)
        self.bin_changed.emit()

    def _delete(self, listed: ListedCharacter) -> None:
        def bin_it() -> Path:
            binned = self._folder.delete(listed.path)
            self.deleted.emit(listed.path, binned)
            return binned

        if binned := self._change(bin_it):
            self._binned.append(binned)
            self.bin_changed.emit()
            self.tell(
                f"Moved {listed.name or listed.path.name} to the bin.", "accent", Action("Undo", self.undo)
            )
            self.notice.buttons[0].setFocus()
