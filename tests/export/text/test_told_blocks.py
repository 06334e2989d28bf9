"""What each kind of block says, in text and in Markdown."""

from dataclasses import replace

import pytest

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.sheet.blocks import (
    Band,
    Column,
    Diagram,
    DiagramBox,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)
from hero_forge.engine.sheet.texts import PENCIL, Circles
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import WIDTH, stat_block
from tests.export.pdf.paper import alone, score

TICKS = "✓ Ticked for experience."


def told(hero):
    """The text and the Markdown, without the name and the subtitle."""
    text, markdown = stat_block(hero).split("\n\n"), markdown_block(hero).split("\n\n")
    return "\n\n".join(text[1:]), "\n\n".join(markdown[2:])


def both(*blocks):
    return told(alone(*blocks))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"now": 12}, "12"),
        ({"now": 7, "note": "Major Wound 4", "hint": "cross them off"}, "7 of 12 · Major Wound 4"),
        ({"now": -2}, "−2 of 12"),
    ],
)
def test_a_track_has_its_current_value_and_its_note(options, words):
    assert both(Track("Life", score(12), **options)) == (f"Life: {words}", f"**Life** {words}")


def test_a_track_repeats_a_tile_only_to_say_more():
    life = score(12, "Life")
    assert both(Tiles([life]), Track("Life", life))[0] == "  Life 12"
    assert both(Tiles([life]), Track("Life", life, note="Out at 2"))[0].endswith("Life: 12 · Out at 2")


def test_a_hit_location_has_its_rolls_and_what_is_left():
    head = DiagramBox("head", "Head", "19–20", "3", score(5), left=5)
    arm = DiagramBox("left_arm", "Left arm", "16–18", "0", score(4), left=-1, condition="useless")
    text, markdown = both(Diagram("Body", [head, arm], note="D20"))
    assert text.splitlines() == [
        "Body · D20",
        "  Location  Roll   Armour  Hit points",
        "  Head      19–20  3       5",
        "  Left arm  16–18  0       −1 of 4     useless",
    ]
    assert markdown.endswith("- Left arm: Roll 16–18, Armour 0, Hit points: −1 of 4, useless")


def test_a_note_is_told_though_its_block_has_no_lines():
    assert both(Prose("Gear", [], note="12 pennies", blank=4)) == (
        "Gear · 12 pennies",
        "**Gear** · 12 pennies",
    )


def test_nothing_that_is_only_for_paper_is_told():
    assert both(
        Listing("Fumbles", [Column()], [Line(["Drop it"])], note="D100", reference=True),
        Listing("Wounds", [Column(), Column()], [Line([PENCIL, PENCIL])], hint="One to a line"),
        Facts([("Player", PENCIL)]),
    ) == ("", "")


def test_a_drafts_gap_for_a_pencil_is_a_dash():
    assert both(Track("Life", score(None), note="Major Wound ____"))[0] == "Life: – · Major Wound –"


def test_a_tick_follows_its_own_score_and_is_explained():
    tick = Column(style="tick")
    columns = [Column("Weapon"), Column("Attack"), Column("Critical"), tick, Column("Parry"), tick]
    lines = [
        Line(("Axe", score(40), "2", score(30)), ticked=[0]),
        Line(("Club", score(20), "1", score(25)), ticked=[1]),
    ]
    text, markdown = both(Listing("", columns, lines))
    assert text.splitlines()[1:] == [
        "  Axe     40 ✓    2         30",
        "  Club    20      1         25 ✓",
        "",
        TICKS,
    ]
    assert markdown.startswith("- Axe: Attack 40 ✓, Critical 2, Parry 30\n") and markdown.endswith(TICKS)


def test_a_tile_is_ticked_only_where_it_has_a_box():
    tiles = Tiles([score(3, "Law"), score(5, "Chaos")], ticked=[1])
    assert both(tiles)[1] == "Law 3, Chaos 5"
    assert both(replace(tiles, foot="tick"))[1] == f"Law 3, Chaos 5 ✓\n\n{TICKS}"


def test_a_treated_wound_says_so():
    columns = [Column("Where"), Column("Points"), Column("Treated", style="tick")]
    wounds = Listing("", columns, [Line(("Arm", "4"), ticked=[0]), Line(("Leg", "2"))])
    words = "Arm (Points 4, treated); Leg (Points 2)"
    assert both(wounds) == (f"  {words}", words)


def test_circles_are_told_in_their_words():
    bows = Listing("", [Column(), Column()], [Line(("Bow", Circles("18 shots", 20, 2)))])
    assert both(bows) == ("  Bow 18 shots", "Bow 18 shots")


def test_a_column_is_told_with_its_group():
    columns = [Column(), Column("High", group="Aim"), Column("Low", group="Aim"), Column("B", group="Armour")]
    text, markdown = both(Listing("", columns, [Line(("Skull", "01–15", "01", "3"))]))
    assert text.splitlines() == [
        "         Aim ------  Armour",
        "         High   Low  B",
        "  Skull  01–15  01   3",
    ]
    assert markdown == "- Skull: Aim (High 01–15, Low 01); Armour (B 3)"


def test_the_dagger_of_a_listing_with_no_title_leaves_its_bullets_whole():
    bows = Listing("", [Column()] * 3, [Line(("Bow", "1D6", "90 m"))], basis=borrowed_rule("bows"))
    text, markdown = both(bows)
    assert text.startswith("† Bow  1D6  90 m\n") and markdown.startswith("- † Bow: 1D6, 90 m\n")


def test_a_long_effect_stands_under_its_spell():
    effect = "It mends " + "one wound and " * 8 + "no more."
    columns = [Column("Spell"), Column("What it does"), Column("Cost")]
    text, markdown = both(Listing("", columns, [Line(("Heal", effect, "2 MP"), strong=True)]))
    headings, spell, *under = text.splitlines()
    assert (headings, spell) == ("  Spell  Cost", "  Heal   2 MP")
    assert " ".join(line.removeprefix("      ") for line in under) == effect
    assert markdown == f"- **Heal**: Cost 2 MP. {effect}"


def test_figures_that_do_not_fit_run_to_a_second_table_and_a_long_name_has_its_own_line():
    name = "The sword " + "of my father " * 4
    columns = [Column("Weapon"), *(Column(f"Figure{n}") for n in range(10))]
    text, _ = both(Listing("", columns, [Line((name, *map(str, range(10))))]))
    first, second = (table.splitlines() for table in text.split("\n\n"))
    assert first[1] == f"  {name.strip()}" and first[2].split() == [*"0123456"]
    assert second[0].split() == ["Weapon", "Figure7", "Figure8", "Figure9"] and second[1].split()[-3:] == [
        *"789"
    ]
    assert max(map(len, text.splitlines())) <= WIDTH


def test_rulings_and_the_gamemasters_overrides_come_last():
    def step(ask, hero):
        hero.scores.number("STR", "Strength", "").add(9, "Rolled", "T-01")

    hero = alone(step=step, overrides={"STR": Override(17, "A gift")})
    sheet = Sheet(
        "", lambda: [[Band([[Facts([("Age", "21")])]])]], [], rulings=lambda: ["Parries use Agility."]
    )
    text, markdown = told(replace(hero, game=replace(hero.game, sheet=lambda *_: sheet)))
    override = "Strength set to 17 (Note: A gift)"
    assert text.endswith(f"Rulings\n  Parries use Agility.\n\nGamemaster’s overrides\n  {override}")
    assert markdown.endswith(f"Parries use Agility.\n\n**Gamemaster’s overrides**\n\n{override}")
