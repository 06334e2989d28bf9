"""The pages on how each number was reached, with the log of rolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hero_forge.editing.roll_log import roll_listing
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Part, Score, Scores, form_of_parts
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing
from hero_forge.engine.sheet.cells import cells_of
from hero_forge.engine.sheet.texts import Phrase

_RULES = Column("Rules", 2.2, "right", "quiet")
_SUMS = (Column("", 3.6), Column("Value", 1.8, "right", "strong"), Column("Made of", 11.4), _RULES)
_ALIKE = (Column("Made of", 7), Column("Skills", 9.8), _RULES)


def workings(evaluation: Evaluation) -> list[Band]:
    scores = evaluation.hero.scores
    skills = _known(scores.skills.values())
    groups = _alike(skills)
    grouped = {skill for group in groups for skill in group}
    listings = (
        _sums(
            "How each number was reached", _known([*scores.numbers.values(), *scores.rolls.values()]), scores
        ),
        _sums("How each skill was reached", [skill for skill in skills if skill not in grouped], scores),
        Listing("Skills with the same workings", _ALIKE, [*map(_shared_line, groups)]),
        _sums("Totals on the sheet", _sheet_totals(evaluation), scores),
        replace(roll_listing(evaluation, "Roll log", split=2), reference=True),
    )
    return [Band([[listing]]) for listing in listings if listing.lines]


def _known(figures: Iterable[AnyScore]) -> list[AnyScore]:
    return [figure for figure in figures if figure.get() is not None]


def _sums(title: str, figures: Iterable[AnyScore], scores: Scores) -> Listing:
    lines = []
    for figure in figures:
        parts = list(_opened(figure, scores))
        words = _sum(figure, parts) if len(parts) > 1 else "".join(part.label for part in parts)
        lines.append(Line((figure.label, figure.shown, words, _rules(parts)), basis=figure))
    return Listing(title, _SUMS, lines)


def _opened(figure: AnyScore, scores: Scores) -> Iterator[Part]:
    """A part that is a sum with no line of its own gives way to that sum's parts."""
    for part in figure.parts:
        inner = _copied(part)
        if inner and scores.get(inner.id) is not inner and len(inner.parts) > 1:
            yield from _opened(inner, scores)
        else:
            yield part


def _copied(part: Part) -> Score | None:
    return part.basis if isinstance(part.basis, Score) and part.basis.get() == part.amount else None


def _sum(figure: AnyScore, parts: Sequence[Part], start: str = "") -> str:
    """Such as "= 25 (Base chance) + 30 (Sailor)", with the amounts in bold. `start` stands for the first."""
    terms = [(part.amount, part.label) for part in parts if not isinstance(part.amount, str)]
    sizes = [max(amount, -amount) for amount, _ in terms]
    form = form_of_parts(figure, sizes)
    words = []
    for place, (amount, reason) in enumerate(terms):
        sign = ("− " if amount < 0 else "+ ") if place else ("−" if amount < 0 else "")
        words += [sign + form(sizes[place]).lstrip("+"), reason]
    if start:
        return Phrase("{}" + " *{}* ({})" * (len(terms) - 1), start, *words[2:])
    return Phrase("=" + " *{}* ({})" * len(terms), *words)


def _rules(parts: Iterable[Part]) -> str:
    return ", ".join(sorted({part.rule for part in parts if part.rule}))


def _alike(skills: Iterable[AnyScore]) -> list[list[AnyScore]]:
    """Those that are only their base, or their base and the same one addition, such as a category's."""
    groups: dict[object, list[AnyScore]] = {}
    for skill in skills:
        parts = skill.parts
        if 1 <= len(parts) <= 2:
            key = parts[0].label, *((part.label, part.amount) for part in parts[1:])
            groups.setdefault(key, []).append(skill)
    return [group for group in groups.values() if len(group) > 1]


def _shared_line(skills: Sequence[AnyScore]) -> Line:
    parts = skills[0].parts
    words = (word for skill in skills for word in (skill.label, skill.shown))
    names = Phrase(", ".join(["{} *{}*"] * len(skills)), *words)
    rules = _rules(part for skill in skills for part in skill.parts)
    return Line((_sum(skills[0], parts, start=parts[0].label), names, rules), basis=skills)


def _sheet_totals(evaluation: Evaluation) -> list[AnyScore]:
    """What only the sheet adds up, once each."""
    scores = evaluation.hero.scores
    cells = (cell for block in evaluation.sheet.blocks() for cell in cells_of(block))
    totals = _known(cell for cell in cells if not isinstance(cell, str) and scores.get(cell.id) is not cell)
    told = (total for total in totals if not _needs_no_working(total, scores))
    return list({(total.label, total.shown): total for total in told}.values())


def _needs_no_working(total: AnyScore, scores: Scores) -> bool:
    """It is another score as that stands, or its name is its formula, as in "STR × 5"."""
    parts = list(_opened(total, scores))
    return len(parts) == 1 and (_copied(parts[0]) is not None or parts[0].label == total.label)
