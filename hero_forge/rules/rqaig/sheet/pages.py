"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Diagram,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)
from hero_forge.engine.text.numbers import written
from hero_forge.rules.rqaig.belongings import WEIGHT_UNIT, weapon_id
from hero_forge.rules.rqaig.borrowed import SUCCESS_LEVELS
from hero_forge.rules.rqaig.hero import Adventurer, success_levels, within_scale
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.rqaig.spell_blocks import spell_effects, spell_list
from hero_forge.rules.rqaig.steps.attributes import limits, mass
from hero_forge.rules.rqaig.steps.background import TOUCHES
from hero_forge.rules.rqaig.tables import CATEGORIES, SKILLS, WEALTH_LEVELS
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.borrowed import EXPERIENCE
from hero_forge.rules.runequest.forms import companion_blocks
from hero_forge.rules.runequest.hero import is_own_mount
from hero_forge.rules.runequest.success_table import success_table
from hero_forge.rules.runequest.unowned_weapons import not_owned
from hero_forge.rules.shared.blocks import described, score_list
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief

_FEW_SPELLS = 5
_TICK = Column(width=1, style="tick")
_SHORT_NAMES = {"speak_own_language": "Own Language", "speak_other_language": "Other Language"}
_LISTED_APART = ("attack", "parry", "sorcery_spell")
_SKILL_STACKS = (
    ("agility", "communication", "perception"),
    ("manipulation", "reasoning", "knowledge", "magic"),
)
_REMINDERS = (
    "Roll your skill or less on D100. A twentieth of it is a critical and a fifth a special. "
    "The lowest strike rank acts first.",
    "Tick a skill that succeeds under stress. Afterwards roll D100, add its category’s modifier, and "
    "beat the skill to gain 1D6. Knowledge and Magic skills rise only by training, practice "
    "or research.",
    "Where your Renown holds, people know you and react one step better; farther off that takes a "
    "Luck roll. The highest Renown present makes a Communication roll one level better. Each level is "
    "also worth a hint from the gamemaster whenever you meet to play.",
)


def sheet(hero: Adventurer, state: State) -> Sheet:
    subtitle = f"{hero.facts.get('level', '')} {hero.role}".strip() if hero.role else ""
    return Sheet(
        subtitle, lambda: [_front(hero), _back(hero)], _glance(hero), "Skills show base, then total."
    )


def _glance(hero: Adventurer) -> list[Block]:
    trained = [score for id, score in hero.scores.skills.items() if hero.is_trained(id)]
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus],
            captions=["Hit points", "Magic points", "Damage"],
        ),
        Tiles([hero.magic, hero.wealth, hero.renown]),
        skills_in_brief(hero, trained) if trained else score_list("Skill modifiers", hero.modifiers.values()),
        spells_in_brief("Spells", (spell.name for spell in hero.known_spells), hero.known_spells),
        *kit_in_brief(hero),
    ]


def _front(hero: Adventurer) -> list[Band]:
    facts, details = hero.facts, hero.details
    person = (facts.get("species"), details.get("gender", "").lower(), hero.age.shown if hero.name else "")
    heading = Facts(
        [
            ("Player", details.get("player", "")),
            ("Species, gender, age", ", ".join(word for word in person if word) if hero.name else ""),
            ("Culture", hero.homeland),
            ("Profession", facts.get("occupation", "")),
            ("Magic", facts.get("cult") or facts.get("magic", "")),
        ],
        basis=(hero.species, hero.culture, hero.profession, hero.cults[:1]),
    )
    attributes = Tiles(
        [hero.damage_bonus, hero.move, hero.dex_sr, hero.melee_sr, hero.magic, hero.wealth, hero.renown],
        captions=[
            "Damage",
            "Move",
            "DEX SR",
            "Melee SR",
            "Magic",
            "Wealth",
            "Renown",
        ],
        foot="now",
    )
    power = hero.characteristics["POW"].get()
    condition: list[Block] = [
        body(hero),
        Track(
            "Hit points",
            hero.hit_points,
            note=f"out at 0, dead at −{hero.hit_points.shown}" if hero.hit_points.get() else "",
        ),
        Track("Magic points", hero.magic_points, note=f"{power}/24 return each hour" if power else ""),
        Facts([("Damage thrown or prone", hero.half_bonus), ("Thrown while prone", hero.quarter_bonus)]),
        spell_list(hero),
    ]
    skills = [[_skills(hero, id) for id in stack] for stack in _SKILL_STACKS]
    return [
        Band([[heading]]),
        Band([[Tiles(list(hero.characteristics.values()), large=True, foot="now")], [attributes]]),
        Band([*skills, condition], (1, 1, 2.05)),
        Band([[_weapons(hero), *not_owned(hero)]]),
    ]


