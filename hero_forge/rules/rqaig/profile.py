"""What the checks of a sensible hero need to know of an adventurer."""

from collections.abc import Iterator
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.profile import Hint, Need, Profile, Spare
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.advice.background import own_names
from hero_forge.rules.rqaig.belongings import LUNARS_A_CHOICE, is_ridden
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import rung
from hero_forge.rules.rqaig.spells import subject_id
from hero_forge.rules.rqaig.suitability import (
    MAGICIANS,
    fights,
    is_sworn_to_peace,
    is_violent,
    sorts_of,
    weapon_aided,
)
from hero_forge.rules.rqaig.tables import NAMES, WeaponRow
from hero_forge.rules.shared.names import name_misfit

_POOR_TALENT = 10  # how far below the game's level a bad modifier may leave a skill that is still of use
_FAIR_CHANCE = 30
_RAISE = "raise_skills"
_MOST_SAVINGS = 8 * LUNARS_A_CHOICE  # all that one of common wealth has


def profile(hero: Adventurer) -> Profile:
    skills = hero.scores.skills
    competent = rung(hero.tables, hero.level)[1] - _POOR_TALENT
    fair = min(_FAIR_CHANCE, competent)
    rides = [skills[id] for id, skill in hero.skills.items() if skill.row.id == "ride"]
    best_ride = max(rides, key=lambda skill: skill.value, default=None)
    mounts = [id for id, item in hero.items.items() if is_ridden(item.row)]
    can_raise = _RAISE in hero.options
    return Profile(
        skills_step="background_choices",
        magic_step="spells",
        gear_step="equipment",
        questions={} if can_raise else {"trade": _RAISE},
        competent=competent,
        trade=[skills[skill.id] for skill in hero.basic.value],
        trade_advice="" if can_raise else "To raise it, you need “Raise skills”, on the Campaign page.",
        fighter=fights(hero),
        peaceful=is_sworn_to_peace(hero),
        defences=[skills["dodge"]] if "dodge" in skills else [],
        fair_defence=fair,
        riding=dict.fromkeys(mounts, best_ride) if hero.can_ride else {},
        fair_riding=fair,
        needs_mount=hero.can_ride and "attack_lance" in hero.training,
        is_steed=lambda item: is_ridden(item.row),
        needs_spells=hero.profession.value.id in MAGICIANS,
        armour_price=LUNARS_A_CHOICE if fights(hero) else None,
        savings=_MOST_SAVINGS,
        misfits=[
            *_broken_oaths(hero),
            *_idle_spells(hero),
            *_unnamed_subjects(hero),
            *_useless_mounts(hero, mounts),
            *name_misfit(hero.name, own_names(hero), hero.tables[NAMES], "background"),
        ],
    )


def _broken_oaths(hero: Adventurer) -> Iterator[Hint]:
    cult = next((cult for cult in hero.cults if cult.peaceful), None)
    if cult is None:
        return
    oath = f"Followers of {cult.name} swear to harm no one"
    if fights(hero):
        yield Hint("faith", "magical_background", f"{oath}, and you live by arms.", question="cult")
    elif attacks := [each.skill.name for each in hero.training.values() if each.skill.row.id == "attack"]:
        yield Hint("faith", "background_choices", f"{oath}, but you have learnt {listed(attacks)}.")
    if violent := [spell for spell in hero.known_spells if spell.row and is_violent(spell.row)]:
        message = f"{oath}, but you know {listed(spell.name for spell in violent)}."
        kind = violent[0].kind
        yield Hint("spells", "spells", message, question=kind if kind == "sorcery" else f"{kind}_magic")


def _is_of_sort(sort: str, item: Item) -> bool:
    return isinstance(item.row, WeaponRow) and sort in sorts_of([item.row])


def _idle_spells(hero: Adventurer) -> Iterator[Hint]:
    owned = sorts_of(item.row for item in hero.items.values() if isinstance(item.row, WeaponRow))
    for spell in hero.known_spells:
        if spell.row and (sort := weapon_aided(spell.row)) and sort not in owned:
            message = f"You own no weapon that {spell.name} can be cast on."
            yield Hint("spells", "equipment", message, Need(partial(_is_of_sort, sort)))


def _unnamed_subjects(hero: Adventurer) -> Iterator[Hint]:
    for spell in hero.known_spells:
        if spell.row and spell.row.subject and not hero.subjects.get(spell.id):
            message = f"{spell.name} works on one kind of {spell.row.subject}, and you have named none."
            yield Hint("subject", "spells", message, question=subject_id(spell.id))


def _useless_mounts(hero: Adventurer, mounts: list[str]) -> Iterator[Hint]:
    if mounts and not hero.can_ride:
        message = f"No {hero.species.value.name.lower()} rides, so a riding animal is wasted on you."
        yield Hint("body", "equipment", message, Spare(mounts))
