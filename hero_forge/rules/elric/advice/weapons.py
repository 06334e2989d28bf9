"""Which weapons to learn: a main one, and then others that go with it and can be paid for."""

from collections.abc import Iterable, Mapping, Sequence

from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import WEAPONS, Occupation, WeaponRow

SIDEARMS = ("dagger", "large_knife")
_LEAST_POCKET_MONEY = 30


def weapons_among(hero: Adventurer, skills: Iterable[str]) -> list[WeaponRow]:
    """Those that have to be owned, shields included."""
    table = hero.tables[WEAPONS]
    return [table[id] for id in skills if id in table and hero.skill_rows[id].kind == "weapon"]


def guards(weapon: WeaponRow) -> bool:
    """A dagger can parry, but nobody would make it their only defence."""
    return weapon.parries and weapon.length != "short"


def wished_weapon(hero: Adventurer, held: Sequence[WeaponRow]) -> WeaponRow | None:
    """The next in the concept's kit."""
    return next(iter(_usable(hero, hero.concept.kit, held)), None)


def next_weapon(hero: Adventurer, job: Occupation, held: Sequence[WeaponRow]) -> dict[str, float]:
    """The chance of each, by id, for one of this occupation who has learnt the `held`."""
    if wished := wished_weapon(hero, held):
        return {wished.id: 1}
    usual = _usable(hero, job.usual_weapons, held)
    if not held:
        mains = usual or _usable(hero, SIDEARMS, held)
        return _as_chances({weapon.id: 0.15 if weapon.thrown else 1 for weapon in mains})
    purse = job.bronzes + _LEAST_POCKET_MONEY - sum(weapon.price for weapon in held[1:])  # The first is free.
    others = [weapon for weapon in (*usual, *_usable(hero, SIDEARMS, held)) if weapon.price <= purse]
    if not any(weapon.parries for weapon in held):
        others = [weapon for weapon in others if weapon.parries] or others
    return _as_chances(
        {each.id: _adds_to(each, held) * (1 if each.id in job.usual_weapons else 0.1) for each in others}
    )


def _as_chances(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {id: weight / total for id, weight in weights.items()}


def _usable(hero: Adventurer, ids: Iterable[str], held: Sequence[WeaponRow]) -> list[WeaponRow]:
    taken = {weapon.id for weapon in held}
    shield_arm = any(each.hands.startswith("1") for each in held) and all(
        each.kind != "shield" for each in held
    )
    return [
        weapon
        for weapon in weapons_among(hero, (id for id in ids if id in hero.skill_rows and id not in taken))
        if (shield_arm or weapon.kind != "shield") and hero.can_wield(weapon)
    ]


def _adds_to(weapon: WeaponRow, held: Sequence[WeaponRow]) -> float:
    if weapon.kind == "shield":
        return 4
    if any(other.length == weapon.length for other in held):
        return 0.02
    return 1 if weapon.kind == "missile" else 0.5
