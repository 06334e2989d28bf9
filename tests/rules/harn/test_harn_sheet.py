"""The printed sheet: that it is enough to play from, and agrees with the table."""

import pytest

from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.sheet.blocks import Listing, Track
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.sheet.shaded_figure import ShadedFigure
from hero_forge.export.pdf.tablet import Tablet
from hero_forge.export.pdf.totals import Total
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules.harn.anatomy import aimed_faces
from hero_forge.rules.harn.tables import SKILLS
from hero_forge.storage.character_file import open_character
from tests.export.pdf.paper import on_both_page_sizes, printed
from tests.fixtures import VERSION_1
from tests.rules.harn.adventurers import GAME, adventurer
from tests.rules.harn.playing import Table, copied, missiles, told

VETERAN = VERSION_1 / "played" / "harn.hero"


def block(table, kind):
    return next(each for each in table.editor.evaluation.sheet.blocks() if isinstance(each, kind))


def listing(table, title):
    blocks = table.editor.evaluation.sheet.blocks()
    return next(each for each in blocks if isinstance(each, Listing) and each.title == title)


def row(table, title, name):
    return next(line[1:] for line in table.printed(title) if line[0] == name)


def held(total):
    return min(max(int(str(total).replace("−", "-")), 5), 95)


@pytest.fixture
def soldier():
    """A byrnie of 22 lb and a sword of 3 at END 12: fatigue rate 2, so encumbrance 4."""
    return copied(belongings="broadsword,mail_byrnie", sword=60, climbing=48, rhetoric=36)


@pytest.mark.parametrize("seed", [1, 12, 27, 48])
def test_every_printed_chance_is_what_play_rolls(seed):
    table = Table(generate(GAME, seed))
    hero, play = table.hero, table.play
    titles = {"Physical", "Combat", "Communication", "Craft", "More skills"}
    listings = (each for each in table.editor.evaluation.sheet.blocks() if each.title in titles)
    rolls = {line.cells[2].id: line.cells[-1].value for each in listings for line in each.lines}
    skills = [each.score for each in hero.open_skills() if each.group not in ("Spells", "Psionic talents")]
    assert {id: held(each) for id, each in rolls.items()} == {each.id: play.chance(each) for each in skills}
    for weapon in hero.weapons():
        _, _, _, attack, _, defence, *_ = row(table, "Weapons", weapon.item.counted)
        assert [held(attack), held(defence)] == [play.chance(weapon.attack), play.chance(weapon.parry)]
    initiative, dodge, mobility, *_ = block(table, PenaltyTiles).figures
    assert [held(dodge.value), held(mobility.value)] == [play.chance(hero.dodge), play.chance(hero.mobility)]
    assert play.turn().words == f"Initiative {initiative.value}"


def test_encumbrance_is_off_physical_and_combat_rolls_and_no_others(soldier):  # HM-55c
    assert row(soldier, "Physical", "Climbing") == ["12", "48", "44"]
    assert row(soldier, "Communication", "Rhetoric") == ["13", "36"]  # Skorus adds 1
    assert row(soldier, "Weapons", "Broadsword")[:6] == ["Sword", "60", "+15", "71", "+10", "66"]
    assert [each.shown for each in block(soldier, PenaltyTiles).figures[:4]] == ["56", "56", "56", "−4"]


def test_a_missile_has_its_chance_at_each_range_and_a_circle_for_each_shot():
    archer = copied(belongings="longbow,arrows_dozen", bow=70)  # 5 lb: no encumbrance
    _, *shots, arrows = missiles(archer.editor.evaluation)["Arrow (Longbow)"]
    assert shots == [
        "125 ft: 75 (+8)",
        "250 ft: 55 (+7)",
        "500 ft: 35 (+6)",
        "1000 ft: −5 (+5)",
    ]
    assert arrows.total == 12


def test_a_strike_location_has_its_aims_its_armour_and_its_injuries(soldier):
    aims, mail = ["86–95", "44–60", "13–19"], ["2", "8", "5", "1"]
    assert row(soldier, "Strike locations", "Thorax") == [*aims, *mail, "M1", "S2", "S3", "G4", "K5"]
    assert row(soldier, "Strike locations", "Foot")[:7] == ["", "97–00", "93–00", *"––––"]


