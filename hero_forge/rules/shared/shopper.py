"""How autofill shops: down a list of wishes, while the purse and the back hold out."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import QUANTITY, Values
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Option
from hero_forge.engine.text.numbers import Number, divide_up
from hero_forge.rules.shared.kits import Kit

USUAL_SHOTS = 20


class Shopper:
    """It changes no hero. Whatever is not on sale is passed over, as revisions and campaigns differ."""

    def __init__(
        self, hero: Hero, wares: Iterable[Option[Item | Kit]], money: Number, room: Number | None = None
    ) -> None:
        """`room` is the weight that may still be added, if there is a limit."""
        self._hero = hero
        self._wares = {option.id: option for option in wares if not option.barred}
        self.money = money
        self.room = room
        self.owned: list[Item] = list(hero.items.values())
        self.basket: list[tuple[str, Values]] = []

    def has(self, id: str) -> bool:
        return any(item.listed_as == id for item in self.owned)

    def buy(self, id: str, quantity: int = 1, keep: Number = 0) -> bool:
        """Unless it is owned already, is too heavy, or would leave less than `keep`."""
        option = self._wares.get(id)
        if option is None:
            return False
        items = option.value.items if isinstance(option.value, Kit) else (option.value,)
        if 2 * sum(self.has(item.listed_as) for item in items) > len(items):
            return False
        cost = option.price * quantity
        if cost > max(self.money - keep, 0):
            return False
        if self.room is not None:
            weight = quantity * self._hero.weight_carried(item for item in items if item.kind != "mount")
            if weight > max(self.room, 0):
                return False
            self.room -= weight
        self.money -= cost
        self.owned += items
        if any(field.id == QUANTITY.id for field in option.fields):
            self.basket.append((id, {QUANTITY.id: quantity}))
        else:
            self.basket += [(id, {})] * quantity
        return True

    def buy_first(self, ids: Sequence[str], keep: Number = 0) -> bool:
        """The first that can be had, unless one of them is owned."""
        return any(map(self.has, ids)) or any(self.buy(id, keep=keep) for id in ids)

    def buy_ammunition(self) -> None:
        """For each weapon that needs it: a quiverful, or as much as can be had."""
        for item in list(self.owned):
            option = self._wares.get(item.weapon.ammunition) if item.weapon else None
            if option and isinstance(option.value, Item):
                lots = divide_up(USUAL_SHOTS, option.value.bundle)
                any(self.buy(option.id, quantity) for quantity in range(lots, 0, -1))
