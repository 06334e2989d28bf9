"""Which spells autofill takes."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import NamedTuple

from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Spend, Target
from hero_forge.engine.questions.ledger import Checkout
from hero_forge.engine.questions.spend import cell_key
from hero_forge.engine.saved.answers import Stored
from hero_forge.rules.rqaig.advice.weights import by_liking
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.suitability import is_sworn_to_peace, is_violent, sorts_of, weapon_aided
from hero_forge.rules.rqaig.tables import DIVINE_SPELLS, BattleSpell, DivineSpell, SorcerySpell, SpellRow
from hero_forge.rules.rqaig.wares import Use

_USUAL_STRENGTH = 2  # points
_MANY_POINTS = 11
_MOST_DIVINE_SPELLS = 5
_SIZ_FLOWN = 6  # by each point of Flight
_NOT_TOGETHER = (
    ("protection", "countermagic", "shimmer", "spirit_screen"),
    ("bladesharp", "fireblade"),
    ("speedart", "multimissile", "firearrow"),
    ("strength", "vigor"),
)
_SUMMONINGS = ("summon", "summon_ancestor", "summon_specific_ancestor", "summon_spirit_teacher")
_BATTLE_SPELLS = {
    "heal": 2, "protection": 4, "disruption": 3, "befuddle": 3, "demoralize": 2, "sleep": 3,
    "countermagic": 1.5, "spirit_screen": 1, "mobility": 1, "shimmer": 1, "control": 0.05, "summon": 0.05,
    "spirit_binding": 0.05, "visibility": 0.05, "ironhand": 0.05, "distraction": 0.1, "rivereyes": 0.1,
    "lightwall": 0.02,
}  # fmt: skip
_HEALERS_SPELLS = {"heal": 10, "treat_wounds": 30, "heal_wound": 5, "heal_body": 5}
_DIVINE_SPELLS = {
    "shield": 3, "heal_wound": 1.5, "spirit_block": 0.4, "dismiss_magic": 0.4, "find_enemy": 0.3,
    "soul_sight": 0.3, "divination": 0.3, "warding": 0.2, "cure_chaos_wound": 0.2, "passage": 0.1,
    "summon_spirit_teacher": 0.05, "gnome_to_gargoyle": 0.05,
}  # fmt: skip
_SORCERY_SPELLS = {
    "treat_wounds": 4, "damage_resistance": 4, "spell_resistance": 2, "palsy": 4, "venom": 3, "smother": 2,
    "enhance_characteristic": 2, "neutralize_magic": 2, "protective_circle": 0.2, "skin_of_life": 0.3,
}  # fmt: skip
_WEAPON_SPELLS = {
    "bladesharp": 6,
    "bludgeon": 6,
    "fireblade": 0.3,
    "firearrow": 1,
    "multimissile": 2,
    "parry": 1,
}


class Taste(NamedTuple):
    """One hero's weights for spells."""

    heals: bool
    gentle: bool
    idle: frozenset[str]  # spells that this hero could do nothing with
    weapons: frozenset[str]  # the sorts that were learnt

    @staticmethod
    def of(hero: Adventurer) -> "Taste":
        heals = hero.profession.value.id == "healer"
        idle = set() if hero.is_trained("summon") else set(_SUMMONINGS)
        if not hero.profession.value.shaman:
            idle.add("discorporation")
        weapons = sorts_of(each.skill.weapon for each in hero.training.values() if each.skill.weapon)
        return Taste(heals, heals or is_sworn_to_peace(hero), frozenset(idle), frozenset(weapons))

    def for_battle_spell(self, spell: BattleSpell) -> float:
        return self._weight(spell, _BATTLE_SPELLS.get(spell.id, 0.4))

    def for_sorcery(self, spell: SorcerySpell) -> float:
        return self._weight(spell, _SORCERY_SPELLS.get(spell.id, 1))

    def for_divine_spell(self, spell: DivineSpell) -> float:
        """An elemental has also to be commanded, and a spell with no range has no figures at all."""
        niche = spell.common or spell.id.endswith("_elemental") or not (spell.range or spell.casting_time)
        return self._weight(spell, _DIVINE_SPELLS.get(spell.id, 0.06 if niche else 1))

    def _weight(self, spell: SpellRow, usual: float) -> float:
        if spell.enchantment or spell.id in self.idle or (self.gentle and is_violent(spell)):
            return 0
        if sort := weapon_aided(spell):
            return _WEAPON_SPELLS.get(spell.id, 4) if sort in self.weapons else 0
        return _HEALERS_SPELLS.get(spell.id, usual) if self.heals else usual


