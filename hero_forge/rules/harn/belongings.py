"""Rows as items, the catalogue of them, and what weapons and armour come to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from hero_forge.engine.belongings.body import Body, BodyPart, BodyPlan, HitLocation, dressed
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, WeaponKind, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.belongings.writing_in import ATTACK, DAMAGE, POINTS
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.records import record
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.provenance import OWN, provenance_of
from hero_forge.engine.tables.rows import Row, row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, round_half_up, written
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn.birth_tables import Medical
from hero_forge.rules.harn.tables import (
    ARMOUR,
    ARMOUR_QUALITIES,
    CURRENCY,
    EQUIPMENT,
    LOCATIONS,
    MATERIALS,
    MISSILES,
    SKILLS,
    STRIKES,
    WEAPON_QUALITIES,
    WEAPON_WEIGHTS,
    WEAPONS,
    Amount,
    ArmourRow,
    EquipmentRow,
    ItemRow,
    Material,
    WeaponRow,
)
from hero_forge.rules.shared.belongings import offer

ASPECTS = ("blunt", "edge", "point", "fire", "squeeze", "tear")
WEAPON_ASPECTS = ASPECTS[:3]
RANGES = ("short", "medium", "long", "extreme")
SKULL, FACE, CHEST, BACK = "sk", "fa", "txf", "txb"
LOAD_GROUPS = ("Equipment", "Weapons", "Clothing and armour")
_KIT_BESIDES_EQUIPMENT = ("knife", "cloth_tunic", "cloth_leggings", "leather_shoes")
WIELDED = "skill"
"""The key, in the `extra` of an attack or a defence, of the skill behind it."""

# The ids of fields whose choices come from the tables.
QUALITY, HEFT, LIKE, SKILL = "quality", "heft", "like", "skill"
ASPECT = menu("aspect", "Aspect", WEAPON_ASPECTS, "edge")
ATTACK_BONUS = Field("attack_bonus", "Attack bonus", 0, least=-99, most=99)
DEFENCE_BONUS = Field("defence_bonus", "Defence bonus", 0, least=-99, most=99)


def pounds(weight: Number) -> str:
    whole, tenths = divmod(round_half_up(weight * 10), 10)
    return f"{whole}.{tenths}"


@cache
def size_factor(size: int) -> Fraction:
    return Fraction(4 + size, 10)


def item_of(row: ItemRow, tables: Tables, quality: int = 0) -> Item:
    """Its weight is the table's. The hero's `weight_of` allows for its make and its wearer."""
    item = listed_item(row, Fraction(row.weight), Money(Fraction(row.price), CURRENCY))
    if isinstance(row, WeaponRow):
        return replace(item, kind="weapon", weapon=_weapon_figures(row, tables, quality))
    if isinstance(row, ArmourRow):
        material = tables[MATERIALS][row.material]
        against_a_cut = Dice().plus(max(0, material.edge + quality))
        return replace(item, kind="armour", armour=ArmourFigures(against_a_cut, row.covers, slot=row.slot))
    if isinstance(row, EquipmentRow) and row.shots:
        return replace(item, kind="ammunition", bundle=row.shots)
    if isinstance(row, EquipmentRow) and row.kind in ("steed", "beast"):
        return replace(item, kind="mount")
    return replace(item, carried=False) if is_tack(item) else item


def is_steed(item: Item) -> bool:
    """A mount that the player wrote in is taken to be ridden."""
    return item.kind == "mount" and not (isinstance(item.row, EquipmentRow) and item.row.kind == "beast")


def is_tack(item: Item) -> bool:
    return isinstance(item.row, EquipmentRow) and item.row.kind == "tack"


def _weapon_figures(row: WeaponRow, tables: Tables, quality: int) -> WeaponFigures:
    hardest = max(_listed_blows(row, tables).values(), key=lambda blow: blow.highest, default=Dice())
    points = row.quality + quality
    if missile := tables[MISSILES].get(row.id):
        reach = f"{'/'.join(missile.ranges)} ft"
        return WeaponFigures(missile.kind, hardest, reach, points, missile.ammunition)
    kinds: dict[str, WeaponKind] = {"unarmed": "natural", "shield": "shield"}
    return WeaponFigures(kinds.get(row.skill, "melee"), hardest, points=points)


@cache
def listed_items(tables: Tables) -> dict[str, Item]:
    """All that can be owned, in the order of the shop."""
    weapons = [row for row in tables[WEAPONS] if row.skill != "unarmed"]
    equipment = sorted(tables[EQUIPMENT], key=lambda row: (row.free, row.name))
    return {row.id: item_of(row, tables) for row in (*tables[ARMOUR], *equipment, *weapons)}


@cache
def free_kit(tables: Tables) -> list[Item]:
    """HM-52b, R-32."""
    ids = {*_KIT_BESIDES_EQUIPMENT, *(row.id for row in tables[EQUIPMENT] if row.free)}
    return [item for id, item in listed_items(tables).items() if id in ids]


@cache
def bare_hands(tables: Tables) -> list[Item]:
    return [item_of(row, tables) for row in tables[WEAPONS] if row.skill == "unarmed"]


def as_made(item: Item, tables: Tables) -> Item:
    """With the figures that its values give it: its quality, or those of the listed thing that it is like."""
    if (model := listed_items(tables).get(str(item.values.get(LIKE)))) and model.kind == item.kind:
        item = replace(item, row=model.row, provenance=provenance_of(model.provenance, OWN))
    if isinstance(item.row, ItemRow):
        made = item_of(item.row, tables, _quality_bonus(item, tables))
        return replace(item, weight=made.weight, weapon=made.weapon, armour=made.armour)
    if item.weapon and not item.weapon.damage.handfuls:
        return replace(item, weapon=replace(item.weapon, damage=_blow(item.weapon.damage.highest)))
    return item


def quality_of(item: Item, tables: Tables) -> Amount | None:
    return tables[ARMOUR_QUALITIES if item.armour else WEAPON_QUALITIES].get(str(item.values.get(QUALITY)))


def _quality_bonus(item: Item, tables: Tables) -> int:
    quality = quality_of(item, tables)
    return quality.amount if quality else 0


def heft_of(item: Item, tables: Tables) -> Amount | None:
    """Whether a weapon is light or heavy, if that was rolled."""
    return tables[WEAPON_WEIGHTS].get(str(item.values.get(HEFT)))


def load_group(item: Item) -> str:
    equipment, weapons, armour = LOAD_GROUPS
    if item.weapon:
        return weapons
    return armour if item.armour else equipment


def offered(item: Item, tables: Tables, *fields: Field) -> Option[Item]:
    row = item.row
    assert isinstance(row, ItemRow)
    detail = f"{row.weight} lb" if row.weight or item.weapon else ""
    if isinstance(row, ArmourRow):
        material = tables[MATERIALS][row.material]
        detail += f", B{material.blunt} E{material.edge} P{material.point}"
    return replace(offer(item, *fields, help=_help(row, tables), group=_shelf(item)), detail=detail)


def _shelf(item: Item) -> str:
    if item.kind == "mount" or is_tack(item):
        return "Mounts and tack"
    return "Ammunition" if item.kind == "ammunition" else load_group(item)


def _weapon_help(row: WeaponRow, tables: Tables) -> str:
    """Its main use comes first."""
    impacts = ", ".join(f"{aspect} {impact}" for aspect, impact in _impacts(row).items())
    uses = {"Impact": impacts}
    if missile := tables[MISSILES].get(row.id):
        flight = f"{missile.aspect.lower()} {'/'.join(missile.impacts)} at {'/'.join(missile.ranges)} ft"
        shot = missile.kind == "missile"
        uses = {"Shot": flight, "In melee": impacts} if shot else uses | {"Thrown": flight}
    return " ".join(
        [f"Uses {row.skill.title()}.", *(f"{use}: {text}." for use, text in uses.items() if text)]
    )


def _help(row: ItemRow, tables: Tables) -> str:
    if isinstance(row, WeaponRow):
        return _weapon_help(row, tables)
    if isinstance(row, ArmourRow):
        covered = dict.fromkeys(tables[LOCATIONS][id].name.split(" (")[0] for id in row.covers)
        return f"Covers {', '.join(covered).lower()}."
    if row.help:
        return row.help
    if isinstance(row, EquipmentRow) and row.kind == "tack":
        return "For a mount, so it adds nothing to your load."
    if isinstance(row, EquipmentRow) and row.shots:
        return f"Enough for {row.shots} shots."
    if isinstance(row, EquipmentRow) and row.free:
        return "Your free kit has one."
    if isinstance(row, EquipmentRow) and row.skill:
        return f"For use with the {row.skill.title()} skill."
    return ""


@cache
def catalogue(tables: Tables) -> Catalogue:
    items = listed_items(tables).values()

    def quality(rows: Iterable[Amount]) -> Field:
        average = next(row.id for row in rows if not row.amount)
        return Field(QUALITY, "Quality", average, choices=_names(rows))

    def like(kind: str) -> Field:
        models = [(item.listed_as, item.name) for item in items if item.kind == kind]
        return Field(LIKE, "Counts as", "", choices=[("", "Its own figures"), *models])

    heft = Field(HEFT, "Weight", "", choices=[("", "As listed"), *_names(tables[WEAPON_WEIGHTS])])
    listed_fields = {
        "weapon": [ATTACK, quality(tables[WEAPON_QUALITIES]), heft],
        "armour": [quality(tables[ARMOUR_QUALITIES])],
    }
    skills = _names(row for row in tables[SKILLS] if row.is_weapon or row.kind == "unarmed")
    own_weapon = [
        replace(DAMAGE, label="Impact (a number, or dice)", default="0"),
        replace(POINTS, label="Weapon quality (WQ)"),
        Field(SKILL, "Skill", "", choices=[("", "One of its own"), *skills]),
        ASPECT,
        ATTACK_BONUS,
        DEFENCE_BONUS,
        ATTACK,
        like("weapon"),
    ]
    goods = [offered(item, tables, *listed_fields.get(item.kind, ())) for item in items]
    return Catalogue(
        goods, "lb", body_plan(tables).names, {"weapon": own_weapon, "armour": [like("armour")]},
        fit=lambda item: as_made(item, tables),
    )  # fmt: skip


def _names(rows: Iterable[Row]) -> list[tuple[str, str]]:
    return [(row.id, row.name) for row in rows]


@record(slots=True)
class Handling:
    """HM-53e: the figures that only this game's weapons have."""

    id: str  # the same for weapons that are alike
    skill: str
    attack: int
    defence: int
    one_hand: int
    blows: Mapping[str, Dice]  # of one die, by aspect and perhaps range


