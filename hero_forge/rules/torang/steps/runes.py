"""Step 8: four Runes, their scores and their traits."""

from collections.abc import Sequence
from random import Random

from hero_forge.engine.questions import Limit, Option, Pick, Pool, Spend, Target, Text, option_for
from hero_forge.engine.scores import percent
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import listed, slug
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.advice.choices import rune_favour
from hero_forge.rules.torang.hero import Adventurer, Affinity
from hero_forge.rules.torang.tables import RUNE_TRAITS, RUNES, Rune, invented

COUNT = 4
POINTS = 240
SPREADS = ((80, 70, 50, 40), (80, 60, 60, 40), (75, 65, 55, 45), (70, 70, 60, 40), (80, 70, 60, 30))


def runes(ask: Interview, hero: Adventurer) -> None:
    cult = hero.cult.get(None)
    table = hero.tables[RUNES]
    divine = cult.runes if cult else ()
    with ask.section("Invent a Rune", "If your gamemaster agrees.", folded=True):
        may_invent = ask(settings.INVENTED_RUNES).value

    def named(name: str) -> Rune:
        return table.get(slug(name)) or invented(Rune, name)

    help = "Each gives you a score to roll against, and a trait." + (
        " Take two of your god’s." if cult else ""
    )
    picked = ask(
        Pick(
            "runes",
            "Four Runes",
            help,
            "TOR-70",
            options=_options(hero.tables, cult.name if cult else "", tuple(divine)),
            favours=lambda: {row.id: rune_favour(hero, row, divine) for row in table},
            least=COUNT,
            most=COUNT,
            custom=named if may_invent else None,
        )
    ).value
    chosen = list({rune.id: rune for rune in picked}.values())
    if len(chosen) < len(picked):
        ask.error("Your four Runes must all be different.", "TOR-70", "runes", "twice")
    if chosen:
        ask.summary(", ".join(rune.name for rune in chosen))
        _advise(ask, chosen, divine)
        _spend(ask, hero, chosen, divine)


@table_cache(most=128)
def _options(tables: Tables, cult: str, divine: tuple[str, ...]) -> list[Option[Rune]]:
    """The cult's own come first."""
    options = [
        option_for(row, group=f"Runes of {cult}" if row.id in divine else f"{row.group} Runes")
        for row in sorted(tables[RUNES], key=lambda row: row.id not in divine)
    ]
    for option in options:
        option.drawing = option.value.drawing
        option.help = f"{option.help} Traits such as {listed(_traits(tables, option.value)[:3], 'or')}."
    return options


def _traits(tables: Tables, rune: Rune) -> Sequence[str]:
    suggested = tables[RUNE_TRAITS].get(rune.id)
    return suggested.traits if suggested else ("driven", "watchful", "bold")


def _advise(ask: Interview, chosen: Sequence[Rune], divine: Sequence[str]) -> None:
    ids = [rune.id for rune in chosen]
    if divine and len(chosen) >= COUNT and sum(id in divine for id in ids) < 2:
        ask.warn("Most worshippers share two Runes with their deity. You have fewer.", "TOR-71", "runes")
    for index, rune in enumerate(chosen):
        for other in chosen[index + 1 :]:
            if other.id == rune.opposite and not (rune.id in divine and other.id in divine):
                message = f"{rune.name} and {other.name} are opposites. Having both is rare, but allowed."
                ask.warn(message, "TOR-73", "runes", min(rune.id, other.id))
    forms = [rune.name for rune in chosen if rune.group == "Form"]
    if len(forms) > 1:
        ask.warn(f"{listed(forms)} are Form Runes. More than one is rare, but allowed.", "TOR-74", "runes")


def _spend(ask: Interview, hero: Adventurer, chosen: Sequence[Rune], divine: Sequence[str]) -> None:
    def suggest(chance: Random) -> dict[str, int]:
        ranked = sorted(chosen, key=lambda rune: chance.random() - 0.6 * (rune.id in divine))
        return dict(zip((rune.id for rune in ranked), chance.choice(SPREADS), strict=False))

    targets = [
        Target(rune.id, rune.name, rune.help, start=40, floor=Limit(1, "TOR-75"), cap=Limit(80, "TOR-76"))
        for rune in chosen
    ]
    ask.pane("Scores and traits")
    pool = Pool("points", "Points", POINTS, "TOR-75", unspent="error" if len(chosen) >= COUNT else None)
    points = ask(
        Spend(
            "rune_points",
            "Affinities",
            "How strong each Rune is in you. Share exactly 240 points, from 1 to 80 each.",
            "TOR-75",
            pools=[pool],
            targets=targets,
            heading="Rune",
            unit="%",
            step=5,
            suggest=suggest,
        )
    ).value
    with ask.section("Traits", "How each Rune shows most in your character. Pick a word, or write your own."):
        for rune in chosen:
            score = hero.scores.number(f"{rune.id}_rune", rune.name, rune.help, percent)
            score.add(points.on(rune.id), "Points spent", "TOR-75")
            hints = _traits(hero.tables, rune)
            trait = ask(
                Text(
                    f"{rune.id}_trait",
                    f"{rune.name} trait",
                    f"Such as {listed(hints[:3], 'or')}.",
                    "TOR-77",
                    required=True,
                    hints=hints,
                )
            )
            hero.runes.append(Affinity(rune, score, trait))