@dataclass(kw_only=True)
class BattleMagicSpend(Spend):
    """Autofill builds on what the player has chosen, and adds no spell that clashes with another."""

    hero: Adventurer
    useless: Set[str]  # to this hero, however much the concept likes them

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        pool = self.pools[0]
        chosen = {id: points for _, id, points in self.read(stored).value}
        unwanted = _clashing(self.hero, self.targets, chosen, chance) | self.useless
        targets = [replace(each, favour=0) if each.id in unwanted else each for each in self.targets]
        first = _first_points(self.hero, targets, int(pool.budget), chosen, chance)
        stored = self.changed(stored, {cell_key(pool.id, id): points for id, points in first.items()})
        rest = Spend(self.id, self.label, self.help, self.rule, pools=self.pools, targets=targets)
        return rest.suggestion(stored, chance)


def _clashing(hero: Adventurer, targets: Sequence[Target], chosen: Iterable[str], chance: Random) -> set[str]:
    """All but one of each group: one that is known, or else the concept's, or else one drawn by liking."""
    known = [*chosen, *(spell.row.id for spell in hero.known_spells if spell.row)]
    liked = {each.id: each.favour for each in targets if each.favour and not each.barred}
    wishes = [*known, *(id for id in hero.concept.spells if id in liked)]
    unwanted: set[str] = set()
    for group in _NOT_TOGETHER:
        kept = [id for id in wishes if id in group] or by_liking(
            {id: liked.get(id, 0) for id in group}, chance
        )
        unwanted.update(id for id in group if id not in kept[:1])
    return unwanted


def _first_points(
    hero: Adventurer, targets: Sequence[Target], budget: int, chosen: Mapping[str, int], chance: Random
) -> dict[str, int]:
    """To add to those chosen: Heal, the concept's spells, and a favourite or two at a strength that tells."""
    offered = {each.id: each for each in targets if each.favour and each.sizes and not each.barred}
    growing = {id: each.favour for id, each in offered.items() if len(each.sizes) > 1 and each.favour >= 1}
    favourites = [id for id in hero.concept.spells if id in growing] or by_liking(growing, chance)
    favourites = favourites[: 1 + (budget >= _MANY_POINTS)]
    left = budget - sum(chosen.values())
    strong = max(budget // 3, _USUAL_STRENGTH)
    points = {}
    for id in dict.fromkeys([*hero.concept.spells[:1], "heal", *favourites, *hero.concept.spells]):
        if id in offered and id not in chosen:
            wanted = strong if id in favourites or id == "heal" else 1
            sizes = offered[id].sizes
            if (size := max(min(wanted, sizes[-1], left), sizes[0])) <= left:
                points[id] = size
                left -= size
    return points


def spend_points(hero: Adventurer, checkout: Checkout[Use], chance: Random) -> None:
    """Of divine magic or power: on a fetch, the concept's spells, others, and more POW."""
    if not checkout.rows:
        checkout.buy("fetch", {"points": int(checkout.left)})
    taste, table = Taste.of(hero), hero.tables[DIVINE_SPELLS]
    spells = [table[id] for cult in hero.cults for id in cult.divine_magic]
    spells += [spell for spell in table if spell.common] if hero.cults else []
    weights = {spell.id: taste.for_divine_spell(spell) for spell in spells} | {"raise_pow": 0.3}
    if weights.get("true_weapon"):
        weights.pop("slash", None)  # they cannot be cast together
    least: dict[str, Values] = {
        "flight": {"points": ceil((hero.characteristics["SIZ"].get() or 1) / _SIZ_FLOWN)}
    }
    wishes = [id for id in hero.concept.spells if weights.get(id)]
    order = dict.fromkeys([*wishes, *by_liking(weights, chance)])
    chosen: list[str] = []
    for id in order:
        if checkout.left > 0 and len(chosen) < _MOST_DIVINE_SPELLS and checkout.buy(id, least.get(id)):
            chosen.append(id)
    while chosen and checkout.left > 0:  # further points go on the same few
        chosen = [id for id in chosen if checkout.buy(id)]
