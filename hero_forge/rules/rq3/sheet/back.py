"""The back: spells and gear, and then the rules that are asked for at the table."""

from hero_forge.engine.sheet.blocks import Band, Facts
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.rq3.hero import career_text
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.sheet.gear import gear
from hero_forge.rules.rq3.sheet.magic import magic_bands
from hero_forge.rules.rq3.sheet.reference import core_rules, further_rules
from hero_forge.rules.runequest.sheet.counters import companion_blocks
from hero_forge.rules.runequest.sheet.reference import notes_band, rule_bands, success_table


def back(play: AdventurerInPlay) -> list[Band]:
    hero = play.hero
    periods = [period for period in hero.career.get([]) if period.years]
    story = Facts(
        [("Career", career_text(periods)), ("Own language", hero.language), ("Free INT", hero.free_int)]
    )
    return [
        Band([[story]]),
        *magic_bands(play),
        *(Band([[block]]) for block in (gear(hero), *companion_blocks(hero, play.state))),
        *rule_bands(hero, core_rules(hero), further_rules(hero), "AP", success_table(success_levels)),
        notes_band("Notes", hero.notes.splitlines()),
    ]
