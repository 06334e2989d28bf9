"""The character who follows one who has died or retired."""

from contextlib import suppress

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.character import Character
from hero_forge.gamemaster.campaigns.tables import carried_forward


def successor(earlier: Evaluation, seed: int) -> Character:
    """A draft with the same player, campaign and gamemaster's settings, but none of their rolls or gifts."""
    answers = {
        asked.question.key: asked.stored
        for asked in earlier.asked.values()
        if (asked.id == "player" or asked.question.gamemaster) and isinstance(asked.stored, int | str)
        if not asked.question.fixed_by
    }
    campaign = earlier.character.campaign and carried_forward(earlier.game, earlier.character.campaign)
    campaign = campaign and campaign.for_players()  # a creature's copy has more
    draft = Character(earlier.character.game, seed, answers, campaign=campaign)
    with suppress(Waiting):
        draft = draft.with_answers(earlier.play.successor())
    return draft
