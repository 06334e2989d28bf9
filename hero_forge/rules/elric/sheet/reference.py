"""The rules that are asked for at the table, with this adventurer's figures worked in."""

from functools import partial

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric import borrowed
from hero_forge.rules.elric.belongings import handling
from hero_forge.rules.elric.combat_tables import DODGE_PENALTY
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


def at_the_table(hero: Adventurer, state: State, split: int) -> Prose:
    move = hero.scores.get(MOVE)
    scores = hero.characteristics
    paragraphs = [
        Phrase(
            "*Order.* The highest rank acts first, and yours is *{}.* A long weapon strikes before a "
            "shorter one. Drawing, reloading or a second attack takes 5 ranks. You move *{}.*",
            _figure(scores["DEX"], "your DEX", int),
            move.shown if move else _HUMAN_MOVE,
        ),
        *_missiles(hero),
        Phrase(
            "*Hindrance.* When armour is in your way, roll D100. Its hindrance or less halves the skill, "
            "rounding up."
        ),
        _wounds(hero),
        Phrase(
            "*Healing.* Physik is tried once on each wound, for 1D3, or 2D3 on a critical. A week’s rest "
            "heals 1D3."
        ),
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
    return Prose("At the table", paragraphs, style="running", split=split, reference=True, basis=basis)


def _missiles(hero: Adventurer) -> list[str]:
    close = _figure(hero.characteristics["DEX"], "DEX ÷ 3", lambda dex: divide_up(dex, 3))
    owned = [each for each in hero.known_weapons.values() if hero.owned(each) and handling(each.item).range]
    return [
        Phrase(
            "*Missiles.* The chance is doubled within {} yards, halved to twice the range, and a fifth to "
            "four times.",
            close,
        ),
        *(_ranges(weapon, close) for weapon in owned if weapon.skill.get()),
        Phrase(
            "*Under fire.* A shield stops a plain hit on 15 (half or small), 30 (full) or 60 (large). Dodge "
            "what is thrown; of shots, only the round’s first, if seen, at half."
        ),
    ]


def _ranges(weapon: Weapon, close: str) -> Phrase:
    skill, reach = weapon.skill.value, handling(weapon.item).range
    return Phrase(
        "{}: *{}%* to {} yards, *{}%* to {}, *{}%* to {}, *{}%* to {}.",
        weapon.name, 2 * skill, close, skill, reach,
        divide_up(skill, 2), 2 * reach, divide_up(skill, 5), 4 * reach,
    )  # fmt: skip


def _wounds(hero: Adventurer) -> Phrase:
    falling = "At 1 or 2 hit points you are unconscious, and at 0 dead."
    if hero.characteristics["POW"].missing:
        return Phrase("*Wounds.* {}", falling)
    return Phrase(
        "*Wounds.* When minor wounds add up to *{},* roll *{}* or faint. {}",
        _figure(hero.major_wound, "half your hit points", int),
        _figure(hero.characteristics["POW"], "POW × 4", lambda power: f"{4 * power}%"),
        falling,
    )


def _experience(hero: Adventurer, state: State) -> Phrase:
    mastery = ""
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
