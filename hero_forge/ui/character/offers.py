"""What an open character is offered: its game's corrections, or its campaign's changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.painting import Tone


class Offer(NamedTuple):
    words: str
    actions: Sequence[Action]
    tone: Tone = "accent"
    about: object = None  # one that was declined comes again if this changes
    decline: Action = Action("Not now", lambda: None, "quiet")


OfferSource = Callable[[CharacterDocument], Offer | None]


class OfferBanner(Banner):
    """One at a time: the first that has not been declined since the character was opened."""

    def __init__(self, document: CharacterDocument, sources: Sequence[OfferSource]) -> None:
        super().__init__()
        self._document = document
        self._sources = sources
        self._character = document.editor.character
        document.changed.connect(self._follow_character)

    def _follow_character(self) -> None:
        """Most edits bear on no offer, and must not wait for a look at the folder."""
        before, now = self._character, self._document.editor.character
        if before.campaign is not now.campaign or before.revision != now.revision:
            self.refresh()

    def refresh(self) -> None:
        document = self._document
        self._character = document.editor.character
        for source in self._sources:
            offer = source(document)
            if offer and (offer.words, offer.about) not in document.declined_offers:
                self._show(offer)
                return
        self.hide()

    def _show(self, offer: Offer) -> None:
        def decline() -> None:
            offer.decline.run()
            self._document.declined_offers.append((offer.words, offer.about))

        actions = [*offer.actions, offer.decline._replace(run=decline)]
        self.say(offer.words, offer.tone, *actions)

    def _act(self, index: int) -> None:
        super()._act(index)
        self.refresh()
