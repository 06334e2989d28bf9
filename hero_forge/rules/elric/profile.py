"""What a veteran of Elric! looks for in a new adventurer."""

from collections.abc import Iterator

from hero_forge.engine.profile import Hint, Profile
from hero_forge.engine.text.words import listed
from hero_forge.rules.elric.advice.gear import better_suits
from hero_forge.rules.elric.belongings import RIDING_HORSE, armour_item, listed_suit
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import ARMOUR, NAMES, PACKAGES, SPELLS, WEAPON_SLOT, ArmourRow
from hero_forge.rules.shared.names import name_misfit

# Skills run high in this game: 250 points go on eight, and a fighter often starts above 100%.
COMPETENT = 60
FAIR_DEFENCE = 50
LANCERS_RIDING = 60
FAIR_RIDING = 35  # Ride's base, as it is rolled only when something goes wrong
SAVINGS = 600  # the price of a good suit. A rich trade may keep half of its capital.


def profile(hero: Adventurer) -> Profile:
    job = hero.occupation
    package = hero.tables[PACKAGES].get(hero.package_id)
    by_arms = job is not None and job.lives_by_arms
    weapons = [skill for skill in hero.scores.skills.values() if skill.needs_weapon]
    lancer = any(weapon.id == "cavalry_lance" for weapon in hero.listed_weapons)
    names = hero.tables[NAMES]
    own_names = names[hero.homeland.names] if hero.homeland else None
    worn = listed_suit(hero.body())
    better = _better_suit(hero, worn)
    why_no_spells = _why_no_spells(hero)
    next_trade = f"trade_{len(hero.trades) + 1}" if hero.may_trade_for_magic else ""
    thwarted = [*_thwarted_concept(hero, next_trade)]
    needs_spells = job is not None and job.usual_sorcerer and not thwarted
    return Profile(
        skills_step="occupation",
        magic_step="occupation",
        gear_step="equipment",
        questions={"spells": next_trade or "occupation"} if needs_spells and why_no_spells else {},
        competent=COMPETENT,
        trade=weapons if by_arms else [hero.skill(id) for id in hero.trade_skills()],
        fighter=by_arms or job is None or (package is not None and package.skills.count(WEAPON_SLOT) > 1),
        defences=[skill for id, skill in hero.scores.skills.items() if id == "dodge"],
        fair_defence=FAIR_DEFENCE,
        riding={RIDING_HORSE: hero.scores.skills.get("ride")} if hero.has_horse else {},
        fair_riding=LANCERS_RIDING if lancer else FAIR_RIDING,
        needs_spells=needs_spells,
        why_no_spells=why_no_spells,
        armour_price=min((row.price for row in hero.tables[ARMOUR] if row.price is not None), default=None),
        overburdened=_outgrows_its_trade(hero, worn),
        savings=max(SAVINGS, job.bronzes // 2 if job else 0),
        wasted=hero.armour_money_lost if better else 0,
        wasted_on=armour_item(better).listed_as if better else "",
        misfits=[
            *thwarted,
            *_idle_spells(hero),
            *name_misfit(hero.name, own_names, names, "characteristics"),
        ],
    )


def _why_no_spells(hero: Adventurer) -> str:
    if not (bar := hero.bar_to_spells):
        return ""
    if hero.characteristics["POW"].get() != hero.power_for_spells:
        bar += " The Balance’s gift does not count."
    if hero.may_trade_for_magic:
        return f"{bar} Trade for more in the Power step."
    return f"{bar} No trade can mend that: choose another occupation, or start again."


def _thwarted_concept(hero: Adventurer, next_trade: str) -> Iterator[Hint]:
    """It is said as soon as POW is rolled, and does not wait for an occupation."""
    if hero.concept.needs_spells and hero.bar_to_spells:
        trade = (
            "Choose a trade yourself, as Fill never gambles. Or" if next_trade else "No trade can mend that:"
        )
        message = (
            f"{hero.bar_to_spells} Your {hero.concept.name} will know no spell. "
            f"{trade} go on without magic, pick another kind of hero, or start again."
        )
        yield Hint("spells", "power", message, question=next_trade)


def _better_suit(hero: Adventurer, worn: ArmourRow | None) -> ArmourRow | None:
    """The dearest of those that the armour money which lapsed would have bought."""
    paid = (worn.price or 0) if worn else 0
    suits = better_suits(hero, worn, paid + hero.armour_money_lost)
    return max(suits, key=lambda suit: suit.price or 0, default=None)


def _outgrows_its_trade(hero: Adventurer, worn: ArmourRow | None) -> bool:
    """Whether its suit hinders more than any that is usual in its occupation."""
    job = hero.occupation
    usual = [row.hindrance for row in hero.tables[ARMOUR] if job and row.id in job.usual_armour]
    return bool(worn and usual and worn.hindrance > max(usual))


def _idle_spells(hero: Adventurer) -> Iterator[Hint]:
    table = hero.tables[SPELLS]
    for row in filter(None, map(table.get, hero.spells)):
        if row.needs and not any(id in hero.spells for id in row.needs):
            others = listed((table[id].name for id in row.needs), "or")
            yield Hint("spells", "occupation", f"{row.name} is of no use until you also know {others}.")
