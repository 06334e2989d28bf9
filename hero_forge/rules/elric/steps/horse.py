"""The riding horse that every adventurer is given in step 10."""

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.questions import Roll, Switch, Text
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric.belongings import RIDING_HORSE, TACK
from hero_forge.rules.elric.damage import derive_damage, derive_damage_bonus
from hero_forge.rules.elric.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.elric.sheet.horse import horse_abilities, horse_tiles
from hero_forge.rules.elric.steps.points import derive_hit_points
from hero_forge.rules.elric.tables import HORSE, BonusShare, HorseFigure
from hero_forge.rules.shared.belongings import KIT

_NAMES = (
    "Ash", "Bramble", "Cinder", "Dusk", "Farthing", "Gale", "Hob", "Magpie",
    "Nettle", "Patience", "Rook", "Sorrel", "Tallow", "Thistle", "Vesper", "Wager",
)  # fmt: skip


def horse(ask: Interview, hero: Adventurer) -> None:
    help = "Pick one, or write your own."
    usual = next((row.name for row in hero.tables[HORSE] if row.kind == "name"), "")
    name = Text(
        "horse_name", "Horse’s name", help, "ELR-45",
        required=True, default=usual, hints=_NAMES, suggest=lambda chance: chance.choice(_NAMES),
    )  # fmt: skip
    hero.horse_name = ask(name).get("")
    give_horse(hero, KIT)
    help = "Leave this off for a typical horse, or let the dice make it better or worse."
    rolled = ask(Switch("roll_horse", "Roll its characteristics", help, "ELR-47")).value
    for row in hero.tables[HORSE]:
        if row.kind == "characteristic":
            _characteristic(ask, hero, row, rolled)
    rate_horse(hero)
    ask.show(horse_tiles(hero))
    for listing in horse_abilities(hero):
        ask.show(listing)


def give_horse(hero: Adventurer, origin: str) -> None:
    notes = "riding horse" if hero.horse_name else ""
    hero.acquire(
        Item(RIDING_HORSE, hero.horse_name or "Riding horse", "mount", origin=origin, notes=notes),
        Item(TACK, "Saddle, bridle and tack", origin=origin),
    )


def rate_horse(hero: Adventurer) -> None:
    """Work out all that follows from its characteristics."""
    own = hero.horse
    own["hit_points"] = hero.scores.number(
        "horse_hit_points", "Horse’s hit points", "How much harm it can take."
    )
    derive_hit_points(own["hit_points"], own["CON"], own["SIZ"])
    bonus = hero.scores.dice(
        "horse_damage_bonus", "Horse’s damage bonus", "Added to the blows of its hooves."
    )
    derive_damage_bonus(bonus, own["STR"], own["SIZ"], hero.tables)
    hero.horse_damage["bonus"] = bonus
    for row in hero.tables[HORSE]:
        if row.kind in ("attack", "skill"):
            chance = hero.scores.number(f"horse_{row.id}", f"Horse’s {row.name}", "Its chance.", percent)
            hero.horse_skills[row.id] = chance.add(row.value, "A typical horse", "ELR-47", row)
        if row.kind == "attack":
            damage = hero.scores.dice(
                f"horse_{row.id}_damage", f"Horse’s {row.name.lower()}", "Roll this when it hits."
            )
            share: BonusShare = "full" if row.adds_damage_bonus else "none"
            dice = parse_dice(row.dice or "0")
            hero.horse_damage[row.id] = derive_damage(damage, dice, bonus, share, "ELR-47", row)


def horse_characteristic(hero: Adventurer, row: HorseFigure) -> Score:
    name = CHARACTERISTICS[row.id][0]
    help = f"Your horse’s {name}. A typical horse has {row.value}."
    score = hero.horse[row.id] = hero.scores.number(f"horse_{row.id}", f"Horse’s {row.id}", help)
    return score


def _characteristic(ask: Interview, hero: Adventurer, row: HorseFigure, rolled: bool) -> None:
    score = horse_characteristic(hero, row)
    if rolled and row.dice:
        id = f"horse_{row.id.lower()}_roll"
        question = Roll(
            id, score.label, f"Typically {row.value}.", "ELR-47",
            dice=row.dice, caption=CHARACTERISTICS[row.id][0], provenance=row.provenance,
        )  # fmt: skip
        roll = ask(question)
        score.add(lambda: roll.value.total, row.dice, "ELR-47", row)
    else:
        score.add(row.value, "A typical horse", "ELR-47", row)
