"""What idle coin might buy: armour that stops more, and does the hero no harm."""

from bisect import bisect_left

from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.composites.outfit import Outfit
from hero_forge.engine.dice import Dice
from hero_forge.engine.evaluation import Evaluation
from hero_forge.generation.hints import hints

_FIGHTERS_LOSS = 10  # the most that it may take off a chance that the hero relies on
_OTHERS_LOSS = 5


def better_armour(shop: Shop) -> Ware | None:
    """The stoutest that can be paid for. Stouter is as a rule heavier, so only a few need be tried on."""
    gains = {key: _gain(shop, ware) for key, ware in shop.wares.items() if _is_on_offer(shop, ware)}
    wares = [shop.wares[key] for key in sorted(gains, key=gains.__getitem__) if gains[key] > 0]
    harmless = bisect_left(wares, True, key=lambda ware: _does_harm(shop, ware))
    return wares[harmless - 1] if harmless else None


def _is_on_offer(shop: Shop, ware: Ware) -> bool:
    if not (ware.is_suit or (ware.kind == "armour" and not ware.slot and ware.items)):
        return False
    deal = shop.deal(ware)
    return bool(deal.cost) and not (deal.lock or shop.held(ware))


def _worth(stops: Dice) -> int:
    return stops.lowest + stops.highest


def _protection(evaluation: Evaluation, outfit: Outfit) -> dict[str, int]:
    parts = evaluation.hero.body().parts
    return {id: _worth(outfit.protection(part)[outfit.aspects[0]]) for id, part in parts.items()}


def _gain(shop: Shop, ware: Ware) -> int:
    """Where pieces add up, one has only its rival to beat."""
    piece = ware.items[0]
    if not ware.is_suit and piece.armour and piece.armour.slot:
        rivals = (
            each for each in shop.hero.items.values() if each.carried and shop.outfit.rivals(each, piece)
        )
        beaten = max((_worth(each.armour.stops) for each in rivals if each.armour), default=0)
        return _worth(piece.armour.stops) - beaten
    now = _protection(shop.evaluation, shop.outfit)
    return sum(max(_worth(stops) - now[id], 0) for id, stops in shop.stops(ware).items())


def _chances(evaluation: Evaluation) -> dict[str, int]:
    """Of the trade, the defences and the weapons, under the hero's load."""
    profile = evaluation.profile
    relied_on = [*profile.trade, *profile.defences] if profile else []
    relied_on += [weapon.attack for weapon in evaluation.hero.weapons()]
    return {score.id: evaluation.play.chance(score) for score in relied_on}


def _complaints(evaluation: Evaluation) -> set[str]:
    problems = (each.key for each in evaluation.problems if not each.shortfall)
    return {*problems, *(hint.key for hint in hints(evaluation))}


def _does_harm(shop: Shop, ware: Ware) -> bool:
    change, before = shop.taking(ware, shop.deal(ware)), shop.evaluation
    after = before.answered(change.answers)
    profile = after.profile
    if change.refusal or not profile or profile.overburdened or _complaints(after) - _complaints(before):
        return True
    outfit = outfit_in(after)
    if outfit and outfit.overload() > max(shop.outfit.overload(), 0):
        return True
    was, now = _protection(before, shop.outfit), _protection(after, shop.outfit)
    if now == was or any(now[id] < was[id] for id in was):
        return True
    was, now = _chances(before), _chances(after)
    bearable = _FIGHTERS_LOSS if profile.fighter else _OTHERS_LOSS
    return any(was[id] - now.get(id, 0) > bearable for id in was)
