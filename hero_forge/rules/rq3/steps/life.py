"""What is gained and lost after creation. A character from paper fills in the same lists."""

from dataclasses import replace
from typing import cast, get_args

from hero_forge.engine.fields import Field, menu
from hero_forge.engine.questions import Option, Rows, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.abilities import build_skill, skill_id, sorcery_skill
from hero_forge.rules.rq3.belongings import catalogue
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.spells import (
    IN_MIND,
    POINTS,
    known_spell,
    review_spells,
    spell_options,
    worded_like,
)
from hero_forge.rules.rq3.tables import CATEGORIES, SKILLS, School, Skill, Spell
from hero_forge.rules.rq3.weapons import wield
from hero_forge.rules.runequest.forms import (
    ask_companions,
    losable_companions,
    lose_companions,
    skill_field,
    teach,
    teach_weapon,
    written,
)
from hero_forge.rules.shared.belongings import Losable, ask_belongings, ask_losses, ask_spells
from hero_forge.rules.shared.forms import LIFE, Form, ask_move, ask_species

_SCHOOLS: tuple[School, ...] = get_args(School)
_SCHOOL = menu("school", "Kind", _SCHOOLS)
_REUSABLE = Field("reusable", "Reusable", False)
_SUBJECT = Field("subject", "Which", "")


def life(ask: Interview, hero: Adventurer) -> None:
    ask.show(Tiles([hero.enc, hero.usable_fatigue, hero.free_int, hero.money]))
    ask_things(ask, hero, LIFE)
    _losses(ask, hero)
    ask_learning(ask, hero, LIFE)
    help = "The god or spirits that you now follow, and your rank."
    cult = Text(LIFE.question("religion"), "Cult or religion", help, "RQ3-01", default=hero.religion)
    hero.religion = hero.facts["religion"] = ask(cult).value
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        ask_move(ask, hero, LIFE)


def _losses(ask: Interview, hero: Adventurer) -> None:
    skills = {f"skill_{id}": each.score for id, each in hero.abilities.items() if each.subject}
    losable = [Losable(id, skill.label, "Skills") for id, skill in skills.items()]
    lost = ask_losses(ask, hero, LIFE, [*losable, *losable_companions(hero)])
    lose_companions(hero, lost)
    for id in (skill.id for loss, skill in skills.items() if loss in lost):
        hero.lost_abilities[id] = hero.abilities.pop(id)
        del hero.scores.skills[id]
        hero.learnt.pop(id, None)


def ask_things(ask: Interview, hero: Adventurer, form: Form) -> None:
    with ask.section():
        for item in ask_belongings(ask, hero, form, catalogue(hero.tables, hero.size)):
            if item.weapon:
                weapon = wield(hero, item)
                teach_weapon(hero, item, weapon.attack, weapon.parry)


def ask_learning(ask: Interview, hero: Adventurer, form: Form) -> None:
    for part in _spells, _skills:
        with ask.section():
            part(ask, hero, form)
    ask_companions(ask, hero, form, "RQ3-53")


@table_cache()
def _spell_options(tables: Tables, form: Form) -> list[Option[Spell]]:
    more = {"spirit": [], "divine": [_REUSABLE], "sorcery": [skill_field(form)]}
    return [
        replace(each, group=school.capitalize(), fields=[*each.fields, *more[school]])
        for school in _SCHOOLS
        for each in spell_options(tables, school)
    ]


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    skill = skill_field(form)
    own_fields = [POINTS, _SCHOOL, IN_MIND, _REUSABLE, skill]
    help = "A spirit or sorcery spell replaces one of the same name. A divine one is one more use."
    for row in ask_spells(ask, form, _spell_options(hero.tables, form), own_fields, help):
        school = row.item.school if isinstance(row.item, Spell) else cast(School, row.values[_SCHOOL.id])
        spell = known_spell(row, school, bool(row.values.get(_REUSABLE.id)))
        spell = worded_like(spell, hero.known_spells())
        if school != "divine":
            hero.spells = {
                old.id: old for old in hero.known_spells() if (old.key, old.school) != (spell.key, school)
            }
        hero.learn_copy(spell)
        if school == "sorcery":
            teach(hero, form, sorcery_skill(hero, spell), int(row.values[skill.id]))
    review_spells(ask, hero, form.question("book_wording"))
    if (free := hero.free_int.value) < 0:
        ask.note(
            f"The spells in mind are {counted(-free, 'point')} more than the INT you began with.", "RQ3-48"
        )


def _own_skill(name: str) -> Skill:
    return Skill.written_in(name, help="A skill of your own.", category="knowledge", base=0)


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    number = skill_field(form)
    categories = menu("category", "Category", [row.id for row in hero.tables[CATEGORIES]], "knowledge")
    options = [
        Option(row.id, row.name, row.help, row, fields=[number] if row.sorcery else [number, _SUBJECT])
        for row in hero.tables[SKILLS]
        if row.needs_subject or row.sorcery or row.id == "speak_other"
    ]
    skills = Rows(
        form.question("skills"),
        "More skills",
        "A language, a craft, an art of sorcery, or any skill that you write in.",
        "RQ3-44",
        options=options,
        custom=_own_skill,
        custom_fields=[number, categories],
    )
    for row in ask(skills).value:
        skill = row.item
        subject = written(row, _SUBJECT.id)
        if category := written(row, categories.id):
            skill = skill.model_copy(update={"category": category})
        ability = hero.abilities.get(skill_id(skill, subject)) or build_skill(hero, skill, subject)
        teach(hero, form, ability.score, int(row.values[number.id]))
