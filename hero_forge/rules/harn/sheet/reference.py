"""The rules that are asked for at the table, with this hero's figures in them."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.harn.borrowed import (
    COMBAT,
    DEVELOPMENT,
    FATIGUE_RATE,
    INJURIES,
    INVOKING,
    SKILL_ROLLS,
)
from hero_forge.rules.harn.fight_tables import COMBAT_MODIFIERS, MELEE_MATRIX, TREATMENT
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import POINTS_TO_A_LEVEL
from hero_forge.rules.harn.skills import CAPS
from hero_forge.rules.shared.sheet.combat import attack_matrix
from hero_forge.rules.shared.sheet.scores import figure_or, name_and_figure

OUTCOMES = Phrase(
    "*A* is the attacker, *D* the defender, *B* both. With a number, they hit for that many D6; with "
    "*F* they test for a fumble, with *S* for a stumble. *TA* gives the defender a free action, once "
    "a turn."
)
INJURY_RULE = Phrase(
    "*Injuries* are Minor, Serious, Grievous or may Kill. Test for a fumble if an arm is hurt, a "
    "stumble if a leg. *G or K* fails that test and, burns aside, *bleeds* anywhere: 1 a minute, "
    "until Physician succeeds."
)
WAKING = Phrase(
    "*Waking* takes a shock roll, one try a turn. Fail one more and you are *in shock:* half speed, "
    "no skill or defence. Heal it 4-hourly from rate 5: CF −2, MF −1, MS +1, CS +2. A 6 cures, a 0 "
    "kills."
)


def shock_and_death(endurance: str) -> Phrase:
    return Phrase(
        "*Shock,* at each new injury: 1D6 for every {} of injury and fatigue (one at least); over *{}*, "
        "you pass out. *K4, K5:* 4D6 or 5D6 over *{}* kills.",
        POINTS_TO_A_LEVEL, endurance, endurance,
    )  # fmt: skip


def slips_and_fatigue(dexterity: str, agility: str, rate: str, recovery: str) -> Phrase:
    return Phrase(
        "*Fumble* over *{}*, *stumble* over *{}*: 3D6, + 1 per {} of the whole penalty. "
        "*Fatigue:* gain *{}* a minute of effort; shed *{}* a round of rest.",
        dexterity, agility, POINTS_TO_A_LEVEL, rate, recovery,
    )  # fmt: skip


def healing(endurance: str) -> Phrase:
    return Phrase(
        "*Treat* an injury once, with the Physician table’s bonus. Its rate moves: CF −1, MS +1, CS +2. "
        "*Heal* each fifth day: your chance is rate × *{}*, plus half the physician’s ML. MS mends 5 "
        "points, CS 10.",
        endurance,
    )


def severing(strength: str) -> Phrase:
    return Phrase(
        "*Severing:* for G or K from an edge, to the neck, the groin or a limb (not shoulder or hip), "
        "roll a D6 for each level. Above {}, the part is lost, and it counts as G5.",
        strength,
    )


def rule_notes(hero: Adventurer) -> Prose:
    endurance, dexterity, agility = (figure_or(hero.attributes[id]) for id in ("END", "DEX", "AGL"))
    rate = figure_or(hero.fatigue_rate, "the rate")
    notes = [
        Phrase(
            "*D100* at or under the bold number. Injury and fatigue come off bodily rolls; then hold it "
            "within 5 to 95. Ending in 0 or 5 is critical."
        ),
        shock_and_death(endurance),
        slips_and_fatigue(dexterity, agility, rate, figure_or(hero.recovery)),
    ]
    return Prose("Rolls", notes, style="aside", reference=True, basis=(SKILL_ROLLS, COMBAT, FATIGUE_RATE))


def melee_matrix(tables: Tables) -> Listing:
    table = tables[MELEE_MATRIX]
    columns = matrix_columns([row.name for row in table], "Block", "Counterstrike", "Dodge")
    outcomes = {row.name: [*row.block, *row.counterstrike, *row.dodge, row.ignore] for row in table}
    hint = "Both roll · Critical or Marginal, Failure or Success"
    return attack_matrix(columns, outcomes, hint=hint, basis=(COMBAT, table.provenance), attack_width=1.2)


def matrix_columns(levels: Sequence[str], *defences: str) -> list[Column]:
    rolled = (
        Column(level, 1, "centre", ruled=not at, group=defence)
        for defence in defences
        for at, level in enumerate(levels)
    )
    return [*rolled, Column("Ignore", 1.2, "centre", ruled=True)]


def treatment(tables: Tables) -> Listing:
    """Aspects with the same figures share a line. The first aspect's healing rates are the usual ones."""
    table = tables[TREATMENT]
    bonuses: dict[tuple[str, ...], list[str]] = {}
    rates: dict[tuple[str, ...], list[str]] = {}
    for row in table:
        bonuses.setdefault(row.bonuses, []).append(row.name.lower())
        rates.setdefault(row.rates, []).append(row.name.lower())
    columns = Column(width=2.4), *(Column(each, 1, "centre") for each in "MSG")
    lines = [
        Line((", ".join(aspects).capitalize(), *(signed(int(each)) for each in figures)))
        for figures, aspects in bonuses.items()
    ]
    lines[-1] = replace(lines[-1], ends_group=True)
    lines += [
        Line((f"Rate if {', '.join(aspects)}" if at else "Healing rate", *figures))
        for at, (figures, aspects) in enumerate(rates.items())
    ]
    return Listing(
        "Physician", columns, lines, tight=True, reference=True, basis=(INJURIES, table.provenance)
    )


