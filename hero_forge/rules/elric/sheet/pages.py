"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.answer import Waiting
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)
from hero_forge.rules.elric.belongings import RIDING_HORSE, TACK
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.sheet.back import back_page
from hero_forge.rules.elric.sheet.gear import TICK, armour_block, armour_details, weapons_block
from hero_forge.rules.elric.tables import PACKAGES, Skill
from hero_forge.rules.shared.blocks import own_facts, score_list
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief

_WIDE_AND_NARROW = (2.08, 1)
_ALLEGIANCES = {
    "Law": "Follows Law.",
    "Balance": "Follows the Balance.",
    "Chaos": "Has taken the gifts of Chaos.",
}


def sheet(hero: Adventurer, state: State) -> Sheet:
    return Sheet(hero.feature, lambda: [_front(hero), back_page(hero)], _glance(hero))


def _glance(hero: Adventurer) -> list[Block]:
    spells = list(hero.spells.values())
    has_kit = hero.money.get() is not None or not hero.items.keys() <= {RIDING_HORSE, TACK}
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus],
            captions=["Hit points", "Magic points", "Damage"],
        ),
        skills_in_brief(hero, map(hero.skill, hero.trained) if hero.trained else hero.scores.skills.values()),
        spells_in_brief("Spells", (spell.name for spell in spells), spells),
        *(kit_in_brief(hero) if has_kit else ()),
        score_list("Rolls", hero.rolls.values(), split=2),
        Tiles([hero.chaos, hero.balance, hero.law], title="Allegiance"),
    ]


def _front(hero: Adventurer) -> list[Band]:
    facts: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        ("Gender", hero.gender),
        ("Age", hero.age),
        ("Homeland", hero.homeland.name if hero.homeland else ""),
        ("Occupation", hero.occupation_name),
        ("Skill package", hero.package_name),
        *own_facts(hero),
    ]
    scores = [
        Tiles(list(hero.characteristics.values()), large=True, foot="now"),
        Tiles(list(hero.rolls.values())),
    ]
    forces = [
        Tiles([hero.chaos, hero.balance, hero.law], large=True, foot="tick"),
        Tiles([hero.damage_bonus, hero.major_wound]),
    ]
    wounds = (
        Column("Where and how", 4),
        Column("Points", 1.3, "right"),
        Column("Treated", 1.3, "right", "tick"),
    )
    condition: list[Block] = [
        Track("Hit points", hero.hit_points),
        Track("Magic points", hero.magic_points),
        armour_block(hero),
        armour_details(hero),
        Listing("Wounds", wounds, [], note="each is treated once", blank=4, fill=True),
    ]
    side = f"Declared for {hero.declared_for}." if hero.declared_for else _ALLEGIANCES.get(hero.allegiance)
    notes = [text for text in (side, hero.cult and f"Cult: {hero.cult}", *hero.notes.splitlines()) if text]
    purse = Listing("Purse", [Column()], [Line([hero.money])], fill=True)
    return [
        Band(
            [
                [
                    Facts(
                        facts,
                        basis=(hero.homeland, hero.tables[PACKAGES].get(hero.package_id)),
                    )
                ]
            ]
        ),
        Band([scores, forces], _WIDE_AND_NARROW),
        Band([[_skills(hero)], condition], _WIDE_AND_NARROW),
        Band([[weapons_block(hero)]]),
        Band([[Prose("Notes", notes, blank=1, fill=True)], [purse]], _WIDE_AND_NARROW),
    ]


def _skills(hero: Adventurer) -> Listing:
    skills = [skill for skill in hero.skill_rows.values() if skill.kind != "weapon"]
    lines = [
        Line(
            (hero.skill_name(skill.id), _base(hero, skill), hero.skill(skill.id)),
            strong=skill.id in hero.trained,
        )
        for skill in sorted(skills, key=lambda skill: skill.name)
    ]
    columns = (
        Column(width=5),
        Column("Base", 0.9, "right", "quiet"),
        Column("Total", 1.3, "right", "strong"),
        TICK,
    )
    note = "Trained skills have bold names · tick one used with success"
    return Listing("Skills", columns, lines, note=note, split=2, blank=5)


def _base(hero: Adventurer, skill: Skill) -> str:
    try:
        return str(hero.base(skill))
    except Waiting:
        return f"{skill.characteristic}×{skill.multiplier}"
