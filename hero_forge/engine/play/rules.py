"""What a game says about play. The window draws all of it without knowing the game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from hero_forge.engine.belongings.conditions import Condition, named_in_a_row
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.wielded import DROPPED, SHOTS, WEAR, Wielded
from hero_forge.engine.play.fighting import H, Lookups
from hero_forge.engine.play.money import change_money, money_fields
from hero_forge.engine.records import record
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.events import RULINGS_LAPSE, Effect, Event, State, Wound, rounds_pass
from hero_forge.engine.scores import AnyScore, DiceScore, Score
from hero_forge.engine.sheet.blocks import Block, Column, Diagram, Line, Listing, Tiles
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis, Provenance, provenance_of
from hero_forge.engine.text.words import DASH

if TYPE_CHECKING:  # A sheet with no log needs nothing of fights.
    from hero_forge.engine.fight.chance import Chance
    from hero_forge.engine.fight.deeds import Deed
    from hero_forge.engine.fight.fighter import AnyFighter, Turn


@record
class Gauge:
    """A value that runs down and up. Plus, minus and typing change the counter that has its id."""

    id: str
    label: str
    current: int
    maximum: int | None  # None for a plain counter
    note: str = ""
    slack: int = 0  # how far its counter has run below a floor that holds `current` up


@record
class Move:
    """Something that a player does: a button, perhaps a few inputs, and one event.

    `run` changes nothing. With real dice it is run again after each roll is typed. It may raise Refused.
    """

    id: str
    label: str
    help: str
    run: Callable[[Values, Roller], Event]
    _: KW_ONLY
    fields: Sequence[Field] = ()
    # Under the gauges (the first is the main button), with the rest moves, with the dice, on the experience
    # screen, or done by each fighter when the fight's next round begins.
    place: Literal["body", "rest", "dice", "experience", "round"] = "body"
    provenance: Provenance = FROM_THE_GAME  # of the rule that it follows


class Bound(NamedTuple):
    """A counter starts at its bound, and only the player's own hand takes it past."""

    way: Literal[1, -1]  # 1 if it is a ceiling, and -1 if a floor
    wounds: bool = False  # whether open wounds move its gauge away from the bound too

    def excess(self, state: State, counter: str) -> int:
        """How far past the bound its gauge stands. Below 0, there is room."""
        return self.way * state.counts[counter] - (state.damage() if self.wounds else 0)


CEILING = Bound(1)
FLOOR = Bound(-1)


