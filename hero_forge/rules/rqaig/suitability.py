"""What suits an adventurer. Autofill aims for it and the hints judge by it, but none of it is a rule."""

from collections.abc import Iterable

from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.tables import SpellRow, WeaponRow

FIGHTERS = ("warrior", "noble", "bandit")
MAGICIANS = ("assistant_shaman", "priests_attendant", "sorcerer")
_BLUNT = ("club", "light_mace", "heavy_mace", "war_hammer", "maul", "quarterstaff")
_SWORDS = ("shortsword", "broadsword", "scimitar", "rapier", "greatsword")
_AXES = ("small_axe", "battle_axe", "great_axe")
_BOWS = ("self_bow", "composite_bow")
_WEAPON_AIDED = {
    "bladesharp": "blade",
    "fireblade": "blade",
    "bludgeon": "blunt",
    "true_weapon": "melee",
    "damage_boosting": "melee",
    "sword_trance": "sword",
    "axe_trance": "axe",
    "slash": "axe",
    "speedart": "missile",
    "multimissile": "missile",
    "firearrow": "missile",
    "sureshot": "missile",
    "arrow_trance": "bow",
    "parry": "shield",
    "earth_shield": "shield",
}
_HARMFUL = (
    "disruption", "ironhand", "fanaticism", "berserker", "claws", "lightning", "thunderbolt", "sever_spirit",
    "madness", "mindblast", "palsy", "smother", "venom", "tap_characteristic",
)  # fmt: skip


def fights(hero: Adventurer) -> bool:
    return hero.profession.value.id in FIGHTERS


def is_sworn_to_peace(hero: Adventurer) -> bool:
    return any(cult.peaceful for cult in hero.cults)


def weapon_aided(spell: SpellRow) -> str:
    """The sort of weapon without which it is no use, or ""."""
    return _WEAPON_AIDED.get(spell.id, "")


def is_violent(spell: SpellRow) -> bool:
    return spell.id in _HARMFUL or weapon_aided(spell) not in ("", "shield")


def sorts_of(weapons: Iterable[WeaponRow]) -> set[str]:
    """In the words of `weapon_aided`."""
    sorts: set[str] = set()
    for weapon in weapons:
        sorts.add("missile" if weapon.kind == "thrown" else weapon.kind)
        if weapon.kind == "melee":
            sorts.add("blunt" if weapon.id in _BLUNT else "blade")
        for sort, ids in ("sword", _SWORDS), ("axe", _AXES), ("bow", _BOWS):
            if weapon.id in ids:
                sorts.add(sort)
    return sorts
