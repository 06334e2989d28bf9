"""The lists that cost nothing, which life after creation and the paper form both ask for."""

from dataclasses import replace
from typing import TypeVar

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import ATTACK, SPELL_WORDS, own_spell
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Option, Rows, Taken, Text, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import own_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES
from hero_forge.rules.harn.handling import handling_of
from hero_forge.rules.harn.hero import Adventurer, Gift
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.spells import Invocation, KnownSpell, described, invocation_of, spell_of
from hero_forge.rules.harn.tables import (
    CONVOCATIONS,
    INVOCATIONS,
    PSIONICS,
    SKILLS,
    SPELLS,
    Aptitude,
    InvocationRow,
    SkillKind,
    SkillRow,
    Talent,
)
from hero_forge.rules.harn.training.option_points import NAMED_SKILLS
from hero_forge.rules.shared.belongings import ask_spells
from hero_forge.rules.shared.forms import LIFE, PAPER, Form

T = TypeVar("T")
MOST_LEVEL = 200
_LEVEL = {
    PAPER: Field("level", "ML", 0, most=MOST_LEVEL),
    LIFE: Field("level", "Above opening", 0, most=MOST_LEVEL),
}
_OPENED = {PAPER: "Opening level", LIFE: "Learnt in play"}
_THREE_ATTRIBUTES = [
    Field(f"attribute_{number}", f"Attribute {number}", id, choices=[(each, each) for each in ATTRIBUTES])
    for number, id in enumerate(("DEX", "INT", "WIL"), 1)
]
_WEAPON_ATTRIBUTES = ("STR", "DEX", "DEX")
_SKILL_KINDS: dict[str, SkillKind] = {"natural": "unarmed", "thrown": "missile", "missile": "missile"}


def copy_level(skill: Skill, total: int) -> None:
    """As a part on top of the opening level, so that a change of attribute still carries through."""
    if total and total != skill.level:
        skill.improve(0, total - skill.level, PAPER.label, "HM-50a")


def _settle(form: Form, skill: Skill, row: Taken[T]) -> None:
    level = int(row.values[_LEVEL[form].id])
    if form is PAPER:
        copy_level(skill, level)
    elif level:
        skill.improve(0, level, _OPENED[form], "HM-50a")


def open_weapon_skills(hero: Adventurer, form: Form, added: list[Item]) -> None:
    """An attack on a weapon's entry is a total, so it comes after all else that raises the skill."""
    for item in added:
        attack = int(item.values.get(ATTACK.id, 0))
        if item.weapon and (attack or not item.row):
            handling = handling_of(item, hero.tables)
            if handling.skill in hero.skills.held:
                skill = hero.skills.held[handling.skill]
            elif handling.skill in hero.skills.table:
                skill = hero.skills.open(handling.skill, None, _OPENED[form], "HM-50a")
            else:
                kind = _SKILL_KINDS.get(item.weapon.kind, "melee")
                skill = _open_own_skill(hero, form, item.name, _WEAPON_ATTRIBUTES, "Combat", kind)
            if attack:
                form.bring_to(skill.score, attack - handling.attack)


def _open_own_skill(
    hero: Adventurer, form: Form, name: str, attributes: tuple[str, ...], group: str, kind: SkillKind
) -> Skill:
    row = Aptitude.written_in(name, help="A skill of your own.", attributes=attributes)
    skill = hero.skills.hold(row, row.id, name, group, kind)
    skill.reach(1, 0, f"{_OPENED[form]}: SB", "HM-50a")
    return skill


def ask_skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    label = "Other skills" if form is PAPER else "New skills"
    question = Rows(
        form.question("skills"), label, "Pick one, or type a name of your own.", "HM-50a",
        options=_skills(hero.tables, form), custom=str, custom_fields=(_LEVEL[form], *_THREE_ATTRIBUTES),
    )  # fmt: skip
    for row in ask(question).value:
        if isinstance(row.item, SkillRow):
            name = own_term(str(row.values.get("name", "")).strip())
            skill = hero.skills.open(row.item.id, None, _OPENED[form], "HM-50a", name)
        else:
            attributes = tuple(str(row.values[field.id]) for field in _THREE_ATTRIBUTES)
            skill = _open_own_skill(hero, form, row.item, attributes, "Craft", "other")
        _settle(form, skill, row)


