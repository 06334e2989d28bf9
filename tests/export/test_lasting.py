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
from tests.support import make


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


@pytest.mark.parametrize("game_id", ["elric", "torang", "rq3"])
def test_a_squad_keeps_the_defences_of_one_who_is_ambushed(game_id):
    hero = generate(load_game(game_id), 1)
    unaware = next(each for each in hero.play.fighter.known_conditions if each.id == "unaware")
    ambushed, ready = fighter(after(hero, unaware.begins())), fighter(hero)
    assert [each.shown for each in ambushed.figures] == [each.shown for each in ready.figures]
    assert [arm.parry for arm in ambushed.arms] == [arm.parry for arm in ready.arms]
    assert "Unaware" in ambushed.stands.trouble


def test_a_squad_has_no_chance_that_is_barred_beyond_the_fight():
    maimed = Condition("maimed", "Maimed", modifies=scaled(0, ATTACK), lasting=True)
    hero = after(generate(load_game("elric"), 1), maimed.begins())
    assert {arm.attack for arm in fighter(hero).arms} == {"0%"}


@pytest.mark.parametrize(("wear", "points"), [(0, "15"), (4, "11/15")])
def test_a_line_of_two_daggers_has_the_points_of_the_better(wear, points):
    hero = make("elric", {"purchases": "Dagger, Dagger"}, scores={"money": 5000}, fill=True)
    first, second = sorted({arm.item for arm in hero.play.fighter.arms if arm.name == "Dagger"})
    hero = after(hero, Effect("count", WEAR + first, -15), Effect("count", WEAR + second, -wear))
    assert [arm.points for arm in fighter(hero).arms if arm.name == "Dagger"] == [points]
    assert points in printed(hero) and "0/15" not in printed(hero)


def test_a_summary_agrees_with_the_sheets_that_it_follows():
    hero = generate(load_game("rq3"), 1)
    tough = Condition("vigour", "Vigour", modifies=shifted(10, "CON"), rounds=5, spell=True)
    tough, own = after(hero, tough.begins()), hero.play.gauges()[0].maximum

    def summary(**options):
        return read(render([tough], replace(on("a4"), **options)).data)[-1].text

    assert f"{own}/{own}" in summary(summary=True)
    assert f"{own + 5}/{own + 5}" in summary(layout="summary")
