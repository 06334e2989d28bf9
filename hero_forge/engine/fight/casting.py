"""Casting a spell: its roll, its cost, and the target's resistance. Each game says only what differs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from hero_forge.engine.belongings.conditions import ATTACK
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import USUAL_LIMITS, Chance, Level, resistance
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.ready_spell import COUNTERMAGIC, HEAL, ReadySpell
from hero_forge.engine.fight.spell_results import ADDED, ALL, WOUND, Cast, SpellResults, figure_of
from hero_forge.engine.fight.spell_wording import (
    MAGIC_POINTS,
    Resistance,
    read_resistance,
    takes_over_a_round,
)
from hero_forge.engine.hero import Hero
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import capitalised, counted

H = TypeVar("H", bound=Hero)
POINTS = "points"
_MOST_ADDED = 99


class Cost(NamedTuple):
    words: str
    effect: Effect
    after: str = ""  # "7 left"


class Caster(SpellResults, Generic[H]):
    """As it stands, it serves a game whose spells take magic points and no roll.

    Its `fighter` is only read. A rule is given copies, and takes them from the Act.
    """

    borrowed_rules: Basis = None
    contest_limits: ClassVar[tuple[int, int]] = USUAL_LIMITS
    pays_for_failure: ClassVar[bool] = False

    def __init__(self, hero: H, fighter: AnyFighter) -> None:
        self.hero, self.fighter = hero, fighter
        self.magic_points = max(figure_of(fighter, MAGIC_POINTS) or 0, 0)

    # What a game may say

    def spells(self) -> Iterable[ReadySpell]:
        for id, spell in self.hero.spells.items():
            least = spell.points
            yield ReadySpell(
                id=id, spell=spell, label=spell.name, points=least, least=least, most=spell.strength
            )

    def own_fields(self, ready: ReadySpell) -> Sequence[Field]:
        return ()

    def cost(self, ready: ReadySpell, points: int, values: Values) -> Cost | None:
        """Of one that has a `counter`. It may raise Refused."""
        return Cost("Marked off", Effect("count", ready.counter, 1))

    def roll(self, x: Exchange, caster: Any, ready: ReadySpell, chance: Chance) -> Level:
        return Level(caster.test(x, "casting", "Casting", chance))

    def chance(self, ready: ReadySpell) -> Chance | None:
        score, fighter = ready.chance, self.fighter
        return fighter.chance(score.value, *fighter.roles(score.id)) if score else None

    def shown_chance(self, ready: ReadySpell) -> Chance | None:
        """As it is with no modifier."""
        return self.chance(ready)

    def failure(self, cast: Cast) -> str:
        """What the log says of one."""
        return ""

    def force(self, ready: ReadySpell, points: int) -> int:
        """What it counts as against Countermagic."""
        return points

    # What is offered

    def deeds(self) -> list[Deed]:
        return [self.deed(ready) for ready in self.spells()]

    def deed(self, ready: ReadySpell) -> Deed:
        chance, least = self.shown_chance(ready), self._magic_taken(ready, ready.least or ready.points, {})
        least += any(term.per_magic_point for term in ready.spell.modifies)
        short = f"It takes {counted(least, 'magic point')}" if least > self.magic_points else ""
        return Deed(
            f"cast/{ready.id}", "cast", ready.label, partial(self._cast, ready),
            chance=chance, figures=self.figures(ready), about=ready.at(ready.least).description,
            barred=self._why_stopped(ready) or ready.barred or short or (chance.barred if chance else ""),
            at="" if ready.is_personal else "foe" if ready.is_hostile else "friend",
            fields=lambda target: list(self._fields(ready, target)),
            basis=(ready.spell, ready.basis, ready.chance, self.borrowed_rules),
        )  # fmt: skip

    def _why_stopped(self, ready: ReadySpell) -> str:
        """A spell that forbids attacks forbids hostile magic too."""
        stops = (
            each.name for change, each in self.fighter.modifiers(ATTACK) if each.spell and not change.times
        )
        return self.fighter.why_idle or (next(stops, "") if ready.is_hostile else "")

    def figures(self, ready: ReadySpell) -> str:
        """What it costs, in brief."""
        if ready.counter:
            return ""
        return f"{ready.least}–{ready.most} MP" if ready.variable else f"{ready.points} MP"

    def _fields(self, ready: ReadySpell, target: AnyFighter | None) -> Iterator[Field]:
        """Their defaults leave the caster a magic point, and give no more healing than is needed."""
        target = self.fighter if ready.is_personal else target
        heals, spare = ready.term(HEAL), self.magic_points - 1
        needed = target.state.damage() if target and heals else 0
        if ready.variable:
            usual = min(ready.points, needed or ready.points, ready.most if ready.counter else spare)
            yield Field(POINTS, "Points", max(usual, ready.least), least=ready.least, most=ready.most)
        if any(term.per_magic_point for term in ready.spell.modifies):
            yield Field(ADDED, "Magic points added", max(min(needed, spare), 1), least=1, most=_MOST_ADDED)
        if target:
            if heals and heals.amount != ALL and (wounds := self.wounds(target)):
                yield Field(WOUND, "Heal", wounds[0][0], choices=wounds)
            yield from ready.choices(target)
        yield from self.own_fields(ready)

    # The casting

    def _cast(self, ready: ReadySpell, x: Exchange, act: Act[AnyFighter]) -> None:
        """With no target, it is cast on somebody who is not in the program."""
        caster, target = act.actor, act.actor if ready.is_personal else act.target
        if target and target.dead and ready.term(HEAL):
            raise Refused(f"{target.name} is dead.")
        points = int(act.values.get(POINTS, ready.points))
        costs, level = self._costs(ready, points, act.values), Level.SUCCESS
        if takes_over_a_round(time := ready.spell.casting_time, caster.seconds_a_round):
            x.roll("time", "Casting time", Dice())
            x.say("time", lambda: Words(capitalised(time), "More than a round: apply it after that"))
        if chance := self.chance(ready):
            level = self.roll(x, caster, ready, chance.plus(act.modifier, "modifier"))
        cast = Cast(ready, caster, points, level == Level.CRITICAL, act.values)
        if level >= Level.SUCCESS or self.pays_for_failure:
            for cost in costs:
                if x.follows("cost", partial(Words, cost.words, cost.after)):
                    caster.hurt(x, cost.effect)
        if level < Level.SUCCESS:
            x.conclude(
                lambda: Words(f"{caster.name} fails to cast {cast.name}", self.failure(cast), level.tone)
            )
        elif target:
            self._reach(x, act, cast, target)
        else:
            x.conclude(
                lambda: Words(f"{caster.name} casts {cast.name}", ready.at(points).description, "good")
            )

    def _magic_taken(self, ready: ReadySpell, points: int, values: Values) -> int:
        return (0 if ready.counter else points) + int(values.get(ADDED, 0))

    def _costs(self, ready: ReadySpell, points: int, values: Values) -> list[Cost]:
        cost = self.cost(ready, points, values) if ready.counter else None
        costs = [cost] if cost else []
        if taken := self._magic_taken(ready, points, values):
            words, left = counted(taken, "magic point"), self.magic_points
            if taken > left:
                raise Refused(f"That takes {words}, and {self.fighter.name} has only {left}.")
            costs.append(
                Cost(f"{words} spent", Effect("count", MAGIC_POINTS, -taken), f"{left - taken} left")
            )
        return costs

    def _reach(self, x: Exchange, act: Act[AnyFighter], cast: Cast, target: AnyFighter) -> None:
        caster = cast.caster
        if target is not caster and self._is_countered(x, cast, target):
            x.conclude(lambda: Words(f"{cast.name} does not reach {target.name}", "Countermagic stops it"))
        elif target is not caster and self._is_resisted(x, cast, target, target in act.foes):
            x.conclude(lambda: Words(f"{target.name} resists {caster.name}’s {cast.name}"))
        else:
            outcome = self.take_hold(x, cast, target)
            title = f"{caster.name} casts {cast.name}" + ("" if target is caster else f" on {target.name}")
            x.conclude(lambda: Words(title, outcome, "bad" if cast.ready.is_hostile else "good"))

    def _is_countered(self, x: Exchange, cast: Cast, target: AnyFighter) -> bool:
        """It stops a spell of up to 1 point more, and falls to any but one that is weaker by 2 or more."""
        if (guard := target.bonus(COUNTERMAGIC)) <= 0:
            return False
        force = max(self.force(cast.ready, cast.points), 1)
        working = f"{counted(force, 'point')} against {guard}"
        stops = force <= guard + 1
        if stops and not x.follows("countered", lambda: Words("Countermagic stops it", working)):
            return False
        for _, ward in target.modifiers(COUNTERMAGIC) if force >= guard - 1 else ():
            # Countermagic that is part of a greater spell stands as long as that does.
            if not ward.modifies[1:] and x.follows("falls", partial(Words, f"{ward.name} falls", working)):
                x.affect(target, ward.ends())
        return stops

    def _is_resisted(self, x: Exchange, cast: Cast, target: AnyFighter, unwilling: bool) -> bool:
        words = cast.ready.spell.resisted
        way = read_resistance(words, cast.critical)
        if way.kind == "none" or (way.if_unwilling and not unwilling):
            return False
        resists = self._roll_resistance(x, way, target)
        if resists is None:
            advice = f"Resisted by: {words}. Untick this if {target.name} resists"
            return not x.follows("overcomes", lambda: Words("The spell takes hold", advice))
        return resists and x.follows("resists", lambda: Words(f"{target.name} resists", words))

    def _roll_resistance(self, x: Exchange, way: Resistance, target: AnyFighter) -> bool | None:
        """None if no roll can be made. Magic points count as they were before the casting."""
        own, other = figure_of(self.fighter, way.casters), figure_of(target, way.targets)
        name = way.targets.replace("_", " ")
        if other is None or (way.kind == "contest" and own is None):
            return None
        if own is None:
            chance = target.modified(Chance(other), *[name] * name.islower()).times(way.times, name)
            resists = x.die("resistance", "Resistance") <= chance.value
            working = f"{target.name} needs {chance}"
        else:
            chance = resistance(own, other, self.contest_limits)
            resists = x.die("resistance", "Resistance") > chance.value
            working = f"{own} against {name} {other}: {chance.shown} to overcome"
        x.say("resistance", lambda: Words("Resisted" if resists else "Overcome", working))
        return resists
