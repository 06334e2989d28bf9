"""Casting in a fight, in each game."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from hero_forge.editing.sheet_record import sheet_record
from hero_forge.engine.belongings.spell_terms import spell_terms
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fight.casting import Caster
from hero_forge.engine.fight.ready_spell import ReadySpell
from hero_forge.engine.fight.resolving import Choices, entry_for, resolve
from hero_forge.engine.fight.worked import TableDice
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.rules.elric.fight.casting import Sorcerer
from hero_forge.rules.harn.fight.casting import HarnCaster
from hero_forge.rules.harn.spells import worked_out
from hero_forge.rules.runequest.fight.casting import RuneQuestCaster
from hero_forge.rules.torang.fight.casting import TorangCaster
from hero_forge.storage.character_file import character_bytes, open_character
from tests.fighting import Ring
from tests.rules.elric import arena as elric
from tests.rules.harn import fighters as harn
from tests.rules.runequest.fighters import average, names, person
from tests.rules.torang import arena as torang


def after(evaluation, *effects):
    log = evaluation.character.log
    event = Event("Earlier", effects=effects, id=log[-1].id + 1 if log else 1, date="2026-01-01")
    return evaluate(evaluation.game, replace(evaluation.character, log=(*log, event)))


def as_it_stands(ring, name):
    editor, id = ring.editor, ring[name].id
    evaluation = editor.evaluations[id]
    return evaluate(evaluation.game, replace(evaluation.character, log=editor.log_of(id)))


def rounds_pass(ring, rounds):
    for _ in range(rounds):
        ring.end(untick={"fatigue"})


def magic_spent(fighter):
    return -fighter.state.counts["magic_points"]


def cast_own(ring, caster, spell, target, dice=(), untick=(), chance=None, **values):
    """Any spell, by the rules of the caster's game."""
    deed = caster.deed(ReadySpell(id=spell.id, spell=spell, label=spell.name, chance=chance))
    editor, choices = ring.editor, Choices(caster.fighter.id, ring[target].id, values=values)
    return ring._with(
        dice, True, lambda thrown: resolve(deed, choices, editor.fighters, editor.sides, thrown, untick)
    )


# RuneQuest III


@cache
def arlan(spells="heal:3, bladesharp:2, disruption, befuddle, speedart, vigor:2, fanaticism"):
    things = {
        "broadsword": {"attack": 65},
        "dagger": {"attack": 40},
        "self_bow": {"attack": 50},
        "arrow": {"quantity": 5},
    }
    return person("rq3", "Arlan", things, POW=16, INT=18, spells=spells)


@cache
def raider():
    return person("rq3", "Raider", {}, POW=12, spells="countermagic:3")


def rq3(*effects):
    return Ring([after(arlan(), *effects)], [raider()])


def test_rq3_heal_restores_a_location_and_undo_takes_it_all_back():
    ring = rq3(Effect("wound", "right_arm", 3), Effect("wound", "chest", 1))
    assert ring["Arlan"].is_lame("right_arm")
    worked = ring.do("Arlan", "Heal 3", "Arlan", dice=[40])
    assert worked.conclusion[:2] == ("Arlan casts Heal 3", "3 points healed")
    assert (names(ring["Arlan"]), ring["Arlan"].state.damage(), magic_spent(ring["Arlan"])) == ([], 1, 3)
    ring.editor.undo()
    assert (ring["Arlan"].state.damage(), magic_spent(ring["Arlan"])) == (4, 0)


def test_rq3_bladesharp_sharpens_one_weapon_for_five_minutes_and_replaces_itself():
    ring = rq3()
    ring.do("Arlan", "Bladesharp 2", "Arlan", dice=[40], points=1)
    ring.do("Arlan", "Bladesharp 2", "Arlan", dice=[40])
    assert [(each.name, each.rounds) for each in ring["Arlan"].conditions] == [("Bladesharp 2", 25)]
    sword, dagger = ring.deed("Arlan", "Broadsword"), ring.deed("Arlan", "Dagger")
    assert (sword.chance.value, dagger.chance.value, dagger.figures[:5]) == (75, 40, "1D4+2")
    assert ring.do("Arlan", "Broadsword", "Raider", dice=[75, 1, 12]).conclusion[1] == "4 to the chest"
    ring = rq3()
    ring.do("Arlan", "Bladesharp 2", "Arlan", dice=[40])
    rounds_pass(ring, 25)
    assert ring.deed("Arlan", "Broadsword").chance.value == 65


