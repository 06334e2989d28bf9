"""The adventurer's sheet: two printed pages, and the glance beside the wizard."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
    or_gap,
)
from hero_forge.engine.tables.rows import Row
from hero_forge.rules.shared.blocks import score_list
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.torang.heirlooms import HEIRLOOM, described
from hero_forge.rules.torang.hero import Adventurer, held_spells
from hero_forge.rules.torang.sheet.lists import (
    armour_block,
    gear_block,
    spell_table,
    spells_block,
    tricks_block,
    weapons_block,
)
from hero_forge.rules.torang.spells import with_level

VALUE = Column(align="right", style="strong")
_WIDE_AND_NARROW = (3, 2)
_REMINDERS = (
    "With fewer hit points than your Major Wound, physical actions suffer. One injury of that size or more "
    "may disable you or knock you out. With none left, you are unconscious or dead.",
    "With less Determination than your Major Doubt, most actions suffer, or you may be stunned. With none "
    "left, you give up.",
    "At 0 magic points you collapse, and a spirit may possess you. A load above your ENC hinders you.",
)


def sheet(hero: Adventurer, state: State) -> Sheet:
    return Sheet(_subtitle(hero), lambda: [_front(hero), _back(hero)], _glance(hero))


def _name(answer: Answer[Row | None]) -> str:
    row = answer.get(None)
    return row.name if row else ""


def _subtitle(hero: Adventurer) -> str:
    job = _name(hero.occupation).lower()
    cult = hero.facts.get("cult")
    homeland = _name(hero.homeland)
    text = f"{_name(hero.culture)} {'militia member' if job == 'militia' else job or 'adventurer'}".strip()
    text += (f" of {cult}" if cult not in (None, "None") else "") + (f", from {homeland}" if homeland else "")
    return text[0].upper() + text[1:]


def _glance(hero: Adventurer) -> list[Block]:
    standing = [
        Line(("Reputation", hero.reputation)),
        Line((_name(hero.social_class) or "Status", hero.status)),
    ]
    spells = hero.magic()
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles([hero.hit_points, hero.determination, hero.magic_points]),
        skills_in_brief(hero, (skill.score for skill in hero.skills.values()), 5),
        spells_in_brief("Magic", map(with_level, spells), spells),
        *kit_in_brief(hero),
        score_list("Passions", hero.passions.values()),
        score_list("Runes", (affinity.score for affinity in hero.runes), split=2),
        Listing("Standing", (Column(width=2), VALUE), standing, split=2),
    ]


def _front(hero: Adventurer) -> list[Band]:
    identity = Facts(
        [
            ("Player", hero.player),
            ("Homeland", _name(hero.homeland)),
            ("Culture", _name(hero.culture)),
            ("Own language", _name(hero.language)),
            ("Cult", hero.facts.get("cult", "")),
            ("Occupation", _occupation(hero)),
        ],
        basis=(hero.homeland, hero.culture, hero.cult, hero.occupation),
    )
    species = [("Species", hero.own_species)] if hero.own_species else []
    person = Facts([("Concept", hero.own_concept), ("Gender", hero.gender), ("Age", hero.age), *species])
    characteristics = Tiles(
        list(hero.characteristics.values()),
        large=True,
        under=["× 5 ____" if score.get() is None else score for score in hero.abilities.values()],
    )
    attributes = Tiles(
        [hero.move, hero.enc, hero.armour, hero.reputation, hero.status],
        captions=[
            "MOV",
            "ENC",
            "Armour",
            "Reputation",
            _name(hero.social_class) or "Status",
        ],
        foot="now",
    )
    encounters = Listing(
        "Encounters",
        (
            Column("Kind"),
            Column("Initiative", align="right", style="strong"),
            Column("Damage", align="right", style="strong"),
        ),
        [
            Line(("Combat (bonus)", hero.combat_initiative, hero.damage_bonus)),
            Line(("Spirit", hero.spirit_initiative, hero.spirit_damage)),
            Line(("Social", hero.social_initiative, hero.social_damage)),
        ],
    )
    runes = Listing(
        "Runes",
        (Column(width=2), Column(width=3, style="quiet"), VALUE),
        [Line((rune.name, trait.get(""), score)) for rune, score, trait in hero.runes],
        blank=max(0, 4 - len(hero.runes)),
    )
    passions = Listing(
        "Passions",
        (Column(width=5), VALUE),
        [Line((score.label, score)) for score in hero.passions.values()],
        blank=max(1, 5 - len(hero.passions)),
    )
    tracks = [
        Track("Hit points", hero.hit_points, note=f"Major Wound {or_gap(hero.major_wound)}"),
        Track("Determination", hero.determination, note=f"Major Doubt {or_gap(hero.major_doubt)}"),
        Track("Magic points", hero.magic_points, note="At 0 you collapse"),
    ]
    return [
        Band([[identity, person]]),
        Band([[characteristics], [attributes]], _WIDE_AND_NARROW),
        Band([[_skills(hero)], [*tracks, encounters, runes, passions]], _WIDE_AND_NARROW),
        Band([[weapons_block(hero)]]),
        Band(
            [[Prose("Wounds and doubts", [], fill=True)], [Prose("Debts and favours", [], fill=True)]],
            _WIDE_AND_NARROW,
        ),
    ]


def _occupation(hero: Adventurer) -> str:
    job = hero.occupation.get(None)
    return (job.name if job else "") + (" and Militia" if hero.militia else "")


def _skills(hero: Adventurer) -> Listing:
    skills = sorted(hero.skills.values(), key=lambda skill: skill.score.label.casefold())
    if any(skill.score.get() is not None for skill in skills):
        columns: tuple[Column, ...] = (Column(width=5), VALUE)
        lines = [Line((skill.score.label, skill.score), strong=skill.trained) for skill in skills]
        note = "Trained skills are bold"
    else:
        columns = (Column(width=5), Column(width=2, align="right", style="quiet"), VALUE)
        lines = [Line((skill.score.label, skill.row.base, ""), basis=skill.row) for skill in skills]
        note = "Base, then total"
    return Listing("Skills", columns, lines, note=note, split=2, blank=2)


def _back(hero: Adventurer) -> list[Band]:
    left: list[Block] = []
    if hero.uses_tricks:
        left.append(tricks_block(hero))
    heirlooms = [f"{described(item)}. {item.story}".strip() for item in hero.heirlooms]
    left.append(
        Prose(
            "Heirlooms and bound spirits",
            heirlooms,
            blank=2,
            basis=[heirloom.spells for heirloom in hero.heirlooms],
        )
    )
    past = [f"{what}: {effect}. {story}".strip() for what, effect, story in hero.events if what != HEIRLOOM]
    left.append(Prose("Background", [*past, *hero.family.splitlines()], blank=2, fill=True))
    left.append(Prose("Allies and enemies", [], blank=3, fill=True))

    wealth = score_list("Wealth", (hero.money, hero.goods, hero.owned_land, hero.tenanted_land))
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    magic = [spells_block(hero, "spirit"), spells_block(hero, "rune")]
    if held := held_spells(hero.heirlooms):
        magic.append(spell_table("Spells in heirlooms", held))
    return [
        *(Band([[block]]) for block in magic),
        Band([[*left, wealth, armour_block(hero)], [gear_block(hero)]]),
        Band([[Prose("In play", _REMINDERS, reference=True)], [notes]]),
    ]
