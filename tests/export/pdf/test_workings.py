"""The pages on how each number was reached."""

from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Roll
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.pdf.workings import workings
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.rules.shared.sheet.scores import worked_out
from tests.export.pdf.paper import alone, for_every_game, printed, score, sheet_of, skills


def test_the_workings_give_each_part_and_the_roll_log():
    def step(ask, hero):
        ask(Roll("str", "Strength roll", "", "T-01", dice="2D6"))
        hero.scores.number("STR", "Strength", "").add(9, "Rolled", "T-01").add(
            -2, "Age", "T-02", borrowed_rule("ageing")
        )
        hero.scores.number("CON", "Unknown", "")
        hero.scores.skill("ride", "Ride", "").add(25, "Base", "T-03")
        hero.scores.skill("swim", "Swim", "").add(10, "Base", "T-03")

    key = sheet_of([], step=step).asked["str"].question.key
    stored = {"answers": {key: Rolled("2D6", 9, (4, 5))}, "replaced": {key: (Rolled("2D6", 3, (1, 2)),)}}
    hero = alone(skills(1), step=step, **stored)
    _, page = printed(hero, workings=True)
    assert "Strength 7 = 9 (Rolled) − 2 (Age) T-01, T-02" in page.text
    assert {"How each number was reached †", "Skills with the same workings"} <= set(page.texts)
    assert "† Not the game’s own: ageing." in page.text
    assert "Base Ride 25% , Swim 10% T-03" in page.text
    assert "Strength roll 2D6 4, 5 9 after 3" in page.text
    assert "Unknown" not in page.text and len(printed(hero)) == 1


def lines_under(title, hero):
    listings = [band.stacks[0][0] for band in workings(hero)]
    return [line.cells for listing in listings if listing.title == title for line in listing.lines]


def test_amounts_are_bold_and_reasons_plain_whatever_marks_they_hold():
    def step(ask, hero):
        hero.scores.skill("ride", "Ride", "").add(11, "2D6+6", "T-01").add(5, "A *gift*", "T-01")

    [(_, value, words, rules)] = lines_under("How each skill was reached", alone(step=step))
    assert (value, words, rules) == ("16%", "= 11 (2D6+6) + 5 (A *gift*)", "T-01")
    assert [text for text, voice in words.spans if voice == "bold"] == ["11", "+ 5"]


def test_amounts_are_in_the_units_of_their_total():
    def step(ask, hero):
        purse = hero.scores.number("cash", "Cash", "", lambda clacks: f"{clacks // 10} L")
        purse.add(90, "Savings", "T-01").add(-40, "Club", "T-02")

    assert lines_under("How each number was reached", alone(step=step)) == [
        ("Cash", "5 L", "= 9 L (Savings) − 4 L (Club)", "T-01, T-02")
    ]


def test_skills_share_a_line_only_where_the_same_is_added_to_each():
    def step(ask, hero):
        for name, base, added in ("Boat", 5, 2), ("Ride", 5, 30), ("Swim", 15, 2):
            hero.scores.skill(name, name, "").add(base, "Base", "T-01").add(added, "Agility", "T-02")

    hero = alone(step=step)
    shared = lines_under("Skills with the same workings", hero)
    assert shared == [("Base + 2 (Agility)", "Boat 7%, Swim 17%", "T-01, T-02")]
    assert [name for name, *_ in lines_under("How each skill was reached", hero)] == ["Ride"]


def test_a_total_that_only_the_sheet_adds_up_is_worked_once():
    dodge = score(40, "Dodge")
    attack = worked_out("attack", "Attack", "").add(50, "Skill", "T-07").add(5, "Weapon", "T-08")
    swing = worked_out("swing", "Swing", "").add(55, "Attack", "", attack).add(-12, "Load", "T-09")
    laden = worked_out("laden", "Dodge, laden", "").add(40, "Dodge", "", dodge).add(-12, "Load", "T-09")
    unladen = worked_out("unladen", "Dodge, unladen", "").add(40, "Dodge", "", dodge)
    hero = alone(Tiles([laden, unladen]), Tiles([laden, swing]))
    assert lines_under("Totals on the sheet", hero) == [
        ("Dodge, laden", "28", "= 40 (Dodge) − 12 (Load)", "T-09"),
        ("Swing", "43", "= 50 (Skill) + 5 (Weapon) − 12 (Load)", "T-07, T-08, T-09"),
    ]


@for_every_game
def test_a_games_workings_print_tidily(game_id):
    text = " ".join(page.text for page in printed(generate(load_game(game_id), 2), workings=True))
    assert "How each number was reached" in text
