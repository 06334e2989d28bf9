"""Where this adventurer departs from the quick reference, or follows a rule option."""

from collections.abc import Iterator

from hero_forge.engine.text.words import listed, with_article
from hero_forge.rules.rq3.abilities import MOST_BEFORE_MODIFIER
from hero_forge.rules.rq3.derived import secondary
from hero_forge.rules.rq3.hero import Ability, Adventurer
from hero_forge.rules.rq3.steps.parent import first_occupation
from hero_forge.rules.rq3.tables import CATEGORIES, Weapon
from hero_forge.rules.rq3.weapons import listed_bases


def rulings(hero: Adventurer) -> list[str]:
    return [*_of_modifiers(hero), *_of_skills(hero), *_of_the_career(hero)]


def _of_modifiers(hero: Adventurer) -> Iterator[str]:
    """C1, C2, C3 and C11."""
    if hero.swapped_modifiers:
        yield "By a rule option, attacks take the Agility modifier and parries Manipulation."
    else:
        yield "Attacks take Manipulation and parries Agility: a fan’s quick reference has the reverse."
    scores = [hero.characteristics[id] for row in hero.tables[CATEGORIES] for id in row.secondary]
    values = [score.value for score in scores if score.get()]
    if hero.ceiling_rounding and any(secondary(each, ceiling=True) != secondary(each) for each in values):
        yield "By a rule option, secondary influences round upwards."
    if any(secondary(each, capped=False) != secondary(each) for each in values):
        yield _cap(hero, "a secondary influence", "+10")
    if lacking := [id for id, score in hero.characteristics.items() if score.missing]:
        yield f"Having no {listed(lacking, 'or')} changes no modifier."


def _of_skills(hero: Adventurer) -> Iterator[str]:
    """C3, C9, RQ3-38 and RQ3-40."""
    abilities = hero.abilities.values()
    if any(each.base + each.earned > MOST_BEFORE_MODIFIER for each in abilities):
        yield _cap(hero, "a skill’s base with its years", str(MOST_BEFORE_MODIFIER))
    unlearnt = (each for each in abilities if not (each.base or hero.is_practised(each.score)))
    if any((each.modifier.get() or 0) > 0 for each in unlearnt):
        yield "A skill of base 0 takes no modifier until it is learnt."
    if any(map(_is_held_at_zero, abilities)):
        yield "No modifier takes a skill below 0."
    bases = listed_bases(hero.tables, hero.culture.value.id) if hero.culture.known else {}
    rows = [each.item.row for each in hero.known_weapons() if isinstance(each.item.row, Weapon)]
    if kept := dict.fromkeys(row.name for row in rows if bases.get(row.id, row.base) < row.base):
        yield f"For {listed(kept)} you keep the usual base, as your culture’s is lower."


def _is_held_at_zero(ability: Ability) -> bool:
    own = ability.base + ability.earned
    return 0 < own < -(ability.modifier.get() or 0) and ability.score.get() == 0


def _cap(hero: Adventurer, what: str, most: str) -> str:
    return (
        f"{what.capitalize()} stops at {most}."
        if hero.capped
        else f"By a rule option, {what} may pass {most}."
    )


def _of_the_career(hero: Adventurer) -> Iterator[str]:
    """RQ3-32, RQ3-33 and RQ3-36."""
    if not hero.career.known:
        return
    parent = hero.parent.value
    first, _ = first_occupation(hero.tables, parent)
    if first.trade != parent.trade:
        theirs, yours = (with_article(each.name.lower()) for each in (parent, first))
        yield f"The child of {theirs} starts as {yours}."
    trades = [period.occupation for period in hero.career.value]
    if any(trade.culture != hero.culture.value.id for trade in trades):
        yield "By a rule option, your career has another culture’s occupation."
    if any(trade.kind == "fan" for trade in trades):
        yield "By a rule option, your career has a fan-made occupation."
