"""Questions and sheet blocks that every game has."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from hero_forge.engine.hero import Hero
from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Taken, Text
from hero_forge.engine.scores import Figure, Score
from hero_forge.engine.sheet import Column, Line, Listing
from hero_forge.engine.tables import Items, Row
from hero_forge.engine.words import slug


class NameParts(Row):
    """Invented pieces of the names of one people: a start, an ending and perhaps a byname."""

    starts: Items
    female_endings: Items
    male_endings: Items
    bynames: Items = ()

    def invent(self, chance: Random, gender: str = "") -> str:
        by_gender = {"female": self.female_endings, "male": self.male_endings}
        endings = by_gender.get(gender.casefold(), self.female_endings + self.male_endings)
        given = chance.choice(self.starts) + chance.choice(endings)
        return f"{given} {chance.choice(self.bynames)}" if self.bynames else given


class Origin(NamedTuple):
    """Where a list of belongings is asked for: in later life, or on the form for a character from paper."""

    id: str  # starts the ids of its questions
    label: str  # of the parts that it adds to scores
    folded: bool = False  # whether all lists but the first start closed


def entry_id(source: str, row: Taken[Any]) -> str:
    """For a thing that a row of a list gave. It names the item too, as a removed row's id is used again."""
    return f"{source}_{row.id}_{slug(row.option.id)}"


def ask_name(ask: Interview, hero: Hero, rule: str, invent: Callable[[Random], str]) -> None:
    """`invent` runs after all steps, so it can suit their answers. They may still be open."""
    help = "What the others at the table will call your character."
    hero.name = ask(Text("name", "Name", help, rule, required=True, suggest=invent, late=True)).get("")


def ask_player(ask: Interview, rule: str) -> str:
    return ask(Text("player", "Player", "Your own name, for the top of the sheet.", rule)).value


def ask_notes(ask: Interview, hero: Hero, rule: str) -> None:
    help = "Anything else that you want on the sheet."
    hero.notes = ask(Text("notes", "Notes", help, rule, long=True)).value


def figure_list(title: str, figures: Iterable[Figure], split: int = 1) -> Listing:
    """Names with their values."""
    columns = (Column(width=3), Column(align="right", style="strong"))
    return Listing(title, columns, [Line((figure.label, figure)) for figure in figures], split=split)


def best_skills(skills: Iterable[Score], count: int = 6) -> Listing:
    known = [(value, skill) for skill in skills if (value := skill.get())]
    return figure_list(
        "Best skills", [skill for _, skill in sorted(known, key=lambda pair: -pair[0])[:count]]
    )
