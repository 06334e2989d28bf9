from hero_forge.engine.belongings.conditions import Condition, named_in_a_row


def test_only_the_first_condition_has_a_capital_but_spells_and_made_up_ones_keep_theirs():
    conditions = [
        Condition("injured", "2 injuries, worst serious"),
        Condition("prone", "Prone"),
        Condition("spell/bladesharp", "Bladesharp 2", spell=True, rounds=3),
        Condition("own/mark_of_arioch", "Mark of Arioch"),
    ]
    assert named_in_a_row(conditions) == "2 injuries, worst serious, prone, Bladesharp 2, Mark of Arioch"
    assert named_in_a_row(conditions[1:3], with_rounds=True) == "Prone, Bladesharp 2 (3 rounds)"
