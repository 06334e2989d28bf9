"""What is typed into the table editor counts, however it is spelt or left."""

from tests.ui.gamemaster import on_disk, start, table, write
from tests.ui.player import CTRL, Key


def test_a_figure_may_have_a_decimal_comma_or_units(player, home):
    start(player, "harn")
    write(player, table(player, "weapons", "battleaxe").pane, weight="2,5", price="2s 6d")
    assert on_disk(home).tables["weapons"].rows["battleaxe"] == {"weight": "2.5", "price": "30"}


def test_a_page_that_is_typed_but_not_confirmed_is_kept(player, home):
    start(player)
    player.type(table(player, "weapons", "broadsword").pane.page, "77")
    player.key(Key.Key_S, CTRL)
    assert on_disk(home).tables["weapons"].rows["broadsword"]["source"] == "p. 77"


def test_a_skill_with_a_specialty_is_shown_and_typed_in_words(player, home):
    start(player, "torang")
    skill = table(player, "weapons", "short_bow").pane.form.inputs["skill"]
    assert (skill.names[0].text(), skill.amounts[0].text()) == ("Ranged Weapon", "Bow")
    player.type(skill.amounts[0], "Sling", enter=True)
    assert on_disk(home).tables["weapons"].rows["short_bow"] == {"skill": "ranged_weapon:Sling"}
