"""Where option points go: first on the trade, a weapon and the concept, and then as chance has it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from hero_forge.engine.questions import Target
from hero_forge.rules.harn.advice.calling import COMPETENT, TWO_HANDED_SKILLS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import CAPS, Skill
from hero_forge.rules.harn.spells import KnownSpell
from hero_forge.rules.harn.tables import WEAPONS, SkillRow

SpellPrices = Sequence[tuple[KnownSpell, Mapping[int, int]]]
"""Each spell, with the multiple of SB that each number of points buys."""
HANDY = ("swimming", "riding", "survival", "foraging", "physician", "dagger", "club", "spear", "folklore")
HARNIC = "language_harnic"
_FIRST_WEAPONS = {"dagger": 3, "club": 2, "spear": 3, "axe": 2}  # cheap, and of use as soon as they are open
_WORTH_OPENING = 25  # a lower mastery level is hardly worth a roll
_USUAL_MULTIPLES = {"khuzdul": 4, "sindarin": 5}  # at which spells are opened; a human's is 3
_MOST_COMPLEX = 3


def raise_favour(hero: Adventurer, skill: Skill, most: int) -> float:
    if skill.cap is None or skill.level + (most - 1) * skill.sb >= skill.cap:
        return 0
    if skill.score.needs_weapon and not _suits(hero, skill.row.id, skill.level + most * skill.sb):
        return 0
    favour = (8 if skill.trained else 1.5) * min(1, skill.level / COMPETENT) ** 3
    favour *= 3 if skill.group == "Combat" and hero.is_fighter else 1
    return favour / 4 if hero.is_mage else favour


def opening_favour(row: SkillRow, base: int, most: int) -> float:
    """Weapons are left to `first_points`."""
    if row.is_weapon or base * (row.opens_at + most - 1) >= CAPS["melee"]:
        return 0
    if row.id in HANDY:
        return 1.5 if base * row.opens_at >= _WORTH_OPENING else 0.4
    return 0.03 if base * row.opens_at >= _WORTH_OPENING else 0


def _suits(hero: Adventurer, weapon: str, level: int) -> bool:
    """Nobody outdoes their own trade with a weapon that it did not teach them."""
    if hero.one_handed and weapon in TWO_HANDED_SKILLS:
        return False
    skill = hero.skills.held.get(weapon)
    if skill and skill.trained:
        return True
    return not hero.is_sworn_to_peace and level <= max((each.level for each in hero.trade()), default=level)


def first_points(hero: Adventurer, targets: Sequence[Target], budget: int, chance: Random) -> dict[str, int]:
    """By target. What is left over is spent by favour."""
    by_id = {target.id: target for target in targets if not target.barred}
    spent: Counter[str] = Counter()
    for id in _wishes(hero, by_id, chance):
        if id in by_id and spent.total() < budget and spent[id] + 1 in by_id[id].sizes:
            spent[id] += 1
    return dict(spent)


def _wishes(hero: Adventurer, targets: Mapping[str, Target], chance: Random) -> list[str]:
    """One id for each point, the most wanted first."""
    held = hero.skills.held
    trade = sorted(hero.trade(), key=lambda skill: -(skill.level + skill.sb))
    best = [skill.score.id for skill in trade[:1] if skill.cap and skill.level < skill.cap]
    tongue = [HARNIC, HARNIC] if HARNIC not in held else []
    liked = [id for id in hero.concept.liked(targets) if _is_worth_a_point(hero, targets[id])]
    # A point on a new skill is thin, so each has a second if there is one to spare.
    new = [id for id in liked if id not in held]
    return [
        *best,
        *tongue,
        *_first_weapon(hero, targets, chance),
        *(id for id in liked if id not in best),
        *new,
    ]


def _is_worth_a_point(hero: Adventurer, target: Target) -> bool:
    if target.id in hero.skills.held:
        return target.favour > 0
    row = hero.skills.table.get(target.id)
    return not (row and row.is_weapon) or _suits(hero, target.id, _level_with(target, 2))


def _level_with(target: Target, points: int) -> int:
    return target.base + (target.gain(points) if target.gain else points)


def _first_weapon(hero: Adventurer, targets: Mapping[str, Target], chance: Random) -> list[str]:
    """For one who knows no weapon: a point to open one, and another if it needs it."""
    if any(skill.kind == "melee" for skill in hero.open_skills()):
        return []
    open_to = [id for id in _FIRST_WEAPONS if id in targets]
    suited = [id for id in open_to if _suits(hero, id, _level_with(targets[id], 1))]
    if not suited:
        return []
    of_the_kit = [row.skill for id in hero.jobs[0].kit if (row := hero.tables[WEAPONS].get(id))]
    wanted = hero.concept.liked(suited) or [id for id in suited if id in of_the_kit]
    id = (wanted or chance.choices(suited, [_FIRST_WEAPONS[id] for id in suited]))[0]
    again = _level_with(targets[id], 1) < COMPETENT and _suits(hero, id, _level_with(targets[id], 2))
    return [id, id] if again else [id]


def spell_favour(spell: KnownSpell) -> float:
    """Simple ones work more often. Most neutral spells serve a master, who makes artifacts."""
    if spell.convocation.id == "neutral":
        return 2 if spell.complexity == 1 else 0.02
    return 30 / spell.complexity if spell.complexity <= _MOST_COMPLEX else 0.02


def mages_points(
    hero: Adventurer, prices: SpellPrices, unopened: Sequence[Target], budget: int, chance: Random
) -> dict[str, int]:
    """Spells, with a little kept for the best of the convocation's `unopened` skills."""
    best = sorted(unopened, key=lambda target: -_level_with(target, 2))
    kept = min(chance.randint(1, 3), budget // 4) if best else 0
    spent = Counter(_first_spells(hero, prices, budget - kept, chance))
    twice_each = [target.id for target in best for _ in range(2)]
    spent.update(twice_each[: budget - spent.total()])
    return dict(spent)


def _first_spells(hero: Adventurer, prices: SpellPrices, budget: int, chance: Random) -> dict[str, int]:
    """A few spells that work, not many that fail."""
    liked = hero.concept.liked(spell.id for spell, _ in prices)

    def rank(spell: KnownSpell) -> float:
        return chance.expovariate(spell_favour(spell) * (2 if spell.id in liked else 1))

    usual = _USUAL_MULTIPLES.get(hero.kind, 3)
    spent = {}
    for spell, multiples in sorted(prices, key=lambda pair: rank(pair[0])):
        price = max((price for price, multiple in multiples.items() if multiple <= usual), default=0)
        if 0 < price <= budget:
            spent[spell.id] = price
            budget -= price
    return spent