def test_rq3_speedart_waits_for_the_bow():
    ring = rq3()
    ring.do("Arlan", "Speedart", "Arlan", dice=[40])
    ring.do("Arlan", "Broadsword", "Raider", dice=[90])
    assert ring.deed("Arlan", "Self bow").chance.value == 65
    ring.do("Arlan", "Self bow", "Raider", dice=[90])
    assert not ring["Arlan"].conditions


def test_rq3_disruption_must_overcome_magic_points_and_a_failed_casting_is_free():
    ring = rq3()
    assert (
        ring.do("Arlan", "Disruption", "Raider", dice=[95]).conclusion.head
        == "Arlan fails to cast Disruption"
    )
    ring.do("Arlan", "Disruption", "Raider", dice=[40, 71])  # 16 against 12 is 70%
    assert (ring["Raider"].state.damage(), magic_spent(ring["Arlan"])) == (0, 1)
    ring.do("Arlan", "Disruption", "Raider", dice=[40, 65, 2, 12], untick={"cost"})
    assert (ring["Raider"].state.damage("chest"), magic_spent(ring["Arlan"])) == (2, 1)


def test_rq3_a_spell_runs_under_its_name_and_resistance_can_be_overruled():
    ring = rq3()
    ring.do("Arlan", "Befuddle", "Raider", dice=[40, 99], untick={"resists"})
    [spell] = ring["Raider"].conditions
    assert (spell.name, spell.rounds, spell.spell) == ("Befuddle", 25, True)
    assert "raise the alarm" in spell.about and "raise the alarm" in ring.deed("Arlan", "Befuddle").about


def test_rq3_only_the_unwilling_resist_fanaticism():
    ring = Ring([arlan(), person("rq3", "Friend", {})], [raider()])
    ring.do("Arlan", "Fanaticism", "Friend", dice=[40])
    ring.do("Arlan", "Fanaticism", "Raider", dice=[40, 99])
    assert (names(ring["Friend"]), names(ring["Raider"])) == (["Fanaticism"], [])


def test_rq3_countermagic_survives_only_a_much_weaker_spell():
    ring = rq3()
    ring.do("Raider", "Countermagic 3", "Raider", dice=[30])
    ring.do("Arlan", "Disruption", "Raider", dice=[40])
    assert names(ring["Raider"]) == ["Countermagic 3"]
    ring.do("Arlan", "Befuddle", "Raider", dice=[40])
    assert names(ring["Raider"]) == []


def test_rq3_vigor_raises_hit_points_at_once_but_is_not_trained_or_kept(tmp_path):
    ring = rq3()
    ring.do("Arlan", "Vigor 2", "Arlan", dice=[40])
    assert ring["Arlan"].hit_points == 12
    now = as_it_stands(ring, "Arlan")
    assert (now.hero["CON"], now.unenchanted.hero["CON"]) == (14, 10)
    assert sheet_record(now) == sheet_record(now.unenchanted)
    (tmp_path / "Arlan.hero").write_bytes(character_bytes(now))
    opened = open_character(tmp_path / "Arlan.hero")
    assert (opened.evaluation.hero["CON"], opened.differences) == (14, [])
    ring.editor.undo()
    assert ring["Arlan"].hit_points == 10


def test_rq3_what_cannot_be_cast_says_why():
    assert (
        rq3(Effect("count", "magic_points", -15)).deed("Arlan", "Befuddle").barred
        == "It takes 2 magic points"
    )
    assert rq3(Effect("count", "magic_points", -16)).deed("Arlan", "Disruption").barred == "Unconscious"


# Adventures in Glorantha


