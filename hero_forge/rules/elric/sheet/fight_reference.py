"""The rules of a fight on one page, for the gamemaster."""

from hero_forge.engine.sheet.blocks import Band, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric import borrowed
from hero_forge.rules.elric.fight.arms import RANKS
from hero_forge.rules.elric.fight.attacks import LEAST_SHARE
from hero_forge.rules.elric.fight.conditions import DYING, FALLEN, STUNNED, UNAWARE
from hero_forge.rules.elric.fight.fighter import ElricFighter
from hero_forge.rules.elric.fight.wounds import VENOM_ROUNDS
from hero_forge.rules.elric.fight_tables import HEALING, RANGES, SHIELD_COVER
from hero_forge.rules.elric.health import DODGE_PENALTY
from hero_forge.rules.elric.sheet import combat
from hero_forge.rules.elric.sheet.reference import healing, range_rule, under_fire
from hero_forge.rules.shared.sheet.fight_reference import an_exchange, conditions, rules, the_round


def fight_reference(tables: Tables) -> list[Band]:
    states = conditions((FALLEN, UNAWARE, STUNNED, DYING), (borrowed.DEFENCES, borrowed.COLLAPSE))
    return [
        Band([[_round()], [_exchange()], [_levels()]], (1, 1.4, 1)),
        Band([[combat.attack_and_defence(tables)]]),
        Band(
            [
                [_wounds(tables), states, _missiles(tables)],
                [combat.major_wounds(tables, "half the hit points")],
            ],
            (1, 1.2),
        ),
        Band([[combat.melee_fumbles(tables)]]),
        Band([[combat.missile_fumbles(tables)]]),
    ]


def _round() -> Prose:
    paragraphs = (
        Phrase(
            "*Count down* from the highest DEX. A long weapon’s first blow precedes them all. Ties go to "
            "length, and then to skill."
        ),
        Phrase(
            "*Further attacks* come {} ranks apart. You may split a skill into shares of {}% or more.",
            RANKS,
            LEAST_SHARE,
        ),
    )
    return the_round(ElricFighter.seconds_a_round, paragraphs, borrowed.ORDER_OF_ACTION)


def _levels() -> Prose:
    paragraphs = (
        Phrase("*Impale:* 01, with an impaling weapon."),
        Phrase("*Critical:* up to skill ÷ 5 (round up)."),
        Phrase("*Success:* up to the skill."),
        Phrase("*Fumble:* 00 always, and 99 unless the skill passes 100%."),
    )
    return rules("Levels of success", paragraphs, None)


def _exchange() -> Prose:
    steps = {
        "Attack": "Roll the skill or less on D100.",
        "Defend": f"Meet a hit with a parry or Dodge, at −{DODGE_PENALTY} for each earlier try this round.",
        "Compare": "Look the two rolls up below.",
        "Damage": "Roll the weapon and the bonus. To double it, roll only the weapon twice.",
        "Armour": "Roll it, and take it off. What is left makes one wound.",
    }
    return an_exchange(steps, borrowed.DEFENCES)


def _missiles(tables: Tables) -> Prose:
    parry = Phrase("*A weapon* parries a throw at a fifth, and a shot never.")
    paragraphs = range_rule(tables, "DEX ÷ 3"), under_fire(tables), parry
    return rules("At range", paragraphs, (borrowed.MISSILE_FIRE, tables[RANGES], tables[SHIELD_COVER]))


def _wounds(tables: Tables) -> Prose:
    paragraphs = (
        Phrase(
            "*A major wound* is rolled on the table. Make a Luck roll, and you keep the points at stake. "
            "You faint after a round for each hit point left."
        ),
        Phrase("*Minor wounds* that add up to a major one: roll POW × 4, or faint."),
        Phrase("*At 1 or 2 hit points* you are unconscious, and at 0, dying."),
        Phrase(
            "*Venom* acts {} rounds after it wounds. Its chance is 50 + 5 × (potency − CON). It does its "
            "potency in damage, or half on a failure.",
            VENOM_ROUNDS,
        ),
        healing(tables),
    )
    basis = borrowed.MAJOR_WOUND_SHOCK, borrowed.COLLAPSE, borrowed.RESISTANCE, tables[HEALING]
    return rules("Wounds and healing", paragraphs, basis)
