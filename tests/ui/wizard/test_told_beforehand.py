"""What a player needs to know is said where the choice is made."""

from hero_forge.editing.editor import Editor
from hero_forge.ui.widgets.controls import Label
from tests.rules.elric import support as elric
from tests.rules.rqaig import aig
from tests.ui.player import Key


def view_of(player, evaluation, id):
    player.window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))
    return player.view(id)


def on_page(player, evaluation, id):
    view_of(player, evaluation, id)
    return " ".join(each.text() for each in player.wizard.page.findChildren(Label) if each.isVisible())


def sorcerers(player, id):
    return view_of(player, aig.build(aig.SORCERER), id)


def test_the_free_weapons_price_is_given_where_points_are_spent(player):
    words = on_page(player, elric.build(**elric.MERCENARY), "occupation_points")
    assert "Your free weapon needs 20 points from your package and occupation." in words


def test_a_search_leaves_no_description_of_a_row_that_it_hides(player):
    view = view_of(player, aig.build(aig.SORCERER, basic_sorcery_spell="palsy"), "sorcery")
    player.type(view.search, "Holdfast")
    player.type(view.search, "Palsy")
    assert [each.name for each in view.grid.cells.targets] == ["Palsy"]
    assert "Holdfast" not in view.foot.about.text() and "Click a box" not in view.foot.about.text()


def test_a_raised_level_reads_as_taken_and_the_bar_as_on_another(player):
    view = sorcerers(player, "choices")
    player.buy(view, "more_magic")
    assert view.gives.text().startswith("Raise Magic: taken. Magic 4")
    assert view.costs.text() == "Another level needs “Larger trades”, on the Campaign page."
    assert view.costs.property("tone") == "muted"


def test_a_level_of_power_that_took_the_last_points_reads_as_taken(player):
    view = sorcerers(player, "enchantment_pow")
    player.buy(view, "raise_pow")
    assert view.gives.text().startswith("Raise POW: taken.")
    assert view.costs.text() == "Another costs 2, and you have only 1 left."


def test_a_spell_among_the_choices_is_weighed_against_a_slot(player):
    """Magic 3 has slots at 60% and Magic 4 at 75%, against 45% for a Trained skill."""
    view = sorcerers(player, "choices")
    player.type(view.search, "Treat Wounds")
    assert view.gives.text() == "Treat Wounds: 45%, or 60% if left for a spell slot."
    player.key(Key.Key_Escape)
    player.buy(view, "more_magic")
    player.type(view.search, "Treat Wounds")
    assert view.gives.text() == "Treat Wounds: 45%, or 75% if left for a spell slot."


def test_a_sorcerer_is_told_that_an_early_spell_cannot_fill_a_slot(player):
    unchosen = {id: answer for id, answer in aig.SORCERER.items() if id != "basic_sorcery_spell"}
    assert "cannot also fill a spell slot" in on_page(player, aig.build(unchosen), "basic_sorcery_spell")
    assert "cannot also fill a spell slot" in on_page(player, aig.build(aig.SORCERER), "choices")


def test_schools_that_teach_alike_say_so_once(player):
    assert on_page(player, aig.build(aig.SORCERER), "school").count("all teach the same spells") == 1


def test_the_spells_that_enchant_are_named(player):
    view = sorcerers(player, "enchantment_pow")
    player.type(view.search, "enchantment")
    assert "Binding Enchantment" in view.costs.text() and "Spell Matrix Enchantment" in view.costs.text()
