"""The rules of a fight on one page, for the gamemaster."""

from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import d100_span
from hero_forge.engine.text.words import DASH
from hero_forge.rules.shared.sheet.fight_reference import an_exchange, conditions, rules
from hero_forge.rules.torang import borrowed
from hero_forge.rules.torang.fight.conditions import GIVEN_UP, KNOWN, OFF_GUARD, POSSESSED, hindrances
from hero_forge.rules.torang.fight_tables import FIGURES, FUMBLES, RANGES, SHIELDS, TREATMENTS, fight_figures
from hero_forge.rules.torang.sheet.reference import fighting, matrix


def fight_reference(tables: Tables) -> list[Band]:
    lesser = (each for each in KNOWN if not each.down)
    states = *lesser, OFF_GUARD, *hindrances(fight_figures(tables).hindrance), GIVEN_UP, POSSESSED
    return [
        Band([[fighting(tables, beside_tables=True)], [_exchange(tables)]]),
        Band([[matrix(tables, uses_degrees=False), _fumbles(tables)], [_ranges(tables), _shields(tables)]]),
        Band([[_harm()]]),
        Band([[_treatments(tables)]]),
        Band([[conditions(states, (borrowed.INJURY, tables[FIGURES]))], [_without_weapons()]]),
        Band([[Prose("Notes", [], fill=True)]], spare=1),
    ]


def _exchange(tables: Tables) -> Prose:
    further = fight_figures(tables).further_defence
    steps = {
        "Attack": "Roll the skill or less on D100. A miss ends it.",
        "Defend": f"Roll Dodge, a weapon or a shield, at −{further} for each earlier defence this round. "
        "One who cannot see it coming has no defence.",
        "Compare": "Look the two rolls up below.",
        "Damage": "Roll it, and take off the armour. There are no hit locations, and no weapon wears out.",
        "Injure": "What is left is one injury. Look it up under Harm, and then the hit points that remain.",
    }
    return an_exchange(steps, (borrowed.EXCHANGES, borrowed.ARMOUR_IN_PLAY, tables[FIGURES]))


def _fumbles(tables: Tables) -> Listing:
    columns = Column(), Column(style="quiet"), Column(width=3.4)
    lines = [
        Line((row.kind.capitalize(), d100_span(range(row.low, row.high + 1)), row.name), True, basis=row)
        for row in sorted(tables[FUMBLES], key=lambda row: (row.kind, row.low))
    ]
    return Listing("Fumbles", columns, lines, hint="D100", tight=True, reference=True)


def _ranges(tables: Tables) -> Listing:
    columns = Column(width=2), Column("Out to", 1.5), Column("Chance", 1, "right", "strong")
    lines = [
        Line(
            (row.name, f"range × {row.reach}", f"÷ {row.divisor}" if row.divisor > 1 else "whole"), basis=row
        )
        for row in tables[RANGES]
    ]
    return Listing("Missiles", columns, lines, tight=True, reference=True)


def _shields(tables: Tables) -> Listing:
    columns = Column(width=2), Column("Off a shot’s chance", 1.5, "right", "strong")
    lines = [Line((row.name, f"−{row.cover}"), basis=row) for row in tables[SHIELDS]]
    return Listing("Cover", columns, lines, tight=True, reference=True)


def _harm() -> Listing:
    columns = (
        Column("", 1.3),
        Column("Hit points", 2),
        Column("Determination", 2),
    )
    rows = (
        (
            "A third or more, at one blow",
            Phrase("*Major Wound.* Roll CON × 5, or be hampered."),
            Phrase("*Major Doubt.* Roll POW × 5, or be shaken."),
        ),
        (
            "Less than a third left",
            "Badly hurt. Failing that roll knocks you out.",
            "In doubt. Failing that roll makes you give up.",
        ),
        ("0 left", "Unconscious.", "You give up."),
        ("Below 0", "Dying, with CON minutes to be stabilised.", DASH),
        ("Minus the full score", "Dead.", DASH),
    )
    lines = [Line(row, strong=True) for row in rows]
    return Listing(
        "Harm",
        columns,
        lines,
        hint="A third of the full score is rounded down",
        tight=True,
        reference=True,
        basis=(borrowed.INJURY, borrowed.WILLS),
    )


def _treatments(tables: Tables) -> Listing:
    columns = Column(width=1.3), Column("", 3.4), Column("", 0.8, "right", "strong")
    lines = [
        Line((row.name, row.help, "" if row.heals == "0" else f"{row.heals} HP"), True, basis=row)
        for row in tables[TREATMENTS]
    ]
    rest = "Rest", "For each day, rounded down, and 1 at least.", f"CON ÷ {fight_figures(tables).rest} HP"
    lines.append(Line(rest, True, basis=tables[FIGURES]["rest"]))
    hint = "A treatment takes a Healing roll, a healer’s kit and a few minutes"
    return Listing("Healing", columns, lines, hint=hint, tight=True, reference=True, basis=borrowed.INJURY)


def _without_weapons() -> Prose:
    paragraphs = (
        Phrase(
            "*Words* go by the same steps, with Persuasion against Insight, in the order of social "
            "initiative. Social damage comes off Determination, and no armour counts."
        ),
        Phrase(
            "*Spirits* pit Spirit Combat against Spirit Combat, in the order of spirit initiative. "
            "Damage comes off Determination, or off magic points. A spirit possesses whom it fells."
        ),
        Phrase(
            "*Venom* enters with any injury. Its strength is damage that passes armour. Roll CON × 5 to "
            "halve it, and to escape whatever else it does."
        ),
    )
    return rules("Words, spirits and venom", paragraphs, (borrowed.WILLS, borrowed.INJURY))
