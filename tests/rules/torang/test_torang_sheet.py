"""What the Torang Engine's sheet says."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Listing, Tiles, cell_text, is_reference
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf.art import art
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.rules.torang.game import GAME
from hero_forge.rules.torang.hero import Skill
from hero_forge.rules.torang.sheet.skills import group_of
from hero_forge.rules.torang.tables import RUNES, SkillRow
from tests.casting import cast
from tests.export.pdf.paper import printed, score
from tests.fixtures.whole_sheet import block_lines
from tests.rules.torang.building import FARMER, Table, adventurer
from tests.support import make

LAY_MAGIC = "With no cult you get 4 points of Spirit Magic, where the text gives you none."


def block(table, title):
    return next(each for each in table.editor.evaluation.sheet.blocks() if each.title == title)


def line(table, title, name):
    return next(each for each in block(table, title).lines if each.cells[0] == name)


def row(table, title, name):
    return [*map(cell_text, line(table, title, name).cells)]


def tick(table, id):
    table.editor.record(Event("Ticked", effects=(Effect("tick", id),)))


def scores_in(each):
    if isinstance(each, Listing):
        return [cell for line in each.lines for cell in line.cells if isinstance(cell, Score)]
    return [*each.figures, *each.under] if isinstance(each, Tiles) else []


@pytest.mark.parametrize("seed", range(6))
def test_all_that_play_rolls_is_on_the_front_at_its_chance(seed):
    evaluation = make("torang", fill=True, seed=seed)
    hero, play = evaluation.hero, evaluation.play
    front = [each for band in evaluation.sheet.pages[0] for stack in band.stacks for each in stack]
    shown = {each.id: each.value for part in front for each in scores_in(part)}
    untrained = next(each.note for each in front if each.title == "Weapon skills").split(" · ")
    for each in *play.tickable(), *hero.abilities.values(), hero.reputation, hero.status:
        if each.id in shown:
            assert shown[each.id] == play.chance(each)
        else:
            name = hero.skills[each.id].specialty.name
            assert any(name in part and part.endswith(f" {play.chance(each)}%") for part in untrained)


def test_each_further_defence_is_30_lower():
    table = Table()
    table.things.add("sword")
    table.things.add("medium_shield")
    table.gain("melee_weapon_sword", 58)  # on STR + DEX of 22
    assert row(table, "Weapon skills", "Sword")[:5] == ["Sword", "80%", "50, 20", "Sword", "1D8"]
    assert row(table, "Weapon skills", "Shield")[2] == "–"
    assert "shots at you −20" in row(table, "Weapon skills", "Shield")[5]
    assert row(table, "Weapon skills", "Dodge")[5] == "11 against a shot"  # half of 21, rounded up


def test_a_bow_has_a_circle_for_each_arrow_and_is_listed_once():
    table = Table()
    table.things.add("short_bow")
    table.things.add("arrows_10", quantity=2)
    assert line(table, "Weapon skills", "Bow").cells[-1].total == 20
    assert table.printed().count("Short bow") == 1


def test_a_thrown_weapon_has_a_circle_for_each_that_is_carried():
    table = Table()
    table.things.add("javelin", quantity=3)
    assert line(table, "Weapon skills", "Javelin").cells[-1].total == 3


@pytest.mark.parametrize(("bedrolls", "overloaded"), [(11, False), (12, True)])
def test_load_and_enc_share_a_box_and_too_much_is_flagged(bedrolls, overloaded):
    table = Table()
    table.things.add("bedroll", quantity=bedrolls)
    assert f"Load/limit {bedrolls} / 11" in stat_block(table.editor.evaluation)
    assert ("You are overloaded" in block(table, "How to roll").paragraphs[0]) == overloaded


def test_each_initiative_and_damage_is_named_in_markdown():
    assert "Social initiative 11, Social damage 1D6" in markdown_block(Table().editor.evaluation)


def test_the_gamemaster_is_left_the_rolls_to_cast_and_resist():
    table = Table()
    table.add("life.spells", "confuse", level=2)
    assert "gamemaster" in block(table, "Magic").hint
    assert any(each.startswith("POW vs POW") for each in block(table, "Words, spirits and spells").paragraphs)


def test_a_blank_sheet_has_its_magic_on_the_front():
    front, _ = printed(blank_character(GAME), "letter", blank=True)
    assert "What it does" in front.text


def test_autofill_buys_no_clothes_to_leave_behind():
    heroes = (make("torang", fill=True, seed=seed).hero for seed in range(20))
    left = {item.listed_as for hero in heroes for item in hero.items.values() if not item.carried}
    assert left and not left & {"tunic", "shoes", "wool_cloak"}


def test_an_untrained_weapon_group_gets_a_row_once_it_is_ticked():
    table = Table()
    assert "Axe" in block(table, "Weapon skills").note
    tick(table, "melee_weapon_axe")
    assert "Axe" not in block(table, "Weapon skills").note
    assert line(table, "Weapon skills", "Axe").ticked == {0}


def test_a_skill_that_is_raised_in_play_is_bold():
    table = Table()
    assert not line(table, "Body", "Boating").strong
    table.editor.record(actions.gain(table["boating"], 3, "Training"))
    assert line(table, "Body", "Boating").strong


@pytest.mark.parametrize(
    ("cells", "group"),
    [
        ({"group": "Body"}, "Body"),
        ({"kind": "language"}, "Tongues"),
        ({"tricks": "social"}, "People"),
        ({"tricks": "ranged"}, "Fighting"),
        ({}, "Work and other skills"),
    ],
)
def test_a_new_skill_joins_those_that_it_is_like(cells, group):
    skill = Skill(SkillRow.written_in("New", base="INT", **cells), None, score(10))
    assert group_of(Table().play.hero, skill) == group


def test_the_thresholds_are_facts_and_the_cells_below_them_are_flagged():  # TOR-42, TOR-44
    table = Table(STR=13)  # 12 hit points, and 11 Determination
    body, mind = block(table, "Hit points"), block(table, "Determination")
    assert (body.note, list(body.flagged)) == ("Major Wound 4", [1, 2, 3])
    assert (mind.note, list(mind.flagged)) == ("Major Doubt 3", [1, 2])
    text = stat_block(table.editor.evaluation)
    assert "Major Wound 4" in text and "Major Doubt 3" in text


def test_the_rules_on_the_back_have_the_adventurers_figures():
    words = " ".join(block(Table(STR=13, CON=13), "Wounds and healing").paragraphs)
    for figure in "injury of 4 or more", "Roll 65 or less", "13 minutes to live", "−12 kills", "Rest cures 3":
        assert figure in words


def test_a_reprint_has_wounds_ticks_and_spent_magic():
    table = Table(adventurer(FARMER, cult="etyries", rune_magic="dismiss_magic:2", fill=True))
    table.do("hit", 1, damage=7, armour=False, how="Gored")
    cast(table, "dismiss_magic", points=1)
    tick(table, table.play.hero.runes[1].score.id)
    assert row(table, "Wounds and doubts", "Major: Gored")[1] == "7"
    assert [bool(each.ticked) for each in block(table, "Runes").lines] == [False, True, False, False]
    [uses] = [entry.uses for entry in table.editor.evaluation.sheet.spells() if entry.uses]
    assert (uses.total, uses.spent, block(table, "Magic").note) == (2, 1, "Rune points used: 1 of 2")


def test_spells_that_the_front_has_no_room_for_are_on_the_back():
    table = Table()
    spells = ["blur", "confuse", "countermagic", "glue", "repair", "sleep", "stamina", "madness", "warding"]
    for spell in spells:
        table.add("life.spells", spell, level=3)
    listed = [each.cells[0] for title in ("Magic", "More magic") for each in block(table, title).lines]
    assert listed == [f"{spell.capitalize()} 3" for spell in spells]
    assert len(printed(table.editor.evaluation, "letter")) == 2


def test_every_rune_has_an_emblem_of_its_own_and_an_invented_one_has_none():
    drawings = [art(f"runes/{rune.id}") for rune in GAME.tables[RUNES]]
    assert None not in drawings and len(set(drawings)) == 17
    table = Table()
    table.add("life.runes", "moon", total=50)
    table.add("life.runes", "custom:Rust", total=20)
    assert block(table, "Runes").drawings == ["runes/moon", ""]


def test_a_blank_sheet_has_four_empty_octagons():
    runes = next(each for each in blank_character(GAME).sheet.blocks() if each.title == "Runes")
    assert (runes.blank, runes.drawings) == (4, [])


@pytest.mark.parametrize(
    ("answers", "named"),
    [
        ({}, True),
        ({"culture": "Orlanthi", "occupation": "assistant_shaman"}, True),
        ({"culture": "Marsh folk"}, True),
        ({"culture": "Lodrilli"}, False),
        ({"cult": "etyries"}, False),
        ({"lay_magic": "no"}, False),
    ],
)
def test_magic_with_no_cult_is_a_ruling_only_where_the_text_gives_none(answers, named):  # A16
    assert (LAY_MAGIC in adventurer(FARMER, answers, fill=True).sheet.rulings()) == named


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"cult": "yinkin"}, "no Spirit Magic for Yinkin"),
        ({"cult": "babeester_gor"}, "no Rune Magic for Babeester Gor"),
        ({"militia": "yes"}, "The Militia adds"),
        ({"occupation": "assistant_shaman"}, "inert spirit magic"),
        ({"combat_tricks": "yes"}, "Combat Tricks"),
        ({"status_change": 5}, "a change to Status"),
        ({"status_roll": 8, "traded_aruras": 10}, "traded land"),
        ({"background_1": 1, "background_1_heirloom": 3, "background_1_personal": None}, "on a D8"),
    ],
)
def test_a_ruling_is_named_for_one_whom_it_touches(answers, words):
    asked = {id: answer for id, answer in (FARMER | answers).items() if answer is not None}
    assert words in " ".join(adventurer(asked, fill=True).sheet.rulings())
    assert words not in " ".join(adventurer(FARMER, militia="no", traded_aruras=0, fill=True).sheet.rulings())


def test_a_character_from_paper_has_no_rulings_of_creation():
    assert Table().editor.evaluation.sheet.rulings() == []


def test_a_concept_too_long_for_the_title_is_printed_on_the_back():
    concept = "A farmer who " + "talks and " * 12 + "talks"
    sheet = adventurer(FARMER, concept=concept).sheet
    assert sheet.subtitle == "Lunar farmer, from Sylila"
    assert any(concept in text for each in sheet.blocks() for text in block_lines(each))


def test_no_fact_has_words_that_are_meant_for_paper():
    blocks = make("torang", fill=True).sheet.blocks()
    facts = " ".join(text for each in blocks if not is_reference(each) for text in block_lines(each))
    assert [word for word in ("overleaf", "__", "circle") if word in facts] == []


@pytest.mark.parametrize("lacking", ["POW", "CON"])
def test_a_creature_that_lacks_a_characteristic_prints_with_its_ruling(lacking):  # A36
    table = Table(lacks=lacking)
    _, back = printed(table.editor.evaluation)
    assert f"You have no {lacking}" in back.text
