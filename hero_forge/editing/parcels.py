"""Things as a fight has left them. They change hands with their wear, and without the missiles spent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hero_forge.editing.editor import Editor
from hero_forge.editing.giving import accept, hand_over, inventory_of
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.weapons import ammunition_sorts, singular
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fields import CARRIED, QUANTITY, Values
from hero_forge.engine.fight.wielded import SHOTS, WEAR
from hero_forge.engine.hero import Hero
from hero_forge.engine.play.money import spend
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Catalogue
from hero_forge.engine.questions.inventory import GIVEN_TO
from hero_forge.engine.records import record
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import slug

LOOTED = "looted/"
"""Starts the mark of an event in which a foe lost something. The item's id follows, unless it was money."""


@record
class Parcel:
    item: Item
    count: int  # that are left; of ammunition, single shots and not bundles
    spent: int = 0
    supply: str = ""  # the counter that has those
    wear: int = 0
    points: int = 0  # when whole; 0 if it never wears

    @property
    def broken(self) -> bool:
        return 0 < self.points <= self.wear


def parcels_of(owner: Evaluation) -> Iterator[Parcel]:
    """All that can be parted with."""
    counts = owner.state.counts
    points = {arm.item: arm.points for arm in owner.play.fighter.arms}
    laid: Counter[str] = Counter()  # the spent missiles that earlier things have accounted for
    for item in owner.hero.items.values():
        whole = item.quantity * item.bundle
        supply = min(_supplies(item), key=counts.__getitem__, default="")
        spent = min(max(-counts[supply] - laid[supply], 0), whole) if item.carried else 0
        laid[supply] += spent
        if whole > spent and not item.natural:
            full = points.get(item.id, item.weapon.points if item.weapon else 0)
            yield Parcel(item, whole - spent, spent, supply, max(-counts[WEAR + item.id], 0), full)


def _supplies(item: Item) -> list[str]:
    if item.kind == "ammunition":
        return [SHOTS + each for each in ammunition_sorts(item)]
    return [SHOTS + slug(item.name)] if item.weapon else []


def part_with(giver: Editor, parcel: Parcel, count: int, taker: str) -> None:
    """The spent ones are written off too. Of a bundle that is not emptied, those taken count as spent."""
    item = parcel.item
    bundles = (parcel.spent + count) // item.bundle
    effects = _give_up(giver, parcel, bundles, count, taker)
    if bundles:
        effects.insert(0, Effect("mark", LOOTED + item.id, bundles, "carried" if item.carried else "stowed"))
    giver.record(Event(item.name, f"{count} taken by {taker}", effects=tuple(effects)))


def gift_of(owner: Evaluation, item: Item, quantity: int) -> tuple[Parcel, int]:
    """With the count that is in so many bundles, the fullest first. Raises Refused."""
    parcel = next((each for each in parcels_of(owner) if each.item.id == item.id), None)
    if not parcel:
        why = "It is part of its owner." if item.natural else "None is left."
        raise Refused(f"{item.name} cannot be given. {why}")
    return parcel, min(quantity * item.bundle, parcel.count)


def give_away(giver: Editor, parcel: Parcel, quantity: int, count: int, taker: str) -> None:
    """The spent ones that are not among those given may still be gathered."""
    if effects := _give_up(giver, parcel, quantity, count, taker):
        giver.record(Event(parcel.item.name, f"{count} given to {taker}", effects=tuple(effects)))


def _give_up(giver: Editor, parcel: Parcel, bundles: int, count: int, taker: str) -> list[Effect]:
    """Gives what puts its tally of missiles right, so that it has just `count` fewer."""
    if bundles:
        hand_over(giver, parcel.item, bundles, taker)
    change = bundles * parcel.item.bundle - count
    return [Effect("count", parcel.supply, change)] if change else []


def lose_money(giver: Editor, money: Money, takers: str) -> None:
    event = spend(giver.evaluation.hero, money, f"Taken by {takers}")
    giver.record(replace(event, effects=(*event.effects, Effect("mark", LOOTED))))


def unlooted(foe: Evaluation) -> Character:
    """With all that was taken from it, for another fight."""
    kept, taken = [], []
    for event in foe.character.log:
        marks = [each for each in event.effects if each.kind == "mark" and each.target.startswith(LOOTED)]
        taken += marks
        kept += [] if marks else [event]
    if not taken:
        return foe.character
    editor = Editor(foe.game, replace(foe.character, log=tuple(kept)))
    inventory, stored = inventory_of(editor)
    for item in inventory.read(stored).value:
        if marks := [each for each in taken if each.target == LOOTED + item.id]:
            quantity = item.quantity + sum(int(each.amount) for each in marks)
            back: Values = {QUANTITY.id: quantity, CARRIED.id: marks[0].text == "carried", GIVEN_TO: ""}
            stored = inventory.changing(stored, item, back)
    return editor.tried({inventory.id: stored}).character


def take_over(taker: Editor, parcel: Parcel, count: int, giver: Hero, givers_name: str) -> None:
    """Part of a bundle comes as a whole one, with the rest of it spent."""
    catalogue = inventory_of(taker)[0].catalogue
    item, had = _as_listed(parcel.item, giver, catalogue), taker.evaluation.hero.items
    bundle = item.bundle if catalogue.listing(item) else 1  # what is written in comes singly
    accept(taker, item, divide_up(count, bundle), givers_name)
    got = next(each for id, each in taker.evaluation.hero.items.items() if id not in had)
    if short := -count % bundle:
        effect = Effect("count", _supplies(got)[0], -short)
        taker.record(Event(got.name, f"From {givers_name}, {short} short", effects=(effect,)))
    if parcel.wear:
        full = next((arm.points for arm in taker.evaluation.play.fighter.arms if arm.item == got.id), 0)
        effect = Effect("count", WEAR + got.id, -(max(full, parcel.wear) if parcel.broken else parcel.wear))
        state = "broken" if parcel.broken else "worn"
        taker.record(Event(got.name, f"From {givers_name}, {state}", effects=(effect,)))


def _as_listed(item: Item, giver: Hero, catalogue: Catalogue) -> Item:
    """A creature's sword or sling stones are the game's own, so that a hero's skill goes with them."""
    if item.kind != "ammunition":
        return _listed_weapon(item, giver, catalogue) or item
    goods = [option.value for option in catalogue.goods if option.value.kind == "ammunition"]
    for arm in (*giver.items.values(), *giver.parted_with):
        shoots_it = arm.weapon and arm.weapon.ammunition == item.name
        if shoots_it and (listed := _listed_weapon(arm, giver, catalogue)) and listed.weapon:
            wanted = singular(listed.weapon.ammunition)
            return next((each for each in goods if wanted in ammunition_sorts(each)), item)
    return item


def _listed_weapon(item: Item, giver: Hero, catalogue: Catalogue) -> Item | None:
    """One with other dice is something else, whatever it is called."""
    if not (item.weapon and (sort := giver.made_as(item))):
        return None
    dice = item.weapon.damage.handfuls
    alike = [each for each in catalogue.goods if (it := each.value.weapon) and it.damage.handfuls == dice]
    exact = (each for each in alike if sort in (each.id, slug(each.label)))
    by_grip = (each for each in alike if each.id.startswith(f"{sort}_"))  # such as "short_spear_1h"
    return next((each.value for each in (*exact, *by_grip)), None)
