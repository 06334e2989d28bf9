"""The back: spells and gear, and then the rules that are asked for at the table."""

from hero_forge.engine.sheet.blocks import Band, Facts, Listing, Prose
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.rq3.hero import career_text
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.sheet.gear import gear
from hero_forge.rules.rq3.sheet.magic import magic_blocks
from hero_forge.rules.rq3.sheet.reference import in_play
from hero_forge.rules.runequest.sheet.counters import companion_blocks
from hero_forge.rules.runequest.sheet.reference import (
    exchange_table,
    fumble_table,
    how_to_roll,
    success_table,
)
from hero_forge.rules.runequest.sheet.room import lines_of, rules_that_fit


def back(play: AdventurerInPlay) -> list[Band]:
    hero = play.hero
    periods = [period for period in hero.career.get([]) if period.years]
    story = Facts(
        [("Career", career_text(periods)), ("Own language", hero.language), ("Free INT", hero.free_int)]
    )
    own: list[Listing | Prose] = [
        *magic_blocks(play),
        gear(hero),
        *companion_blocks(hero, play.state),
    ]
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    rules = how_to_roll(), in_play(hero), success_table(success_levels), exchange_table("AP"), fumble_table()
    return [
        Band([[story]]),
        *(Band([[block]]) for block in own),
        *rules_that_fit(rules, sum(map(lines_of, (*own, notes)))),
        Band([[notes]]),
    ]
