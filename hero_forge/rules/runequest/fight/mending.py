"""What time does to the wounded: bleeding, venom and rest."""

from abc import abstractmethod

from hero_forge.engine.belongings.conditions import EVERY_ROLL, PRONE, Condition, begun_by
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fight.chance import Chance, resistance
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.fight.wielder import with_modifiers
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, rounds_pass
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import capitalised, numbered
from hero_forge.rules.runequest.fight.conditions import BLEEDING, ON_THE_GROUND
from hero_forge.rules.runequest.fight.wounds import Woundable
from hero_forge.rules.runequest.tables import REGENERATES, TREATMENTS
from hero_forge.rules.shared.fumbles import FUMBLED

_VENOM = "venom/"  # Its potency follows, and then a number that tells one dose from the next.
VENOM_ROUNDS = 3
BLOOD = "lost_blood"


class Mending(Woundable):
    @abstractmethod
    def bleed(self, x: Exchange) -> None:
        """The game's roll at the end of a round, if one is due."""

    def hardiness(self, times: int) -> Chance:
        """A multiple of CON. A fumble hinders what one does, and not what one endures."""
        chance = Chance(times * self.characteristic("CON")).plus(-self.tiredness, "fatigue")
        endured = [
            (it, cause) for it, cause in self.modifiers(EVERY_ROLL) if not cause.id.startswith(FUMBLED)
        ]
        return with_modifiers(chance, endured)

    def lose_blood(self, x: Exchange, points: int = 1) -> None:
        if x.adds_up("blood", lambda: Sum([(points, "lost blood")], str(points), f"off {self.name}’s total")):
            self.hurt(x, Effect("count", "hit_points", -points))

    def staunch(self, x: Exchange) -> None:
        if x.follows("staunched", lambda: Words("The bleeding stops")):
            self.set_bleeding(x, ())

    def round_ends(self, x: Exchange) -> None:
        if self.state.wounds:
            self.bleed(x)
        if self.state.conditions:
            self._venom_works(x, within=1)
        regenerates = REGENERATES in self.quirks and self.state.wounds and not self.dead
        if regenerates and x.follows("regrows", lambda: Words("Wounds close", "1 point in each location")):
            for id in self.parts:
                self.heal(x, 1, id)

    def end_fight(self, x: Exchange) -> None:
        self._venom_works(x)
        super().end_fight(x)

    # Venom: RQ3-F22

    def envenom(self, x: Exchange, potency: int) -> None:
        if self.has_blood and not self.dead:
            id = numbered(f"{_VENOM}{potency}/dose", self.state.conditions, "_")
            about = f"Potency {potency} against CON, in {VENOM_ROUNDS} rounds."
            self.suffer(x, Condition(id, "venom", rounds=VENOM_ROUNDS, about=about))

    def _venom_works(self, x: Exchange, within: int = VENOM_ROUNDS) -> None:
        for id, dose in list(self.state.conditions.items()):
            if id.startswith(_VENOM) and dose.amount <= within and not self.dead:
                x.affect(self, Effect("lift", id))
                self._resist_venom(x, int(id.split("/")[1]))

    def _resist_venom(self, x: Exchange, potency: int) -> None:
        constitution = self.characteristic("CON")
        chance = resistance(potency, constitution)
        wins = x.die("venom", "Venom") <= chance.value
        working = f"Potency {potency} against CON {constitution}: {chance.shown}"
        x.say("venom", lambda: Words("It takes hold" if wins else "Resisted", working))
        self.poison(x, potency if wins else divide_up(potency, 2), "" if wins else "Half of its potency.")

    # Rest

    def heal(self, x: Exchange, points: int, place: str = "", treatment: str = "") -> int:
        """What no wound needs makes up for lost blood."""
        healed = super().heal(x, points, place, treatment)
        blood = min(points - healed, self.lost_blood) if place in ("", BLOOD) else 0
        if blood:
            x.affect(self, Effect("count", "hit_points", blood))
        return healed + blood

    @property
    def lost_blood(self) -> int:
        return max(-self.state.counts["hit_points"], 0)

    def pass_hours(self, x: Exchange, hours: int) -> None:
        if self.has(BLEEDING.id):
            raise Refused(f"{self.name} is bleeding. Give First Aid, or play the rounds out, first.")
        self._venom_works(x)
        untimed = [each for each in map(begun_by, self.state.conditions.values()) if each.rounds is None]
        x.affect(self, *(each.ends() for each in untimed if not each.lasting and each.id != PRONE))
        x.affect(self, rounds_pass(hours * 3600 // self.seconds_a_round))
        self._get_up_if_able(x)

    def _get_up_if_able(self, x: Exchange) -> None:
        if self.has(PRONE) and not self.why_cannot_stand():
            x.affect(self, ON_THE_GROUND.ends())

    def rest_a_week(self, x: Exchange) -> int:
        """RQ3-F21. Gives the points that it healed."""
        places = list(dict.fromkeys(wound.location for wound in self.state.wounds.values()))
        places += [BLOOD] if self.lost_blood else []
        healed = 0 if self.dead else sum(self._rest(x, place) for place in places)
        self._get_up_if_able(x)
        return healed

    def _rest(self, x: Exchange, place: str) -> int:
        dice = parse_dice(self.hero.tables[TREATMENTS]["rest"].points)
        name = capitalised(place.replace("_", " "))
        if not x.follows("rest", lambda: Words(name)):
            return 0
        rolled = max(x.roll("rest.roll", name, dice), 0)
        points = min(rolled, self.lost_blood if place == BLOOD else self.state.damage(place))
        x.say("rest", lambda: Words(f"{name}: {points} healed", f"rolled {rolled}" * (rolled > points)))
        return self.heal(x, points, place)
