"""What a blank sheet is drawn from."""

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.character import Character


def blank_character(game: AnyGame) -> Evaluation:
    """A character with no answers. Render it with `Printing(blank=True)`."""
    return evaluate(game, Character(game.about.id, 0))
