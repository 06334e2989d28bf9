"""What a culture, a profession or a cult opens up for the later steps."""

from collections.abc import Iterable
from functools import partial

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.rqaig.hero import FORMS, INITIATES_MAGIC, TOP_STANDING
from hero_forge.rules.rqaig.skills import all_skills, entry_names
from hero_forge.rules.rqaig.standings import magic_in_figures
from hero_forge.rules.rqaig.tables import (
    CULTS,
    DIVINE_SPELLS,
    MAGIC_LEVELS,
    WEAPONS,
    Cult,
    Culture,
    Profession,
)

_WORKINGS = {
    "divine": "The small ones, cult magic, cost magic points. The great ones are divine spells.",
    "spirit": "Spells cost magic points. Power raises your POW, or makes magic items.",
    "sorcery": "Each spell needs a roll. A simple (Low) one fills 1 slot, and an advanced (High) one 2.",
}


def culture_offers(tables: Tables, culture: Culture) -> list[Offer]:
    offers = [
        Offer("Free skills", partial(_skills, tables, culture.free_skills)),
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


def form_offers(tables: Tables, form: str, magic: int) -> list[Offer]:
    offers = [
        Offer(_WORKINGS[form]),
        Offer(f"Your profession’s Magic {magic} gives {magic_in_figures(tables, form, magic)}."),
    ]
    if magic < TOP_STANDING:
        offers.append(Offer(f"Magic {magic + 1} gives {magic_in_figures(tables, form, magic + 1)}."))
    return offers


def cult_offers(tables: Tables, cult: Cult) -> list[Offer]:
    offers = [Offer("Skills for its initiates", partial(_skills, tables, cult.skills))] if cult.skills else []
    if cult.peaceful:
        offers.insert(0, Offer("Its followers swear to harm no one."))
    if divine := [id for id in cult.divine_magic if id not in cult.reserved]:
        title = f"Divine spells, from Magic {_first_divine_magic(tables, cult)}"
        offers.append(Offer(title, partial(_divine_spells, tables, divine), explained=True))
    return offers


def _first_divine_magic(tables: Tables, cult: Cult) -> int:
    """AIG-68 and AIG-73: the level that first has points for them."""
    levels = (int(row.id) for row in tables[MAGIC_LEVELS] if row.divine_magic_points)
    return INITIATES_MAGIC if cult.shamanic else min(levels, default=INITIATES_MAGIC)


def _divine_spells(tables: Tables, ids: Iterable[str]) -> Iterable[Thing]:
    rows = (tables[DIVINE_SPELLS][id] for id in ids)
    return (Thing.of_spell(row.describing(Spell(id=row.id, name=row.name))) for row in rows)


def _skills(tables: Tables, entries: Iterable[str]) -> Iterable[Thing]:
    for entry in dict.fromkeys(entries):
        if name := entry_names(tables, [entry]):
            skill = all_skills(tables).get(entry)
            yield Thing(capitalised(name), skill.help if skill else "")
