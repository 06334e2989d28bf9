from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.preview.changes import Change, Reading, against
from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.preview.sheet import preview_sheet
from hero_forge.engine.questions import Choice
from hero_forge.rules import GAMES
from tests.rules.rq3.support import adventurer
from tests.support import make

TORANG = {"homeland": "tarsh", "culture": "orlanthi"}


def outlook(evaluation, id):
    return ChoiceOutlook(evaluation, evaluation.asked[id].question)


def shown(gains):
    return {gain.change.id: gain.change.after.shown for gain in gains}


def big_choices(evaluation):
    return [a for a in evaluation.asked.values() if isinstance(a.question, Choice) and a.question.alone]


def test_a_roll_that_is_still_to_be_made_shows_as_its_range():
    before = make("torang", TORANG | {"cult": "none"})
    artist = outlook(before, "occupation").of("artist")  # TOR-15 and TOR-16: 1D20 × 2 in goods, 1D10 in cash
    assert list(shown(artist.money).values()) == ["1 to 10 L"]
    assert "2 to 40 L" in shown(artist.figures).values()


def test_a_package_shows_its_twenty_points_and_no_weapon_that_is_still_to_be_chosen():
    before = make("elric", fill=True)
    expert = outlook(before, "package").of("expert")
    assert [gain.change.growth for gain in expert.skills] == [
        20
    ] * 12  # ELR-20: thirteen skills, one a weapon
    assert "Weapon skill" in [choice.title for choice in expert.choices]


def test_options_of_one_name_are_named_once():
    rolls = {"a.parent_roll_1": 1, "a.parent_roll_2": 2, "a.parent_roll_3": 1000}  # HM-08: two farmhands
    cultures = outlook(make("harn", rolls, fill=True), "a.culture")
    names = [thing.name for each in cultures.of("viking").choices for thing in each.things]
    assert names.count("Farmhand") == 1


def test_a_cult_says_what_it_teaches_before_any_characteristic_is_rolled():
    orlanth = outlook(make("torang", TORANG), "cult").of("orlanth_rebellious")
    things = {thing.name: thing for offer in orlanth.lists for thing in offer.things}
    assert "Melee Weapon (Spear) or Melee Weapon (Sword)" in things
    assert "to hit" in things["Enhance Weapon (Sword)"].help


def test_later_choices_do_not_change_what_an_option_gives():
    finished = make("elric", fill=True)
    editor = Editor(finished.game, finished.character)
    editor.answer("occupation", "custom")
    one, other = (outlook(each, "package").of("expert") for each in (finished, editor.evaluation))
    assert shown(one.skills) == shown(other.skills)


def test_what_everyone_can_do_is_not_put_down_to_an_occupation():
    knight = outlook(make("harn", fill=True), "occupation").of("knight")
    assert {"sword", "riding"} <= shown(knight.skills).keys()
    assert "jumping" not in shown(knight.skills)


def test_what_every_occupation_gives_is_neither_shown_nor_found():
    looked = outlook(make("harn", fill=True), "occupation")
    hunter = looked.of("hunter")
    assert not {"rhetoric", "intrigue", "oratory"} & shown(hunter.skills).keys()
    assert "Hunting horn" in [item.name for item in hunter.kit]
    assert not any("Bowl" in fact.title for fact in hunter.facts)
    assert "Leave behind" not in [choice.title for choice in hunter.choices]


def test_what_rests_on_a_pick_that_is_still_to_be_made_is_not_promised():
    fighter = outlook(make("elric", fill=True), "package").of("fighter")
    assert "Free weapon" not in [choice.title for choice in fighter.choices]
    brigand = outlook(make("torang", fill=True), "occupation").of("brigand")
    assert "load" not in shown(brigand.figures)


def test_a_figure_that_the_purse_repeats_is_shown_once():
    soldier = outlook(adventurer("civilized", "farmer"), "parent").of("soldier")
    assert soldier.money and "goods" not in shown(soldier.figures)


def test_the_concepts_spells_come_first():
    before = make("torang", TORANG)
    rebel = Editor(before.game, replace(before.character, concept="rebel")).evaluation
    lists = outlook(rebel, "cult").of("orlanth_rebellious").lists
    first = next(each for each in lists if each.title.startswith("Rune Magic")).things[0]
    assert (first.name, first.starred) == ("Thunderbolt", True)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_be_looked_at_and_the_sheet_s_preview_is_what_choosing_gives(game):
    now = make(game, fill=True)
    assert big_choices(now)
    for asked in big_choices(now):
        question = asked.question
        looked = outlook(now, asked.id)
        for option in question.options:
            assert all(fact.title for fact in looked.of(option.id).facts)
        option = [each for each in question.options if not each.barred][-1]
        after = Editor(now.game, now.character).tried({asked.id: option.id}).hero.scores
        for change in preview_sheet(
            now, looked.having(now.character, option.id), option.label
        ).changes.values():
            score = after.get(change.id)
            if change.after and not change.after.varies and score and score.get() is not None:
                assert score.shown == change.after.shown


def test_a_preview_is_the_same_whatever_the_dice_hold_in_store():
    before = make("torang", TORANG | {"cult": "none"})
    other = Editor(before.game, replace(before.character, seed=99)).evaluation
    one, two = (outlook(each, "occupation").of("assistant_shaman") for each in (before, other))
    assert (shown(one.money), one.kit) == (shown(two.money), two.kit)
    assert not any("Inert" in item.name for item in one.kit)  # its name holds the result of 1D6


def test_against_a_rival_what_only_the_rival_gives_is_lost():
    def change(id, before, after):
        return Change(id, id, "", Reading(str(before), before), Reading(str(after), after))

    compared = against([change("a", 10, 30), change("b", 10, 20)], [change("a", 10, 40), change("c", 5, 25)])
    assert compared == [change("a", 40, 30), change("b", 10, 20), change("c", 25, 5)]


def test_allowing_a_custom_package_changes_no_packages_preview():
    barred = make("elric", fill=True)
    allowed = barred.answered({"allow_custom_package": True})
    assert not allowed.asked["package"].question.chosen("custom").barred
    one, other = outlook(barred, "package"), outlook(allowed, "package")
    assert one.premise == other.premise
    for option in one.options:
        assert one.of(option.id) == other.of(option.id)
    assert any(len(each.things) > 13 for each in other.of("custom").choices)
    assert not other.of("custom").warnings


def test_a_custom_package_stands_in_the_previews_of_later_choices():
    made = make("elric", {"allow_custom_package": "yes", "package": "custom"}, fill=True)
    assert outlook(made, "occupation").premise.answers["allow_custom_package"]