def handling_of(item: Item, tables: Tables) -> Handling:
    if isinstance(row := item.row, WeaponRow):
        id = row.id if item.name == row.name else f"{row.id}_{slug(item.name)}"
        return Handling(id, row.skill, row.attack, row.defence, row.one_hand, _listed_blows(row, tables))
    assert item.weapon
    values = item.values
    skill = str(values[SKILL]) or f"own_{slug(item.name)}"
    blows = {str(values[ASPECT.id]): item.weapon.damage}
    return Handling(item.id, skill, int(values[ATTACK_BONUS.id]), int(values[DEFENCE_BONUS.id]), 0, blows)


def _impacts(row: WeaponRow) -> dict[str, int]:
    aspects = zip(WEAPON_ASPECTS, (row.blunt, row.edge, row.point), strict=True)
    return {aspect: impact for aspect, impact in aspects if impact is not None}


def _listed_blows(row: WeaponRow, tables: Tables) -> dict[str, Dice]:
    impacts = _impacts(row)
    if missile := tables[MISSILES].get(row.id):
        for reach, impact in zip(RANGES, missile.impacts, strict=True):
            impacts[f"{missile.aspect.lower()} at {reach} range"] = int(impact)
    return {aspect: _blow(impact) for aspect, impact in impacts.items()}


