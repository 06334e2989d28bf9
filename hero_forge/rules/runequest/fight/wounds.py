"""Taking a blow: where it lands, what gets through, and what it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import ARMOUR, DEAD, PRONE
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.exchange import LOCATION, Exchange, Sum, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.runequest.fight.combatant import RankedArm
from hero_forge.rules.runequest.fight.conditions import BLEEDING, WEAPON_ARM, Part
from hero_forge.rules.runequest.fight.injuries import Embodied
from hero_forge.rules.runequest.tables import BRITTLE, HALVES_BLOWS

POISON = "poison"
"""The place of a wound that comes off total hit points only."""
NO_HARM = "No harm done"
_SHATTERS_PER_POINT = 4


class Blow(NamedTuple):
    damage: int
    level: Level = Level.SUCCESS
    pointed: bool = False  # whether it impales on a special
    where: str = "melee"  # the column of rolls for its location, or the location itself
    from_above: bool = False  # a rider's, at someone on foot
    ignores_armour: bool = False
    stray: bool = False  # it falls on someone other than the target

    @property
    def impales(self) -> bool:
        return self.pointed and self.level >= Level.SPECIAL

    @property
    def shoves(self) -> bool:
        """Whether it knocks back a target of any size."""
        return not self.pointed and self.level >= Level.SPECIAL

    def knockback(self, size: int = 0) -> int:
        """RQ3-F10, in metres."""
        return max(self.damage - size, 0) // 5


class Result(NamedTuple):
    points: int = 0
    place: str = ""

    def __str__(self) -> str:
        return f"{self.points} to the {self.place.lower()}" if self.points else NO_HARM


class Woundable(Embodied):
    def locate(self, x: Exchange, column: str, from_above: bool = False, stray: bool = False) -> Part:
        """RQ3-F11. A click on the target’s body must not move a stray blow, so that has another key."""
        key = f"stray_{LOCATION}" if stray else LOCATION
        body = self.body
        if not body.plan.dice:
            return self.parts[body.plan.chest]
        added = 10 if from_above and WEAPON_ARM in self.parts else 0
        roll = x.die(key, "Location", 20 - added) + added
        struck = next(
            (each.location for each in body.parts.values() if roll in each.location.rolls[column]),
            body.chest.location,
        )

        def words() -> Words:
            rolls = {id: part.location.rolls[column] for id, part in body.parts.items()}
            picks = {id: each[-1] - added for id, each in rolls.items() if each and each[-1] > added}
            how = "in melee" if column == "melee" else "for a missile"
            how = "from the saddle, which adds 10" if added else how
            return Words(struck.name, f"{struck.rolls_shown(column)} {how}", picks=picks)

        x.say(key, words)
        return self.parts[struck.id]

    def take_blow(self, x: Exchange, blow: Blow, parried_by: RankedArm | None = None) -> Result:
        """RQ3-F05, F09 and F12."""
        if self.bodiless:
            return Result()
        terms, notes = [(blow.damage, "damage")], []
        if parried_by:
            stops = self.stops(parried_by)
            terms.append((-min(stops, blow.damage), "shield" if parried_by.kind == "shield" else "parry"))
            if blow.damage <= stops:
                x.adds_up("wound", lambda: Sum(terms, "0", note="The parry stops it all.", tone=""))
                return Result()
        part = self.parts.get(blow.where) or self.locate(x, blow.where, blow.from_above, blow.stray)
        terms.append((-self._armour(x, part, blow), "armour"))
        if blow.level == Level.CRITICAL:
            notes.append("A critical passes armour.")
        through = max(sum([amount for amount, _ in terms]), 0)
        if HALVES_BLOWS in self.quirks and not blow.ignores_armour:
            through = divide_up(through, 2)
            notes.append("Weapons do it half.")
        if BRITTLE in self.quirks and blow.pointed and not blow.impales:
            through = 0
            notes.append("A point slips between its bones.")
        points = self._wound(x, part, through, terms, notes)
        if parried_by:
            self.wear(x, parried_by, 1, "More came than it could stop")
        if points and BRITTLE in self.quirks and not self.dead:
            self._shatter(x, points)
        return Result(points, part.name)

    def stops(self, arm: RankedArm) -> int:
        return max(self.points_left(arm), 0) if arm.points else arm.stops

    def _armour(self, x: Exchange, part: Part, blow: Blow) -> int:
        if blow.ignores_armour or blow.level == Level.CRITICAL:
            return 0
        return max(x.roll("armour", "Armour", part.armour) + self.bonus(ARMOUR), 0)

    def _wound(
        self, x: Exchange, part: Part, through: int, terms: Sequence[tuple[int, str]], notes: Sequence[str]
    ) -> int:
        """Gives the points that it took."""
        points = min(through, 2 * part.full) if part.is_limb else through
        if points < through:
            notes = [*notes, f"A limb takes at most 2 × {part.full}."]
        if not x.adds_up(
            "wound", lambda: Sum(terms, str(points), note=" ".join(notes), tone="bad" if points else "")
        ):
            return 0
        if points:
            text = " less ".join([f"{abs(amount)} {name}" for amount, name in terms if amount])
            self._injure(x, part, Effect("wound", part.id, points, text, self.gravity(part, through)))
        return points

    def _injure(self, x: Exchange, part: Part, wound: Effect) -> None:
        """Falling, bleeding and dropping go with the injury, and are unticked with it."""
        bleeding = self.bleeding_parts() if self.has(BLEEDING.id) else []
        self.set_bleeding(x, bleeding)
        held = self.in_hand if part.id == WEAPON_ARM and not self.is_lame(part.id) else None
        brought = self.hurt(x, wound)
        left = self.left(part.id)
        if left > 0 or self.dead:
            return
        holds = self.holds(injury := self._standing_injury(part, left))
        if (
            (injury.bleeds_besides or (injury.bleeds and holds))
            and self.has_blood
            and part.id not in bleeding
        ):
            said = injury.bleeds and injury.conditions[0] in brought
            if said or x.follows(BLEEDING.id, lambda: Words("Bleeding", f"{self.name}: the wound opens")):
                self.set_bleeding(x, [*bleeding, part.id])
        if not holds:
            return
        if injury.fells and not self.dead:  # one who comes round is still on the ground
            self.fall(x)
        if held and held.kind not in ("natural", "shield"):
            self.let_go(x, held)

    def _shatter(self, x: Exchange, points: int) -> None:
        chance = _SHATTERS_PER_POINT * points
        if x.follows("shatter", lambda: Words("Brittle", f"{chance}% to shatter")):
            shatters = x.die("shatter.roll", "Shatter") <= chance
            x.say("shatter", lambda: Words("Brittle", f"{chance}% to shatter: {yes_or_no(shatters)}"))
            if shatters:
                x.affect(self, DEAD.begins())
                if self._in_the_saddle:
                    self.fall(x)

    def knock_back(self, x: Exchange, blow: Blow) -> None:
        """RQ3-F10."""
        size = 0 if blow.shoves else self.characteristic("SIZ")
        metres = blow.knockback(size)
        if not metres or self.dead or self.bodiless:
            return

        def words(more: str = "") -> Words:
            force = f"({blow.damage} − SIZ {size})" if size else blow.damage
            return Words(f"Knockback {metres} m", f"{force} ÷ 5{more}")

        if x.follows("knockback", words) and not (self.down or self.has(PRONE)):
            chance = self.chance(5 * self.characteristic("DEX"))
            stands = self.passes(x, "knockback.stand", "DEX × 5", chance)
            x.say("knockback", lambda: words(f"; {chance.shown} to stand: {yes_or_no(stands)}"))
            if not stands:
                self.fall(x)

    def harm(self, x: Exchange, points: int) -> None:
        if not self.bodiless:
            self._wound(x, self.locate(x, "missile"), points, [(points, "magic")], ())

    def poison(self, x: Exchange, points: int, note: str = "") -> int:
        """Gives the points that it took."""
        if not x.adds_up("wound", lambda: Sum([(points, "poison")], str(points), "off the total", note)):
            return 0
        self.hurt(x, Effect("wound", POISON, points, f"{points} damage"))
        return points


def yes_or_no(so: bool) -> str:
    return "yes" if so else "no"
