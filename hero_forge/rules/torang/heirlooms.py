"""Heirlooms and bindings. Each is an item, and has a paragraph of its own on the sheet."""

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Field
from hero_forge.engine.text.words import listed
from hero_forge.rules.torang.hero import BoundSpirit, Heirloom
from hero_forge.rules.torang.money import lunars

HEIRLOOM = "A family heirloom"
TREASURE_NAMES = {"heirloom": "Heirloom", "binding": "A binding"}
TREASURE = Field(
    "treasure", "It is", "gear",
    choices=[("gear", "Plain gear"), ("heirloom", "An heirloom"), ("binding", "A spirit’s binding")],
)  # fmt: skip
SPIRIT_POWER = Field("power", "A bound spirit’s POW", 10)
SPIRIT_CHARISMA = Field("charisma", "A bound spirit’s CHA", 10)


def is_treasure(item: Item) -> bool:
    """Whether it is listed only among the heirlooms, as arms and armour are not."""
    return item.values.get(TREASURE.id) in TREASURE_NAMES


def own_heirloom(item: Item) -> Heirloom:
    """For a treasure that was written in."""
    treasure = str(item.values[TREASURE.id])
    kind = TREASURE_NAMES[treasure]
    heirloom = Heirloom(item.id, kind, "" if item.name == kind else item.name, item.notes)
    if treasure == "binding":
        heirloom.spirit = BoundSpirit(int(item.values[SPIRIT_POWER.id]), int(item.values[SPIRIT_CHARISMA.id]))
    return heirloom


def described(heirloom: Heirloom) -> str:
    text = f"{heirloom.name}: {heirloom.kind.lower()}" if heirloom.name else heirloom.kind
    if heirloom.value is not None:
        text += f" worth {lunars(heirloom.value)}"
    spells = listed(f"{spell.name} {spell.points}" for spell in heirloom.spells)
    if spirit := heirloom.spirit:
        text += f", with a bound spirit (POW {spirit.power}, CHA {spirit.charisma})"
        return f"{text} that knows {spells}" if spells else text
    return f"{text}, enchanted with {spells}" if spells else text
