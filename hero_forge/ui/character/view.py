"""An open character: one document, and the modes that show it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.editing.editor import Editor, UndoStep
from hero_forge.ui.character.corrections import corrections_offer
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.character.offers import OfferBanner, OfferSource
from hero_forge.ui.documents.character_document import PLAY_STEP, CharacterDocument
from hero_forge.ui.documents.fight_links import FightLinks
from hero_forge.ui.widgets.busy import step_done
from hero_forge.ui.widgets.controls import column
from hero_forge.ui.wizard.view import Wizard

if TYPE_CHECKING:
    from hero_forge.ui.play.view import PlayView
    from hero_forge.ui.printing.view import PrintView


class CharacterView(QWidget):
    """Each mode's view is made when it is first wanted, and then kept."""

    def __init__(
        self,
        document: CharacterDocument,
        go_home: Callable[[], object],
        go: Callable[[Mode], object],
        successor: Callable[[], object],
        campaign_offer: OfferSource,
        fights: FightLinks,
    ) -> None:
        super().__init__()
        self.document = document
        self._go_home = go_home
        self._go = go
        self._successor = successor
        self._fights = fights
        self.mode = Mode.CREATE
        # The campaign comes first, as a clash with it may be all that keeps the corrections from a character.
        self.offer = OfferBanner(document, [campaign_offer, partial(corrections_offer, self)])
        self._views = QStackedWidget()
        self._views.addWidget(QWidget())  # shown until another is asked for
        self.setLayout(column(self.offer, self._views, gap=0))

    @cached_property
    def wizard(self) -> Wizard:
        wizard = Wizard(
            self.document, self._go_home, partial(self._go, Mode.PLAY), partial(self._go, Mode.PRINT)
        )
        self._add(wizard)
        self._views.setCurrentWidget(wizard)
        wizard.start()
        return wizard

    @cached_property
    def play_view(self) -> "PlayView":
        from hero_forge.ui.play.view import PlayView

        step_done(self)
        view = PlayView(self.document, self._successor, partial(self._go, Mode.PRINT), self._fights)
        self._add(view)
        return view

    @cached_property
    def print_view(self) -> "PrintView":
        from hero_forge.ui.printing.subjects import OneCharacter

        step_done(self)
        from hero_forge.ui.printing.view import PrintView

        view = PrintView(OneCharacter(self.document), self._go_home)
        self.document.changed.connect(view.refresh)
        self._add(view)
        return view

    def _add(self, view: QWidget) -> None:
        view.resize(self.size())
        self._views.addWidget(view)
        step_done(self)

    @property
    def holds_typing(self) -> bool:
        """For a roll to come, which nothing else keeps."""
        return "play_view" in vars(self) and self.play_view.dice.holds_typing

    def prepare(self, mode: Mode) -> None:
        """Make its view, while another is still shown. The wizard is made in view, at its true width."""
        if mode is not Mode.CREATE:
            _ = self.play_view if mode is Mode.PLAY else self.print_view

    def clear(self) -> None:
        """Until `show_mode`."""
        self._views.setCurrentIndex(0)

    def show_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.offer.refresh()
        match mode:
            case Mode.CREATE:
                self._views.setCurrentWidget(self.wizard)
                self.document.editor.step = self.wizard.page.step
                self.wizard.focus_page()
            case Mode.PLAY:
                self.document.editor.step = PLAY_STEP
                self._views.setCurrentWidget(self.play_view)
            case Mode.PRINT:
                self._views.setCurrentWidget(self.print_view)
                self.print_view.preview.setFocus()

    def undo(self) -> None:
        self._undo_or_redo(self.document.editor.undoable, Editor.undo)

    def redo(self) -> None:
        self._undo_or_redo(self.document.editor.redoable, Editor.redo)

    def _undo_or_redo(self, changes: Sequence[UndoStep], way: Callable[[Editor], UndoStep]) -> None:
        """In the mode where the change was made, so that the player sees it."""
        change = changes[-1]
        editor = self.document.editor
        life = editor.game.life
        if change.step in (PLAY_STEP, life.id) or change.character.log != editor.character.log:
            self._go(Mode.PLAY)
            self.document.edit(way)
        else:
            self._go(Mode.CREATE)
            self.wizard.undo_or_redo(way)
