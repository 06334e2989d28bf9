"""A career: periods end to end, the ways to rearrange them, and the answers that each arrangement needs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Choice, Text
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.steps.page import Asked, Composite

PRESENT = ""


@record
class Span:
    """Years in one occupation."""

    id: str | None  # that of its row, or PRESENT; None for one that is new
    occupation: str  # an option's id
    label: str
    years: int
    flagged: bool = False


Spans = Sequence[Span]


def suffix(span_id: str) -> str:
    """What ends the ids of a period's own questions."""
    return f"_{span_id}" if span_id else ""


def moved(spans: Spans, index: int, to: int) -> Spans:
    others = [*spans[:index], *spans[index + 1 :]]
    return [*others[:to], spans[index], *others[to:]]


def shifted(spans: Spans, index: int, by: int) -> Spans:
    """The end of a period comes `by` years later, at the cost of the next."""
    first, second = spans[index : index + 2]
    pair = replace(first, years=first.years + by), replace(second, years=second.years - by)
    return [*spans[:index], *pair, *spans[index + 2 :]]


def removed(spans: Spans, index: int) -> Spans:
    """Its years go to the period before it, or else to the next."""
    others = [*spans[:index], *spans[index + 1 :]]
    heir = max(index - 1, 0)
    others[heir] = replace(others[heir], years=others[heir].years + spans[index].years)
    return others


def taken_over(spans: Spans, index: int, kept: int, occupation: str) -> Spans:
    """An occupation takes a period's years, all but the first `kept`."""
    old = spans[index]
    new = replace(old, occupation=occupation, years=old.years - kept)
    if not kept:
        return [*spans[:index], new, *spans[index + 1 :]]
    if occupation != old.occupation:
        new = replace(new, id=None)
    return [*spans[:index], replace(old, years=kept), new, *spans[index + 1 :]]


@record(kw_only=True)
class Career(Composite):
    """The last period is stored as a Choice, and takes the years that the rows before it leave."""

    start: int  # the age at which it begins
    spans: Spans
    present: str  # the id of that Choice
    earlier: str  # the id of the Rows, whose quantity is years; not asked if there is no year to spare
    flag: Field  # of a row; the present period has a Switch with the same id
    flag_help: str
    choices: Sequence[str]  # ids of the questions that later steps ask of each period, less its suffix

    def age_at(self, index: int) -> int:
        """When that period begins."""
        return self.start + sum(span.years for span in self.spans[:index])

    def answers(
        self, spans: Spans, asked: Mapping[str, Asked], given: Mapping[str, Stored]
    ) -> dict[str, Stored | None]:
        """What must change for the career to be `spans`. A period's own choices go wherever it goes."""
        ids = self.ids(spans, asked)
        last = spans[-1]
        wanted: dict[str, Stored | None] = {
            choice + suffix(id): None
            for id in (*ids, *(span.id or PRESENT for span in self.spans))
            for choice in self.choices
        }
        reordered = [span.id for span in spans] != [span.id for span in self.spans]
        for id, span in zip(ids, spans, strict=True):
            if span.id is not None:
                own = {choice: given.get(choice + suffix(span.id)) for choice in self.choices}
                if reordered:  # its defaults would change with its place
                    own |= self.chosen(span.id, asked)
                wanted |= {choice + suffix(id): stored for choice, stored in own.items()}
        wanted[self.present] = last.occupation
        if replace(last, years=0) != replace(self.spans[-1], years=0):
            wanted[self.flag.id] = last.flagged
        if rows := asked.get(self.earlier):
            counting = {row.id for row in rows.answer.value}
            set_aside = [entry for entry in entries_in(rows.stored) if entry.id not in counting]
            wanted[self.earlier] = (*map(self._entry, ids, spans[:-1]), *set_aside)
        now = {**given, **{id: each.stored for id, each in asked.items()}}
        return {id: stored for id, stored in wanted.items() if stored != now.get(id)}

    def ids(self, spans: Spans, asked: Mapping[str, Asked]) -> list[str]:
        """Those that the periods will have once they are stored."""
        rows = asked.get(self.earlier)
        used = {entry.id for entry in entries_in(rows.stored if rows else None)}
        fresh = (id for id in map(str, count(1)) if id not in used)
        ids: list[str] = []
        for span in spans[:-1]:
            ids.append(span.id if span.id and span.id not in ids else next(fresh))
        return [*ids, PRESENT]

    def chosen(self, span_id: str, asked: Mapping[str, Asked]) -> dict[str, Stored]:
        """A period's own choices, less their suffix. Some it has by default, from the period before it."""
        found = {}
        for choice in self.choices:
            each = asked.get(choice + suffix(span_id))
            if (
                each
                and isinstance(each.question, Choice | Text)
                and (id := each.stored or each.question.default)
            ):
                found[choice] = id
        return found

    def _entry(self, id: str, span: Span) -> Entry:
        flag = {self.flag.id: True} if span.flagged else {}
        return Entry(id, span.occupation, {QUANTITY.id: span.years, **flag})