class Play(Lookups[H], ABC):
    """Made afresh for each evaluation. On a draft, any method may raise Waiting."""

    borrowed_rules: Basis = None  # those that belong to no move, such as levels of success
    about_ticks = "Those earned on screen are here. Add any from your paper sheet."

    @abstractmethod
    def make_fighter(self) -> "AnyFighter": ...

    @cached_property
    def fighter(self) -> "AnyFighter":
        """It shares this one's state, so only a copy of it may take effects."""
        return self.make_fighter()

    def after(self, state: State) -> Self:
        """For a look at what an exchange would leave."""
        later = type(self)(self.hero, state)
        later.fighter = self.fighter.in_state(state)
        return later

    def deeds(self) -> list["Deed"]:
        from hero_forge.engine.fight.offered import deeds_of

        return [*deeds_of(self.fighter), *self.spell_deeds()]

    def spell_deeds(self) -> Sequence["Deed"]:
        return ()

    def characteristics(self) -> Tiles:
        return Tiles(list(self.hero.characteristics.values()))

    @abstractmethod
    def gauges(self) -> Sequence[Gauge]:
        """The first is the one that the party's list shows."""

    def pool(self, score: Score, note: str = "") -> Gauge:
        """One that runs down from a score. Wounds come off hit points."""
        wounds = self.state.damage() if score.id == "hit_points" else 0
        return Gauge(
            score.id, score.label, score.value + self.state.counts[score.id] - wounds, score.value, note
        )

    def arm_gauges(self) -> list[Gauge]:
        """Of weapons that are worn, and of missiles of which some are spent."""
        fighter, gauges = self.fighter, {}
        for arm in fighter.arms if any(id.startswith((WEAR, SHOTS)) for id in self.state.counts) else ():
            for id, label, full, used, gone in (
                (WEAR + arm.item, f"{arm.name}: {fighter.points_name}", arm.points, "lost", "Broken"),
                (SHOTS + arm.supply, f"{arm.name}: shots", arm.shots or 0, "spent", "None left"),
            ):
                if lost := self.state.counts[id]:
                    note = "" if lost > 0 else f"{-lost} {used}" if full + lost > 0 else gone
                    gauges[id] = Gauge(id, label, max(full + lost, 0), full, note, max(-full - lost, 0))
        return list(gauges.values())

    def bound(self, counter: str) -> Bound | None:
        """Most counters run down from a maximum. A game names those that run up from 0, or have no bound."""
        return Bound(1, wounds=True) if counter == "hit_points" else CEILING

    def diagram(self) -> Diagram | None:
        """With each location's `left` and `condition`. A click opens the move whose id is "hit"."""
        return None

    def conditions(self) -> Sequence[Condition]:
        """Worst first. None for a character who is fit."""
        return self.fighter.conditions

    def condition(self) -> str:
        """In words, such as "Unconscious, left arm useless"."""
        return named_in_a_row(self.conditions())

    def chance(self, score: Score) -> int:
        """What a roll against a score has to come under just now, before any modifier of the player's."""
        return self.rolled_at(score).value

    def rolled_at(self, score: Score, modifier: int = 0) -> "Chance":
        """The same, with its working."""
        return self.fighter.chance(score.value, *self.fighter.roles(score.id)).plus(modifier, "modifier")

    def wound_name(self, location: str) -> str:
        return location.replace("_", " ").capitalize()

    def healed_by_hand(self, points: int) -> tuple[Effect, ...]:
        return self.fighter.healed_by_hand(points)

    def weapons(self) -> Sequence[Block]:
        """Narrow blocks. A click on a score rolls it."""
        columns = (
            Column(width=3),
            Column("Skill", 1.2, "right", "strong"),
            Column("Damage", 2.4, "right", "strong"),
        )
        lines = [
            Line((weapon.name, weapon.attack, weapon.damage or DASH), basis=weapon)
            for weapon in self.at_hand()
        ]
        return [Listing("Weapons", columns, lines)]

    @abstractmethod
    def skills(self) -> Sequence[Listing]:
        """Names with scores, by group: also Runes, Passions, traits and spells."""

    def can_roll(self, figure: AnyScore) -> bool:
        """A click on any other number shows its parts."""
        return True

    @cached_property
    def out_of_use(self) -> Mapping[str, Wielded]:
        """By the id of each attack and parry with no weapon that can be used, one that cannot."""
        fighter, state = self.fighter, self.state
        if not (
            state.wounds or fighter.broken_arms or any(id.startswith(DROPPED) for id in state.conditions)
        ):
            return {}
        lost = {arm.item: arm for arm in fighter.arms if fighter.why_lost(arm) or fighter.why_unheld(arm)}
        uses = [(it.id, each.item.id) for each in self.at_hand() for it in (each.attack, each.parry) if it]
        possible = {id for id, item in uses if item not in lost}
        return {id: lost[item] for id, item in uses if id not in possible}

    def why_unrollable(self, score: Score) -> str:
        if not (arm := self.out_of_use.get(score.id)):
            return ""
        if not (lost := self.fighter.why_lost(arm)):
            return f"{self.fighter.why_unheld(arm)}."
        cure = "Raise its gauge once it is mended" if self.fighter.is_broken(arm) else "Get it back first"
        return f"{lost}. {cure}."

    @abstractmethod
    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        """Roll against a score, and give the game's own level of success."""

    def damage_now(self, score: DiceScore) -> str:
        """With any spell that is on its weapon."""
        fighter = self.fighter
        for arm in fighter.arms if self.state.conditions else ():
            if arm.damage_score == score.id and fighter.damage_dice(arm) != arm.damage:
                return str(fighter.whole_damage(arm))
        return score.value

    def damage(self, score: DiceScore, modifier: int, dice: Roller) -> Event:
        expression = self.damage_now(score) + (f"{modifier:+}" if modifier else "")
        total, working = dice.add_up(expression, score.label)
        return Event(score.label, f"{expression}: {working}", str(max(total, 0)))

    @abstractmethod
    def moves(self) -> Sequence[Move]: ...

    def money_move(self) -> Move:
        hero = self.hero
        help = f"You have {hero.currency.write(hero.money.exact)}."
        return Move(
            "money", "Money", help, lambda values, _: change_money(hero, values), fields=money_fields(hero)
        )

    def fighters_moves(self, *ids: str) -> list[Move]:
        """Those of the fighter's own deeds, as buttons under the gauges."""
        from hero_forge.engine.play.alone import doing

        fighter = self.fighter
        return [
            Move(
                deed.id, deed.label, deed.about, doing(fighter, deed),
                fields=deed.fields(fighter if deed.at == "friend" else None),
                provenance=provenance_of(deed.basis),
            )
            for deed in fighter.own_deeds()
            if deed.id in ids
        ]  # fmt: skip

    def round_move(self) -> Move:
        from hero_forge.engine.play.alone import end_round, event_of

        help = (
            "For a fight that is not run here. Whatever happens every round is done, and spells count down."
        )
        return Move(
            "round",
            "End my round",
            help,
            lambda _, dice: event_of(self.fighter, end_round, dice),
            place="round",
        )

    def refilled(self) -> Sequence[str]:
        """The counters that a full recovery puts back."""
        return [id for id, count in self.state.counts.items() if count]

    def recovery_move(self) -> Move:
        def recover(values: Values, dice: Roller) -> Event:
            state = self.state
            effects = (
                *(Effect("heal", wound.id, wound.points) for wound in state.wounds.values()),
                *map(state.reset, self.refilled()),
                *(Effect("lift", id) for id in state.conditions),
                RULINGS_LAPSE,
                rounds_pass(0),
            )
            return Event("Fully recovered", "Every wound is healed", tone="good", effects=effects)

        return Move(
            "recover", "Recover fully", "Heal every wound, and refill every gauge.", recover, place="rest"
        )

    def turn(self) -> "Turn":
        return self.fighter.turn()

    @abstractmethod
    def tickable(self) -> Sequence[Score]:
        """The scores that can be ticked for experience."""

    def experience_fields(self) -> Sequence[Field]:
        """Choices made before the experience rolls, such as a flat gain in place of a die."""
        return ()

    @abstractmethod
    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        """The experience roll for one ticked score. Its event also clears the tick."""

    @abstractmethod
    def trainable(self) -> Sequence[Score]:
        """All that training or a story may change for good: skills, characteristics, money and the like."""

    def successor(self) -> Mapping[str, Stored]:
        """Answers that the next character starts with, besides the player and the gamemaster's settings."""
        return {}

    # For the squad sheet and the summary, which have to serve for fights to come

    def lasting_gauges(self) -> Sequence[Gauge]:
        """Without those that end with the round or the session."""
        return self.gauges()

    def standing_chance(self, score: Score) -> int:
        """The chance, without any penalty that ends with the round."""
        return self.chance(score)

    def wound_place(self, wound: Wound) -> str:
        """As exactly as the game knows it."""
        return self.wound_name(wound.location)
