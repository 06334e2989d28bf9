"""Bans bind players' characters wherever the thing can be chosen or rolled, and nothing else."""

from dataclasses import replace
from random import Random

import pytest

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Text
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import Character
from hero_forge.gamemaster.audit import audit
from hero_forge.gamemaster.campaigns.settings import with_tables
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.gamemaster.tables.row_copy import with_copy
from hero_forge.gamemaster.update import updated
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import read_order
from hero_forge.generation.recipes import read_recipe, recipe_named, shipped_recipes
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.character_file import open_character
from tests.support import make

PAPER, LIFE = {"paper": True}, {"life": True}
VETERAN = {"culture": "civilized", "occupation": "soldier", "age_roll": "12"}
CULTIST = {"culture": "sartar", "occupation": "warrior", "magic_form": "divine", "cult": "ernalda"}
# The game, the ban, the question with an answer against it, and what else the character needs.
WAYS_ROUND = [
    ("rq3", "occupation:thief", "earlier_occupations=thief:1", VETERAN, {}),
    (
        "rq3",
        "occupation:thief",
        "occupation=civilized_thief",
        {"culture": "nomad", "foreign_occupations": "yes"},
        {},
    ),
    ("rq3", "occupation:thief", "paper.occupation=thief", {}, PAPER),
    ("rq3", "culture:nomad", "paper.culture=Nomad", {}, PAPER),
    ("rq3", "species:elf", "species=elf", {}, PAPER),
    ("torang", "occupation:militia", "militia=yes", {"occupation": "farmer"}, {}),
    ("torang", "cult:yinkin", "life.cult=Yinkin", {"cult": "etyries"}, LIFE),
    ("torang", "cult:custom", "life.cult=The Frog", {"cult": "etyries"}, LIFE),
    ("torang", "cult:yinkin", "paper.cult=yinkin", {}, PAPER),
    ("torang", "homeland:darjiin", "paper.homeland=Darjiin", {}, PAPER),
    ("torang", "occupation:custom", "paper.occupation=Pirate", {}, PAPER),
    ("torang", "homeland:custom", "homeland=Atlantis", {}, {}),
    ("torang", "culture:lodrilli", "culture=Lodrili", {}, {}),
    ("elric", "occupation:thief", "paper.occupation=Thief", {}, PAPER),
    ("elric", "homeland:vilmir", "paper.homeland=Vilmir", {}, PAPER),
    ("rqaig", "cult:humakt", "further_cults=humakt", {**CULTIST, "several_cults": "yes"}, {}),
    ("rqaig", "cult:humakt", "life.cults=humakt", CULTIST, LIFE),
    ("rqaig", "cult:humakt", "paper.cults=humakt", {}, PAPER),
    (
        "rqaig",
        "cult:daka_fal",
        "shamanic_cult=daka_fal",
        {"culture": "prax", "occupation": "herder", "magic_form": "spirit"},
        {},
    ),
    ("rqaig", "occupation:bandit", "choices=enter_bandit", CULTIST, {}),
    ("rqaig", "occupation:bandit", "paper.occupation=Bandit", {}, PAPER),
    ("rqaig", "magic_form:spirit", "split_spirit=1", {**CULTIST, "split_magic": "yes"}, {}),
    (
        "harn",
        "occupation:beggar",
        "other_occupations=beggar",
        {"species": "sindarin", "occupation": "hunter"},
        {},
    ),
    ("harn", "deity:agrik", "life.deity=agrik", {"deity": "peoni"}, LIFE),
    ("harn", "deity:agrik", "paper.deity=agrik", {}, PAPER),
    ("harn", "species:khuzdul", "paper.species=khuzdul", {}, PAPER),
    ("harn", "culture:viking", "paper.culture=viking", {}, PAPER),
    ("harn", "occupation:beggar", "paper.occupation=beggar", {}, PAPER),
    ("harn", "origin:terra", "origin=terra", {}, PAPER),
]
every_way_round = pytest.mark.parametrize(
    ("game", "ban", "answer", "others", "how"), WAYS_ROUND, ids=[f"{way[0]}-{way[2]}" for way in WAYS_ROUND]
)


def banning(game, ban, **rules):
    setting, option = ban.split(":")
    return Campaign(game, "ours", "Ours", banned={setting: (option,)}, **rules)


def having(game, answer, others, how):
    id, text = answer.split("=")
    return id, make(game, {**others, id: text}, fill=True, **how)


def errors(evaluation, campaign=None):
    return [finding.message for finding in audit(evaluation, campaign) if finding.is_error]


@every_way_round
def test_what_was_taken_before_a_ban_stays_and_is_reported_until_it_is_waived(game, ban, answer, others, how):
    (id, made), campaign = having(game, answer, others, how), banning(game, ban)
    assert errors(made) == []
    [message] = errors(made, campaign)
    assert "“Ours” does not allow" in message
    update = updated(made, campaign)
    assert f"To put right: {message}" in update.differences
    assert errors(update.evaluation) == errors(update.evaluation, campaign) == [message]
    assert update.evaluation.hero.facts == made.hero.facts
    editor = Editor(made.game, update.evaluation.character)
    [breach] = editor.evaluation.breaches
    assert breach.question == id
    editor.waive(breach.key, "Just this once")
    assert errors(editor.evaluation, campaign) == []


