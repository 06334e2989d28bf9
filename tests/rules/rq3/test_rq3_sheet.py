"""The printed sheet. The adventurer has every characteristic at 10, unless a test says otherwise."""

from hero_forge.engine.play import actions
from hero_forge.export.text.stat_block import stat_block
from tests.rules.rq3.support import adventurer, from_paper
from tests.rules.runequest.sheets import block, cells, line, titles
from tests.support import make


def test_each_of_a_sorcerers_spells_has_its_own_chance_and_none_is_called_spirit_magic():  # RQ3-51
    hero = make("rq3", {"culture": "civilized", "occupation": "adept_sorcerer"}, fill=True, seed=5)
    sorcery = [spell for spell in hero.hero.known_spells() if spell.school == "sorcery"]
    assert sorcery and "Spirit magic" not in titles(hero)
    for spell in sorcery:
        _, kind, chance, *_ = cells(hero, spell.name)
        assert kind.startswith("Sorcery") and chance == hero.hero.scores.skills[spell.skill_id].shown


def laden():
    return from_paper(dodge=40, swim=60, sneak=30, spells="heal, fear", belongings="kite_shield")  # 5 ENC


def test_enc_is_off_dodge_swim_and_casting():  # RQ3-49, RQ3-56
    hero = laden().editor.evaluation
    assert cells(hero, "Dodge") == ["Dodge (40 unladen)", "5", "35%"]
    assert cells(hero, "Swim") == ["Swim (60 unladen)", "15", "35%"]
    assert cells(hero, "Sneak") == ["Sneak", "10", "30%"]
    assert [entry.chance.value for entry in hero.sheet.spells()] == [45, 95]


def test_a_hindered_skill_keeps_its_tick():
    table = laden()
    table.editor.record(actions.tick(table.score("dodge"), True))
    assert set(line(table.editor.evaluation, "Dodge").ticked) == {0}


def test_fatigue_says_that_enc_is_off_already():  # RQ3-56
    track = block(laden().editor.evaluation, "Fatigue")
    assert (track.score.value, track.low, track.note) == (15, -20, "ENC is off already: 20 less 5")


def test_fatigue_spent_in_play_is_on_its_track_and_not_in_the_skills():  # RQ3-62
    table = laden()
    table.set("fatigue", -4)
    hero = table.editor.evaluation
    assert (block(hero, "Fatigue").now, cells(hero, "Dodge")[-1]) == (-4, "35%")


def test_a_weapon_that_is_too_heavy_is_printed_as_rolled():  # RQ3-45, RQ3-57
    table = from_paper(belongings="kite_shield")  # needs STR 11
    table.gain("kite_shield_parry", 55 - table.score("kite_shield_parry").value)
    row = cells(table.editor.evaluation, "Kite shield")
    assert row[4:6] == ["50%", "3 / 10 / 98"] and row[-1].endswith("/ 55%")


def test_a_skill_raised_by_training_is_bold():  # RQ3-66
    table = from_paper()
    table.do("train", skill="boat", flat=True)
    assert line(table.editor.evaluation, "Boat").strong


def test_a_divine_spell_that_was_cast_has_its_circle_filled():  # RQ3-50
    table = from_paper(spells="fear, fear")
    table.click("Fear", 10)
    [fear] = table.editor.evaluation.sheet.spells()
    assert (fear.uses.total, fear.uses.spent) == (2, 1)


def test_spells_gear_and_money_are_listed_once():
    text = stat_block(from_paper(spells="befuddle", belongings="lantern", pennies=987).editor.evaluation)
    assert [text.count(each) for each in ("Befuddle", "Lantern", "987")] == [1, 1, 1]


def test_the_subtitle_names_every_earlier_trade():
    hero = adventurer(age=25, occupation="warrior", earlier_occupations="farmer:3, entertainer:2")
    assert hero.sheet.subtitle == "Barbarian warrior for 5 years, once a farmer and an entertainer"


def test_rulings_name_the_modifiers_of_attack_and_parry_and_nothing_that_does_not_apply():  # C1
    [ruling] = adventurer().sheet.rulings()
    assert ruling.startswith("Attacks take the Manipulation modifier and parries Agility")


def test_rulings_name_a_withheld_modifier_and_a_first_trade_that_is_not_the_parents():  # C9, RQ3-33
    rulings = adventurer(parent="shaman", scores={"INT": 15}).sheet.rulings()
    assert rulings[1:] == [
        "A skill of base 0 takes no modifier until it is learnt.",
        "The child of a shaman starts as an assistant shaman.",
    ]
