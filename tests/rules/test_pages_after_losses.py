"""What is lost in later life leaves the hero, but the pages of creation still show it, in any game."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fields import QUANTITY
from hero_forge.engine.saved.character import Character
from hero_forge.engine.sheet.blocks import Block, Listing, Tiles
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.autofill import finish
from hero_forge.generation.hints import hints
from hero_forge.rules import GAMES, load_game


def grown(game, seed):
    made = finish(load_game(game), Character(game, seed))
    return evaluate(made.game, replace(made.character, seen=(*made.character.seen, "life")))


def after(evaluation, answers):
    return evaluate(evaluation.game, evaluation.character.with_answers(answers))


def losses(evaluation):
    """By sort, the answers that lose everything of that sort."""
    belongings, gone = evaluation.asked["life.belongings"].question, None
    for item in belongings.had:
        gone = belongings.changing(gone, item, {QUANTITY.id: 0})
    found = {"Items": {"life.belongings": gone}}
    options = lost.question.options if (lost := evaluation.asked.get("life.lost")) else []
    for sort in {option.group for option in options}:
        found[sort] = {"life.lost": tuple(option.id for option in options if option.group == sort)}
    return found


def blocks(page):
    return [item for section in page.sections for item in section.items if isinstance(item, Block)]


def scores(page):
    for block in blocks(page):
        if isinstance(block, Tiles):
            yield from block.figures
        elif isinstance(block, Listing):
            yield from (cell for line in block.lines for cell in line.cells if not isinstance(cell, str))


def working(score):
    return score.shown, score.borrowed, [(part.label, part.amount) for part in score.parts]


def read(evaluation):
    """All that the wizard may draw."""
    for page in evaluation.pages:
        yield page.provenance, hints(evaluation, page.id), [working(score) for score in scores(page)]
    yield [working(score) for score in evaluation.hero.scores]
    yield [block.provenance for block in evaluation.sheet.glance], stat_block(evaluation)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_can_be_read_after_each_sort_of_loss(game):
    tried = set()
    for seed in range(1, 13):
        before = grown(game, seed)
        for sort, answers in losses(before).items():
            now = after(before, answers)
            assert list(read(now)) and now.finished, (seed, sort)
            assert stat_block(now) != stat_block(before), (seed, sort)
            tried.add(sort)
    assert tried >= {"Items", "Spells"}
    assert tried & {"Skills", "Craft"} or game in ("torang", "elric")  # in which no skill can be lost


def test_the_skills_page_still_shows_what_a_career_taught_of_a_lost_skill():
    def drum(evaluation):
        shown = scores(evaluation.page("skills"))
        return working(next(score for score in shown if score.id == "play_instrument_drum"))

    before = grown("rq3", 1)
    now = after(before, {"life.lost": ("skill_play_instrument_drum",)})
    assert "play_instrument_drum" not in now.hero.scores.skills
    assert drum(now) == drum(before)