def aig(*effects):
    spells = "divine_heal_wound:1, divine_shield:2, battle_disruption, battle_befuddle, battle_mobility"
    vasana = person("rqaig", "Vasana", {"broadsword": {"attack": 60}}, POW=14, spells=spells)
    return Ring([after(vasana, *effects)], [person("rqaig", "Raider", {"broadsword": {"attack": 60}})])


def test_aig_heal_wound_is_marked_off_and_takes_magic_points_too():
    ring = aig(Effect("wound", "chest", 3))
    ring.do("Vasana", "Heal Wound", "Vasana")
    assert (ring["Vasana"].state.damage(), magic_spent(ring["Vasana"])) == (0, 3)
    assert ring.deed("Vasana", "Heal Wound").barred == "Used up"
    ring.editor.undo()
    assert not ring.deed("Vasana", "Heal Wound").barred


def test_aig_shield_stacks_and_mobility_runs_out():
    ring = aig()
    rank = ring["Vasana"].turn().order[0]
    ring.do("Vasana", "Mobility", "Vasana")
    ring.do("Vasana", "Shield", "Vasana", points=2)
    assert (ring["Vasana"].turn().order[0], ring.deed("Vasana", "Shield").barred) == (rank - 1, "Used up")
    ring.do("Raider", "Broadsword", "Vasana", dice=[50, 5, 12])  # 1D8+1, less 1 for his build
    assert ring["Vasana"].state.damage() == 1
    rounds_pass(ring, 60)
    assert (ring["Vasana"].turn().order[0], names(ring["Vasana"])) == (rank, ["Shield 2"])


def test_aig_sets_pow_against_pow():
    ring = aig()
    ring.do("Vasana", "Disruption", "Raider", dice=[71])
    ring.do("Vasana", "Disruption", "Raider", dice=[70, 2, 12])
    ring.do("Vasana", "Befuddle", "Raider", dice=[70])
    assert (ring["Raider"].state.damage(), names(ring["Raider"])) == (2, ["Befuddle"])


def test_aig_a_screen_comes_off_a_spirits_drain():
    vasana = person("rqaig", "Vasana", {}, POW=14, spells="battle_spirit_screen:2")
    ring = Ring([vasana], [ghost := average("rqaig", "ghost")])
    ring.do("Vasana", "Spirit Screen", "Vasana")
    ring.do(ghost.name, "spirit_attack", "Vasana", dice=[1, 3])
    assert magic_spent(ring["Vasana"]) == 2 + 1


# Elric!


@cache
def rhan():
    spells = "heal, hells_razor, pox, fury, moonrise, soul_of_chardros, suppleness_of_xiombarg"
    return elric.rhan(POW=16, spells=spells)


def test_elric_heal_revives_the_dying_and_serves_once_for_each_wound():
    guard = elric.guard()
    dying = after(guard, Effect("wound", "minor", 12), Effect("mark", "last_rounds", text="2"))
    ring = Ring([rhan(), dying], [elric.archer()])
    assert ring["Guard"].doomed
    ring.do("Rhan", "Heal", "Guard", dice=[3])
    rounds_pass(ring, 2)
    assert (ring["Guard"].hit_points, ring["Guard"].down, magic_spent(ring["Rhan"])) == (3, False, 2)
    assert ring.do("Rhan", "Heal", "Guard").conclusion[1] == "Nothing for it to heal"
    ring.editor.undo()
    assert magic_spent(ring["Rhan"]) == 2


def test_elric_razor_is_on_one_blade_for_pow_rounds():
    ring = Ring([rhan()], [elric.guard()])
    ring.do("Rhan", "Hell’s Razor", "Rhan", points=3)
    fighter = ring["Rhan"]
    assert [arm.name for arm in fighter.arms if fighter.damage_dice(arm) != arm.damage] == ["Broadsword"]
    rounds_pass(ring, 15)
    assert names(ring["Rhan"]) == ["Hell’s Razor 3"]
    rounds_pass(ring, 1)
    assert names(ring["Rhan"]) == []


def test_elric_pox_is_resisted_and_moonrise_only_runs():
    ring = Ring([rhan()], [elric.guard()])
    ring.do("Rhan", "Pox", "Guard", dice=[99])
    ring.do("Rhan", "Pox", "Guard", dice=[5, 4])
    ring.do("Rhan", "Moonrise", "Rhan")
    assert (magic_spent(ring["Guard"]), names(ring["Rhan"])) == (4, ["Moonrise"])


