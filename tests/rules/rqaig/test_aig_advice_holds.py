"""What the wizard quotes and advises in one step still holds after the later ones."""

from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.hints import hints
from tests.rules.rqaig.aig import SHAMAN, SORCERER, build, offer, with_rows
from tests.support import make, value


def told(evaluation, id):
    return [hint for hint in hints(evaluation) if hint.id == id]


def test_a_bought_skill_is_quoted_with_the_power_that_is_raised_later():  # AIG-84
    bought = with_rows(build(SHAMAN), "choices", "summon", "more_magic")
    raised = with_rows(bought, "spirit_power", "raise_pow")
    assert (value(bought, "summon"), value(raised, "summon")) == (45, 46)
    assert raised.asked["choices"].answer.value[0].remark == "46% with your Magic modifier."


def test_a_basic_skill_is_quoted_with_the_power_that_is_raised_later():  # AIG-84
    raised = with_rows(with_rows(build(SORCERER), "choices", "more_magic"), "enchantment_pow", "raise_pow")
    asked = raised.asked["basic_sorcery_spell"]
    assert value(raised, "POW") == 11
    assert asked.question.chosen(asked.stored).detail == "0% → 46%"


def staff_fighter():
    scores = {"attack_quarterstaff": 99}
    return make("rqaig", SHAMAN | {"choices": "attack_quarterstaff"}, scores=scores, fill=True)


def test_no_hint_objects_to_the_weapon_that_the_concept_stars():
    made = staff_fighter()
    assert told(made, "trade")
    assert not told(evaluate(made.game, replace(made.character, concept="shaman")), "trade")


def test_a_hint_to_raise_a_basic_skill_leads_to_the_switch_that_allows_it():  # AIG-56
    made = staff_fighter()
    [hint] = told(made, "trade")
    assert hint.question == "raise_skills" and hint.question in made.asked
    assert "“Raise skills”" in hint.message


def test_a_spell_with_no_subject_is_asked_about_in_the_open_and_pointed_out():
    made = make("rqaig", SHAMAN | {"spirit_magic": "summon:1"}, fill=True)
    assert not told(made, "subject")
    unnamed = made.answered({"subject_spirit_summon": None})
    [hint] = told(unnamed, "subject")
    [section] = [s for s in unnamed.page("spells").sections if unnamed.asked[hint.question] in s.items]
    assert hint.message == "Summon works on one kind of spirit, and you have named none."
    assert unnamed.finished and not section.folded


def test_a_fetch_says_what_it_is_for_and_whose_rule_that_is():
    shaman = with_rows(build(SHAMAN), "choices", "more_magic")
    assert "In related games it guards your body" in offer(shaman, "fetch", "spirit_power").help
