"""What is in each hand, the order of action, and the defences (ELR-F01, F02, F04, F14)."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, cast

from hero_forge.engine.belongings.conditions import ATTACK, DODGE, PARRY
from hero_forge.engine.belongings.items import Item, WeaponKind
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, UNSKILLED_DODGE, Defence
from hero_forge.engine.fight.fighter import IN_HAND, Turn
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.belongings import handling, listed_suit
from hero_forge.rules.elric.borrowed import ORDER_OF_ACTION
from hero_forge.rules.elric.damage import with_bonus
from hero_forge.rules.elric.fight.conditions import MISSILE, SHIELD
from hero_forge.rules.elric.fight.wounds import Mortal
from hero_forge.rules.elric.fight_tables import SHIELD_COVER, BeastAttack
from hero_forge.rules.elric.health import DODGE_PENALTY, DODGES
from hero_forge.rules.elric.hero import BAREHEADED, Adventurer
from hero_forge.rules.elric.tables import DAMAGE_BONUS, SKILLS, WEAPONS, BonusShare, WeaponRow
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.tables import NEVER_DEFENDS

COVER = "cover"
"""The id of the defence in which a shield is held up against a missile."""
SHOT_AT = "shot_at"
RANKS = 5
"""Of DEX, that it takes to draw, to reload or to strike again."""
_MISSILE, _LONG, _MEDIUM, _SHORT = range(4)
_HEAD_START = 100  # of a long weapon, which is more than any DEX
_LENGTHS = {"long": _LONG, "all": _LONG, "short": _SHORT}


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
        return self.kind not in ("natural", "shield")


class Armed(Mortal[Arm]):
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
        length = _LENGTHS.get(row.length, _SHORT if weapon.item.natural else _MEDIUM)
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

    @property
    def ready_weapons(self) -> list[Arm]:
        return [arm for arm in self.arms if arm.needs_drawing and not self.why_unready(arm)]

    @property
    def lost_weapon(self) -> Arm | None:
        """The one last held, if it has been dropped, broken or used up."""
        last, arms = self.state.marks.get(IN_HAND), self.arms
        held = next((arm for arm in arms if arm.id == last), arms[0] if arms else None)
        return held if held and held.needs_drawing and self.why_unready(held) else None

    @property
    def in_hand(self) -> Arm | None:
        """A lost weapon leaves the other hand's blade, or a fist, until another is drawn."""
        if not (lost := self.lost_weapon):
            return super().in_hand
        if blade := self._blade_beside(lost):
            return blade
        bare = (arm for arm in self.arms if arm.kind == "natural" and not arm.two_handed)
        return next((arm for arm in bare if not self.why_unready(arm)), None)

    def why_cannot_attack(self, arm: Arm) -> str:
        lost = self.lost_weapon
        sheathed = lost and arm.needs_drawing and arm is not self._blade_beside(lost)
        return self.why_unready(arm) or ("Draw it first" if sheathed else "")

    @property
    def weapon(self) -> Arm | None:
        """What the better hand holds."""
        held = self.in_hand
        if held and held.kind == "shield":
            return next(
                (arm for arm in self.arms if arm.kind != "shield" and not self.why_unready(arm)), None
            )
        return held

    def other_hand(self, weapon: Arm | None) -> Arm | None:
        blade = self._blade_beside(weapon) if weapon else None
        return blade if blade and not self.lost_weapon else self.shield

    def _blade_beside(self, weapon: Arm) -> Arm | None:
        """A short one, where neither the weapon nor a whole shield takes up the other hand."""
        if weapon.two_handed or weapon.kind != "melee" or not all(map(self.why_unready, self._shields)):
            return None
        for arm in self.arms:
            fits = arm.kind == "melee" and arm.length == _SHORT and not arm.two_handed
            if fits and arm.item != weapon.item and not self.why_unready(arm):
                return arm
        return None

    # The order of action

    def turn(self) -> Turn:
        return self.turn_with(self.weapon)

    def turn_with(self, arm: Arm | None, later: int = 0) -> Turn:
        """A long weapon's first blow comes ahead of everyone else's."""
        rank = self.characteristic("DEX" if "DEX" in self.figures else "INT") - later
        length, skill = (arm.length, self.skill_with(arm)) if arm else (_SHORT, 0)
        first = length == _LONG and not later
        order = -rank - (_HEAD_START if first else 0), length, -skill
        return Turn(order, f"DEX {rank}", ORDER_OF_ACTION, aside="long weapon" if first else "")

    def rank_of(self, order: tuple[int, ...]) -> int:
        return -order[0] - (_HEAD_START if -order[0] >= _HEAD_START else 0)

    def why_early(self, order: tuple[int, ...]) -> str:
        return "Long weapon goes first" if -order[0] >= _HEAD_START else ""

    # Chances

    def chance(self, base: int, *targets: str) -> Chance:
        chance = super().chance(base, *targets)
        return self._after_defences(chance) if DODGE in targets or PARRY in targets else chance

    def _after_defences(self, chance: Chance) -> Chance:
        """It comes after any halving, so that each is the whole penalty lower than the last."""
        return chance.plus(-DODGE_PENALTY * max(self.state.counts.get(DODGES, 0), 0), "earlier defences")

    def roles(self, score: str) -> tuple[str, ...]:
        arm = next((arm for arm in self.arms if arm.attack_skill == score), None)
        return (score, ATTACK, *arm.roles) if arm else (score,)

    def base_of(self, score: Score) -> int:
        return score.value * (5 if score.id in self.hero.characteristics else 1)

    @cached_property
    def _heros_dodge(self) -> int | None:
        skill = self.hero.scores.skills.get(DODGE)
        return skill.value if skill else None

    @cached_property
    def _dodge_base(self) -> tuple[str, int]:
        """The characteristic that it follows, and how many times over (ELR-22). A creature's is fixed."""
        row, skill = self.hero.tables[SKILLS].get(DODGE), self.hero.scores.skills.get(DODGE)
        follows = skill and not (self.beast or skill.override)
        return (row.characteristic, row.multiplier) if row and follows else ("", 0)

    def defences_against(self, kind: WeaponKind, modifier: int) -> list[Defence]:
        if NEVER_DEFENDS in self.hero.nature or self.bodiless:
            return [NO_DEFENCE]
        weapon, found = self.weapon, []
        for arm in weapon, self.other_hand(weapon):
            if arm and arm.parry is not None and (kind != "missile" or arm.kind == "shield"):
                busy = weapon and weapon.two_handed and arm is not weapon
                barred = self.why_unready(arm) or ("Both hands are full" if busy else "")
                found.append(self._parry(arm, kind, modifier, barred))
        if len(found) > 1:
            found.sort(key=lambda each: (bool(each.barred), -each.chance.value if each.chance else 0))
        if self._heros_dodge is not None:
            source, times = self._dodge_base
            dodge = self._heros_dodge + times * self.unread(source)
            chance = super().chance(dodge, DODGE).times(0.5 if kind == "missile" else 1, "a shot")
            self._after_defences(chance).plus(modifier, "modifier")
            late = kind == "missile" and self.state.used.get(SHOT_AT)
            barred = "Not the round’s first shot" if late else ""
            found.append(_defence(DODGE, "dodge", "Dodge", chance, barred))
        else:
            found.append(UNSKILLED_DODGE)
        return [*found, NO_DEFENCE]

    def _parry(self, arm: Arm, against: WeaponKind, modifier: int, barred: str) -> Defence:
        flies, figures = against in ("missile", "thrown"), f"{self.points_left(arm)} HP" if arm.points else ""
        if flies and arm.kind == "shield":
            barred = barred or self.modified(Chance(1), SHIELD).barred
            chance = Chance(arm.cover).plus(modifier, "modifier")
            return _defence(COVER, "parry", arm.name, chance, barred, arm, "cover")
        chance = super().chance(
            (arm.parry or 0) + self.unread(arm.parry_skill), PARRY, arm.parry_skill, *arm.roles
        )
        self._after_defences(chance.times(0.2 if flies else 1, "thrown")).plus(modifier, "modifier")
        return _defence(arm.id, "parry", arm.name, chance, barred, arm, figures)


def _defence(
    id: str, kind: Literal["parry", "dodge"], label: str, chance: Chance, barred: str,
    arm: Arm | None = None, figures: str = "",
) -> Defence:  # fmt: skip
    barred = barred or chance.barred or ("No chance is left" if chance.value < 1 else "")
    return Defence(id, kind, label, chance, barred, arm, figures)
