"""Both sides' rolls, the matrix, and what its outcome does (HM-F03 to HM-F10)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import ATTACK, DAMAGE, DODGE, PARRY
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Defence, DefenceKind
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import blow_title
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.harn.anatomy import AIMS, MIDDLE
from hero_forge.rules.harn.fight.arms import Arm, Blow
from hero_forge.rules.harn.fight.chances import LEVELS
from hero_forge.rules.harn.fight.conditions import UNAWARE
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.mishaps import d6, fumble, goes_over, stumble
from hero_forge.rules.harn.fight.wounds import Impact, take_impact
from hero_forge.rules.harn.fight_tables import MELEE_MATRIX, MISSILE_MATRIX
from hero_forge.rules.harn.handling import RANGES, impact_shown, with_dice

AIM, RANGE, ASPECT = "aim", "range", "aspect"
ROLLED = Field("rolled", "Roll injury points", False)
ADVANTAGE = "TA"
_with_dice = lru_cache(maxsize=1024)(with_dice)
_ROLES = {"parry": PARRY, "dodge": DODGE, "counter": ATTACK}


class Side(NamedTuple):
    """One of the two in an exchange. A foe who is on paper has no `fighter`."""

    name: str
    blow: Blow | None
    quality: int  # of its weapon; 0 for one that cannot break
    fighter: Contender | None = None
    arm: Arm | None = None
    aim: str = MIDDLE


def side_of(who: Contender, arm: Arm | None, values: Values) -> Side:
    if not arm:
        return Side(who.name, None, 0, who)
    blow = arm.blows.get(str(values.get(RANGE if arm.at_range else ASPECT))) or arm.usual_blow
    if who.modifiers(DAMAGE):
        blow = blow._replace(impact=who.damage_dice(replace(arm, damage=blow.impact)).plus(0))
    quality = 0 if arm.at_range else who.quality(arm)
    return Side(who.name, blow, quality, who, arm, str(values.get(AIM, MIDDLE)))


def defender_with(who: Contender, defence: Defence) -> Side:
    """A counterstrike has its weapon's hardest aspect, and the middle aim."""
    return side_of(who, defence.arm if isinstance(defence.arm, Arm) else who.weapon, {})


def take_notice(x: Exchange, who: Contender) -> None:
    """After being attacked."""
    if who.has(UNAWARE.id) and x.follows("notices", lambda: Words("No longer unaware", who.name)):
        x.affect(who, UNAWARE.ends())


# The attacker's choices


def _costed(who: Contender, id: str, label: str) -> tuple[str, str]:
    amount = who.situations.get(id, 0)
    return id, f"{label}, {signed(amount)}" if amount else label


def aim_field(who: Contender) -> Field:
    return Field(AIM, "Aim", MIDDLE, choices=[_costed(who, aim, aim.capitalize()) for aim in AIMS])


def range_field(who: Contender, arm: Arm | None = None) -> Field:
    reaches = {id: arm.blows[id].reach if arm else "" for id in RANGES}
    choices = [_costed(who, id, f"To {feet}" if feet else id.capitalize()) for id, feet in reaches.items()]
    return Field(RANGE, "Range", RANGES[0], choices=choices)


def aspect_field(arm: Arm) -> Field:
    choices = [(id, f"{id.capitalize()} {impact_shown(blow.impact)}") for id, blow in arm.blows.items()]
    return Field(ASPECT, "Aspect", arm.usual_blow.aspect, choices=choices)


def aimed_chance(who: Contender, arm: Arm, values: Values, prone_foe: bool) -> Chance:
    chance, situations = who.chance_to_strike(arm), who.situations
    chance.plus(situations.get(str(values.get(AIM)), 0), "aim")
    if arm.at_range:
        chance.plus(situations[str(values.get(RANGE, RANGES[0]))], "range")
    return chance.plus(situations["prone_foe"] * prone_foe, "prone foe")


# The matrix


def outcomes(tables: Tables, at_range: bool, attack: Level, defence: DefenceKind) -> Sequence[str]:
    """For each of the defence's levels. Nobody counters a missile, so that is to ignore it."""
    if defence == "counter" and not at_range:
        return tables[MELEE_MATRIX][attack.id].counterstrike
    row = tables[MISSILE_MATRIX][attack.id] if at_range else tables[MELEE_MATRIX][attack.id]
    return (
        row.block if defence == "parry" else row.dodge if defence == "dodge" else [row.ignore] * len(LEVELS)
    )


def defend(x: Exchange, who: Contender, defence: Defence, row: Sequence[str]) -> str:
    """Gives the outcome. Nothing is rolled where the roll cannot matter."""
    chance = defence.chance
    if not chance or len(set(row)) == 1:
        return row[0]
    level = who.test(x, "defence", "Block" if defence.kind == "parry" else defence.label, chance)
    who.use_up(x, _ROLES[defence.kind])
    outcome = row[LEVELS.index(level)]

    def words() -> Words:
        said = who.level_words(level, chance)
        if defence.kind == "counter" and defence.arm:
            said = said._replace(head=f"{said.head} with the {defence.arm.name.lower()}")
        return with_outcome(said, outcome)

    x.say("defence", words)
    return outcome


