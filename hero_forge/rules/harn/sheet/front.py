"""The front of the sheet: all that is rolled, and where blows land."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Cell, Facts, Tiles
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import penalties
from hero_forge.rules.harn.sheet.chances import burdened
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
    most = _MOST_WEAPONS if hero.items else 1  # one who may yet own anything needs the empty lines
    ready, others = arms[:most], arms[most:]
    weapons = weapon_listing(hero, "Weapons", ready, blank=2 if hero.items else 10)
    missiles = missile_listing(hero, arms)
    taken = len(ready) + (len(missiles.lines) + 1 if missiles else 0)
    skills, overflow = skill_bands(hero, max(_FEWEST_SKILLS, _ROWS - taken))
    if others:
        overflow.append(Band([[weapon_listing(hero, "More weapons", others, blank=0 if hero.items else 2)]]))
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


def _passing_penalties(hero: Adventurer, state: State) -> dict[str, int]:
    """Injury and fatigue as play has left them."""
    points = {"injury": 0, "fatigue": 0}
    if hero.standing_penalty.get() is not None:
        points |= penalties(state, hero.encumbrance.value)
        points.pop("encumbrance", None)
    return points


def _reflexes(hero: Adventurer, state: State) -> PenaltyTiles:
    penalty = hero.standing_penalty
    ratings = hero.initiative, hero.dodge, hero.mobility
    load = hero.encumbrance.shown
    under = [
        f"SB {hero.initiative_base.shown}"
        + (f", ML {hero.initiative.shown}" if hero.initiative.get() else ""),
        *(
            formula if each.get() is None else f"{each.shown} less {load}"
            for each, formula in ((hero.dodge, "AGL × 5"), (hero.mobility, "SPD × 5"))
        ),
    ]
    tiles = [(each.label, burdened(hero, each), words) for each, words in zip(ratings, under, strict=True)]
    tiles.append((penalty.label, penalty, "already off"))

    passing = _passing_penalties(hero, state)
    further = worked_out("passing_penalty", "Take off as well", "From every physical and combat roll.")
    for name, points in passing.items():
        further.add(points, name.title(), "", PHYSICAL_PENALTY)
    if causes := [f"{name} {written(points)}" for name, points in passing.items() if points]:
        tiles.append((further.label, further, ", ".join(causes)))
    tiles += [(hero.fatigue_rate.label, hero.fatigue_rate, "a minute")]
    tiles += [(hero.recovery.label, hero.recovery, "a round")]
    terms = [*((name.title(), points) for name, points in passing.items()), (further.label, further.value)]
    return PenaltyTiles(
        [figure for _, figure, _ in tiles],
        captions=[caption for caption, _, _ in tiles],
        under=[words for _, _, words in tiles],
        penalty=len(ratings),
        remark="Encumbrance: already off each Roll, Attack and Defence.",
        boxes={0: hero.initiative.id in state.ticks},
        terms=[(caption, written(points) if points else "") for caption, points in terms],
    )
