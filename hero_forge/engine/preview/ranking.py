"""A choice's options as the player sees them listed: searched, sorted and grouped."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hero_forge.engine.preview.gains import Gains
from hero_forge.engine.questions import Option
from hero_forge.engine.text.search import Fact, plain, search

_UNGROUPED = "Others"
_NOTHING = Gains()


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    line: str  # why it is barred, or why it matched, or what sets it apart
    figures: str
    barred: bool
    starred: bool
    dots: int
    group: str


@dataclass(frozen=True)
class Wish:
    words: str = ""
    by_name: bool = False  # rather than by what suits the character
    open_only: bool = False


def arrange(
    options: Sequence[Option[Any]],
    known: Mapping[str, Gains],
    dots: Mapping[str, int],
    starred: Container[str],
    wish: Wish,
) -> list[Listed]:
    """Each group stands where its best row would. A match by name comes before any other."""

    def suitability(option: Option[Any]) -> tuple[bool, bool, int]:
        return bool(option.barred), option.id not in starred, -dots.get(option.id, 0)

    def facts(option: Option[Any]) -> list[Fact]:
        own = [Fact(words) for words in (option.help, option.detail, option.group) if words]
        return [*known.get(option.id, _NOTHING).facts, *own]

    shown = [option for option in options if not (wish.open_only and option.barred)]
    shown.sort(key=(lambda option: plain(option.label)) if wish.by_name else suitability)
    found = search(wish.words, shown, lambda option: option.label, facts)
    grouped = not wish.by_name and len({option.group for option in options}) > 1
    helps = Counter(option.help for option in options)
    taught = Counter(gain.change.id for gains in known.values() for gain in gains.skills)
    usual = {id for id, times in taught.items() if times > max(2, len(options) / 2)}
    rows = []
    for each in found:
        option = each.thing
        line = option.barred or each.why or _apart(option, known.get(option.id, _NOTHING), usual, helps)
        group = (option.group or _UNGROUPED) if grouped else ""
        figures = "" if line == option.detail else option.detail
        marks = bool(option.barred), option.id in starred, dots.get(option.id, 0)
        rows.append(Listed(option.id, option.label, line, figures, *marks, group))
    groups = list(dict.fromkeys(row.group for row in rows))
    return sorted(rows, key=lambda row: groups.index(row.group))


def _apart(option: Option[Any], gains: Gains, usual: Container[str], helps: Counter[str]) -> str:
    """Not a skill that most options teach, nor a line of help that others have too."""
    skills = [change for change in gains.foremost if change.id not in usual]
    if len(skills) > 1:
        return ", ".join(change.words for change in skills[:2])
    return option.help if option.help and helps[option.help] == 1 else option.detail
