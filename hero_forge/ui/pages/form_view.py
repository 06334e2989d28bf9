"""Questions and what a step shows with them, one under another."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from PySide6.QtWidgets import QFrame

from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Roll, Switch, Text
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.sheet.blocks import Block
from hero_forge.engine.steps.page import Asked, Item, Note, Page, Section, Shortcut
from hero_forge.export.daggers import DAGGER
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.views import view_for
from hero_forge.ui.pages.wizard_page import Go
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.dice import DiceBar, RerollCard, RollCard
from hero_forge.ui.questions.points.view import AdjustView
from hero_forge.ui.questions.problem_actions import problem_actions, rule_link
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Button, column, hint
from hero_forge.ui.widgets.headings import Fold, Heading
from hero_forge.ui.widgets.keyed_grid import FULL, HALF, THIRD, KeyedGrid


def _has_dice_card(item: Item) -> bool:
    return isinstance(item, Asked) and view_for(item.question) in (RollCard, RerollCard)


def _is_bare_roll(item: Item) -> bool:
    """Its result is a number with no name."""
    question = item.question if isinstance(item, Asked) else None
    return isinstance(question, Roll) and not (question.caption or question.outcome)


def _begun(sections: Sequence[Section]) -> dict[str, str]:
    """The ids of the re-rolls that are on, each by that of its new roll."""
    return {
        roll.id: offer.id
        for section in sections
        for offer, roll in pairwise(each for each in section.items if isinstance(each, Asked))
        if isinstance(offer.question, Reroll) and offer.answer.value and roll.is_roll
    }


class BlockCard(QFrame):
    def __init__(self, document: CharacterDocument, name: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.blocks = BlockView(document, name)
        self.setLayout(column(self.blocks, margins=(14, 12, 14, 12)))


class ShortcutView(QFrame):
    def __init__(self, shortcut: Shortcut, take: Callable[[], object]) -> None:
        super().__init__()
        self.button = Button(shortcut.label, take, "accented", dice=True)
        self.setLayout(column(self.button, hint(shortcut.help), gap=4))


class FormView(KeyedGrid):
    def __init__(self, document: CharacterDocument, step: str, go: Go) -> None:
        super().__init__()
        self._document = document
        self.step = step
        self._go = go
        self.views: dict[str, QuestionView[Any]] = {}
        self._sections: Sequence[Section] = ()
        self._problems: Sequence[Problem] = ()

    def show_part(self, sections: Sequence[Section], problems: Sequence[Problem]) -> None:
        self._sections = sections
        self._problems = problems
        self._draw()

    def unfold(self, id: str) -> None:
        """The section that has this question, if it is closed."""
        for section in self._sections:
            fold = self.widgets.get(("fold", section.title))
            has_it = any(isinstance(item, Asked) and item.id == id for item in section.items)
            if has_it and isinstance(fold, Fold) and not fold.isChecked():
                fold.click()

    def _draw(self) -> None:
        evaluation = self._document.evaluation
        page = evaluation.page(self.step)
        self.views = {}
        self._dice_bar: DiceBar | None = None
        self._last_help = ""
        self._begun = _begun(self._sections)
        awaited = evaluation.awaited(page)
        # Any questions go first: an answer may bring the wait up, and they must not move.
        unfolded = (item for section in self._sections if not section.folded for item in section.items)
        waits_first = not any(isinstance(item, Asked) for item in unfolded)
        self.begin()
        if awaited and waits_first:
            self._wait_for(awaited, page)
        for number, section in enumerate(self._sections):
            if section.items and self._open(section):
                self._items(section, page, number)
        self._complete_roll_cards(page)
        for number, problem in enumerate(self._problems):
            if problem.question not in self.views:
                actions = problem_actions(self, self._document, problem)
                self.place(("problem", number), Banner).say(problem.message, problem.severity, *actions)
        if awaited and not waits_first:
            self._wait_for(awaited, page)
        self.end()

    def _wait_for(self, awaited: Page, page: Page) -> None:
        words = f"{'More of this' if any(page.asked()) else 'This'} step waits for “{awaited.title}”."
        go = Action("Go there", partial(self._go_to_unfinished, awaited.id))
        self.place("waiting", Banner).say(words, "accent", go)

    def _go_to_unfinished(self, step: str) -> None:
        """On a step that is asked of several people, to one who is not finished."""
        page = self._document.evaluation.page(step)
        tab = page.tab_in_view(self._document.editor.tab)
        left = page.left
        if left and all(asked.question.tab not in ("", tab) for asked in left):
            self._go(step, left[0].id)
        else:
            self._go(step)

    def _place_dice_bar(self) -> None:
        self._dice_bar = self._dice_bar or self.place("dice", lambda: DiceBar(self._document))

    def _take(self, shortcut: Shortcut) -> None:
        self._document.edit(lambda editor: editor.take_shortcut(shortcut))
        if shortcut.go:
            self._go(shortcut.go)

    def _open(self, section: Section) -> bool:
        """Place the section's heading, and say whether its items are to be shown."""
        if section.folded:
            fold = self.place(("fold", section.title), lambda: Fold(section.title, section.help, self._draw))
            asked = [item for item in section.items if isinstance(item, Asked)]
            if any(item.open for item in asked):
                fold.setChecked(True)
            return fold.isChecked()
        if section.title:
            if any(map(_has_dice_card, section.items)):
                self._place_dice_bar()  # over the heading, since it rules the later sections too
            heading = self.place(("heading", section.title), Heading)
            heading.title.setText(section.title)
            heading.help.say(section.help)
        return True

    def _items(self, section: Section, page: Page, number: int) -> None:
        narrow = sum(_is_bare_roll(item) for item in section.items) > 4
        in_one_line = section.beneath and len(section.items) == 3  # the task above needs the height
        runs = groupby(section.items, lambda item: isinstance(item, Block))
        for run, (are_blocks, items) in enumerate(runs):
            if are_blocks:
                blocks: Sequence[Any] = list(items)
                card = self.place(("blocks", number, run), lambda: BlockCard(self._document, page.title))
                card.blocks.draw(blocks)
                continue
            for index, item in enumerate(items):
                if isinstance(item, Asked):
                    self._question(item, page, in_one_line or (narrow and _is_bare_roll(item)))
                elif isinstance(item, Note):
                    words = f"{DAGGER} {item.text}" if item.provenance.borrowed else item.text
                    self.place(("note", number, run, index), Banner).say(words, "accent", *self._links(item))
                elif isinstance(item, Shortcut):
                    make = partial(ShortcutView, item, partial(self._take, item))
                    self.place(repr(item), make, HALF)

    def _links(self, note: Note) -> list[Action]:
        links = [rule_link(self, self._document, note.rule)] if note.rule else []
        evaluation = self._document.evaluation
        if asked := evaluation.asked.get(note.leads_to):
            label = asked.question.label
            if label == evaluation.page(self.step).title:  # or the link would seem to lead here
                label = evaluation.page(asked.step).title
            name = "the switch" if isinstance(asked.question, Switch) else f"“{label}”"
            links.append(Action(f"Go to {name}", partial(self._go, asked.step, asked.id)))
        return links

    def _question(self, asked: Asked, page: Page, narrow: bool) -> None:
        """`narrow` puts three in a line."""
        kind = view_for(asked.question)
        locks = self._document.evaluation.locks
        if _has_dice_card(asked):
            self._place_dice_bar()
        if kind is RerollCard and (asked.id in locks or asked.id in self._begun.values()):
            return  # the new roll takes its place, so that no other card moves
        span = THIRD if narrow else kind.span
        if isinstance(asked.question, Text) and asked.question.wide:
            span = FULL
        host = self.views.get(asked.question.on)
        if not isinstance(host, RollCard):
            view = self.place((asked.id, kind.__name__), lambda: kind(self._document, asked), span)
        elif host.takes(asked.id):
            self.views[asked.id] = host
            return
        else:
            view = host.host(asked, kind)
        if kind is AdjustView and self._dice_bar:
            self.hoist("dice")  # it explains the steppers, so it must not be below the fold
        if isinstance(view, RollCard):
            view.repeats_help = asked.question.help == self._last_help
            self._last_help = asked.question.help
            offer = self._begun.get(asked.id, "")
            if offer and offer not in locks:
                self.views[offer] = view
            view.offer_keep(partial(self._keep, offer) if offer in self.views else None)
        self.views[asked.id] = view
        view.refresh(asked, [problem for problem in page.problems if problem.question == asked.id])

    def _keep(self, reroll: str) -> None:
        if self.views[reroll].attempt(lambda editor: editor.answer(reroll, False)):
            self.views[reroll].focus_question(reroll)

    def _complete_roll_cards(self, page: Page) -> None:
        adjusters = [view for view in self.views.values() if isinstance(view, AdjustView)]
        adjustments = {roll: each for view in adjusters for roll, each in view.adjustments().items()}
        cards = [
            view for id, view in self.views.items() if isinstance(view, RollCard) and view.asked.id == id
        ]
        for card in cards:
            card.adjust(adjustments.get(card.asked.id))
            for id, guest in card.guests.items():
                guest.setVisible(id in self.views)
        for adjuster in adjusters:
            adjuster.steppers = [card.more for card in cards if card.asked.id in adjustments]
        if self._dice_bar:
            offers = [view for view in self.views.values() if isinstance(view, RerollCard)]
            self._dice_bar.refresh(page, [*cards, *offers])
