"""Carrying, using, dropping, writing in and giving, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.engine.fight.wielded import SHOTS, WEAR
from hero_forge.engine.play.actions import gain
from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.events import Effect
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from hero_forge.ui.questions.item_grid import ACTIONS, FIGURES, WEIGHT
from hero_forge.ui.widgets.controls import Button
from tests.editing.test_loot import bow_of, give_bow, shots, suffer
from tests.support import make
from tests.ui.play_seat import BELONGINGS, Seat
from tests.ui.player import CTRL, Key, settle


class Packer(Seat):
    """At the Belongings tab, with a companion in the party."""

    def begin(self, game, **answers):
        other = make(game, {"name": "Wat"}, fill=True, seed=2)
        [self.friend] = self.window.workspace.party.add([Editor(other.game, other.character)])
        self.sit(make(game, {"name": "Ede", **answers}, fill=True), real_dice=False)
        self.turn_to(BELONGINGS)
        return self

    @property
    def list(self):
        return self.play.belongings.page.views["life.belongings"]

    def do(self, name, words):
        table = self.list.table
        cell = table.item([item.name for item in table.things].index(name), ACTIONS)
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualItemRect(cell).center())
        self.choose_in_menu(words)


def owned(document):
    assert document.save()
    return {item.name: item.quantity for item in open_character(document.path).evaluation.hero.items.values()}


def purse(document):
    return report(document.evaluation)["money"]["amount"]


@pytest.fixture
def ede(window, sixth_game):
    return Packer(window).begin("fenland", purchases="sling, shot:20, jerkin")


def test_a_thing_is_used_up_dropped_and_brought_back(ede):
    ede.do("Shot", "Use up one")
    ede.do("Jerkin", "Drop")
    assert owned(ede.play.document) == {"Sling": 1, "Shot": 19}
    ede.do("Jerkin", "Bring back")
    assert ede.evaluation.play.protection().points == 2


def test_space_leaves_a_thing_behind(ede):
    ede.reach(ede.list.table)
    ede.list.table.selectRow([item.name for item in ede.list.table.things].index("Jerkin"))
    ede.key(Key.Key_Space)
    assert (ede.evaluation.play.protection().points, owned(ede.play.document)["Jerkin"]) == (0, 1)


def test_a_listed_thing_is_found_by_typing(ede):
    ede.press(ede.list.listed)
    ede.type(ede.dialog().search, "torch")
    QTest.keyClick(ede.dialog().search, Key.Key_Return)
    settle()
    ede.confirm(quantity="3")
    assert owned(ede.play.document)["Torch"] == 3


def test_dice_that_cannot_be_read_keep_the_dialog_and_name_the_box(ede):
    dialog = ede.write_in(ede.list, "A weapon", name="Gaff", damage="1d6+")
    assert "Damage: “1d6+” is not dice" in dialog.refusal.label.text()
    ede.confirm(damage="1d6–1", weight="1,5")
    [gaff] = [item for item in ede.evaluation.hero.items.values() if item.name == "Gaff"]
    assert (str(gaff.weapon.damage), gaff.weight) == ("1D6-1", 1.5)


def test_undo_and_redo_move_a_gift_on_both_sheets(ede):
    ede.do("Shot", "Give…")
    ede.confirm(quantity="5")
    assert (owned(ede.play.document)["Shot"], owned(ede.friend)) == (15, {"Shot": 5})
    ede.refocus()
    ede.key(Key.Key_Z, CTRL)
    assert (owned(ede.play.document)["Shot"], owned(ede.friend)) == (20, {})
    ede.key(Key.Key_Y, CTRL)
    assert (owned(ede.play.document)["Shot"], owned(ede.friend)) == (15, {"Shot": 5})


def test_what_was_given_away_cannot_be_brought_back_to_make_two(ede):
    ede.do("Sling", "Give…")
    ede.confirm()
    table, offered = ede.list.table, []
    line = [item.name for item in table.things].index("Sling")
    table.actions_wanted.connect(lambda item, _: offered.append(item))
    table.selectRow(line)
    QTest.keyClick(table, Key.Key_Return)
    assert (table.item(line, FIGURES).text(), offered) == ("Given to Wat", [])


def test_a_gift_of_armour_is_not_put_on_unasked(ede):
    ede.do("Jerkin", "Give…")
    ede.confirm()
    assert (owned(ede.friend), ede.friend.evaluation.play.protection().points) == ({"Jerkin": 1}, 0)


def test_enter_on_a_switch_confirms_its_dialog(ede):
    ede.press(ede.list.own)
    ede.choose_in_menu("Armour")
    inputs = ede.dialog().form.inputs
    ede.type(inputs["name"], "Scales")
    for key in Key.Key_Space, Key.Key_Return:
        QTest.keyClick(inputs["natural"], key)
    settle()
    assert [item.name for item in ede.evaluation.hero.items.values() if item.natural and item.armour] == [
        "Scales"
    ]


def test_ammunition_is_found_in_the_singular_too(ede):
    ede.press(ede.list.own)
    ede.choose_in_menu("A weapon")
    ede.fill(ede.dialog().form, weapon_kind="missile")
    ede.confirm(name="Rifle", ammunition="Bullets")
    ede.write_in(ede.list, "Ammunition", name="Bullet", quantity="20")
    assert [each["ammunition"] for each in report(ede.evaluation)["weapons"] if each["name"] == "Rifle"] == [
        20
    ]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_weapon_that_is_dropped_is_no_longer_at_hand(window, game):
    def at_hand():
        return [line.cells[0] for line in ede.evaluation.play.weapons()[0].lines]

    ede = Packer(window).begin(game)
    ede.write_in(ede.list, "A weapon", name="Gaff", attack="45")
    for name in {each.name for each in ede.evaluation.hero.weapons() if not each.item.natural} & set(
        at_hand()
    ):
        while name in [item.name for item in ede.evaluation.hero.items.values()]:
            ede.do(name, "Drop")
        assert name not in at_hand()
    assert "Gaff" not in at_hand()


def test_harn_garments_weigh_the_same_in_the_list_the_load_and_the_json(window):
    ede = Packer(window).begin("harn")
    ede.play.document.edit(lambda editor: editor.override("size", Override(4, "")))  # a factor of 0.8
    table = ede.list.table
    line, tunic = next((at, item) for at, item in enumerate(table.things) if item.id == "kit_cloth_tunic")
    assert float(table.item(line, WEIGHT).text()) == pytest.approx(0.8 * tunic.weight)
    shown = report(ede.evaluation)
    carried = sum(item["weight"] * item["quantity"] for item in shown["items"] if item["carried"])
    assert carried == pytest.approx(shown["scores"]["load"]["value"])


def test_money_is_split_and_the_odd_coin_stays(ede):
    ede.press(ede.play.belongings.purse.share)
    ede.dialog().form.inputs["among"].item(1).setCheckState(Qt.CheckState.Checked)
    ede.confirm(amount="10 marks 1 bit")
    assert (purse(ede.play.document), purse(ede.friend)) == (50 - 1.5 - 2 - 20 - 5, 55)


def test_more_money_than_there_is_changes_neither_purse(ede):
    ede.press(ede.play.belongings.purse.share)
    assert "You have only 26 marks 5 bits" in ede.confirm(amount="30").refusal.label.text()
    assert (purse(ede.play.document), purse(ede.friend)) == (26.5, 50)


@pytest.mark.parametrize("game", list(GAMES))
def test_in_every_game_the_kit_is_listed_and_a_weapon_is_written_in_and_given(window, game):
    ede = Packer(window).begin(game)
    kit = [item.name for item in ede.evaluation.hero.items.values()]
    assert kit and sorted(item.name for item in ede.list.table.things) == sorted(kit)
    ede.write_in(ede.list, "A weapon", name="Gaff", damage="2d4", attack="45")
    assert [each["damage"][:3] for each in report(ede.evaluation)["weapons"] if each["name"] == "Gaff"] == [
        "2D4"
    ]
    ede.do("Gaff", "Give…")
    ede.confirm()
    assert ("Gaff" in owned(ede.play.document), owned(ede.friend)["Gaff"]) == (False, 1)
    assert "Gaff" in [each["name"] for each in report(ede.friend.evaluation)["weapons"]]


@pytest.mark.parametrize("game", list(GAMES))
def test_the_chance_that_is_typed_for_a_weapon_is_todays_total_whatever_was_gained(window, game):
    def gaff():
        return next(weapon for weapon in ede.evaluation.hero.weapons() if weapon.name == "Gaff")

    ede = Packer(window).begin(game)
    ede.write_in(ede.list, "A weapon", name="Gaff", attack="85")
    ede.play.document.edit(lambda editor: editor.record(gain(gaff().skill, 5, "Training")))
    ede.do("Gaff", "Edit…")
    assert ede.dialog().form.inputs["attack"].text() == "90"
    ede.confirm(attack="95")
    assert gaff().attack.value == 95


def test_a_helmet_is_written_in_by_clearing_every_location_and_ticking_one(window):
    ede = Packer(window).begin("harn")
    ede.press(ede.list.own)
    ede.choose_in_menu("Armour")
    ede.press(next(each for each in ede.dialog().findChildren(Button) if each.text() == "All or none"))
    ede.dialog().form.inputs["covers"].item(0).setCheckState(Qt.CheckState.Checked)
    ede.confirm(name="Pot")
    assert [each.armour.covers for each in ede.evaluation.hero.items.values() if each.name == "Pot"] == [
        ("sk",)  # the skull
    ]


def test_a_gift_keeps_its_wear_and_lacks_the_shots_that_were_spent(window):
    ede = Packer(window).begin("rq3")
    giver, taker = ede.play.document, ede.friend.editor
    for editor in giver.editor, taker:
        editor.begin_life()
        assert not any("arrow" in arm.supply for arm in editor.evaluation.play.fighter.arms)
    bow = give_bow(giver.editor, 20)
    had = shots(giver.editor)
    harm = Effect("count", WEAR + bow.item, -2), Effect("count", SHOTS + bow.supply, -3)
    giver.edit(lambda editor: suffer(editor, *harm))
    for item in list(giver.evaluation.hero.items.values())[-2:]:
        ede.refocus()
        giver.offer_gift(item)
        ede.confirm()
    assert (shots(taker), taker.evaluation.state.counts[WEAR + bow_of(taker).item]) == (had - 3, -2)
    assert giver.evaluation.state.counts[SHOTS + bow.supply] == 0