def test_elric_fury_gives_a_further_attack():
    ring = Ring([rhan()], [elric.guard()])
    ring.do("Rhan", "Fury", "Rhan")
    assert [each.why for each in ring.do("Rhan", "Broadsword", "Guard", dice=[90]).replies] == [
        "Attacks again"
    ]
    assert not ring.do("Rhan", "Broadsword", "Guard", dice=[90]).replies


def test_elric_more_pow_brings_no_magic_points_and_more_dex_counts_once_in_dodge():
    ring = Ring([rhan()], [elric.guard()])
    dodge = ring.defences("Guard", ring["Guard"].arms[0].id, "Rhan")["Dodge"].chance.value
    ring.do("Rhan", "Soul of Chardros", "Rhan", points=2)
    ring.do("Rhan", "Suppleness of Xiombarg", "Rhan", points=1)
    assert (ring["Rhan"].figures["POW"], ring["Rhan"].magic_points) == (22, 13)
    assert ring.defences("Guard", ring["Guard"].arms[0].id, "Rhan")["Dodge"].chance.value == dodge + 6


# The Torang Engine


def tor(*effects):
    darsa = torang.darsa(spells="heal:3, protection:2, magic_blast, befuddle")
    return Ring([after(darsa, *effects)], [torang.person("Foe"), torang.beast("wolf")])


def test_torang_heal_and_undo():
    ring = tor(Effect("wound", "minor", 2))
    ring.do("Darsa", "Heal 3", "Darsa")
    assert (ring["Darsa"].state.damage(), magic_spent(ring["Darsa"])) == (0, 2)
    ring.editor.undo()
    assert (ring["Darsa"].state.damage(), magic_spent(ring["Darsa"])) == (2, 0)


def test_torang_protection_stops_damage_for_two_minutes():
    ring = tor()
    ring.do("Darsa", "Protection 2", "Darsa")
    ring.do("Wolf", "Bite", "Darsa", dice=[31, 6])  # 3 would pass her armour
    assert ring["Darsa"].state.damage() == 1
    rounds_pass(ring, 12)
    assert not ring["Darsa"].conditions


def test_torang_sets_pow_against_pow_and_a_written_in_spell_runs_under_its_name():
    ring = tor()
    ring.do("Darsa", "cast/magic_blast", "Foe", dice=[51])
    ring.do("Darsa", "cast/magic_blast", "Foe", dice=[50, 2])
    ring.do("Darsa", "cast/befuddle", "Foe")
    assert (ring["Foe"].state.damage(), names(ring["Foe"])) == (2, ["befuddle"])


# HarnMaster


@cache
def priest():
    return harn.aldo(deity="larani", occupation="priest", ritual=90, piety=20)


def test_harn_a_critical_curse_is_stronger_lasts_si_rounds_and_costs_the_piety_given():
    ring = Ring([priest()], [harn.bren()])
    before = ring.deed("Bren", "Spear").chance.value
    ring.do("Aldo", "cast/larani_curse_of_the_reluctant_warrior", "Bren", dice=[10], piety=5)
    assert (ring.deed("Bren", "Spear").chance.value, ring["Aldo"].hero.piety.value) == (before - 30, 15)
    rounds_pass(ring, 9)
    assert ring.deed("Bren", "Spear").chance.value == before
    for _ in range(10):
        ring.editor.undo()
    assert ring["Aldo"].hero.piety.value == 20


