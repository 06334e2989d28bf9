"""Steps 37 to 41: name, religion, birthplace, the rest of the family, and sleep."""

from functools import cache

from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Choice, Option, Switch, Text, option_for
from hero_forge.engine.sheet import Tiles
from hero_forge.engine.tables import Tables
from hero_forge.engine.terms import Term
from hero_forge.engine.words import listed, marked
from hero_forge.rules.common import ask_notes
from hero_forge.rules.harn.attempt import FIRST
from hero_forge.rules.harn.birth_tables import DEITIES, FAMILY, NAMES, PLACES, Deity, Place, group_of
from hero_forge.rules.harn.candidate import Candidate
from hero_forge.rules.harn.person import Person

ELDER_GOD = "siem"
_FOSTERED_BONUS = 30


def identity(ask: Interview, hero: Person) -> None:
    _name(ask, hero)
    with ask.section():
        candidate = hero.chosen.value
        with ask.section():
            _religion(ask, hero, candidate)
        with ask.section("Birthplace"):
            _birthplace(ask, hero, candidate)
        with ask.section("Home life"):
            _home(ask, hero, candidate)
        with ask.section("Habits and reflexes"):
            _habits(ask, hero)
    ask_notes(ask, hero, "HM-37a")
    ask.summary(hero.name)


def _name(ask: Interview, hero: Person) -> None:
    candidate, names = hero.in_view, hero.tables[NAMES]
    parts = names.get(candidate.culture.map(lambda culture: culture.id).get("")) or next(iter(names))
    question = Text(
        "name", "Name", "What the others at the table will call your character.", "HM-37a",
        required=True, suggest=lambda chance: parts.invent(chance, candidate.sex.get("")),
    )  # fmt: skip
    hero.name = ask(question).get("")


@cache
def _deities(tables: Tables, culture: str, off_worlder: bool) -> list[Option[Deity | None]]:
    elves_only = "Every Sindarin follows Siem." if culture == "sindarin" else ""
    options: list[Option[Deity | None]] = [
        Option(
            row.id, row.name, f"{row.help} {marked('Virtues', row.unverified)}: {listed(row.virtues)}.", row,
            barred="" if row.id == ELDER_GOD else elves_only, favour=10 if culture in row.favoured_by else 1,
        )
        for row in tables[DEITIES]
    ]  # fmt: skip
    godless = "" if off_worlder else "Only an off-worlder may go without."
    return [
        *options,
        Option("none", "No religion", "You worship no god of Kethira.", None, barred=godless, favour=0),
    ]


def _religion(ask: Interview, hero: Person, candidate: Candidate) -> None:
    options = _deities(hero.tables, candidate.culture.value.id, hero.off_worlder)
    default = "none" if hero.off_worlder else ELDER_GOD if candidate.kind in ("sindarin", "khuzdul") else ""
    help = "Choose a god who suits your family and your culture."
    needs_a_god = hero.off_worlder and ask.foresee("occupation") == "priest"
    hero.deity = ask(
        Choice(
            "deity",
            "Religion",
            help,
            "HM-37d",
            options=options,
            default=default,
            vary=needs_a_god,
            setting="deity",
        )
    )
    if deity := hero.deity.value:
        hero.facts["religion"] = deity.name


@cache
def _places(tables: Tables, group: str, culture: str) -> list[Option[Place]]:
    options = []
    for row in group_of(tables, PLACES, group):
        if culture in row.cultures:
            option = option_for(row, favour=row.high - row.low + 1)
            option.span = row.low, row.high
            option.help = row.help or (
                "A tribe of the wilds." if culture == "tribal" else "It, or the land around."
            )
            options.append(option)
    return options


def _birthplace(ask: Interview, hero: Person, candidate: Candidate) -> None:
    culture = candidate.culture.value.id
    nations = _places(hero.tables, "nations", culture)
    if hero.origin != "harn" or not nations:
        question = Text(
            "homeland", "Birthplace", "Agree it with the gamemaster.", "HM-37b", default=hero.origin.title()
        )
        hero.birthplace = ask(question).value
        return
    nation = nations[0].value
    if len(nations) > 1:
        help = "Roll, or take the gamemaster’s pick."
        nation = ask(
            Choice(
                "nation", "Nation", help, "HM-37b", options=nations, dice="1D100", menu=True, setting="nation"
            )
        ).value
    hero.nation = nation.id
    label, help = "Tribe" if culture == "tribal" else "Place", "Roll, or take the gamemaster’s pick."
    places = _places(hero.tables, nation.id, culture)
    place = ask(Choice("birthplace", label, help, "HM-37b", options=places, dice="1D100", menu=True)).value
    hero.place = Term(place.key, place.name)
    within = {"other": "", "barbarian": " lands"}.get(nation.id, f", {nation.name}")
    hero.birthplace = place.name + within


def _home(ask: Interview, hero: Person, candidate: Candidate) -> None:
    rank = candidate.sibling_rank.value

    def children(roll: int) -> str:
        return f"Child {rank} of {rank + roll - 1}" if rank + roll > 2 else "Only child"

    size = ask(
        FIRST.roll(
            "family_size_roll", "Family size", "A 1 makes you the youngest.", "HM-37c", "1D6", children
        )
    )
    rows = group_of(hero.tables, FAMILY, "parent")
    raised = ask(
        FIRST.table("upbringing_roll", "Upbringing", "Who brought you up.", "HM-37c", "1D100", rows)
    ).value
    details = [raised.name]
    if raised.id == "orphan":
        rows, help = group_of(hero.tables, FAMILY, "orphan"), "What became of you."
        details.append(
            ask(FIRST.table("orphan_roll", "As an orphan", help, "HM-37c", "1D100", rows)).value.name
        )
    elif raised.id in ("offspring", "fostered"):
        rows, help = group_of(hero.tables, FAMILY, "offspring"), "What became of your parents."
        bonus = _FOSTERED_BONUS if raised.id == "fostered" else 0
        details.append(
            ask(FIRST.table("parents_roll", "Parents", help, "HM-37c", "1D100", rows, bonus)).value.name
        )
    hero.family = "; ".join([children(size.value.total), *(detail.casefold() for detail in details)])


def _habits(ask: Interview, hero: Person) -> None:
    help = "You need this much each day. It matters when you set watches."
    sleep = ask(FIRST.roll("sleep_roll", "Sleep", help, "HM-40", "2D4+3", lambda hours: f"{hours} hours"))
    hero.sleep.add(lambda: sleep.value.total, "2D4+3", "HM-40")
    help = "If not, drink resistance is left off the sheet."
    hero.drinks = ask(Switch("drinks", "Drinks alcohol", help, "HM-41", default=True)).value
    shown = [hero.mobility, hero.dodge, hero.initiative, hero.recovery]
    ask.show(Tiles(shown + [hero.drink_resistance] * hero.drinks))
