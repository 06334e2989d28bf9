"""Steps 48 and 49: option points, spent on skills, talents and spells."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from operator import mul

from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Allocation, Option, Pool, Rows, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.terms import NO_TERM, Term, own_term
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.borrowed import MAGES_POINTS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import CAPS, KnownSpell, Skill, skill_id, skill_name
from hero_forge.rules.harn.tables import (
    CONVOCATIONS,
    SPELL_COSTS,
    SPELLS,
    Convocation,
    SkillRow,
    SpellRow,
    trainings,
)

POINTS = {"khuzdul": 10, "sindarin": 15}
MAGE_FACTORS = {"khuzdul": 2, "sindarin": 3}
NAMED_SKILLS = {"language": "Jarinese", "script": "Runic", "musician": "Harp", "lore": "History"}
HANDY = ("swimming", "riding", "survival", "foraging", "physician", "dagger", "club", "spear", "folklore")
USUAL_WEAPONS = {"bow": 12, "spear": 8, "dagger": 6, "axe": 3, "sword": 2, "club": 2, "sling": 1}
Unopened = dict[str, tuple[SkillRow, Term]]  # by skill id, with the name that it would go by


def spend_points(ask: Interview, hero: Adventurer) -> None:
    points = hero.option_points
    if hero.is_priest and hero.kind != "sindarin":
        doubled = hero.kind == "khuzdul" and hero.deity_id == "siem"
        points.add(6 if doubled else 3, "Priest of Sereniel" if doubled else "Priest", "HM-48d")
    else:
        points.add(POINTS.get(hero.kind, 5), hero.kind.title(), "HM-49a")
    owed, rule = hero.points_owed
    if owed:
        points.add(-owed, "Special training", rule)
    if hero.favoured_bow:
        bow = hero.skills.named("bow")
        bow.improve(1, 0, "An archer’s option point: SB", "HM-46l")
        points.add(-1, "Spent on your bow", "HM-46l")
        ask.note("As an archer, you have already put one point on Bow.", "HM-46l")
    unopened = _unopened(ask, hero)
    targets = [*_raises(hero), _initiative(hero), *_openings(hero, unopened)]
    help = "A point opens a new skill, or adds its skill base (SB) to one that you have, "
    help += "twice at most." if hero.is_elder else "once."
    _improve_skills(ask, hero, _spend(ask, hero, help, "HM-49b", targets), unopened)


def spend_as_mage(ask: Interview, hero: Adventurer, convocation: Convocation, human_points: int) -> None:
    factor = MAGE_FACTORS.get(hero.kind, 1)
    hero.option_points.add(
        human_points * factor, f"Shek-Pvar: {human_points} × {factor}", "HM-48f", MAGES_POINTS
    )
    spells = [spell for spell in hero.tables[SPELLS] if spell.convocation in (convocation.id, "neutral")]
    spells.sort(key=lambda spell: spell.convocation == "neutral")
    targets = [_spell_target(hero, spell) for spell in spells]
    unopened: Unopened = {}
    if hero.kind == "sindarin":
        unopened = _unopened(ask, hero)
        targets += [*_raises(hero), _initiative(hero), *_openings(hero, unopened)]
    else:
        targets += _raises(hero, trainings(convocation.skills))
    help = "Buy spells: the more complex (CL), the dearer. A point on a skill adds its skill base (SB)."
    spent = _spend(ask, hero, help, "HM-48g", targets)
    _improve_skills(ask, hero, spent, unopened)
    for spell in spells:
        if multiple := _multiple(_prices(hero, spell), spent.on(spell.id)):
            skill = hero.open_spell(KnownSpell.listed(spell, hero.tables))
            rule = "HM-48h" if spell.convocation == "neutral" else "HM-48g"
            costs = [cost for cost in hero.tables[SPELL_COSTS] if cost.multiple == multiple]
            skill.reach(multiple, 0, f"Opened at SB × {multiple}", rule, costs)


def _spend(ask: Interview, hero: Adventurer, help: str, rule: str, targets: Sequence[Target]) -> Allocation:
    pool = Pool("points", "Option points", max(0, hero.option_points.value), rule)
    heading = "Spell or skill" if hero.is_mage else "Skill"
    question = Spend(
        "options", "Option points", help, rule,
        pools=[pool], targets=targets, heading=heading, base_heading="ML now",
    )  # fmt: skip
    return ask(question).value


def _unopened(ask: Interview, hero: Adventurer) -> Unopened:
    table = hero.skills.table
    options = [
        Option(id, table[id].name, table[id].help, table[id], fields=[Field("name", "Which", example)])
        for id, example in NAMED_SKILLS.items()
    ]
    with ask.section("Another language, script, instrument or lore", folded=True):
        help = "Name it here, and it joins the skills that a point can open."
        named = ask(Rows("named_skills", "Skills to name", help, "HM-49b", options=options)).value
    offered = {
        row.id: (row, NO_TERM) for row in table if row.id not in ("language", "script", "lore", "ritual")
    }
    for taken in named:
        if name := own_term(str(taken.values["name"]).strip()):
            offered[skill_id(taken.item, name)] = taken.item, name
    return {id: each for id, each in offered.items() if id not in hero.skills.held}


def _most_raises(hero: Adventurer) -> int:
    return 2 if hero.is_elder else 1


def _raises(hero: Adventurer, only: Collection[str] | None = None) -> Iterator[Target]:
    """The skills and active talents that are already open."""
    for id, skill in sorted(hero.skills.held.items(), key=lambda pair: (not pair[1].trained, pair[0])):
        if only is None or id in only:
            most = _most_raises(hero) - (id == "bow" and bool(hero.favoured_bow))
            wasted = skill.cap is None or skill.level + (most - 1) * skill.sb >= skill.cap
            favour = 0 if wasted else 8 if skill.trained else 1.5
            favour *= 3 if hero.is_fighter and skill.group == "Combat" else 1
            yield Target(
                id, skill.score.label, skill.row.help, detail=f"SB {skill.sb}", base=skill.level,
                sizes=range(1, most + 1), sizes_rule="HM-49c", gain=partial(mul, skill.sb),
                barred="" if most else "Your archer’s point has raised it already.",
                favour=favour / 4 if hero.is_mage else favour,
            )  # fmt: skip


def _initiative(hero: Adventurer) -> Target:
    base = hero.initiative_base.value
    return Target(
        "initiative", "Initiative", hero.initiative.help, detail=f"SB {base}", base=hero.initiative.value,
        sizes=range(1, _most_raises(hero) + 1), sizes_rule="HM-49c", gain=partial(mul, base),
        favour=6 if hero.is_fighter else 1,
    )  # fmt: skip


def _openings(hero: Adventurer, unopened: Unopened) -> Iterator[Target]:
    """The first point opens a skill, and the rest raise it."""
    skills = hero.skills
    most = _most_raises(hero)
    sizes = range(1, most + 2)
    unarmed = not any(id in skills.held for id in USUAL_WEAPONS)
    for id, (row, name) in unopened.items():
        base = skills.base_of(row)
        handy = id in HANDY
        favour = (5 if unarmed and row.is_weapon else 1) if handy else 0.03
        yield Target(
            id, skill_name(row, name), row.help, detail=f"SB {base}", base_text="new", sizes=sizes,
            sizes_rule="HM-49c", gain=_opening(row, base), featured=handy or bool(name),
            favour=favour if base * (row.opens_at + most - 1) < CAPS["melee"] else 0,
        )  # fmt: skip


def _opening(row: SkillRow, base: int) -> Callable[[int], int]:
    return lambda points: row.plus + base * (row.opens_at + points - 1)


def _prices(hero: Adventurer, spell: SpellRow) -> dict[int, int]:
    """The multiple of SB that each number of points buys."""
    return {
        each * spell.complexity: cost.multiple
        for cost in hero.tables[SPELL_COSTS]
        if (each := cost.neutral if spell.convocation == "neutral" else cost.own)
        and (hero.is_elder or not cost.elder_only)
    }


def _multiple(prices: dict[int, int], points: int) -> int:
    return max((multiple for price, multiple in prices.items() if price <= points), default=0)


def _spell_target(hero: Adventurer, spell: SpellRow) -> Target:
    school = hero.tables[CONVOCATIONS][spell.convocation]
    prices = _prices(hero, spell)
    base = max(1, hero.skills.base_of(school) - spell.complexity)
    neutral = spell.convocation == "neutral"
    multiples = f"{min(prices.values())} to {max(prices.values())}"
    help = f"{listed(map(str, prices), 'or')} points open it at SB × {multiples}."
    return Target(
        spell.id, spell.name, help, detail=f"{school.name}, CL {spell.complexity}, SB {base}",
        base_text="new", sizes=list(prices), sizes_rule="HM-48h" if neutral else "HM-48g",
        gain=lambda points: base * _multiple(prices, points), provenance=spell.provenance,
        featured=not neutral or spell.complexity <= 2, favour=(4 if neutral else 80) / spell.complexity**2,
    )  # fmt: skip


def _improve_skills(ask: Interview, hero: Adventurer, spent: Allocation, unopened: Unopened) -> None:
    for _, id, points in spent:
        if id == "initiative":
            hero.raise_initiative(points, "Option points", "HM-49b")
        elif id in unopened and points > 0:
            row, name = unopened[id]
            _raise(ask, hero.skills.open(row.id, None, "An option point", "HM-49b", name), points - 1)
        elif id in hero.skills.held:
            _raise(ask, hero.skills.held[id], points)


def _raise(ask: Interview, skill: Skill, points: int) -> None:
    if points > 0:
        skill.improve(points, 0, f"Option points: SB × {points}", "HM-49b")
        if skill.cap and skill.level - skill.sb >= skill.cap:
            message = f"{skill.score.label} is already at its cap of {skill.cap}, so a point there buys "
            ask.warn(f"{message}only development rolls.", "HM-50c", subject=skill.score.id)