def test_harn_a_players_own_spells_heal_are_resisted_by_will_or_wait_for_a_ruling():
    ring = Ring([priest()], [harn.bren(WIL=10)])

    def own(dice=(), untick=(), **words):
        caster = HarnCaster(priest().hero, ring["Aldo"])
        ready = Spell(id="own", name="Own", **words)
        ritual = caster.hero.scores.skills["ritual"]
        return cast_own(ring, caster, ready, "Bren", [11, *dice], untick, ritual).conclusion.head

    burn = {"resisted": "WIL × 5", "modifies": spell_terms(("harm 1D6",)), "duration": "instant"}
    assert own([50], **burn) == "Bren resists Aldo’s Own"
    own([51, 4], **burn)
    own(modifies=spell_terms(("heal 3",)), duration="instant")
    assert ring["Bren"].state.damage() == 1
    assert own(untick={"overcomes"}, resisted="a riddle") == "Bren resists Aldo’s Own"
    own(resisted="a riddle", duration="until it rains", modifies=spell_terms(("luck +1",)))
    ring.end("fight")
    [spell] = [each for each in ring["Bren"].conditions if each.spell]
    assert (spell.rounds, spell.about) == (None, "For the gamemaster to apply: luck +1.")


def test_nobody_heals_the_dead():
    ring = Ring([arlan()], [after(raider(), Effect("wound", "chest", 20))])
    with pytest.raises(Refused, match="Raider is dead"):
        ring.do("Arlan", "Heal 3", "Raider")


# Every spell


def runequest_caster(hero, fighter):
    caster = RuneQuestCaster(hero, fighter, (), None)
    caster.figures = lambda ready: Caster.figures(caster, ready)
    return caster


UNHEEDED = ("rqaig", "drain"), ("elric", "speed_of_vezhan")  # no fatigue, and no Move
EVERY = {
    "torang": (tor, TorangCaster, ["spells"]),
    "elric": (lambda: Ring([rhan()], [elric.guard()]), Sorcerer, ["spells"]),
    "rq3": (rq3, runequest_caster, ["spells"]),
    "rqaig": (aig, runequest_caster, ["battle_spells", "divine_spells", "sorcery_spells"]),
    "harn": (lambda: Ring([priest()], [harn.bren()]), HarnCaster, ["spells", "invocations"]),
}


@pytest.mark.parametrize("game", EVERY)
def test_every_shipped_spell_is_cast_and_what_it_leaves_can_be_saved(game, tmp_path):
    make_ring, make_caster, files = EVERY[game]
    ring = make_ring()
    editor, (actor, foe, *_) = ring.editor, ring.editor.fighters.values()
    evaluation, left = editor.evaluations[foe.id], []
    caster = make_caster(actor.hero, actor)
    rows = [row for file in files for row in actor.hero.tables[file_named(evaluation.game, file)]]
    for row in rows:
        spell = row.describing(Spell(id=row.id, name=row.name))
        spell = replace(spell, duration=worked_out(spell.duration, 60))
        points = {} if game == "harn" else {"points": 2, "least": 1, "most": 3}
        deed = caster.deed(ReadySpell(id=row.id, spell=spell, label=row.name, **points))
        for target in "", actor.id, foe.id:
            dice = TableDice(row.id, {"casting/1D100/1": "5"})
            unticked = {"resists"}
            outcome = resolve(deed, Choices(actor.id, target), editor.fighters, editor.sides, dice, unticked)
            title, told = outcome.worked.conclusion[:2]
            assert f"casts {row.name}" in title and (told or not spell.effect)
            may_lack = (game, row.id) in UNHEEDED or any("skill:" in term for term in row.modifies)
            assert "gamemaster to apply" not in told or may_lack, told
        events = entry_for(outcome, editor.fight, editor.fighters).events.values()
        left += [each for event in events for each in event.effects if each.kind == "condition"]
    (tmp_path / "Foe.hero").write_bytes(character_bytes(after(evaluation, *left[:50])))
    opened = open_character(tmp_path / "Foe.hero").evaluation
    assert len(opened.state.conditions) > 10 and after(evaluation, *left).play.deeds()


def test_a_click_on_a_weapons_damage_adds_the_spell_that_is_on_it():
    ring = rq3()
    ring.do("Arlan", "Bladesharp 2", "Arlan", dice=[40])
    play = ring.play("Arlan")
    damage = {each.name: each.damage for each in play.hero.ready_weapons()}
    rolled = [
        play.damage(damage[name], 0, Roller(Random(1), ["1"])).badge for name in ("Broadsword", "Dagger")
    ]
    assert rolled == [str(1 + 1 + 2), str(1 + 2)]
