"""The rules that are asked for at the table, with this adventurer's figures in them."""

from hero_forge.engine.sheet.blocks import Band, Column, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.rules.shared.sheet.combat import attack_matrix
from hero_forge.rules.shared.sheet.scores import figure_or
from hero_forge.rules.torang import borrowed
from hero_forge.rules.torang.combat_tables import DEFENCES, FURTHER_DEFENCE, HINDRANCE, MATRIX, days_healing
from hero_forge.rules.torang.hero import Adventurer


def how_to_roll(hero: Adventurer) -> Prose:
    roll = "Roll *D100 at or under* a skill, a Rune, a Passion or a characteristic’s percentage."
    if hero.uses_degrees:
        roll = "Roll *D100 at or under* a score. *Doubles* make a success a critical and a failure a fumble."
    defend = Phrase(
        "Answer a hit with *Dodge or a weapon,* at −{} for each earlier defence this round. "
        "Fail, and take the damage less your armour.",
        FURTHER_DEFENCE,
    )
    basis = borrowed.SKILL_ROLLS, borrowed.EXCHANGES, borrowed.DOUBLES if hero.uses_degrees else None
    return Prose("How to roll", [Phrase(roll), defend], style="aside", reference=True, basis=basis)


def reference(hero: Adventurer) -> list[Band]:
    return [Band([[_matrix(hero), _fighting()], [_wounds(hero), _other_contests(hero)]])]


def _matrix(hero: Adventurer) -> Listing:
    columns = (Column(level.capitalize(), align="centre", group="Defence") for level in DEFENCES)
    outcomes = {attack.capitalize(): blows for attack, blows in MATRIX.items()}
    hint = "" if hero.uses_degrees else "Criticals and fumbles are optional"
    return attack_matrix(columns, outcomes, hint=hint, basis=borrowed.EXCHANGES)


def _fighting() -> Prose:
    paragraphs = [
        Phrase(
            "*A round* is about 10 seconds. The highest initiative acts first, and each attacks once. Only "
            "an attack that succeeds is answered. No defence counts as a failure."
        ),
        Phrase("*A hit* does the weapon’s damage and your bonus, less armour."),
        Phrase(
            "*A critical* is a success on doubles. A critical hit does the weapon’s highest roll and your "
            "rolled bonus, and ignores armour. *A fumble* is a failure on doubles: you lose your next attack "
            "or, if defending, the round’s other defences."
        ),
        Phrase(
            "*Missiles* have half the chance out to twice their range, and a fifth out to four times. A "
            "thrown weapon can be dodged, or parried with a medium or large shield. You can dodge only a "
            "round’s first shot, if you see it, at half Dodge."
        ),
    ]
    basis = borrowed.EXCHANGES, borrowed.ORDER_OF_ACTION, borrowed.ARMOUR_IN_PLAY, borrowed.DOUBLES
    return Prose("A fight", paragraphs, style="running", reference=True, basis=basis)


def _wounds(hero: Adventurer) -> Prose:
    constitution = hero.characteristics["CON"]
    paragraphs = [
        Phrase(
            "*A Major Wound* is one injury of *{}* or more. Roll *{}* or less, or be hindered until it is "
            "treated. A failure knocks you out if you have fewer hit points than {}.",
            figure_or(hero.major_wound, "a third of your hit points"),
            figure_or(hero.abilities["CON"], "five times CON", int),
            figure_or(hero.major_wound, "that third"),
        ),
        Phrase(
            "*Hindered.* With hit points below *{},* or a load above *{},* physical actions suffer. The "
            "gamemaster sets the penalty: try −{}.",
            figure_or(hero.major_wound, "your Major Wound"),
            figure_or(hero.enc, "your ENC", int),
            HINDRANCE,
        ),
        Phrase(
            "*At 0* you are unconscious. Below 0 you die in *{}* minutes unless you are stabilised, and at "
            "once at *{}.*",
            figure_or(constitution, "CON"),
            f"−{hero.hit_points.value}" if hero.hit_points.get() else "minus your full hit points",
        ),
        Phrase(
            "*Healing* takes a kit and a few minutes. A success wakes you, stabilises you, or mends 1D6 of "
            "one injury, once. A day’s rest mends *{}.*",
            figure_or(constitution, "CON ÷ 4", days_healing),
        ),
    ]
    return Prose("Wounds and healing", paragraphs, style="running", reference=True, basis=borrowed.INJURY)


def _other_contests(hero: Adventurer) -> Prose:
    paragraphs = [
        Phrase(
            "*An argument* runs like a fight, with no armour: Persuasion meets Insight, and social damage "
            "comes off Determination. Below *{}* most actions suffer, or you may be stunned. At 0 you give "
            "up.",
            figure_or(hero.major_doubt, "your Major Doubt"),
        ),
        Phrase(
            "*Against a spirit* both sides roll Spirit Combat and deal spirit damage. At 0 magic points you "
            "collapse, and may be possessed."
        ),
        Phrase(
            "*Spirit Magic* costs its level in magic points. *Rune Magic* is counted as it is used. The "
            "gamemaster rules on casting rolls, and on recovery."
        ),
        Phrase("*Experience.* Tick what you use. The gamemaster awards the points."),
    ]
    basis = borrowed.EXCHANGES, borrowed.CASTING
    return Prose("Words, spirits and spells", paragraphs, style="running", reference=True, basis=basis)
