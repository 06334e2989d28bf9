from dataclasses import replace

import pytest

from hero_forge.engine.sheet.blocks import Band, Column, Facts, Line, Listing, Prose, Sheet, Tiles, Track
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.text.stat_block import WIDTH, stat_block
from hero_forge.rules import GAMES
from tests.support import make


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_character_shows_its_name_and_scores_within_the_width(game):
    hero = make(game, {"name": "Vasana", "notes": "Owes a debt."}, scores={"STR": 17}, fill=True)
    text = stat_block(hero)
    assert text.startswith("Vasana\n")
    assert "STR 17" in text
    assert "Owes a debt." in text
    assert max(map(len, text.splitlines())) <= WIDTH


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_character_is_a_draft(game):
    text = stat_block(make(game))
    assert text.startswith("Unnamed (draft)\n")
    assert "STR –" in text


@pytest.mark.parametrize("game", GAMES)
def test_a_players_text_cannot_steer_the_terminal(game):
    text = stat_block(make(game, {"name": "Bob\x1b[2J\nSmith", "notes": "ding\x07\x9b"}))
    assert text.startswith("Bob [2J Smith (draft)\n")
    assert not set(text) & {"\x1b", "\x07", "\x9b"}


def test_each_kind_of_block_is_drawn_and_room_for_a_pencil_is_not():
    hero = make(next(iter(GAMES)), {"name": "Bob"}, fill=True)
    luck = hero.hero.scores.number("test_luck", "Luck", "").add(7, "", "")
    grit = hero.hero.scores.number("test_grit", "Grit", "").add(9, "", "")
    tick = Column(style="tick")
    weapons = [
        Line(("Dagger", "1D4", "", luck), basis=borrowed_rule("daggers")),
        Line(("Axe", "1D8+1", "", grit)),
    ]
    lore = [("Sea", "1", "2"), ("Sky", "3", "4"), ("Ore", "5", "6")]
    blocks = [
        Facts([("Age", "21"), ("Player", ""), ("Home", "Far")], basis=borrowed_rule("ages")),
        Tiles([luck], title="Rolls", under=["35%"]),
        Track("Luck", luck),
        Track("Grit", grit),
        Listing(
            "Skills", [tick, Column(), Column()], [Line(("Ride", luck)), Line(("Swim", grit))], note="+5"
        ),
        Listing("Weapons", [Column("Weapon"), Column("Damage"), tick, Column("Now"), Column("HP")], weapons),
        Listing("Lore", [Column("Of"), Column("Base"), Column("Now")], [Line(row) for row in lore], split=2),
        Listing("Spells", [Column("Spell")], [], blank=5, basis=borrowed_rule("spells")),
        Prose("Notes", ["One.\nTwo."]),
        Prose("Allies", [""], blank=3),
    ]
    sheet = Sheet("A farmer", lambda: [[Band([blocks])]], [])
    hero = replace(hero, game=replace(hero.game, sheet=lambda *_: sheet), pages=[])
    assert stat_block(hero).split("\n\n") == [
        f"Bob\nA farmer · {hero.game.about.title}",
        "† Age: 21; Home: Far",
        "Rolls\n  Luck 7 (35%)",
        "Grit: 9",
        "Skills · +5\n  Ride 7, Swim 9",
        "Weapons †\n  Weapon  Damage  HP\n  Dagger  1D4     7\n  Axe     1D8+1   9",
        "Lore\n  Of   Base  Now    Of   Base  Now\n  Sea  1     2      Ore  5     6\n  Sky  3     4",
        "Notes\n  One.\n  Two.",
        "† Not the game’s own: ages and daggers.",
    ]
