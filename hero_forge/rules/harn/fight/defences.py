"""Block, Counterstrike, Dodge and Ignore (HM-F04, HM-F05, HM-F09)."""

from collections.abc import Iterator

from hero_forge.engine.belongings.conditions import DODGE, PARRY
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, UNSKILLED_DODGE, Defence
from hero_forge.rules.harn.fight.arms import Arm
from hero_forge.rules.harn.fight.chances import LEAST_CHANCE, held
from hero_forge.rules.harn.fight.conditions import UNAWARE
from hero_forge.rules.harn.fight.contender import COMBAT, Contender
from hero_forge.rules.shared.creatures.tables import BODILESS, NEVER_DEFENDS

IGNORE = NO_DEFENCE._replace(label="Ignore")
_HELPLESS = frozenset((BODILESS, NEVER_DEFENDS))


def defences_of(
    who: Contender, against: WeaponKind, foes: int, prone_foe: bool, modifier: int, names: str = ""
) -> list[Defence]:
    """`foes` are all those who are engaged with it, and `names` are theirs."""
    if who.hero.nature & _HELPLESS:
        return [IGNORE]
    unaware = UNAWARE.name if who.has(UNAWARE.id) else ""
    at_range = against in ("missile", "thrown")
    outnumbered = f"outnumbered by {names}" if names else "outnumbered"

    def placed(chance: Chance) -> Chance:
        chance.plus(who.situations["extra_foe"] * max(foes - 1, 0), outnumbered)
        return chance.plus(who.situations["prone_foe"] * prone_foe, "prone foe").plus(modifier, "modifier")

    weapon, found = who.weapon, []
    for arm in _blockers(who, weapon):
        chance = placed(who.chance(arm.parry or 0, PARRY, arm.parry_skill, COMBAT))
        if arm.kind != "shield" and against == "thrown":
            chance.times(0.5, "a throw")
        elif arm.kind != "shield" and against == "missile" and not chance.barred:
            chance.within(LEAST_CHANCE, LEAST_CHANCE, "a shot")
        stowed = "Not in hand" if arm.kind == "melee" and arm is not weapon else ""
        barred, quality = who.why_unready(arm) or stowed or unaware or chance.barred, who.quality(arm)
        figures = f"WQ {quality}" if quality and not barred else ""
        found.append(Defence(f"block/{arm.id}", "parry", arm.name, held(chance), barred, arm, figures))
    found.sort(key=lambda each: (bool(each.barred), -each.chance.value if each.chance else 0))
    if weapon:
        chance = held(placed(who.chance_to_strike(weapon)))
        barred = "Not against a missile" if at_range else unaware or chance.barred
        found.append(
            Defence("counterstrike", "counter", "Counterstrike", chance, barred, weapon, weapon.name)
        )
    if who.dodge is not None:
        chance = placed(who.chance(who.dodge, DODGE, COMBAT)).times(
            0.5 if against == "missile" else 1, "a shot"
        )
        found.append(Defence(DODGE, "dodge", "Dodge", held(chance), unaware or chance.barred))
    else:
        found.append(UNSKILLED_DODGE)
    return [*found, IGNORE]


def _blockers(who: Contender, weapon: Arm | None) -> Iterator[Arm]:
    """The shield and the weapon, or the best of each if none is ready. With neither, a bare limb."""
    shield = who.shield
    armed = weapon if weapon and weapon.kind == "melee" else None
    if best := shield or next(iter(who.shields), None):
        yield best
    if best := armed or next((arm for arm in who.arms if arm.kind == "melee"), None):
        yield best
    if not (shield or armed):
        limbs = [arm for arm in who.arms if arm.kind == "natural" and arm.parry is not None]
        if limbs:
            yield max(limbs, key=lambda arm: arm.parry or 0)
