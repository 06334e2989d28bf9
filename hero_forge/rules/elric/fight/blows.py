"""The parts of an exchange: the attack's roll, the defence's, and the damage (ELR-F03 to F10, F13)."""

from hero_forge.engine.belongings.conditions import DAMAGE, PARRY
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.elric.fight.arms import COVER, Armed
from hero_forge.rules.elric.fight.hands import Arm
from hero_forge.rules.elric.fight.wounds import Blow, overcomes
from hero_forge.rules.elric.fight_tables import CRITICAL, EXCHANGES, IMPALE, SUCCESS, UNDEFENDED, Clash
from hero_forge.rules.elric.health import DODGES

MISS, FUMBLE = "miss", "fumble"
_DEFENDED = Effect("count", DODGES, 1)


def roll_attack(x: Exchange, attacker: Armed, arm: Arm, chance: Chance, key: str = "attack") -> str:
    """Gives one of GRADES, MISS or FUMBLE."""
    roll = x.die(key, "Attack")
    level = attacker.level(roll, chance)
    impales = roll == 1 and arm.impales and level == Level.CRITICAL
    x.say(
        key, lambda: attacker.level_words(level, chance)._replace(head="Impale" if impales else level.words)
    )
    if level < Level.SUCCESS:
        return FUMBLE if level == Level.FUMBLE else MISS
    attacker.tick(x, arm.attack_skill)
    return IMPALE if impales else CRITICAL if level == Level.CRITICAL else SUCCESS


def roll_defence(x: Exchange, defender: Armed, defence: Defence, grade: str) -> Level:
    if defence.id == COVER and defence.chance:
        stops = grade == SUCCESS and overcomes(x, "defence", "Shield", defence.chance)
        return Level.SUCCESS if stops else Level.FAILURE
    defender.use_up(x, PARRY)
    if not defence.chance:
        return Level.FAILURE
    level = defender.test(x, "defence", defence.kind.capitalize(), defence.chance)
    x.affect(defender, _DEFENDED)
    defender.use_up(x, defence.kind)
    if level >= Level.SUCCESS:
        defender.tick(x, defence.arm.parry_skill if defence.arm else defence.id)
    return level


def answer_of(defence: Defence, level: Level) -> str:
    """One of ANSWERS."""
    if level < Level.SUCCESS:
        return UNDEFENDED
    return f"critical_{defence.kind}" if level == Level.CRITICAL else defence.kind


def verb_of(defence: Defence) -> str:
    """For one that has stopped the blow."""
    return "blocks" if defence.id == COVER else "parries" if defence.arm else "dodges"


def clash_of(fighter: Armed, grade: str, answer: str) -> Clash:
    return fighter.hero.tables[EXCHANGES][f"{grade}_{answer}"]


def roll_damage(x: Exchange, attacker: Armed, arm: Arm, doubled: bool = False, bonus: bool = True) -> int:
    once = attacker.damage_dice(arm)
    own = once + once if doubled else once
    magic = attacker.enchantment(DAMAGE, arm.role) * (2 if doubled else 1)
    added = attacker.bonus_with(arm)
    if not magic:
        dice = own + added if bonus and added else own
        total = max(x.roll("damage", "Damage", dice), 0)
        if doubled:
            x.say("damage", lambda: Words(str(total), f"The weapon rolls twice: {x.working('damage')}"))
        return total
    best = own.highest - magic
    total = min(x.roll("damage", "Damage", own), best)
    x.say("damage", lambda: Words(str(total), f"{x.working('damage')}; a spell gives at most {best}"))
    return max(total + (x.roll("bonus", "Bonus", added) if bonus else 0), 0)


def blow_of(damage: int, clash: Clash, defender: Armed, defence: Defence, level: Level) -> Blow:
    behind_shield = level >= Level.SUCCESS and defence.arm and defence.arm.kind == "shield"
    return Blow(damage, clash.armoured, defender.bonus("shield_armour") if behind_shield else 0)


def riposte_arm(x: Exchange, defender: Armed, parried_with: str, foe: str) -> Arm | None:
    """The other hand's, if it can strike back and the gamemaster lets it."""
    weapon = defender.weapon
    if defender.down or defender.state.used.get("riposte") or (weapon and weapon.two_handed):
        return None
    arm = defender.other_hand if weapon and weapon.id == parried_with else weapon
    if not arm or arm.at_range or arm.kind == "natural" or defender.why_unready(arm):
        return None
    if defender.attack_chance(arm).barred:
        return None
    name = arm.name.lower()
    if not x.follows("riposte", lambda: Words("Riposte", f"{defender.name}’s {name} strikes {foe} at once")):
        return None
    x.affect(defender, Effect("use", "riposte", 1))
    return arm
