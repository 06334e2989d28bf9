"""The adventurer has every modifier at 0, and 10 hit points."""

import pytest

from hero_forge.engine.problems import Refused
from tests.belongings import Belongings
from tests.rules.runequest_table import Table
from tests.support import make


def from_paper(**answers):
    given = {f"paper.{id}": answer for id, answer in answers.items()}
    return Table(make("rqaig", {"name": "Harmast", **given}, paper=True))


@pytest.mark.parametrize(
    ("roll", "level"),
    [(3, "Critical success"), (12, "Special success"), (60, "Success"), (98, "Failure"), (99, "Fumble")],
)
def test_levels_of_success(roll, level):
    assert from_paper(scan=60).roll("scan", roll).title == level


@pytest.mark.parametrize(
    ("damage", "condition"),
    [(9, ""), (10, "Unconscious"), (19, "Unconscious"), (20, "Dead")],
)
def test_damage_knocks_out_and_twice_as_much_kills(damage, condition):  # AIG-26
    table = from_paper()
    table.do("hit", damage=damage, location="poison")
    assert table.play.condition() == condition


def test_fractions_of_a_magic_point_are_not_lost():  # AIG-28, AIG-29
    table = from_paper(POW=13)
    table.set("magic_points", 0)
    for hours in range(1, 25):
        table.do("rest", hours=1)
        assert table.gauge("magic_points").current == hours * 13 // 24
    table.set("magic_points", 20)
    table.do("rest", hours=5)
    assert table.gauge("magic_points").current == 20


def test_knowledge_and_magic_are_never_ticked():  # AIG-36
    table = from_paper()
    for id in "climb", "first_aid", "ceremony", "martial_arts":
        table.roll(id, 1)
    assert table.play.state.ticks == {"climb", "first_aid"}


def test_the_modifier_helps_the_experience_roll():  # AIG-39
    table = from_paper(DEX=14, climb=60)
    table.improve("climb", 56)
    table.improve("climb", 57, 4)
    assert table.values("climb") == [64]


def test_training_stops_at_the_maximum_and_keeps_the_original():  # AIG-17, AIG-21, AIG-22, AIG-37
    table = from_paper(STR=13, str_original=11, climb=50)
    table.do("train", characteristic="STR", points=4)
    assert table.values("STR", "str_original", "climb", "damage_bonus") == [17, 11, 54, 1]
    with pytest.raises(Refused, match="past 17"):
        table.do("train", characteristic="STR")


def test_renown_lifts_reactions_and_speech_and_gives_hints():  # AIG-99
    table = from_paper(renown_level=2, culture="Sartar", orate=40)
    assert table.do("recognise").title == "Recognised: friendly"
    assert table.do("recognise", 50, far=True, reaction="hostile").title == "Recognised: neutral"
    assert table.do("recognise", 51, far=True).title == "Not recognised: neutral"
    assert table.do("recognise", reaction="hostile", enemy=True).title == "Recognised: hostile"
    assert table.do("renown", 41, skill="orate").title == "Success"
    assert table.do("renown", 1, skill="orate").title == "Critical success"
    table.set("renown_hints", 0)
    table.gain("renown", 1)
    table.do("hints")
    assert table.gauge("renown_hints").current == 3
    assert "Renown/Sartar 3" in table.printed()


def test_spells_spend_points_or_are_marked_off():
    table = from_paper(spells="battle_bladesharp:4, divine_absorption:2, sorcery_glow:50")
    for name in "Bladesharp", "Absorption", "Absorption":
        table.click(name)
    table.click("Glow", 50)
    table.click("Bladesharp")
    assert table.gauge("magic_points").current == 1
    with pytest.raises(Refused, match="Used up"):
        table.click("Absorption")
    table.do("regain")
    assert table.click("Absorption").title.endswith("casts Absorption 1")


def test_later_gains_print_roll_and_outlive_a_correction():
    table = Table(make("rqaig", {"culture": "sartar", "occupation": "warrior", "cult": "orlanth"}, fill=True))
    things = Belongings(table.editor)
    things.add("plate")
    table.editor.answer("life.lost", ("cult_orlanth",))
    table.add("life.cults", "custom:Old Owl", rank="priest")
    things.write_in("Idol", "gear")
    things.write_in("Moon blade", "weapon", attack=60, damage="1D8+1")
    table.add("life.skills", "custom:Juggle", skill=60, category="manipulation")
    for kind in "spirit", "divine", "sorcery":
        table.add("life.spells", f"custom:New {kind}", kind=kind, skill=60)
    table.add("life.renown", "positive", level=2, area="Prax")
    things.write_in("Thistle", "mount", hit_points=20)
    table.editor.answer("years", 30)
    printed = table.printed()
    for words in ("Priest of Old Owl", "Idol", "Moon blade", "Juggle", "New spirit", "New divine", "Thistle"):
        assert words in printed
    assert "Positive Renown/Prax 2" in printed
    assert "of Orlanth" not in printed
    assert {each.armour for each in table.play.diagram().locations} == {"8"}
    assert table.click("Juggle", 25).title == "Success"
    assert "casts New sorcery" in table.click("New sorcery", 25).title
    assert table.roll("attack_own_moon_blade", 25).title == "Success"
    assert not table.editor.evaluation.errors


def test_everything_that_one_began_with_can_be_lost():
    table = from_paper(belongings="dagger, cuirbouilli", spells="sorcery_glow:50", skills="lore_world:40")
    for name in "Dagger", "Cuirbouilli":
        Belongings(table.editor).change(name, quantity=0)
    table.editor.answer(
        "life.lost", tuple(each.id for each in table.editor.evaluation.asked["life.lost"].question.options)
    )
    for words in "Dagger", "Cuirbouilli", "Glow", "World":
        assert words not in table.printed()


def test_a_name_alone_finishes_the_paper_form():
    evaluation = make("rqaig", {"name": "Harmast"}, paper=True)
    assert evaluation.finished
    assert not evaluation.problems
