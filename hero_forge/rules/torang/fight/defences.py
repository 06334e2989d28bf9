"""What can answer an attack, and at what chance (TOR-F04, TOR-F05, TOR-F11, TOR-F12)."""

from collections.abc import Iterator

from hero_forge.engine.belongings.conditions import DODGE, PARRY
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, UNSKILLED_DODGE, Defence, DefenceKind
from hero_forge.rules.shared.creatures.tables import NEVER_DEFENDS
from hero_forge.rules.torang.fight.arms import OF_THE_WILL, Arm, Way
from hero_forge.rules.torang.fight.combatant import Combatant
from hero_forge.rules.torang.fight.conditions import OFF_GUARD, PHYSICAL

DEFENCES, SHOTS_AT = "defences", "shots_at"
"""What a round counts: the defences that were rolled, and the shots that came."""


def defences_against(one: Combatant, way: Way, modifier: int = 0, unseen: bool = False) -> list[Defence]:
    if one.down or NEVER_DEFENDS in one.hero.nature or not (one.body or way in OF_THE_WILL):
        return [NO_DEFENCE]
    earlier = one.state.used.get(DEFENCES, 0) * one.figures.further_defence
    forbidden = "Not seen coming" if unseen else OFF_GUARD.name if one.has(OFF_GUARD.id) else ""
    found = []
    for id, kind, label, chance, barred, arm in _answers(one, way):
        chance.plus(-earlier, "earlier defences").plus(modifier, "modifier")
        barred = forbidden or barred or chance.barred or ("No chance left" if chance.value < 1 else "")
        found.append(Defence(id, kind, label, chance, barred, arm))
    return [*found, NO_DEFENCE]


def _answers(one: Combatant, way: Way) -> Iterator[tuple[str, DefenceKind, str, Chance, str, Arm | None]]:
    if way == "spirit":
        if arm := next((each for each in one.arms if each.way == way), None):
            yield arm.id, "parry", arm.name, one.chance(arm.attack, arm.attack_skill), "", arm
    elif way == "social":
        if skill := one.skills.get("insight"):
            yield skill.id, "parry", skill.label, one.chance(skill.value, skill.id), "", None
    else:
        for arm, barred in () if way == "shot" else guards(one):
            if way == "blow" or arm.cover is not None:
                chance = one.chance(arm.attack, PARRY, arm.parry_skill, arm.role, PHYSICAL)
                yield arm.id, "parry", arm.name, chance, barred, arm
        if skill := one.skills.get(DODGE):
            chance, barred = one.chance(skill.value, DODGE, PHYSICAL), ""
            if way == "shot":
                chance.times(0.5, "a shot")
                barred = "Not the round’s first shot" if one.state.used.get(SHOTS_AT) else ""
            yield DODGE, "dodge", skill.label, chance, barred, None
        else:
            yield DODGE, "dodge", UNSKILLED_DODGE.label, Chance(0), UNSKILLED_DODGE.barred, None


def guards(one: Combatant) -> list[tuple[Arm, str]]:
    """A shield and a weapon, each with any reason why it is not in hand. The better comes first."""
    ready = [arm for arm in one.arms if arm.parry is not None and not one.why_unready(arm)]
    held = one.in_hand
    if not (ready and held):
        return []
    shields = [arm for arm in ready if arm.kind == "shield"]
    shield = max(shields, key=lambda arm: (arm.attack, arm.cover or 0), default=None)
    weapons = [held] if held.kind == "melee" else [arm for arm in ready if arm.kind == "melee"]
    weapon = next((arm for arm in weapons if _fits_beside(held, arm)), weapons[0] if weapons else None)
    found, fullest = [], held
    if weapon:
        fits = _fits_beside(held, weapon)
        found.append((weapon, "" if fits else f"{held.name} in hand"))
        fullest = weapon if fits and weapon.hands > held.hands else held
    if shield:
        busy = fullest.hands > 1 and fullest.kind != "shield"
        found.insert(0, (shield, f"{fullest.name} in hand" if busy else ""))
    return sorted(found, key=lambda each: (bool(each[1]), -each[0].attack))


def _fits_beside(held: Arm, weapon: Arm) -> bool:
    return held.kind != "missile" and (held.kind != "shield" or weapon.hands < 2)


def covering(one: Combatant) -> Arm | None:
    """The shield that a shot has to pass."""
    return None if one.down else next((arm for arm, barred in guards(one) if arm.cover and not barred), None)
