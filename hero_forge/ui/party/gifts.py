"""Giving things and money to others of the party."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.editing.giving import be_paid, pay
from hero_forge.editing.parcels import gift_of, give_away, take_over
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.fields import Field, Values, chosen_ids
from hero_forge.engine.play.money import amount_field
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.joint_edit import Edit, JointEdit
from hero_forge.ui.party.party import Party
from hero_forge.ui.questions.item_dialogs import ItemDialog
from hero_forge.ui.widgets.dialogs import Dialog

Tell = Callable[[str], object]


def offer_gift(
    parent: QWidget, party: Party, giver: CharacterDocument, item: Item | None, tell: Tell
) -> None:
    """With no item, of money."""
    others = [
        each.document for each in party.members if each.document is not giver and not each.standing.fate
    ]
    if not others:
        Dialog(parent, "Give", "No one else is in the party. Choose “Add a character…” first.")
    elif item:
        _ask_of_item(parent, giver, others, item, tell)
    else:
        _ask_of_money(parent, giver, others, tell)


def _choices(documents: Sequence[CharacterDocument]) -> list[tuple[str, str]]:
    return [(str(number), document.name) for number, document in enumerate(documents)]


def _ask_of_item(
    parent: QWidget, giver: CharacterDocument, others: Sequence[CharacterDocument], item: Item, tell: Tell
) -> None:
    def give(values: Values) -> None:
        taker, quantity = others[int(values["to"])], int(values.get("quantity", 1))
        giver.check_for_external_changes()
        parcel, count = gift_of(giver.evaluation, item, quantity)
        hero = giver.evaluation.hero
        taking = partial(take_over, parcel=parcel, count=count, giver=hero, givers_name=giver.name)
        giving = partial(give_away, parcel=parcel, quantity=quantity, count=count, taker=taker.name)
        _give({taker: taking, giver: giving}, tell)
        given = replace(item, quantity=divide_up(count, item.bundle))
        unworn = " Tick it in their belongings to put it on." if item.armour else ""
        tell(f"{giver.name} gave {taker.name}: {given.counted}.{unworn}")

    fields = [Field("to", "To", "0", choices=_choices(others))]
    if item.quantity > 1:
        fields.append(Field("quantity", "How many", item.quantity, least=1, most=item.quantity))
    ItemDialog(parent, f"Give {item.name}", "It moves from your sheet to theirs.", fields, {}, give, "Give")


def _ask_of_money(
    parent: QWidget, giver: CharacterDocument, others: Sequence[CharacterDocument], tell: Tell
) -> None:
    hero, everyone = giver.evaluation.hero, [*others, giver]

    def give(values: Values) -> None:
        sharing = [everyone[int(id)] for id in chosen_ids(values["among"])]
        takers = [each for each in sharing if each is not giver]
        share = hero.currency.parse(str(values["amount"])).share(len(sharing))
        if not (takers and share.amount):
            raise Refused("That is too little to share." if takers else "Tick someone besides yourself.")
        names = listed(each.name for each in takers)
        edits: dict[CharacterDocument, Edit] = {
            each: partial(be_paid, money=share, giver=giver.name) for each in takers
        }
        _give(
            edits
            | {giver: partial(pay, money=Money(share.amount * len(takers), hero.currency), takers=names)},
            tell,
        )
        tell(f"{giver.name} gave {share}{' each' if takers[1:] else ''} to {names}.")

    among = Field("among", "Among", "0", choices=_choices(everyone), many=True)
    words = f"You have {hero.money.shown}. Those ticked get equal shares, and any odd coin stays with you."
    ItemDialog(parent, "Give or split money", words, [amount_field(hero), among], {}, give, "Give")


def _give(edits: Mapping[CharacterDocument, Edit], tell: Tell) -> None:
    """The giver's comes last. Raises Refused."""
    JointEdit(edits, "gift").moved.connect(tell)
