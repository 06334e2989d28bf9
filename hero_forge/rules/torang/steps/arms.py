"""What the items come to: attacks, load and armour. Every step that changes the items ends with these."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item, WeaponFigures
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.rules.torang.belongings import OWN_SKILL, item_for
from hero_forge.rules.torang.hero import Adventurer, Skill, Training
from hero_forge.rules.torang.steps.skills import ADDED_SKILL_BASE, find_skill
from hero_forge.rules.torang.tables import SKILLS, UNARMED, WEAPONS, SkillRow, WeaponRow, invented
from hero_forge.rules.torang.training import parse_training

RULE = "TOR-82"
_NEAREST_SKILL = {
    "melee": "melee_weapon",
    "shield": "melee_weapon",
    "thrown": "ranged_weapon",
    "missile": "ranged_weapon",
    "natural": "brawl",
}


def arm(hero: Adventurer) -> None:
    unarmed = replace(item_for(hero.tables, hero.tables[WEAPONS][UNARMED]), name="Unarmed")
    items = *hero.items.values(), unarmed
    hero.wielded = [_wield(hero, item, item.weapon) for item in items if item.weapon]


def skill_with(hero: Adventurer, item: Item, figures: WeaponFigures) -> Skill:
    """A skill of a weapon's own starts as the game's nearest one does (A37)."""
    cell = item.row.skill if isinstance(item.row, WeaponRow) else str(item.values[OWN_SKILL.id])
    if cell != OWN_SKILL.default:
        return find_skill(hero, parse_training(hero.tables, cell))
    nearest = hero.tables[SKILLS].get(_NEAREST_SKILL[figures.kind])
    cells = {"base": nearest.base, "tricks": nearest.tricks} if nearest else {"base": ADDED_SKILL_BASE}
    skill = find_skill(hero, Training(invented(SkillRow, item.name, **cells)))
    skill.score.needs_weapon = not item.natural
    return skill


def _wield(hero: Adventurer, item: Item, figures: WeaponFigures) -> Weapon:
    row = item.row
    strength = hero.characteristics["STR"].get()
    if isinstance(row, WeaponRow) and row.metres_per_str and strength and not row.metres:
        item = replace(item, weapon=replace(figures, range=f"{row.metres_per_str * strength} m"))
    skill = skill_with(hero, item, figures).score
    return Weapon(item, skill, skill, _damage(hero, item, figures) if figures.damage or row else None)


def _damage(hero: Adventurer, item: Item, figures: WeaponFigures) -> DiceScore:
    """Every kind of weapon adds the whole bonus, unless its row says otherwise (TOR-F11)."""
    name = item.row.name if item.row else item.name
    score = hero.scores.dice(
        f"{item.listed_as or item.id}_damage", f"{name} damage", "The harm that a hit does."
    )
    if isinstance(item.row, WeaponRow) and item.row.no_bonus:
        return score.set(lambda: str(figures.damage), "It adds no damage bonus", "TOR-51", item)
    return score.set(
        lambda: str(figures.damage + hero.damage_bonus.dice),
        lambda: f"{figures.damage} and your damage bonus",
        "TOR-51",
        (item, hero.damage_bonus),
    )


def weigh(hero: Adventurer) -> None:
    hero.load = _afresh(hero, hero.load)
    carried = [item for item in hero.items.values() if item.carried and not item.natural]
    heavy = [item for item in carried if item.weight]
    for item in heavy:
        hero.load.add(item.weight * item.quantity, item.name, RULE, item)
    light = [item for item in carried if not item.weight]
    hero.load.add(0, "Light things" if heavy else "Nothing heavy", RULE, light)

    hero.armour = _afresh(hero, hero.armour)
    layers = hero.body().chest.layers
    for item in layers:
        if item.armour:
            stops = item.armour.stops
            hero.armour.add(
                stops.bonus, f"{item.name}: {stops.shown}" if stops.handfuls else item.name, RULE, item
            )
    if not layers:
        hero.armour.add(0, "No armour", RULE)


def _afresh(hero: Adventurer, score: Score) -> Score:
    """With no parts, so that it can be added up again."""
    del hero.scores.numbers[score.id]
    return hero.scores.number(score.id, score.label, score.help, score.form)
