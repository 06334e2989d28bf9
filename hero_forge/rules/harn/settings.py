"""What a campaign may settle or ban. The steps ask these questions, and suit them to the character."""

from typing import Any

from hero_forge.engine.questions import Choice, Count, Option, Question, Switch, option_for
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.birth_tables import (
    CULTURES,
    DEITIES,
    PLACES,
    SPECIES,
    Culture,
    Deity,
    Kind,
    Place,
    Species,
    group_of,
)
from hero_forge.rules.harn.borrowed import MAGES_POINTS, RACE_AND_DIET
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES
from hero_forge.rules.harn.tables import Occupation
from hero_forge.rules.harn.training.eligibility import TradeChoice, listed_occupations

ORIGINS = [
    Option(id, label, help, id)
    for id, label, help in (
        ("harn", "Harn", "The misty island where the game is set."),
        ("kethira", "Elsewhere on Kethira", "Another land of the same world. Agree it with the gamemaster."),
        ("terra", "Terra (off-world)", "A human from a far future with no magic."),
        ("sherem", "Sherem (off-world)", "A human, muadra or boccord."),
        ("midgaad", "Midgaad (off-world)", "A human or demi-human."),
    )
]
ORIGIN = Choice(
    "origin", "Origin", "Most characters are from Harn. Any other origin needs the gamemaster’s consent.",
    "HM-02a", options=ORIGINS, default="harn", menu=True, setting="origin",
)  # fmt: skip
LOOKS = ("height", "frame", "complexion")
MODIFIERS = {
    id: Count(
        f"{id.lower()}_modifier", f"{id if id in ATTRIBUTES else id.title()} modifier",
        f"Added to your {ATTRIBUTES[id].name if id in ATTRIBUTES else id}.", "HM-02d",
        default=0, least=-20, most=20, gamemaster=True,
    )
    for id in (*LOOKS, *ATTRIBUTES)
}  # fmt: skip
EXCESSIVE_TRAITS = Switch(
    "excessive_traits", "Excessive traits", "Allows any value from 1 to 19.", "HM-42c", gamemaster=True
)
PSYCHE_FREES_TRAITS = Switch(
    "psyche_frees_traits", "A psyche result frees every pair",
    "Otherwise it allows one excessive pair.", "HM-42c", gamemaster=True,
)  # fmt: skip
RACE_AND_DIET_COUNT = Switch(
    "race_and_diet", "Height follows race and diet",
    "Ivinians and nobles are taller, and the poor of the towns shorter.", "HM-13",
    default=True, provenance=RACE_AND_DIET, gamemaster=True,
)  # fmt: skip
FREE_CONVOCATION_SKILLS = Switch(
    "free_convocation_skills", "Convocation’s skills are free",
    "Otherwise each takes an option point to open.", "HM-48i", gamemaster=True,
)  # fmt: skip
MAGE_POINTS = Count(
    "mage_points", "Option points of a Shek-Pvar",
    "For a human. A Khuzdul has twice as many, and a Sindarin three times.", "HM-48f",
    default=12, least=1, most=30, provenance=MAGES_POINTS, gamemaster=True,
)  # fmt: skip
PRACTICE = {
    "melee": Switch(
        "saw_combat", "Saw real combat",
        "Drill alone cannot take a melee weapon past 70.", "HM-50d", gamemaster=True,
    ),
    "missile": Switch(
        "shot_in_battle", "Shot in battle",
        "Drill alone cannot take a missile past 79.", "HM-50e", gamemaster=True,
    ),
    "unarmed": Switch(
        "martial_teacher", "Had a martial arts teacher",
        "Only gladiators and the orders of Agrik, Larani and Naveh teach Unarmed past 79.", "HM-50f",
        gamemaster=True,
    ),
}  # fmt: skip


