"""One evaluation's shop: on what terms each ware can be had, and the answers that take it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.fitting import Fitting
from hero_forge.editing.outfit.owned import Owned, owned_by
from hero_forge.editing.outfit.packs import Part, cost_of, cut_to, lacking
from hero_forge.editing.outfit.wares import Stock, Ware, in_slots, open_shelves, short_name, stock_of
from hero_forge.engine.belongings.body import BodyPart
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Outfit, Shelf, Slot
from hero_forge.engine.dice import Dice
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fields import QUANTITY, Values
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.questions.options import waiver_key
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed

FREE = "free"


class Prospect(IntEnum):
    """What a suit, a pack or a slot's ware is to this hero, in the order in which they are listed."""

    GAIN = 0
    HELD = 1
    LOCKED = 2
    NO_GAIN = 3


class Deal(NamedTuple):
    """One way to have a ware."""

    source: Shelf | Slot
    option: Option[Any]
    verb: str
    cost: Number
    price: str
    short: str  # by how much it is too dear
    pieces: Sequence[Item] = ()  # of a suit or a pack, if they are bought singly
    forgone: Sequence[Item] = ()  # of a pack, for want of money

    @property
    def lock(self) -> str:
        """Why it cannot be taken."""
        return self.short or self.option.barred

    @property
    def is_gift(self) -> bool:
        return isinstance(self.source, Shelf) and self.source.gift


def outfit_in(evaluation: Evaluation) -> Outfit | None:
    items = (item for page in evaluation.pages for section in page.sections for item in section.items)
    return next((item for item in items if isinstance(item, Outfit)), None)


