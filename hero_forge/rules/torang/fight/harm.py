"""What damage does to a body and to a will (TOR-F08, TOR-F13 to TOR-F16, TOR-F19, TOR-F20).

Each function gives what came of it, in words.
"""

from collections.abc import Sequence

from hero_forge.engine.belongings.conditions import ARMOUR, DEAD, UNCONSCIOUS, Condition, modifier
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.saved.events import RULINGS_LAPSE, Effect
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.fight.combatant import BLED, HAMPERS, STABILISED, Combatant, Pool
from hero_forge.rules.torang.fight.conditions import DYING, GIVEN_UP, ROUNDS_A_MINUTE
from hero_forge.rules.torang.fight_tables import BeastAttack
from hero_forge.rules.torang.wounds import MAJOR, MINOR, is_hindered, is_major

NO_HARM = "No harm done"


def take_blow(x: Exchange, one: Combatant, damage: int, ignores_armour: str = "", how: str = "") -> str:
    """`ignores_armour` is the reason, if there is one."""
    if not one.body:
        return NO_HARM
    terms = [(damage, "damage"), (0, "armour")]
    if not ignores_armour:
        terms[1] = -max(x.roll("armour", "Armour", one.armour) + one.bonus(ARMOUR), 0), "armour"
    return _injure(x, one, one.body, terms, ignores_armour, how)


def _injure(
    x: Exchange, one: Combatant, body: Pool, terms: Sequence[tuple[int, str]], note: str, how: str
) -> str:
    points = max(sum([amount for amount, _ in terms]), 0)
    major = is_major(points, body.threshold)

    def total() -> Sum:
        threshold = f"{body.threshold} or more is a Major Wound." if major else ""
        return Sum(terms, str(points), "injury", f"{note} {threshold}".strip())

    if not (x.adds_up("wound", total) and points):
        return NO_HARM
    left = one.left(body) - points
    fails = major and left > 0 and not one.resists(x, "shock", "CON", "Bears it", "Hampered")
    _lose(x, one, body, Effect("wound", MAJOR if major else MINOR, points, how, (HAMPERS,) if fails else ()))
    if fails and one.feels and is_hindered(left, body.threshold) and not one.has(UNCONSCIOUS.id):
        one.suffer(x, UNCONSCIOUS, "knocked out by a Major Wound")
    return counted(points, "hit point")


def _lose(x: Exchange, one: Combatant, body: Pool, wound: Effect) -> None:
    """A new injury opens a mortal wound again, but does not give it more time."""
    before, marks = one.left(body), one.state.marks
    if before >= 0:
        one.mark(x, BLED)
    effects = (wound, Effect("mark", STABILISED)) if marks.get(STABILISED) else (wound,)
    limit = 0 if one.unfeeling else -body.full
    fatal = before - wound.amount <= limit and not one.dead
    if fatal and one.suffer(x, DEAD, f"hit points of {limit} or fewer".replace("-", "−")):
        x.affect(one, *effects)
    else:
        one.hurt(x, *effects)


def bleed(x: Exchange, one: Combatant) -> None:
    """For one round."""
    if one.has(DYING.id):
        rounds = one.characteristic("CON") * ROUNDS_A_MINUTE - one.bled - 1
        if rounds <= 0:
            one.suffer(x, DEAD, "the mortal wound was not stabilised")
        elif x.follows("bleeds", lambda: Words("Bleeds", f"{counted(rounds, 'round')} to live", "awful")):
            x.affect(one, Effect("mark", BLED, text=str(one.bled + 1)))
    elif one.state.marks.get(BLED) and one.body and one.left(one.body) >= 0:
        x.affect(one, Effect("mark", BLED))


def poison(x: Exchange, one: Combatant, attack: BeastAttack, constitution: int) -> str:
    """`constitution` is that of the creature whose venom it is."""
    if not (one.body and one.feels) or one.dead or not x.follows("venom", lambda: Words("Venom")):
        return ""
    strength = (
        x.roll("venom.strength", "Strength", parse_dice(attack.venom)) if attack.venom else constitution
    )
    resisted = one.resists(x, "venom.resist", "CON", "Resists", "Succumbs")
    points = max(divide_up(strength, 2) if resisted else strength, 0)
    told = f"CON × 5 is {one.resistances['CON']}%: {'resisted' if resisted else 'not resisted'}"
    x.say("venom", lambda: Words(f"Venom does {points}" if points else "Venom", told, "bad"))
    terms = [(strength, "venom"), (points - strength, "resisted")]
    stands = points and x.adds_up("poison", lambda: Sum(terms, str(points), "venom"))
    if stands:
        _lose(x, one, one.body, Effect("wound", MINOR, points, "Venom"))
    if attack.venom_leaves and not resisted and not one.dead:
        minutes = max(x.roll("venom.minutes", "Minutes", parse_dice(attack.venom_minutes)), 0)
        condition = Condition(
            f"venom/{attack.id}", attack.venom_leaves, modifies=tuple(map(modifier, attack.venom_modifies)),
            rounds=minutes * ROUNDS_A_MINUTE or None, down=attack.venom_fells, lasting=True,
        )  # fmt: skip
        one.suffer(x, condition, f"for {counted(minutes, 'minute')}" if minutes else "")
    return f", and {points} from venom" if stands else ""


def take_to_heart(x: Exchange, one: Combatant, damage: int, drains_magic: bool = False) -> str:
    """No armour stops it. Determination has a threshold as hit points do, and POW stands for CON."""
    pool, points = one.magic if drains_magic else one.will, max(damage, 0)
    if not pool:
        return NO_HARM
    if drains_magic:
        points = min(points, max(one.left(pool), 0))
    major = not drains_magic and is_major(points, pool.threshold)
    lost = counted(points, "magic point") if drains_magic else f"{points} Determination"
    note = f"{pool.threshold} or more is a Major Doubt." if major else ""
    note = "No more than are left." if points < damage else note
    caption = "magic points" if drains_magic else "Determination"
    if not (x.adds_up("wound", lambda: Sum([(damage, "damage")], str(points), caption, note)) and points):
        return NO_HARM
    left = one.left(pool) - points
    fails = major and left > 0 and not one.resists(x, "shock", "POW", "Bears it", "Shaken")
    one.hurt(x, *[RULINGS_LAPSE] * bool(one.state.overruled), Effect("count", pool.id, -points))
    if fails and is_hindered(left, pool.threshold):
        one.suffer(x, GIVEN_UP, "overcome by a Major Doubt")
    elif fails and not one.has(one.hindrances.shaken.id):
        one.suffer(x, one.hindrances.shaken)
    return lost
