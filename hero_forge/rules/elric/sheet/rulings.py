"""The options, and the readings of the creation steps, that touch one adventurer."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.text.words import listed
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.play.experience import USUAL_GAIN, gain_die

_AGEING = "ELR-37"
_OPTIONS = {
    settings.TRADE_BEYOND_16.id: f"POW was traded beyond {SORCERERS_POWER}.",
    settings.ALLOW_CUSTOM_PACKAGE.id: "The gamemaster allowed a custom skill package.",
    settings.WEIGHTED_OCCUPATIONS.id: "Occupations are rolled by population.",
    settings.ANY_SPELL.id: "First spells were a free choice, whatever the occupation offers.",
    settings.KEEP_ARMOUR_CHANGE.id: "The change from the armour money was kept.",
    settings.ALLOW_ANY_HOMELAND.id: "The gamemaster allowed a homeland that is closed to players.",
}


def rulings(hero: Adventurer, state: State) -> list[str]:
    said = [sentence for id, sentence in _OPTIONS.items() if id in hero.options]
    scores = hero.characteristics.values()
    if any(part.rule == _AGEING for score in scores for part in score.parts):
        said.append("Each extra age roll after the fifth lowered one characteristic, not all five.")
    if hero.spells and hero.too_weak_to_cast:
        said.append(f"Spells and their Chaos points are kept, though POW is under {SORCERERS_POWER}.")
    if lacking := [score.label for score in scores if score.missing]:
        said.append(f"A characteristic that is lacking ({listed(lacking)}) counts as 0, and is never rolled.")
    if (die := gain_die(state)) != USUAL_GAIN:
        said.append(f"Experience adds {die} to a skill, not {USUAL_GAIN}.")
    return said