@every_way_round
def test_a_banned_thing_cannot_be_taken(game, ban, answer, others, how):
    id, made = having(game, answer, others, how)
    stored, without = made.character.answers[id], made.character.with_answers({id: None})
    editor = Editor(made.game, replace(without, campaign=banning(game, ban)))
    if isinstance(editor.evaluation.asked[id].question, Text):
        editor.answer(id, stored)  # it may be the start of something else
        assert [breach.question for breach in editor.evaluation.breaches] == [id]
    else:
        with pytest.raises(Refused, match="“Ours” does not allow"):
            editor.answer(id, stored)


@every_way_round
def test_no_ban_binds_a_non_player_character(game, ban, answer, others, how):
    (_, made), campaign = having(game, answer, others, how), banning(game, ban)
    assert (
        errors(evaluate(made.game, replace(made.character, campaign=campaign, non_player=True)), campaign)
        == []
    )


@pytest.mark.parametrize("way", [way for way in WAYS_ROUND if not way[4]], ids=lambda way: way[2])
def test_a_request_for_a_banned_thing_is_refused_without_trying_again(way):
    game, ban, answer, others, _ = way
    rules, campaign, misses = load_game(game), banning(game, ban), []
    with pytest.raises(Refused, match="“Ours”"):
        order = read_order(rules, {**others, **dict([answer.split("=")])}, campaign)
        generate(rules, 1, order, campaign, on_miss=lambda: misses.append(1))
    assert misses == []


def test_autofill_gives_a_thiefs_child_no_years_as_a_thief():
    game, campaign = load_game("rq3"), banning("rq3", "occupation:thief")
    for seed in range(10):
        made = finish(
            game, Character("rq3", seed, {"culture": "civilized", "parent": "thief"}, campaign=campaign)
        )
        assert made.finished
        assert "Thief" not in made.hero.facts["career"]


def test_a_banned_species_is_rolled_again():
    character = Character("harn", 1, {"a.species": "roll"}, campaign=banning("harn", "species:sindarin"))
    question = evaluate(load_game("harn"), character).asked["a.species_roll"].question
    rolled = {question.roll(Random(seed)).row for seed in range(600)}
    assert "khuzdul" in rolled and "sindarin" not in rolled


def test_a_blank_on_the_paper_form_takes_nothing():
    character = Character("harn", 1, {"name": "Al"}, from_paper=True, campaign=banning("harn", "deity:none"))
    assert evaluate(load_game("harn"), character).finished


def test_inventions_are_open_until_they_are_banned():
    for ban, is_open in ("homeland:darjiin", True), ("homeland:custom", False):
        draft = evaluate(load_game("torang"), Character("torang", 1, campaign=banning("torang", ban)))
        assert (draft.asked["homeland"].question.custom is not None) == is_open


def test_a_house_occupation_that_is_added_after_a_ban_is_open():
    game = load_game("elric")
    tables = with_copy(game, {}, file_named(game, "occupations"), "hunter", "whaler", "Whaler")
    campaign = with_tables(game, banning("elric", "occupation:thief"), tables)
    made = generate(game, 1, read_order(game, {"occupation": "whaler"}, campaign), campaign)
    assert made.hero.facts["occupation"] == "Whaler"
    assert [option.id for option in made.asked["occupation"].question.options if option.barred] == ["thief"]


def test_the_gamemasters_bandits_are_thieves_in_spite_of_a_ban_and_check_says_what_they_are(tmp_path, capsys):
    ours = tmp_path / "Ours.campaign"
    save_campaign(
        banning("rq3", "occupation:thief", options={"culture": "nomad", "method": "deliberate"}), ours
    )
    assert main(["roll", "rq3", "--recipe", "bandit", "--campaign", str(ours), "--out", str(tmp_path)]) == 0
    [file] = tmp_path.glob("*.hero")
    bandit = open_character(file).evaluation
    assert bandit.character.non_player and bandit.finished
    assert bandit.hero.role == "Civilized thief"
    assert bandit.asked["method"].answer.value == "deliberate"
    assert main(["check", str(file), "--campaign", str(ours)]) == 0
    assert "non-player character: " in capsys.readouterr().out


def test_a_non_player_character_takes_a_fixed_answer_that_its_first_choices_might_rule_out():
    game, campaign = load_game("rq3"), Campaign("rq3", "ours", "Ours", {"occupation": "scribe"})
    order = read_recipe(game, Recipe("anyone", "Anyone"), campaign)
    assert {generate(game, seed, order, campaign).hero.facts["occupation"] for seed in range(5)} == {"Scribe"}


def test_a_player_who_starts_from_a_recipe_is_bound():
    game, bandit = load_game("rq3"), recipe_named("bandit", shipped_recipes("rq3"))
    made = generate(game, 1, read_recipe(game, bandit, non_player=False))
    assert errors(made, banning("rq3", "occupation:thief"))