@pytest.mark.parametrize("aim", ["high", "low"])
def test_each_face_of_an_aim_lands_in_one_place(aim):
    assert sorted(face for faces in aimed_faces(GAME.tables, aim).values() for face in faces) == list(
        range(1, 101)
    )


def test_the_figure_is_shaded_by_protection_against_an_edge():
    figure = block(copied(belongings="mail_byrnie,leather_shoes"), ShadedFigure)
    shades = {(patch.region, patch.top): figure.key[patch.shade] for patch in figure.patches}
    assert [shades["head", 0], shades["left_leg", 186], shades["chest", 0]] == ["0–3", "4–7", "8+"]


@on_both_page_sizes
def test_a_reprint_has_injuries_fatigue_and_ticks(soldier, page_size):
    soldier.hit(impact=6, location="left_ha")
    soldier.move("tend", points=8, rate=4)
    soldier.move("effort", minutes=3)
    for id in "sword", "initiative":
        soldier.editor.record(Event("Ticked", "", effects=(Effect("tick", id),)))
    assert soldier.printed("Injuries") == [["1", "Left hand, edge", "S2", "8", "H4"]]
    assert [(each.region, each.mark) for each in block(soldier, ShadedFigure).patches if each.mark] == [
        ("left_arm", "1")
    ]
    reflexes = block(soldier, PenaltyTiles)
    assert reflexes.terms == [("Injury", "8"), ("Fatigue", "6"), ("Take off as well", "14")]
    assert reflexes.boxes == {0: True}
    assert [line.cells[0] for line in listing(soldier, "Combat").lines if line.ticked] == ["Sword"]
    assert not any(line.ticked for line in listing(soldier, "Weapons").lines)
    assert row(soldier, "Weapons", "Broadsword")[3] == "71"
    assert "Left hand, edge" in printed(soldier.editor.evaluation, page_size)[0].text


def test_blood_can_be_lost_up_to_endurance():
    assert block(copied(END=15), Track).score.value == 15


def test_a_skill_raised_in_play_is_bold(soldier):
    soldier.gain("climbing", 1)
    assert [line.cells[0] for line in listing(soldier, "Physical").lines if line.strong] == ["Climbing"]


def test_the_least_skilled_of_a_long_list_go_overleaf():
    crafts = [each.id for each in GAME.tables[SKILLS] if each.group == "Craft" and each.id not in ("lore",)][
        :20
    ]
    table = copied(**{id: 40 + at for at, id in enumerate(crafts)})
    front, back = ([int(line[2]) for line in table.printed(title)] for title in ("Craft", "More skills"))
    assert max(back) < min(front) and sorted(front + back) == list(range(40, 60))
    assert len(printed(table.editor.evaluation, "letter", two_sided=False)) == 2


def test_the_rule_notes_have_this_heros_figures():
    front = printed(copied(END=13, DEX=17, AGL=9).editor.evaluation)[0].text
    assert "Fumble over 17 , stumble over 9" in front and "over 13 kills" in front


def test_an_invocation_is_cast_with_ritual_and_says_what_it_does():
    priest = adventurer("priest", deity="peoni", fill=True)
    ritual = priest.hero.scores.skills["ritual"].value
    entries = priest.sheet.spells()
    assert entries and all(each.effect and each.chance.value == ritual for each in entries)
    assert [line[:3] for line in Table(priest).printed("Invocations")] == [
        [each.name, str(each.spell.row.circle), str(ritual)] for each in entries
    ]


def test_each_thing_is_listed_once():
    evaluation = copied(belongings="mail_cowl,mace,harp").editor.evaluation
    assert [stat_block(evaluation).count(name) for name in ("Mail cowl", "Mace", "Harp")] == [1, 1, 1]


def test_the_subtitle_is_a_phrase():
    assert adventurer("miner", species="khuzdul", fill=True).sheet.subtitle.startswith(
        "A Khuzdul miner, from "
    )
    assert copied().editor.evaluation.sheet.subtitle == "An adventurer"


