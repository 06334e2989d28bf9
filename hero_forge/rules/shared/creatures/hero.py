"""A creature, as its row and its dice make it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.body import ONE_PIECE, Body, BodyPlan, HitLocation, dressed
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import capitalised, listed, slug
from hero_forge.rules.shared.creatures.tables import TRAIT_WORDS, AttackRow, CreatureRow

_PARRYING = "melee", "shield"


class Creature(Hero):
    """A game's subclass names its tables, characteristics and currency, and derives its scores."""

    is_creature = True
    CHARACTERISTICS: ClassVar[Mapping[str, str]]  # a line of help, by id, which is also a column
    CREATURES: ClassVar[TableFile[Any]]
    ATTACKS: ClassVar[TableFile[Any]]

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.characteristics = {id: scores.number(id, id, help) for id, help in self.CHARACTERISTICS.items()}
        self.money = self.money_score("money", "Money", "What it has with it.").add(0, "None", "")
        self.figures: list[Score | Any] = []  # the derived scores that a stat block shows, in order
        self.attacks: dict[str, Any] = {}  # the row of each, by the id of its item
        self.born_with: frozenset[str] = frozenset()  # the ids of the items that its rows give it
        self._row: Any = None

    @property
    def row(self) -> Any:
        """The game's own CreatureRow."""
        if self._row is None:
            raise Waiting
        return self._row

    def become(self, row: CreatureRow) -> None:
        self._row = row
        self.role = self.facts["species"] = row.name
        self.facts["creature"] = row.id
        self.nature = frozenset(row.traits)
        entries = (entry.rpartition(" ") for entry in row.skills)
        for name, _, chance in {slug(entry[0]): entry for entry in entries}.values():
            self.skill(slug(name), name).add(int(chance.removesuffix("%")), row.name, "", row)
        for attack in self.tables[self.ATTACKS]:
            if attack.creature == row.id:
                self._arm(attack)
        for id, name, stops in ("hide", "Natural armour", row.armour), ("worn", "Worn armour", row.worn):
            if dice := parse_dice(stops):
                armour = ArmourFigures(dice, natural=id == "hide")
                self.acquire(Item(id, name, "armour", armour=armour, provenance=row.provenance))
        self.facts["note"] = self._note(row)
        self.derive()

    def _note(self, row: CreatureRow) -> str:
        """What its figures do not say."""
        own = capitalised(row.help.strip())
        sentences = [own if own.endswith((".", "!", "?")) else f"{own}."] if own else []
        sentences += [TRAIT_WORDS[trait] for trait in row.traits]
        if venomous := [each.name for each in self.attacks.values() if each.venomous]:
            sentences.append(f"Venomous: {listed(venomous)}.")
        return " ".join(sentences)

    def skill(self, id: str, name: str) -> Score:
        return self.scores.skill(id, name, "Roll this or less on D100.")

    def _arm(self, attack: AttackRow) -> None:
        id, shot = attack.id, attack.kind == "missile" and attack.shots > 0  # with none, it never runs out
        supply = f"{attack.name} shot" if shot else ""
        figures = WeaponFigures(attack.kind, parse_dice(attack.damage), attack.range, attack.points, supply)
        many = max(attack.shots, 1) if attack.kind == "thrown" else 1
        item = Item(id, attack.name, "weapon", quantity=many, weapon=figures, provenance=attack.provenance)
        self.acquire(item)
        if shot:
            self.acquire(Item(f"{id}_shot", supply, "ammunition", quantity=attack.shots))
        self.attacks[id] = attack
        self.skill(id, attack.name).add(
            attack.chance, attack.name, "", attack
        ).needs_weapon = not item.natural
        self.scores.dice(f"{id}_damage", f"{attack.name} damage", "Roll this when it hits.").set(
            lambda: str(figures.damage + self.bonus_for(attack)),
            "Its dice, with any damage bonus",
            "",
            attack,
        )

    def weapons(self) -> Sequence[Weapon]:
        """What it has been given since is loot, which it cannot use."""
        skills, damages = self.scores.skills, self.scores.rolls
        return [
            Weapon(
                item, skills[id], skills[id], damages[f"{id}_damage"],
                parry=skills[id] if self.attacks[id].kind in _PARRYING else None,
            )
            for id, item in self.items.items()
            if id in self.attacks
        ]  # fmt: skip

    def made_as(self, item: Item) -> str:
        attack = self.attacks.get(item.id)
        return (getattr(attack, "weapon", "") or slug(attack.name)) if attack else ""

    def body(self) -> Body:
        return dressed(self.plan(), self.items.values(), self.points_of)

    # What each game says

    @abstractmethod
    def derive(self) -> None:
        """Give the derived scores their parts, under the ids that the game's heroes have for them."""

    @abstractmethod
    def bonus_for(self, attack: AttackRow) -> Dice:
        """Its share of the damage bonus."""

    def plan(self) -> BodyPlan:
        return ONE_PIECE

    def points_of(self, location: HitLocation) -> Score | None:
        return None
