"""The lists that no budget limits, for life after creation and for a character from paper."""

from dataclasses import replace

from hero_forge.engine.belongings.writing_in import ATTACK, LEAST_COST, MOST_COST, own_spell
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Choice, Option, Rows, Text, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.belongings import catalogue
from hero_forge.rules.elric.hero import Adventurer, BoundBeing
from hero_forge.rules.elric.spells import spell_option, spell_table
from hero_forge.rules.elric.tables import SKILLS, SPELLS, USUAL_DURATION, Skill, SpellRow
from hero_forge.rules.shared.belongings import ask_belongings, ask_spells
from hero_forge.rules.shared.forms import Form
from hero_forge.rules.shared.questions import entry_id
from hero_forge.rules.shared.spells import ask_book_wording

_TOTAL = Field("total", "Total %", 0)
_BINDING = (Field("name", "Name", ""), Field("vessel", "Bound in", ""), Field("powers", "Powers", ""))
_BEINGS = (
    Option("demon", "Demon", "A demon bound to serve you.", "demon", fields=_BINDING),
    Option("elemental", "Elemental", "An elemental bound to serve you.", "elemental", fields=_BINDING),
)
_SIDES = (
    Option("none", "Nobody", "You have not declared for any force.", ""),
    *(
        Option(id, side, f"You openly serve {side}.", side)
        for id, side in (("chaos", "Chaos"), ("the_balance", "the Balance"), ("law", "Law"))
    ),
)


def ask_things_and_skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    with ask.section("Weapons, armour, mounts and gear"):
        for item in ask_belongings(ask, hero, form, catalogue(hero.tables)):
            if item.weapon:
                skill = hero.know_weapon(item).skill
                if total := int(item.values[ATTACK.id]):
                    hero.train(skill.id, total - skill.value, form.label, "")
    with ask.section("Further skills", folded=form.folded):
        _skills(ask, hero, form)
    hero.know_trained_weapons()


def ask_magic_and_loyalties(ask: Interview, hero: Adventurer, form: Form) -> None:
    with ask.section("Spells", folded=form.folded):
        _spells(ask, hero, form)
    show_spells(ask, hero, form.question("book_wording"))
    with ask.section("Demons and elementals", folded=form.folded):
        _bound_beings(ask, hero, form)
    with ask.section("Loyalties"):
        _loyalties(ask, hero, form)


@table_cache()
def _further_specialties(tables: Tables) -> list[Option[Skill]]:
    return [
        replace(option_for(row), fields=[Field("specialty", "Specialty", "", hints=row.specialties), _TOTAL])
        for row in tables[SKILLS]
        if row.specialties
    ]


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    def named(name: str) -> Skill:
        known = hero.skill_rows.get(slug(name))
        return known or Skill.written_in(name, id=f"added_{slug(name)}", help="A skill of your own.")

    help = "Pick a further specialty, or type any other skill. A total of 0 leaves it at its base chance."
    rows = Rows(
        form.question("skills"), "Skills", help, "",
        options=_further_specialties(hero.tables), custom=named, custom_fields=[_TOTAL],
    )  # fmt: skip
    for row in ask(rows).value:
        skill = row.item
        if "specialty" in row.values:
            id = f"{skill.id}_{form.id}_{row.id}"
            hero.skill_rows[id] = skill.model_copy(update={"id": id, "parent": skill.id})
            hero.specialise(id, str(row.values["specialty"]).strip() or "unnamed")
        else:
            id = skill.id
            hero.skill_rows[id] = skill
        now = hero.skill(id).value
        hero.train(id, (int(row.values[_TOTAL.id]) or now) - now, form.label, "")


def show_spells(ask: Interview, hero: Adventurer, wording: str, rule: str = "") -> None:
    """Those that are known, with the question whose id is `wording` for a book's owner to correct them."""
    if hero.spells:
        ask_book_wording(ask, hero, wording, rule)
        ask.show(spell_table("Spells that you know", hero.spells.values(), hero.characteristics["POW"].get()))


@table_cache(most=16)
def _grimoire(tables: Tables, power: Number | None) -> list[Option[SpellRow]]:
    return [spell_option(row, power) for row in tables[SPELLS]]


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "Pick one, or type an unlisted spell. INT limits how many you can hold in memory."
    listed = _grimoire(hero.tables, hero.characteristics["POW"].get())
    for row in ask_spells(ask, form, listed, (LEAST_COST, MOST_COST), help):
        spell = own_spell(row.item, row.values) if isinstance(row.item, str) else row.item.spell
        hero.learn(replace(spell, duration=spell.duration or USUAL_DURATION))


def _bound_beings(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "Each is printed on the back of your sheet."
    for row in ask(Rows(form.question("companions"), "Bound to you", help, "", options=_BEINGS)).value:
        words = {id: str(text).strip() for id, text in row.values.items()}
        name = f"{words['name']} ({row.item})" if words["name"] else row.option.label
        hero.bound.append(BoundBeing(entry_id(form.id, row), name, words["vessel"], words["powers"]))


def _loyalties(ask: Interview, hero: Adventurer, form: Form) -> None:
    help = "A church, or a lord of Law or Chaos, that you have joined."
    hero.cult = ask(Text(form.question("cult"), "Cult", help, "", default=hero.cult)).value
    help = "You may declare for a force whose points are 20 or more above both of the others."
    now = next(side.id for side in _SIDES if side.value == hero.declared_for)
    choice = Choice(
        form.question("declared"), "Declared for", help, "", options=_SIDES, default=now, menu=True
    )
    hero.declared_for = ask(choice).value