def _skills(hero: Adventurer, id: str) -> Listing:
    category = hero.tables[CATEGORIES][id]
    lines = []
    for skill in sorted(hero.skills.values(), key=lambda skill: skill.name):
        if skill.row.category == id and is_listed(hero, skill):
            cells = (_SHORT_NAMES.get(skill.id, skill.name), str(skill.base), hero.scores.skills[skill.id])
            lines.append(Line(cells, strong=hero.is_trained(skill.id), tick=category.experience))
    # A skill with specialties has a line to write one on, until one is known. Knowledge keeps its own:
    # an empty line would have a tick box.
    held = {skill.row.id for skill in hero.skills.values() if category.experience}.union(_LISTED_APART)
    lines += [
        Line(
            (f"{_SHORT_NAMES.get(row.id, row.name)} …", str(row.base), ""),
            tick=category.experience,
            basis=row,
        )
        for row in hero.tables[SKILLS]
        if row.category == id != "magic" and row.family and row.id not in held
    ]
    columns = (
        Column(width=6),
        Column(width=0.9, align="right", style="quiet"),
        Column(width=1.4, align="right", style="strong"),
        _TICK,
    )
    fill = id in ("communication", "perception", "reasoning")
    return Listing(category.name, columns, lines, note=hero.modifiers[id], fill=fill)


def is_listed(hero: Adventurer, skill: Skill) -> bool:
    """Weapon skills and spells have their own lists. The rarer magic skills show only once they are known."""
    if skill.is_for_weapon or skill.row.id == "sorcery_spell":
        return False
    rare = skill.row.category == "magic" and skill.id not in ("ceremony", "enchant", "summon")
    return not rare or hero.is_trained(skill.id) or bool(skill.base or hero.scores.skills[skill.id].get())


def body(hero: Adventurer) -> Diagram:
    dressed = hero.body()
    layers = dict.fromkeys(item.name.lower() for part in dressed.parts.values() for item in part.layers)
    return body_diagram(dressed, equipped=hero.money.get() is not None, note=", ".join(layers))


def _weapons(hero: Adventurer) -> Listing:
    odds = Column("Crit / spec / fumble", 2.6, "centre", "quiet")
    columns = (
        Column("Weapon", 3),
        Column("SR", 0.7, "centre"),
        Column("Attack", 1.2, "right", "strong"),
        _TICK,
        odds,
        Column("Parry", 1.2, "right", "strong"),
        _TICK,
        odds,
        Column("Damage", 1.6, style="strong"),
        Column("HP", 0.7, "centre"),
        Column("Range", 1.1, "right"),
    )
    lines = []
    listed = {weapon_id(weapon.item): weapon for weapon in hero.listed_weapons()}
    for weapon in (listed[id] for id in hero.wielded if id in listed):
        cells = (
            weapon.name,
            weapon.strike_rank.shown,
            *_chances(weapon.attack),
            *_chances(weapon.parry),
            weapon.damage or "",
            str(weapon.figures.points or ""),
            weapon.figures.range,
        )
        lines.append(Line(cells, strong=hero.is_trained_with(weapon.item), basis=weapon.strike_rank))
    lines.sort(key=lambda line: not line.strong)
    return Listing(
        "Weapons", columns, lines, note="Damage includes your bonus", blank=1, fill=True, basis=SUCCESS_LEVELS
    )


