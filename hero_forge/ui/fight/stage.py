"""The middle of the screen: the deed's title and tabs, its choices, its working and its target."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from hero_forge.engine.fight.order import WAITING
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.fight.deed_panel import DeedPanel
from hero_forge.ui.fight.headline import Headline
from hero_forge.ui.fight.plan import Kind, Plan
from hero_forge.ui.fight.target_panel import TargetPanel
from hero_forge.ui.fight.wording import advice, reminders, title, what_weighs, with_short_names
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    Segments,
    column,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.layout_now import show_with_the_rest
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.working.view import Working

TABS: dict[Kind, str] = {
    "attack": "Attack", "cast": "Cast", "aid": "First Aid", "other": "Other", "wait": "Wait", "pass": "Pass",
}  # fmt: skip
TAB_KEYS: dict[str, Kind] = {"*": "cast", "+": "aid", ",": "wait", ".": "pass"}
_KEYS_IN_WORDS = "Keys: * to cast, + for first aid, comma to wait, full stop to pass."
_TARGET_WIDTH = 276
_GAP, _PADDING = 6, 4  # between the cards, and above and below the dice
_MOST_OFFERS = 5
_WIDE_ENOUGH_FOR_TABS = 600


class Prompt(QFrame):
    """What is wanted next, in the place of the dice."""

    def __init__(self) -> None:
        super().__init__()
        self.head = Label(face=serif(18), wrap=True)
        self.words = hint(size=14)
        self.conditions = hint()
        self.keys = hint(_KEYS_IN_WORDS, 12)
        self._offers: Sequence[Action] = ()
        self.buttons = [Button("", partial(self._take, at), "accented") for at in range(_MOST_OFFERS)]
        self.setLayout(
            column(
                self.head,
                self.words,
                *self.buttons,
                self.conditions,
                STRETCH,
                self.keys,
                gap=7,
                margins=(0, 2, 0, 0),
            )
        )

    def say(self, head: str, words: str, offers: Sequence[Action]) -> None:
        self.head.setText(head)
        self.words.setText(words)
        self._offers = offers
        for at, button in enumerate(self.buttons):
            button.say(offers[at].words if at < len(offers) else "")
            button.setVisible(at < len(offers))

    def _take(self, at: int) -> None:
        self._offers[at].run()


class Stage(QFrame):
    kind_chosen = Signal(str, str)  # with the id of a deed, if one was named

    def __init__(self, plan: Plan, add: Callable[[], object], end: Callable[[], object]) -> None:
        super().__init__()
        self._plan = plan
        self.offers = {"add": [Action("Add fighters…", add)], "end": [Action("End fight…", end)]}
        self.title = Headline(28)
        self.tabs = Segments(*TABS.values())
        self.tab = dict(zip(TABS, self.tabs.buttons, strict=True))
        for key, kind in TAB_KEYS.items():
            self.tab[kind].setToolTip(f"Key: {key}")
        self.tabs.chosen.connect(lambda index: self.kind_chosen.emit(list(TABS)[index], ""))
        self.notice = Notice()
        self.reminders = Label(face=font(13), tone="accent", wrap=True)
        self.choices = DeedPanel(plan)
        self.prompt = Prompt()
        self.working = Working()
        self.target = TargetPanel()
        self._divider = panel("hairline")
        dice = panel("", column(self.prompt, self.working, margins=(13, _PADDING, 12, _PADDING)))
        dice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._panes = row(dice, self._divider, self.target, gap=0)
        self._panes.setStretch(0, 1)
        cards = column(self.choices, panel("card", self._panes), gap=_GAP, margins=(16, 0, 4, _GAP))
        cards.setStretch(1, 1)
        content = panel("", cards)
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.area = scrolling(content)
        self._head = row(self.title, self.tabs)
        self._head.setStretch(0, 1)
        top = column(self._head, self.notice, self.reminders, gap=_GAP, margins=(16, _GAP, 16, 0))
        self.setLayout(column(top, self.area, gap=_GAP))
        self.stack(False)

    def stack(self, stacked: bool) -> None:
        """The body goes below the dice, in a narrow window."""
        self._panes.setDirection(_way(stacked))
        self._divider.setMinimumSize(1, 1)
        self._divider.setMaximumSize(*((9999, 1) if stacked else (1, 9999)))
        self.target.setMinimumWidth(1 if stacked else _TARGET_WIDTH)
        self.target.setMaximumWidth(400 if stacked else _TARGET_WIDTH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _WIDE_ENOUGH_FOR_TABS
        self._head.setDirection(_way(narrow))
        self._head.setAlignment(self.tabs, Qt.AlignmentFlag.AlignLeft)
        self.fit_working()

    def fit_working(self) -> None:
        """Into what the choices leave of the height, once they have been laid out."""
        above = 0 if self.choices.isHidden() else self.choices.height() + _GAP
        self.working.fit_into(self.area.height() - above - _GAP - 2 * (_PADDING + 1))

    def draw(self) -> None:
        plan = self._plan
        self.title.say(title(plan), shorter=title(plan, short=True))
        self.reminders.say(reminders(plan))
        choosing = bool(plan.plays) and not (plan.ending or plan.is_over)
        self.tabs.setVisible(choosing and not plan.progress.ended)
        self.choices.setVisible(choosing)
        if choosing:
            self._draw_tabs()
            self.choices.draw()
        if plan.outcome:
            self.working.draw(plan.outcome.worked, plan.basis, partial(with_short_names, plan))
        else:
            head, words, offer = advice(plan)
            self.prompt.say(
                head, words, self._other_deeds() if offer == "other" else self.offers.get(offer, ())
            )
            self.prompt.conditions.say(what_weighs(plan))
            self.prompt.keys.setVisible(self.tabs.isVisibleTo(self) and bool(plan.actor))
        if somebody := bool(plan.target or plan.actor):
            self.target.draw(plan)
        self.target.setVisible(somebody)
        self.target.setEnabled(somebody)
        self._divider.setVisible(somebody)
        coming, going = (self.working, self.prompt) if plan.outcome else (self.prompt, self.working)
        going.hide()
        show_with_the_rest(coming, True)

    def _draw_tabs(self) -> None:
        plan = self._plan
        offered: set[Kind] = {each.kind for each in plan.deeds}
        if any(each.actor == plan.actor for each in plan.progress.to_act):
            offered.add("pass")
            if not plan.why and plan.progress.places[plan.actor] != WAITING:
                offered.add("wait")
        for kind, button in self.tab.items():
            button.setChecked(kind == plan.kind and bool(plan.actor))
            button.setEnabled(kind in offered)
        self.tab["other"].setVisible("other" in offered)

    def _other_deeds(self) -> list[Action]:
        deeds = (each for each in self._plan.deeds if each.kind == "other" and not each.barred)
        return [Action(each.label, partial(self.kind_chosen.emit, "other", each.id)) for each in deeds]


def _way(downwards: bool) -> QBoxLayout.Direction:
    return QBoxLayout.Direction.TopToBottom if downwards else QBoxLayout.Direction.LeftToRight