@table_cache()
def _species_options(tables: Tables) -> list[Option[Species | None]]:
    human, *others = sorted(tables[SPECIES], key=lambda row: row.id != "human")
    return [
        Option("human", human.name, human.help, human),
        Option("roll", "Roll for it", "Two D100 rolls must agree, so it is nearly always human.", None),
        *(Option(row.id, f"{row.name} (by consent)", row.help, row, favour=0) for row in others),
    ]


def species(tables: Tables) -> Choice[Species | None]:
    return Choice(
        "species", "Species", "Be human, or roll for a slim chance of an elf, a dwarf or an orc.", "HM-03a",
        options=_species_options(tables), default="human", menu=True, setting="species",
    )  # fmt: skip


@table_cache()
def _culture_options(tables: Tables, kind: Kind | None) -> list[Option[Culture]]:
    """Autofill takes each as often as its nations are rolled."""
    nations = group_of(tables, PLACES, "nations")
    return [
        option_for(row, favour=sum(n.high - n.low + 1 for n in nations if row.id in n.cultures) or 1)
        for row in tables[CULTURES]
        if kind in (None, row.kind)
    ]


def culture(tables: Tables, kind: Kind | None = None) -> Choice[Culture]:
    help = "It decides what your parents may be. The higher their rank, the more trades are open to you."
    return Choice(
        "culture", "Culture", help, "HM-07a", options=_culture_options(tables, kind), setting="culture"
    )


@table_cache()
def _deities(tables: Tables) -> list[tuple[Deity, str]]:
    return [(row, f"{row.help} Virtues: {listed(row.virtues)}.") for row in tables[DEITIES]]


def deity(tables: Tables) -> Choice[Deity | None]:
    options: list[Option[Deity | None]] = [
        Option(row.id, row.name, help, row, provenance=row.provenance) for row, help in _deities(tables)
    ]
    options.append(Option("none", "No religion", "You worship no god of Kethira.", None, favour=0))
    help = (
        "Your god sets your virtues. Ritual is your skill at prayer: with it a priest works miracles, "
        "which are ranked in circles."
    )
    return Choice("deity", "Religion", help, "HM-37d", options=options, setting="deity", alone=True)


@table_cache()
def places(tables: Tables, group: str, culture: str) -> list[Option[Place]]:
    options = []
    for row in group_of(tables, PLACES, group):
        if culture in row.cultures:
            option = option_for(row, favour=row.high - row.low + 1)
            option.span = row.low, row.high
            rolls = f"{row.low} to {row.high}" if row.high > row.low else str(row.low)
            option.help = row.help or f"On a roll of {rolls}."
            options.append(option)
    return options


@table_cache()
def _nations(tables: Tables) -> list[Option[Place]]:
    """A culture that has only one is not asked."""
    offers = (places(tables, "nations", row.id) for row in tables[CULTURES])
    return list({option.id: option for offer in offers if len(offer) > 1 for option in offer}.values())


def nation(tables: Tables, culture: str = "") -> Choice[Place]:
    options = places(tables, "nations", culture) if culture else _nations(tables)
    help = "Roll, or take the gamemaster’s pick."
    return Choice(
        "nation", "Nation", help, "HM-37b", options=options, dice="1D100", menu=True, setting="nation"
    )


def occupation(tables: Tables) -> Choice[Occupation]:
    return TradeChoice(
        "occupation", "Occupation",
        "Above your parent’s rank, a trade needs a gift (skill base) for its skills.", "HM-46a",
        options=listed_occupations(tables), setting="occupation", alone=True, invented_elsewhere=True,
    )  # fmt: skip


def all_settings(tables: Tables) -> list[Question[Any]]:
    return [
        ORIGIN, species(tables), culture(tables), *MODIFIERS.values(), deity(tables), nation(tables),
        RACE_AND_DIET_COUNT, EXCESSIVE_TRAITS, PSYCHE_FREES_TRAITS, occupation(tables), MAGE_POINTS,
        FREE_CONVOCATION_SKILLS, *PRACTICE.values(),
    ]  # fmt: skip
