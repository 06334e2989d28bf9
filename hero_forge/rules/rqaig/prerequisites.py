"""The answers that are possible only beside certain others, so that `roll` can say so at once."""

from collections.abc import Iterator, Sequence
from functools import partial

from hero_forge.engine.steps.prerequisites import ON, SET, Item, Prerequisite, Ways, naming
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig.belongings import WORTH
from hero_forge.rules.rqaig.hero import CHARACTERISTICS, FORMS, within_scale
from hero_forge.rules.rqaig.settings import OTHER_CULTURE
from hero_forge.rules.rqaig.tables import (
    ARMOUR,
    CULTS,
    CULTURES,
    GOODS,
    LEVEL_IDS,
    PROFESSIONS,
    WEALTH_LEVELS,
    WEAPONS,
)

_ALL = ""  # a list with none ticked


def prerequisites(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("points_bought", {"method": ["deliberate"]}, "AIG-07")
    yield Prerequisite("points_added", {"method": ["combined"]}, "AIG-07")
    for id in map(str.lower, CHARACTERISTICS):
        yield Prerequisite(f"{id}_roll", {"method": ["average", "random", "combined"]}, "AIG-07")
        yield Prerequisite(f"{id}_drop", {"method": ["random"]}, "AIG-07")
    yield Prerequisite("culture_name", {"culture": [OTHER_CULTURE]}, "AIG-40")
    yield Prerequisite("renown_nearby", {"renown_overlap": ON}, "AIG-95")
    for part in _cultures, _professions, _magic, _choices, _possessions:
        yield from part(tables)


def _cultures(tables: Tables) -> Iterator[Prerequisite]:
    for row in tables[CULTURES]:
        yield Prerequisite("culture", {"allowed_cultures": [_ALL, row.id]}, "AIG-03", when=naming([row.id]))
        yield Prerequisite("culture", {"allowed_magic": [_ALL, *row.forms]}, "AIG-04", when=naming([row.id]))


def _professions(tables: Tables) -> Iterator[Prerequisite]:
    for row in tables[PROFESSIONS]:
        forms = row.forms or tuple(FORMS)
        named = naming([row.id])
        cultures = [
            each.id
            for each in tables[CULTURES]
            if (row.general or each.id in (OTHER_CULTURE, *row.cultures)) and set(forms) & set(each.forms)
        ]
        yield Prerequisite("occupation", {"culture": cultures}, "AIG-41", when=named)
        yield Prerequisite("occupation", {"allowed_magic": [_ALL, *forms]}, "AIG-04", when=named)


def _magic(tables: Tables) -> Iterator[Prerequisite]:
    for form in FORMS:
        named = naming([form])
        cultures = [row.id for row in tables[CULTURES] if form in row.forms]
        professions = [row.id for row in tables[PROFESSIONS] if form in (row.forms or FORMS)]
        yield Prerequisite("magic_form", {"allowed_magic": [_ALL, form]}, "AIG-04", when=named)
        yield Prerequisite("magic_form", {"culture": cultures}, "AIG-43", when=named)
        yield Prerequisite("magic_form", {"occupation": professions}, "AIG-43", when=named)
        yield Prerequisite(f"split_{form}", {"split_magic": ON}, "AIG-69")
        yield Prerequisite(f"split_{form}", {"culture": cultures}, "AIG-69")
    for id, form in ("cult", "divine"), ("shamanic_cult", "spirit"), ("school", "sorcery"):
        yield Prerequisite(id, {"magic_form": [form], f"split_{form}": SET}, "AIG-43")
    for id in dict.fromkeys(id for row in tables[CULTURES] for id in row.schools):
        cultures = [row.id for row in tables[CULTURES] if id in row.schools]
        yield Prerequisite("school", {"culture": cultures}, "AIG-46", when=naming([id]))
    shamanic = [row.id for row in tables[CULTS] if row.shamanic]  # they turn divine magic into spirit magic
    to_spirit: Ways = {"magic_form": ["spirit"], "cult": shamanic, "split_spirit": SET, "split_divine": SET}
    yield Prerequisite("spirit_magic", to_spirit, "AIG-43")
    yield Prerequisite("further_cults", {"several_cults": ON}, "AIG-76")
    yield Prerequisite("rank", {"priests": ON}, "AIG-75")
    for id in "spirit_power", "own_pow":
        yield Prerequisite(id, {"fetches": ON}, "AIG-78", when=naming(["fetch"]))


def _choices(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("choices", {"raise_skills": ON}, "AIG-56", when=partial(_changes_a_skill, "raise_"))
    yield Prerequisite("choices", {"lower_skills": ON}, "AIG-59", when=partial(_changes_a_skill, "lower_"))
    yield Prerequisite("choices", {"more_trades": ON}, "AIG-62", when=_trades_twice)
    abroad = naming(f"enter_{row.id}_of_{id}" for row in tables[PROFESSIONS] for id in row.cultures)
    yield Prerequisite("choices", {"foreign_professions": ON}, "AIG-55", when=abroad)
    for number in range(len(LEVEL_IDS) + 1):
        at_level = partial(_buys_at, number)
        yield Prerequisite(
            "choices", {"raise_skills": ON, "level": LEVEL_IDS[max(number - 1, 0) :]}, "AIG-56", when=at_level
        )
        yield Prerequisite(
            "choices", {"cheaper_skills": ON, "level": LEVEL_IDS[:number]}, "AIG-60", when=at_level
        )


def _changes_a_skill(way: str, items: Sequence[Item]) -> bool:
    """The labels of the three trades start with the same words."""
    trades = [way + standing for standing in ("magic", "wealth", "renown")]
    return any(item.name.startswith(way) and item.name not in trades for item in items)


def _trades_twice(items: Sequence[Item]) -> bool:
    trades = [item.name for item in items if item.name.startswith(("more_", "less_"))]
    return len(set(trades)) < len(trades)


def _buys_at(level: int, items: Sequence[Item]) -> bool:
    return any(item.amount == str(level) for item in items)


def _possessions(tables: Tables) -> Iterator[Prerequisite]:
    for weapon in tables[WEAPONS]:
        if weapon.kind != "unarmed":
            cultures = [row.id for row in tables[CULTURES] if weapon.id in row.weapons]
            yield Prerequisite(
                "possessions", {"foreign_goods": ON, "culture": cultures}, "AIG-92", when=naming([weapon.id])
            )
    by_cost: dict[str, list[str]] = {}
    for item in *tables[WEAPONS], *tables[ARMOUR], *tables[GOODS]:
        if item.cost.endswith(("B", "C")):
            by_cost.setdefault(item.cost, []).append(item.id)
    for cost, ids in by_cost.items():
        for at in range(len(LEVEL_IDS)):
            # One level of Wealth can be bought with no permission.
            rich = [
                row.id for row in tables[PROFESSIONS] if _covers(tables, max(row.wealth[: at + 1]) + 1, cost)
            ]
            ways: Ways = {
                "trade_up": ON,
                "more_trades": ON,
                "level": LEVEL_IDS[at + 1 :],
                "occupation": rich,
                "wealth": SET,
            }
            yield Prerequisite("possessions", ways, "AIG-91", when=naming(ids))


def _covers(tables: Tables, wealth: int, cost: str) -> bool:
    """Whether choices of that size or larger pay for it, at this level of Wealth or a lower one."""
    rows = (tables[WEALTH_LEVELS][str(level)] for level in range(within_scale(wealth) + 1))
    held = max(row.c * WORTH["C"] + (row.b * WORTH["B"] if cost.endswith("B") else 0) for row in rows)
    return held >= int(cost[:-1]) * WORTH[cost[-1]]
