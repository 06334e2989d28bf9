"""The window's own message, above whichever screen is in view until it is closed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hero_forge.engine.problems import Refused
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.painting import Tone

if TYPE_CHECKING:
    from hero_forge.ui.documents.external_changes import ExternalChange

_TAKE_BACK = "Go back to mine"


class Notice(Banner):
    def tell(self, words: str, tone: Tone = "warning", *actions: Action) -> None:
        self.say_until_closed(words, tone, *actions)

    def attempt(self, work: Callable[[], object]) -> None:
        """Tell of a refusal, if there is one."""
        self.hide()
        try:
            work()
        except Refused as refusal:
            self.tell(str(refusal), "error")

    def tell_of_external_change(self, external_change: "ExternalChange") -> None:
        if take_back := external_change.take_back:
            self.tell(external_change.words, "warning", Action(_TAKE_BACK, lambda: self.attempt(take_back)))
        else:
            self.tell(external_change.words)

    def withdraw(self, words: str) -> None:
        """They are no longer true."""
        if self.label.text() == words:
            self.hide()

    def withdraw_offer(self) -> None:
        """A character who has been closed cannot be edited from here."""
        if not self.isHidden() and self.buttons[0].text() == _TAKE_BACK:
            self.say(self.label.text(), "warning", Action("Close", self.hide, "quiet"))
