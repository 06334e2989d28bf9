"""A choice's options as the player sees them listed: searched, sorted and grouped."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Any

from hero_forge.engine.preview.gains import Gains
from hero_forge.engine.questions import Option
from hero_forge.engine.records import record
from hero_forge.engine.text.search import Fact, plain, search

_UNGROUPED = "Others"
_NOTHING = Gains()
_NEARLY_ALL = 0.8
_SHORT = 8  # a list with no more options than this describes each, rather than name its skills


@record
class Listed:
    id: str
    name: str
    line: str  # why it is barred, or why it matched, or what sets it apart
    figures: str
    barred: bool
    starred: bool
    dots: int
    group: str


@record
class Wish:
    words: str = ""
    by_name: bool = False  # rather than by what suits the character
    open_only: bool = False
    concept: str = ""  # its name, which finds what is starred


def arrange(
    options: Sequence[Option[Any]],
    known: Mapping[str, Gains],
    dots: Mapping[str, int],
    starred: Container[str],
    wish: Wish,
) -> list[Listed]:
    """Each group stands where its best row would. A search has no groups, so that its best matches lead."""
    shared = _offered_by_nearly_all(options, known) if wish.words else set()

    def suitability(option: Option[Any]) -> tuple[bool, bool, int]:
        return bool(option.barred), option.id not in starred, -dots.get(option.id, 0)

    def facts(option: Option[Any]) -> list[Fact]:
        own = [Fact(words) for words in (option.help, option.detail, option.group) if words]
        own += [Fact(f"For your {wish.concept}")] if option.id in starred else []
        return [*(fact for fact in known.get(option.id, _NOTHING).facts if fact not in shared), *own]

    shown = [option for option in options if not (wish.open_only and option.barred)]
    shown.sort(key=(lambda option: plain(option.label)) if wish.by_name else suitability)
    found = search(wish.words, shown, lambda option: option.label, facts)
    grouped = not (wish.by_name or wish.words) and len({option.group for option in options}) > 1
    helps = Counter(option.help for option in options)
    taught = Counter(gain.change.id for gains in known.values() for gain in gains.skills)
    short = len(options) <= _SHORT
    best = {id: _apart(gains, taught, len(options)) for id, gains in known.items()}
    alike = Counter(best.values())
    rows = []
    for each in found:
        option = each.thing
        own_help = (option.brief or option.help) if helps[option.help] == 1 else ""
        skills = best.get(option.id, "")
        if own_help and (short or alike[skills] > 1):
            skills = ""
        line = option.barred or each.why or skills or own_help or option.detail
        group = (option.group or _UNGROUPED) if grouped else ""
        figures = "" if line == option.detail else option.detail
        marks = bool(option.barred), option.id in starred, dots.get(option.id, 0)
        rows.append(Listed(option.id, option.label, line, figures, *marks, group))
    groups = list(dict.fromkeys(row.group for row in rows))
    return sorted(rows, key=lambda row: groups.index(row.group))


def _offered_by_nearly_all(options: Sequence[Option[Any]], known: Mapping[str, Gains]) -> set[Fact]:
    """A search that matched these would hardly narrow the list."""
    times = Counter(fact for gains in known.values() for fact in set(gains.possibilities))
    return {fact for fact, count in times.items() if count > max(1, _NEARLY_ALL * len(options))}


def _apart(gains: Gains, taught: Counter[str], options: int) -> str:
    """The two skills that it raises most, and few others do. Not a skill that most options teach."""
    skills = [gain.change for gain in gains.skills if taught[gain.change.id] <= max(2, options / 2)]
    skills.sort(key=lambda change: -change.growth / taught[change.id])
    return ", ".join(change.words for change in skills[:2]) if len(skills) > 1 else ""
