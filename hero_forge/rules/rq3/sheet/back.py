"""The back: spells, the load, and reminders of the rules."""

from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    or_gap,
)
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.borrowed import WOUNDS
from hero_forge.rules.rq3.formulas import (
    success_levels,
)
from hero_forge.rules.rq3.hero import Adventurer, KnownSpell, career_text
from hero_forge.rules.rq3.sheet.gear import load_listing
from hero_forge.rules.runequest.borrowed import EXPERIENCE, RESISTANCE
from hero_forge.rules.runequest.forms import companion_blocks
from hero_forge.rules.runequest.success_table import success_table
from hero_forge.rules.shared.blocks import score_list

_FEW_SPELLS = 6  # with more, there are fewer empty lines, to keep to one page
_REMINDERS = (
    "Roll your skill or less on D100. A fifth of it is a special success, and a twentieth a critical. "
    "01–05 succeeds with any skill above 0; 96–00 always fails.",
    "A round is 10 strike ranks. A spell goes off at your DEX SR plus its magic points. To overcome "
    "something, roll 50 + 5 × (your score − its score).",
    "Damage that passes armour comes off both the location and your total. At 0 a limb is useless, the "
    "abdomen or chest fells you, and the head knocks you out.",
    "Tick a skill that succeeds under stress. Later, if D100 + its modifier beats it, add 1D6.",
)


def back(hero: Adventurer) -> list[Band]:
    periods = [period for period in hero.career.get([]) if period.years]
    story = Facts([("Career", career_text(periods)), ("Own language", hero.language)])
    options = []
    if hero.swapped_modifiers:
        options.append("Agility modifies attacks, and Manipulation parries.")
    if hero.ceiling_rounding:
        options.append("Secondary influences round upwards.")
    if not hero.capped:
        options.append("Skills and secondary influences have no caps.")
    magic: list[Block] = [_spells(hero)]
    if arts := [each.score for each in hero.abilities.values() if each.skill and each.skill.sorcery]:
        magic.append(score_list("Arts of sorcery", arts, split=4))
    crowded = len(hero.spells) > _FEW_SPELLS
    wounds = (Column("Location", 2), Column("Points"), Column("First Aid", 1, "centre", "tick"))
    right: list[Block] = [
        Listing("Wounds", wounds, [], note="keep each one apart", blank=2 if crowded else 4),
        Prose(
            "Money and treasure",
            [],
            note=f"{or_gap(hero.money)} pennies",
            blank=1 if crowded else 3,
            fill=True,
            basis=hero.money,
        ),
    ]
    right += companion_blocks(hero)
    if options:
        right.append(Prose("Rule options", options))
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    return [
        Band([[story]]),
        Band([magic]),
        Band([[load_listing(hero)], right], (3, 2)),
        Band([[success_table(success_levels)]]),
        Band(
            [[Prose("In play", _REMINDERS, reference=True, basis=(RESISTANCE, WOUNDS, EXPERIENCE))], [notes]],
            (2, 1) if crowded else (),
        ),
    ]


def _spells(hero: Adventurer) -> Listing:
    told: set[tuple[str, str]] = set()  # each copy of a divine spell has a line

    def line(spell: KnownSpell) -> Line:
        kind = f"{spell.school.capitalize()}, {counted(spell.size, 'point')}"
        chance: Cell = hero.spirit_chance
        if spell.school == "divine":
            kind, chance = f"{kind}, {'reusable' if spell.reusable else 'one use'}", hero.divine_chance
        elif spell.school == "sorcery":
            kind, chance = "Sorcery", hero.scores.skills[spell.skill_id]
        if spell.school != "divine" and not spell.in_mind:
            kind += ", not in mind"
        words = spell.title, spell.description
        effect = "As above." if words in told else spell.description
        told.add(words)
        return Line((spell.name, chance, kind, spell.cost_words, effect), basis=spell)

    spells = hero.known_spells()
    columns = (
        Column("Spell", 2.5),
        Column("Cast", 0.7, "centre", "strong"),
        Column("Kind", 3, style="quiet"),
        Column("Cost", 1.1),
        Column("Effect (range · duration · resistance)", 10),
    )
    return Listing("Spells", columns, list(map(line, spells)), blank=max(0, 4 - len(spells)), fill=True)