def test_rulings_are_named_only_where_they_touch_the_character():
    def rulings(job, **answers):
        return " ".join(adventurer(job, fill=True, **answers).sheet.rulings())

    assert copied().editor.evaluation.sheet.rulings() == []
    assert "Club" in " ".join(copied(belongings="mace").editor.evaluation.sheet.rulings())
    assert "cusp" in rulings("farmhand", sign="tarael-tai")
    assert "cusp" not in rulings("farmhand")
    generous = rulings("shek_pvar", every=15, mage_points=20, free_convocation_skills="yes")
    assert "20 option points" in generous and "opened free" in generous
    assert "has 12 option points" in rulings("shek_pvar", every=15)
    assert "option points" not in rulings("farmhand")
    assert "only once" in rulings("farmhand", reroll_piety="yes")
    assert "only once" not in rulings("farmhand")


def test_a_total_over_95_is_printed_whole_so_that_an_injury_comes_off_it():
    master = copied(belongings="broadsword,mail_byrnie", sword=114)
    master.hit(impact=6, location="left_ha")
    master.move("tend", points=19)
    assert row(master, "Combat", "Sword")[-1] == "110"
    assert master.play.chance(master.score("sword")) == 110 - 19


def test_a_stat_block_has_the_injury_and_fatigue_that_come_off_as_well(soldier):
    assert "Take off as well" not in stat_block(soldier.editor.evaluation)
    soldier.hit(impact=6, location="left_ha")
    soldier.move("effort", minutes=3)
    assert "Take off as well 16 (injury 10, fatigue 6)" in stat_block(soldier.editor.evaluation)


def test_a_stat_block_says_in_words_what_paper_has_in_grids():
    evaluation = copied(belongings="mail_cowl,kurbul_breastplate").editor.evaluation
    text = " ".join(stat_block(evaluation).split())
    assert "skull, neck" in text and "thorax (front), abdomen (front)" in text and " X " not in text
    assert "Chaste 10, Lustful 10" in text and "Attack ---- Defence ---" in text
    assert printed(evaluation)[1].texts.count("X") == 4


def test_a_weapon_that_play_cannot_roll_says_so():
    assert row(Table(open_character(VETERAN).evaluation), "Weapons", "Maul")[0] == "no skill"


def test_talents_have_their_fatigue_and_the_roll_that_wakes_them():  # HM-45c
    veteran = Table(open_character(VETERAN).evaluation)  # Aura 16
    assert "16 or less" in listing(veteran, "Psionic talents").note
    assert row(veteran, "Psionic talents", "Telekinesis, dormant")[1] == "15"  # three levels


def test_the_native_tongue_is_named():
    assert "Native tongue: Harnic, " in told(adventurer("farmhand", fill=True), "Background")


def test_a_tablet_has_fields_for_an_open_injury(soldier):
    soldier.hit(impact=6, location="left_ha")
    soldier.move("tend", points=8, rate=4)
    [line] = Tablet(soldier.editor.evaluation).typed(listing(soldier, "Injuries")).lines
    assert [cell for cell in line.cells if isinstance(cell, Total)] == ["8", "H4"]


@on_both_page_sizes
def test_a_mage_with_a_few_spells_fits_one_leaf(page_size):
    mage = generate(GAME, 3, Order({"occupation": "shek_pvar"}))
    assert mage.hero.studied and len(printed(mage, page_size, two_sided=False)) == 2


@pytest.mark.parametrize("job", ["shek_pvar", "priest"])
def test_notes_come_after_spells(job):
    titles = [each.title for each in adventurer(job, every=15, fill=True).sheet.blocks()]
    assert titles.index("Notes") > titles.index("Invocations" if job == "priest" else "Spells")


def test_the_back_has_the_caps_on_development(soldier):  # HM-50d, HM-50e, HM-50f
    back = printed(soldier.editor.evaluation)[1].text
    assert "stop at 70 and missiles at 79" in back and "Unarmed stops at 79" in back