def _chances(score: Score | None) -> tuple[Cell, str]:
    if score is None or not score.get():
        return score or "", ""
    critical, special, fumble = success_levels(score.value)
    return score, f"{critical} / {special} / {fumble % 100:02}"


def _possessions(hero: Adventurer) -> list[str]:
    """Like things are counted together. The figure, and not this list, says which armour is worn."""
    alike: dict[tuple[str, str, bool], Item] = {}
    for item in hero.items.values():
        if not (item.natural or is_own_mount(item)):
            weight = f"{written(item.weight)} {WEIGHT_UNIT}" if item.weight else ""
            notes = ", ".join(filter(None, [weight, item.notes]))
            carried = item.carried or item.kind == "armour"
            key = item.name, notes, carried
            quantity = item.quantity + (alike[key].quantity if key in alike else 0)
            alike[key] = replace(item, quantity=quantity, notes=notes, carried=carried)
    return ["; ".join(map(described, alike.values()))] if alike else []


def _back(hero: Adventurer) -> list[Band]:
    details = hero.details
    wealth = hero.wealth.get()
    weight = mass(hero) if hero.characteristics["SIZ"].get() else None
    living = None if wealth is None else hero.tables[WEALTH_LEVELS][str(within_scale(int(wealth)))]
    person = Facts(
        [
            ("Born", details.get("born", "")),
            ("Mass", weight.name if weight else ""),
            ("Appeal rests on", details.get("appeal", "") if hero.name else ""),
            ("Standard of living", living.name if living else ""),
            ("Other professions", ", ".join(hero.entered)),
        ],
        basis=(weight, living),
    )
    magic = [f"{hero.rank_in(cult).capitalize()} of {cult.name}" for cult in hero.cults]
    magic += [f"Tradition: {details['tradition']}"] if details.get("tradition") else []
    magic += [f"School: {hero.school.name}"] if hero.school else []
    magic += [f"Fetch: POW {hero.fetch.shown}"] if hero.fetch else []
    magic += [f"Enchantment: {each}" for each in hero.enchantments]
    renown = [f"{each} ({each.reason})" if each.reason else str(each) for each in hero.reputations]
    renown += [f"Also counts in {details['overlap']}"] if details.get("overlap") else []
    story = [f"{label}: {details[id]}" for id, (label, _) in TOUCHES.items() if details.get(id)]
    spare = 2 if len(hero.spells) <= _FEW_SPELLS else 0  # empty lines, which give way to spells
    left: list[Block] = [
        limits(hero),
        Prose("Cults and teachers", magic, blank=spare, basis=(hero.cults, hero.school, hero.fetch)),
        Prose("Renown", renown, blank=spare, basis=hero.renown),
        *companion_blocks(hero),
    ]
    wounds = (Column("Location", 2), Column("Points"), Column("First Aid", 1, "centre", "tick"))
    right: list[Block] = [
        Prose(
            "Possessions",
            _possessions(hero),
            note=hero.money,
            blank=1 + spare,
            fill=True,
            basis=hero.items.values(),
        ),
        Listing("Wounds", wounds, [], blank=2 + spare),
    ]
    notes = Prose("Background and notes", [*story, *hero.notes.splitlines()], blank=1 + spare, fill=True)
    return [
        Band([[person]]),
        Band([left, right]),
        Band([[replace(spell_effects(hero), blank=min(spare, 1), fill=True)]]),
        Band([[success_table(success_levels, SUCCESS_LEVELS)]]),
        Band(
            [
                [Prose("In play", _REMINDERS, reference=True, fill=True, basis=(SUCCESS_LEVELS, EXPERIENCE))],
                [notes],
            ],
            (1, 1) if spare or story or hero.notes else (3, 1),
        ),
    ]