def with_outcome(words: Words, outcome: str) -> Words:
    meaning = _meaning(outcome)
    return words._replace(head=f"{words.head}: {outcome}" + (f" ({meaning})" if meaning else ""))


def _meaning(outcome: str) -> str:
    """Of one that is a code."""
    if outcome == ADVANTAGE:
        return "the defender acts at once"
    if not (code := re.fullmatch("([ADB])([0-9FS])", outcome)):
        return ""
    who, ending = {"A": ("the attacker", "s"), "D": ("the defender", "s"), "B": ("both", "")}[code[1]]
    slip = {"F": "may fumble", "S": "may stumble"}.get(code[2])
    return f"{who} {slip}" if slip else f"{who} strike{ending} with {code[2]}D6"


# Its outcomes


def settle(
    x: Exchange, outcome: str, attacker: Side, defender: Side, rolled: bool, advantage: Callable[[], bool]
) -> None:
    """`advantage` gives the defender one, and says whether it could."""
    missed = f"{attacker.name} misses {defender.name}"
    if outcome == "miss":
        x.conclude(lambda: Words(missed))
    elif outcome == "wild":
        x.conclude(lambda: Words(missed, "It goes wild, and may hit a bystander"))
    elif outcome == ADVANTAGE:
        won = f"{defender.name} has a Tactical Advantage" if advantage() else ""
        x.conclude(lambda: Words(missed, won))
    elif outcome == "Block":
        broken = _clash(x, attacker, defender)
        x.conclude(lambda: Words(f"{defender.name} blocks {attacker.name}", broken))
    else:
        whom, what = outcome[0], outcome[1]
        pairs = [(attacker, defender)] * (whom != "D") + [(defender, attacker)] * (whom != "A")
        if what.isdigit():
            _land(x, pairs, outcome, rolled)
        else:
            results = [_slip(x, side, what == "F") for side, _ in pairs]
            x.conclude(lambda: Words(missed, "; ".join(filter(None, results))))


def _land(x: Exchange, pairs: Sequence[tuple[Side, Side]], outcome: str, rolled: bool) -> None:
    """Blows of both sides land at once, so one who falls still strikes."""
    results = [_hit(x, striker, victim, outcome, rolled) for striker, victim in pairs]
    striker, victim = pairs[0]

    def words() -> Words:
        down = any(each.fighter and each.fighter.down for _, each in pairs)
        if len(pairs) > 1:
            both = "; ".join(
                x.befalls(each.fighter, result) if each.fighter else f"{each.name}: {result}"
                for (_, each), result in zip(pairs, results, strict=True)
            )
            return Words(f"{striker.name} and {victim.name} hit each other", both, "awful" if down else "bad")
        title = f"{striker.name} hits {victim.name}"
        if striker.fighter and victim.fighter:
            title = blow_title(striker.fighter, victim.fighter)
        return Words(capitalised(title), results[0], "awful" if down else "bad" if victim.fighter else "good")

    x.conclude(words)


def _hit(x: Exchange, striker: Side, victim: Side, outcome: str, rolled: bool) -> str:
    if not (blow := striker.blow):
        return "Nothing to strike with"
    # Unless the attacker strikes alone, each roll must say whose it is.
    named = not outcome.startswith("A")
    label = f"{striker.name}’s impact" if named else "Impact"
    points = max(x.roll("impact", label, _with_dice(blow.impact, int(outcome[1]))), 0)
    x.say(
        "impact",
        lambda: Words(
            f"{points} {blow.aspect}", f"{outcome}: {striker.name} strikes for {x.working('impact')}"
        ),
    )
    if striker.fighter:
        striker.fighter.use_up(x, DAMAGE)
    if not victim.fighter:
        return f"{points} {blow.aspect} impact, {striker.aim} aim"
    venomous = bool(striker.arm and striker.arm.venomous)
    return take_impact(x, victim.fighter, Impact(points, blow.aspect, striker.aim, rolled, venomous, named))


def _slip(x: Exchange, side: Side, fumbles: bool) -> str:
    if not side.fighter:
        return f"{side.name} must test for a {'fumble' if fumbles else 'stumble'}"
    result = fumble(x, side.fighter, side.arm) if fumbles else stumble(x, side.fighter)
    return result and f"{side.name} {result}"


def _clash(x: Exchange, attacker: Side, defender: Side) -> str:
    """HM-F08. Gives what broke, in words."""
    if attacker.quality and defender.quality:
        for side in sorted((attacker, defender), key=lambda each: each.quality):
            who, arm = side.fighter, side.arm
            thing = arm.name if arm else "Weapon"
            if goes_over(
                x, "breaking", side.name, d6(3), "WQ", side.quality, f"{thing} holds", f"{thing} breaks"
            ):
                if who and arm:
                    x.affect(who, arm.wears(who.points_left(arm)))
                return f"{side.name}’s {thing.lower()} breaks"
    return ""