def _blows(hero: Adventurer) -> list[str]:
    modifiers = hero.tables[COMBAT_MODIFIERS]
    return [
        OUTCOMES,
        Phrase(
            "*Block:* test each weapon, the poorer first, until one breaks (3D6 above its quality). *Order:* "
            "best Initiative first. Each extra foe costs you {} on defence; a foe who is down gives you {}.",
            -modifiers["extra_foe"].amount,
            signed(modifiers["prone_foe"].amount),
        ),
        Phrase(
            "*Missiles:* shields count in full. Halve a parry of a throw, or a Dodge of a shot; to parry a "
            "shot needs 05. Failures just miss. MS on a CS block is Block. Ignored, MS is A2 and CS A3. "
            "No TA, F or S."
        ),
    ]


def _injuries_and_growth(hero: Adventurer) -> list[str]:
    return [
        INJURY_RULE,
        healing(figure_or(hero.attributes["END"])),
        Phrase(
            "*Develop:* for each tick, D100 + SB over the ML adds 1. Without real combat, melee weapons stop "
            "at {} and missiles at {}; without a teacher, Unarmed stops at {}.",
            CAPS["melee"], CAPS["missile"], CAPS["unarmed"],
        ),
    ]  # fmt: skip


def _seldom_needed(hero: Adventurer) -> list[str]:
    return [
        severing(name_and_figure(hero.attributes["STR"])),
        WAKING,
        Phrase(
            "*Traits:* on a D20 up to the left one, you act that way. *Attributes* roll at × 5. *Drink "
            "resistance* is how well you hold your ale: the gamemaster sets any roll."
        ),
    ]


def reference_bands(hero: Adventurer) -> list[Band]:
    """Only the rules that are seldom needed give way to save a page."""

    def band(rules: list[str], basis: Basis, spare: int = 0) -> Band:
        return Band([[Prose("", rules, style="running", split=3, reference=True, basis=basis)]], spare=spare)

    return [
        Band([[melee_matrix(hero.tables)]]),
        band(_blows(hero), COMBAT),
        band(_injuries_and_growth(hero), (INJURIES, DEVELOPMENT)),
        band(_seldom_needed(hero), (INJURIES, SKILL_ROLLS), spare=1),
    ]


def casting_notes() -> Prose:
    notes = Phrase(
        "No physical penalty comes off. The gamemaster sets what casting costs, and how far a talent "
        "reaches. A *fatigue level* is {} points, a *hex* 5 feet and a *round* 10 seconds. *CL* is "
        "complexity level. Figures are for your present ML; *SI* is a tenth of it.",
        POINTS_TO_A_LEVEL,
    )
    return Prose("Casting", [notes], style="aside", reference=True, basis=(SKILL_ROLLS, INVOKING))
