"""What must hold of every game."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Switch
from hero_forge.engine.report import report
from hero_forge.engine.saved.character import Character
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.steps.page import Note
from hero_forge.generation.autofill import fill_step, finish
from hero_forge.generation.sampling import sample_questions
from hero_forge.generation.vocabulary import step_words, table_words, words_in
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder

pytestmark = pytest.mark.parametrize("id", GAMES)
seeds = st.integers(0, 2**48)


def rolled(id, seed, wild=False):
    return finish(load_game(id), Character(id, seed), wild)


@given(seed=seeds, wild=st.booleans())
def test_autofill_is_always_legal(id, seed, wild):
    evaluation = rolled(id, seed, wild)
    assert evaluation.errors == []
    assert evaluation.finished


@given(seed=seeds)
def test_filling_step_by_step_finishes_and_every_draft_has_a_sheet(id, seed):
    game, character = load_game(id), Character(id, seed)
    for step in game.steps:
        assert evaluate(game, character).sheet.pages
        character = fill_step(game, character, step.id).character
    assert evaluate(game, character).finished


@given(seed=seeds, wild=st.booleans())
def test_a_score_is_the_sum_of_its_parts(id, seed, wild):
    scores = rolled(id, seed, wild).hero.scores
    for score in (*scores.numbers.values(), *scores.skills.values()):
        assert score.exact == sum(part.amount for part in score.parts), score.id


@given(seed=seeds, wild=st.booleans())
def test_saving_and_loading_changes_nothing(id, tmp_path_factory, seed, wild):
    evaluation = rolled(id, seed, wild)
    opened = open_character(Folder(tmp_path_factory.mktemp("home")).save(evaluation, None))
    assert opened.evaluation.character == evaluation.character
    assert report(opened.evaluation) == report(evaluation)
    assert opened.differences == []


@given(seed=seeds, wild=st.booleans(), chance=st.randoms(use_true_random=True))
def test_changing_an_answer_and_changing_it_back_restores_the_sheet(id, seed, wild, chance):
    start = rolled(id, seed, wild)
    free = [
        a for a in start.asked.values() if isinstance(a.question, Choice | Switch) and a.id not in start.locks
    ]
    for asked in chance.sample(free, min(6, len(free))):
        question, editor = asked.question, Editor(start.game, start.character)
        was = asked.answer.value if isinstance(question, Switch) else question.chosen(asked.stored).id
        try:
            editor.answer(
                asked.id, not was if isinstance(question, Switch) else question.wild_suggestion(chance)
            )
        except Refused:
            continue
        assert editor.evaluation.sheet.pages
        editor.answer(asked.id, was)
        assert report(editor.evaluation) == report(start), asked.id


@given(seed=seeds, chance=st.randoms(use_true_random=True))
def test_finishing_keeps_what_the_player_chose(id, seed, chance):
    game, character = load_game(id), Character(id, seed)
    for step in game.steps[: chance.randrange(len(game.steps))]:
        character = fill_step(game, character, step.id).character
    finished = finish(game, character)
    assert finished.finished
    assert {key: finished.character.answers[key] for key in character.answers} == character.answers


def test_every_score_has_help_and_everything_has_a_rule_that_the_manual_explains(id, pytestconfig):
    known = sample_questions(load_game(id), 60)
    manual = (pytestconfig.rootpath / "docs" / f"{id}-rules.md").read_text("utf-8")
    assert {"name", "notes"} <= known.questions.keys()
    assert not known.questions.keys() & known.scores.keys()
    named = words_in([*known.questions, *known.scores, *(score.label for score in known.scores.values())])
    listed = step_words(load_game(id)) | table_words(load_game(id), None)
    assert not named - listed, f"Add these to resources/words/{id}.txt"
    for score in known.scores.values():
        assert score.help, score.id
        assert all(part.rule in manual for part in score.parts), score.id
    for variants in known.questions.values():
        assert variants[0].rule in manual, variants[0].id


def test_no_page_cites_a_rule_by_its_id_or_repeats_itself_across_a_big_choice(id):
    for seed in range(12):
        for page in finish(load_game(id), Character(id, seed), wild=True).pages:
            items = [item for section in page.sections for item in section.items]
            questions = [asked.question for asked in page.asked()]
            words = [
                page.lead,
                *(section.help for section in page.sections),
                *(item.text for item in items if isinstance(item, Note)),
                *(question.help for question in questions),
            ]
            assert not [each for each in words if re.search(r"\b[A-Z][A-Z0-9]{1,3}-[0-9]{2}", each)]
            assert sum("ask your gamemaster" in each.casefold() for each in words) <= 1, page.id
            for choice in (each for each in questions if isinstance(each, Choice) and each.alone):
                helps = Counter(option.help for option in choice.options if option.help)
                assert max(helps.values(), default=0) <= 2, (choice.id, helps.most_common(1))


def test_a_giants_sheet_prints_though_its_damage_is_too_many_dice_to_roll(id, capsys):
    assert main(["roll", id, "--seed", "1", "--set", "STR=999999"]) == 0
    assert "999999" in capsys.readouterr().out.replace(",", "")


def test_no_question_is_asked_twice_and_listings_are_square(id):
    for seed in range(20):
        evaluation = rolled(id, seed, wild=True)
        assert sum(len(list(page.asked())) for page in evaluation.pages) == len(evaluation.asked)
        for block in evaluation.sheet.blocks():
            if isinstance(block, Listing):
                width = len(block.cell_columns)
                assert {len(line.cells) for line in block.lines} <= {width}, block.title


def test_every_table_loads_with_unique_ids(id):
    game = load_game(id)
    for file in game.table_files:
        assert 0 < len(game.tables[file]) == len(list(game.tables.rows(file))), file.name


def test_only_the_rules_name_the_game(id, pytestconfig):
    package = pytestconfig.rootpath / "hero_forge"
    for source in set(package.rglob("*.py")) - set((package / "rules").rglob("*.py")):
        assert id not in source.read_text("utf-8").casefold(), source
