from hero_forge.rules.shared.glance import spells_in_brief
from tests.support import make


def test_a_fifth_spell_is_named_and_a_cut_says_how_many_it_leaves_out():
    assert spells_in_brief("Spells", "ABCDE", None).paragraphs == ["A, B, C, D, E"]
    assert spells_in_brief("Spells", "ABCDEFGHI", None).paragraphs == ["A, B, C, D, E, F and 3 more"]


def test_spells_and_kit_come_before_the_modifiers():
    titles = [block.title for block in make("rq3", fill=True).sheet.glance if block.title]
    assert titles == ["Best skills", "Spells", "Kit", "Modifiers"]
