"""What comes of a fumbled attack or defence (ELR-F11, F12)."""

from collections.abc import Sequence
from dataclasses import dataclass

from hero_forge.engine.belongings.conditions import ARMOUR, Condition, modifier
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.order import WAITING
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.fight.arms import Armed
from hero_forge.rules.elric.fight.blows import clash_of, roll_attack, roll_damage
from hero_forge.rules.elric.fight.conditions import FALLEN
from hero_forge.rules.elric.fight.hands import Arm
from hero_forge.rules.elric.fight.wounds import Blow
from hero_forge.rules.elric.fight_tables import GRADES, MELEE_FUMBLES, MISSILE_FUMBLES, UNDEFENDED, Mishap
from hero_forge.rules.elric.hero import BAREHEADED
from hero_forge.rules.shared.fumbles import MOST_ROLLS, hinder

LOST = "lost/"
"""Before a dropped condition's id, a mark: NEAR, FAR, or the multiple of STR that pulls the weapon free."""
NEAR, FAR = "near", "far"
_KEY = "mishap"


def ended_by(fighter: AnyFighter, remedy: str) -> list[Condition]:
    """The conditions from fumbles that "physik" or "mending" puts right."""
    tables = fighter.hero.tables
    rows = *tables[MELEE_FUMBLES], *tables[MISSILE_FUMBLES]
    ids = {f"fumble/{row.id}" for row in rows if row.ended_by == remedy}
    return [condition for condition in fighter.conditions if condition.id in ids]


