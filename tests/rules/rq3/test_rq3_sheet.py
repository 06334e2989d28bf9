"""The printed sheet. The adventurer has every characteristic at 10, unless a test says otherwise."""

from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.blank import blank_character
from hero_forge.export.text.stat_block import stat_block
from hero_forge.rules import load_game
from tests.export.pdf.paper import printed
from tests.rules.rq3.support import adventurer, from_paper
from tests.rules.runequest.sheets import block, cells, line, titles, words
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
    assert ruling.startswith("Attacks take Manipulation and parries Agility")
    assert ruling.endswith("a fan’s quick reference has the reverse.")


def test_rulings_name_a_withheld_modifier_and_a_first_trade_that_is_not_the_parents():  # C9, RQ3-33
    rulings = adventurer(parent="shaman", scores={"INT": 15}).sheet.rulings()
    assert rulings[1:] == [
        "A skill of base 0 takes no modifier until it is learnt.",
        "The child of a shaman starts as an assistant shaman.",
    ]


def test_rulings_name_the_floor_only_where_a_skill_would_be_below_it():  # RQ3-38
    floor = "No modifier takes a skill below 0."
    assert floor in adventurer(scores={"SIZ": 16}).sheet.rulings()  # Boat is 5 − 6
    assert floor not in adventurer(scores={"SIZ": 15}).sheet.rulings()


def test_a_skill_that_the_load_takes_to_nothing_keeps_its_sure_rolls():  # RQ3-58
    table = from_paper(swim=20, belongings="kite_shield")
    assert cells(table.editor.evaluation, "Swim")[-1] == "01–05"


def test_one_who_collapses_under_a_load_is_told_so_and_has_the_whole_track():  # RQ3-62
    hero = from_paper(belongings=", ".join(["kite_shield"] * 9)).editor.evaluation
    track = block(hero, "Fatigue")
    assert (track.low, track.score.value, track.now) == (-20, 20, -25)
    assert track.note == "collapsed: all rolls −25% · 20 less 45 ENC is −25"


def test_a_javelin_for_melee_has_a_line_for_throwing_it_and_weighs_once():
    hero = from_paper(belongings="javelin_melee").editor.evaluation
    _, rank, attack, *_, damage, _, notes, shots = cells(hero, "Javelin (thrown)")
    assert (rank, attack, damage, notes, shots) == ("3", "10%", "1D10", "20 / 50 m, 1/MR", "1 to throw")


def test_only_a_sorcerer_is_told_of_the_arts_and_of_the_most_points():  # RQ3-48
    hero = from_paper(INT=15, spells="palsy").editor.evaluation
    assert "up to your Free INT (14)" in words(hero, "Sorcery")
    assert "Sorcery" not in titles(laden().editor.evaluation)


def test_a_blank_sheet_has_the_arts_and_fatigue_down_to_minus_30():
    front, back = printed(blank_character(load_game("rq3")), "letter", blank=True)
    assert "−30" in front.texts and {"Intensity", "Multispell", "Magic points"} <= set(back.texts)


def test_a_divine_spell_is_never_said_to_be_out_of_mind():  # RQ3-48
    assert "in mind" not in words(laden().editor.evaluation, "In play")


def test_rulings_name_a_weapon_whose_usual_base_beats_the_cultures():  # RQ3-40
    hero = adventurer(missile="javelin")
    lowered = {"cultural_weapons": TableChanges({"barbarian_javelin": {"base": "5"}})}
    character = replace(hero.character, campaign=Campaign("rq3", "ours", "Ours", tables=lowered))
    ruling = "For Javelin you keep the usual base, as your culture’s is lower."
    assert ruling in evaluate(hero.game, character).sheet.rulings()
    assert ruling not in hero.sheet.rulings()
