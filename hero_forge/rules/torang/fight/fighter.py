"""An adventurer or a creature in a fight."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import Act, Deed, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import BODY, IN_HAND, SPIRIT, Turn
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.torang.borrowed import EXCHANGES, INJURY, ORDER_OF_ACTION
from hero_forge.rules.torang.fight import blows
from hero_forge.rules.torang.fight.aid import aid_deeds
from hero_forge.rules.torang.fight.alone import lone_deeds
from hero_forge.rules.torang.fight.arms import OF_THE_WILL, Arm
from hero_forge.rules.torang.fight.combatant import Combatant
from hero_forge.rules.torang.fight.conditions import KNOWN
from hero_forge.rules.torang.fight.defences import defences_against
from hero_forge.rules.torang.fight.harm import bleed, take_blow, take_to_heart

ENCOUNTER = "encounter"
"""The mark that says which initiative counts."""
_COMBAT = "combat"
_ENCOUNTERS = _COMBAT, *OF_THE_WILL


class TorangFighter(Combatant):
    seconds_a_round = 10
    order_heading = "Init."
    known_conditions = KNOWN
    borrowed_rules = EXCHANGES, INJURY
    tactics = "A foe with no body is fought with Spirit Combat. Nobody argues."

    # Order (TOR-F02)

    @cached_property
    def _initiatives(self) -> dict[str, int]:
        return {kind: self.hero.scores.numbers[f"{kind}_initiative"].value for kind in _ENCOUNTERS}

    @property
    def encounter(self) -> str:
        kind = self.state.marks.get(ENCOUNTER, "")
        return kind if kind in _ENCOUNTERS else _COMBAT if self.body else "spirit"

    def turn(self) -> Turn:
        """In a tie, the better attack goes first."""
        kind = self.encounter
        arm = (
            self.in_hand if kind == _COMBAT else next((each for each in self.arms if each.way == kind), None)
        )
        initiative = self._initiatives[kind]
        order = -initiative, -arm.attack if arm else 0
        return Turn(order, f"{kind.capitalize()} {initiative}", ORDER_OF_ACTION)

    def explained_turn(self) -> Turn:
        others = [f"{kind} {rank}" for kind, rank in self._initiatives.items() if kind != self.encounter]
        return self.turn()._replace(aside=", ".join(others) if self.body else "")

    # An exchange

    def attack_fields(self, arm: Arm, target: Self | None) -> Sequence[Field]:
        return blows.choices_for(self, arm)

    def arm_figures(self, arm: Arm) -> str:
        more = "venom" if arm.venom else arm.way if arm.way in OF_THE_WILL else arm.range
        return ", ".join(filter(None, [super().arm_figures(arm), more]))

    def defences(self, act: Act[Self], arm: Arm) -> Sequence[Defence]:
        return defences_against(self, arm.way, act.defence_modifier, bool(act.values.get(blows.UNSEEN.id)))

    def wield(self, x: Exchange, arm: Arm) -> None:
        """The kind of attack decides the next round's initiative."""
        super().wield(x, arm)
        kind = arm.way if arm.way in OF_THE_WILL else _COMBAT
        if kind != self.encounter:
            x.affect(self, Effect("mark", ENCOUNTER, text=kind))

    def chance_against(self, act: Act[Self], arm: Arm, target: Self) -> Chance:
        return blows.chance_against(act, self, arm, target)

    def strike(self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence) -> None:
        blows.strike(x, act, self, arm, target, defence)

    def harm(self, x: Exchange, points: int) -> None:
        if self.body:
            take_blow(x, self, points, "No armour stops magic.", "Magic")
        else:
            take_to_heart(x, self, points)

    @cached_property
    def open_to(self) -> frozenset[str]:
        return frozenset([BODY, SPIRIT] if self.body else [SPIRIT])

    @cached_property
    def threatens(self) -> frozenset[str]:
        return frozenset(SPIRIT if arm.way == "spirit" else BODY for arm in self.arms if arm.way != "social")

    def best_arm(self, target: Self) -> Arm | None:
        in_spirit = not (self.body and target.body)
        fitting = (arm for arm in self.arms if arm.way != "social" and (arm.way == "spirit") == in_spirit)
        return next((arm for arm in fitting if not self.why_unready(arm)), None)

    def own_deeds(self) -> Sequence[Deed]:
        kind = menu("kind", "Kind", _ENCOUNTERS, self.encounter)
        about = "Which of your three to act on."
        meet = Deed(ENCOUNTER, "ruling", "Initiative", _meet, about=about, fields=lambda _: [kind])
        return [*lone_deeds(self), *aid_deeds(self), meet]

    # Time

    @cached_property
    def _regenerates(self) -> Dice:
        return parse_dice(self.hero.row.regenerates) if isinstance(self.hero, Creature) else Dice()

    def round_ends(self, x: Exchange) -> None:
        if self._regenerates and self.state.wounds:
            self._regenerate(x)
        bleed(x, self)

    def _regenerate(self, x: Exchange) -> None:
        if x.follows("mends", lambda: Words("Regenerates")):
            points = self.heal(x, max(x.roll("mends.points", "Hit points", self._regenerates), 0))
            x.say("mends", lambda: Words("Regenerates", f"{counted(points, 'hit point')}; untick for burns"))

    def end_fight(self, x: Exchange) -> None:
        """The next one starts with weapons."""
        super().end_fight(x)
        if self.state.marks.get(ENCOUNTER) in OF_THE_WILL:
            x.affect(self, Effect("mark", ENCOUNTER), Effect("mark", IN_HAND))


def _meet(x: Exchange, act: Act[Any]) -> None:
    kind = str(act.values["kind"])
    x.affect(act.actor, Effect("mark", ENCOUNTER, text=kind))
    x.conclude(lambda: Words(f"{kind.capitalize()} encounter", act.actor.turn().words))
