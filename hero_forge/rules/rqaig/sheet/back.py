"""The back: spells, standing and possessions, and then the rules that are asked for at the table."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Band, Column, Facts, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Circles
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.borrowed import SUCCESS_LEVELS
from hero_forge.rules.rqaig.hero import Adventurer, success_levels, within_scale
from hero_forge.rules.rqaig.play.rules import HINTS, AdventurerInPlay
from hero_forge.rules.rqaig.sheet.front import weights
from hero_forge.rules.rqaig.sheet.magic import spell_entries
from hero_forge.rules.rqaig.sheet.reference import core_rules, further_rules
from hero_forge.rules.rqaig.steps.attributes import mass
from hero_forge.rules.rqaig.steps.background import TOUCHES
from hero_forge.rules.rqaig.tables import WEALTH_LEVELS
from hero_forge.rules.runequest.hero import is_own_mount
from hero_forge.rules.runequest.sheet.counters import companion_blocks
from hero_forge.rules.runequest.sheet.reference import notes_band, rule_bands, success_table
from hero_forge.rules.runequest.sheet.spells import spells_block
from hero_forge.rules.runequest.sheet.weapons import other_belongings
from hero_forge.rules.shared.sheet.gear import described, heaps

_LINES_TO_START = 4


def back(play: AdventurerInPlay) -> list[Band]:
    hero = play.hero
    own: list[list[Listing | Prose]] = [
        [_teachers(hero)],
        [replace(_renown(play), fill=True)],
        [_possessions(hero), *companion_blocks(hero, play.state)],
    ]
    story = [f"{label}: {hero.details[id]}" for id, (label, _) in TOUCHES.items() if hero.details.get(id)]
    levels = success_table(success_levels, SUCCESS_LEVELS)
    return [
        Band([[_person(hero)]]),
        Band([[_limits(hero)]]),
        Band([[spells_block(play, spell_entries(play))]]),
        Band(own, (3.3, 4.5, 5.7)),
        *rule_bands(hero, core_rules(hero), further_rules(hero), "HP", levels),
        notes_band("Background and notes", [*story, *hero.notes.splitlines()]),
    ]


def _person(hero: Adventurer) -> Facts:
    wealth = hero.wealth.get()
    weight = mass(hero) if hero.characteristics["SIZ"].get() else None
    living = None if wealth is None else hero.tables[WEALTH_LEVELS][str(within_scale(int(wealth)))]
    return Facts(
        [
            ("Born", hero.details.get("born", "")),
            ("Mass", weight.name if weight else ""),
            ("Appeal rests on", hero.details.get("appeal", "") if hero.name else ""),
            ("Standard of living", living.name if living else ""),
            ("Other professions", ", ".join(hero.entered)),
        ],
        basis=(weight, living),
    )


def _limits(hero: Adventurer) -> Listing:
    """AIG-17 and AIG-21. Those of today are on the front."""
    columns = Column(width=1.1), Column(align="centre"), Column(align="centre", ruled=True)
    lines = [
        Line((id, hero.originals[id], hero.maxima.get(id, "any")), strong=True)
        for id, score in hero.characteristics.items()
        if not score.missing
    ]
    note, hint = "At the start, then at most", "training raises STR, CON, DEX and APP"
    return Listing(
        "Characteristics", columns, lines, note=note, hint=hint, split=max(len(lines), 1), tight=True
    )


def _teachers(hero: Adventurer) -> Prose:
    lines = [f"{hero.rank_in(cult).capitalize()} of {cult.name}" for cult in hero.cults]
    lines += [f"Tradition: {hero.details['tradition']}"] if hero.details.get("tradition") else []
    lines += [f"School: {hero.school.name}"] if hero.school else []
    lines += [f"Fetch: POW {hero.fetch.shown}"] if hero.fetch else []
    lines += [f"Enchantment: {each}" for each in hero.enchantments]
    return Prose("Cults and teachers", lines, fill=True, basis=(hero.cults, hero.school, hero.fetch))


def _renown(play: AdventurerInPlay) -> Listing:
    """AIG-99: a circle for each hint."""
    hero = play.hero
    words = [f"{each} ({each.reason})" if each.reason else str(each) for each in hero.reputations]
    words += [f"Also counts in {hero.details['overlap']}"] if hero.details.get("overlap") else []
    level = within_scale(int(hero.renown.get() or 0))
    if not level:
        listing = Listing("Renown", [Column()], [Line([each]) for each in words], basis=hero.renown)
        return listing if words else listing.with_empty_lines(1 if hero.name else _LINES_TO_START)
    spent = min(max(-play.state.counts[HINTS], 0), level)
    hints = Circles(f"{level - spent} of {counted(level, 'hint')}", level, spent)
    lines = [Line((each, "" if place else hints)) for place, each in enumerate(words or [""])]
    columns = Column(width=12), Column(align="right")
    return Listing("Renown", columns, lines, hint="Gamemaster’s hints, each session", basis=hero.renown)


def _possessions(hero: Adventurer) -> Prose:
    items = [item for item in other_belongings(hero) if not (item.natural or is_own_mount(item))]
    things = heaps(map(_as_listed, items))
    paragraphs = ["; ".join(map(described, things))] if things else []
    return Prose("Possessions", paragraphs, blank=1 if things else 6, basis=items)


def _as_listed(item: Item) -> Item:
    """The figure, and not this list, says which armour is worn."""
    notes = ", ".join(filter(None, [*weights([item]), item.notes]))
    return replace(item, notes=notes, carried=item.carried or item.kind == "armour")
