"""The printed sheet, side by side, and the glance beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Prose, Sheet, Tiles
from hero_forge.engine.text.words import capitalised, with_article
from hero_forge.rules.harn.hero import SPELL_GROUP, Adventurer
from hero_forge.rules.harn.sheet.back import back, jottings
from hero_forge.rules.harn.sheet.front import front, species
from hero_forge.rules.harn.sheet.magic import magic, spell_entries
from hero_forge.rules.harn.sheet.rulings import rulings
from hero_forge.rules.harn.sheet.worksheet import worksheet
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.shared.sheet.scores import score_list

_PROPER_NAMES = ("lia_kavair", "shek_pvar", "viking")  # of occupations


def sheet(hero: Adventurer, state: State) -> Sheet:
    return Sheet(
        _subtitle(hero),
        lambda: _pages(hero, state),
        _glance(hero),
        extras={"worksheet": lambda: worksheet(hero)},
        spells=lambda: spell_entries(hero),
        rulings=lambda: rulings(hero),
    )


def _pages(hero: Adventurer, state: State) -> list[list[Band]]:
    first, overflow = front(hero, state)
    powers, third = magic(hero)
    if not hero.skills_are_open:  # its back is full of room to write
        overflow, third = [], [*overflow, *third]
    second = back(hero, [*overflow, *powers])
    friends, notes = {"Friends, foes and debts": hero.companions}, {"Notes": hero.notes}
    if third and hero.skills_are_open:
        return [first, [*second, jottings(friends)], [*third, jottings(notes)]]
    return [first, [*second, jottings(friends | notes)], *([third] if third else [])]


def _subtitle(hero: Adventurer) -> str:
    """Such as "A Khuzdul miner, from Azadmere". That one is human goes without saying."""
    role = hero.role or "adventurer"
    for job in hero.jobs:
        if job.id not in _PROPER_NAMES:
            role = role.replace(job.name, job.name.lower())
    kind = species(hero)
    is_human = not kind or (kind == "Human" and not hero.own_species)
    words = role if is_human else f"{kind} {role}"
    return capitalised(with_article(words)) + (f", from {hero.birthplace}" if hero.birthplace else "")


def _before_load(hero: Adventurer) -> list[Block]:
    """The glance has mastery levels, as the steps do. Review and the sheet have what is rolled."""
    penalty = hero.standing_penalty
    if not penalty.get():
        return []
    later = f"Review and your sheet take {-penalty.value} off physical and combat rolls."
    return [Prose("", [f"These are before load. {later}"], basis=penalty)]


def _glance(hero: Adventurer) -> list[Block]:
    attributes = list(hero.attributes.values())
    skills = [
        skill.score for skill in hero.open_skills() if skill.kind != "language" and skill.group != SPELL_GROUP
    ]
    person = (hero.age, hero.piety, hero.height, hero.weight)
    spells = [spell for spell, _ in hero.known_spells()]
    prayers = sorted(hero.invocations(), key=lambda each: not each.row.deity)  # a god's own come first
    return [
        Tiles(attributes[:7]),
        Tiles(attributes[7:]),
        Tiles([hero.initiative, hero.dodge, hero.mobility]),
        score_list("Person", [score for score in person if score.get() is not None], split=2),
        skills_in_brief(hero, skills),
        *_before_load(hero),
        spells_in_brief("Spells", (spell.name for spell in spells), spells),
        spells_in_brief("Invocations", (each.name for each in prayers), prayers),
        *kit_in_brief(hero),
    ]
