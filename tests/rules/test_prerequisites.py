"""An impossible request is refused with no character made, and a possible one never is."""

from random import Random

import pytest

from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Rows
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import Character
from hero_forge.generation import generator
from hero_forge.generation.autofill import finish
from hero_forge.generation.feasibility import refuse_impossible
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import read_order
from hero_forge.generation.recipes import read_recipe
from hero_forge.generation.sampling import SampledQuestions
from hero_forge.rules import GAMES, load_game


def settings(text):
    return dict(each.split("=") for each in text.split())


@pytest.fixture
def samples(monkeypatch):
    """Grows by one for each sample character."""
    made, add = [], SampledQuestions.add
    monkeypatch.setattr(SampledQuestions, "add", lambda *given: (made.append(1), add(*given)))
    return made


@pytest.mark.parametrize(
    ("game", "request_", "needs"),
    [
        ("rq3", "occupation=primitive_fisher", "foreign_occupations=yes.*Other cultures’ occupations"),
        ("rq3", "earlier_occupations=nomad_herder:2", "foreign_occupations=yes"),
        ("rq3", "occupation=trader", "fan_occupations=yes"),
        ("rq3", "parent=medicine_man", "fan_occupations=yes"),
        ("rq3", "occupation=nomad_trader foreign_occupations=yes", "fan_occupations=yes"),
        ("rq3", "culture=nomad occupation=soldier", "culture=civilized"),
        ("rq3", "parent=sailor occupation=warrior", "culture="),
        ("rq3", "species=elf method=deliberate", "species=human"),
        ("rq3", "chosen_age=30", "age_method=choose"),
        ("elric", "package=custom", "allow_custom_package=yes"),
        ("elric", "package_skills=dodge", "package=custom.*allow_custom_package=yes"),
        ("elric", "homeland=Melniboné", "allow_any_homeland=yes"),
        ("elric", "occupation=hunter spells=summon_demon", "any_spell=yes"),
        ("elric", "POW=17 trade_1=STR", "trade_beyond_16=yes"),
        ("torang", "melee_trick_1=Feint", "combat_tricks=yes"),
        ("torang", "runes=air,earth,water,cheese", "invented_runes=yes"),
        ("torang", "cult=none culture=lunar lay_magic=no spirit_magic=heal:1", "lay_magic=yes"),
        ("torang", "method=point_buy roll_1=12", "method=random"),
        ("rqaig", "further_cults=humakt", "several_cults=yes"),
        ("rqaig", "rank=priest", "priests=yes"),
        ("rqaig", "split_sorcery=1", "split_magic=yes"),
        ("rqaig", "spirit_power=fetch", "fetches=yes"),
        ("rqaig", "renown_nearby=Prax", "renown_overlap=yes"),
        ("rqaig", "choices=raise_dodge", "raise_skills=yes"),
        ("rqaig", "choices=dodge:4", "raise_skills=yes"),
        ("rqaig", "choices=dodge:1 cheaper_skills=no", "cheaper_skills=yes"),
        ("rqaig", "choices=lower_dodge", "lower_skills=yes"),
        ("rqaig", "choices=more_magic,more_magic", "more_trades=yes"),
        ("rqaig", "choices=enter_sorcerer_of_pavis", "foreign_professions=yes"),
        ("rqaig", "culture=sartar possessions=scimitar", "foreign_goods=yes"),
        ("rqaig", "possessions=plate", "trade_up=yes"),
        ("rqaig", "culture=prax allowed_cultures=sartar", "allowed_cultures=prax"),
        ("rqaig", "culture=prax occupation=sorcerer", "culture=lunar_empire"),
        ("rqaig", "occupation=sorcerer cult=humakt", "magic_form=divine"),
        ("harn", "deity=none", "origin=terra"),
        ("harn", "culture=khuzan", "species=khuzdul"),
        ("harn", "species=sindarin deity=agrik", "culture=feudal"),
        ("harn", "culture=feudal occupation=viking", "culture=viking"),
        ("harn", "occupation=cook mage_points=5", "occupation=shek_pvar"),
        ("harn", "str_modifier=2", "origin=terra"),
    ],
)
def test_an_impossible_request_names_what_it_needs(game, request_, needs, samples):
    with pytest.raises(Refused, match=f"needs {needs}"):
        read_order(load_game(game), settings(request_))
    assert not samples


