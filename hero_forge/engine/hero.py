"""What a game's steps build up."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Scores
from hero_forge.engine.tables.table import Tables


class Hero:
    """What the steps build up, afresh at every evaluation. Each game adds its own fields."""

    def __init__(self, scores: Scores, tables: Tables) -> None:
        self.scores, self.tables = scores, tables
        self.name = ""
        self.notes = ""
        self.role = ""  # a few words for lists of characters, such as "Merchant of Etyries"
        self.facts: dict[str, str] = {}  # for the JSON

    def catch_up(self, state: State) -> None:
        """Take in what play has changed besides scores. It runs after the steps, and before the gains."""
