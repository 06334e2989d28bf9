"""What the steps that give skill points share: open slots, specialties and spending."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import computed_dice, parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Option, Pool, Rows, Spend, Target, Text
from hero_forge.engine.questions.options import Favours
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.advice import skills as advice
from hero_forge.rules.elric.advice.occupation import Prospects
from hero_forge.rules.elric.damage import with_bonus
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.settings import WEIGHTED_OCCUPATIONS
from hero_forge.rules.elric.tables import (
    OCCUPATIONS,
    OPEN_SLOT,
    SKILLS,
    WEAPON_SLOT,
    WEAPONS,
    Skill,
    every_skill,
)
from hero_forge.rules.shared.option_figures import in_columns, needs_figure, unmet_needs

RESTRICTED = "No package or occupation teaches this."
_TAKEN = "It is already on this list."
_LONG_TABLE = 12


class Brawn(NamedTuple):
    """Each is None until it is rolled."""

    strength: Number | None
    dexterity: Number | None
    damage_bonus: str | None


def prospects(ask: Interview, hero: Adventurer) -> Prospects:
    """As far as the occupation's step can be foreseen."""
    if settled := hero.occupation or hero.tables[OCCUPATIONS].get(ask.foresee("occupation")):
        return Prospects(hero, settled)
    try:
        by_population = bool(WEIGHTED_OCCUPATIONS.parse(ask.foresee(WEIGHTED_OCCUPATIONS.id) or "no"))
    except Refused:  # The switch itself will say what is wrong with the answer.
        by_population = False
    return Prospects(hero, by_population=by_population)


def _brawn(hero: Adventurer) -> Brawn:
    own = hero.characteristics
    return Brawn(own["STR"].get(), own["DEX"].get(), hero.damage_bonus.get())


def skill_option(
    hero: Adventurer, skill: Skill, barred: str = "", brawn: Brawn | None = None, gain: int = 0
) -> Option[str]:
    """A long list passes `brawn`, to spare reading it for each weapon. `gain` is what choosing it adds."""
    id = skill.id
    start = _start(hero.chance(skill), gain)
    if skill.kind == "general":
        return Option(
            id, hero.skill_name(id), skill.help, id,
            detail=start, group="Skills", barred=barred, favour=0, teaches=id,
        )  # fmt: skip
    return _weapon_option(hero.tables, id, start, barred, brawn or _brawn(hero))


def _start(now: int, gain: int) -> str:
    return f"{now}% → {now + gain}%" if gain else f"starts at {now}%"


@table_cache(most=64)
def _untried_weapons(tables: Tables, brawn: Brawn, gain: int) -> dict[str, Option[str]]:
    """Made once, as every slot lists some sixty that are still at their base."""
    return {
        id: _weapon_option(tables, id, _start(skill.base, gain), "", brawn)
        for id, skill in every_skill(tables).items()
        if skill.kind == "weapon"
    }


@table_cache(most=1024)
def _weapon_option(tables: Tables, id: str, start: str, barred: str, brawn: Brawn) -> Option[str]:
    weapon, skill = tables[WEAPONS][id], every_skill(tables)[id]
    harm = "no damage"
    if weapon.damage:
        dice = parse_dice(weapon.damage)
        if brawn.damage_bonus:
            dice = with_bonus(dice, computed_dice(brawn.damage_bonus), weapon.damage_bonus)
        harm = f"{dice.shown} damage"
    parry = "parries" if weapon.parries else "no parry"
    return Option(
        id, skill.name, skill.help, id,
        detail=in_columns(start, harm, parry, needs_figure(STR=weapon.min_str, DEX=weapon.min_dex)),
        caution=unmet_needs(STR=(weapon.min_str, brawn.strength), DEX=(weapon.min_dex, brawn.dexterity)),
        group=weapon.group, barred=barred, provenance=weapon.provenance, favour=0, teaches=id,
    )  # fmt: skip


def fill_slots(
    ask: Interview, hero: Adventurer, step: str, rule: str, slots: Sequence[str], gain: int = 0
) -> list[str]:
    """The different skills that a list stands for (R6). A slot that is still open is left out."""
    ids = [_which_specialty(ask, hero, step, rule, id) for id in slots if id in hero.skill_rows]
    skills = hero.skill_rows
    count = slots.count(WEAPON_SLOT)
    for number in range(1, count + 1):
        weapons = [id for id, skill in skills.items() if skill.kind != "general"]
        options = _slot_options(hero, weapons, dict.fromkeys(ids, _TAKEN), gain)
        label, help = f"Weapon skill {number}" if count > 1 else "Weapon skill", _weapon_help(number, gain)
        suited = partial(prospects(ask, hero).weapons, tuple(ids))
        weapon = _ask_slot(ask, f"{step}_weapon_{number}", label, help, rule, options, suited)
        ids += [weapon.value] if weapon.known else []
    count = slots.count(OPEN_SLOT)
    for number in range(1, count + 1):
        restricted = {id: RESTRICTED for id, skill in skills.items() if skill.restricted}
        options = _slot_options(hero, skills, dict.fromkeys(ids, _TAKEN) | restricted, gain)
        help = "One more skill of your choice, which sets you apart from others in your trade."
        label = f"Personal skill {number}" if count > 1 else "Personal skill"
        wanted = partial(advice.personal_skills, hero, tuple(ids))
        own = _ask_slot(ask, f"{step}_skill_{number}", label, help, rule, options, wanted)
        ids += [own.value] if own.known else []
    return ids


