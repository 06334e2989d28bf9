"""Passing things and money between characters. Each side of a gift is one edit of that character."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.play.money import receive, spend
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Inventory
from hero_forge.engine.saved.answers import Stored


def hand_over(giver: Editor, item: Item, quantity: int, taker: str) -> None:
    inventory, stored = inventory_of(giver)
    left = inventory.giving(stored, item, quantity, taker)
    giver.answer(inventory.id, left, label=f"Give {item.name} to {taker}")


def accept(taker: Editor, item: Item, quantity: int, giver: str) -> None:
    inventory, stored = inventory_of(taker)
    taker.answer(
        inventory.id, inventory.receiving(stored, item, quantity, giver), label=f"{item.name} from {giver}"
    )


def pay(giver: Editor, money: Money, takers: str) -> None:
    giver.record(spend(giver.evaluation.hero, money, f"Given to {takers}"))


def be_paid(taker: Editor, money: Money, giver: str) -> None:
    taker.record(receive(taker.evaluation.hero, money, f"From {giver}"))


def inventory_of(editor: Editor) -> tuple[Inventory, Stored | None]:
    editor.begin_life()
    for asked in editor.evaluation.page(editor.game.life.id).asked():
        if isinstance(asked.question, Inventory):
            return asked.question, asked.stored
    raise Refused(f"{editor.evaluation.name} is still a draft, and has no belongings yet.")
