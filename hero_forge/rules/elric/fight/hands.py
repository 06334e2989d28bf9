"""A fighter's weapons, and what is in each hand (ELR-F01)."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.fighter import IN_HAND
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.records import record
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.belongings import handling, listed_suit
from hero_forge.rules.elric.damage import with_bonus
from hero_forge.rules.elric.fight.conditions import MISSILE, SHIELD
from hero_forge.rules.elric.fight.wounds import Mortal
from hero_forge.rules.elric.fight_tables import SHIELD_COVER, BeastAttack
from hero_forge.rules.elric.hero import BAREHEADED, Adventurer
from hero_forge.rules.elric.tables import DAMAGE_BONUS, WEAPONS, BonusShare, WeaponRow
from hero_forge.rules.shared.creatures.hero import Creature

DRAWN = "drawn"
"""The mark that holds the id of the weapon last drawn. A kick or a shield's blow does not change it."""
_MISSILE, LONG, _MEDIUM, SHORT = range(4)
_LENGTHS = {"long": LONG, "all": LONG, "short": SHORT}


@record(kw_only=True)
class Arm(Wielded):
    impales: bool
    share: BonusShare
    length: int  # the lowest strikes first
    two_handed: bool
    rate: int  # attacks in a round
    yards: int
    special: str
    cover: int  # a shield's chance to stop a missile
    large: bool
    demonic: bool
    roles: tuple[str, ...]  # what a condition may name to change any use of it
    beastly: BeastAttack | None

    @property
    def needs_drawing(self) -> bool:
        return self.kind not in ("natural", "shield") and not (self.beastly and not self.beastly.weapon)