@dataclass
class Fumbling:
    x: Exchange
    fighter: Armed
    arm: Arm | None  # that was being used; none for a Dodge
    friends: Sequence[Armed] = ()
    attacking: bool = False
    missile_kept: bool = False

    def roll(self) -> str:
        """Gives the results, in words."""
        x, shoots = self.x, self.attacking and self.arm and self.arm.at_range
        table = self.fighter.hero.tables[MISSILE_FUMBLES if shoots else MELEE_FUMBLES]
        results: list[str] = []
        owed = 1
        for _ in range(MOST_ROLLS):
            row = row_at(table, x.die("fumble", "Fumble", 6 if shoots else 100))
            owed += self._suffer(row, results) - 1
            if owed <= 0:
                break
        return "; ".join(results) or "No harm comes of it"

    def _suffer(self, row: Mishap, results: list[str]) -> int:
        """Gives the number of further rolls."""
        x, spared = self.x, self._spared(row)
        x.say("fumble", lambda: Words("No effect", f"{row.name}: {spared}") if spared else _told(row))
        if spared or not x.follows(_KEY, lambda: Words(f"{self.fighter.name} fumbles", row.name, "bad")):
            return 0
        amount = max(x.roll(f"{_KEY}.amount", "How much", parse_dice(row.amount)), 0)
        self.missile_kept = self.missile_kept or row.keeps_missile
        others = self.fighter.hero.tables[MELEE_FUMBLES]
        bare = row.mishap == "helmet" and not self.fighter.helmeted
        for each in row, *map(others.get, (*row.also, row.otherwise if bare else "")):
            if each:
                hinder(x, self.fighter, each, _KEY)
        if row.mishap == "again":
            return amount
        results.append(self._befall(row, amount) or row.name)
        return 0

    def _at_risk(self, row: Mishap) -> Arm | None:
        """The thing in hand that the row would take or break."""
        fighter, arm = self.fighter, self.arm
        weapon = arm if arm and arm.kind != "shield" else fighter.weapon
        shield = fighter.shield if row.mishap == "break shield" else None
        thing = shield if shield and not fighter.why_unready(shield) else weapon
        return thing if thing and thing.kind != "natural" and not fighter.why_unready(thing) else None

    def _spared(self, row: Mishap) -> str:
        fighter, arm, shield = self.fighter, self.arm, self.fighter.shield
        if row.spared_by == "shield parry" and arm and arm.kind == "shield" and not self.attacking:
            return "a shield parried"
        if row.spared_by == "large shield" and shield and shield.large and not fighter.why_unready(shield):
            return "the shield is large"
        if row.spared_by == "helmet" and fighter.helmeted:
            return "the helmet is on"
        changes = {modifier(each).target for each in row.modifies}
        if changes == {"shield"} and not shield:
            return "no shield"
        demonic = (changes == {ARMOUR} and fighter.demon_armour) or (
            changes == {"shield"} and row.ended_by == "mending" and shield and shield.demonic
        )
        if row.mishap in ("drop", "fling", "stick", "break weapon", "break shield"):
            if not (thing := self._at_risk(row)):
                return "nothing in hand"
            demonic = thing.demonic and row.mishap.startswith("break")
        return "demon gear" if demonic else ""

    def _befall(self, row: Mishap, amount: int) -> str:
        """Gives what happened, where the row's own words do not tell it."""
        x, fighter, thing = self.x, self.fighter, self._at_risk(row)
        match row.mishap:
            case "drop" if thing:
                return self._lose(thing, "dropped", NEAR)
            case "fling" if thing:
                return self._lose(thing, f"{counted(amount, 'yard')} off", FAR)
            case "stick" if thing:
                return self._lose(thing, "stuck", str(amount))
            case "break weapon" | "break shield" if thing and thing.points:
                x.affect(fighter, thing.wears(fighter.points_left(thing)))
                return f"{thing.name} broken"
            case "fall":
                x.affect(fighter, FALLEN.begins())
            case "helmet" if fighter.helmeted:
                x.affect(fighter, Effect("mark", BAREHEADED, text="yes"))
            case "scar":
                x.affect(fighter, *fighter.lowering("APP", amount, "A fumble"))
            case "finger":
                self._lose_a_finger(amount)
            case "late" if self.arm:
                x.reply(Reply(fighter.id, "Shoots last", deed=self.arm.id, order=WAITING.order))
            case "wild blow":
                return self._swing_wildly()
            case "wild shot":
                return self._shoot_wildly()
        return ""

    def _lose(self, arm: Arm, how: str, mark: str) -> str:
        dropped = arm.dropped(how)
        self.x.affect(self.fighter, dropped.begins(), Effect("mark", LOST + dropped.id, text=mark))
        return dropped.name

    def _lose_a_finger(self, points: int) -> None:
        """From the hand that fumbled, so from the skills of all that it might hold."""
        shield_hand = bool(self.arm and self.arm.kind == "shield")
        held = (arm for arm in self.fighter.arms if arm.kind != "natural")
        skills = {
            arm.attack_skill: self.fighter.skill_with(arm)
            for arm in held
            if (arm.kind == "shield") == shield_hand
        }
        for skill, chance in skills.items():
            self.x.affect(self.fighter, Effect("gain", skill, -min(points, max(chance, 0)), "A lost finger"))

    def _any_friend(self) -> Armed | None:
        friends = [each for each in self.friends if not each.down]
        if len(friends) < 2:
            return friends[0] if friends else None
        return friends[self.x.one_of("friend", "Which friend", [each.name for each in friends])]

    def _swing_wildly(self) -> str:
        x, fighter = self.x, self.fighter
        arm = self.arm or fighter.weapon
        victim = self._any_friend() if fighter.is_lucky(x, "wild") else fighter
        if not (arm and victim):
            return "Any friend within reach is hit"
        return x.befalls(victim, victim.take_blow(x, Blow(roll_damage(x, fighter, arm))).lower())

    def _shoot_wildly(self) -> str:
        x, fighter, arm, victim = self.x, self.fighter, self.arm, self._any_friend()
        if not (arm and victim):
            return ""
        grade = roll_attack(x, fighter, arm, fighter.attack_chance(arm), "wild")
        if grade not in GRADES:
            return f"The shot just misses {victim.name}"
        clash = clash_of(fighter, grade, UNDEFENDED)
        blow = Blow(roll_damage(x, fighter, arm, clash.doubles, bonus=False), clash.armoured)
        return x.befalls(victim, victim.take_blow(x, blow).lower())


def _told(row: Mishap) -> Words:
    return Words(row.condition or "Mishap", row.name, "awful")
