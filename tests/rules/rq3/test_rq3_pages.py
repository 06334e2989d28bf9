"""What the wizard's pages say, and how they are divided."""

import pytest

from hero_forge.engine.odds import Outcome
from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.preview.ranking import Wish, arrange
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.steps.panes import panes
from hero_forge.rules.rq3.outfit import outfit
from tests.rules.rq3.support import adventurer
from tests.support import value


def option(evaluation, question, id):
    return next(each for each in evaluation.asked[question].question.options if each.id == id)


def soldier(**answers):
    career = {"occupation": "soldier", "earlier_occupations": "farmer:3, crafter:3", "initiate": "yes"}
    return adventurer("civilized", "farmer", 27, **career, **answers)


def test_an_earlier_periods_menu_says_at_what_age_its_chance_holds():
    made = soldier(weapon_1="broadsword")
    assert "attack 28% at age 18" in option(made, "weapon_1", "broadsword").detail
    assert "attack 55% ·" in option(made, "weapon", "broadsword").detail
    assert value(made, "broadsword_attack") == 55


def test_daggers_and_languages_are_folded():
    sections = soldier().page("skills").sections
    folded = {getattr(item, "id", "") for section in sections if section.folded for item in section.items}
    assert {"dagger_1", "dagger", "spoken_2", "subject_read_write"} <= folded
    assert not {"weapon", "defence", "missile", "subject_craft_1"} & folded


def test_at_15_the_skills_step_shows_the_skills_and_has_nothing_to_fill():
    page = adventurer(age=15).page("skills")
    [listing] = (item for section in page.sections for item in section.items if isinstance(item, Listing))
    assert listing.lines[0].cells[0] == "Climb"
    assert not page.can_be_filled


@pytest.mark.parametrize(
    ("age", "outcome"),
    [
        (17, Outcome("3", "3 as a child", 3, "Points")),
        (27, Outcome("5", "3 as a child + 2 for your years", 5, "Points")),
    ],
)
def test_the_spirit_roll_leads_with_the_points_in_all(age, outcome):  # RQ3-46
    assert adventurer(age=age).asked["spirit_roll"].question.outcome(3) == outcome


def test_the_books_wording_is_folded_under_the_spells_that_it_rewords():
    divided = panes(soldier(fill=True).page("magic"))
    assert [pane.title for pane in divided] == ["Your magic", "Spirit", "Divine", "Summary"]
    assert [asked.id for asked in divided[0].asked] == ["spirit_roll"]
    assert [asked.id for asked in divided[-1].asked] == ["book_wording"]


def test_a_sorcerers_panes():
    page = adventurer("civilized", "adept_sorcerer", fill=True, occupation="apprentice_sorcerer").page(
        "magic"
    )
    assert [pane.title for pane in panes(page)] == ["Your magic", "Sorcery", "Study", "Summary"]


def test_equipment_is_one_pane():
    assert [pane.title for pane in panes(soldier(fill=True).page("equipment"))] == ["Outfit"]


def test_an_occupation_says_what_magic_and_money_it_gives():
    made = soldier()
    adept = option(made, "occupation", "adept_sorcerer").help
    assert "a sorcery spell a year, and 10 points of study a year" in adept
    assert "240 pennies and cuirbouilli armour" in option(made, "occupation", "soldier").help


def test_an_occupations_line_leaves_its_money_to_the_detail():
    options = soldier().asked["occupation"].question.options
    lines = {row.name: row.line for row in arrange(options, {}, {}, (), Wish())}
    assert lines["Scribe"] == "Reads, writes and keeps accounts."


def test_a_species_shows_its_average_characteristics():
    assert option(adventurer(), "species", "dwarf").detail.startswith("STR 14 · CON 16 · SIZ 7")


def test_a_shield_carries_on_when_a_first_weapon_is_chosen():
    career = {"occupation": "adept_sorcerer", "earlier_occupations": "scribe:3, apprentice_sorcerer:5"}
    made = adventurer("civilized", "scribe", 27, **career, defence_1="buckler", weapon_2="gladius")
    assert made.asked["defence_2"].answer.value.id == "buckler"
    assert "Buckler" in [item.name for item in made.hero.items.values()]


@pytest.mark.parametrize(
    ("defence", "weapon", "dropped"),
    [
        ("dodge", "long_spear", ""),
        ("buckler", "gladius", ""),
        ("gladius", "gladius", ""),
        ("buckler", "long_spear", "Buckler"),
        ("broadsword", "gladius", "Broadsword"),
    ],
)
def test_a_defence_is_asked_again_only_if_it_may_not_suit_the_new_weapon(defence, weapon, dropped):
    asked = soldier(weapon_1="broadsword", defence_1=defence, weapon=weapon).asked["defence"]
    assert asked.open == bool(dropped)
    assert asked.question.help.startswith(f"{dropped} does not carry on") == bool(dropped)


def test_a_career_too_long_for_the_age_says_what_age_it_needs():
    made = adventurer("civilized", "scribe", 19, earlier_occupations="scribe:3, crafter:5")
    [error] = made.page("career").problems
    assert "5 years too long for age 19" in error.message and error.message.endswith("your age to 24.")


def test_what_every_parent_offers_matches_no_search():
    question = (made := adventurer("civilized", "scribe", 27)).asked["parent"].question
    outlook = ChoiceOutlook(made, question)
    known = {each.id: outlook.of(each.id) for each in question.options}
    found = {row.id for row in arrange(question.options, known, {}, (), Wish("sword"))}
    assert "soldier" in found and "scribe" not in found


def test_the_penalty_for_load_says_that_it_spares_sorcery():  # RQ3-49, RQ3-51
    bare, laden = (
        adventurer("civilized", "adept_sorcerer", 27, fill=True, suit=suit, purchases="")
        for suit in ("none", "soft_leather")
    )
    assert laden.hero.spirit_chance.value < bare.hero.spirit_chance.value
    spell = next(each.skill_id for each in bare.hero.known_spells() if each.school == "sorcery")
    assert value(laden, spell) == value(bare, spell)
    assert "but not sorcery" in outfit(laden.hero, "", 10).meters()[-1].note
