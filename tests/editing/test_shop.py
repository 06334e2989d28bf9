"""What a shop says of a ware is what comes of taking it."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.outfit.fixes import lightening
from hero_forge.editing.outfit.preview import preview
from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES
from tests.rules.elric.support import MERCENARY, build
from tests.support import make, value

SHIELDED = {**MERCENARY, "armour": "half_plate", "shield": "full_shield"}


def shop_of(evaluation):
    return Shop(evaluation, outfit_in(evaluation))


def editing(evaluation):
    return Editor(evaluation.game, evaluation.character)


def assert_keeps_its_word(evaluation):
    """Of each shelf and slot, a dozen wares from the cheapest to the dearest."""
    shop, editor = shop_of(evaluation), editing(evaluation)
    sources = {}
    for ware in sorted(shop.wares.values(), key=lambda ware: -shop.deal(ware).cost):
        if not shop.held(ware):
            sources.setdefault("piece" if ware.is_piece else shop.deal(ware).source.question, []).append(ware)
    assert sources
    for ware in (ware for wares in sources.values() for ware in wares[:: len(wares) // 12 or 1]):
        deal = shop.deal(ware)
        change = shop.taking(ware, deal)
        foreseen = preview(editor, change)
        if deal.lock:
            with pytest.raises(Refused) as refusal:
                change.apply(editor)
            if deal.short:
                assert deal.short.removesuffix(" short") in str(refusal.value), ware.name
            if foreseen and deal.short:
                assert any(meter.amiss for meter in foreseen.standing.meters), ware.name
        else:
            change.apply(editor)
            shown = [meter.shown for meter in outfit_in(editor.evaluation).meters()]
            assert shown == [meter.shown for meter in foreseen.standing.meters], ware.name
            editor = editing(evaluation)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_lock_shortfall_preview_and_result_agree(game, seed):
    assert_keeps_its_word(make(game, fill=True, seed=seed))


@pytest.mark.parametrize("purchases", ["", "dagger"])
@pytest.mark.parametrize("age_roll", [1, 6])
def test_they_agree_where_a_suit_and_a_shield_share_the_money(age_roll, purchases):  # ELR-43
    assert_keeps_its_word(build(**SHIELDED, age_roll=age_roll, purchases=purchases))


def test_a_suit_takes_the_shields_money_only_if_the_gamemaster_allows_it():  # ELR-43
    hero = build(**SHIELDED, age_roll=1)
    shop, editor = shop_of(hero), editing(hero)
    plate = shop.wares["armour/half_plate_and_mail"]
    short = 750 - 675 - hero.hero.money.value
    assert 0 < short <= 125  # the shield's price
    change = shop.taking(plate, shop.deal(plate))
    with pytest.raises(Refused, match=f"{short} bronzes short") as refusal:
        change.apply(editor)
    editor.waive(refusal.value.waiver, "A gift")
    change.apply(editor)
    assert editor.evaluation.asked["armour"].stored == "half_plate_and_mail"


def test_an_overload_is_ended_with_nothing_needlessly_left():  # TOR-82
    answers = {"occupation": "philosopher", "purchases": "healer_s_kit, travellers_pack, large_shield"}
    hero = make("torang", answers, scores={"cash": 9000}, fill=True)
    shield = next(item for item in hero.hero.items.values() if item.listed_as == "large_shield")
    room = value(hero, "load") - shield.weight
    hero = make("torang", answers, scores={"cash": 9000, "enc": room}, fill=True)
    assert lightening(shop_of(hero)).words == f"Leave {shield.name} behind"


def figures_in(shop):
    columns = shop.outfit.figures()
    return {
        ware.key: (
            [each.read(ware.items[0], shop.fitting.weapon(ware)) for each in columns.get(ware.kind, ())],
            shop.fitting.chance(ware),
            ware.key in shop.fitting.starred,
            shop.prospect(ware),
            shop.deal(ware).price,
        )
        for ware in shop.wares.values()
        if ware.items
    }


@pytest.mark.parametrize(
    ("game", "answers", "switch", "stay_put"),
    [
        ("elric", {"occupation": "beggar", "armour": "soft_leather"}, "keep_armour_change", False),
        ("harn", {}, "roll_weights", True),
        ("harn", {}, "roll_qualities", True),
        ("harn", {}, "roll_armour", False),
    ],
)
def test_after_a_switch_of_the_outfit_a_shop_keeps_its_fitting_and_says_what_a_new_one_would(
    game, answers, switch, stay_put
):
    on = make(game, {**answers, switch: "yes"}, fill=True)
    off = on.answered({switch: None})
    for before, after in (on, off), (off, on):
        earlier = shop_of(before)
        figures_in(earlier)
        later = Shop(after, outfit_in(after), earlier)
        assert later.fitting is earlier.fitting
        assert later.continues(earlier) == stay_put
        assert figures_in(later) == figures_in(shop_of(after))
