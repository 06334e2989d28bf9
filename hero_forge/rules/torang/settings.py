"""What a campaign may settle or ban. The steps ask these questions, and suit copies to the character."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.questions import Choice, Count, Option, Question, Switch, option_for, options_for
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import slug
from hero_forge.rules.torang.being import DEGREES_ID
from hero_forge.rules.torang.borrowed import DOUBLES, LAND_PRICE, MAGIC_WITHOUT_A_CULT
from hero_forge.rules.torang.tables import (
    CULTS,
    CULTURES,
    HOMELANDS,
    OCCUPATIONS,
    REGIONS,
    RUNES,
    SOCIAL_CLASSES,
    Cult,
    Culture,
    Homeland,
    Occupation,
    SocialClass,
    invented,
)

RANDOM = "random"
POINT_BUY = "point_buy"
MOST_CHANGE = 10_000

COMBAT_TRICKS = Switch(
    "combat_tricks", "Combat Tricks",
    "Skilled fighters and talkers know special moves. Adds a step.", "TOR-68", gamemaster=True,
)  # fmt: skip
LAY_MAGIC = Switch(
    "lay_magic", "Magic without a cult",
    "Anyone with no cult knows a few small spells. Without this rule, only the Lodrilli do.", "TOR-80",
    default=True, gamemaster=True, provenance=MAGIC_WITHOUT_A_CULT,
)  # fmt: skip
METHOD = Choice(
    "method",
    "Characteristics",
    "How you get your scores for body and mind. It also sets your number of background rolls.",
    "TOR-19",
    options=(
        Option(RANDOM, "Random", "Roll your characteristics, and take three background rolls.", RANDOM),
        Option(
            POINT_BUY, "Point Buy", "Share 80 points as you like, and take two background rolls.", POINT_BUY
        ),
    ),
    setting="method",
)
ARURA_PRICE = Count(
    "arura_price", "Price of an arura", "What a buyer pays for each.", "TOR-60",
    default=1, most=100, unit="L", gamemaster=True, provenance=LAND_PRICE,
)  # fmt: skip
INVENTED_RUNES = Switch(
    "invented_runes", "Allow invented Runes",
    "Lets you name a force that is not listed.", "TOR-72",
    gamemaster=True,
)  # fmt: skip
DEGREES = Switch(
    DEGREES_ID, "Criticals and fumbles",
    "A success on doubles is a critical, and a failure on doubles a fumble.", "",
    gamemaster=True, provenance=DOUBLES,
)  # fmt: skip


def _change(score: str, name: str, help: str, unit: str, most: int = MOST_CHANGE) -> Count:
    return Count(
        f"{score}_change", f"Change {name} by", help, "TOR-59",
        default=0, least=-most, most=most, unit=unit, gamemaster=True,
    )  # fmt: skip


STATUS_CHANGE = _change("status", "Status", "For a family in favour, or in disgrace.", "%", 100)
OWNED_LAND_CHANGE = _change("owned_aruras", "owned land", "For fields granted or seized.", "aruras")
TENANTED_LAND_CHANGE = _change("tenanted_aruras", "tenanted land", "For a lease won or lost.", "aruras")
CASH_CHANGE = _change("cash", "cash", "For a windfall, or a debt paid.", "L")


@table_cache()
def homeland(tables: Tables) -> Choice[Homeland]:
    options = [option_for(row, group=tables[REGIONS][row.region].name) for row in tables[HOMELANDS]]
    help = "The land that you know best. The Heartlands are at peace, and the Provinces newly conquered."
    return Choice(
        "homeland", "Homeland", help, "TOR-02",
        options=options, custom=lambda name: invented(Homeland, name), setting="homeland", alone=True,
    )  # fmt: skip


@table_cache()
def culture(tables: Tables) -> Choice[Culture]:
    cultures = tables[CULTURES]
    regions = tables[REGIONS]

    def named(name: str) -> Culture:
        known = (row for row in cultures if slug(name) in map(slug, (row.key, *row.aliases)))
        return next(known, None) or invented(Culture, name)

    options = [
        replace(
            option_for(row),
            detail=", ".join(regions[id].name for id in row.regions),
            aliases=(row.key, *row.aliases),
        )
        for row in cultures
    ]
    help = "The people who raised you. Any of them may live in any land."
    return Choice(
        "culture", "Culture", help, "TOR-03", options=options, custom=named, setting="culture", alone=True
    )


def rune_names(tables: Tables, cult: Cult) -> str:
    runes = tables[RUNES]
    return ", ".join(runes[id].name if id in runes else id.replace("_", " ").title() for id in cult.runes)


@table_cache()
def cult(tables: Tables) -> Choice[Cult | None]:
    options: list[Option[Cult | None]] = [
        option_for(row, group=f"{row.pantheon} cults", detail=rune_names(tables, row))
        for row in tables[CULTS]
    ]
    help = "You honour the gods of your land, but serve none of them in particular."
    options.append(Option("none", "No cult", help, None, group="Lay members"))
    help = "Your god teaches you skills, small spells (Spirit Magic) and great ones (Rune Magic)."
    return Choice(
        "cult", "Cult", help, "TOR-07",
        options=options, custom=lambda name: invented(Cult, name, deity=name), setting="cult", alone=True,
    )  # fmt: skip


@table_cache()
def occupation(tables: Tables) -> Choice[Occupation]:
    help = "Your daily work. It sets your main skills, your kit and your savings in Lunars (L)."
    return Choice(
        "occupation", "Occupation", help, "TOR-11",
        options=options_for(tables[OCCUPATIONS]), setting="occupation", alone=True, invented_elsewhere=True,
    )  # fmt: skip


def status_figure(born: SocialClass) -> str:
    return f"Status {born.score}%"


@table_cache()
def altered_class(tables: Tables) -> Choice[SocialClass | None]:
    options: list[Option[SocialClass | None]] = [
        Option("rolled", "As rolled", "You keep the class that the dice gave you.", None),
        *(option_for(row, detail=status_figure(row)) for row in tables[SOCIAL_CLASSES]),
    ]
    help = "It sets your Status, and the dice for your land and money."
    return Choice(
        "altered_class",
        "Class",
        help,
        "TOR-59",
        options=options,
        default="rolled",
        menu=True,
        gamemaster=True,
    )


def all_settings(tables: Tables) -> list[Question[Any]]:
    return [
        COMBAT_TRICKS, LAY_MAGIC, homeland(tables), culture(tables), cult(tables), occupation(tables), METHOD,
        altered_class(tables), STATUS_CHANGE, OWNED_LAND_CHANGE, TENANTED_LAND_CHANGE, CASH_CHANGE,
        ARURA_PRICE, INVENTED_RUNES, DEGREES,
    ]  # fmt: skip
