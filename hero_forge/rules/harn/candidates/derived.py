"""Steps 38, 39 and 41: what follows from the attributes."""

from fractions import Fraction

from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.rules.harn.birth_tables import COMELINESS_TO_HUMANS, RECOVERY, Species, group_of
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Candidate
from hero_forge.rules.harn.candidates.person import Person

_INITIATIVE = ("END", "DEX", "AGL", "SPD", "WIL")


def derive(hero: Person, candidate: Candidate) -> None:
    add_ratings(hero)
    hero.piety.add(lambda: candidate.rolled("piety"), "5D6", "HM-34a")
    if hero.off_worlder:
        hero.piety.add(lambda: 0 if hero.deity.value else -candidate.rolled("piety"), "No god here", "HM-34c")
    if species := candidate.species.get(None):
        hero.age.add(lambda: candidate.age.value, "Rolled", age_rule(species), age_provenance(species))
    describe(hero, candidate)


def add_ratings(hero: Person) -> None:
    of = hero.attributes
    recovery = group_of(hero.tables, RECOVERY, "rounds_per_point")
    hero.mobility.add(lambda: 5 * of["SPD"].value, "Speed × 5", "HM-38a", of["SPD"])
    hero.dodge.add(lambda: 5 * of["AGL"].value, "Agility × 5", "HM-38b", of["AGL"])
    for id in _INITIATIVE:
        _count_towards(hero.initiative, of[id])
    hero.initiative_base.add(
        lambda: round_half_up(Fraction(sum(of[id].value for id in _INITIATIVE), len(_INITIATIVE))),
        "The average of END, DEX, AGL, SPD and WIL",
        "HM-38c",
        [of[id] for id in _INITIATIVE],
    )
    hero.recovery.add(
        lambda: Fraction(1, row_at(recovery, of["END"].value).amount), "By Endurance", "HM-39", of["END"]
    )
    hero.drink_resistance.add(
        lambda: round_half_up(Fraction(of["END"].value + round_half_up(Fraction(hero.weight.value, 10)), 2)),
        "The average of Endurance and a tenth of weight",
        "HM-41",
        (of["END"], hero.weight),
    )


def describe(hero: Person, candidate: Candidate) -> None:
    if species := candidate.species.get(None):
        _comeliness_to_humans(hero, species.kind)
        hero.facts["species"] = candidate.species_name
    if candidate.sunsigns.known:
        hero.facts["sunsign"] = candidate.sunsign
    if candidate.sex.known and candidate.culture.known:
        hero.facts |= {"sex": candidate.sex.value, "culture": candidate.culture.value.name}


def _count_towards(total: Score, attribute: Score) -> None:
    total.add(lambda: attribute.value, ATTRIBUTES[attribute.id].name, "HM-38c", attribute)


def _comeliness_to_humans(hero: Person, kind: str) -> None:
    if rows := group_of(hero.tables, COMELINESS_TO_HUMANS, kind):
        actual = hero.attributes["COM"]
        rule = "HM-19b" if kind == "khuzdul" else "HM-19c"
        seen = hero.scores.number("comeliness_to_humans", "COM to humans", "How good you look to human eyes.")
        seen.add(lambda: actual.value, "Comeliness", "HM-19a", actual)
        seen.add(lambda: row_at(rows, actual.value).amount, f"A human’s view of the {kind.title()}", rule)
        hero.comeliness_to_humans = seen.limit("At least 1", "HM-23d", low=1)


def age_provenance(species: Species) -> Provenance:
    """The game's text gives every age but a Gargun's (R-05)."""
    return species.provenance if species.kind == "gargun" else FROM_THE_GAME


def age_rule(species: Species) -> str:
    return "HM-49e" if species.kind in ("sindarin", "khuzdul") else "HM-05b"
