"""Autofill and the concepts, in every game, against what a sensible hero is."""

from dataclasses import replace
from fnmatch import fnmatchcase
from random import Random

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.questions import Ledger
from hero_forge.engine.saved.character import Character
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.recipes import read_recipe, shipped_recipes
from hero_forge.generation.sampling import sample_questions
from hero_forge.rules import GAMES, load_game
from tests.fixtures.whole_sheet import whole_sheet

pytestmark = pytest.mark.parametrize("id", GAMES)


def test_at_least_97_in_100_random_heroes_draw_no_hint(id):
    found = {seed: hints(generate(load_game(id), seed)) for seed in range(200)}
    assert len(faulty := {seed: each for seed, each in found.items() if each}) <= 6, faulty


def test_every_concept_is_rolled_as_a_players_hero_who_draws_no_hint(id):
    game = load_game(id)
    assert len(concepts(id)) >= 8 and not concepts(id).keys() & {each.id for each in shipped_recipes(id)}
    for concept in concepts(id).values():
        order = read_recipe(game, concept)
        for made in (generate(game, seed, order) for seed in range(3)):
            character = made.character
            assert made.finished and not hints(made), concept.id
            assert (character.concept, character.non_player, character.overrides) == (concept.id, False, {})
            assert whole_sheet(evaluate(game, replace(character, concept=""))) == whole_sheet(made)


@pytest.mark.parametrize("revision", [1, 2])
def test_a_draft_of_any_revision_can_be_finished_with_any_concept(id, revision):
    for seed, concept in enumerate([*concepts(id), *[""] * 12]):
        assert finish(load_game(id), Character(id, seed, concept=concept, revision=revision)).finished, (
            concept
        )


def test_another_peoples_name_draws_a_hint_and_a_players_own_does_not(id):
    game = load_game(id)
    made = generate(game, 1)
    peoples = game.tables[file_named(game, "names")]
    other = next(parts for parts in peoples if not parts.could_invent(made.name))

    def told(name):
        found = hints(evaluate(game, made.character.with_answers({"name": name})))
        return [hint.step for hint in found if hint.id == "name"]

    assert told(other.invent(Random(1))) == [made.asked["name"].step]
    assert told(made.name) == told("Bob") == []


def test_a_concept_names_only_what_the_game_has(id):
    game = load_game(id)
    known = sample_questions(game, 60)
    for concept in concepts(id).values():
        known.add(game, Character(id, 0, concept=concept.id), {})
    ids = {*known.scores, *(row.id for file in game.table_files for row in game.tables[file])}
    for form in (form for forms in known.questions.values() for form in forms):
        ids |= {each.id for kind in ("options", "targets", "slots") for each in getattr(form, kind, ())}
        ids |= set(form.pricer().stock() if isinstance(form, Ledger) else ())
    for concept in concepts(id).values():
        assert concept.help and concept.art and len(concept.advice) >= 3
        assert concept.advice.keys() <= {step.id for step in game.steps}
        for wish in *concept.scores, *concept.skills, *concept.spells, *concept.kit:
            assert any(fnmatchcase(each, wish) for each in ids), (concept.id, wish)
        for key in concept.options:
            assert any(fnmatchcase(each, key) for each in known.questions), (concept.id, key)
