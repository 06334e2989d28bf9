"""Casting in both RuneQuests, which knows a spell only as the engine's `Spell`."""

from random import Random

import pytest

from hero_forge.engine.belongings.spell_terms import spell_terms
from hero_forge.engine.belongings.spells import BORROWED_EFFECTS, Spell
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event, State
from hero_forge.engine.scores import Scores
from hero_forge.engine.tables.provenance import FROM_THE_GAME, borrowed_rule
from hero_forge.rules.runequest.play.casting import Castable, Casting

WARD = Spell(
    id="ward", name="Ward", points=1, most_points=3, range="50 m", duration="5 minutes",
    effect="Stops blows.", modifies=spell_terms(("armour +2/point",)),
    provenance=borrowed_rule(BORROWED_EFFECTS),
)  # fmt: skip
AT_3 = "Stops blows. At 3: armour +6. (50 m · 5 minutes)"


def casting(*spells, level=Level.SUCCESS):
    def roll(*_):
        return level, Event(level.words, "Rolled")

    return Casting({spell.score_id: spell for spell in spells}, State(), 10, roll, roll)


def ward(chance=None, id="ward", **figures):
    return Castable(id, id.capitalize(), 3, chance, basis=WARD, **figures)


def logged(spell, points, level=Level.SUCCESS):
    return casting(spell, level=level).cast(spell, points, 0, Roller(Random(1))).detail


def skill():
    return Scores({}).skill("ward", "Ward", "").add(50, "Study", "")


@pytest.mark.parametrize(
    ("points", "words"),
    [
        (1, "Ward. 1 magic point spent. Stops blows. (50 m · 5 minutes)"),
        (2, "Ward. 2 magic points spent. Stops blows. At 2: armour +4. (50 m · 5 minutes)"),
    ],
)
def test_the_log_works_a_variable_spell_out_at_the_points_spent(points, words):
    assert logged(ward(variable=True), points) == words


def test_sorcery_is_as_strong_as_the_points_put_into_it():
    assert "At 5: armour +10." in logged(ward(skill(), sorcery=True), 5)


def test_a_divine_spell_works_at_its_own_strength():
    assert logged(ward(uses=1), 1) == f"Ward. Marked off. {AT_3}"


def test_a_failure_has_no_effect_to_tell():
    assert logged(ward(skill(), variable=True), 3, Level.FAILURE) == "Rolled"


def test_a_spell_with_no_words_is_cast_all_the_same():
    assert logged(Castable("ward", "Ward", 2, None), 2) == "Ward. 2 magic points spent"


def test_the_move_and_the_number_to_click_say_what_a_spell_does():
    table = casting(ward(variable=True))
    [move], [line] = table.moves(FROM_THE_GAME), table.lines()
    assert move.fields[0].about == [AT_3]
    assert move.provenance.rules == (BORROWED_EFFECTS,)
    assert line.cells[1].help == AT_3


def test_each_spell_of_the_menu_has_its_own_line_and_the_moves_help_has_none():
    [move] = casting(Castable("glow", "Glow", 1, None), ward(variable=True)).moves(FROM_THE_GAME)
    menu = move.fields[0]
    assert [label for _, label in menu.choices] == ["Glow", "Ward"]
    assert menu.about == ["", AT_3]
    assert "Stops blows" not in move.help
