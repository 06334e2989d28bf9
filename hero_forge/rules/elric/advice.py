"""What autofill prefers, so that a rolled adventurer hangs together. None of this is a rule."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from hero_forge.engine.saved.answers import FieldValue
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.tables import (
    HOMELANDS,
    NAMES,
    OCCUPATIONS,
    WEAPONS,
    ArmourRow,
    Homeland,
    Occupation,
    Package,
    Skill,
    WeaponRow,
)

LAST_RESORT = 1e-4
_SIDEARMS = ("dagger", "large_knife", "small_knife")
_POCKET_MONEY = 10
_NOMAD_LANDS = ("weeping_waste", "sighing_desert")


def name(hero: Adventurer, chance: Random) -> str:
    homeland = hero.homeland or chance.choice(
        [row for row in hero.tables[HOMELANDS] if not row.needs_permission]
    )
    return hero.tables[NAMES][homeland.names].invent(chance, hero.gender)


def shift(rolled: Mapping[str, int], chance: Random) -> dict[str, int]:
    """Shore up a weakness that would tell in a fight, out of a score that can spare the points."""
    weak = min(("STR", "CON", "DEX"), key=rolled.__getitem__)
    spare = max(("APP", "SIZ", "INT"), key=rolled.__getitem__)
    points = min(chance.randint(1, 3), 12 - rolled[weak], rolled[spare] - 12)
    return {weak: points, spare: -points} if points > 0 else {}


def stop_trading(hero: Adventurer, power: int, wants_spells: bool) -> float:
    """The weight of not trading, where the six trades together weigh about 6."""
    if power >= SORCERERS_POWER or hero.characteristics["POW"].override:
        return 1 / LAST_RESORT**2
    if hero.trades or wants_spells:
        return 0
    return {15: 4, 14: 9, 13: 40}.get(power, 1 / LAST_RESORT**2)


def trade(hero: Adventurer, characteristic: str) -> float:
    return 2.0 ** min(hero[characteristic] - 15, 2) * (2 if characteristic == "APP" else 1)


def likely_occupations(hero: Adventurer, foreseen: str) -> list[Occupation]:
    """The one that is settled, or else those that suit the package."""
    table = hero.tables[OCCUPATIONS]
    if settled := table.get(foreseen):
        return [settled]
    return [row for row in table if hero.package_id in row.usual_packages] or list(table)


def package(row: Package, likely: Sequence[Occupation]) -> float:
    return sum(1 / len(job.usual_packages) for job in likely if row.id in job.usual_packages)


def occupation(hero: Adventurer, row: Occupation) -> float:
    """One that goes with the package, the weapons and the specialties that are already chosen."""
    if hero.package_id not in row.usual_packages or not _armed_for(hero, row):
        return LAST_RESORT
    at_odds = any(
        id in row.skills and name not in row.usual_specialties for id, name in hero.specialties.items()
    )
    return (0.1 if at_odds else 1) / len(row.usual_packages)


def _armed_for(hero: Adventurer, row: Occupation) -> bool:
    return all(id in row.usual_weapons for id in hero.trained if hero.skill_rows[id].kind == "weapon")


def specialty(hero: Adventurer, hints: Sequence[str], foreseen: str, chance: Random) -> str:
    likely = likely_occupations(hero, foreseen)
    job = hero.occupation or chance.choice([row for row in likely if _armed_for(hero, row)] or likely)
    return chance.choice([hint for hint in hints if hint in job.usual_specialties] or hints)


def weapons(hero: Adventurer, likely: Sequence[Occupation], taken: Sequence[str]) -> Mapping[str, float]:
    """Weights by skill id: a main weapon first, and then ones that go with it."""
    table = hero.tables[WEAPONS]
    held = [table[id] for id in taken if id in table and table[id].kind != "unarmed"]
    fitting = [job for job in likely if all(weapon.id in job.usual_weapons for weapon in held)]
    weights: dict[str, float] = dict.fromkeys(_SIDEARMS, LAST_RESORT)
    for job in fitting or likely:
        for id in job.usual_weapons:
            weights[id] = weights.get(id, 0) + 1 / len(job.usual_weapons)
    return {
        id: weight * _goes_with(table[id], held) * (200 if hero.trained[id] else 1)
        for id, weight in weights.items()
        if hero.can_wield(table[id])
    }


def _goes_with(weapon: WeaponRow, held: Sequence[WeaponRow]) -> float:
    same_kind = any(other.kind == weapon.kind for other in held)
    if weapon.kind == "shield":
        return 4 if not same_kind and any(other.hands.startswith("1") for other in held) else 0
    return 0.2 if same_kind else 1


def learning(hero: Adventurer, skill: Skill) -> float:
    """For a free choice of skills: build on what is known."""
    if skill.restricted or (skill.kind == "weapon" and not hero.trained[skill.id]):
        return 0
    if hero.chance(skill) >= 100:
        return 0.1
    return 0.05 + min(hero.trained[skill.id], 60) ** 2 / 400 + 2 * (skill.id == "dodge")


def occupation_skills(hero: Adventurer, ids: Sequence[str]) -> dict[str, float]:
    """Most for the main weapon and for what starts low, so that the trade's own skills become usable."""
    skills = [hero.skill_rows[id] for id in ids]
    weights = {skill.id: max(0.3, 1.5 - hero.chance(skill) / 70) for skill in skills}
    main = next((skill.id for skill in skills if skill.kind == "weapon"), None)
    return weights | ({main: 1.6} if main else {})


