"""The lists that later life and the paper form share: belongings, spells, skills, cults and Renown."""

from dataclasses import replace

from hero_forge.engine.belongings.writing_in import POINTS_LEARNT, SKILLS_WITH_IT, own_spell
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.questions import Option, Rows, Taken, options_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import slug
from hero_forge.rules.rqaig.belongings import catalogue, weapon_id
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, Reputation
from hero_forge.rules.rqaig.skills import SORCERY_SKILLS, Skill, all_skills, specialty
from hero_forge.rules.rqaig.spell_blocks import spell_effects
from hero_forge.rules.rqaig.spells import KINDS, KnownSpell, listed_spell, spell_id, written_in_spell
from hero_forge.rules.rqaig.steps.subjects import ask_subjects
from hero_forge.rules.rqaig.tables import (
    BATTLE_SPELLS,
    CATEGORIES,
    CULTS,
    DIVINE_SPELLS,
    SKILLS,
    SORCERY_SPELLS,
    BattleSpell,
    Cult,
    DivineSpell,
    SpellRow,
)
from hero_forge.rules.runequest.forms import (
    ask_companions,
    skill_field,
    teach,
    teach_weapon,
    written,
)
from hero_forge.rules.shared.belongings import ask_belongings, ask_spells
from hero_forge.rules.shared.forms import LIFE, Form
from hero_forge.rules.shared.spells import ask_book_wording

_POINTS = Field("points", "Points", 1, least=1, most=99)
_RANK = menu("rank", "Rank", ("initiate", "lay member", "acolyte", "priest", "rune lord"))
_BATTLE_KINDS = ("cult", "spirit")
_KIND = menu("kind", "Kind", KINDS)


def ask_things(ask: Interview, hero: Adventurer, form: Form) -> None:
    had = [item for item in hero.items.values() if item.weapon]
    added = ask_belongings(ask, hero, form, catalogue(hero.tables))
    kept = {weapon_id(item) for item in had if item.id in hero.items}
    for item in had:
        if weapon_id(item) not in kept:
            hero.disarm(item)
    for item in added:
        taught = any(item.values.get(each.id) for each in (*SKILLS_WITH_IT, *POINTS_LEARNT))
        if item.weapon and (item.quantity or taught):
            hero.arm(item)
            with ask.section():  # a total waits for the characteristics
                teach_weapon(hero, item, *hero.skills_with(item))
            if not item.quantity and hero.used_as(item) is not item:
                hero.disarm(item)


def ask_learning(ask: Interview, hero: Adventurer, form: Form) -> None:
    for part in _spells, _skills, _cults, _reputations:
        with ask.section():
            part(ask, hero, form)
    ask_companions(ask, hero, form, "AIG-89")


@table_cache()
def _spell_options(tables: Tables, form: Form) -> list[Option[SpellRow]]:
    def offer(row: SpellRow, kind: str, group: str, fields: list[Field]) -> Option[SpellRow]:
        spell = listed_spell(kind, row)
        cost = "1 or more" if isinstance(row, BattleSpell) and not row.points else spell.cost
        return Option(
            spell.id, row.name, spell.description, row,
            detail=f"costs {cost}", group=group, provenance=spell.provenance, fields=fields,
        )  # fmt: skip

    return [
        *(
            offer(row, "battle", "Cult or spirit magic", [] if row.points else [_POINTS])
            for row in tables[BATTLE_SPELLS]
        ),
        *(
            offer(row, "divine", "Divine magic", [replace(_POINTS, default=row.points, least=row.points)])
            for row in tables[DIVINE_SPELLS]
        ),
        *(offer(row, "sorcery", "Sorcery", [skill_field(form)]) for row in tables[SORCERY_SPELLS]),
    ]


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "Cult or spirit magic replaces a spell of the same name. Divine points add up."
    own_fields = [_POINTS, _KIND, skill_field(form)]
    added = set()
    for row in ask_spells(ask, form, _spell_options(hero.tables, form), own_fields, help):
        spell = _spell_from(hero, row)
        added.add(spell.id)
        if spell.kind == "divine":
            hero.learn_divine(spell)
        else:
            hero.learn(spell)
        if spell.kind == "sorcery":
            own = replace(
                specialty(hero.tables[SKILLS]["sorcery_spell"], spell.name), id=spell.skill, name=spell.name
            )
            teach(hero, form, hero.skill(hero.all_skills.get(spell.skill, own)), int(row.values["skill"]))
    ask_subjects(ask, hero, [spell for spell in hero.known_spells if spell.id in added], form)
    ask_book_wording(ask, hero, form.question("book_wording"))
    if hero.spells:
        ask.show(spell_effects(hero))


