"""What the pages tell a newcomer before each choice."""

from collections import Counter

from hero_forge.editing.outfit.shop import outfit_in
from hero_forge.engine.steps.panes import panes
from tests.rules.torang.building import FARMER, ORIGIN, QUIET_PAST, adventurer, question

SWORDSMAN = {
    **ORIGIN,
    **QUIET_PAST,
    "cult": "orlanth_rebellious",
    "orlanth_rebellious_melee_weapon": "sword",
    "occupation": "soldier",
    "soldier_melee_weapon": "sword",
}


def options(made, id):
    return {option.id: option for option in question(made, id).options}


def panes_of(made, step):
    [page] = [page for page in made.pages if page.id == step]
    return [pane.title for pane in panes(page) if not pane.rare]


def test_no_two_homelands_share_a_sentence():
    helps = [option.help for option in question(adventurer(), "homeland").options]
    sentences = Counter(sentence for help in helps for sentence in help.removesuffix(".").split(". "))
    assert set(sentences.values()) == {1}


def test_next_stops_at_language_only_for_one_who_lives_abroad():
    assert panes_of(adventurer(ORIGIN), "origin") == ["Homeland", "Culture"]
    assert panes_of(adventurer(ORIGIN, culture="Orlanthi"), "origin")[-1] == "Language and customs"


def test_next_stops_at_a_cults_teaching_only_if_it_leaves_a_choice():
    assert panes_of(adventurer(ORIGIN, cult="babeester_gor"), "cult") == ["Cult"]
    assert panes_of(adventurer(ORIGIN, cult="barntar"), "cult") == ["Cult", "What it teaches you"]


def test_a_weapon_group_shows_its_damage_and_whether_the_cult_teaches_it():
    groups = options(adventurer(SWORDSMAN), "soldier_melee_weapon")
    assert groups["axe"].detail == "up to 2D8 damage"
    assert groups["sword"].detail == "up to 1D8 damage · cult points too"
    assert groups["sword"].teaches == "melee_weapon_sword"


def test_skills_with_different_bases_show_them():
    made = adventurer(FARMER, occupation="scribe")
    tongues = options(made, "scribe_speak")
    assert tongues["own"].detail == "starts at INT + 50"
    assert tongues["tradetalk"].detail == "starts at INT"


def test_a_free_weapon_shows_its_figures_and_its_drawback():
    weapons = options(adventurer(SWORDSMAN, soldier_melee_weapon="spear"), "soldier_kit_melee_weapon")
    assert (weapons["short_spear"].detail, weapons["short_spear"].caution) == ("1D6 damage · ENC 2", "")
    assert weapons["long_spear"].caution == "It leaves no hand for your shield."
    assert weapons["axe"].caution == "You are not taught Axe."


def test_a_spell_to_add_shows_its_cost():
    assert options(adventurer(FARMER), "more_spells")["heal"].detail.startswith("1 point or more")


def test_the_outfit_shows_the_goods():  # TOR-15
    made = adventurer(FARMER, goods_roll=14, fill=True)
    assert {meter.label: meter.shown for meter in outfit_in(made).meters()}["Goods"] == "28 L"


def test_the_hint_for_a_weak_trade_names_a_weapon_that_is_taught():
    made = adventurer(SWORDSMAN, soldier_ranged_weapon="sling", fill=True)
    trade = made.game.profile(made.hero).trade
    weapons = [score.id for score in trade if score.needs_weapon]
    assert weapons.index("melee_weapon_sword") < weapons.index("melee_weapon_axe")
