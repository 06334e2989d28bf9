"""Step 7: the first thing that a stranger notices."""

from functools import cache

from hero_forge.engine.questions import Choice, Option, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import RangeRow
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import FEATURE_KINDS, FEATURES


def feature(ask: Interview, hero: Adventurer) -> None:
    kinds: list[Option[RangeRow | None]] = [
        Option(
            row.id, row.name, row.help, row,
            span=(row.low, row.high), provenance=row.provenance,
            favour=bool(_features(hero.tables, row.id))
            and (row.id != "facial_hair" or hero.gender == "Male"),
        )
        for row in hero.tables[FEATURE_KINDS]
    ]  # fmt: skip
    kinds.append(Option("own", "My own idea", "Describe it in your own words.", None, favour=0))
    help = "Where does a stranger’s eye go first?"
    kind = ask(Choice("feature_kind", "Kind of feature", help, "ELR-31", options=kinds, dice="1D10")).value
    help = "It is printed under your name, and changes none of your numbers."
    if kind:
        options = _features(hero.tables, kind.id)
        dice = f"1D{len(options)}" if len(options) > 1 else ""
        choice = Choice(
            "feature",
            "Feature",
            help,
            "ELR-31",
            options=options,
            dice=dice,
            custom=str,
            provenance=kind.provenance,
        )
        hero.feature = ask(choice).value
    else:
        hints = ("Never seen without gloves", "One grey eye and one green", "Hums before a fight")
        hero.feature = ask(Text("feature_text", "Feature", help, "ELR-31", required=True, hints=hints)).value
    hero.facts["feature"] = hero.feature
    ask.summary(hero.feature)


@cache
def _features(tables: Tables, kind: str) -> list[Option[str]]:
    heading = tables[FEATURE_KINDS][kind].name
    rows = [row for row in tables[FEATURES] if row.kind == kind]
    return [
        Option(row.id, row.name.capitalize(), row.help, f"{heading}: {row.name}", span=(number, number))
        for number, row in enumerate(rows, 1)
    ]
