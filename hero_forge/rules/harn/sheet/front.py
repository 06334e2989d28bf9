"""The front of the sheet: all that is rolled, and where blows land."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Cell, Facts, Tiles, or_gap
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.play.strain import Strain
from hero_forge.rules.harn.sheet.chances import bodily_chance, burdened
from hero_forge.rules.harn.sheet.reference import rule_notes
from hero_forge.rules.harn.sheet.skill_lists import skill_bands
from hero_forge.rules.harn.sheet.strikes import strike_band
from hero_forge.rules.harn.sheet.weapons import by_readiness, missile_listing, weapon_listing
from hero_forge.rules.shared.sheet.scores import worked_out

_ROWS = 17  # of skills, weapons and missiles together, that US Letter has room for
_MOST_WEAPONS = 8
_FEWEST_SKILLS = 6


def front(hero: Adventurer, state: State) -> tuple[list[Band], list[Band]]:
    """Its bands, and those of the skills and weapons that it has no room for."""
    arms = by_readiness(hero)
    ready, others = arms[:_MOST_WEAPONS], arms[_MOST_WEAPONS:]
    weapons = weapon_listing(hero, "Weapons", ready, blank=2 if hero.items else 6)
    missiles = missile_listing(hero, arms)
    taken = len(ready) + (len(missiles.lines) + 1 if missiles else 0)
    skills, overflow = skill_bands(hero, max(_FEWEST_SKILLS, _ROWS - taken))
    if others:
        overflow.append(Band([[weapon_listing(hero, "More weapons", others)]]))
    looks, *attributes = hero.attributes.values()
    bands = [
        Band([[_identity(hero)]]),
        Band([[Tiles([*attributes, looks], large=True, foot="now")]]),
        skills,
        Band([[_reflexes(hero, state)]]),
        Band([[weapons, missiles] if missiles else [weapons]]),
        strike_band(hero, state),
        Band([[rule_notes(hero)]], may_turn=True),
    ]
    return bands, overflow


def species(hero: Adventurer) -> str:
    """Until the sex is known, the species is only a default."""
    if hero.own_species:
        return hero.own_species
    if not hero.in_view.sex.known:
        return ""
    return hero.text(lambda each: each.species_name or each.species.value.name).replace(DASH, "")


def _identity(hero: Adventurer) -> Facts:
    def together(*words: str) -> str:
        return ", ".join(each for each in words if each not in ("", DASH))

    deity = hero.deity.get(None)
    entries: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        (
            "Species, sex, age",
            together(species(hero), hero.text(lambda each: each.sex.value), hero.age.shown),
        ),
        ("Born, sunsign", together(hero.born, hero.text(lambda each: each.sunsign))),
        ("Occupation", f"{hero.job_title}, rank {hero.rank}" if hero.jobs else ""),
        ("Religion", deity.name if deity else ""),
        ("Piety", hero.piety),
        ("Money", hero.money),
    ]
    return Facts(entries, basis=(hero.rank_basis if hero.jobs else None, hero.in_view.sunsigns, hero.age))


def _passing_penalties(hero: Adventurer, state: State) -> list[tuple[str, str]]:
    """Injury and fatigue as play has left them, and their sum. A box at 0 is left empty."""
    points = {"injury": 0, "fatigue": 0}
    if hero.encumbrance.get() is not None:
        points |= Strain(hero, state).penalties()
        points.pop("encumbrance", None)
    terms = [
        *((name.title(), each) for name, each in points.items()),
        ("Take off as well", sum(points.values())),
    ]
    return [(caption, written(each) if each else "") for caption, each in terms]


def _reflexes(hero: Adventurer, state: State) -> PenaltyTiles:
    load = hero.encumbrance
    penalty = worked_out("standing_penalty", "Standing penalty", "It comes off physical and combat rolls.")
    penalty.add(lambda: -load.value, load.label, "HM-55c", (load, PHYSICAL_PENALTY))
    ratings = hero.initiative, hero.dodge, hero.mobility
    # Initiative sets the order of a fight, so it is not held within a chance's limits.
    totals = (
        burdened(hero, hero.initiative),
        bodily_chance(hero, hero.dodge),
        bodily_chance(hero, hero.mobility),
    )
    if load.get() is None:
        remarks = ["SB ____", "AGL × 5", "SPD × 5"]
    else:
        remarks = [f"SB {or_gap(hero.initiative_base)}, ML {or_gap(hero.initiative)}"]
        remarks += [f"{or_gap(each)} less {load.shown}" for each in ratings[1:]]
    return PenaltyTiles(
        [*totals, penalty],
        captions=[each.label for each in (*ratings, penalty)],
        under=[*ratings, "encumbrance"],
        remarks=[*remarks, "Encumbrance: already off each Roll, Attack and Defence."],
        boxes={0: hero.initiative.id in state.ticks},
        terms=_passing_penalties(hero, state),
    )
