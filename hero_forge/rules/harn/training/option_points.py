"""Steps 48 and 49: option points, spent on skills, talents and spells."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from operator import mul
from random import Random

from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Allocation, Option, Pool, Rows, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Table, table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, own_term
from hero_forge.engine.text.words import counted, listed
from hero_forge.rules.harn.advice import points as advice
from hero_forge.rules.harn.borrowed import MAGES_POINTS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import Skill, skill_id, skill_name
from hero_forge.rules.harn.spells import KnownSpell, invocations_within, spell_of
from hero_forge.rules.harn.tables import (
    CIRCLES,
    SPELL_COSTS,
    SPELLS,
    Convocation,
    SkillRow,
    trainings,
)
from hero_forge.rules.shared.option_figures import in_columns
from hero_forge.rules.shared.spells import SEE_THE_BOOK

POINTS = {"khuzdul": 10, "sindarin": 15}
MAGE_FACTORS = {"khuzdul": 2, "sindarin": 3}
NAMED_SKILLS = {"language": "Jarinese", "script": "Runic", "musician": "Harp", "lore": "History"}
_USABLE = "One point only lets it grow; two add SB."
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
    if hero.is_priest:
        yours = counted(max(0, points.value), "option point")
        ask.note(f"You have {yours} to spend as you like. A point opens a skill, or raises one.", "HM-49b")
    unopened = _unopened(ask, hero)
    targets = [*_raises(hero), _initiative(hero), *_openings(hero, unopened)]
    help = "A point opens a new skill, or adds its skill base (SB) to one that you have, "
    help += "twice at most." if hero.is_elder else "once."
    help += " Past its cap, a skill grows only by luck."
    spent = _spend(ask, hero, help, "HM-49b", targets, partial(advice.first_points, hero, targets))
    _improve_skills(ask, hero, spent, unopened)


def spend_as_mage(ask: Interview, hero: Adventurer, convocation: Convocation, human_points: int) -> None:
    factor = MAGE_FACTORS.get(hero.kind, 1)
    hero.option_points.add(
        human_points * factor, f"Shek-Pvar: {human_points} × {factor}", "HM-48f", MAGES_POINTS
    )
    rows = (row for row in hero.tables[SPELLS] if row.convocation in (convocation.id, "neutral"))
    spells = sorted((spell_of(row, hero.tables) for row in rows), key=_is_neutral)
    prices = [(spell, _prices(hero, spell)) for spell in spells]
    targets = [_spell_target(hero, *each) for each in prices]
    skills = trainings(convocation.skills)
    if hero.kind == "sindarin":
        unopened = _unopened(ask, hero)
        targets += [*_raises(hero), _initiative(hero), *_openings(hero, unopened)]
    else:
        rows_left = (row for row in hero.skills.table if row.id in skills and row.id not in hero.skills.held)
        unopened = {row.id: (row, NO_TERM) for row in rows_left}
        targets += [*_raises(hero, skills), *_openings(hero, unopened, featured=True)]
    help = (
        "Points buy spells, each described here at the best mastery level (ML) that you can buy. "
        "A point also opens a skill, or adds its SB."
    )
    ask.pane("Spells")
    to_open = [target for target in targets if target.id in skills and target.id in unopened]
    spent = _spend(ask, hero, help, "HM-48g", targets, partial(advice.mages_points, hero, prices, to_open))
    _improve_skills(ask, hero, spent, unopened)
    for spell, multiples in prices:
        if multiple := _multiple(multiples, spent.on(spell.id)):
            skill = hero.open_spell(spell)
            rule = "HM-48h" if _is_neutral(spell) else "HM-48g"
            costs = [cost for cost in hero.tables[SPELL_COSTS] if cost.multiple == multiple]
            skill.reach(multiple, 0, f"Opened at SB × {multiple}", rule, costs)


def _spend(
    ask: Interview,
    hero: Adventurer,
    help: str,
    rule: str,
    targets: Sequence[Target],
    suggest: Callable[[int, Random], Mapping[str, int]],
) -> Allocation:
    budget = max(0, hero.option_points.value)
    pool = Pool("points", "Option points", budget, rule)
    heading = "Spell or skill" if hero.is_mage else "Skill"
    question = Spend(
        "options", "Option points", help, rule,
        pools=[pool], targets=targets, heading=heading, base_heading="So far", totals=True,
        suggest=partial(suggest, budget), steered=False, alone=True,
    )  # fmt: skip
    spent = ask(question).value
    hero.bought_with_points = [id for _, id, points in spent if points > 0]
    return spent


def _unopened(ask: Interview, hero: Adventurer) -> Unopened:
    table = hero.skills.table
    label = "Name a skill"
    with ask.section(label, folded=True):
        help = "Name another language, script, instrument or lore, and an option point can open it."
        named = ask(Rows("named_skills", label, help, "HM-49b", options=_nameable(table), alone=True)).value
    offered = dict(_nameless(table))
    if hero.origin != "harn":
        offered[advice.HARNIC] = table["language"], Term("harnic", "Harnic")
    for taken in named:
        if name := own_term(str(taken.values["name"]).strip()):
            offered[skill_id(taken.item, name)] = taken.item, name
    for id in hero.skills.held:
        offered.pop(id, None)
    return offered


@table_cache()
def _nameable(table: Table[SkillRow]) -> list[Option[SkillRow]]:
    return [
        Option(id, table[id].name, table[id].help, table[id], fields=[Field("name", "Which", example)])
        for id, example in NAMED_SKILLS.items()
    ]


@table_cache()
def _nameless(table: Table[SkillRow]) -> Unopened:
    return {row.id: (row, NO_TERM) for row in table if row.id not in ("language", "script", "lore", "ritual")}


def _most_raises(hero: Adventurer) -> int:
    return 2 if hero.is_elder else 1


def _raises(hero: Adventurer, only: Collection[str] | None = None) -> Iterator[Target]:
    """The skills and active talents that are already open."""
    usual = _most_raises(hero)
    for id, skill in sorted(hero.skills.held.items(), key=lambda pair: (not pair[1].trained, pair[0])):
        if only is None or id in only:
            most = usual - (id == "bow" and bool(hero.favoured_bow))
            yield Target(
                id, skill.score.label, skill.row.help, detail=_sb_and_cap(skill, most), base=skill.level,
                figures=_invocations_brought(hero, skill, most) if id == "ritual" and hero.invokes else "",
                sizes=range(1, most + 1), sizes_rule="HM-49c", gain=partial(mul, skill.sb),
                barred="" if most else "Your archer’s point has raised it already.",
                capped=bool(skill.cap and skill.level >= skill.cap),
                favour=advice.raise_favour(hero, skill, most),
            )  # fmt: skip


def _invocations_brought(hero: Adventurer, ritual: Skill, most: int) -> str:
    """R-27: by the fewest points that reach a higher circle."""

    def known_at(level: int) -> int:
        circle = row_at(hero.tables[CIRCLES], min(level, ritual.cap or level)).circle
        return len(invocations_within(hero.tables, hero.deity_id, circle))

    for points in range(1, most + 1):
        if more := known_at(ritual.level + points * ritual.sb) - known_at(ritual.level):
            bring = "1 point brings" if points == 1 else f"{points} points bring"
            return f"{bring} {counted(more, 'more invocation')}"
    return ""


def _sb_and_cap(skill: Skill, most: int) -> str:
    """The cap is named where points would reach past it."""
    bites = skill.cap and skill.level + most * skill.sb > skill.cap
    return f"SB {skill.sb}, cap {skill.cap}" if bites else f"SB {skill.sb}"


def _initiative(hero: Adventurer) -> Target:
    base = hero.initiative_base.value
    return Target(
        "initiative", "Initiative", hero.initiative.help, detail=f"SB {base}", base=hero.initiative.value,
        sizes=range(1, _most_raises(hero) + 1), sizes_rule="HM-49c", gain=partial(mul, base),
        favour=20 if hero.is_fighter else 1,
    )  # fmt: skip


def _openings(hero: Adventurer, unopened: Unopened, featured: bool = False) -> list[Target]:
    bases, most = hero.skills.bases.by_skill, _most_raises(hero)
    return [_opening(row, name, bases[row.id], most, featured) for row, name in unopened.values()]


@table_cache(most=4096)
def _opening(row: SkillRow, name: Term, base: int, most: int, featured: bool) -> Target:
    """The first point opens a skill, and the rest raise it."""

    def gain(points: int) -> int:
        return row.plus + base * (row.opens_at + points - 1)

    usable = row.opens_on_use
    return Target(
        skill_id(row, name), skill_name(row, name), f"{_USABLE} {row.help}" if usable else row.help,
        detail=f"SB {base}, {gain(1)} untrained" if usable else f"SB {base}, opens at {gain(1)}",
        base_text="new", sizes=range(1, most + 2), sizes_rule="HM-49c", gain=gain,
        featured=featured or row.id in advice.HANDY or bool(name),
        favour=advice.opening_favour(row, base, most),
    )  # fmt: skip


def _is_neutral(spell: KnownSpell) -> bool:
    return spell.convocation.id == "neutral"


def _prices(hero: Adventurer, spell: KnownSpell) -> dict[int, int]:
    """The multiple of SB that each number of points buys."""
    return {
        each * spell.complexity: cost.multiple
        for cost in hero.tables[SPELL_COSTS]
        if (each := cost.neutral if _is_neutral(spell) else cost.own)
        and (hero.is_elder or not cost.elder_only)
    }


def _multiple(prices: dict[int, int], points: int) -> int:
    return max((multiple for price, multiple in prices.items() if price <= points), default=0)


def _spell_target(hero: Adventurer, spell: KnownSpell, prices: dict[int, int]) -> Target:
    school = spell.convocation
    base = max(1, hero.skills.bases.of(school) - spell.complexity)
    neutral = _is_neutral(spell)
    at_best = spell.at(base * max(prices.values()))
    levels = listed((str(base * multiple) for multiple in prices.values()), "or")
    price = f"{listed(map(str, prices), 'or')} points for ML {levels}"
    detail = f"{spell.cost}, SB {base}"
    return Target(
        spell.id, spell.name, at_best.worked_effect or SEE_THE_BOOK,
        detail=f"{school.name}, {detail}" if neutral else detail,
        figures=in_columns(price, at_best.terms), base_text="new", sizes=list(prices),
        sizes_rule="HM-48h" if neutral else "HM-48g",
        gain=lambda points: base * _multiple(prices, points), provenance=spell.provenance,
        featured=not neutral or spell.complexity <= 2, favour=advice.spell_favour(spell) / 1000,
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
            ask.warn(f"{message}only development rolls.", "HM-50c", "options", skill.score.id)
