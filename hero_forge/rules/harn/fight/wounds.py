"""From an impact to an injury, and all that follows from one (HM-F11 to HM-F17)."""

from typing import NamedTuple

from hero_forge.engine.belongings.conditions import ARMOUR, DEAD
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.exchange import LOCATION, Exchange, Sum, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.anatomy import AIMS, FUMBLE, MIDDLE, STUMBLE, Spot, spots, strikes
from hero_forge.rules.harn.fight.clocks import reset_stopped_clocks
from hero_forge.rules.harn.fight.conditions import POISONED, bleeding_from, lost
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.mishaps import d6, fumble_with, goes_over, stumble
from hero_forge.rules.harn.fight.shock import shock_roll
from hero_forge.rules.harn.injuries import IMPACTS_TO_A_COLUMN, POINTS_TO_A_LEVEL, SEVERITIES, Injury

_GRIEVOUS = 4  # the level from which an injury bleeds, and may sever
_BY_LEVEL = "M1", "S2", "S3", "G4", "G5"
_ROLLED_POINTS = Dice.of(1, 10), Dice.of(1, 10, 10), Dice.of(1, 10, 20)


class Impact(NamedTuple):
    points: int
    aspect: str
    where: str = MIDDLE  # an aim, a spot, or a part of the body within which to roll
    rolled: bool = False  # whether the injury's points are (HM-F12)
    venomous: bool = False
    named: bool = False  # whether its rolls name the victim


def take_impact(x: Exchange, who: Contender, impact: Impact) -> str:
    """Gives what came of it, in words."""
    if who.bodiless:
        return "It passes through"
    spot = _struck(x, who, impact.where, f"Location on {who.name}" if impact.named else "Location")
    stops = who.protection[spot.location.id][impact.aspect]
    armour = max(x.roll("armour", "Armour", stops) + who.bonus(ARMOUR), 0)
    left, codes = impact.points - armour, spot.location.injuries
    code = codes[min((left - 1) // IMPACTS_TO_A_COLUMN, len(codes) - 1)] if left > 0 else ""

    def working() -> Sum:
        terms = (impact.points, f"{impact.aspect} impact"), (-armour, "armour")
        if not code:
            return Sum(terms, "0", "injury", tone="")
        points = "Its points are rolled" if impact.rolled else f"{_points_of(code)} injury points"
        note = f"{left} to the {spot.name.lower()} is {code}. {points}."
        return Sum(terms, code, SEVERITIES[code[0]], note, "awful" if code[0] in "GK" else "bad")

    if not (x.adds_up("wound", working) and code):
        return f"No injury to the {spot.name.lower()}"
    return _injure(x, who, spot, code, impact)


def _points_of(code: str) -> int:
    return POINTS_TO_A_LEVEL * int(code[1:])


def _struck(x: Exchange, who: Contender, where: str, label: str) -> Spot:
    tables, shape = who.hero.tables, who.hero.shape
    every = spots(tables, shape)
    if where in every:
        return every[where]
    faces = strikes(tables, shape, where if where in AIMS else MIDDLE)
    if where not in AIMS:  # the part's share of the table is stretched over the whole die
        within = [spot for spot in faces if spot.part == where]
        within = within or [spot for spot in every.values() if spot.part == where] or faces
        faces = [within[face * len(within) // 100] for face in range(100)]
    spot = faces[x.die(LOCATION, label) - 1]

    def words() -> Words:
        picks: dict[str, int] = {}
        for face, each in enumerate(faces, 1):
            for id in each.id, each.location.id, each.part:
                picks.setdefault(id, face)
        aimed = f"{where.capitalize()} aim" if where in AIMS else "Within that part"
        return Words(spot.name, aimed + ("; odd is left" if spot.side else ""), picks=picks)

    x.say(LOCATION, words)
    return spot


def _injure(x: Exchange, who: Contender, spot: Spot, code: str, impact: Impact) -> str:
    grave = int(code[1:]) >= _GRIEVOUS
    results = [_kill_roll(x, who, code)]
    if grave and not who.dead and (loss := _loses_part(x, who, spot, code, impact.aspect)):
        code = _BY_LEVEL[-1]
        results += loss, "dead" * who.dead
    injury = Injury(spot.name, impact.aspect, code)
    points = _points_of(code)
    if impact.rolled:
        points = x.roll("points", "Injury points", _ROLLED_POINTS[injury.column])
    x.affect(who, Effect("wound", spot.part, points, injury.text, injury))
    if not who.dead:
        if spot.limb_roll == FUMBLE and not who.down:
            results.append(fumble_with(x, who, spot.side, grave))
        elif spot.limb_roll == STUMBLE:
            results.append(stumble(x, who, grave))
        if grave and who.feels and impact.aspect != "fire":
            reset_stopped_clocks(x, who)
            bleeds = bleeding_from(next(reversed(who.state.wounds)), spot.name)
            results.append("bleeds" * who.suffer(x, bleeds))
        if impact.venomous and who.feels:
            results.append("poisoned" * who.suffer(x, POISONED))
        results.append(shock_roll(x, who))
    return ", ".join(filter(None, [f"{code} to the {spot.name.lower()}", *results]))


def _kill_roll(x: Exchange, who: Contender, code: str) -> str:
    endurance = who.attributes.get("END")
    if code[0] != "K" or endurance is None or who.dead:
        return ""
    if not goes_over(x, "kill", who.name, d6(int(code[1:])), "END", endurance, "Lives", DEAD.name, "awful"):
        return ""
    x.affect(who, DEAD.begins())
    return "dead"


def _loses_part(x: Exchange, who: Contender, spot: Spot, code: str, aspect: str) -> str:
    """Gives the word for how, if it does."""
    severing, strength = spot.location.severing, who.attributes.get("STR")
    if who.hero.brittle:
        how, fatal = "broken", not spot.limb_roll and severing != "maims"
        if not x.follows("breaks", lambda: Words(f"{spot.name} broken", f"{who.name} is brittle", "awful")):
            return ""
    else:
        how, fatal = "severed", severing == "fatal"
        if aspect != "edge" or not severing or strength is None:
            return ""
        dice, fate = d6(int(code[1:])), f"{spot.name} severed: G5"
        if not goes_over(x, "severing", who.name, dice, "STR", strength, "Not severed", fate, "awful"):
            return ""
    x.affect(who, lost(spot.id, spot.name, how).begins())
    if fatal:
        who.suffer(x, DEAD, f"{spot.name.lower()} {how}")
    return how


def take_harm(x: Exchange, who: Contender, points: int) -> None:
    """Injury points by magic, to the trunk. They call for a shock roll, and for nothing else."""
    trunk = who.hero.body().plan.chest
    spot = next(each for each in spots(who.hero.tables, who.hero.shape).values() if each.location.id == trunk)
    code = _BY_LEVEL[min(max(points // POINTS_TO_A_LEVEL, 1), len(_BY_LEVEL)) - 1]
    injury, note = Injury(spot.name, "magic", code), counted(points, "injury point")
    if points > 0 and x.adds_up("wound", lambda: Sum([(points, "harm")], code, SEVERITIES[code[0]], note)):
        x.affect(who, Effect("wound", spot.part, points, injury.text, injury))
        if not who.dead:
            shock_roll(x, who)
