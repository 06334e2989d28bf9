"""What a campaign may settle or ban. The steps ask these questions, and suit them to the character."""

from functools import cache
from typing import Any

from hero_forge.engine.questions import Choice, Option, Pick, Question, Switch, option_for, options_for
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.hero import FORMS
from hero_forge.rules.rqaig.tables import (
    CULTS,
    CULTURES,
    LEVEL_IDS,
    LEVELS,
    PROFESSIONS,
    SCHOOLS,
    SPECIES,
    Cult,
    Culture,
    Profession,
    School,
    Species,
)

OTHER_CULTURE = "other"
_METHODS = {
    "average": ("Average", "Roll the usual dice, and take what comes."),
    "random": ("Random", "Roll one more die for each score, and drop one."),
    "deliberate": ("Deliberate", "No dice: buy every score with points."),
    "combined": ("Combined", "Roll the usual dice, then add a few points."),
}
_OPTIONAL = {
    "cheaper_skills": ("Skills at lower levels", "Each level lower halves the price.", "AIG-60"),
    "subskills": ("Subskills", "A narrow part of a skill costs half.", "AIG-50"),
    "warn_of_waste": (
        "Warn of waste",
        "Point out a skill that gains nothing, and Renown left over.",
        "AIG-47",
    ),
}
_USUALLY_ON = ("cheaper_skills", "warn_of_waste")
_PERMISSIONS = {
    "raise_skills": ("Raise skills", "Buy levels above the game’s own, at rising prices.", "AIG-56"),
    "lower_skills": ("Lower basic skills", "Drop a basic skill one level, for a refund.", "AIG-59"),
    "foreign_professions": ("Foreign professions", "Learn from another culture’s professions.", "AIG-55"),
    "more_trades": ("Larger trades", "Move Magic, Wealth or Renown by more than one level.", "AIG-62"),
    "split_magic": ("Split magic", "Share levels of Magic among several forms.", "AIG-69"),
    "priests": ("Acolytes and priests", "Start with a cult’s higher ranks, from Magic 5.", "AIG-75"),
    "several_cults": ("Several cults", "Be an initiate of further cults, for 1 POW each.", "AIG-76"),
    "fetches": ("Start with a fetch", "A trained shaman may have woken a spirit self.", "AIG-78"),
    "trade_up": ("Trade wealth up", "Four small wealth choices make one larger one.", "AIG-91"),
    "foreign_goods": ("Foreign goods", "Buy another culture’s weapons, at double cost.", "AIG-92"),
    "renown_overlap": ("Renown spreads", "Renown also counts in nearby areas.", "AIG-95"),
}
_NARROWING = "Tick those in this game. With none ticked, all are."

METHOD = Choice(
    "method",
    "Characteristics",
    "How characteristics are found. The last three give better than average.",
    "AIG-07",
    options=[Option(id, label, help, id) for id, (label, help) in _METHODS.items()],
    default="random",
    setting="method",
)
UNOWNED_WEAPONS = Switch(
    "unowned_weapons", "Weapons that are not owned",
    "Lists each weapon that you have learnt as if you had one, in case you pick it up.", "AIG-89",
    gamemaster=True,
)  # fmt: skip
SWITCHES = [
    Switch(id, label, help, rule, default=id in _USUALLY_ON, gamemaster=True)
    for id, (label, help, rule) in (_OPTIONAL | _PERMISSIONS).items()
]


@cache
def level(tables: Tables) -> Choice[int]:
    options = [
        Option(row.id, row.name, row.help, number, detail=f"{row.percent}%", provenance=row.provenance)
        for number, row in enumerate((tables[LEVELS][id] for id in LEVEL_IDS), 1)
    ]
    help = "It sets your starting skills, Magic, Wealth and Renown."
    return Choice("level", "Experience", help, "AIG-01", options=options, default="trained", gamemaster=True)


@cache
def allowed_cultures(tables: Tables) -> Pick[str]:
    options = [Option(row.id, row.name, row.help, row.id) for row in tables[CULTURES]]
    return Pick(
        "allowed_cultures",
        "Cultures",
        _NARROWING,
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
        _NARROWING,
        "AIG-04",
        options=_forms(),
        most=len(FORMS),
        gamemaster=True,
    )


@cache
def species(tables: Tables) -> Choice[Species]:
    return Choice(
        "species", "Species", "Most adventurers are human. Each species has its own dice.", "AIG-08",
        options=options_for(tables[SPECIES]), default="human", menu=True, setting="species",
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


@cache
def _choices_in_words(tables: Tables) -> dict[str, str]:
    return {row.id: counted(row.choices, "background choice") for row in tables[PROFESSIONS]}


def profession(tables: Tables) -> Choice[Profession]:
    options = [option_for(row, detail=_choices_in_words(tables)[row.id]) for row in tables[PROFESSIONS]]
    help = "Your main living. The more that it gives, the fewer background choices you have to spend later."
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


def cult(tables: Tables) -> Choice[Cult]:
    options = [option_for(row, detail="shamanic" if row.shamanic else "") for row in tables[CULTS]]
    help = "Your god’s cult teaches your spells."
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