def ask_talents(ask: Interview, hero: Adventurer, form: Form) -> None:
    fields = _LEVEL[form], Field("times", "Times rolled", 1, least=1, most=9), Field("active", "Active", True)
    options: list[Option[Talent]] = [replace(option_for(row), fields=fields) for row in hero.tables[PSIONICS]]
    help = "Powers of the mind. A dormant one has no mastery level."
    for row in ask(Rows(form.question("talents"), "Psionic talents", help, "HM-45c", options=options)).value:
        gift = next((gift for gift in hero.gifts if gift.talent.id == row.item.id), None)
        if gift is None:
            gift = Gift(row.item, int(row.values["times"]))
            hero.gifts.append(gift)
        if row.values["active"]:
            _settle(form, hero.wake(gift, "HM-45c"), row)


def ask_spell_levels(ask: Interview, hero: Adventurer, form: Form) -> None:
    schools = hero.tables[CONVOCATIONS]
    school = Field("convocation", "Convocation", "neutral", choices=[(row.id, row.name) for row in schools])
    complexity = Field("complexity", "CL", 1, least=1, most=20)
    for row in ask_spells(ask, form, _spells(hero.tables, form), (_LEVEL[form], school, complexity)):
        spell = row.item
        if isinstance(spell, str):
            spell = KnownSpell(
                **vars(replace(own_spell(spell, row.values), id=f"own_spell_{slug(spell)}")),
                convocation=schools[str(row.values[school.id])],
                complexity=int(row.values[complexity.id]),
            )
        skill = hero.open_spell(spell)
        skill.reach(1, 0, f"{_OPENED[form]}: SB", "HM-48g")
        _settle(form, skill, row)


def ask_invocations(ask: Interview, hero: Adventurer, form: Form) -> None:
    circle = Field("circle", "Circle", 1, least=1, most=9)
    question = Rows(
        form.question("invocations"), "Further invocations", "Besides those of a priest’s circle.",
        "HM-48c", options=_invocations(hero.tables), custom=str, custom_fields=[circle, *SPELL_WORDS],
    )  # fmt: skip
    for row in ask(question).value:
        invocation = row.item
        if isinstance(invocation, str):
            typed = own_spell(invocation, row.values)
            own = InvocationRow.written_in(
                invocation, help="", circle=row.values[circle.id],
                range=typed.range, duration=typed.duration, effect=typed.effect,
            )  # fmt: skip
            invocation = invocation_of(own)
        hero.granted[invocation.id] = invocation


def ask_companions(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "A servant, a bound spirit, an enemy or a debt: one to a line."
    told = ask(Text(form.question("companions"), "Companions, foes and debts", help, "HM-52a", long=True))
    hero.companions = f"{hero.companions}\n{told.value}".strip()


@table_cache()
def _skills(tables: Tables, form: Form) -> list[Option[SkillRow | str]]:
    """The paper form has a line of its own for each skill that needs no name."""
    options: list[Option[SkillRow | str]] = []
    for row in tables[SKILLS]:
        named = [Field("name", "Which", NAMED_SKILLS[row.id])] if row.id in NAMED_SKILLS else []
        if named or (form is LIFE and not row.automatic):
            options.append(
                Option(row.id, row.name, row.help, row, group=row.group, fields=(_LEVEL[form], *named))
            )
    return options


@table_cache()
def _spells(tables: Tables, form: Form) -> list[Option[KnownSpell]]:
    spells = [spell_of(row, tables) for row in tables[SPELLS]]
    return [
        Option(
            spell.id, spell.name, described(spell), spell, detail=spell.cost,
            group=spell.convocation.name, fields=[_LEVEL[form]], provenance=spell.provenance,
        )
        for spell in spells
    ]  # fmt: skip


@table_cache()
def _invocations(tables: Tables) -> list[Option[Invocation | str]]:
    return [
        Option(
            each.row.id, each.name, described(each), each, detail=each.cost,
            group=each.row.deity.replace("_", " ").title() or "Any god", provenance=each.provenance,
        )
        for each in map(invocation_of, tables[INVOCATIONS])
    ]  # fmt: skip