def lumps(weights: Mapping[str, float], points: int, chance: Random) -> Counter[str]:
    """Uneven shares in tens, in which no skill of the trade is forgotten or takes everything."""
    liking = {id: weight * chance.uniform(0.4, 1) for id, weight in weights.items()}
    shares = Counter({id: 20 for id, weight in weights.items() if weight >= 1})
    for _ in range((points - shares.total()) // 10):
        shares[max(liking, key=lambda id: liking[id] ** 1.5 / (shares[id] + 10))] += 10
    return shares


def extra_age_rolls(chance: Random, most: int) -> int:
    return min(chance.choices(range(6), (60, 16, 11, 7, 4, 2))[0], most)


def free_weapon(hero: Adventurer, candidates: Sequence[WeaponRow]) -> WeaponRow:
    """The best known, leaning to one that would be dear to buy."""
    return max(candidates, key=lambda weapon: hero.skill(weapon.id).value + weapon.price / 8)


def armour(hero: Adventurer, row: ArmourRow, funds: int) -> float:
    """Something usual for the occupation that leaves enough for a shield that the adventurer can use."""
    shields = [w.price for w in hero.tables[WEAPONS] if w.kind == "shield" and hero.trained[w.id]]
    if row.price is None or row.price > funds - min(shields, default=0):
        return 0
    usual = hero.occupation is None or row.id in hero.occupation.usual_armour
    return row.price * (1 if usual else LAST_RESORT)


def purchases(hero: Adventurer, money: int) -> Iterator[tuple[str, Mapping[str, FieldValue]]]:
    """The other weapons that the adventurer has learnt, and a knife for one with no blade to hand."""
    table = hero.tables[WEAPONS]
    carried = hero.listed_weapons
    learnt = [table[id] for id, _ in hero.trained.most_common() if hero.skill_rows[id].kind == "weapon"]
    for weapon in learnt + [table[id] for id in _SIDEARMS]:
        spare = weapon not in learnt and any(other.length == "short" for other in carried)
        second_shield = weapon.kind == "shield" and any(other.kind == "shield" for other in carried)
        keep = _POCKET_MONEY if weapon in learnt else money // 2
        if (
            not (weapon in carried or spare or second_shield)
            and hero.can_wield(weapon)
            and weapon.price <= money - keep
        ):
            money -= weapon.price
            carried.append(weapon)
            yield weapon.id, {}


def homeland(hero: Adventurer, row: Homeland) -> float:
    """As often as the dice give it, but never one whose language was learnt as a foreign one."""
    if row.needs_permission or row.language in hero.specialties.values():
        return 0
    nomad = hero.occupation is not None and hero.occupation.id == "nomad"
    return (row.high - row.low + 1) * (LAST_RESORT if nomad and row.id not in _NOMAD_LANDS else 1)
