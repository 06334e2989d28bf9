"""What a campaign may settle or ban. The steps ask these questions, and suit them to the character."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.questions import Choice, Option, Pick, Question, Switch, option_for, options_for
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.hero import CHARACTERISTICS, FORMS
from hero_forge.rules.rqaig.tables import (
    CULTS,
    CULTURES,
    LEVEL_IDS,
    LEVELS,
    MAGIC_LEVELS,
    PROFESSIONS,
    SCHOOLS,
    SPECIES,
    Cult,
    Culture,
    Profession,
    School,
    Species,
)
from hero_forge.rules.shared.option_figures import in_columns

OTHER_CULTURE = "other"
_METHODS = {
    "average": ("Average", "Take the dice as they fall. The weakest of the four."),
    "random": ("Random", "Roll one more die for each score, and drop one."),
    "deliberate": ("Deliberate", "No dice: a human buys every score from 80 points."),
    "combined": ("Combined", "Roll, then raise the scores: a human has 8 points."),
}
_SWITCHES = {  # skills, then magic, then Wealth and Renown
    "cheaper_skills": ("Skills at lower levels", "Each step down halves the price.", "AIG-60"),
    "raise_skills": ("Raise skills", "Go above your experience, at rising prices.", "AIG-56"),
    "lower_skills": ("Lower basic skills", "Be worse at part of your trade, for a refund.", "AIG-59"),
    "subskills": ("Subskills", "Learn one narrow part, for half the cost.", "AIG-50"),
    "foreign_professions": ("Foreign professions", "Study a living that your people lack.", "AIG-55"),
    "warn_of_waste": ("Warn of waste", "Flags a useless skill, or unspent Renown.", "AIG-47"),
    "split_magic": ("Split magic", "Mix gods, spirits and sorcery.", "AIG-69"),
    "priests": ("Acolytes and priests", "From Magic 5, hold a rank with larger spells.", "AIG-75"),
    "several_cults": ("Several cults", "Each further god costs 1 Power (POW).", "AIG-76"),
    "fetches": ("Start with a fetch", "It is the spirit self of a trained shaman.", "AIG-78"),
    "more_trades": ("Larger trades", "Move Magic, Wealth or Renown by 2 or more.", "AIG-62"),
    "trade_up": ("Trade wealth up", "Pool four small purchases for one large one.", "AIG-91"),
    "foreign_goods": ("Foreign goods", "Other peoples’ weapons sell at double.", "AIG-92"),
    "renown_overlap": ("Renown spreads", "Nearby lands have heard of you too.", "AIG-95"),
}
_USUALLY_ON = ("cheaper_skills", "warn_of_waste")

METHOD = Choice(
    "method",
    "Characteristics",
    "How you find your seven scores, such as Strength.",
    "AIG-07",
    options=[Option(id, label, help, id) for id, (label, help) in _METHODS.items()],
    default="random",
    setting="method",
)
UNOWNED_WEAPONS = Switch(
    "unowned_weapons", "Weapons that are not owned",
    "The sheet lists all that you are trained in.", "AIG-89",
    gamemaster=True,
)  # fmt: skip
SWITCHES = [
    Switch(id, label, help, rule, default=id in _USUALLY_ON, gamemaster=True)
    for id, (label, help, rule) in _SWITCHES.items()
]


def _span(numbers: Iterable[int]) -> str:
    found = sorted(set(numbers)) or [0]
    return f"{found[0]}–{found[-1]}" if len(found) > 1 else str(found[0])


def _level_figures(tables: Tables, at: int) -> str:
    """From the profession that gives least to the one that gives most."""
    rows = tables[PROFESSIONS]
    levels = {str(row.magic[at]) for row in rows}
    magic = [row for row in tables[MAGIC_LEVELS] if row.id in levels]
    points = (points for each in magic for points in (each.cult_magic_points, each.spirit_magic_points))
    return in_columns(
        f"Skills at {tables[LEVELS][LEVEL_IDS[at]].percent}%",
        f"{_span(points)} points of spells",
        f"Magic {_span(row.magic[at] for row in rows)}",
        f"Wealth {_span(row.wealth[at] for row in rows)}",
        f"Renown {_span(row.renown[at] for row in rows)}",
    )


@table_cache()
def level(tables: Tables) -> Choice[int]:
    options = [
        Option(
            row.id, row.name, row.help, at + 1, detail=_level_figures(tables, at), provenance=row.provenance
        )
        for at, row in enumerate(tables[LEVELS][id] for id in LEVEL_IDS)
    ]
    help = "Magic, Wealth and Renown (fame) run from 0 to 6. Your profession sets where you start."
    return Choice("level", "Experience", help, "AIG-01", options=options, default="trained", gamemaster=True)


@table_cache()
def allowed_cultures(tables: Tables) -> Pick[str]:
    options = [Option(row.id, row.name, row.help, row.id) for row in tables[CULTURES]]
    return Pick(
        "allowed_cultures",
        "Cultures",
        "Where heroes may come from.",
        "AIG-03",
        options=options,
        most=len(options),
        gamemaster=True,
    )


def _forms() -> list[Option[str]]:
    return [Option(id, label, help, id) for id, (label, help) in FORMS.items()]


@cache
def allowed_magic() -> Pick[str]:
    return Pick(
        "allowed_magic",
        "Forms of magic",
        "What they may practise.",
        "AIG-04",
        options=_forms(),
        most=len(FORMS),
        gamemaster=True,
    )


def _usual_scores(row: Species) -> str:
    """The average of each characteristic's dice, rounded down."""
    dice = zip(CHARACTERISTICS, map(parse_dice, row.dice), strict=True)
    return ", ".join(f"{id} {(each.lowest + each.highest) // 2}" for id, each in dice)


