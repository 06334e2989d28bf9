"""An adventurer whose modifiers are all 0, so that a skill shows only its base and its years."""

from tests.rules.runequest_table import Table
from tests.support import make, value

AVERAGE = dict.fromkeys(("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP"), 10)


def adventurer(culture="barbarian", parent="warrior", age=20, scores=None, fill=False, seed=1, **answers):
    given = {"culture": culture, "parent": parent, "age_method": "choose", "chosen_age": age}
    return make("rq3", given | answers, scores=AVERAGE | (scores or {}), fill=fill, seed=seed)


def from_paper(**answers):
    """At the table. Every characteristic that is not given is 10."""
    given = {f"paper.{id}": answer for id, answer in answers.items()}
    return Table(make("rq3", {"name": "Brenna", **given}, paper=True))


def values(evaluation, *ids):
    return [value(evaluation, id) for id in ids]
