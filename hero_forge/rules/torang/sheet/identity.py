"""Who the adventurer is."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.sheet.blocks import Cell, Facts
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.torang.hero import Adventurer

_LONGEST_SUBTITLE = 90


def name_of(answer: Answer[Row | None]) -> str:
    row = answer.get(None)
    return row.name if row else ""


def subtitle(hero: Adventurer) -> str:
    """The concept, unless there is none or it would crowd the title."""
    if 0 < len(hero.own_concept) <= _LONGEST_SUBTITLE:
        return hero.own_concept
    job = hero.occupation.get(None)
    cult, homeland = hero.cult_name, name_of(hero.homeland)
    text = f"{name_of(hero.culture)} {(job and job.follower) or 'adventurer'}".strip()
    text += (f" of {cult}" if cult else "") + (f", from {homeland}" if homeland else "")
    return capitalised(text)


def identity(hero: Adventurer) -> Facts:
    entries: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        ("Homeland", name_of(hero.homeland)),
        ("Culture", name_of(hero.culture)),
        ("Cult", hero.facts.get("cult", "")),
        ("Occupation", name_of(hero.occupation) + (" and Militia" if hero.militia else "")),
        ("Cash", hero.money),
    ]
    return Facts(entries, basis=(hero.homeland, hero.culture, hero.cult, hero.occupation))


def particulars(hero: Adventurer) -> Facts:
    entries = [("Gender", hero.gender), ("Age", hero.age), ("Own language", name_of(hero.language))]
    if hero.own_species:
        entries.append(("Species", hero.own_species))
    if hero.own_concept != subtitle(hero):
        entries.append(("Concept", hero.own_concept))
    return Facts(entries)
