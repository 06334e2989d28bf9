"""Several people side by side, of whom the player keeps one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hero_forge.engine.odds import Outcome
from hero_forge.engine.records import record
from hero_forge.engine.steps.page import Composite, Shortcut
from hero_forge.engine.tables.provenance import Basis


class Entrant(NamedTuple):
    id: str  # its tab, and its option in the choice
    title: str
    about: str = ""
    prospects: str = ""
    badge: str = ""  # on the one that suits the concept best
    to_finish: Shortcut | None = None  # while it has rolls to make
    begun: bool = True  # False for a place that is still empty
    why: str = ""  # it has its badge


class Entry(NamedTuple):
    outcome: Outcome | None  # None while it is unknown
    rolls: Sequence[str] = ()  # the ids of the rolls whose dice it shows
    rests_on: Sequence[str] = ()  # the ids of any others that it needs
    basis: Basis = None  # what else its figure rests on


class Aspect(NamedTuple):
    """One row: an entry for each entrant that is begun."""

    label: str
    help: str
    entries: Sequence[Entry]
    group: str = ""
    matters: bool = False
    starred: bool = False
    die_help: str = ""  # over its group, while any of that has a die to re-roll

    @property
    def best(self) -> list[int]:
        """The places of the entries that get a crown. Where none is worse than another, none does."""
        worths = {
            place: entry.outcome.worth
            for place, entry in enumerate(self.entries)
            if entry.outcome and entry.outcome.worth is not None
        }
        if len(set(worths.values())) < 2:
            return []
        return [place for place, worth in worths.items() if worth == max(worths.values())]


@record(kw_only=True)
class Comparison(Composite):
    """Its one question is the final choice among them. The rest is worked out only when it is shown."""

    entrants: Callable[[], Sequence[Entrant]]
    aspects: Callable[[], Sequence[Aspect]]
