"""Which of the invented religions suit an adventurer. No rule rests on them."""

from collections.abc import Iterable
from random import Random

from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import FAITHS, NAMES, Faith, Spell

NO_RELIGION = "None"


def faith_named(tables: Tables, religion: str) -> Faith | None:
    """None for a religion of the player's own world, which may give any spell."""
    return tables[FAITHS].get(slug(religion))


@table_cache()
def _special_spells(tables: Tables) -> set[str]:
    return {id for faith in tables[FAITHS] for id in faith.spells}


def grants(tables: Tables, faith: Faith | None, spell: Spell) -> bool:
    return faith is None or spell.id in faith.spells or spell.id not in _special_spells(tables)


def fitting_religions(hero: Adventurer, chosen: Iterable[Spell] = ()) -> list[str]:
    """The culture's, narrowed by the divine spells known or `chosen`, the concept and then the trade."""
    religions = list(hero.tables[NAMES][hero.culture.value.id].religions)
    faiths = {each: faith_named(hero.tables, each) for each in religions}
    spells = [spell.row for spell in hero.known_spells() if spell.row and spell.school == "divine"]
    spells += chosen

    def narrowed(fitting: Iterable[str]) -> list[str]:
        return list(fitting) or religions

    religions = narrowed(
        each for each in religions if all(grants(hero.tables, faiths[each], spell) for spell in spells)
    )
    religions = narrowed(each for each in religions if each in hero.concept.options.get("religion", ()))
    trade = hero.occupation.trade if hero.career.known else ""
    return narrowed(each for each in religions if not (faith := faiths[each]) or trade in faith.trades)


def suggest_religion(hero: Adventurer, chance: Random) -> str:
    godless = NO_RELIGION in hero.concept.options.get("religion", ())
    if godless and all(spell.school != "divine" for spell in hero.known_spells()):
        return NO_RELIGION
    return chance.choice(fitting_religions(hero))