class Shop:
    def __init__(self, evaluation: Evaluation, outfit: Outfit, earlier: "Shop | None" = None) -> None:
        """An `earlier` shop of the same character saves an evaluation."""
        self.evaluation = evaluation
        self.outfit = outfit
        self.hero = evaluation.hero
        self.asked = evaluation.asked
        self._body = self.hero.body()
        self.plan = self._body.plan
        self._stock: Stock = stock_of(outfit, self.asked, earlier._stock if earlier else None)
        self.wares = {**in_slots(outfit, self.asked, self.plan), **self._stock.wares}
        self._shelves = {shelf.question: rows for shelf, rows in open_shelves(outfit, self.asked)}
        self._left = {id: rows.left(self.asked[id].answer.value) for id, rows in self._shelves.items()}
        self._slots = {slot.question: slot for slot in outfit.slots}
        self._slot_funds: dict[str, Number] = {}
        self._usual_deals: dict[str, Deal] = {}
        reusable = earlier.fitting if earlier and earlier.fitting.serves(evaluation.character) else None
        self.fitting: Fitting = reusable or Fitting(evaluation, outfit, self.wares)
        alike = earlier if earlier and reusable and not self._is_upset_since(earlier) else None
        self._prospects: dict[str, Prospect] = alike._prospects if alike else {}
        self.places: dict[str, tuple[int, ...]] = alike.places if alike else {}  # in the list, by key
        self._prices: dict[tuple[str, Number], str] = alike._prices if alike else {}

    def _is_upset_since(self, earlier: "Shop") -> bool:
        """Whether a switch has changed the purse or what is worn, and so what is worth a look."""
        now, then = (shop.evaluation.character.answers for shop in (self, earlier))
        if all(now.get(id) == then.get(id) for id in self.outfit.switches):
            return False
        return self.hero.money.get() != earlier.hero.money.get() or self._worn != earlier._worn

    def continues(self, earlier: "Shop") -> bool:
        """Whether the wares keep the places that they had in it."""
        return self._prospects is earlier._prospects

    @property
    def _worn(self) -> list[Sequence[Item]]:
        return [part.worn for part in self._body.parts.values()]

    @cached_property
    def owned(self) -> list[Owned]:
        return owned_by(self.hero, self.outfit, self.asked)

    @cached_property
    def _quantities(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for item in self.hero.items.values():
            counts[item.listed_as] += item.quantity
        return counts

    def held(self, ware: Ware) -> int:
        """How many of it the hero has. Of a slot's wares, only the one that is chosen counts."""
        if ware.slot:
            chosen = self._chosen(ware.slot)
            return int(chosen is not None and chosen.id == ware.option.id)
        return min((self._quantities[item.listed_as] // item.quantity for item in ware.items), default=0)

    def bought(self, ware: Ware) -> int:
        """As `held`, but a pack counts only if it was taken whole, and not if its things came otherwise."""
        held = self.held(ware)
        if not held or ware.kind != "set" or ware.is_suit:
            return held
        rows = (row for id in self._shelves for row in self.asked[id].answer.value)
        return min(held, sum(row.quantity for row in rows if row.option.id == ware.option.id))

    def prospect(self, ware: Ware) -> Prospect:
        """As it was when the player came to the shop, so that nothing moves with a purchase."""
        if ware.key not in self._prospects:
            self._prospects[ware.key] = self._prospect_now(ware)
        return self._prospects[ware.key]

    def _prospect_now(self, ware: Ware) -> Prospect:
        if self.held(ware):
            return Prospect.HELD
        if not ware.items or (ware.is_suit and not self._betters_what_is_worn(ware)):
            return Prospect.NO_GAIN
        if not ware.is_suit and 2 * len(self.owned_of(ware)) > len(ware.items):
            return Prospect.NO_GAIN
        return Prospect.LOCKED if self.deal(ware).lock else Prospect.GAIN

    def _betters_what_is_worn(self, suit: Ware) -> bool:
        parts = self._body.parts
        pairs = ((new, self._stopped(parts[id], parts[id].worn)) for id, new in self.stops(suit).items())
        return any(new.lowest + new.highest > old.lowest + old.highest for new, old in pairs)

    def stops(self, suit: Ware) -> dict[str, Dice]:
        """By itself, at each location that it covers. Where there are no locations, all its pieces count."""
        found = {}
        for id, part in self._body.parts.items():
            here = (item for item in suit.items if item.armour and id in (item.armour.covers or [id]))
            if layers := list(here if self.plan.names else suit.items):
                found[id] = self._stopped(part, layers)
        return found

    def _stopped(self, part: BodyPart, layers: Sequence[Item]) -> Dice:
        return self.outfit.protection(replace(part, worn=tuple(layers), natural=()))[self.outfit.aspects[0]]

    def stops_shown(self, suit: Ware) -> str:
        """The least and the most, where they differ."""
        least, *more = sorted(set(self.stops(suit).values()), key=lambda dice: dice.highest)
        return f"{least.shown}–{more[-1].shown}" if more else least.shown

    def adds(self, ware: Ware) -> Sequence[Item]:
        """What its price is for: of a suit or a pack, it may be only a part."""
        return self.deal(ware).pieces or ware.items

    def owned_of(self, ware: Ware) -> list[Item]:
        """The things in a suit or a pack that the hero has already, unless it has them all."""
        if ware.kind != "set" or self.held(ware):
            return []
        return [item for item in ware.items if self._quantities[item.listed_as]]

    def share_owned(self, ware: Ware) -> str:
        owned = len(ware.items if self.held(ware) else self.owned_of(ware))
        return f"You own {owned} of {len(ware.items)}" if owned else ""

    def left_out(self, ware: Ware) -> str:
        """In sentences: what of a suit or a pack would not be bought, and why."""
        deal, said = self.deal(ware), []
        if deal.forgone:
            names = (replace(item, name=short_name(item)).counted for item in deal.forgone)
            said.append(f"Your purse will not stretch to all of it, so you go without: {listed(names)}.")
        if deal.pieces and (owned := listed(map(short_name, self.owned_of(ware)))):
            figures = "Price and weight leave" if self.outfit.weight_unit else "The price leaves"
            said.append(f"{figures} out what you own: {owned}.")
        return " ".join(said)

    def is_filled(self, slot: Slot) -> bool:
        return self.asked[slot.question].answer.get(None) is not None

    def deals(self, ware: Ware) -> list[Deal]:
        return [self._deal(ware, source, option) for source, option in ware.sources]

    def deal(self, ware: Ware) -> Deal:
        """The first that can be paid for, or else the last. It is never a gift."""
        if ware.key not in self._usual_deals:
            for source, option in ware.sources:
                if isinstance(source, Slot) or not source.gift:
                    deal = self._usual_deals[ware.key] = self._deal(ware, source, option)
                    if not deal.lock:
                        break
        return self._usual_deals[ware.key]

    def price(self, shelf: Shelf, cost: Number) -> str:
        key = shelf.question, cost
        if key not in self._prices:
            budget = self._shelves[shelf.question].budget
            self._prices[key] = (shelf.price or budget.form)(cost) if budget and cost else FREE
        return self._prices[key]

    def most_affordable(self, deal: Deal, wanted: int) -> int:
        if not deal.cost or QUANTITY.id not in [field.id for field in deal.option.fields]:
            return 1
        return min(wanted, self._left[deal.source.question] // deal.cost)

    def taking(self, ware: Ware, deal: Deal, quantity: int = 1, values: Values | None = None) -> OutfitChange:
        """`values` are the fields of a thing of the player's own."""
        source, option = deal.source, deal.option
        change = OutfitChange(f"Take {option.label}", self.asked)
        if isinstance(source, Slot):
            change.answer(source.question, option.id)
            for piece in source.pieces:
                change.answer(piece, None)
        elif deal.pieces:
            for item in deal.pieces:
                if single := self.wares[item.listed_as].on(source):
                    change.add_some(source.question, single, item.quantity)
            self._put_down_rivals(change, deal.pieces)
        else:
            if values is None:
                change.add_some(source.question, option, quantity)
            else:
                change.add_row(source.question, option.id, values)
            if not self.held(ware):
                self._put_down_rivals(change, ware.items)
        if deal.short and self._game_would_misjudge(deal, change):
            rule = option.rule or self.asked[source.question].question.rule
            waiver = waiver_key(source.question, option.id)
            change.refusal = Refused(f"{option.label}: you are {deal.short}.", rule, waiver)
        return change

    def _game_would_misjudge(self, deal: Deal, change: OutfitChange) -> bool:
        """Its bar on a slot leaves out what is bought later, and only a new debt is refused."""
        errors = self.evaluation.errors
        if deal.option.barred or any(
            each.question in self._shelves and not each.shortfall for each in errors
        ):
            return True
        return isinstance(deal.source, Slot) and self._crowds_out(deal.source, change)

    def _crowds_out(self, slot: Slot, change: OutfitChange) -> bool:
        """Whether it takes the money that had bought another slot's ware, as a suit may a shield's."""
        after = self.evaluation.answered(change.answers).asked
        others = (self._slots.keys() & self.asked.keys() & after.keys()) - {slot.question, *slot.pieces}
        return any(after[id].answer.get(None) != self.asked[id].answer.get(None) for id in others)

    def _put_down_rivals(self, change: OutfitChange, taken: Sequence[Item]) -> None:
        for each in self.owned:
            clashes = any(self.outfit.rivals(each.items[0], item) for item in taken)
            if clashes and each.carried and each.can_leave:
                each.carry(change, False)

    def _part(self, ware: Ware, shelf: Shelf) -> Part | None:
        """None, to buy it whole. A suit always comes in pieces, so that each can be taken off."""
        missing = lacking(ware.items, self._quantities)
        singles = filter(None, (self.wares.get(item.listed_as) for item in missing))
        prices = {each.key: option.price for each in singles if (option := each.on(shelf))}
        if not missing or len(prices) < len(missing):
            return None
        rest, funds = Part(missing, (), cost_of(missing, prices)), max(self._left[shelf.question], 0)
        if not ware.is_suit and rest.cost > funds and (less := cut_to(funds, missing, prices)):
            return less
        return rest if ware.is_suit or self.owned_of(ware) else None

    def _deal(self, ware: Ware, source: Shelf | Slot, option: Option[Any]) -> Deal:
        if isinstance(source, Slot):
            return self._slot_deal(source, option)
        return self._shelf_deal(ware, source, option)

    def _shelf_deal(self, ware: Ware, shelf: Shelf, option: Option[Any]) -> Deal:
        part = self._part(ware, shelf) if ware.kind == "set" else None
        pieces, forgone, cost = part or Part((), (), option.price)
        left = self._left[shelf.question]
        short = f"{self.price(shelf, cost - left)} short" if cost > max(left, 0) else ""
        price = "" if ware.is_own else self.price(shelf, cost)
        return Deal(shelf, option, shelf.verb, cost, price, short, pieces, forgone)

    def _chosen(self, slot: Slot) -> Option[Any] | None:
        asked = self.asked[slot.question]
        return asked.question.chosen(asked.stored) if isinstance(asked.question, Choice) else None

    def _paid_for(self, slot: Slot) -> Number:
        if slot.pieces:
            return sum(self._paid_for(self._slots[id]) for id in slot.pieces)
        return slot.cost(self.asked[slot.question].answer.value) if self.is_filled(slot) else 0

    def _slot_deal(self, slot: Slot, option: Option[Any]) -> Deal:
        if option.value is None:
            return Deal(slot, option, "Go without", 0, "", "")
        write = self.hero.currency.write
        cost = slot.cost(option.value)
        if slot.question not in self._slot_funds:
            self._slot_funds[slot.question] = self.hero.money.exact + slot.allowance() + self._paid_for(slot)
        funds = self._slot_funds[slot.question]
        short = f"{write(cost - funds)} short" if cost > max(funds, 0) else ""
        price = write(cost) if cost else "" if option.barred else FREE
        return Deal(slot, option, "Wear" if slot.kind == "armour" else "Take", cost, price, short)
