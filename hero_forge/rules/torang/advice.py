"""What autofill prefers. None of it is a rule."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from hero_forge.engine.fields import CARRIED, QUANTITY, Values
from hero_forge.rules.torang.belongings import for_sale, weapon_group
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.tables import RUNES, WEAPONS, ArmourRow, ItemRow, Occupation, Rune, WeaponRow

SUNDRIES = ("waterskin", "flint_and_tinder", "rations_1_day", "small_sack", "torch", "bedroll", "rope_10_m")
_SEVERAL = {"rations_1_day": 5, "torch": 2, "arrows_10": 2}


def occupation_favour(hero: Adventurer, job: Occupation) -> float:
    """Autofill prefers work that uses what the cult teaches."""
    cult = hero.cult.get(None)
    if not cult:
        return 0 if job.id == "priest" else 1
    if "healing" in cult.skills and "melee_weapon" in job.key_skills:
        return 0
    taught = {entry.partition(":")[0] for entry in cult.skills}
    return 3 if taught.intersection(job.key_skills) else 1


def characteristic_favour(hero: Adventurer, id: str) -> float:
    job = hero.occupation.get(None)
    return 2.5 if job and id in job.characteristics else 1


def rune_favour(hero: Adventurer, rune: Rune, divine: Sequence[str]) -> float:
    """Autofill takes two of the deity's Runes, and none that would draw a warning."""
    if rune.id in divine:
        return 1e6 if rune.id in divine[:2] else 4
    forms = [row.id for row in hero.tables[RUNES] if row.group == "Form" and row.id in divine]
    if rune.opposite in divine or (rune.group == "Form" and forms):
        return 0
    job = hero.occupation.get(None)
    return 4 if job and rune.id in job.runes else 0.6 if rune.group == "Element" else 0


def basket(hero: Adventurer, cash: int, chance: Random) -> Iterator[tuple[str, Values]]:
    """Arms for trained skills, then tools and sundries, within purse and ENC."""
    wares = for_sale(hero.tables)
    owned = [item.row for item in hero.items.values()]
    room = (hero.enc.get() or 0) - hero.weight_carried(hero.items.values())

    def offered(ids: Iterable[str]) -> Iterator[ItemRow]:
        return (wares[id] for id in ids if id in wares)

    def wishes() -> Iterator[ItemRow]:
        trained = hero.trained_specialties()
        for weapon in sorted(hero.tables[WEAPONS], key=lambda weapon: (weapon.hands, -weapon.price)):
            held = {weapon_group(row) for row in owned if isinstance(row, WeaponRow)}
            if weapon.price and weapon_group(weapon) in trained - held:
                yield weapon
        weapons = [row for row in owned if isinstance(row, WeaponRow) and weapon_group(row) in trained]
        yield from offered(weapon.ammunition for weapon in weapons)
        if weapons and not any(isinstance(row, ArmourRow) and "body" in row.slots for row in owned):
            yield from offered(["full_leather_armour"])
        if "healing" in hero.skills and hero.skills["healing"].trained:
            yield from offered(["healer_s_kit"])
        yield from offered(chance.sample(SUNDRIES, 4))

    for row in wishes():
        quantity = _SEVERAL.get(row.id, 1)
        if row not in owned and row.price * quantity <= cash and row.enc * quantity <= max(room, 0):
            cash -= row.price * quantity
            room -= row.enc * quantity
            owned.append(row)
            yield row.id, {QUANTITY.id: quantity, CARRIED.id: True}
