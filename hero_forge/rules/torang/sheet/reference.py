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
        roll = "Roll *D100 at or under* a score. *Doubles* are criticals, or else fumbles, as 00 always is."
    load = (
        "*You are overloaded,* and so hindered."
        if hero.overloaded
        else "A load above your limit hinders you."
    )
    defend = Phrase(
        "Defend with *Dodge or a weapon,* at −{} for each earlier try this round. Fail, and take the damage "
        "less armour." + (" Wounds of *{}* in all kill." if hero.hit_points.get() else ""),
        FURTHER_DEFENCE,
        figure_or(hero.hit_points, work=lambda points: 2 * points),
    )
    basis = borrowed.SKILL_ROLLS, borrowed.EXCHANGES, borrowed.DOUBLES if hero.uses_degrees else None
    return Prose(
        "How to roll", [Phrase(f"{roll} {load}"), defend], style="aside", reference=True, basis=basis
    )


def _death(hero: Adventurer) -> str:
    return f"−{hero.hit_points.value}" if hero.hit_points.get() else "minus your full hit points"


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
            "*Each round* of 10 seconds or so, take turns from the highest initiative down, with one attack "
            "apiece. You need not defend against a miss. If you do not defend, read the Failure column."
        ),
        Phrase("*On a hit,* roll the total damage, which has your bonus in it. Armour lessens it."),
        Phrase(
            "*Criticals* are doubles that succeed. With a critical hit, count the weapon’s dice at their "
            "best, roll only the bonus, and skip armour. *Fumbles* are doubles that fail, and 00 at any "
            "skill. Fumble an attack and you forfeit the next; fumble a defence and it is your last this "
            "round."
        ),
        Phrase(
            "*Long shots* halve your chance, up to double range, and then divide it by 5, up to quadruple. "
            "Against a throw, use Dodge or a medium or large shield. Against a shot that you see coming, use "
            "half your Dodge, if it is the first this round."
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
            figure_or(hero.enc, "your ENC limit", int),
            HINDRANCE,
        ),
        Phrase(
            "*At 0* you pass out. Any lower, and you have *{}* minutes to live unless a healer stabilises "
            "you. Reaching *{}* kills outright.",
            figure_or(constitution, "CON"),
            _death(hero),
        ),
        Phrase(
            "*Healing.* Spend some minutes with a healer’s kit. Success rouses or stabilises the "
            "patient, or cures 1D6 of an untreated injury. Rest cures *{}* a day.",
            figure_or(constitution, "CON ÷ 4", days_healing),
        ),
    ]
    return Prose("Wounds and healing", paragraphs, style="running", reference=True, basis=borrowed.INJURY)


def _other_contests(hero: Adventurer) -> Prose:
    paragraphs = [
        Phrase(
            "*In an argument,* attack with Persuasion and defend with Insight. Social damage comes straight "
            "off Determination. Below *{}* most actions suffer, or you may be stunned. At 0 you give up.",
            figure_or(hero.major_doubt, "your Major Doubt"),
        ),
        Phrase(
            "*A spirit* is fought with Spirit Combat, and spirit damage drains magic points. At 0 you "
            "collapse, and may be possessed."
        ),
        Phrase(
            "*Spirit Magic* costs its level in magic points. *Rune Magic* is counted as it is used. The "
            "gamemaster rules on casting rolls, and on recovery."
        ),
        Phrase(
            "*POW vs POW.* The target may shake the spell off, by pitting its POW against yours. The game’s "
            "roll for this is not known, so the gamemaster sets one."
        ),
        Phrase("*Experience.* Tick what you use. The gamemaster awards the points."),
    ]
    basis = borrowed.EXCHANGES, borrowed.CASTING
    return Prose("Words, spirits and spells", paragraphs, style="running", reference=True, basis=basis)
