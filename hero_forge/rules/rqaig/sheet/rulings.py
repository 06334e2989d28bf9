"""Where this adventurer departs from the game's text, or uses one of its optional rules."""

from collections.abc import Iterator

from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.belongings import is_ridden, possession_rows
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import rung

_FROM_THE_CULTURE = "AIG-40"
_BOUGHT = "AIG-47"
_RAISED, _LOWERED = "AIG-56", "AIG-59"


def rulings(hero: Adventurer) -> list[str]:
    found = list(_departures(hero))
    if options := [words for words, used in _options(hero).items() if used]:
        found.append(f"From the optional rules: {listed(options)}.")
    return found


def _departures(hero: Adventurer) -> Iterator[str]:
    """R35, R5, R6, R10, R37 and R38."""
    if free := [each.skill.name for each in hero.training.values() if each.rule == _FROM_THE_CULTURE]:
        yield f"Your culture gives {listed(free)} free, which the rules do not."
    if hero.species.known and hero.species.value.id != "human":
        if hero.bulk_was_cheaper:
            yield "SIZ and INT cost double only above both 13 and your species’ average."
        if hero.species.value.gait != "humanoid":
            yield "You have a humanoid’s hit locations."
        if hero.culture.known and not hero.can_ride and _has_riders(hero):
            yield "Your species never rides, so your culture gives you no mount."
    if hero.method == "combined":
        yield "The combined method rolls APP too."
    if lacking := [id for id, score in hero.characteristics.items() if score.missing]:
        yield f"Having no {listed(lacking, 'or')} counts as 10 in skill modifiers."


def _has_riders(hero: Adventurer) -> bool:
    return any(is_ridden(possession_rows(hero.tables)[id]) for id in hero.culture.value.possessions)


def _options(hero: Adventurer) -> dict[str, bool]:
    """Whether each has left its mark on this adventurer."""
    usual = rung(hero.tables, hero.level)[1]
    trainings = hero.training.values()
    rules = {each.rule for each in trainings}
    used = hero.options_used.intersection(hero.options)
    return {
        "cheaper skills": any(each.rule == _BOUGHT and each.percent < usual for each in trainings),
        "raised skills": _RAISED in rules,
        "lowered basic skills": _LOWERED in rules,
        "subskills": "subskills" in used,
        "a foreign profession": "foreign_professions" in used,
        "a larger trade of Magic, Wealth or Renown": "more_trades" in used,
        "foreign goods": "foreign_goods" in used,
        "pooled wealth choices": "trade_up" in used,
        "split magic": any(hero.split.values()),
        f"the rank of {hero.rank}": "priests" in hero.options and hero.rank in ("acolyte", "priest"),
        "further cults": "several_cults" in hero.options and len(hero.cults) > 1,
        "a fetch": "fetches" in hero.options and hero.fetch is not None,
        "Renown in nearby lands": bool(hero.details.get("overlap")),
    }