@cache
def _blow(impact: int) -> Dice:
    return Dice.of(1, 6, impact)


def impact_shown(blow: Dice) -> str:
    """The usual die goes without saying."""
    return str(blow.bonus) if blow == _blow(blow.bonus) else blow.shown


def with_dice(blow: Dice, count: int) -> Dice:
    """A blow that earns `count` dice. Each after the first is a D6."""
    if blow == _blow(blow.bonus):
        return Dice.of(count, 6, blow.bonus)
    return Dice.of(count - 1, 6) + blow if count > 1 else blow


def hardest_blow(item: Item, tables: Tables) -> DiceScore | None:
    """In the hand, for any weapon that is used so."""
    handling = handling_of(item, tables)
    if not handling.blows:
        return None
    shot = item.weapon and item.weapon.kind == "missile"
    in_hand = [pair for pair in handling.blows.items() if pair[0] in ASPECTS and not shot]
    aspect, blow = max(in_hand or handling.blows.items(), key=lambda pair: pair[1].highest)
    help = "A blow of one die. Use “Roll impact” for more dice, another aspect or a throw."
    score = DiceScore(f"{handling.id}.impact", f"{item.name} impact, {aspect}", help, None)
    basis = item.provenance, item.row and tables[MISSILES].get(item.row.id)
    return score.set(lambda: str(blow), "One die and the weapon’s impact", "HM-53e", basis)


