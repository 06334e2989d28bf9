"""The table editor and the list of what is allowed, as a gamemaster reads them."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.gamemaster import on_disk, part, press_in_dialog, said, start, table, write
from tests.ui.player import Key, settle


def entries(menu):
    return [menu.itemText(at) for at in range(menu.count())]


def add(player, editor, name):
    player.press(editor.add)
    player.complete_dialog(name)
    player.refocus()


def test_a_menu_and_the_grid_show_words_and_the_file_keeps_the_id(player, home):
    start(player, "rq3")
    editor = table(player, "occupations", "alongside another")
    kind = editor.pane.form.inputs["kind"].box
    assert (kind.accessibleName(), kind.currentData()) == ("How it is entered", "overlay")
    assert "overlay" not in " ".join(entries(kind)).casefold()
    player.select(table(player, "weapons", "broadsword").pane.form.inputs["slot"].box, "weapon_2h")
    assert on_disk(home).tables["weapons"].rows == {"broadsword": {"slot": "weapon_2h"}}


def test_a_key_is_read_and_typed_in_words(player, home):
    start(player, "rq3")
    pane = table(player, "occupations", "primitive assistant").pane
    assert pane.form.inputs["trade"].box.text() == "Assistant shaman"
    write(player, pane, trade="Spirit talker")
    campaign = on_disk(home)
    assert (campaign.draft or campaign.tables)["occupations"].rows[pane.id] == {"trade": "spirit_talker"}


def test_an_empty_switch_shows_what_it_stands_for_and_choosing_that_changes_nothing(player):
    view = start(player)
    menu = table(player, "homelands", "vilmir").pane.form.inputs["needs_permission"].box
    assert (entries(menu), menu.currentText()) == (["Yes", "No"], "No")
    player.select(menu, "no")
    assert not view.document.undoable


def test_a_new_row_asks_calmly_for_what_cannot_be_guessed(player, home):
    view = start(player, "harn")
    editor = table(player, "weapons")
    add(player, editor, "Glaive-guisarme")
    inputs = editor.pane.form.inputs
    told = {name: each.fault.property("tone") for name, each in inputs.items() if each.fault}
    assert told == {"skill": "accent"} and inputs["quality"].box.text().isdigit()
    assert said(view.notice) == "“Glaive-guisarme” is saved. It comes into use once you fill in Skill."
    player.select(inputs["skill"].box, "axe")
    assert not said(view.notice) and "glaive_guisarme" in on_disk(home).tables["weapons"].rows


def test_a_row_about_another_tables_row_is_added_by_choosing_that_one(player, home):
    start(player, "rq3")
    editor = table(player, "weapon_uses")
    before = set(editor.grid.ids)
    player.press(editor.add)
    press_in_dialog(player)
    player.refocus()
    (added,) = on_disk(home).tables["weapon_uses"].rows
    assert added not in before and added in table(player, "weapons").grid.ids


def test_a_mistake_is_told_by_the_names_on_the_screen(player):
    view = start(player)
    write(player, table(player, "weapons", "broadsword").pane, min_str="much")
    assert "Weapons, “Broadsword”, STR needed: “much”" in said(view.notice)


def test_a_specialty_is_typed_beside_its_skills_name(player, home):
    start(player, "torang")
    editor = table(player, "occupations")
    editor.go("occupations", "artist")
    skills = editor.pane.form.inputs["skills"]
    at = [each.text() for each in skills.names].index("Persuasion")
    assert skills.amounts[at].text() == "Charm"
    player.type(skills.amounts[at], "Orate", enter=True)
    assert ";persuasion:Orate;" in on_disk(home).tables["occupations"].rows["artist"]["skills"]


def test_one_of_many_rows_that_belong_to_a_row_is_clicked_and_edited(player, home):
    start(player, "harn")
    editor = table(player, "creatures")
    editor.go("creatures", next(id for id in editor.grid.ids if "bear" in id))
    (attacks,) = editor.pane.owned
    spot = attacks.list.visualItemRect(attacks.list.item(1)).center()
    QTest.mouseClick(attacks.list.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    settle()
    write(player, attacks, chance="77")
    assert on_disk(home).tables["creature_attacks"].rows == {attacks.list.ids[1]: {"chance": "77"}}


def test_what_is_allowed_is_sorted_and_a_search_finds_a_thing_in_any_list(player, home):
    start(player)
    allowed = part(player, "allowed")
    allowed.questions.choose("homeland")
    *names, last = (allowed.options.item(at).text() for at in range(allowed.options.count()))
    assert names == sorted(names, key=str.casefold) and last == "Players’ own inventions"
    player.type(allowed.search, "thief")
    assert (allowed.questions.ids, allowed.options.ids) == (["occupation"], ["thief"])
    player.reach(allowed.options)
    player.key(Key.Key_Space)
    assert on_disk(home).banned == {"occupation": ("thief",)}
    player.type(allowed.search, "zzz")
    player.press(allowed.no_match.show_all)
    assert "homeland" in allowed.questions.ids


def test_the_grid_gives_a_prices_coin_and_keeps_daggers_out_of_yours(player):
    start(player, "torang")
    model = table(player, "weapons", "short bow").grid.model()
    assert "Price in clacks" in model.headings and model.headings[:3] == ["Name", "Yours", "Damage"]
    assert model.lines.line("short_bow")[:2] == ["Short bow †", ""]
    assert "75" not in model.lines.cells["short_bow"]["help"]  # which a corrected range would belie


def test_a_search_of_what_is_allowed_that_finds_nothing_keeps_no_count(player):
    start(player, "torang")
    allowed = part(player, "allowed")
    player.type(allowed.search, "yelm")
    assert allowed.no_match.isVisible() and not allowed.search._tally


def test_a_weapons_menu_of_skills_has_only_those_that_fight(player):
    start(player, "harn")
    skills = entries(table(player, "weapons").pane.form.inputs["skill"].box)
    assert {"Axe", "Bow", "Shield"} <= set(skills) and not {"Riding", "Climbing"} & set(skills)


def test_an_alternative_is_picked_from_a_menu_and_outlives_the_first_choice(player, home):
    start(player, "torang")
    editor = table(player, "occupations")
    editor.go("occupations", "artist")
    skills = editor.pane.form.inputs["skills"]
    player.select(skills.box, "dodge")
    player.select(skills.joiner, "lore")
    player.type(skills.amounts[-1], "any", enter=True)
    assert skills.names[-1].text() == "or Lore"
    assert on_disk(home).tables["occupations"].rows["artist"]["skills"].endswith(";dodge|lore:*")
    player.press(skills.removers[-2])
    assert on_disk(home).tables["occupations"].rows["artist"]["skills"].endswith(";lore:*")
