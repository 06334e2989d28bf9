"""Options are shared between evaluations, so each must follow all that it rests on."""

from tests.rules.rqaig.aig import build, offer, with_rows


def weapon(evaluation, id):
    return next(each for each in evaluation.asked["basic_melee"].question.options if each.id == id)


def test_a_skill_on_sale_follows_the_modifier():
    for dexterity in 10, 18, 10:
        made = build(scores={"DEX": dexterity})
        learnt = with_rows(made, "choices", "attack_greatsword").hero.scores.skills["attack_greatsword"]
        assert (learnt.value == 45) == (dexterity == 10)  # Trained, and no modifier at 10
        assert offer(made, "attack_greatsword").detail.endswith(f"→ {learnt.shown}")
        assert f"→ {learnt.shown}" in weapon(made, "greatsword").detail


def test_a_caution_follows_strength():
    for strength in 4, 5, 18:
        made = build(scores={"STR": strength})
        for option in offer(made, "attack_greatsword"), weapon(made, "greatsword"):
            assert (f"you have {strength}" in option.caution) == (strength < 18)


def test_a_skill_is_on_sale_again_once_it_is_put_back():
    made = build()
    assert (
        offer(with_rows(made, "choices", "attack_dagger"), "attack_dagger").barred == "You have it already."
    )
    assert not offer(made, "attack_dagger").barred


def test_the_levels_on_sale_follow_the_optional_rules():  # AIG-56
    for allowed in "yes", "no", "yes":
        fields = offer(build(raise_skills=allowed), "attack_dagger").fields
        levels = [int(level) for field in fields for level, _ in field.choices]
        assert (3 in levels) == (allowed == "yes")
