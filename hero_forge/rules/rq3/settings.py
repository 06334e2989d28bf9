"""What a campaign may settle or ban. The steps ask these questions, and suit them to the character."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.questions import Choice, Option, Question, Switch, option_for, options_for
from hero_forge.engine.tables.rows import RangeRow
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.rq3.borrowed import COMBINED_METHOD, DELIBERATE_LIMITS
from hero_forge.rules.rq3.hero import CHARACTERISTICS
from hero_forge.rules.rq3.tables import CULTURES, OCCUPATIONS, SPECIES, Occupation, Species
from hero_forge.rules.shared.option_figures import in_columns

AGE_METHOD = Choice(
    "age_method",
    "Age: roll or choose",
    "Leave it to the dice, or agree an age with your gamemaster.",
    "RQ3-03",
    options=(
        Option("roll", "Roll 15 + 2D6", "Between 17 and 27.", True),
        Option("choose", "Choose it", "Any age from 15.", False),
    ),
    default="roll",
    menu=True,
    setting="age_method",
)
COMBAT_MODIFIERS = Choice(
    "combat_modifiers",
    "Attack and parry modifiers",
    "Your characteristics give modifiers, which are added to skills. This settles two of them.",
    "RQ3-26",
    options=(
        Option("published", "As published", "Manipulation helps attacks, and Agility helps parries.", False),
        Option("seed", "Swapped", "Agility helps attacks, and Manipulation helps parries.", True),
    ),
    default="published",
    gamemaster=True,
)
SECONDARY_ROUNDING = Choice(
    "secondary_rounding",
    "Rounding of secondary influences",
    "A secondary characteristic gives half its distance from 10. This settles odd ones below 10.",
    "RQ3-22",
    options=(
        Option("away_from_zero", "Away from zero", "A secondary 9 gives −1, and a 7 gives −2.", False),
        Option("ceiling", "Always upwards", "A secondary 9 gives 0, and a 7 gives −1.", True),
    ),
    default="away_from_zero",
    gamemaster=True,
)
CAPS = Switch(
    "caps", "Caps of 100 and +10",
    "Base chance and years count up to 100, and a secondary characteristic gives +10 at most.", "RQ3-38",
    default=True, gamemaster=True,
)  # fmt: skip
UNOWNED_WEAPONS = Switch(
    "unowned_weapons", "Weapons that are not owned",
    "Lists each weapon that your career taught as if you had one, in case you pick it up.", "RQ3-52",
    gamemaster=True,
)  # fmt: skip
FOREIGN_OCCUPATIONS = Switch(
    "foreign_occupations", "Other cultures’ occupations",
    "Lets a career include work among other peoples.", "RQ3-32", gamemaster=True,
)  # fmt: skip
FAN_OCCUPATIONS = Switch(
    "fan_occupations", "Fan-made occupations",
    "Adds the primitive medicine man and the nomad trader, which are not in the game.", "RQ3-36",
    gamemaster=True,
)  # fmt: skip


def _averages(row: Species) -> str:
    means = (divide_up(dice.lowest + dice.highest, 2) for dice in map(parse_dice, row.dice))
    return in_columns(*(f"{id} {mean}" for id, mean in zip(CHARACTERISTICS, means, strict=True)))


@table_cache()
def _species_options(tables: Tables) -> list[Option[Species]]:
    return [replace(each, detail=_averages(each.value)) for each in options_for(tables[SPECIES])]


def species(tables: Tables) -> Choice[Species]:
    help = "It sets the dice for your characteristics. The figures are averages."
    return Choice(
        "species", "Species", help, "RQ3-09",
        options=_species_options(tables), default="human", menu=True, setting="species",
    )  # fmt: skip


def method() -> Choice[str]:
    options = [
        Option("random", "Random", "Roll each one and take what comes.", "random"),
        Option(
            "deliberate",
            "Deliberate",
            "No dice: share out 80 points.",
            "deliberate",
            provenance=DELIBERATE_LIMITS,
        ),
        Option(
            "combined", "Combined", "Roll, then add up to 6 points.", "combined", provenance=COMBINED_METHOD
        ),
    ]
    help = "How your seven characteristics are set. About 10 is ordinary."
    return Choice("method", "Method", help, "RQ3-05", options=options, default="random", setting="method")


@table_cache()
def _culture_options(tables: Tables) -> list[Option[RangeRow]]:
    return [
        replace(option_for(row, favour=row.high - row.low + 1), span=(row.low, row.high))
        for row in tables[CULTURES]
    ]


def culture(tables: Tables) -> Choice[RangeRow]:
    help = "It sets the occupations open to you, and the weapons that you grew up with."
    return Choice(
        "culture", "Culture", help, "RQ3-28", options=_culture_options(tables), dice="1D8",
        provenance=tables[CULTURES].provenance, setting="culture", alone=True, invented_elsewhere=True,
    )  # fmt: skip


def trades(tables: Tables) -> list[Occupation]:
    return [row for row in tables[OCCUPATIONS] if row.kind != "overlay"]


def _native(row: Occupation) -> Option[Occupation]:
    return replace(option_for(row, detail="Fan-made" if row.kind == "fan" else ""), id=row.key)


def _foreign(tables: Tables, row: Occupation) -> Option[Occupation]:
    """A ban on the trade bars it in every culture."""
    label = f"{row.name} ({tables[CULTURES][row.culture].name})"
    return replace(option_for(row, favour=0), label=label, aliases=(row.key,))


@table_cache()
def occupation_options(
    tables: Tables, culture: str, fan: bool, foreign: bool = False
) -> list[Option[Occupation]]:
    """One culture's occupations, and with `foreign` the others' after them."""
    rows = [row for row in trades(tables) if fan or row.kind != "fan"]
    own = [_native(row) for row in rows if row.culture == culture]
    return own + [_foreign(tables, row) for row in rows if foreign and row.culture != culture]


@table_cache()
def _every_trade(tables: Tables) -> list[Option[Occupation]]:
    by_id = {row.key: _native(row) for row in reversed(trades(tables))}
    return sorted(by_id.values(), key=lambda option: option.label)


@table_cache()
def _every_occupation(tables: Tables) -> list[Option[Occupation]]:
    foreign = [row for row in trades(tables) if row.id != row.key]
    return _every_trade(tables) + [
        replace(_foreign(tables, row), group="For other cultures") for row in foreign
    ]


def parent(tables: Tables) -> Choice[Occupation]:
    help = "You grow up in this trade, and may stay in it or change later."
    return Choice(
        "parent", "Parent’s occupation", help, "RQ3-29",
        options=_every_trade(tables), dice="1D100", setting="parent", alone=True,
    )  # fmt: skip


def occupation(tables: Tables) -> Choice[Occupation]:
    help = "Stay in your first trade, or take up another. It gives you your kit."
    return Choice(
        "occupation", "Present occupation", help, "RQ3-30", options=_every_occupation(tables),
        vary=True, menu=True, setting="occupation", invented_elsewhere=True,
    )  # fmt: skip


def all_settings(tables: Tables) -> list[Question[Any]]:
    return [
        species(tables), AGE_METHOD, COMBAT_MODIFIERS, SECONDARY_ROUNDING, CAPS, UNOWNED_WEAPONS,
        FOREIGN_OCCUPATIONS, FAN_OCCUPATIONS, method(), culture(tables), parent(tables), occupation(tables),
    ]  # fmt: skip
