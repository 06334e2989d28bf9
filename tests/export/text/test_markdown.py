import re
from dataclasses import replace

import pytest

from hero_forge.engine.sheet.blocks import Column, Facts, Line, Listing, Prose, Tiles, Track
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.text.markdown import markdown_block
from hero_forge.rules import GAMES
from tests.export.pdf.paper import alone, score, skills
from tests.support import make


@pytest.mark.parametrize("game", GAMES)
def test_a_character_has_its_name_scores_and_notes(game):
    text = markdown_block(
        make(game, {"name": "Vasana", "notes": "Owes a debt."}, scores={"STR": 17}, fill=True)
    )
    assert text.startswith("## Vasana\n")
    assert "STR 17" in text and "Owes a debt." in text


def test_each_kind_of_block_is_told_and_room_for_a_pencil_is_not():
    weapons = [Line(("Dagger", "1D4", ""), basis=borrowed_rule("daggers")), Line(("Axe", "1D8", "15"))]
    hero = alone(
        Facts([("Age", "21"), ("Player", "")], basis=borrowed_rule("ages")),
        Tiles([score(7, "Luck")], title="Rolls"),
        Track("Grit", score(9)),
        Listing("Weapons", [Column("Weapon"), Column("Damage"), Column("HP")], weapons),
        Listing("Spells", [Column()], [], blank=5),
        Prose("Notes", ["One.\nTwo.\n\nThree."]),
    )
    assert markdown_block(replace(hero, pages=[])).split("\n\n") == [
        "## Sarath Vey",
        "*A wandering scribe · Test Quest*",
        "† Age: 21",
        "**Rolls**",
        "Luck 7",
        "**Grit** 9",
        "**Weapons †**",
        "- Dagger: Damage 1D4\n- Axe: Damage 1D8, HP 15",
        "**Notes**",
        "One.  \nTwo.",
        "Three.",
        "† Not the game’s own: ages and daggers.",
    ]


def test_skills_run_on_with_their_small_print_in_brackets():
    assert markdown_block(alone(skills(2))).endswith(
        "**Skills**\n\nSkill0x 0% (Base 5%), Skill1x 1% (Base 5%)"
    )


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [
        ("<img src=x> R&D", r"\<img src=x\> R\&D"),
        ("*a* _b_ `c` ~d~ |e| \\", r"\*a\* \_b\_ \`c\` \~d\~ \|e\| \\"),
        ("![a](b) @all :smile:", r"!\[a\](b) \@all \:smile:"),
        ("# Title", r"\# Title"),
        ("- item", r"\- item"),
        ("===", r"\==="),
        ("12. Twelfth", r"12\. Twelfth"),
        ("    indented", "indented"),
    ],
)
def test_a_players_text_stays_text(typed, escaped):
    text = markdown_block(alone(Prose("Notes", [f"First\n{typed}"]), name=typed))
    assert text.endswith(f"First  \n{escaped}")
    assert not re.search(r"(?<!\\)[<\[`*#]", text.splitlines()[0].removeprefix("## "))


def test_a_heading_is_not_said_twice():
    columns = Column("Weapon"), Column("Damage"), Column("Shots")
    lines = [Line(("Bow", "1D6", "20 shots")), Line(("Sling", "1D8", "1 shot"))]
    text = markdown_block(alone(Listing("Weapons", columns, lines)))
    assert "- Bow: Damage 1D6, 20 shots\n- Sling: Damage 1D8, 1 shot" in text


def test_a_runequest_skills_base_is_called_so():
    assert re.search(r"Hide\** \d+% \(Base 10\)", markdown_block(make("rq3", fill=True)))


def test_a_block_under_a_marked_heading_has_no_dagger_of_its_own():
    rule = borrowed_rule("horses")
    hero = alone(Facts([("Name", "Ash")], "Horse", basis=rule), Facts([("Move", "12")], basis=rule))
    assert "**Horse †**\n\nName: Ash\n\nMove: 12" in markdown_block(hero)
