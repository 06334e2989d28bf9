"""What a sheet says of a character in the middle of a fight."""

from dataclasses import replace

import pytest

from hero_forge.engine.belongings.conditions import ATTACK, Condition, scaled, shifted
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fight.wielded import SHOTS, WEAR
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.export.fighter import fighter
from hero_forge.export.pdf import render
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import for_every_game, on, read


def after(hero, *effects):
    return evaluate(hero.game, replace(hero.character, log=(Event("A fight", effects=effects, id=1),)))


def printed(hero):
    return " ".join(page.text for page in read(render([hero], on("a4")).data))


@for_every_game
def test_a_sheet_has_the_heros_own_scores_while_a_spell_runs(game_id):
    hero = generate(load_game(game_id), 1)
    own = hero.hero.characteristics["STR"].value
    strong = after(
        hero, Condition("might", "Might", modifies=shifted(9, "STR"), rounds=5, spell=True).begins()
    )
    for sheet in printed, stat_block, markdown_block:
        assert f"STR {own}" in sheet(strong) and f"STR {own + 9}" not in sheet(strong)
    assert ("STR", str(own + 9)) in [each[:2] for each in fighter(strong).characteristics]


@pytest.mark.parametrize(("spent", "words"), [(5, "× 20 (15 left)"), (20, "× 20 (none left)")])
def test_the_gear_says_how_much_ammunition_is_left(spent, words):
    heroes = (generate(load_game("rq3"), seed).hero for seed in range(40))
    seed, weapon = next(
        (seed, each) for seed, hero in enumerate(heroes) for each in hero.weapons() if hero.shots(each) == 20
    )
    hero = after(generate(load_game("rq3"), seed), Effect("count", SHOTS + weapon.shoots, -spent))
    assert words in printed(hero) and words in " ".join(stat_block(hero).split())
    assert not any("left" in item.notes for item in hero.hero.items.values())


def test_a_squad_keeps_the_chances_of_one_who_loses_a_round():
    hero = generate(load_game("rq3"), 1)
    idle = after(hero, Condition("idle", "Idle", modifies=scaled(0, ATTACK), rounds=1).begins())
    assert [arm.attack for arm in fighter(idle).arms] == [arm.attack for arm in fighter(hero).arms]
    assert "Idle" in fighter(idle).stands.trouble


def test_a_squad_has_what_a_worn_weapon_has_left():
    hero = generate(load_game("elric"), 1)
    weapon = next(arm for arm in hero.play.fighter.arms if arm.points > 4)
    lines = {
        arm.name: arm.points for arm in fighter(after(hero, Effect("count", WEAR + weapon.item, -4))).arms
    }
    assert lines[weapon.name] == f"{weapon.points - 4}/{weapon.points}"
