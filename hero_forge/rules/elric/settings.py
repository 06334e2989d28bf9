"""What a campaign may settle or ban. The steps ask these questions, and suit copies to the character."""

from typing import Any

from hero_forge.engine.questions import Choice, Option, Question, Switch
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.elric.money import bronzes
from hero_forge.rules.elric.tables import HOMELANDS, OCCUPATIONS, PACKAGES, Homeland, Occupation, Package

PACKAGE_POINTS = 20
PACKAGE_SIZE = 13
OCCUPATION_POINTS = 250

TRADE_BEYOND_16 = Switch(
    "trade_beyond_16", "Trade beyond POW 16",
    "Each further trade has the same price and odds.", "ELR-10", gamemaster=True,
)  # fmt: skip
ALLOW_CUSTOM_PACKAGE = Switch(
    "allow_custom_package", "Allow a custom package",
    f"Pick any {PACKAGE_SIZE} skills in place of a ready-made package.", "ELR-21",
    gamemaster=True, only_sways="package",
)  # fmt: skip
WEIGHTED_OCCUPATIONS = Switch(
    "weighted_occupations", "Roll by population",
    "Rolls follow the population, so six in ten are peasants. Otherwise all are equally likely.", "ELR-23",
    gamemaster=True, only_sways="occupation",
)  # fmt: skip
ANY_SPELL = Switch(
    "any_spell", "Allow any spell",
    "Pick three from all the spells, in place of as many as you like from the occupation’s list.", "ELR-25",
    gamemaster=True,
)  # fmt: skip
KEEP_ARMOUR_CHANGE = Switch(
    "keep_armour_change", "Keep the change",
    "What is left of the armour money goes into your purse, and is not lost.", "ELR-43", gamemaster=True,
)  # fmt: skip
ALLOW_ANY_HOMELAND = Switch(
    "allow_any_homeland", "Allow any homeland",
    "Opens Melniboné, Pan Tang and Myyrrhn, which are closed to players as a rule.", "ELR-51",
    gamemaster=True,
)  # fmt: skip


@table_cache()
def package(tables: Tables) -> Choice[Package | None]:
    options: list[Option[Package | None]] = [
        Option(row.id, row.name, row.help, row, span=(row.low, row.high), provenance=row.provenance)
        for row in tables[PACKAGES]
    ]
    options.append(Option("custom", "Custom", ALLOW_CUSTOM_PACKAGE.help, None, rule="ELR-21", favour=0))
    help = f"Your bent in life. It adds {PACKAGE_POINTS} points to each of {PACKAGE_SIZE} skills."
    return Choice(
        "package", "Skill package", help, "ELR-20", options=options, dice="1D4", setting="package", alone=True
    )


@table_cache()
def occupation(tables: Tables) -> Choice[Occupation | None]:
    options: list[Option[Occupation | None]] = [
        Option(
            row.id, row.name, row.help, row, detail=bronzes(row.bronzes) if row.bronzes else "",
            span=(row.low, row.high), provenance=row.provenance, aliases=(row.short_name,),
        )
        for row in tables[OCCUPATIONS]
    ]  # fmt: skip
    help = "Invent your own past, and put the points on any skills."
    options.append(Option("custom", "Custom adventurer", help, None, detail="2D100 bronzes", favour=0))
    help = (
        f"How you lived. It gives {OCCUPATION_POINTS} skill points, perhaps coins (bronzes), "
        "and spells at POW 16."
    )
    return Choice(
        "occupation",
        "Occupation",
        help,
        "ELR-23",
        options=options,
        dice="1D100",
        setting="occupation",
        alone=True,
    )


@table_cache()
def homeland(tables: Tables) -> Choice[Homeland | None]:
    options: list[Option[Homeland | None]] = [
        Option("none", "Undecided", "Settle it later, in play.", None, favour=0)
    ]
    options += [
        Option(
            row.id, row.name, row.help, row,
            detail="" if row.language == "Common" else f"Speaks {row.language}",
            span=(row.low, row.high) if row.low else None, provenance=row.provenance,
        )
        for row in tables[HOMELANDS]
    ]  # fmt: skip
    return Choice(
        "homeland", "Homeland",
        "Where you grew up. It changes no number, and most lands speak Common.", "ELR-51",
        options=options, dice="1D100", default="none", vary=True, setting="homeland",
        menu=True, invented_elsewhere=True,
    )  # fmt: skip


def all_settings(tables: Tables) -> list[Question[Any]]:
    return [
        TRADE_BEYOND_16, ALLOW_CUSTOM_PACKAGE, package(tables), WEIGHTED_OCCUPATIONS, ANY_SPELL,
        occupation(tables), KEEP_ARMOUR_CHANGE, ALLOW_ANY_HOMELAND, homeland(tables),
    ]  # fmt: skip
