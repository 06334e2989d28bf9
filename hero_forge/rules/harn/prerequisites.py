"""The answers that are possible only beside certain others, so that `roll` can say so at once."""

from collections.abc import Iterable, Iterator, Sequence

from hero_forge.engine.steps.prerequisites import SET, Prerequisite, naming
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import CULTURES, DEITIES, PARENTS, SPECIES, group_of
from hero_forge.rules.harn.candidates.person import OFF_WORLDS
from hero_forge.rules.harn.steps.identity import ELDER_GOD
from hero_forge.rules.harn.tables import OCCUPATIONS
from hero_forge.rules.harn.training.eligibility import FOR_NOBLES

_ON_KETHIRA = [option.id for option in settings.ORIGINS if option.id not in OFF_WORLDS]
_ABROAD = [option.id for option in settings.ORIGINS if option.id != "harn"]


def prerequisites(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("candidate", {"candidates": SET}, "HM-01b", when=naming("bc"))
    yield Prerequisite("new_*", {"reroll_*": SET}, "HM-36")
    for part in _species, _homes, _occupations:
        yield from part(tables)


def _of_culture(question: str, ids: Iterable[str], cultures: Sequence[str], rule: str) -> Prerequisite:
    """A new parent may bring a new culture."""
    return Prerequisite(question, {"culture": cultures, "new_culture": SET}, rule, when=naming(ids))


def _of_kind(tables: Tables, kind: str) -> list[str]:
    return [*(row.id for row in tables[SPECIES] if row.kind == kind), "roll"]


def _species(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("people", {"origin": _ABROAD}, "HM-16")
    yield Prerequisite("species", {"origin": _ON_KETHIRA}, "HM-02b")
    yield Prerequisite("off_world_species", {"origin": ["sherem", "midgaad"]}, "HM-02b")
    for id in "species_roll", "species_check", "any_species":
        yield Prerequisite(id, {"species": ["roll"]}, "HM-03a")
    yield Prerequisite("other_species", {"species": ["other", "roll"]}, "HM-03c")
    for id, modifier in settings.MODIFIERS.items():
        origins = _ABROAD if id in settings.LOOKS else OFF_WORLDS
        yield Prerequisite(modifier.id, {"origin": origins, "species": ["other", "roll"]}, "HM-02d")
    for row in tables[CULTURES]:
        named = naming([row.id])
        species = _of_kind(tables, row.kind)
        if row.kind == tables[SPECIES]["human"].kind:
            yield Prerequisite("culture", {"species": species, "origin": OFF_WORLDS}, "HM-07a", when=named)
        else:
            yield Prerequisite("culture", {"species": species}, "HM-07a", when=named)
            yield Prerequisite("culture", {"origin": _ON_KETHIRA}, "HM-02b", when=named)
    yield Prerequisite("other_occupations", {"species": _of_kind(tables, "sindarin")}, "HM-48b")


def _homes(tables: Tables) -> Iterator[Prerequisite]:
    cultures = [row.id for row in tables[CULTURES]]
    yield Prerequisite("deity", {"origin": OFF_WORLDS}, "HM-37d", when=naming(["none"]))
    younger_gods = (row.id for row in tables[DEITIES] if row.id != ELDER_GOD)
    yield _of_culture("deity", younger_gods, [id for id in cultures if id != "sindarin"], "HM-37d")
    for id in "nation", "birthplace":
        yield Prerequisite(id, {"origin": ["harn"]}, "HM-37b")
    choosing = [id for id in cultures if len(settings.places(tables, "nations", id)) > 1]
    for nation in settings.nation(tables).options:
        yield _of_culture(
            "nation", [nation.id], [id for id in choosing if id in nation.value.cultures], "HM-37b"
        )


def _occupations(tables: Tables) -> Iterator[Prerequisite]:
    parents = {row.id: list(group_of(tables, PARENTS, row.id)) for row in tables[CULTURES]}
    for job in tables[OCCUPATIONS]:
        if job.cultures:
            yield _of_culture("occupation", [job.id], job.cultures, "HM-46g")
        if job.id in (*FOR_NOBLES, "lia_kavair"):
            cultures = [
                id
                for id, rows in parents.items()
                if any(
                    row.occupation == job.id or (job.id in FOR_NOBLES and row.social_class == "noble")
                    for row in rows
                )
            ]
            yield _of_culture("occupation", [job.id], cultures, "HM-46b")
    yield Prerequisite(
        "occupation", {"deity": [row.id for row in tables[DEITIES]]}, "HM-46e", when=naming(["priest"])
    )
    for id in "convocation", "mage_points", "free_convocation_skills":
        yield Prerequisite(id, {"occupation": ["shek_pvar"]}, "HM-48c")
    soldiers = [job.id for job in tables[OCCUPATIONS] if job.has_postings]
    yield Prerequisite("posting", {"occupation": soldiers, "species": _of_kind(tables, "sindarin")}, "HM-46i")
