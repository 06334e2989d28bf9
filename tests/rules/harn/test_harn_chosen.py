"""Steps 35 to 42: the pick, the re-rolls and the chosen character."""

from fractions import Fraction

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import lock_key
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.character import Character
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.steps.page import Shortcut
from hero_forge.generation.autofill import fill_step
from hero_forge.rules import load_game
from hero_forge.rules.harn.birth_tables import DEITIES
from hero_forge.rules.harn.sheet.worksheet import worksheet
from tests.support import make, value

GAME = load_game("harn")
ORDINARY = {"medical": "no", "psyche_roll": 1000, "sex": "male", "culture": "feudal", "frame_roll": 10}


def made(scores=None, **answers):
    """An answer of None is left out."""
    given = {id: answer for id, answer in (ORDINARY | answers).items() if answer is not None}
    return make("harn", given, scores=scores, fill=True)


def shortcuts(editor, step):
    items = (item for section in editor.evaluation.page(step).sections for item in section.items)
    return {item.label: item for item in items if isinstance(item, Shortcut)}


def still_to_roll(editor):
    [comparison] = editor.evaluation.page("worksheet").sections[0].items[:1]
    return {entrant.id: entrant.to_finish for entrant in comparison.entrants() if entrant.to_finish}


@pytest.fixture
def editor():
    """At the worksheet, with one candidate."""
    editor = Editor(GAME, Character("harn", 5))
    editor.take_shortcut(shortcuts(editor, "birth")["Roll a whole candidate"])
    return editor


def test_candidates_are_added_one_at_a_time_and_none_is_picked_for_you(editor):  # HM-35
    assert editor.evaluation.asked["candidate"].open
    editor.take_shortcut(still_to_roll(editor)["b"])
    editor.take_shortcut(still_to_roll(editor)["c"], roll=False)
    assert "candidate" not in editor.evaluation.asked
    editor.take_shortcut(still_to_roll(editor)["c"])
    assert not still_to_roll(editor)
    editor.answer("candidate", "b")
    hero = editor.evaluation.hero
    assert hero.attributes["WIL"].parts == hero.candidates[1].figures.attributes["WIL"].parts


@pytest.mark.parametrize(("id", "answer"), [("candidates", 2), ("generation", "2"), ("a.sex", "female")])
def test_the_pick_is_final(editor, id, answer):  # HM-35
    editor.answer("candidate", "a")
    assert not editor.undoable
    with pytest.raises(Refused, match="settled"):
        editor.answer(id, answer)


def test_the_gamemaster_can_reopen_the_pick(editor):
    editor.answer("candidate", "a")
    editor.waive(lock_key("candidate"), "a slip of the mouse")
    editor.answer("candidates", 2)
    assert len(editor.evaluation.hero.candidates) == 2


def test_a_replaced_die_cannot_be_had_back():  # HM-20a
    editor = Editor(GAME, Character("harn", 5))
    editor.type_roll("a.wil_roll", "6 5 4")
    editor.answer("a.wil_die", "first")
    editor.roll("a.wil_die_roll")
    assert not editor.undoable
    for reloaded in (editor, Editor(GAME, editor.character)):
        with pytest.raises(Refused):
            reloaded.answer("a.wil_die", "keep")
        with pytest.raises(Refused):
            reloaded.type_roll("a.wil_roll", "6 6 6")
        with pytest.raises(Refused):
            reloaded.roll("a.wil_die_roll")


def test_a_reroll_stands_by_every_route(editor):  # HM-01c, HM-36
    editor.answer("candidate", "a")
    before = editor.evaluation.hero.piety.value
    editor.answer("reroll_piety", True)
    editor.type_roll("new_piety_roll", "5")
    assert not editor.undoable
    for reloaded in (editor, Editor(GAME, editor.character)):
        with pytest.raises(Refused):
            reloaded.answer("reroll_piety", False)
        with pytest.raises(Refused):
            reloaded.roll("new_piety_roll")
    for step in ("attributes", "worksheet", "rerolls"):
        hero = fill_step(GAME, editor.character, step).hero
        assert (hero.piety.value, hero.rerolls) == (5, [("Piety", str(before), "5")])


def test_what_may_be_rerolled():  # HM-01c, HM-01d
    def offered(generation):
        return {
            id.removeprefix("reroll_") for id in made(generation=generation).asked if id.startswith("reroll_")
        }

    attributes = {id.lower() for id in made().hero.attributes}
    assert offered(3) == attributes | {"parent", "estrangement", "medical", "height", "psyche", "piety"}
    assert offered(4) == set()


def test_a_reroll_recomputes_what_rests_on_it():  # HM-36
    strength = {"str_roll": "3 3 4", "str_die": "keep"}
    evaluation = made(height_roll=18, reroll_height="yes", new_height_roll=30, **strength)
    assert [value(evaluation, id) for id in ("height", "weight", "STR")] == [80, 210, 13]
    assert evaluation.hero.candidates[0].figures.attributes["STR"].value == 10


