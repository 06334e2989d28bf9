"""What a culture, a profession or a cult opens up for the later steps."""

from collections.abc import Iterable
from functools import partial

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig.hero import FORMS
from hero_forge.rules.rqaig.skills import all_skills, entry_names
from hero_forge.rules.rqaig.tables import (
    CULTS,
    DIVINE_SPELLS,
    WEAPONS,
    Cult,
    Culture,
    Profession,
)


def culture_offers(tables: Tables, culture: Culture) -> list[Offer]:
    offers = [
        Offer(f"So that you can get by at home, you have {entry_names(tables, culture.free_skills)} free."),
        Offer("Forms of magic", lambda: (Thing(*FORMS[id]) for id in culture.forms)),
    ]
    if culture.deities:
        offers.append(Offer("Its gods", lambda: (Thing.of_row(tables[CULTS][id]) for id in culture.deities)))
    if culture.weapons:
        offers.append(
            Offer("Its weapons", lambda: (Thing.of_row(tables[WEAPONS][id]) for id in culture.weapons))
        )
    return offers


def profession_offers(tables: Tables, profession: Profession) -> list[Offer]:
    title = "Skills for your background choices"
    return [Offer(title, lambda: _skills(tables, profession.optional))] if profession.optional else []


def cult_offers(tables: Tables, cult: Cult) -> list[Offer]:
    offers = [Offer("Skills for its initiates", partial(_skills, tables, cult.skills))] if cult.skills else []
    if divine := [id for id in cult.divine_magic if id not in cult.reserved]:
        offers.append(Offer("Divine spells", partial(_divine_spells, tables, divine), explained=True))
    return offers


def _divine_spells(tables: Tables, ids: Iterable[str]) -> Iterable[Thing]:
    rows = (tables[DIVINE_SPELLS][id] for id in ids)
    return (Thing.of_spell(row.describing(Spell(id=row.id, name=row.name))) for row in rows)


def _skills(tables: Tables, entries: Iterable[str]) -> Iterable[Thing]:
    for entry in dict.fromkeys(entries):
        if name := entry_names(tables, [entry]):
            skill = all_skills(tables).get(entry)
            yield Thing(name[0].upper() + name[1:], skill.help if skill else "")
