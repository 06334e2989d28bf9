"""Questions that every game has."""

from collections.abc import Callable
from random import Random
from typing import Any

from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Taken, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import slug


def entry_id(source: str, row: Taken[Any]) -> str:
    """For a thing that a row of a list gave. It names the item too, as a removed row's id is used again."""
    return f"{source}_{row.id}_{slug(row.option.id)}"


def ask_name(
    ask: Interview, hero: Hero, rule: str, invent: Callable[[Random], str], late: bool = True
) -> None:
    """`invent` runs after all steps, so it can suit their answers. They may still be open.

    That takes a second evaluation. A name that is asked after all that it rests on need not be `late`.
    """
    help = "What the others at the table will call your character."
    hero.name = ask(Text("name", "Name", help, rule, required=True, suggest=invent, late=late)).get("")


def ask_player(ask: Interview, rule: str) -> str:
    return ask(Text("player", "Player", "Your own name, for the top of the sheet.", rule)).value


def ask_notes(ask: Interview, hero: Hero, rule: str) -> None:
    help = "Anything else that you want on the sheet."
    hero.notes = ask(Text("notes", "Notes", help, rule, long=True)).value
