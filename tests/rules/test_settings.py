"""What each game declares as its settings agrees with what its steps ask."""

import json
from dataclasses import replace
from functools import cache

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.questions import Choice, Count, Pick, Rows, Text
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.bans import INVENTIONS, bannable
from hero_forge.engine.tables.rows import Row
from hero_forge.gamemaster.campaigns.settings import setting_faults
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game
from tests.fixtures import VERSION_1
from tests.fixtures.whole_sheet import whole_sheet

pytestmark = pytest.mark.parametrize("id", GAMES)
RELEASED = json.loads((VERSION_1.parent / "released-settings.json").read_bytes())


@cache
def questions(id):
    """Of many characters, in play too, and of one from paper."""
    blank = Character(id, 0, seen=("life",))
    characters = [replace(blank, seed=seed) for seed in range(120)] + [replace(blank, from_paper=True)]
    made = (finish(load_game(id), each, wild=each.seed % 4 > 0) for each in characters)
    return [asked.question for evaluation in made for asked in evaluation.asked.values()]


def test_every_setting_that_is_asked_is_declared_and_the_other_way_round(id):
    assert {each.setting_id for each in questions(id)} - {""} == load_game(id).settings_for(None).keys()


def test_a_setting_is_asked_as_it_is_declared(id):
    settings = load_game(id).settings_for(None)
    for question in (each for each in questions(id) if each.setting_id):
        declared = settings[question.setting_id]
        assert (type(question), question.label) == (type(declared), declared.label)
        assert question.help.startswith(declared.help)
        if isinstance(question, Choice | Pick):
            assert {(o.id, o.label) for o in question.options} <= {(o.id, o.label) for o in declared.options}
        if isinstance(question, Choice) and declared.default:
            assert (question.default, question.vary) == (declared.default, declared.vary)
        if isinstance(question, Count):
            assert (question.least, question.most) == (declared.least, declared.most)


def test_asking_leaves_the_declarations_as_they_were(id):
    game = load_game(id)
    questions(id)
    for setting in game.settings(game.tables):
        assert (setting.id, setting.tab, setting.fixed_by) == (setting.setting_id, "", "")
        assert not any(option.barred for option in getattr(setting, "options", ()))


def test_a_question_that_offers_a_settings_rows_is_bound_by_its_bans(id):
    tables = {
        type(option.value): setting.id
        for setting in load_game(id).settings_for(None).values()
        for option in getattr(setting, "options", ())
        if isinstance(option.value, Row)
    }
    unbound = {
        question.common_id
        for question in questions(id)
        if isinstance(question, Choice | Pick | Rows) and not (question.setting_id or question.bound_by)
        if any(type(option.value) in tables for option in question.options)
    }
    # A town is no nation, though they share a table; and a class is rolled, so the paper form takes any.
    assert unbound <= {"birthplace", "paper.class"}


def test_inventions_can_be_banned_wherever_they_can_be_made(id):
    inventing = {
        each.setting_id or each.bound_by
        for each in questions(id)
        if isinstance(each, Text) or getattr(each, "custom", None)
    }
    settings = [each for each in load_game(id).settings_for(None).values() if isinstance(each, Choice)]
    assert inventing - {""} <= {
        each.id for each in settings if INVENTIONS.id in [o.id for o in bannable(each)]
    }
    assert {each.id for each in settings if each.invented_elsewhere} <= inventing


def test_every_answer_that_a_released_campaign_could_fix_is_still_taken(id):
    for setting, answers in RELEASED.get(id, {}).items():
        for answer in answers:
            options = {setting: tuple(answer) if isinstance(answer, list) else answer}
            assert list(setting_faults(load_game(id), Campaign(id, "c", "C", options, revision=1))) == []


def test_a_ban_on_a_default_leaves_its_question_open_and_breaks_no_later_step(id):
    game = load_game(id)
    for start in Character(id, 1, seen=("life",)), Character(id, 1, seen=("life",), from_paper=True):
        made = finish(game, start)
        for asked in made.asked.values():
            question, setting = asked.question, asked.question.setting_id or asked.question.bound_by
            if setting and isinstance(question, Choice) and question.default:
                campaign = Campaign(id, "c", "C", banned={setting: (question.default,)})
                draft = evaluate(
                    game, replace(made.character.with_answers({asked.id: None}), campaign=campaign)
                )
                assert draft.asked[asked.id].open or question.chosen(None).value is None
                assert whole_sheet(draft)
