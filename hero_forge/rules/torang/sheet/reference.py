"""The rules that are asked for at the table, with this adventurer's figures in them."""

from hero_forge.engine.sheet.blocks import Band, Column, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.shared.sheet.combat import attack_matrix
from hero_forge.rules.shared.sheet.scores import figure_or
from hero_forge.rules.torang import borrowed
from hero_forge.rules.torang.fight_tables import FUMBLES, LEVELS, MATRIX, RANGES, TREATMENTS, fight_figures
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.wounds import days_healing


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
        fight_figures(hero.tables).further_defence,
        figure_or(hero.hit_points, work=lambda points: 2 * points),
    )
    basis = borrowed.SKILL_ROLLS, borrowed.EXCHANGES, borrowed.DOUBLES if hero.uses_degrees else None
    return Prose(
        "How to roll", [Phrase(f"{roll} {load}"), defend], style="aside", reference=True, basis=basis
    )


def _death(hero: Adventurer) -> str:
    return f"−{hero.hit_points.value}" if hero.hit_points.get() else "minus your full hit points"


def reference(hero: Adventurer) -> list[Band]:
    blows = matrix(hero.tables, hero.uses_degrees), fighting(hero.tables)
    return [Band([blows, [_wounds(hero), _other_contests(hero)]])]


def matrix(tables: Tables, uses_degrees: bool) -> Listing:
    columns = (Column(level.capitalize(), align="centre", group="Defence") for level in LEVELS)
    outcomes = {row.name: [row.against(level) for level in LEVELS] for row in tables[MATRIX]}
    hint = "" if uses_degrees else "Criticals and fumbles are optional"
    return attack_matrix(columns, outcomes, hint=hint, basis=borrowed.EXCHANGES)


def _fumbles(tables: Tables, kind: str) -> str:
    rows = [row for row in tables[FUMBLES] if row.kind == kind]
    return rows[0].name.lower() if len(rows) == 1 else "rolls on the gamemaster’s table"


def fighting(tables: Tables, beside_tables: bool = False) -> Prose:
    """`beside_tables` leaves out what those of fumbles and ranges say."""
    long, extreme = tables[RANGES]["long"], tables[RANGES]["extreme"]
    attacker, defender = _fumbles(tables, "attack"), _fumbles(tables, "defence")
    ranges = (
        f"divide your chance by {long.divisor}, up to {long.reach} times the range, and by "
        f"{extreme.divisor}, up to {extreme.reach} times."
    )
    paragraphs = [
        Phrase(
            "*Each round* of 10 seconds or so, take turns from the highest initiative down, with one attack "
            "apiece. You need not defend against a miss. If you do not defend, read the Failure column."
        ),
        Phrase("*On a hit,* roll the total damage, which has your bonus in it. Armour lessens it."),
        Phrase(
            "*Criticals* are doubles that succeed. With a critical hit, count the weapon’s dice at their "
            "best, roll only the bonus, and skip armour. *Fumbles* are doubles that fail, and 00 at any "
            "skill.{}",
            "" if beside_tables else f" An attacker who fumbles {attacker}; a defender {defender}.",
        ),
        Phrase(
            "*{}* {} use Dodge or a medium or large shield. Against a shot that you see coming, use half "
            "your Dodge, if it is the first this round.",
            *(
                ("Missiles.", "Against a throw,")
                if beside_tables
                else ("Long shots", f"{ranges} Against a throw,")
            ),
        ),
    ]
    basis = borrowed.EXCHANGES, borrowed.ORDER_OF_ACTION, borrowed.ARMOUR_IN_PLAY, borrowed.DOUBLES
    return Prose("A fight", paragraphs, style="running", reference=True, basis=basis)


def _wounds(hero: Adventurer) -> Prose:
    constitution = hero.characteristics["CON"]
    figures = fight_figures(hero.tables)
    paragraphs = [
        Phrase(
            "*A Major Wound* is one injury of *{}* or more. Roll *{}* or less, or be hindered until it is "
            "treated. A failure knocks you out if you have fewer hit points than {}.",
            figure_or(hero.major_wound, "a third of your hit points"),
            figure_or(hero.abilities["CON"], "five times CON", int),
            figure_or(hero.major_wound, "that third"),
        ),
        Phrase(
            "*Hindered.* With hit points below *{},* physical actions are at −{}. With a load above *{},* "
            "the gamemaster sets the penalty.",
            figure_or(hero.major_wound, "your Major Wound"),
            figures.hindrance,
            figure_or(hero.enc, "your ENC limit", int),
        ),
        Phrase(
            "*At 0* you pass out. Any lower, and you have *{}* minutes to live unless a healer stabilises "
            "you. Reaching *{}* kills outright.",
            figure_or(constitution, "CON"),
            _death(hero),
        ),
        Phrase(
            "*Healing.* Spend some minutes with a healer’s kit. Success rouses or stabilises the "
            "patient, or cures {} of an untreated injury. Rest cures *{}* a day.",
            hero.tables[TREATMENTS]["injury"].heals,
            figure_or(
                constitution, f"CON ÷ {figures.rest}", lambda points: days_healing(points, figures.rest)
            ),
        ),
    ]
    return Prose("Wounds and healing", paragraphs, style="running", reference=True, basis=borrowed.INJURY)


def _other_contests(hero: Adventurer) -> Prose:
    paragraphs = [
        Phrase(
            "*In an argument,* attack with Persuasion and defend with Insight. Social damage comes straight "
            "off Determination. Below *{}* every action is at −{}. At 0 you give up.",
            figure_or(hero.major_doubt, "your Major Doubt"),
            fight_figures(hero.tables).hindrance,
        ),
        Phrase(
            "*A spirit* is fought likewise, with Spirit Combat on both sides. If it beats you, or your magic "
            "points run out, you may be possessed."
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