class Handed(Mortal[Arm]):
    def wielded(self) -> Sequence[Arm]:
        return [self._arm(weapon) for weapon in self.hero.weapons() if weapon.item.carried]

    def _arm(self, weapon: Weapon) -> Arm:
        hero, figures = self.hero, weapon.figures
        beastly = hero.attacks[weapon.item.id] if isinstance(hero, Creature) else None
        listed: WeaponRow | None = hero.tables[WEAPONS].get(beastly.weapon) if beastly else None
        row = listed or handling(weapon.item)
        flies, shield = figures.kind in ("missile", "thrown"), figures.kind == "shield"
        covers = hero.tables[SHIELD_COVER]
        cover = covers.get(row.id) or min(covers, key=lambda each: each.chance, default=None)
        yards = next((int(word) for word in figures.range.split() if word.isdecimal()), 0)
        length = _LENGTHS.get(row.length, SHORT if weapon.item.natural else _MEDIUM)
        return Arm.of(
            weapon, hero,
            impales=(beastly or row).impales,
            share=cast(BonusShare, beastly.bonus) if beastly else row.damage_bonus,
            length=_MISSILE if flies else length,
            two_handed=row.hands == "2" or figures.kind == "missile",
            rate=max(row.attacks, 1), yards=yards, special=row.special,
            cover=cover.chance if cover and shield else 0, large=bool(cover and shield and cover.large),
            demonic=self._is_demonic(weapon.item), beastly=beastly,
            roles=(MISSILE,) if flies else (SHIELD,) if shield else (),
            **({} if row.parries else {"parry": None, "parry_skill": ""}),
        )  # fmt: skip

    def skill_with(self, arm: Arm) -> int:
        return arm.attack + self.unread(arm.attack_skill)

    def bonus_with(self, arm: Arm) -> Dice:
        """ELR-15. Dice that the gamemaster has set do not follow STR."""
        dice = self.hero.scores.rolls
        if not self.unread("STR") or any(
            dice[id].override for id in ("damage_bonus", arm.damage_score) if id in dice
        ):
            return arm.bonus
        band = row_at(self.hero.tables[DAMAGE_BONUS], self.characteristic("STR") + self.characteristic("SIZ"))
        return with_bonus(Dice(), parse_dice(band.dice), arm.share)

    def _is_demonic(self, item: Item) -> bool:
        """Whether the player has named it as the vessel of a bound being."""
        bound = self.hero.bound if isinstance(self.hero, Adventurer) else ()
        return any(f"_{slug(item.name)}_" in f"_{slug(being.vessel)}_" for being in bound)

    def _worth(self, arm: Arm) -> tuple[bool, bool, int]:
        armed, close, harm = super()._worth(arm)
        if self.beast and arm.item in self.beast.routine[:1]:
            return True, True, 10**9
        return armed and not (arm.beastly and arm.beastly.occasional), close, harm

    @cached_property
    def _has_helmet(self) -> bool:
        return listed_suit(self.hero.body()) is not None

    @cached_property
    def demon_armour(self) -> bool:
        return any(map(self._is_demonic, self.hero.body().chest.layers))

    @property
    def helmeted(self) -> bool:
        return self._has_helmet and not self.state.marks.get(BAREHEADED)

    @cached_property
    def _shields(self) -> list[Arm]:
        return sorted((arm for arm in self.arms if arm.kind == "shield"), key=lambda arm: -arm.attack)

    @property
    def shield(self) -> Arm | None:
        """The best that is whole, or else any."""
        for arm in self._shields:
            if not self.why_unready(arm):
                return arm
        return self._shields[0] if self._shields else None

    @cached_property
    def _weapons(self) -> list[Arm]:
        return [arm for arm in self.arms if arm.needs_drawing]

    @property
    def ready_weapons(self) -> list[Arm]:
        return [arm for arm in self._weapons if not self.why_unready(arm)]

    @property
    def drawn(self) -> Arm | None:
        """The weapon last drawn, or at first the best. It may since have been lost."""
        marks, weapons = self.state.marks, self._weapons
        last = marks.get(DRAWN) or marks.get(IN_HAND)
        return next((arm for arm in weapons if arm.id == last), weapons[0] if weapons else None)

    def must_draw(self, arm: Arm) -> bool:
        return arm.needs_drawing and (drawn := self.drawn) is not None and arm.item != drawn.item

    def take_in_hand(self, x: Exchange, arm: Arm) -> None:
        if kept := arm if arm.needs_drawing else self.drawn:
            self.mark(x, DRAWN, kept.id)
        super().take_in_hand(x, arm)

    @cached_property
    def _by_merit(self) -> Sequence[Arm]:
        """After the best weapon, a good fist comes before a poor knife."""
        if self.beast:
            return self.arms
        return [*self.arms[:1], *sorted(self.arms[1:], key=lambda arm: self._worth(arm)[1:], reverse=True)]

    @property
    def best_usable(self) -> Arm | None:
        ready = (arm for arm in self._by_merit if not self.why_unready(arm))
        return next((arm for arm in ready if not self.modified(Chance(1), *arm.roles).barred), None)

    @property
    def in_hand(self) -> Arm | None:
        """What the next attack is offered with. After a loss, it may have to be drawn."""
        last = next((arm for arm in self.arms if arm.id == self.state.marks.get(IN_HAND)), None)
        usual = last or (None if self.beast else self.drawn)
        return usual if usual and not self.why_unready(usual) else self.best_usable

    @property
    def weapon(self) -> Arm | None:
        """What the better hand holds, or else the fist or claw itself."""
        if (drawn := self.drawn) and not self.why_unready(drawn):
            return drawn
        own = (arm for arm in (self.in_hand, *self.arms) if arm and arm.kind != "shield")
        return next((arm for arm in own if not (arm.needs_drawing or self.why_unready(arm))), None)

    @property
    def other_hand(self) -> Arm | None:
        return (self._blade_beside(drawn) if (drawn := self.drawn) else None) or self.shield

    def _blade_beside(self, weapon: Arm) -> Arm | None:
        """A short one that parries, where neither the weapon nor a whole shield takes up the other hand."""
        if weapon.two_handed or weapon.kind != "melee" or not all(map(self.why_unready, self._shields)):
            return None
        for arm in self._weapons:
            fits = arm.parry is not None and arm.length == SHORT and not arm.two_handed
            if fits and arm.item != weapon.item and not self.why_unready(arm):
                return arm
        return None
