"""What play leaves on a sheet: wounds, spent spells and the counters of companions."""

from typing import Any

from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.sheet.blocks import Listing, Prose
from hero_forge.engine.sheet.texts import Circles, Phrase
from hero_forge.engine.text.numbers import written
from hero_forge.rules.runequest.castable import Castable
from hero_forge.rules.runequest.hero import Companion, RuneQuestHero
from hero_forge.rules.runequest.play.rules import RuneQuestPlay
from hero_forge.rules.shared.sheet.wounds import wounds_block


def wounds(play: RuneQuestPlay[Any], least: int) -> Listing:
    names = dict(play.hero.body().plan.names)

    def words(wound: Wound) -> str:
        place = names.get(wound.location, wound.location.capitalize())
        healed = f"{wound.dealt - wound.points} healed" if wound.points < wound.dealt else ""
        return Phrase("{} ~{}~", place, " · ".join(filter(None, [wound.text, healed, wound.treatment])))

    return wounds_block(play.state, words, least=least)


def uses(spell: Castable, state: State) -> Circles | None:
    if spell.uses is None:
        return None
    spent = min(state.counts[spell.counter], spell.uses)
    return Circles(f"{spell.uses - spent} of {spell.uses}", spell.uses, spent)


def companion_blocks(hero: RuneQuestHero, state: State) -> list[Prose]:
    def words(companion: Companion) -> str:
        change = state.counts[companion.id]
        return f"{companion} (now {written(companion.points + change)})" if change else str(companion)

    lines = list(map(words, hero.mounts_and_companions()))
    return [Prose("Mounts and spirits", lines)] if lines else []
