"""The shop's columns that both RuneQuests have."""

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.composites.outfit import Figure, WareKind
from hero_forge.engine.text.words import DASH
from hero_forge.rules.runequest.hero import RankedWeapon
from hero_forge.rules.shared.outfit import CHANCES, DAMAGE, STOPS, covers

SR_EXPLAINED = "SR is strike rank: the lower, the sooner you strike."


def _strike_rank(item: Item, weapon: Weapon | None) -> str:
    return weapon.strike_rank.shown if isinstance(weapon, RankedWeapon) else DASH


def figures(plan: BodyPlan) -> dict[WareKind, list[Figure]]:
    names = dict(plan.names)
    return {
        "weapon": [CHANCES, DAMAGE, Figure("SR", 26, _strike_rank, SR_EXPLAINED)],
        "armour": [covers(plan, lambda id: names[id].lower()), STOPS],
    }
