"""The order of action, and the defences (ELR-F01, F02, F04, F14)."""

from functools import cached_property
from typing import Literal

from hero_forge.engine.belongings.conditions import ATTACK, DODGE, PARRY
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, UNSKILLED_DODGE, Defence
from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.scores import Score
from hero_forge.rules.elric.borrowed import ORDER_OF_ACTION
from hero_forge.rules.elric.fight.conditions import SHIELD
from hero_forge.rules.elric.fight.hands import LONG, SHORT, Arm, Handed
from hero_forge.rules.elric.health import DODGE_PENALTY, DODGES
from hero_forge.rules.elric.tables import SKILLS
from hero_forge.rules.shared.creatures.tables import NEVER_DEFENDS

COVER = "cover"
"""The id of the defence in which a shield is held up against a missile."""
SHOT_AT = "shot_at"
RANKS = 5
"""Of DEX, that it takes to draw, to reload or to strike again."""
_HEAD_START = 100  # of a long weapon, which is more than any DEX


class Armed(Handed):
    # The order of action

    def turn(self) -> Turn:
        return self.turn_with(self.weapon)

    def turn_with(self, arm: Arm | None, later: int = 0) -> Turn:
        """A long weapon's first blow comes ahead of everyone else's."""
        rank = self.characteristic("DEX" if "DEX" in self.figures else "INT") - later
        length, skill = (arm.length, self.skill_with(arm)) if arm else (SHORT, 0)
        first = length == LONG and not later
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
        for arm in weapon, self.other_hand:
            if not arm or (kind == "missile" and arm.kind != "shield"):
                continue
            if arm.parry is not None:
                busy = weapon and weapon.two_handed and arm is not weapon
                barred = self.why_unready(arm) or ("Both hands are full" if busy else "")
                found.append(self._parry(arm, kind, modifier, barred))
            elif arm.needs_drawing:
                found.append(Defence(arm.id, "parry", arm.name, barred="It cannot parry", arm=arm))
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
