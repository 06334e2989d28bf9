"""The rules that are asked for at the table, with this hero's figures in them."""

from hero_forge.engine.sheet.blocks import Band, Column, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.harn.borrowed import (
    COMBAT,
    DEVELOPMENT,
    FATIGUE_RATE,
    INJURIES,
    INVOKING,
    PHYSICAL_PENALTY,
    SKILL_ROLLS,
)
from hero_forge.rules.harn.combat_tables import IGNORED, LEVELS, MATRIX, TREATMENT
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.shared.sheet.combat import attack_matrix
from hero_forge.rules.shared.sheet.scores import figure_or


def rule_notes(hero: Adventurer) -> Prose:
    endurance, dexterity, agility = (figure_or(hero.attributes[id]) for id in ("END", "DEX", "AGL"))
    rate = figure_or(hero.fatigue_rate, "the rate")
    notes = [
        Phrase(
            "*Roll* D100 at or under the bold number (5 to 95). A roll ending in 0 or 5 is critical. "
            "*Develop:* for each tick, D100 + SB over the ML adds 1."
        ),
        Phrase(
            "*Shock,* after any injury: 1D6 for each 5 of injury and fatigue; over *{}*, you pass out. "
            "*K4, K5:* that many D6 over *{}* kills.",
            endurance, endurance,
        ),
        Phrase(
            "*Fumble* over *{}*, *stumble* over *{}*: 3D6, + 1 for each 5 of the whole penalty. "
            "*Fatigue:* gain *{}* a minute of effort; shed *{}* a round of rest.",
            dexterity, agility, rate, figure_or(hero.recovery),
        ),
    ]  # fmt: skip
    basis = SKILL_ROLLS, DEVELOPMENT, COMBAT, FATIGUE_RATE
    return Prose("", notes, style="running", split=3, reference=True, basis=basis)


def _matrix() -> Listing:
    columns = (
        *(
            Column(level, 1, "centre", ruled=not at, group=defence.title())
            for defence in MATRIX
            for at, level in enumerate(LEVELS)
        ),
        Column("Ignore", 1.2, "centre", ruled=True),
    )
    outcomes = {
        level: [*(result for rows in MATRIX.values() for result in rows[at]), IGNORED[at]]
        for at, level in enumerate(LEVELS)
    }
    hint = "Both roll · Critical or Marginal, Failure or Success"
    return attack_matrix(columns, outcomes, hint=hint, basis=COMBAT, attack_width=1.2)


def _rules(hero: Adventurer) -> list[str]:
    endurance = figure_or(hero.attributes["END"])
    bonuses = (f"{'/'.join(map(signed, each))} {aspect}" for aspect, each in TREATMENT.items())
    return [
        Phrase(
            "*A2, D2, B2:* attacker, defender or both strike, for that many D6. *AF, DF, BF:* they roll to "
            "fumble. *AS, DS, BS:* to stumble. *TA:* the defender acts at once. *Block:* the weapon of lower "
            "quality breaks on 3D6 over it; if it holds, roll for the other."
        ),
        Phrase("*Turns* go by Initiative. Defences are −10 for each foe after the first. "
            "Against the prone, +20."),
        Phrase(
            "*Missiles:* block with a shield, or dodge (a shot at half). A failed attack misses. If ignored, "
            "MS is A2 and CS A3. No TA, fumble or stumble."
        ),
        Phrase(
            "*Injuries* are Minor, Serious, Grievous, or may Kill. On an arm, roll to fumble; on a leg, to "
            "stumble. At level 4 or 5 that fails, and all but a burn *bleeds* 1 a minute, until a Physician "
            "roll stops it."
        ),
        Phrase(
            "*Treat* once, with Physician (M/S/G): {}. The healing rate is 5/4/3 (fire 5/3/2): CF −1, MS +1, "
            "CS +2. *Heal* every 5 days: D100 against rate × *{}* + half the physician’s ML. MS heals 5, "
            "CS 10.",
            ", ".join(bonuses), endurance,
        ),
        Phrase(
            "*Traits:* D20 at or under the left one acts that way; more, the other. *Attributes* roll at "
            "× 5. *Penalties* come off before a total is held to 95."
        ),
    ]  # fmt: skip


def reference_bands(hero: Adventurer) -> list[Band]:
    basis = COMBAT, INJURIES, PHYSICAL_PENALTY, SKILL_ROLLS
    rules = Prose("", _rules(hero), style="running", split=3, reference=True, basis=basis)
    return [Band([[_matrix()]]), Band([[rules]])]


def casting_notes() -> Prose:
    notes = [
        Phrase(
            "*Cast* is a spell’s own ML, or Ritual for an invocation, with no physical penalty. "
            "The gamemaster sets any cost in fatigue or piety."
        ),
        Phrase(
            "*Figures* are for your present ML; SI is a tenth of it. CL is a spell’s complexity level. "
            "A hex is 5 feet, and a round 10 seconds."
        ),
    ]
    return Prose("Casting", notes, style="running", split=2, reference=True, basis=(SKILL_ROLLS, INVOKING))
