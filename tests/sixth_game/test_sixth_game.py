"""A new game gets its shop, paper form, belongings, sheet and play from the shared code."""

import json

import pytest

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.report import report
from hero_forge.engine.saved.character import Character
from hero_forge.export.text.stat_block import stat_block
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from tests.belongings import Belongings
from tests.rules.table import AtTheTable
from tests.support import make

pytestmark = pytest.mark.usefixtures("sixth_game")
ROLLS = {"name": "Ede", "STR_roll": 15, "DEX_roll": 10, "POW_roll": 8}


@pytest.fixture
def ede():
    return AtTheTable(make("fenland", ROLLS | {"purchases": "sling, shot:20, jerkin, torch:3"}, fill=True))


def test_the_shop_takes_the_price_and_the_json_lists_what_was_bought(capsys):
    assert (
        main(["roll", "fenland", "--json", "--set", "STR=15", "--set", "purchases=sling,shot:20,eel_spear"])
        == 0
    )
    sheet = json.loads(capsys.readouterr().out)
    assert sheet["money"] == {"amount": 50 - 1.5 - 2 - 12, "unit": "marks"}
    assert [(each["name"], each["kind"], each["quantity"]) for each in sheet["items"]] == [
        ("Sling", "weapon", 1),
        ("Shot", "ammunition", 20),
        ("Eel spear", "weapon", 1),
    ]
    sling, spear = sheet["weapons"]
    assert (sling["attack"], sling["damage"], sling["ammunition"], sling["unverified"]) == (
        15,
        "1D6",
        20,
        True,
    )
    assert (spear["kind"], spear["damage"], "unverified" in spear) == ("melee", "1D8+1D4", False)
    assert {each["id"] for each in sheet["skills"] if each.get("weapon")} == {sling["skill"], spear["skill"]}


def test_the_shop_refuses_what_the_purse_cannot_pay():
    assert (
        "10 marks more than you have"
        in make("fenland", ROLLS | {"purchases": "pony, jerkin"}).errors[0].message
    )


def test_things_are_used_up_left_dropped_and_brought_back(ede):
    things = Belongings(ede.editor)
    things.change("Shot", quantity=19)
    things.change("Jerkin", carried=False)
    things.change("Torch", quantity=0)
    assert [item.counted for item in ede.play.hero.items.values()] == ["Sling", "Shot × 19", "Jerkin"]
    assert ede.play.protection().points == 0
    things.change("Torch", quantity=1)
    assert "Torch" in ede.printed()


def test_a_gift_keeps_its_figures_but_not_the_givers_skill(ede):
    wat = AtTheTable(make("fenland", ROLLS | {"name": "Wat"}, fill=True))
    hers, his = Belongings(ede.editor), Belongings(wat.editor)
    hers.write_in("Gaff", "weapon", damage="1d6+1", weight="1.5", attack=60)
    his.receive(hers["Gaff"], 1, "Ede")
    his.receive(hers["Shot"], 5, "Ede")
    [gaff] = wat.play.hero.weapons()
    assert (gaff.damage.value, gaff.item.weight, gaff.attack.value) == ("1D6+1+1D4", 1.5, 0)
    assert (his["Shot"].listed_as, his["Shot"].quantity, his["Shot"].origin) == ("shot", 5, "From Ede")


def test_a_hit_finds_its_location_and_the_armour_there(ede):
    assert ede.do("hit", 4, damage=5).detail.startswith("3 to the trunk")
    assert ede.play.gauges()[0].current == 15 - 3
    assert ede.do("hit", 1, damage=12).detail.startswith("12 to the head")
    assert ede.play.condition() == "Down"
    ede.do("recover")
    assert ede.play.gauges()[0].current == 15


def test_money_is_typed_in_any_of_its_coins(ede):
    ede.do("money", way="spend", amount="2 marks 5 bits")
    ede.do("money", way="receive", amount="0,3")
    assert ede["money"].shown == "22 marks 8 bits"  # 25 were left after shopping
    for amount, cause in ("23", "only 22 marks 8 bits"), ("0.25", "the least is 1 bit"), ("3 eels", "marks"):
        with pytest.raises(Refused, match=cause):
            ede.do("money", way="spend", amount=amount)


def test_a_creature_from_paper_prints_rolls_and_saves(sixth_game, home, tmp_path):
    editor = Editor(sixth_game, Character("fenland", 1, from_paper=True))
    answers = {"name": "Grendle", "paper.own_species": "Bog troll", "paper.lacks": ("POW",), "paper.move": 4}
    for id, answer in (answers | {"paper.STR": 20, "paper.hide": 55}).items():
        editor.answer(id, answer)
    things = Belongings(editor, "paper")
    things.write_in("Claw", "weapon", weapon_kind="natural", damage="1D8", attack=25)
    things.write_in("Skin", "armour", stops="2D10", natural=True, covers="trunk")
    troll = AtTheTable(editor.evaluation)
    troll.add("life.spells", "custom:Mire", least=0, effect="The ground turns soft.")
    assert (troll.roll("own_claw", 25).title, troll.roll("own_claw", 26).title) == ("Success", "Failure")
    assert troll.roll("own_claw_damage", 8, 3).badge == "11"
    assert troll.do("hit", 2, 9, damage=10).badge == "−1"
    assert not troll.play.can_roll(troll["POW"])
    path = Folder(home).save(troll.editor.evaluation, None)
    opened = open_character(path)
    assert (opened.differences, report(opened.evaluation)["items"]) == ([], [])
    for words in "Species: Bog troll", "Move: 4", "POW none", "Hide 55%", "2D10", "The ground turns soft.":
        assert words in stat_block(opened.evaluation)
    assert main(["pdf", str(path), "-o", str(tmp_path / "troll.pdf")]) == 0
    assert main(["blank", "fenland", "-o", str(tmp_path / "blank.pdf")]) == 0


def test_a_reprint_says_where_each_wound_is_and_ticks_the_skills_that_were_used(ede):
    ede.do("hit", 4, damage=5)
    ede.roll("hide", 1)
    assert "Trunk: 5 damage less 2 armour|3" in ede.printed()
    [skills] = (block for block in ede.editor.evaluation.sheet.blocks() if block.title == "Skills")
    assert [line.cells[0] for line in skills.lines if line.ticked] == ["Hide"]
