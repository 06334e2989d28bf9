"""The rules that revision 2 put right, and what a character of revision 1 keeps."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.character import Character
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.steps.page import Note
from hero_forge.gamemaster.update import corrected, corrections
from hero_forge.generation.autofill import Autofill
from hero_forge.storage.character_file import character_bytes, open_character
from tests.rules.harn.adventurers import GAME, adventurer, levels, protection
from tests.rules.harn.playing import Table
from tests.rules.harn.test_gear import earner, shopper
from tests.support import value

ONE_ARM, ONE_EYE, LEPROSY, PARASITES = 180, 290, 400, 500  # a man's medical rolls


def as_of_old(evaluation, answers=None):
    return evaluate(GAME, replace(evaluation.character.with_answers(answers or {}), revision=1))


def ailing(roll, **answers):
    return adventurer(
        "mercenary", parent="mercenary", sex="male", medical="yes", medical_roll=roll, **answers
    )


def test_a_psyche_result_frees_one_pair_of_traits_and_is_named():
    made = adventurer("farmhand", psyche_roll=1, trait_honest=19, fill=True)
    assert [each.message for each in made.problems] == [
        "Honest 19 is excessive, but you may keep it: your psyche (Acrophobia) allows one trait past 15."
    ]
    editor = Editor(GAME, made.character)
    with pytest.raises(Refused):
        editor.answer("trait_modest", 16)
    editor.answer("excessive_traits", True)
    editor.answer("trait_modest", 16)
    assert editor.evaluation.problems == []


def test_an_old_character_keeps_many_excessive_traits_and_is_still_finished_when_corrected():
    made = adventurer("farmhand", psyche_roll=1, fill=True)
    old = as_of_old(made, {"trait_honest": 19, "trait_modest": 1})
    new = corrected(old).evaluation
    assert (value(old, "modest"), old.problems) == (1, [])
    assert (value(new, "honest"), value(new, "modest"), new.finished) == (19, 5, True)


def test_a_shek_pvar_opens_the_convocations_skills_with_points():  # R-28, HM-48i
    def mage(**answers):
        return adventurer("shek_pvar", every=14, convocation="lyahvi", **answers)

    assert levels(mage(options="glassworking:2"), "glassworking", "jewelcraft") == [28, None]
    assert levels(mage(free_convocation_skills="yes"), "glassworking", "jewelcraft") == [42, 42]
    assert levels(as_of_old(mage()), "glassworking", "jewelcraft") == [42, 42]


@pytest.mark.parametrize("second", ["man_at_arms", "hunter"])
def test_a_second_occupation_does_not_restore_what_a_sapper_gave_up(second):  # HM-46k, R-24
    sapper = adventurer(
        "mercenary", species="sindarin", every=14, posting="sapper", other_occupations=second,
        given_up="spear:3,foraging:1",
    )  # fmt: skip
    assert (levels(sapper, "spear", "foraging"), value(sapper, "option_points")) == ([42, 42], 15)
    assert levels(as_of_old(sapper), "foraging") == [56]


def test_medical_traits_lower_skills():  # HM-12a, R-41
    assert levels(ailing(ONE_EYE), "sword", "unarmed", "spear", "foraging") == [50, 38, 60, 48]
    assert levels(ailing(PARASITES, options="lovecraft:1"), "rhetoric", "lovecraft") == [29, 16]
    assert levels(ailing(LEPROSY), "rhetoric") == [20]  # half of 13 × 3
    assert levels(ailing(ONE_EYE, medical_ruling="moderated"), "sword") == [60]
    assert levels(as_of_old(ailing(ONE_EYE)), "sword") == [60]


def test_a_medical_penalty_reaches_later_skills_and_does_not_ease_development():
    table = Table(ailing(ONE_EYE, options="climbing:1,jumping:1,stealth:1,throwing:1,singing:1", fill=True))
    table.answer("life.skills", "club")
    table.develop("sword", 48)  # with SB 12 it beats 50, but not 60
    assert table.values("club", "sword") == [38, 50]


def test_one_arm_wields_every_weapon_in_one_hand():  # HM-12a
    spear = ailing(ONE_ARM, weapons="spear").hero.weapons()[0]
    assert spear.attack.value == spear.skill.value + 20 - 10


def test_a_medical_traits_effect_is_printed():
    blocks = ailing(PARASITES).sheet.blocks()
    (line,) = next(b for b in blocks if isinstance(b, Prose) and b.title == "Medical effects").paragraphs
    assert "Rhetoric loses 10 and Lovecraft 20" in line


@pytest.mark.parametrize(
    ("culture", "parent", "inches"),
    [("feudal", "farmhand", 0), ("feudal", "knight", 2), ("feudal", "beggar", -2), ("viking", "knight", 3)],
)
def test_height_follows_race_and_diet_unasked(culture, parent, inches):  # HM-13, R-08
    made = adventurer(culture=culture, parent=parent)
    plain = adventurer(culture=culture, parent=parent, race_and_diet="no")
    assert value(made, "height") - inches == value(plain, "height") == value(as_of_old(made), "height")


def test_a_diet_that_is_also_picked_counts_once():
    picked = adventurer(parent="knight", height_adjustments="noble")
    assert value(picked, "height") == value(adventurer(parent="knight"), "height")


def test_a_terran_speaks_terran_and_may_learn_harnic():  # HM-43a, R-42
    terran = adventurer("farmhand", origin="terra")
    assert levels(terran, "language_terran", "language_harnic") == [62, None]
    assert levels(as_of_old(terran), "language_harnic") == [62]
    assert levels(adventurer("farmhand", origin="terra", options="language_harnic:2"), "language_harnic") == [
        24
    ]


def test_the_fee_for_a_higher_rank_is_a_years_earnings():  # HM-46b: rank 11 earns 84d a month
    editor = Editor(GAME, adventurer(parent="farmhand").character)
    with pytest.raises(Refused, match="1,008d"):
        editor.answer("occupation", "miller")
    editor.waive("occupation:barred:miller", "Fee paid")
    editor.answer("occupation", "miller")
    items = (item for section in editor.evaluation.page("occupation").sections for item in section.items)
    assert any("1,008d" in item.text for item in items if isinstance(item, Note))


def test_finishing_a_candidate_never_takes_the_medical_roll():  # HM-12a
    steps = [step.id for step in GAME.steps]
    for seed in range(20):
        assert "a.medical_roll" not in Autofill(Character("harn", seed), steps, tab="a").run(GAME).asked


def test_every_sum_of_money_is_in_whole_farthings():  # HM-51j
    miller = earner(wage_share=2, money_kept=50)  # 40% of 168d is 67.2d
    hero = miller.hero
    assert (hero.wages.shown, hero.money.shown) == ("67d", "81½d")
    assert all(
        part.amount % Fraction(1, 4) == 0 for each in (hero.wages, hero.savings) for part in each.parts
    )
    assert value(as_of_old(miller), "money") == hero.money.exact


def test_an_old_character_has_no_tools_and_still_wears_two_helms():
    old = as_of_old(shopper(issued="plate_halfhelm,kurbul_halfhelm"))
    assert protection(old.hero)["sk"] == "10 16 10 6 10 16"
    assert "trade_chisel" not in old.hero.items and old.problems == []


def test_a_barred_occupation_names_every_skill_base_that_falls_short():  # HM-46b
    editor = Editor(GAME, adventurer(parent="farmhand", every=10).character)
    with pytest.raises(Refused, match=r"base 14 .* You fall short with Folklore \d+ and Mathematics \d+"):
        editor.answer("occupation", "shek_pvar")


def test_the_switch_that_the_corrections_name_restores_a_shek_pvars_skills_with_their_gains():
    old = open_character(
        Path(__file__).parents[2] / "fixtures/version-1/played/harn-magician.hero"
    ).evaluation
    skills = "agriculture", "herblore", "foraging"
    editor = Editor(GAME, corrected(old).evaluation.character)
    assert levels(editor.evaluation, *skills) == [None, None, 60]
    switch = editor.evaluation.asked["free_convocation_skills"].question
    assert any(switch.label in note for note in corrections(old.character))
    editor.answer(switch.id, True)
    assert levels(editor.evaluation, *skills) == [34, 39, 75]  # Agriculture is SB 11 × 3, and 1 from play
    assert editor.evaluation.finished


def test_an_earlier_pair_cannot_take_the_freedom_of_a_later_one():
    made = adventurer("farmhand", psyche_roll=1, trait_merciful=17, fill=True)
    editor = Editor(GAME, made.character)
    with pytest.raises(Refused):
        editor.answer("trait_forgiving", 17)
    editor.answer("trait_merciful", 15)
    editor.answer("trait_forgiving", 17)
    assert [value(editor.evaluation, id) for id in ("forgiving", "merciful")] == [17, 15]


def test_class_breaks_a_tie_between_parents_but_not_for_an_old_character(tmp_path):
    made = adventurer("farmhand", parent_roll_1=445, parent_roll_2=780, parent_roll_3=218, fill=True)
    old, path = as_of_old(made), tmp_path / "Old.hero"
    path.write_bytes(character_bytes(old))
    every = made, old, open_character(path).evaluation
    assert [each.hero.parent.social_class for each in every] == ["unguilded", "serf", "serf"]
