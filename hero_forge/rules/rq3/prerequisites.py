"""The answers that are possible only beside certain others, so that `roll` can say so at once."""

from collections.abc import Iterator

from hero_forge.engine.steps.prerequisites import ON, Prerequisite, naming
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rq3.hero import CHARACTERISTICS
from hero_forge.rules.rq3.settings import trades
from hero_forge.rules.rq3.tables import CULTURES

_CAREER = ("occupation", "earlier_occupations")


def prerequisites(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("chosen_age", {"age_method": ["choose"]}, "RQ3-03")
    yield Prerequisite("age_roll", {"age_method": ["roll"]}, "RQ3-03")
    yield Prerequisite("method", {"species": ["human"]}, "RQ3-05", when=naming(["deliberate", "combined"]))
    yield Prerequisite("shared_points", {"method": ["deliberate"]}, "RQ3-07")
    yield Prerequisite("added_points", {"method": ["combined"]}, "RQ3-08")
    for id in CHARACTERISTICS:
        yield Prerequisite(f"{id.lower()}_roll", {"method": ["random", "combined"]}, "RQ3-06")
    yield from _at_home(tables)
    yield from _abroad(tables)


def _at_home(tables: Tables) -> Iterator[Prerequisite]:
    for key in dict.fromkeys(row.key for row in trades(tables)):
        rows, named = [row for row in trades(tables) if row.key == key], naming([key])
        cultures = [row.culture for row in rows]
        printed = [row.culture for row in rows if row.kind != "fan"]
        if printed != cultures:
            for id in "parent", *_CAREER:
                yield Prerequisite(id, {"fan_occupations": ON, "culture": printed}, "RQ3-36", when=named)
        yield Prerequisite("parent", {"culture": cultures}, "RQ3-29", when=named)
        for id in _CAREER:
            if rows[0].id == key:  # it has the same id in every culture
                yield Prerequisite(id, {"foreign_occupations": ON, "culture": cultures}, "RQ3-32", when=named)
            else:
                hint = f"Another culture takes it as {rows[0].id}, with foreign_occupations=yes."
                yield Prerequisite(id, {"culture": cultures}, "RQ3-30", when=named, hint=hint)


def _abroad(tables: Tables) -> Iterator[Prerequisite]:
    for row in (row for row in trades(tables) if row.id != row.key):
        named, others = naming([row.id]), [each.id for each in tables[CULTURES] if each.id != row.culture]
        hint = f"With culture={row.culture}, it is {row.key}."
        for id in _CAREER:
            yield Prerequisite(id, {"foreign_occupations": ON}, "RQ3-32", when=named, hint=hint)
            yield Prerequisite(id, {"culture": others}, "RQ3-32", when=named, hint=hint)
            if row.kind == "fan":
                yield Prerequisite(id, {"fan_occupations": ON}, "RQ3-36", when=named)
