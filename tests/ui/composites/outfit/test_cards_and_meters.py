"""What a pack's card and the load's bar show."""

from fractions import Fraction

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
