"""Lists that no budget limits, for life after creation and for a character from paper."""

from dataclasses import replace
from functools import partial
from typing import Any

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.writing_in import ATTACK, SPELL_WORDS, own_spell
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Catalogue, Option, Rows, Taken
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import Term, listed_term, own_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.belongings import ask_belongings, ask_spells, offer
from hero_forge.rules.shared.forms import Form
from hero_forge.rules.shared.spells import ask_book_wording
from hero_forge.rules.torang import passions
from hero_forge.rules.torang.belongings import HANDS, OWN_SKILL, figures, for_sale, item_for
from hero_forge.rules.torang.heirlooms import (
    SPIRIT_CHARISMA,
    SPIRIT_POWER,
    TREASURE,
    is_treasure,
    own_heirloom,
)
from hero_forge.rules.torang.hero import Adventurer, Affinity, Training, Tricks
from hero_forge.rules.torang.listings import spell_table
from hero_forge.rules.torang.spell_forms import SpellForm, with_specialty
from hero_forge.rules.torang.spells import MAGIC_NAMES, spell_named
from hero_forge.rules.torang.steps.arms import arm, skill_with, weigh
from hero_forge.rules.torang.steps.magic import BOOK_WORDING, every_spell
from hero_forge.rules.torang.steps.skills import (
    find_skill,
    skill_named,
    specialised,
    training_of,
    weapon_skills,
)
from hero_forge.rules.torang.steps.tricks import trick_slots
from hero_forge.rules.torang.tables import (
    ARMOUR_SLOTS,
    RUNES,
    TRICK_CATEGORIES,
    UNARMED,
    WEAPONS,
    MagicKind,
    Rune,
    SkillRow,
    SpellRow,
    invented,
)
from hero_forge.rules.torang.training import parse_training

_TOTAL = Field("total", "Total %", 0)
_FEELING = Field("total", "Total %", passions.START)
_AFFINITY = (Field("total", "Total %", 40), Field("trait", "Trait", ""))
_NAME = Field("name", "Name", "")
_LEVEL = Field("level", "Level", 1, least=1, most=99)
_KIND = Field("kind", "Kind", "spirit", choices=list(MAGIC_NAMES.items()))
_PASSIONS = [
    Option(each.id, each.name, each.help, each, fields=(Field("subject", "For", ""), _FEELING))
    for each in (passions.Passion(Term(id, name)) for id, (name, _) in passions.KINDS.items())
]


def ask_items(ask: Interview, hero: Adventurer, form: Form) -> None:
    for item in ask_belongings(ask, hero, form, _catalogue(hero.tables)):
        if item.weapon:
            skill = skill_with(hero, item, item.weapon)
            if total := int(item.values[ATTACK.id]):
                form.bring_to(skill.score, total)
                skill.trained = True
        elif item.quantity and is_treasure(item):
            hero.heirlooms.append(own_heirloom(item))
    arm(hero)
    weigh(hero)
    ask.show(Tiles([hero.armour, hero.load, hero.enc]))


@table_cache()
def _catalogue(tables: Tables) -> Catalogue:
    goods = []
    for row in for_sale(tables).values():
        item = item_for(tables, row)
        goods.append(replace(offer(item, ATTACK) if item.weapon else offer(item), detail=figures(row)))
    skill = replace(OWN_SKILL, choices=[*OWN_SKILL.choices, *_skills_for_weapons(tables).items()])
    return Catalogue(
        goods,
        weight_unit="ENC",
        locations=[(slot, slot.capitalize()) for slot in ARMOUR_SLOTS],
        own_fields={"weapon": [HANDS, skill, ATTACK], "gear": [TREASURE, SPIRIT_POWER, SPIRIT_CHARISMA]},
    )


def _skills_for_weapons(tables: Tables) -> dict[str, str]:
    """Their names, by ids that `parse_training` reads."""
    skills = [
        Training(row, listed_term(entry))
        for row in weapon_skills(tables).values()
        for entry in row.specialties
    ]
    skills += [parse_training(tables, row.skill) for row in (*tables[WEAPONS], tables[WEAPONS][UNARMED])]
    return {skill.id: with_specialty(skill.row.name, skill.specialty) for skill in skills}


def ask_abilities(ask: Interview, hero: Adventurer, form: Form) -> None:
    with ask.section("Further skills", folded=form.folded):
        _skills(ask, hero, form)
    with ask.section("Runes and Passions", folded=form.folded):
        _runes(ask, hero, form)
        _passions(ask, hero, form)
    with ask.section("Spells", folded=form.folded):
        _spells(ask, hero, form)
    ask_book_wording(ask, hero, form.question(BOOK_WORDING))
    if hero.spells:
        ask.show(spell_table("Your spells", hero.magic()))
    with ask.section("Combat Tricks", folded=True):
        _tricks(ask, hero, form)


