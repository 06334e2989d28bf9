"""The answers that are possible only beside certain others, so that `roll` can say so at once."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.steps.prerequisites import ON, SET, Item, Prerequisite, Ways, naming
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric.hero import SORCERERS_POWER
from hero_forge.rules.elric.tables import HOMELANDS, OCCUPATIONS, SPELLS


def prerequisites(tables: Tables) -> Iterator[Prerequisite]:
    for id in "pow", "pow_roll":
        yield Prerequisite(id, {"trade_beyond_16": ON}, "ELR-10", when=_is_sorcerous, beside="trade_1")
    yield Prerequisite("package", {"allow_custom_package": ON}, "ELR-21", when=naming(["custom"]))
    yield Prerequisite("package_skills", {"package": ["custom"]}, "ELR-21")
    yield Prerequisite("package_skills", {"allow_custom_package": ON}, "ELR-21")
    for id in "occupation_name", "savings_roll":
        yield Prerequisite(id, {"occupation": ["custom"]}, "ELR-28")
    for spell in tables[SPELLS]:
        teachers = [row.id for row in tables[OCCUPATIONS] if spell.id in row.spells]
        ways: Ways = {"any_spell": ON, "occupation": [*teachers, "custom"] if teachers else []}
        yield Prerequisite("spells", ways, "ELR-25", when=naming([spell.id]))
    yield Prerequisite("horse_*_roll", {"roll_horse": SET}, "ELR-47")
    closed = [row.id for row in tables[HOMELANDS] if row.needs_permission]
    yield Prerequisite("homeland", {"allow_any_homeland": ON}, "ELR-51", when=naming(closed))


def _is_sorcerous(items: Sequence[Item]) -> bool:
    return any(
        item.name.isdecimal() and len(item.name) < 9 and int(item.name) >= SORCERERS_POWER for item in items
    )
