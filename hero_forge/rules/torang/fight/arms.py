"""What a fighter attacks with: weapons, and then the spirit and the tongue (TOR-F20)."""

from collections.abc import Iterator
from typing import Literal

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.records import record
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.tables import BODILESS
from hero_forge.rules.torang.being import Being
from hero_forge.rules.torang.belongings import hands
from hero_forge.rules.torang.borrowed import WILLS
from hero_forge.rules.torang.fight_tables import SHIELDS, BeastAttack
from hero_forge.rules.torang.tables import WEAPONS

Way = Literal["blow", "throw", "shot", "spirit", "social"]
"""How an attack comes, which decides what can answer it."""
OF_THE_WILL = "spirit", "social"
_WAYS: dict[str, Way] = {"thrown": "throw", "missile": "shot"}


@record(kw_only=True)
class Arm(Wielded):
    way: Way
    hands: int = 0
    cover: int | None = None  # of a shield that is large enough to meet missiles
    venom: BeastAttack | None = None


def skills_like(hero: Being, id: str) -> list[Score]:
    """A skill in each of its specialties, the best first."""
    found = [each for each in hero.scores.skills.values() if each.id == id or each.id.startswith(f"{id}_")]
    return sorted(found, key=lambda each: -each.value)


def arms_of(hero: Being) -> Iterator[Arm]:
    """Several of one weapon are one arm."""
    carried = {(each.name, each.skill.id, each.figures): each for each in hero.weapons() if each.item.carried}
    yield from (_weapon(hero, each) for each in carried.values())
    for skill in skills_like(hero, "spirit_combat"):
        yield _will(skill, hero.spirit_damage, "spirit")
    for place, skill in enumerate(skills_like(hero, "persuasion")):
        if not place or hero.is_practised(skill):
            yield _will(skill, hero.social_damage, "social")


def _weapon(hero: Being, weapon: Weapon) -> Arm:
    kind, item = weapon.figures.kind, weapon.item
    attack = hero.attacks[item.id] if isinstance(hero, Creature) else None
    listed = attack.weapon if attack else item.row.id if item.row else ""
    row, shield = hero.tables[WEAPONS].get(listed), hero.tables[SHIELDS].get(listed)
    parries = kind in ("melee", "shield")
    return Arm.of(
        weapon,
        hero,
        way="spirit" if BODILESS in hero.nature else _WAYS.get(kind, "blow"),
        parry=weapon.attack.value if parries else None,
        parry_skill=weapon.attack.id if parries else "",
        points=0,  # nothing wears out (TOR-F08)
        hands=row.hands if row else hands(item),
        cover=shield.cover if shield else None,
        venom=attack if attack and attack.venomous else None,
    )


def _will(skill: Score, damage: DiceScore, way: Way) -> Arm:
    return Arm(
        id=skill.id, name=skill.label, item=skill.id, kind="natural", way=way, attack=skill.value,
        attack_skill=skill.id, damage=damage.dice, bonus=Dice(), basis=(skill, damage, WILLS),
    )  # fmt: skip
