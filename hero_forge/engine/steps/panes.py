"""Dividing a step's page into the panes that the wizard shows one at a time.

A main task has a pane to itself, where it can fill the height. What lies between such tasks is a form.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hero_forge.engine.steps.page import Asked, Composite, Item, Note, Page, Section

_UNTITLED = "Details"
_NOTHING_TO_ANSWER = "What you get"


@dataclass
class Pane:
    main: Asked | Composite | None = None
    sections: list[Section] = field(
        default_factory=list
    )  # a form's, or the notes and folds under a main task
    claimed: list[Asked] = field(default_factory=list)  # the main task's questions
    name: str = ""
    rare: bool = False  # a folded main task: few players need it, so Next passes it by

    @property
    def items(self) -> list[Item]:
        return [item for section in self.sections for item in section.items]

    @property
    def asked(self) -> list[Asked]:
        return [*self.claimed, *(item for item in self.items if isinstance(item, Asked))]

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        if self.main:
            return self.main.title if isinstance(self.main, Composite) else self.main.question.label
        shown = [section for section in self.sections if not section.folded]
        asked = [item for section in shown for item in section.items if isinstance(item, Asked)]
        if len(titles := [section.title for section in shown if section.title]) == 1:
            return titles[0]
        if len(asked) == 1:
            return asked[0].question.label
        return _UNTITLED if asked else _NOTHING_TO_ANSWER


def panes(page: Page, tab: str = "") -> list[Pane]:
    """There is always one.

    Notes, folds and what is asked `beneath` get no pane. They go under the task before them, or the first.
    """
    found: list[Pane] = []
    early: list[Section] = []
    for run in _runs(page, page.tab_in_view(tab)):
        plain = [section for section in run.sections if not (section.folded or section.beneath)]
        if run.main or not all(isinstance(item, Note) for section in plain for item in section.items):
            found.append(run)
            continue
        for section in run.sections:
            hosts = [pane for pane in found if not (pane.rare and section.folded)]
            (hosts[-1].sections if hosts else early).append(section)
    usual = [pane for pane in found if not pane.rare] or [Pane()]
    usual[0].sections[:0] = early
    for pane in usual:
        pane.sections.sort(key=lambda each: each.folded and not each.nested)
    return [*usual, *(pane for pane in found if pane.rare)]


def _runs(page: Page, tab: str) -> Iterator[Pane]:
    """In the order asked: each main task, and what lies between."""
    composites = [item for section in page.sections for item in section.items if isinstance(item, Composite)]
    form = Pane()
    for section in page.sections:
        if section.tab not in ("", tab):
            continue
        if section.pane:
            yield form
            form = Pane(name=section.pane)
        part: Section | None = None
        for item in section.items:
            if isinstance(item, Asked) and any(each.claims(item.id) for each in composites):
                continue
            if isinstance(item, Composite) or (isinstance(item, Asked) and item.question.alone):
                name = "" if form.sections else form.name
                yield form
                yield Pane(item, claimed=_questions_of(item, page), name=name, rare=section.folded)
                form = Pane()
                part = None
                continue
            if part is None:
                part = replace(section, items=[])
                form.sections.append(part)
            part.items.append(item)
        if section.beneath:
            yield form
            form = Pane()
    yield form


def _questions_of(main: Asked | Composite, page: Page) -> list[Asked]:
    return [main] if isinstance(main, Asked) else [asked for asked in page.asked() if main.claims(asked.id)]
