"""The pages on how each number was reached."""

from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Roll
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import alone, for_every_game, printed, sheet_of, skills


def test_the_workings_give_each_part_and_the_roll_log():
    def step(ask, hero):
        ask(Roll("str", "Strength roll", "", "T-01", dice="2D6"))
        hero.scores.number("STR", "Strength", "").add(9, "Rolled", "T-01").add(
            -2, "Age", "T-02", borrowed_rule("ageing")
        )
        hero.scores.number("CON", "Unknown", "")
        hero.scores.skill("ride", "Ride", "").add(25, "Base", "T-03")

    key = sheet_of([], step=step).asked["str"].question.key
    stored = {"answers": {key: Rolled("2D6", 9, (4, 5))}, "replaced": {key: (Rolled("2D6", 3, (1, 2)),)}}
    hero = alone(skills(1), step=step, **stored)
    _, page = printed(hero, workings=True)
    assert "Strength 7 9 (Rolled, T-01) −2 (Age, T-02, borrowed)" in page.text
    assert {"How each number was reached †", "How each skill was reached"} <= set(page.texts)
    assert "† Not the game’s own: ageing." in page.text
    assert "Ride 25% Base, T-03" in page.text
    assert "Strength roll 2D6 4, 5 9 after 3" in page.text
    assert "Unknown" not in page.text and len(printed(hero)) == 1


@for_every_game
def test_a_games_workings_print_tidily(game_id):
    text = " ".join(page.text for page in printed(generate(load_game(game_id), 2), workings=True))
    assert "How each number was reached" in text
