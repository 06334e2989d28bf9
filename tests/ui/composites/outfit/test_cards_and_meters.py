"""What a pack's card, the load's bar and the figure's labels show."""

from fractions import Fraction

from PySide6.QtCore import Qt

from hero_forge.ui.composites.outfit import emblems
from hero_forge.ui.composites.outfit.cards import contents_in_two_lines


def test_a_pack_counts_the_things_that_its_card_has_no_room_to_name(window):
    names = "rope", "grappling hook", "lantern", "flask of oil", "hammer"
    assert contents_in_two_lines(names, 400) == "Rope, grappling hook, lantern, flask of oil, hammer"
    assert contents_in_two_lines(names, 100) == "Rope, grappling hook and 3 more"


def test_a_pack_is_pictured_by_the_most_telling_thing_in_it(warrior):
    wares = warrior().shop.wares
    packs = "wayfarers_pack", "delvers_pack", "burglars_pack", "camp_gear", "war_tack"
    pictures = [emblems.emblem_of(wares[id].items) for id in packs]
    assert pictures == [emblems.bag, emblems.lantern, emblems.key, emblems.tent, emblems.horseshoe]


def test_the_load_bar_says_where_the_next_penalty_begins(player, trapper):  # HM-55b, HM-55c
    load = trapper().panel.meters.tiles["Load"].now
    hero = player.evaluation.hero
    rate = hero.fatigue_rate.value
    limit = (rate + Fraction(1, 2)) * hero.attributes["END"].value
    assert int(load.bands.reached) * load.bands.step == -2 * rate
    assert load.note.startswith(f"At {float(limit):.1f} lb the penalty becomes −{2 * rate + 2}.")


def captions(outfit):
    return {label.caption for label in outfit.figure.body.shown}


def test_neighbours_share_a_label_only_while_they_are_protected_alike(trapper):
    assert {"Face, neck", "Torso", "Back"} <= captions(trapper())
    cowled = captions(trapper(issued="quilt_cowl"))
    assert {"Face", "Neck"} <= cowled and "Face, neck" not in cowled


def test_the_arrow_keys_reach_a_location_that_shares_a_label(player, trapper):
    outfit = trapper()
    player.by_keyboard = True
    player.reach(outfit.figure.body.labels["sk"])
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        player.key(key)
    assert outfit.counter.menu.currentText() == "Neck armour"
    assert "Neck" in captions(outfit)


def test_a_pack_names_each_thing_once_and_without_its_size(trapper):
    wares = trapper().shop.wares.values()
    caves = next(ware for ware in wares if ware.name == "Pack for caves and ruins")
    assert caves.contents[:3] == ("lantern", "flask of oil", "rope")