def _spell_from(hero: Adventurer, row: Taken[SpellRow | str]) -> KnownSpell:
    listed = row.item
    points = int(row.values.get(_POINTS.id, 0))
    if isinstance(listed, str):
        kind = written(row, _KIND.id)
        if kind in _BATTLE_KINDS:
            kind = _held_as(hero, own_spell(listed, row.values).id) or kind
        return written_in_spell(kind, listed, points, row.values)
    if isinstance(listed, BattleSpell):
        usual = "spirit" if hero.form.get("") == "spirit" else "cult"
        return listed_spell(_held_as(hero, listed.id) or usual, listed, listed.points or points)
    return listed_spell("divine" if isinstance(listed, DivineSpell) else "sorcery", listed, points)


def _held_as(hero: Adventurer, battle_spell: str) -> str:
    return next((kind for kind in _BATTLE_KINDS if spell_id(kind, battle_spell) in hero.spells), "")


@table_cache()
def _skill_options(tables: Tables, form: Form) -> list[Option[Skill]]:
    return [
        Option(
            skill.id, skill.name, "" if skill.is_specialty else skill.help, skill,
            detail=f"base {skill.base}%", group=skill.row.name if skill.is_specialty else "Sorcery",
            fields=[skill_field(form)],
        )
        for skill in all_skills(tables).values()
        if skill.is_specialty or (form is LIFE and skill.id in SORCERY_SKILLS)
    ]  # fmt: skip


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    def own_skill(name: str) -> Skill:
        return replace(
            specialty(hero.tables[SKILLS]["lore"], name),
            id=f"own_{slug(name)}",
            name=name,
            base=0,
            help="A skill of your own.",
        )

    categories = menu("category", "Category", [row.id for row in hero.tables[CATEGORIES]], "knowledge")
    skills = Rows(
        form.question("skills"),
        "More skills",
        "A language, a lore, a craft, or any skill that you write in.",
        "AIG-34",
        options=_skill_options(hero.tables, form),
        custom=own_skill,
        custom_fields=[skill_field(form), categories],
    )
    for row in ask(skills).value:
        skill = row.item
        if category := written(row, categories.id):
            skill = replace(
                skill,
                row=skill.row.model_copy(update={"id": skill.id, "category": category, "status": "own"}),
            )
        teach(hero, form, hero.skill(skill), int(row.values["skill"]))


def _cults(ask: Interview, hero: Adventurer, form: Form) -> None:
    cults = Rows(
        form.question("cults"),
        "Cults",
        "Join one, or add your own again to change your rank in it.",
        "AIG-76",
        options=[replace(each, fields=[_RANK]) for each in options_for(hero.tables[CULTS])],
        custom=lambda name: Cult.written_in(name, shamanic=False, skills=(), divine_magic=()),
        custom_fields=[_RANK],
        bound_by="cult",
    )
    for row in ask(cults).value:
        hero.later_ranks[row.item.id] = written(row, _RANK.id)
        if row.item not in hero.cults:
            hero.cults.append(row.item)
    trade = hero.facts.get("occupation") or "Adventurer"
    hero.facts["cult"] = hero.cults[0].name if hero.cults else ""
    hero.role = f"{trade} of {hero.cults[0].name}" if hero.cults else trade


def _reputations(ask: Interview, hero: Adventurer, form: Form) -> None:
    fields = [
        Field("level", "Level", 1, least=1, most=TOP_STANDING + 1),
        Field("area", "Area", ""),
        Field("reason", "Reason", ""),
    ]
    options = [
        Option("general", "Renown", "Known to everyone in one area.", "", fields=fields),
        Option("positive", "Positive Renown", "It only wins friends.", "Positive", fields=fields),
        Option("negative", "Negative Renown", "It only frightens.", "Negative", fields=fields),
    ]
    help = "A name in another area. Write in a group for Renown with them alone."
    more = Rows(
        form.question("renown"),
        "Renown elsewhere",
        help,
        "AIG-95",
        options=options,
        custom=str,
        custom_fields=fields,
    )
    hero.reputations += [
        Reputation(written(row, "area"), int(row.values["level"]), row.item, written(row, "reason"))
        for row in ask(more).value
    ]
