"""Which screen is in view, and leaving it without losing work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.engine.saved.group import Group
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.home.view import HomeView
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.dialogs import may_leave_typing
from hero_forge.ui.widgets.sliced_job import FloatingJob, Steps

if TYPE_CHECKING:
    from hero_forge.ui.campaign.view import CampaignView
    from hero_forge.ui.character.view import CharacterView
    from hero_forge.ui.documents.campaign_document import CampaignDocument
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.documents.fight_document import FightDocument
    from hero_forge.ui.fight.view import FightView
    from hero_forge.ui.npcs.view import NpcView
    from hero_forge.ui.party.screen import PartyScreen
    from hero_forge.ui.printing.view import PrintView
    from hero_forge.ui.wizard.view import Wizard

Screen = TypeVar("Screen", bound=QWidget)
CHANGE_STEPS = 5  # of a change of screen: leaving the last, the colours, then loading, making and showing it


class _Opening(FloatingJob):
    """A dialog ends it, so that no screen opens underneath."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            self.stop()
        return super().event(event)


class Screens(QStackedWidget):
    """The first screen and the party's are kept. Any other is made for one visit.

    Show one from within `leave`. It is made only once its game's colours are set, so that it is styled once.
    """

    changed = Signal()

    def __init__(
        self,
        home: HomeView,
        use_colours_of: Callable[[str], object],
        make_party_screen: Callable[[], "PartyScreen"],
        settle_fights: Callable[[], object],
    ) -> None:
        super().__init__()
        self.home = home
        self._use_colours_of = use_colours_of
        self._make_party_screen = make_party_screen
        self._settle_fights = settle_fights
        self._party_screen: PartyScreen | None = None
        self.fight: FightView | None = None
        self._fight_document: FightDocument | None = None
        self.campaign: CampaignView | None = None
        self.npcs: NpcView | None = None  # outside a campaign
        self.print_view: PrintView | None = None  # for anything but the open character
        self.addWidget(home)
        self.opening = _Opening(self)

    @property
    def party_screen(self) -> "PartyScreen":
        """It comes into view by itself, when it is given a character to show."""
        if not self._party_screen:
            self._party_screen = self._make_party_screen()
            self._party_screen.changed.connect(self.changed)
            self._party_screen.game_chosen.connect(self._show_party_screen)
            self.addWidget(self._party_screen)
        return self._party_screen

    @property
    def at_home(self) -> bool:
        return self.currentWidget() is self.home

    @property
    def character(self) -> "CharacterView | None":
        return self._party_screen.character if self._party_screen else None

    @property
    def wizard(self) -> "Wizard | None":
        return self.character.wizard if self.character else None

    @property
    def mode(self) -> Mode | None:
        return self._party_screen.mode if self._party_screen else None

    @property
    def document(self) -> "CampaignDocument | CharacterDocument | FightDocument | None":
        """The one in view."""
        view = self.campaign or self.character
        return view.document if view else self._fight_document

    @property
    def group(self) -> Group | None:
        """Of the fight, campaign or character in view. In play, the party at the table has the say."""
        if self._fight_document:
            return self._fight_document.group
        if self.campaign:
            return Group(self.campaign.document.campaign.game, self.campaign.document.campaign.id)
        if self.character and self.mode is not Mode.PLAY:
            return Group.of(self.character.document.editor.character)
        return None

    def after(self, steps: Steps, then: Callable[[], object]) -> None:
        """The window takes input between the steps.

        `then` is never called if the user turns to another screen, mode or character, a campaign's other
        page, or a dialog.
        """

        def both() -> Steps:
            yield from steps
            then()

        self.opening.stop()
        with busy(
            self, steps=CHANGE_STEPS
        ):  # the first step may be long, and the job's bar comes only after it
            self.opening.start(both())

    def leave(self, then: Callable[[], object]) -> None:
        """If work would be lost, the user decides, and `then` is not called if they stay."""

        def go_on() -> None:
            visited = self.campaign or self.npcs or self.print_view or self.fight
            self.campaign = self.npcs = self.print_view = self.fight = self._fight_document = None
            with self._blank() if visited else nullcontext():
                if visited:
                    self._discard(visited)
                then()

        if not may_leave_typing(self.window(), lambda: self.leave(then)):
            return
        self.opening.stop()
        with busy(self, steps=CHANGE_STEPS):
            if self.campaign:
                self.campaign.document.finish_check()
            self._settle_fights()
            if self._party_screen:
                self._party_screen.leave(go_on)
            else:
                go_on()

    @contextmanager
    def _blank(self) -> Iterator[None]:
        """Between two screens, so that neither a third is seen, nor the last in the next one's colours."""
        self.setCurrentIndex(self.addWidget(blank := QWidget()))
        try:
            yield
        finally:
            self._discard(blank)

    def _discard(self, screen: QWidget) -> None:
        self.removeWidget(screen)
        screen.deleteLater()

    def go_home(self) -> None:
        self.leave(self.show_home)

    def show_home(self) -> None:
        with nullcontext() if self.at_home else self._blank():
            self._colour("")
            self.setCurrentWidget(self.home)
        self.home.refresh()
        self.home.setFocus()
        self.changed.emit()

    def show_mode(self, mode: Mode) -> None:
        if self._party_screen:
            self._party_screen.show_mode(mode)

    def show_campaign(self, game: str, make: Callable[[], "CampaignView"]) -> "CampaignView":
        self.campaign = self._make(game, make)
        self.campaign.tabs.chosen.connect(self.opening.stop)
        self._show(self.campaign)
        return self.campaign

    def show_npcs(self, game: str, make: Callable[[], "NpcView"]) -> "NpcView":
        self.npcs = self._make(game, make)
        self._show(self.npcs)
        return self.npcs

    def show_fight(self, document: "FightDocument", make: Callable[[], "FightView"]) -> None:
        self.fight, self._fight_document = self._make(document.group.game, make), document
        self.fight.history_changed.connect(self.changed)
        self._show(self.fight)
        self.fight.setFocus()

    def show_print_view(self, game: str, make: Callable[[], "PrintView"]) -> "PrintView":
        self.print_view = self._make(game, make)
        self._show(self.print_view)
        return self.print_view

    def _colour(self, game: str) -> None:
        step_done(self)
        self._use_colours_of(game)
        step_done(self)

    def _make(self, game: str, make: Callable[[], Screen]) -> Screen:
        self._colour(game)
        screen = make()
        step_done(self)
        return screen

    def _show(self, screen: QWidget) -> None:
        self.setCurrentIndex(self.addWidget(screen))
        self.changed.emit()

    def _show_party_screen(self, game: str) -> None:
        self.opening.stop()
        self._colour(game)
        self.setCurrentWidget(self.party_screen)

    def drop_hidden_views(self) -> None:
        if self._party_screen:
            self._party_screen.drop_hidden_views()

    def refresh_notices(self) -> None:
        """Those that rest on which files are in the folder."""
        if self.character:
            self.character.offer.refresh()
        if self.campaign:
            self.campaign.refresh_notice()
