import re

import pytest

from hero_forge.engine.belongings.spell_terms import TERM, spell_terms
from hero_forge.engine.belongings.spells import BORROWED_EFFECTS, Spell
from hero_forge.engine.tables.provenance import borrowed_rule


def spell(level, *terms, **words):
    return Spell(id="x", name="X", points=level, effect="It works.", modifies=spell_terms(terms), **words)


@pytest.mark.parametrize(
    ("level", "terms", "figures"),
    [
        (3, ("attack +5/point", "damage +1/point"), " At 3: attack +15%, damage +3."),
        (4, ("heal 1/point",), " At 4: heals 4."),
        (2, ("harm 1D6/point",), " At 2: deals 2D6."),
        (3, ("fatigue -1D6/point",), " At 3: fatigue −3D6."),
        (5, ("move -1/2 points",), " At 5: move −2."),
        (2, ("SIZ ±3/point",), " At 2: SIZ ±6."),
        (2, ("skill:move_quietly +20/point",), " At 2: Move Quietly +40%."),
        (2, ("harm 200D6+1/point",), " At 2: deals 400D6+2."),
        (1, ("armour +1/point",), ""),
        (3, ("move x2", "heal 1/magic point", "END +2 or +5"), ""),
    ],
)
def test_an_effect_is_worked_out_at_the_level_known(level, terms, figures):
    assert spell(level, *terms).worked_effect == f"It works.{figures}"


@pytest.mark.parametrize("amount", ["all", "x2", "x0.5", "+1.5", "=3D6"])
def test_only_what_is_added_can_be_written_for_each_point(amount):
    assert re.fullmatch(TERM, f"move {amount}") and not re.fullmatch(TERM, f"move {amount}/point")


def test_the_books_own_effect_takes_the_place_of_a_borrowed_one_and_of_its_figures():
    borrowed = spell(3, "armour +1/point", range="50 m", provenance=borrowed_rule(BORROWED_EFFECTS))
    reworded = borrowed.as_the_book_says(effect="Turns blades.", range="")
    assert (reworded.description, reworded.provenance.borrowed) == ("Turns blades. (50 m)", True)
    own = borrowed.as_the_book_says(effect="Turns blades.", range="10 m", duration="a day", resisted="No")
    assert (own.description, own.provenance.borrowed) == ("Turns blades. (10 m · a day)", False)
