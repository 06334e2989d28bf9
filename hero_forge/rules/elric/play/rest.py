"""Coming round, rest, and the mending of gear."""

from collections.abc import Callable, Iterator
from functools import partial

from hero_forge.engine.belongings.conditions import DEAD, UNCONSCIOUS, begun_by
from hero_forge.engine.dice import Dice, Handful, parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.wielded import IN_HAND, WEAR
from hero_forge.engine.play.alone import event_of
from hero_forge.engine.play.rules import Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, rounds_pass
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.fight.fighter import ElricFighter
from hero_forge.rules.elric.fight.fumbles import ended_by
from hero_forge.rules.elric.fight.hands import DRAWN
from hero_forge.rules.elric.fight_tables import HEALING
from hero_forge.rules.elric.health import FAINTED

HOURS_A_RECOVERY = 6
_HOURS = Field("hours", "Hours", HOURS_A_RECOVERY, least=1)
_WEEKS = Field("weeks", "Weeks", 1, least=1, most=52)
_Rule = Callable[[Values, Exchange, ElricFighter], None]


def rest_moves(fighter: ElricFighter) -> Iterator[Move]:
    def running(rule: _Rule) -> Callable[[Values, Roller], Event]:
        return lambda values, dice: event_of(fighter, partial(rule, values), dice)

    if fighter.has(UNCONSCIOUS.id) and fighter.hit_points > 0:
        yield Move("wake", "Come round", "When the gamemaster says so.", running(_wake))
    help = "A quarter of your POW in magic points returns every six hours. The unconscious wake."
    yield Move("rest_hours", "Rest for hours", help, running(_sleep), fields=[_HOURS], place="rest")
    weekly = fighter.hero.tables[HEALING]["week"].dice
    help = f"Each week heals {weekly} hit points, oldest wounds first. Magic points return too."
    yield Move("rest_weeks", "Rest for weeks", help, running(_convalesce), fields=[_WEEKS], place="rest")
    if repairs := _repairs(fighter):
        help = "Weapons, shields and armour are made whole. Pay the smith yourself."
        mended = Event("Gear mended", tone="good", effects=repairs)
        yield Move("mend", "Mend gear", help, lambda *_: mended, place="rest")


def _repairs(fighter: ElricFighter) -> tuple[Effect, ...]:
    worn = [Effect("count", id, -n) for id, n in fighter.state.counts.items() if n and id.startswith(WEAR)]
    if fighter.broken_arms:  # the best weapon takes the spare's place again
        worn += Effect("mark", DRAWN), Effect("mark", IN_HAND)
    return *worn, *(each.ends() for each in ended_by(fighter, "mending"))


def _wake(values: Values, x: Exchange, fighter: ElricFighter) -> None:
    _come_round(x, fighter)
    x.conclude(lambda: Words("Came round"))


def _come_round(x: Exchange, fighter: ElricFighter) -> None:
    fighter.mark(x, FAINTED)
    for _ in "a faint", "the last hit points":
        if fighter.has(UNCONSCIOUS.id):
            x.affect(fighter, UNCONSCIOUS.ends())


def _sleep(values: Values, x: Exchange, fighter: ElricFighter) -> None:
    hours = int(values["hours"])
    _rest(x, fighter, counted(hours, "hour"), hours, Dice())


def _convalesce(values: Values, x: Exchange, fighter: ElricFighter) -> None:
    weeks = int(values["weeks"])
    weekly = parse_dice(fighter.hero.tables[HEALING]["week"].dice)
    healing = Dice(weekly.terms * weeks)
    if weekly.is_plain:  # One handful is quicker to type.
        one: Handful = weekly.handfuls[0]
        healing = Dice.of(one.number * weeks, one.sides, weekly.bonus * weeks)
    _rest(x, fighter, counted(weeks, "week"), weeks * 7 * 24, healing)
    x.affect(fighter, *(each.ends() for each in ended_by(fighter, "physik")))


def _rest(x: Exchange, fighter: ElricFighter, time: str, hours: int, healing: Dice) -> None:
    state = fighter.state
    fighter.end_fight(x)
    if fighter.dead:
        x.conclude(lambda: Words(f"{fighter.name} is dead", "Rest does nothing"))
        return
    x.affect(fighter, rounds_pass(hours * 3600 // fighter.seconds_a_round))
    lost = max(state.damage() - state.counts["hit_points"], 0)
    left = max(x.roll("healing", "Healing", healing), 0) if lost or state.wounds else 0
    regained, closed = min(left, lost), 0
    for wound in list(state.wounds.values()):
        if healed := min(left - closed, wound.points):
            closed += healed
            x.affect(fighter, Effect("heal", wound.id, healed))
    spent = max(-state.counts["magic_points"], 0)
    each = fighter.figures.get("POW", fighter.figures.get("magic_points", 0)) // 4  # rounded down
    magic = min(spent, hours // HOURS_A_RECOVERY * each)
    x.affect(
        fighter, Effect("count", "hit_points", regained - closed), Effect("count", "magic_points", magic)
    )
    _come_round(x, fighter)
    for condition in map(begun_by, list(state.conditions.values())):
        if condition.down and not condition.spell and condition.id != DEAD.id:
            x.affect(fighter, condition.ends())
    gains = [counted(n, what) for n, what in ((regained, "hit point"), (magic, "magic point")) if n]
    detail = f"{' and '.join(gains)} regained" if gains else ""
    x.conclude(lambda: Words(f"Rested for {time}", detail, "good"))
