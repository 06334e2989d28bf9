"""What foes leave after a fight, and the edits that share it out."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.editing.giving import be_paid
from hero_forge.editing.parcels import Parcel, lose_money, parcels_of, part_with, take_over
from hero_forge.engine.belongings.items import ITEM_KINDS, Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.writing_in import POINTS_LEARNT, SKILLS_WITH_IT
from hero_forge.engine.fields import CARRIED, PRICE, QUANTITY
from hero_forge.engine.fight.wielded import SHOTS
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import ARCHIVED, Effect, Event
from hero_forge.engine.tables.bestiary import MOUNT
from hero_forge.engine.text.words import first_few, listed

Edit = Callable[[Editor], object]
_NO_DIFFERENCE = {each.id for each in (*SKILLS_WITH_IT, *POINTS_LEARNT, QUANTITY, CARRIED, PRICE)}


@record
class Lot:
    """Things that are alike, and in the same state. Each parcel comes with the member who has it."""

    parcels: tuple[tuple[str, Parcel], ...]

    @property
    def sample(self) -> Parcel:
        return self.parcels[0][1]

    @property
    def item(self) -> Item:
        return self.sample.item

    @property
    def count(self) -> int:
        return sum(parcel.count for _, parcel in self.parcels)


class Spent(NamedTuple):
    """Missiles of the party's that may be found again."""

    member: str
    counter: str
    weapon: str
    number: int


@record
class Claim:
    lot: Lot
    taker: str
    count: int


class Loot:
    """The first side takes it, from the fallen of the others, and perhaps from those still `standing`."""

    def __init__(self, fight: FightEditor, standing: bool = False) -> None:
        fighters, sides = fight.fighters, fight.sides
        self._evaluations = {id: fight.evaluations[id] for id in fighters}
        self.names = {id: each.name for id, each in fighters.items()}
        self.takers = [
            id
            for id, each in fighters.items()
            if not (sides[id] or each.dead or each.state.marks.get(ARCHIVED))
        ]
        self.may_share = [id for id in self.takers if MOUNT not in fighters[id].hero.nature]
        self.sharers = [id for id in self.takers if not fighters[id].hero.is_creature]  # as a rule
        self.standing = [id for id, each in fighters.items() if sides[id] and not each.down]
        foes = [id for id in fighters if sides[id] and (standing or id not in self.standing)]
        heroes = {id: self._evaluations[id].hero for id in foes}
        self.purses = {
            id: Money(it.money.exact, it.currency) for id, it in heroes.items() if it.money.exact > 0
        }
        self.lots = self._lots(foes)
        self.spent = [each for id in self.takers for each in self._spent_by(id)]

    def _lots(self, foes: Sequence[str]) -> list[Lot]:
        alike: dict[object, list[tuple[str, Parcel]]] = defaultdict(list)
        for id in foes:
            for parcel in parcels_of(self._evaluations[id]):
                alike[_likeness(parcel)].append((id, parcel))
        lots = (Lot(tuple(parcels)) for parcels in alike.values())
        return sorted(lots, key=lambda lot: (ITEM_KINDS.index(lot.item.kind), lot.item.name.casefold()))

    def _spent_by(self, member: str) -> Iterator[Spent]:
        fighter = self._evaluations[member].play.fighter
        for supply, arm in {arm.supply: arm for arm in reversed(fighter.arms) if arm.shots}.items():
            if (count := (arm.shots or 0) - (fighter.shots_left(arm) or 0)) > 0:
                yield Spent(member, SHOTS + supply, arm.name, count)

    @property
    def money(self) -> Money | None:
        purses = list(self.purses.values())
        return Money(sum(each.amount for each in purses), purses[0].currency) if purses else None

    def __bool__(self) -> bool:
        return bool(self.takers and (self.lots or self.purses or self.spent))

    def shares(self, among: Sequence[str]) -> dict[str, Money]:
        """Equal, but that the first get any odd coins."""
        if not (among and (money := self.money)):
            return {}
        share, shares = money.share(len(among)).amount, {}
        odd = money.amount - share * len(among)
        for id in among:
            coin = min(odd, money.currency.step)
            odd -= coin
            shares[id] = Money(share + coin, money.currency)
        return {id: each for id, each in shares.items() if each.amount}

    def edits(
        self, claims: Sequence[Claim], among: Sequence[str], found: Mapping[Spent, int]
    ) -> dict[str, Edit]:
        """By member, with the takers first. Raises Refused, and so may they."""
        steps: dict[str, list[Edit]] = {id: [] for id in (*self.takers, *self.names)}
        for spent, count in found.items():
            if count:
                effect = Effect("count", spent.counter, count)
                event = Event("Missiles gathered", spent.weapon, f"+{count}", "good", (effect,))
                steps[spent.member].append(partial(_record, event))
        for claim in claims:
            taker, wanted = claim.taker, claim.count
            for id, parcel in claim.lot.parcels:
                if count := min(wanted, parcel.count):
                    wanted -= count
                    giver, name = self._evaluations[id].hero, self.names[id]
                    steps[taker].append(
                        partial(take_over, parcel=parcel, count=count, giver=giver, givers_name=name)
                    )
                    steps[id].append(partial(part_with, parcel=parcel, count=count, taker=self.names[taker]))
        if shares := self.shares(among):
            for id, share in shares.items():
                steps[id].append(partial(be_paid, money=share, giver=self.named(list(self.purses))))
            for id, purse in self.purses.items():
                steps[id].append(partial(lose_money, money=purse, takers=self.named(list(shares))))
        if not any(steps.values()):
            raise Refused("Nothing is taken yet. Choose who takes what.")
        return {id: partial(self._in_turn, id, edits) for id, edits in steps.items() if edits}

    def named(self, members: Sequence[str]) -> str:
        return listed(first_few([self.names[id] for id in dict.fromkeys(members)], 3))

    def _in_turn(self, member: str, edits: Sequence[Edit], editor: Editor) -> None:
        seen, now = self._evaluations[member].character, editor.character
        if (seen.answers, seen.log) != (now.answers, now.log):
            raise Refused(f"{self.names[member]} has changed meanwhile. Cancel, and open the loot again.")
        try:
            for edit in edits:
                edit(editor)
        except Refused as refusal:
            raise Refused(f"{self.names[member]}: {refusal}") from None


def _record(event: Event, editor: Editor) -> None:
    editor.record(event)


def _likeness(parcel: Parcel) -> object:
    item = parcel.item
    values = sorted(
        (id, str(value)) for id, value in item.values.items() if value and id not in _NO_DIFFERENCE
    )
    return item.name, item.kind, item.weapon, item.armour, item.notes, tuple(values), parcel.wear
