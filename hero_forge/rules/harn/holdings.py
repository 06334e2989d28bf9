"""Lists of skills, magic and gear that cost nothing: for life after creation, and for a paper sheet."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import TypeVar

from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Option, Rows, Taken, Text, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import own_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn import shops
from hero_forge.rules.harn.candidate import ATTRIBUTES
from hero_forge.rules.harn.gear import OWN_ITEM, own_item
from hero_forge.rules.harn.hero import Adventurer, Gift, Possession
from hero_forge.rules.harn.option_points import NAMED_SKILLS
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.tables import (
    ARMOUR_QUALITIES,
    CONVOCATIONS,
    INVOCATIONS,
    PSIONICS,
    SKILLS,
    SPELLS,
    WEAPON_QUALITIES,
    Amount,
    Aptitude,
    Armour,
    Equipment,
    Invocation,
    Item,
    SkillRow,
    Spell,
    Talent,
)
from hero_forge.rules.shared.questions import entry_id

T = TypeVar("T")
MOST_LEVEL = 200
TOTAL = Field("level", "ML", 0, most=MOST_LEVEL)
EXTRA = Field("level", "Above opening", 0, most=MOST_LEVEL)
_SOURCE = "The player"
_THREE_ATTRIBUTES = [
    Field(f"attribute_{number}", f"Attribute {number}", id, choices=[(each, each) for each in ATTRIBUTES])
    for number, id in enumerate(("DEX", "INT", "WIL"), 1)
]


def copy_total(skill: Skill, total: int) -> None:
    """As a part on top of the opening level, so that a change of attribute still carries through."""
    if total and total != skill.level:
        skill.improve(0, total - skill.level, "From the paper sheet", "HM-50a")


class Holdings:
    def __init__(self, ask: Interview, hero: Adventurer, on_paper: bool) -> None:
        self.ask, self.hero, self.on_paper = ask, hero, on_paper
        self.prefix, self.level = ("paper.", TOTAL) if on_paper else ("life.", EXTRA)
        self.source = "Opening level" if on_paper else "Learnt in play"

    def _settle(self, skill: Skill, row: Taken[T]) -> None:
        level = int(row.values[self.level.id])
        if self.on_paper:
            copy_total(skill, level)
        elif level:
            skill.improve(0, level, self.source, "HM-50a")

    def skills(self) -> None:
        skills, label = self.hero.skills, "Other skills" if self.on_paper else "New skills"
        question = Rows(
            f"{self.prefix}skills", label, "Pick one, or type a name of your own.", "HM-50a",
            options=_skills(self.hero.tables, self.level, self.on_paper), custom=str,
            custom_fields=(self.level, *_THREE_ATTRIBUTES),
        )  # fmt: skip
        for row in self.ask(question).value:
            if isinstance(row.item, SkillRow):
                name = own_term(str(row.values.get("name", "")).strip())
                skill = skills.open(row.item.id, None, self.source, "HM-50a", name)
            else:
                id, attributes = f"own_{slug(row.item)}", [str(row.values[f.id]) for f in _THREE_ATTRIBUTES]
                own = Aptitude(
                    id=id,
                    help="A skill of your own.",
                    attributes=tuple(attributes),
                    status="book",
                    source=_SOURCE,
                )
                skill = skills.hold(own, id, row.item, "Craft")
                skill.reach(1, 0, f"{self.source}: SB", "HM-50a")
            self._settle(skill, row)

    def talents(self) -> None:
        fields = (
            self.level,
            Field("times", "Times rolled", 1, least=1, most=9),
            Field("active", "Active", True),
        )
        options: list[Option[Talent]] = [
            replace(option_for(row), fields=fields) for row in self.hero.tables[PSIONICS]
        ]
        help = "Powers of the mind. A dormant one has no mastery level."
        for row in self.ask(
            Rows(f"{self.prefix}talents", "Psionic talents", help, "HM-45c", options=options)
        ).value:
            gift = next((gift for gift in self.hero.gifts if gift.talent.id == row.item.id), None)
            if gift is None:
                self.hero.gifts.append(gift := Gift(row.item, int(row.values["times"])))
            if row.values["active"]:
                self._settle(self.hero.wake(gift, "HM-45c"), row)

    def spells(self) -> None:
        hero, schools = self.hero, self.hero.tables[CONVOCATIONS]
        own_fields = (
            self.level,
            Field("convocation", "Convocation", "neutral", choices=[(row.id, row.name) for row in schools]),
            Field("complexity", "CL", 1, least=1, most=20),
        )
        question = Rows(
            f"{self.prefix}spells", "Spells", "Pick one, or type a name of your own.", "HM-48g",
            options=_spells(hero.tables, self.level), custom=_own_spell, custom_fields=own_fields,
        )  # fmt: skip
        for row in self.ask(question).value:
            spell = row.item.model_copy(update={id: n for id, n in row.values.items() if id != self.level.id})
            skill = hero.skills.hold(schools[spell.convocation], spell.id, spell.name, "Spells", spell=spell)
            skill.reach(1, 0, f"{self.source}: SB", "HM-48g")
            self._settle(skill, row)
            if all(known is not skill for _, known in hero.spells):
                hero.spells.append((spell, skill))

    def invocations(self) -> None:
        question = Rows(
            f"{self.prefix}invocations", "Further invocations", "Besides those of a priest’s circle.",
            "HM-48c", options=_invocations(self.hero.tables), custom=_own_invocation,
            custom_fields=[Field("circle", "Circle", 1, least=1, most=9)],
        )  # fmt: skip
        self.hero.granted += [row.item.model_copy(update=row.values) for row in self.ask(question).value]

    def gear(self) -> None:
        tables = self.hero.tables
        question = Rows(
            f"{self.prefix}gear", "Weapons, armour and gear", "Pick an item, or name your own.", "HM-52c",
            options=_gear(tables), custom=own_item, custom_fields=(*OWN_ITEM, _likeness(tables)),
        )  # fmt: skip
        for row in self.ask(question).value:
            item, quality = row.item, None
            if like := row.values.get("like"):
                model = next(option.value for option in _gear(tables) if option.id == like)
                item = model.model_copy(update={"name": item.name})
            elif "pounds" in row.values:
                item = item.model_copy(update={"weight": Decimal(row.values["pounds"])})
            if "quality" in row.values:
                quality = _qualities(tables, isinstance(item, Armour))[str(row.values["quality"])]
            id, carried = entry_id(question.id, row), bool(row.values["carried"])
            owned = Possession(id, item, self.prefix + row.id, carried, row.quantity, None, quality)
            self.hero.possessions.append(owned)

    def companions(self) -> None:
        help = "A mount, a servant, a bound spirit, an enemy or a debt: one to a line."
        told = self.ask(
            Text(f"{self.prefix}companions", "Companions, foes and debts", help, "HM-52a", long=True)
        )
        self.hero.companions = f"{self.hero.companions}\n{told.value}".strip()


def _own_spell(name: str) -> Spell:
    id = f"own_spell_{slug(name)}"
    return Spell(id=id, name=name, convocation="neutral", complexity=1, status="book", source=_SOURCE)


def _own_invocation(name: str) -> Invocation:
    return Invocation(id=f"own_{slug(name)}", name=name, circle=1, status="book", source=_SOURCE)


@cache
def _skills(tables: Tables, level: Field, named_only: bool) -> list[Option[SkillRow | str]]:
    options: list[Option[SkillRow | str]] = []
    for row in tables[SKILLS]:
        named = [Field("name", "Which", NAMED_SKILLS[row.id])] if row.id in NAMED_SKILLS else []
        if named or not (named_only or row.automatic):
            options.append(Option(row.id, row.name, row.help, row, group=row.group, fields=(level, *named)))
    return options


@cache
def _spells(tables: Tables, level: Field) -> list[Option[Spell]]:
    return [
        Option(
            row.id, row.name, tables[CONVOCATIONS][row.convocation].help, row, detail=f"CL {row.complexity}",
            group=row.convocation.title(), fields=[level], provenance=row.provenance,
        )
        for row in tables[SPELLS]
    ]  # fmt: skip


@cache
def _invocations(tables: Tables) -> list[Option[Invocation]]:
    return [
        Option(
            row.id, row.name, f"A prayer of circle {row.circle}.", row,
            group=row.deity.replace("_", " ").title() or "Any god", provenance=row.provenance,
        )
        for row in tables[INVOCATIONS]
    ]  # fmt: skip


@cache
def _qualities(tables: Tables, of_armour: bool) -> dict[str, Amount]:
    return {row.id: row for row in tables[ARMOUR_QUALITIES if of_armour else WEAPON_QUALITIES]}


@cache
def _gear(tables: Tables) -> list[Option[Item]]:
    options = []
    for option in shops.gifts(tables):
        if not isinstance(option.value, Equipment):
            rows = _qualities(tables, isinstance(option.value, Armour)).values()
            average = next(row.id for row in rows if not row.amount)
            quality = Field("quality", "Quality", average, choices=[(row.id, row.name) for row in rows])
            option = replace(option, fields=(*option.fields, quality))
        options.append(option)
    return options


@cache
def _likeness(tables: Tables) -> Field:
    """Lets an unlisted weapon or garment take the figures of a listed one."""
    arms = [(each.id, each.label) for each in _gear(tables) if not isinstance(each.value, Equipment)]
    return Field("like", "Counts as", "", choices=[("", "Plain gear"), *arms])
