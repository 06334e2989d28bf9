"""Step 7: the first thing that a stranger notices."""

from hero_forge.engine.questions import Choice, Option, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import RangeRow
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import FEATURE_KINDS, FEATURES, Feature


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
        give_feature(hero, ask(choice).value)
    else:
        hints = ("Never seen without gloves", "One grey eye and one green", "Hums before a fight")
        own = Text("feature_text", "Feature", help, "ELR-31", required=True, hints=hints)
        give_feature(hero, ask(own).value)
    hero.facts["feature"] = hero.feature
    ask.summary(hero.feature)


def give_feature(hero: Adventurer, feature: Feature | str) -> None:
    """Typed words are kept as they are, though they may name one of the table's."""
    if isinstance(feature, str):
        hero.feature, hero.feature_row = feature, _by_title(hero.tables).get(slug(feature))
    else:
        hero.feature, hero.feature_row = _title(hero.tables, feature), feature


def _title(tables: Tables, row: Feature) -> str:
    """Such as "Hair: red"."""
    return f"{tables[FEATURE_KINDS][row.kind].name}: {row.name}"


@table_cache()
def _by_title(tables: Tables) -> dict[str, Feature]:
    return {slug(_title(tables, row)): row for row in tables[FEATURES]}


@table_cache()
def _features(tables: Tables, kind: str) -> list[Option[Feature | str]]:
    rows = [row for row in tables[FEATURES] if row.kind == kind]
    return [
        Option(row.id, row.name.capitalize(), row.help, row, span=(number, number))
        for number, row in enumerate(rows, 1)
    ]
