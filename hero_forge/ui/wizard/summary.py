"""A hero in brief: the few numbers by which a player knows what they can do. A draft has fewer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Score, roll_id
from hero_forge.engine.sheet.blocks import Block, Column, Line, Listing, Prose, Tiles, Track
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import first_few, listed

S = TypeVar("S", bound=AnyScore)

_USEFUL = 35  # the least chance that makes a skill one to be good at
_WORTH_NAMING = 0.6  # of the chance with the best weapon
_SHORT = 76  # letters: two lines of the rolled hero’s card
_FIGURE = Column(width=0.1, align="right", style="strong")


def who(evaluation: Evaluation) -> str:
    """The sheet's subtitle where that tells the role too, as most games' does."""
    hero, subtitle = evaluation.hero, evaluation.sheet.subtitle
    if hero.role.casefold() in subtitle.casefold():
        return subtitle
    return ", from ".join(filter(None, [hero.role, hero.facts.get("homeland")]))


def _as_rolled(evaluation: Evaluation) -> Callable[[S], S | Score]:
    """Where the sheet takes a load off a score, that total stands for it, so that the two agree."""
    return lambda score: evaluation.printed_scores.get(roll_id(score), score)


def _derived(evaluation: Evaluation) -> list[Tiles]:
    characteristics = list(evaluation.hero.characteristics.values())
    tiles = (block for block in evaluation.sheet.glance if isinstance(block, Tiles) and not block.title)
    return [block for block in tiles if not any(figure in characteristics for figure in block.figures)]


def derived(evaluation: Evaluation) -> list[Tiles]:
    """The hit points and the like, as the live sheet has them, over what play has left of them."""
    rolled = _as_rolled(evaluation)
    left = {
        track.score.id: f"{written(track.now)} left"
        for track in evaluation.sheet.blocks()
        if isinstance(track, Track) and track.now is not None and track.now != track.score.get()
    }

    def current(block: Tiles) -> Tiles:
        words = [left.get(figure.id, "") for figure in block.figures]
        under = words if any(words) else block.under
        return replace(block, figures=[*map(rolled, block.figures)], captions=block.labels, under=under)

    return [*map(current, _derived(evaluation))]


def scores(evaluation: Evaluation) -> list[Block]:
    return [Tiles(list(evaluation.hero.characteristics.values())), *derived(evaluation)]


def _weapons(evaluation: Evaluation) -> list[Weapon]:
    """Those that it is best with. Fists and feet are only for one who has nothing else."""
    with suppress(Waiting):
        held = [each for each in evaluation.play.at_hand() if each.damage and each.attack.get()]
        arms = [each for each in held if each.figures.kind not in ("natural", "shield")]
        ranked = sorted(arms or held, key=lambda weapon: -weapon.attack.value)
        best = ranked[0].attack.value if ranked else 0
        shields = [
            each for each in held if arms and each.figures.kind == "shield" and each.attack.value > best
        ]
        named = [each for each in ranked if each.attack.value >= _WORTH_NAMING * best]
        return [*named[:1], *shields[:1], *named[1:]]
    return []


def in_a_fight(evaluation: Evaluation, most: int) -> Listing:
    rolled = _as_rolled(evaluation)
    lines = [
        Line((weapon.name, weapon.damage or "", rolled(weapon.attack)), basis=weapon)
        for weapon in _weapons(evaluation)[:most]
    ]
    note, basis = "", None
    with suppress(Waiting):
        armour = evaluation.play.protection()
        parts = evaluation.hero.body().parts.values()
        stops = armour.words.partition(" (")[0]  # a heading has no room for the names of the pieces
        worn = evaluation.hero.armour_in_brief() or f"Armour stops {stops}"
        note = worn if armour.points or any(part.armour for part in parts) else "No armour"
        basis = armour.basis
    columns = Column(), Column(width=0.1, align="right", style="quiet"), _FIGURE
    return Listing("In a fight", columns, lines, note=note, basis=basis)


def good_at(evaluation: Evaluation, most: int) -> Listing:
    """Highest first. A skill of its trade or concept may oust a higher one, and then the heading says so."""
    hero = evaluation.hero
    rolled = _as_rolled(evaluation)
    shown = {rolled(figure).id for tiles in _derived(evaluation) for figure in tiles.figures}
    with suppress(Waiting):
        shown |= {score.id for each in hero.weapons() for score in (each.skill, each.parry) if score}
    cast = {spell.name for spell in _spells(evaluation)}  # in some games each is a skill
    trade = evaluation.profile.trade if evaluation.profile else ()
    own = {*hero.concept.liked(hero.scores.skills), *(skill.id for skill in trade)}
    skills = [
        each
        for each in hero.scores.skills.values()
        if not ({each.id, rolled(each).id} & shown or each.needs_weapon)
    ]
    useful = [skill for skill in skills if (rolled(skill).get() or 0) >= _USEFUL and skill.label not in cast]
    useful.sort(key=lambda skill: (-rolled(skill).value, skill.id not in own))
    picked = sorted(useful, key=lambda skill: skill.id not in own)[:most]
    lines = [Line((skill.label, rolled(skill))) for skill in useful if skill in picked]
    note = "" if all(skill in picked for skill in useful[:most]) else "Picked for the role"
    return Listing("Good at", (Column(), _FIGURE), lines, note=note, split=2)


def is_magician(evaluation: Evaluation) -> bool:
    return bool(_spells(evaluation) and evaluation.profile and evaluation.profile.needs_spells)


def _spells(evaluation: Evaluation) -> list[Spell]:
    with suppress(Waiting):
        return list(evaluation.hero.spells.values())
    return []


def spells(evaluation: Evaluation, named: int, described: int = 0) -> list[Prose]:
    """Empty for one who knows none. A spell is described only if its first sentence is short."""
    known = _spells(evaluation)
    effects = {spell.name: spell.effect.partition(". ")[0].removesuffix(".") for spell in known}
    short = [name for name, effect in effects.items() if 0 < len(name + effect) <= _SHORT][:described]
    names = first_few([name for name in effects if name not in short], named)
    lines = [f"{name}: {effects[name]}." for name in short]
    if names:
        lines.append(f"Also {listed(names)}." if short else listed(names))
    return [Prose("Spells", lines, basis=known)] if known else []


def owns(evaluation: Evaluation) -> str:
    """The purse and any mount."""
    hero = evaluation.hero
    purse = [f"Purse: {hero.currency.write(hero.money.exact)}"] if hero.money.get() else []
    mounts = [item for item in hero.items.values() if item.kind == "mount"]
    named = listed(f"{item.counted} ({item.notes})" if item.notes else item.counted for item in mounts)
    return " · ".join([*purse, f"{'Mounts' if mounts[1:] else 'Mount'}: {named}"] if mounts else purse)