def _words(taken: Taken[Any], id: str) -> str:
    return str(taken.values.get(id, "")).strip()


@table_cache()
def _further_skills(tables: Tables) -> list[Option[SkillRow]]:
    return [replace(option, fields=(*option.fields, _TOTAL)) for option in specialised(tables)]


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    rows = Rows(
        form.question("skills"),
        "Skills",
        "Pick one and name its specialty, or type a new skill. A total of 0 leaves it at its base.",
        "",
        options=_further_skills(hero.tables),
        custom=partial(skill_named, hero.tables),
        custom_fields=[_TOTAL],
    )
    for taken in ask(rows).value:
        training = training_of(hero.tables, taken)
        if training.row.kind and not training.specialty:
            ask.note(
                f"Name the {training.row.kind} of your {training.row.name} skill, and it joins the sheet."
            )
            continue
        skill = find_skill(hero, training)
        skill.trained = True
        if total := int(taken.values["total"]):
            form.bring_to(skill.score, total)


@table_cache()
def _every_rune(tables: Tables) -> list[Option[Rune]]:
    return [
        Option(row.id, row.name, row.help, row, group=f"{row.group} Runes", fields=_AFFINITY)
        for row in tables[RUNES]
    ]


def _runes(ask: Interview, hero: Adventurer, form: Form) -> None:
    rows = Rows(
        form.question("runes"),
        "Runes",
        "The forces that you are close to, each with the trait that it shows in you.",
        "",
        options=_every_rune(hero.tables),
        custom=lambda name: hero.tables[RUNES].get(slug(name)) or invented(Rune, name),
        custom_fields=_AFFINITY,
    )
    held = {affinity.rune.id: affinity for affinity in hero.runes}
    for taken in ask(rows).value:
        rune = taken.item
        score = hero.scores.number(f"{rune.id}_rune", rune.name, rune.help, percent)
        form.bring_to(score, int(taken.values["total"]))
        held[rune.id] = Affinity(rune, score, Answer.of(_words(taken, "trait")))
    hero.runes = list(held.values())


def _passions(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "What you love, hate, fear or stand by. Pick a kind, or type your own."
    rows = Rows(
        form.question("passions"),
        "Passions",
        help,
        "",
        options=_PASSIONS,
        custom=passions.own_passion,
        custom_fields=[_FEELING],
    )
    for taken in ask(rows).value:
        subject = _words(taken, "subject")
        passion = taken.item._replace(subject=own_term(subject)) if subject else taken.item
        form.bring_to(passions.passion_score(hero, passion), int(taken.values["total"]))


@table_cache()
def _grimoire(tables: Tables) -> list[Option[SpellRow]]:
    """A listed spell takes words too, in place of the borrowed ones."""
    return [replace(option, fields=(_LEVEL, *option.fields, *SPELL_WORDS)) for option in every_spell(tables)]


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "Pick one, or type a new name. Add a spell that you know already to change its level."
    known = {spell.id: spell for spell in hero.magic()}
    for taken in ask_spells(ask, form, _grimoire(hero.tables), (_LEVEL, _KIND), help):
        if isinstance(taken.item, str):
            kind: MagicKind = "rune" if taken.values[_KIND.id] == "rune" else "spirit"
            named = spell_named(hero.tables, taken.item, kind)
        else:
            named = SpellForm(taken.item, own_term(_words(taken, "specialty"), taken.item.specialties))
        spell = named.at_level(max(int(taken.values[_LEVEL.id]), named.row.level))
        # One that is known already keeps its words.
        spell = replace(known.get(spell.id, spell), name=spell.name, points=spell.points)
        words = own_spell(spell.name, taken.values)
        known[spell.id] = spell.as_the_book_says(
            range=words.range, duration=words.duration, effect=words.effect
        )
        hero.learn(known[spell.id])


def _tricks(ask: Interview, hero: Adventurer, form: Form) -> None:
    options = [
        Option(row.id, row.name, row.help, row, fields=[_NAME]) for row in hero.tables[TRICK_CATEGORIES]
    ]
    help = "An optional rule: a skill of 40% earns one trick, 60% two and 80% three."
    for taken in ask(Rows(form.question("tricks"), "Tricks", help, "", options=options)).value:
        hero.uses_tricks = True
        known = next((each for each in hero.tricks if each.category.id == taken.item.id), None)
        if not known:
            known = Tricks(taken.item, trick_slots(hero, taken.item), [])
            hero.tricks.append(known)
        known.names.append(_words(taken, "name"))
