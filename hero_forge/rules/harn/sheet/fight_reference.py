"""The rules of a fight on one page, for the gamemaster."""

from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import d100_span, signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.anatomy import AIMS, MIDDLE, aimed_faces
from hero_forge.rules.harn.borrowed import COMBAT, FATIGUE_RATE, INJURIES, SKILL_ROLLS
from hero_forge.rules.harn.fight.chances import LEAST_CHANCE, MOST_CHANCE
from hero_forge.rules.harn.fight.conditions import PRONE, UNAWARE
from hero_forge.rules.harn.fight.fighter import HarnFighter
from hero_forge.rules.harn.fight_tables import AIMED_STRIKES, BODY_PLANS, COMBAT_MODIFIERS, MISSILE_MATRIX
from hero_forge.rules.harn.handling import RANGES
from hero_forge.rules.harn.injuries import IMPACTS_TO_A_COLUMN, POINTS_TO_A_LEVEL
from hero_forge.rules.harn.sheet import reference
from hero_forge.rules.harn.tables import LOCATIONS, STRIKES
from hero_forge.rules.shared.sheet.combat import attack_matrix
from hero_forge.rules.shared.sheet.fight_reference import (
    an_exchange,
    conditions,
    other_bodies,
    rules,
    the_round,
)


def fight_reference(tables: Tables) -> list[Band]:
    return [
        Band([[_round(tables)], [_exchange()], [_outcomes()]]),
        Band([[reference.melee_matrix(tables)]]),
        Band([[_missile_matrix(tables)], [_missiles(tables)]], (1.5, 1)),
        Band([[_strikes(tables)], [_injuries(), reference.treatment(tables)]], (1.1, 1)),
        Band([[_beasts(tables)]], spare=1),
    ]


def _round(tables: Tables) -> Prose:
    modifiers = tables[COMBAT_MODIFIERS]
    amounts = (signed(modifiers[id].amount) for id in ("high", "low", "prone_foe", "extra_foe"))
    paragraphs = (
        Phrase("*Count down* from the best Initiative."),
        Phrase(
            "*Chances* lose the physical penalty, and stay within {} to {}. Multiples of five are "
            "*critical,* and other rolls *marginal.*",
            LEAST_CHANCE,
            MOST_CHANCE,
        ),
        Phrase("*Aim* high {}, low {}. A *prone foe* {}. Each *extra foe* {} to defence.", *amounts),
        *conditions((PRONE, UNAWARE), COMBAT).paragraphs,
    )
    return the_round(HarnFighter.seconds_a_round, paragraphs, (COMBAT, SKILL_ROLLS, modifiers))


def _exchange() -> Prose:
    steps = {
        "Declare": "Name the aim and the aspect. The defender names a defence.",
        "Roll": "Both roll D100. Look the two up.",
        "Impact": "Add the aspect’s figure to the dice.",
        "Locate": "Roll D100, and take off that spot’s armour against the aspect.",
        "Injure": f"What is left picks the injury. Each level is {POINTS_TO_A_LEVEL} points of penalty.",
        "Test": "For a kill, a fumble or stumble, and shock.",
    }
    return an_exchange(steps, (COMBAT, INJURIES))


def _outcomes() -> Prose:
    paragraphs = (
        reference.OUTCOMES,
        Phrase("*Block:* 3D6 over its quality breaks a weapon. The poorer rolls first, and only one breaks."),
        reference.slips_and_fatigue("DEX", "AGL", "your rate", "your recovery"),
    )
    return rules("Outcomes", paragraphs, (COMBAT, FATIGUE_RATE))


def _missile_matrix(tables: Tables) -> Listing:
    table = tables[MISSILE_MATRIX]
    columns = reference.matrix_columns([row.name for row in table], "Block", "Dodge")
    outcomes = {row.name: [*row.block, *row.dodge, row.ignore] for row in table}
    matrix = attack_matrix(columns, outcomes, hint="A wild one may hit a bystander", basis=(COMBAT, table))
    return replace(matrix, title="Missiles")


def _missiles(tables: Tables) -> Prose:
    modifiers = tables[COMBAT_MODIFIERS]
    ranges = ", ".join(f"{id} {signed(modifiers[id].amount)}" for id in RANGES)
    paragraphs = (
        Phrase("*Range* sets the impact, and moves the chance: {}.", ranges),
        Phrase("*A shield* blocks at its full chance."),
        Phrase("*A weapon* blocks a throw at half, and a shot at {}.", LEAST_CHANCE),
        Phrase("*Dodge* is whole against a throw, and half against a shot. Nobody counterstrikes."),
    )
    return rules("At range", paragraphs, (COMBAT, modifiers))


def _strikes(tables: Tables) -> Listing:
    middle = {row.id: range(row.low, row.high + 1) for row in tables[STRIKES]}
    aims = [middle if aim == MIDDLE else aimed_faces(tables, aim) for aim in AIMS]
    rows = [row for row in tables[LOCATIONS] if any(row.id in faces for faces in aims)]
    rows.sort(key=lambda row: middle[row.id].start if row.id in middle else 0)
    columns = (
        Column("", 3.4),
        *(Column(aim.capitalize(), 1.7, "centre", group="D100, by aim") for aim in AIMS),
        *(
            Column(f"{at * IMPACTS_TO_A_COLUMN + 1}+", 1, "centre", ruled=not at, group="Impact past armour")
            for at in range(max((len(row.injuries) for row in rows), default=0))
        ),
    )
    lines = [
        Line(
            (
                row.name,
                *(d100_span(faces[row.id]) if row.id in faces else DASH for faces in aims),
                *(code if code[0] in "MS" else Phrase("*{}*", code) for code in row.injuries),
            ),
            basis=row,
        )
        for row in rows
    ]
    hint, basis = "On a limb, odd is left", (tables[STRIKES], tables[AIMED_STRIKES])
    return Listing("Strikes", columns, lines, hint=hint, tight=True, reference=True, basis=basis)


def _injuries() -> Prose:
    paragraphs = (
        reference.INJURY_RULE,
        reference.shock_and_death("END"),
        reference.severing("STR"),
        reference.WAKING,
        reference.healing("END"),
    )
    return rules("Injuries and healing", paragraphs, INJURIES, hint="Losing more blood than END kills")


def _beasts(tables: Tables) -> Prose:
    plans: dict[str, list[tuple[str, str]]] = {}
    for row in tables[BODY_PLANS]:
        part = d100_span(range(row.low, row.high + 1)), " ".join((row.name.lower(), *row.injuries))
        plans.setdefault(row.plan, []).append(part)
    return other_bodies(
        plans, tables[BODY_PLANS], "D100 at any aim, with the injury for each column of impact"
    )