def test_a_key_attribute_is_rerolled_by_its_own_method():  # HM-36
    assert (
        value(made(reroll_wil="yes", new_wil_roll="1 2 2", new_wil_die="first", new_wil_die_roll=6), "WIL")
        == 10
    )


def test_a_new_parent_may_bring_a_new_culture_and_a_clan():  # HM-36
    serfs = {f"parent_roll_{n}": 1 for n in (1, 2, 3)}
    chiefs = {f"new_parent_roll_{n}": 1000 for n in (1, 2, 3)}
    kept = made(
        reroll_parent="yes", new_culture="tribal", new_clanhead_roll=80, **serfs, **chiefs
    ).hero.chosen.value
    assert (kept.culture.value.id, kept.parent.value.occupation, kept.clanhead.value) == (
        "tribal",
        "chieftain",
        "Cousin",
    )


def test_the_printed_worksheet_keeps_every_candidate():  # HM-01a, HM-35
    bands = worksheet(made(player="Robin", date="1 May", candidates=3, candidate="c").hero)
    facts, listing = (band.stacks[0][0] for band in bands)
    assert list(facts.entries) == [("Player", "Robin"), ("Date", "1 May")]
    assert isinstance(listing, Listing) and listing.columns[3].heading == "Candidate 3 (chosen)"
    assert len(listing.lines) == 32 and all(all(line.cells) for line in listing.lines)


def test_only_the_chosen_candidate_is_named_and_has_a_birthplace():  # HM-07b, HM-37a, HM-37b
    assert "nation" not in make("harn", ORDINARY).asked
    evaluation = made(name="Tam", nation="kaldor", birthplace="tashal")
    assert (evaluation.name, evaluation.hero.birthplace) == ("Tam", "Tashal, Kaldor")
    with pytest.raises(Refused):
        evaluation.asked["nation"].question.typed("70")  # Orbaal is not feudal


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ({"upbringing_roll": 1, "parents_roll": 48}, "raised at home; both parents alive and together"),
        ({"upbringing_roll": 60, "parents_roll": 48}, "fostered; father dead"),
        ({"upbringing_roll": 80}, "acknowledged bastard"),
        ({"upbringing_roll": 100, "orphan_roll": 100}, "orphan; living alone"),
    ],
)
def test_the_family_is_filled_in(rolls, words):  # HM-37c
    assert made(sibling_roll=30, family_size_roll=3, **rolls).hero.family == f"Child 2 of 4; {words}"


def test_only_off_worlders_go_without_a_god_and_then_have_no_piety():  # HM-34a, HM-34c, HM-37d
    answers = {"piety_roll": 17, "occupation": "farmhand"}
    assert value(made(origin="terra", **answers), "piety") == 0
    assert value(made(origin="terra", deity="peoni", **answers), "piety") == 17
    with pytest.raises(Refused):
        made(deity="none")
    with pytest.raises(Refused):
        made(species="sindarin", culture=None, deity="larani")


def test_mobility_dodge_and_initiative():  # HM-38a, HM-38b, HM-38c
    evaluation = make("harn", scores={"END": 10, "DEX": 11, "AGL": 12, "SPD": 14, "WIL": 16})
    assert [value(evaluation, id) for id in ("mobility", "dodge", "initiative", "initiative_base")] == [
        70,
        60,
        63,
        13,
    ]


@pytest.mark.parametrize(("endurance", "rounds"), [(1, 6), (8, 6), (9, 3), (14, 3), (15, 2), (22, 2)])
def test_fatigue_recovery(endurance, rounds):  # HM-39
    assert value(make("harn", scores={"END": endurance}), "fatigue_recovery") == Fraction(1, rounds)


def test_sleep_and_drink():  # HM-40, HM-41
    evaluation = made({"END": 10, "weight": 145}, sleep_roll="4 2")
    assert (value(evaluation, "sleep"), value(evaluation, "drink_resistance")) == (9, 13)
    assert not made(drinks="no").hero.drinks


def test_traits_come_in_pairs_that_total_twenty():  # HM-42a, HM-42b
    hero = made(trait_generous=6).hero
    assert hero.traits["selfish"].value == 14
    assert [left.value + right.value for left, right in hero.trait_pairs] == [20] * 10


def test_excessive_traits_need_special_circumstances():  # HM-42c
    with pytest.raises(Refused):
        made(trait_chaste=16)
    assert value(made(trait_chaste=19, psyche_roll=1), "lustful") == 1
    assert value(made(trait_chaste=1, excessive_traits="yes"), "lustful") == 19


def test_each_god_has_five_virtues_and_every_trait_is_one():  # HM-42e
    virtues = [set(deity.virtues) for deity in GAME.tables[DEITIES]]
    assert {len(each) for each in virtues} == {5}
    assert set().union(*virtues) == made().hero.traits.keys()