@pytest.mark.parametrize(
    ("game", "request_"),
    [
        ("rq3", "occupation=primitive_fisher foreign_occupations=yes"),
        ("rq3", "parent=medicine_man fan_occupations=yes"),
        ("elric", "occupation=hunter spells=summon_demon any_spell=yes"),
        ("elric", "spells=summon_demon"),
        ("torang", "rune_magic=claws:2"),
        ("rqaig", "further_cults=humakt several_cults=yes"),
        ("harn", "culture=khuzan species=khuzdul"),
        ("harn", "occupation=knight"),
        ("harn", "native_tongue=bujoc"),
        ("harn", "trait_chaste=18"),
    ],
)
def test_a_rare_or_permitted_request_is_met(game, request_):
    game = load_game(game)
    assert generate(game, 1, read_order(game, settings(request_))).finished


@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("rq3", {"options": {"occupation": "primitive_fisher"}}, "needs foreign_occupations=yes"),
        ("rq3", {"options": {"culture": "nomad", "occupation": "soldier"}}, "sets Culture to Nomad"),
        ("rq3", {"options": {"occupation": "thief"}, "banned": {"culture": ("civilized",)}}, "not Civilized"),
        (
            "elric",
            {"banned": {"package": ("fighter", "expert", "schemer", "charmer")}},
            "allow_custom_package",
        ),
        ("torang", {"banned": {"method": ("random", "point_buy")}}, "Nothing is left to choose"),
    ],
)
def test_a_campaign_that_contradicts_the_rules_is_told_why(game, rules, words):
    with pytest.raises(Refused, match=words):
        read_order(load_game(game), {}, Campaign(game, "c", "Ours", **rules))


def test_a_recipe_is_refused_only_if_none_of_its_alternatives_can_be_had():
    game = load_game("rq3")
    with pytest.raises(Refused, match=r"Odd: .* needs fan_occupations=yes"):
        read_recipe(game, Recipe("odd", "Odd", "", {"occupation": "trader|medicine_man"}))
    order = read_recipe(game, Recipe("odd", "Odd", "", {"occupation": "trader|hunter"}))
    assert generate(game, 1, order).hero.facts["occupation"] == "Hunter"


def test_a_characteristic_far_beyond_its_dice_is_refused_after_a_few_tries(monkeypatch):
    monkeypatch.setattr(generator, "MOST_TRIES", 25)
    game = load_game("elric")
    with pytest.raises(Refused, match=r"STR from 40 to 50\. Such characters have about"):
        generate(game, 1, read_recipe(game, Recipe("giant", "Giant", ranges={"STR": (40, 50)})))


@pytest.mark.parametrize(
    ("game", "request_", "own", "another"),
    [
        ("torang", "cult=yinkin rune_magic=resurrection:1", "claws", "path_watch"),
        ("torang", "rune_magic=claws:2 cult=etyries", "path_watch", "identify_scent"),
        ("rqaig", "cult=humakt cult_magic=zap:1", "bladesharp", "glamour"),
        ("rq3", "culture=nomad occupation=pirate", "herder", "scribe"),
    ],
)
def test_an_error_soon_lists_this_characters_options(game, request_, own, another, samples):
    with pytest.raises(Refused, match=f"is not one of.*{own}") as refusal:
        read_order(load_game(game), settings(request_))
    assert another not in str(refusal.value)
    assert len(samples) < 60


def as_typed(asked):
    question, stored = asked.question, asked.stored
    if isinstance(question, Choice):
        return question.chosen(stored).id.removeprefix("custom:")
    if isinstance(question, Rows):
        return ",".join(
            f"{row.option.id}:{next(iter(row.values.values()), '')}" for row in asked.answer.value
        )
    if isinstance(stored, dict):
        return ",".join(f"{key}:{points}" for key, points in stored.items())
    if isinstance(stored, Rolled):
        return str(stored.total)
    return ",".join(stored) if isinstance(stored, tuple) else str(stored)


@pytest.mark.parametrize("id", GAMES)
def test_no_prerequisite_refuses_the_answers_of_a_legal_character(id):
    """Any of the answers that plain autofill gave, and all those of a character who took rare branches."""
    game = load_game(id)
    for seed in range(80):
        wild = seed % 2 > 0
        made = finish(game, Character(id, seed), wild)
        kept = ("", made.asked["candidate"].answer.value.tab if "candidate" in made.asked else "a")
        request = {
            asked.question.common_id: [as_typed(asked)]
            for asked in made.asked.values()
            if asked.stored is not None and asked.question.tab in kept
        }
        refuse_impossible(game, request, None, non_player=False)
        if not wild:
            some = Random(seed).sample(sorted(request.items()), len(request) // 4)
            refuse_impossible(game, dict(some), None, non_player=False)