def _slot_options(
    hero: Adventurer, ids: Iterable[str], bars: Mapping[str, str], gain: int
) -> list[Option[str]]:
    brawn = _brawn(hero)
    untried, on_the_sheet = _untried_weapons(hero.tables, brawn, gain), hero.scores.skills
    return [
        untried[id]
        if id in untried and id not in on_the_sheet and id not in bars
        else skill_option(hero, hero.skill_rows[id], bars.get(id, ""), brawn, gain)
        for id in ids
    ]


def _weapon_help(number: int, gain: int) -> str:
    if number == 2:
        return "Another, such as a shield to parry with."
    if number > 2:
        return "One more, such as a bow."
    if gain:
        return "Each is its own skill, and you get one free. A weapon that parries can block a blow."
    return "It joins the skills below. Choose your package’s weapon again to get better with it."


def _ask_slot(
    ask: Interview, id: str, label: str, help: str, rule: str, options: list[Option[str]], favours: Favours
) -> Answer[str]:
    """The favours follow the concept already, and know which of its weapons can be wielded."""
    return ask(Choice(id, label, help, rule, options=options, favours=favours, menu=True, steered=False))


def _which_specialty(ask: Interview, hero: Adventurer, step: str, rule: str, id: str) -> str:
    first = hero.skill_rows[id]
    further = [skill for skill in hero.skill_rows.values() if skill.parent == id] if first.specialties else []
    if not further:
        return id
    options = [skill_option(hero, skill) for skill in (first, *further)]
    help = "You have more than one. Choose the one that this list teaches."
    return ask(
        Choice(
            f"{step}_which_{id}", f"Which {first.name}?", help, rule, options=options, default=id, menu=True
        )
    ).value


@table_cache()
def _specialised(tables: Tables) -> list[Option[Skill]]:
    return [
        Option(
            row.id,
            row.name,
            row.help,
            row,
            fields=[Field("specialty", "Specialty", "", hints=row.specialties)],
        )
        for row in tables[SKILLS]
        if row.specialties
    ]


def add_specialties(ask: Interview, hero: Adventurer, step: str) -> None:
    """A second art, craft or language is a skill of its own (R6)."""
    options = _specialised(hero.tables)
    with ask.section("A second art, craft or language", folded=True):
        help = "Everyone has one of each. Another is a separate skill, which needs points of its own."
        rows = Rows(f"{step}_specialties", "Further specialties", help, "ELR-22", options=options)
        for row in ask(rows).value:
            id = f"{row.item.id}_{step}_{row.id}"
            hero.skill_rows[id] = row.item.model_copy(update={"id": id, "parent": row.item.id})
            specialty = str(row.values["specialty"]).strip()
            if not specialty:
                ask.warn(f"Say which {row.item.name} you have added.", "ELR-22", rows.id, id)
            _specialise(ask, hero, id, specialty or "unnamed")


def name_specialties(ask: Interview, hero: Adventurer) -> None:
    """Ask which art, craft or language it is, in the step that first puts points on it."""
    for id in hero.trained:
        skill = hero.skill_rows[id]
        if skill.specialties and id not in hero.specialties:
            unused = [hint for hint in skill.specialties if hint not in hero.specialties.values()]
            hints = unused or skill.specialties
            question = Text(
                f"{id}_specialty",
                f"Your {skill.name}",
                skill.help,
                "ELR-22",
                required=True,
                hints=hints,
                suggest=partial(prospects(ask, hero).specialty, hints),
            )
            _specialise(ask, hero, id, ask(question).get(""))


def _specialise(ask: Interview, hero: Adventurer, id: str, specialty: str) -> None:
    others = {slug(hero.skill_name(other)) for other in hero.specialties}
    hero.specialise(id, specialty)
    if slug(hero.skill_name(id)) in others:
        ask.warn(f"{hero.skill_name(id)} is on your sheet twice. Rename one of them.", "ELR-22", subject=id)


def skill_target(
    hero: Adventurer, skill: Skill, favour: float, featured: bool = True, barred: str = ""
) -> Target:
    return Target(
        skill.id,
        skill.name,
        skill.help,
        detail=hero.specialties.get(skill.id, ""),
        base=hero.chance(skill),
        favour=favour,
        featured=featured,
        barred=barred,
    )


def spend_freely(
    ask: Interview, hero: Adventurer, step: str, pool: Pool, restricted: str = "", note: str = ""
) -> list[str]:
    """On any skill, with untried weapons out of sight. `restricted` bars the two that few know."""
    targets = [
        skill_target(
            hero,
            skill,
            advice.learning(hero, skill),
            featured=not skill.restricted and (skill.kind != "weapon" or id in hero.trained),
            barred=restricted if skill.restricted else "",
        )
        for id, skill in hero.skill_rows.items()
    ]
    return spend_points(ask, hero, step, pool, targets, advice.known_skills(hero), note)


def spend_points(
    ask: Interview,
    hero: Adventurer,
    step: str,
    pool: Pool,
    targets: Sequence[Target],
    advised: Sequence[str],
    note: str = "",
) -> list[str]:
    """Train the skills that get points, and return their ids. Autofill chooses among the `advised`."""
    alone = len(targets) > _LONG_TABLE
    spend = Spend(
        f"{step}_points",
        "Skill points",
        f"Each point adds 1%. {note or 'Your chance of success may pass 100%.'}",
        pool.rule,
        pools=[pool],
        targets=targets,
        alone=alone,
        base_heading="So far",
        unit="%",
        step=5,
        suggest=partial(advice.share_out, hero, advised, int(pool.budget)),
    )
    raised = {id: points for _, id, points in ask(spend).value}
    for id, points in raised.items():
        hero.train(id, points, pool.label, pool.rule)
    if alone:
        ask.pane("Specialties")
    name_specialties(ask, hero)
    return list(raised)
