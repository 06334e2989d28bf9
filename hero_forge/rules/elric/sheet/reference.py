"""The rules that are asked for at the table, with this adventurer's figures worked in."""

from functools import partial
from itertools import chain

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import listed
from hero_forge.rules.elric import borrowed
from hero_forge.rules.elric.belongings import handling
from hero_forge.rules.elric.fight_tables import HEALING, RANGES, SHIELD_COVER
from hero_forge.rules.elric.health import DODGE_PENALTY
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.play.experience import LEAD_TO_DECLARE, gain_die
from hero_forge.rules.elric.sheet.arms import defences
from hero_forge.rules.elric.tables import EXPERIENCE
from hero_forge.rules.shared.forms import MOVE
from hero_forge.rules.shared.sheet.scores import figure_or

_HUMAN_MOVE = 8
_figure = partial(figure_or, lacking_is_zero=True)


def how_to_roll(hero: Adventurer) -> Prose:
    dodge = hero.scores.skills.get("dodge")
    dodges = defences(dodge) if dodge else ""
    words = Phrase(
        "Roll *D100 at or under* a skill. A fifth of it, rounded up, is a *critical,* and 01 *impales* if "
        "it can. 99 and 00 *fumble;* over 100%, only 00. Answer a hit with a *parry or Dodge,* {} "
        "lower each time in a round{}*{}.* Take damage less your armour’s roll.",
        DODGE_PENALTY,
        dodges and ": you dodge at ",
        dodges,
    )
    return Prose("How to roll", [words], style="aside", reference=True, basis=borrowed.DEFENCES)


def at_the_table(hero: Adventurer, state: State) -> Prose:
    move = hero.scores.get(MOVE)
    scores = hero.characteristics
    paragraphs = [
        Phrase(
            "*Order.* Count down; you act on *{}.* Long weapons go ahead of shorter ones. Wait 5 ranks "
            "to draw, reload or attack again. You move *{}.*",
            _figure(scores["DEX"], "your DEX", int),
            move.shown if move else _HUMAN_MOVE,
        ),
        *_missiles(hero),
        Phrase(
            "*Hindrance.* When armour is in your way, roll D100. Its hindrance or less halves the skill, "
            "rounding up."
        ),
        _wounds(hero),
        healing(hero.tables),
        Phrase(
            "*Magic.* Spells need POW {}. Every six hours you regain *{}* MP. To *overcome* a score, roll "
            "50%, and 5% more or less for each point that yours is above or below it.",
            SORCERERS_POWER,
            _figure(scores["POW"], "POW ÷ 4", lambda power: power // 4),
        ),
        _experience(hero, state),
        Phrase(
            "*Allegiance.* Roll over a ticked force to add 1D6, or 1D8 to Chaos. With a lead of {} over both "
            "others, you may declare for it.",
            LEAD_TO_DECLARE,
        ),
    ]
    basis = (
        borrowed.ORDER_OF_ACTION, borrowed.MISSILE_FIRE, borrowed.HINDERED_ROLLS, borrowed.COLLAPSE,
        borrowed.RESISTANCE, borrowed.EXPERIENCE_GAIN, hero.tables[EXPERIENCE], move or borrowed.HUMAN_MOVE,
    )  # fmt: skip
    return Prose("At the table", paragraphs, style="running", reference=True, basis=basis)


def after_a_major_wound(hero: Adventurer) -> Prose:
    words = "*After a major wound,* each hit point that you have left buys one round before you pass out."
    if not hero.characteristics["POW"].missing:
        words += " Make a *Luck* roll, and you keep the characteristic points."
    return Prose("", [Phrase(words)], style="running", reference=True, basis=borrowed.MAJOR_WOUND_SHOCK)


def _missiles(hero: Adventurer) -> list[str]:
    close = _figure(hero.characteristics["DEX"], "DEX ÷ 3", lambda dex: divide_up(dex, 3))
    owned = [each for each in hero.known_weapons.values() if hero.owned(each) and handling(each.item).range]
    return [
        range_rule(hero.tables, close),
        *(_ranges(hero, weapon, close) for weapon in owned if weapon.skill.get()),
        under_fire(hero.tables),
    ]


def range_rule(tables: Tables, close: str) -> Phrase:
    bands = [
        f"by {band.percent / 100:g} "
        + (f"out to {band.reach} times the range" if band.reach else f"within {close} yards")
        for band in tables[RANGES]
        if band.percent != 100
    ]
    return Phrase("*Missiles.* Multiply your skill {}.", listed(bands))


def under_fire(tables: Tables) -> Phrase:
    shields: dict[int, list[str]] = {}
    for row in tables[SHIELD_COVER]:
        shields.setdefault(row.chance, []).append(row.name.lower().removesuffix(" shield"))
    return Phrase(
        "*Under fire,* a shield blocks a plain hit on {}. Use Dodge against a throw, and half Dodge "
        "against a shot that you see coming, if it is the first this round.",
        listed((f"{chance} ({', '.join(names)})" for chance, names in shields.items()), "or") or "no roll",
    )


def healing(tables: Tables) -> Phrase:
    return Phrase(
        "*Healing.* Each wound gets one Physik roll, which cures {} (a critical, {}). A week of rest "
        "cures {}.",
        *(tables[HEALING][id].dice for id in ("success", "critical", "week")),
    )


def _ranges(hero: Adventurer, weapon: Weapon, close: str) -> Phrase:
    skill, reach, bands = weapon.skill.value, handling(weapon.item).range, hero.tables[RANGES]
    figures = [(divide_up(skill * band.percent, 100), band.reach * reach or close) for band in bands]
    template = "{}: *{}%* to {} yards" + ", *{}%* to {}" * (len(figures) - 1) + "."
    return Phrase(template, weapon.name, *chain(*figures))


def _wounds(hero: Adventurer) -> Phrase:
    falling = "You black out with 2 hit points left, and die with none."
    if hero.characteristics["POW"].missing:
        return Phrase("*Wounds.* {}", falling)
    return Phrase(
        "*Wounds.* Once minor ones total *{},* roll *{}* to stay awake. {}",
        _figure(hero.major_wound, "half your hit points", int),
        _figure(hero.characteristics["POW"], "POW × 4", lambda power: f"{4 * power}%"),
        falling,
    )


def _experience(hero: Adventurer, state: State) -> Phrase:
    # Revision 1 has no rule for masters.
    mastery = "" if hero.tables[EXPERIENCE] else " For one of 100% or more, the gamemaster sets the roll."
    for row in hero.tables[EXPERIENCE]:
        score = hero.characteristics[row.characteristic]
        if score.get() is None:
            roll = f"add {score.label} ÷ {row.divisor} and reach {row.target}"
        else:
            roll = f"roll {row.target - divide_up(score.value, row.divisor)} or more"
        mastery += f" For one of {row.least_skill}% or more, {roll}."
    return Phrase(
        "*Experience.* After an adventure, roll over each ticked skill to raise it by *{}.*{}",
        gain_die(state),
        mastery,
    )