def wielded(item: Item, tables: Tables, skill: Score, one_handed: Medical | None) -> Weapon:
    handling = handling_of(item, tables)

    def chance(use: str, bonus: int) -> Score:
        help = "Your mastery level, with the weapon’s bonus."
        score = Score(f"{handling.id}.{use}", f"{item.name} {use}", help, written, None)
        score.extra[WIELDED] = skill
        score.add(lambda: skill.value, skill.label, "HM-53e", skill)
        if one_handed and handling.one_hand:
            score.add(handling.one_hand, "In one hand", "HM-12a", (one_handed, item.provenance))
        return score.add(bonus, item.name, "HM-53e", item.provenance)

    attack = chance("attack", handling.attack)
    return Weapon(item, skill, attack, hardest_blow(item, tables), parry=chance("defence", handling.defence))


@cache
def body_plan(tables: Tables) -> BodyPlan:
    """A limb is one location for both sides, as it is in the armour analysis."""
    struck = {face: row_at(tables[STRIKES], face).id for face in range(1, 101)}
    locations = []
    for row in tables[LOCATIONS]:
        faces = [face for face, id in struck.items() if id == row.id]
        rolls = range(faces[0], faces[-1] + 1) if faces else range(0)
        locations.append(HitLocation(row.id, row.name, {"melee": rolls, "missile": rolls}))
    return BodyPlan(tuple(locations), CHEST, "1D100", provenance_of(tables[LOCATIONS], tables[STRIKES]))


def body_of(items: Iterable[Item], tables: Tables, furry: bool) -> Body:
    """HM-54f: hair covers the skull, and all of a Gargun but the face."""
    plan = body_plan(tables)
    row = tables[MATERIALS]["hair"]
    covers = tuple(each.id for each in plan.locations if each.id != FACE) if furry else (SKULL,)
    figures = ArmourFigures(Dice().plus(row.edge), covers, natural=True)
    hair = replace(listed_item(row), kind="armour", armour=figures)
    return dressed(plan, (*items, hair), layered=True)


def material_of(item: Item, tables: Tables) -> Material | None:
    """None for armour that was written in."""
    if isinstance(item.row, ArmourRow):
        return tables[MATERIALS][item.row.material]
    return item.row if isinstance(item.row, Material) else None


def protection_at(part: BodyPart, tables: Tables) -> dict[str, Dice]:
    """HM-54e: what all the layers stop, by aspect. Written-in armour stops the same of every aspect."""
    layers = []
    written_in = Dice()
    for item in part.layers:
        if material := material_of(item, tables):
            layers.append((material.protections, _quality_bonus(item, tables)))
        elif item.armour:
            written_in += item.armour.stops
    return dict(_added_up(tuple(layers), written_in))


@lru_cache(maxsize=1024)
def _added_up(layers: tuple[tuple[tuple[int, ...], int], ...], written_in: Dice) -> dict[str, Dice]:
    """Each layer is its six protections and its quality. Most locations have the same few."""
    return {
        aspect: written_in.plus(sum(max(0, stops[place] + quality) for stops, quality in layers))
        for place, aspect in enumerate(ASPECTS)
    }