@table_cache()
def species(tables: Tables) -> Choice[Species]:
    options = [option_for(row, detail=_usual_scores(row)) for row in tables[SPECIES]]
    return Choice(
        "species", "Species", "Each has its own dice. The figures are its average scores.", "AIG-08",
        options=options, default="human", menu=True, setting="species",
    )  # fmt: skip


def culture(tables: Tables) -> Choice[Culture]:
    options = [option_for(row, favour=row.id != OTHER_CULTURE) for row in tables[CULTURES]]
    help = "Your people decide your professions, your magic and your weapons."
    return Choice(
        "culture",
        "Culture",
        help,
        "AIG-40",
        options=options,
        setting="culture",
        alone=True,
        invented_elsewhere=True,
    )


@table_cache()
def _choices_in_words(tables: Tables) -> dict[str, str]:
    return {row.id: counted(row.choices, "choice") for row in tables[PROFESSIONS]}


def profession(tables: Tables) -> Choice[Profession]:
    options = [option_for(row, detail=_choices_in_words(tables)[row.id]) for row in tables[PROFESSIONS]]
    help = "Each gives skills now, and choices: points to spend later on more skills, Magic or Wealth."
    return Choice(
        "occupation",
        "Profession",
        help,
        "AIG-41",
        options=options,
        setting="occupation",
        alone=True,
        invented_elsewhere=True,
    )


def magic_form() -> Choice[str]:
    help = "Nearly everyone in Glorantha knows a little magic of one kind."
    return Choice(
        "magic_form", "Form of magic", help, "AIG-43", options=_forms(), setting="magic_form", alone=True
    )


@table_cache()
def _cult_options(tables: Tables) -> list[Option[Cult]]:
    return [option_for(row, detail="shamanic" if row.shamanic else "") for row in tables[CULTS]]


def cult(tables: Tables) -> Choice[Cult]:
    options = _cult_options(tables)
    help = "Your god’s cult teaches your spells. From Magic 2 you are an initiate: a full member."
    return Choice(
        "cult", "Deity", help, "AIG-44", options=options, setting="cult", alone=True, invented_elsewhere=True
    )


def school(tables: Tables) -> Choice[School]:
    """A hidden school is still found by a culture that names it."""
    ids = dict.fromkeys(id for row in tables[CULTURES] for id in row.schools)
    options = options_for(tables[SCHOOLS][id] for id in ids)
    return Choice(
        "school", "School", "You can belong to one only.", "AIG-46", options=options, setting="school"
    )


def all_settings(tables: Tables) -> list[Question[Any]]:
    return [
        level(tables), METHOD, *SWITCHES, UNOWNED_WEAPONS, allowed_cultures(tables), allowed_magic(),
        species(tables), culture(tables), profession(tables), magic_form(), cult(tables), school(tables),
    ]  # fmt: skip
