"""Step 6: an occupation, with its skills, spells and money."""

from dataclasses import replace

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Option, Pick, Pool, Roll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.advice import spells as advice
from hero_forge.rules.elric.advice.occupation import Prospects
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.money import bronzes
from hero_forge.rules.elric.settings import OCCUPATION_POINTS
from hero_forge.rules.elric.spells import spell_option, spell_table
from hero_forge.rules.elric.steps.equipment import FREE_WEAPON_POINTS, free_weapons
from hero_forge.rules.elric.steps.skills import (
    RESTRICTED,
    add_specialties,
    fill_slots,
    skill_target,
    spend_freely,
    spend_points,
)
from hero_forge.rules.elric.tables import OCCUPATIONS, SPELLS, Occupation, SpellRow
from hero_forge.rules.shared.option_figures import in_columns
from hero_forge.rules.shared.spells import ask_book_wording

MOST_CHOSEN_SPELLS = 3
_FEW_SPELLS = 8
_FREE_WEAPON = f"Your free weapon needs {FREE_WEAPON_POINTS} points from your package and occupation."


def occupation(ask: Interview, hero: Adventurer) -> None:
    with ask.section(
        "Gamemaster’s options", "The odds of each occupation, and a free choice of spells.", folded=True
    ):
        weighted = ask(settings.WEIGHTED_OCCUPATIONS).value
        any_spell = ask(settings.ANY_SPELL).value
    chosen = _choose(ask, hero, weighted)
    hero.first_spells = Answer(chosen.question)
    if not chosen.known:  # The purse is not known either, so give it a part that waits.
        hero.money.add(lambda: chosen.value.bronzes if chosen.value else 0, "Occupation", "ELR-27")
    row = hero.occupation = chosen.value
    ask.pane("Skills" if row else "Way of life")
    if row:
        _take_up(hero, row)
        if weighted:
            hero.options.add(settings.WEIGHTED_OCCUPATIONS.id)
    else:
        _invent(ask, hero)
    hero.facts["occupation"] = hero.occupation_name
    ask.summary(hero.role)
    add_specialties(ask, hero, "occupation")
    with ask.section():
        _learn(ask, hero, row)
    power = hero.characteristics["POW"].get()
    too_weak = power is not None and power < SORCERERS_POWER
    if not too_weak:
        ask.pane("Spells")
    with ask.section(f"Spells (need POW {SORCERERS_POWER})" if too_weak else "", folded=too_weak):
        _spells(ask, hero, row, any_spell)
    if any_spell and hero.spells:
        hero.options.add(settings.ANY_SPELL.id)
    ask_book_wording(ask, hero, "book_wording", "ELR-25")
    if any(hero.spells[each.id] != each.spell for each in hero.first_spells.get(())):
        ask.show(spell_table("As your book has them", hero.spells.values(), power))


def _choose(ask: Interview, hero: Adventurer, weighted: bool) -> Answer[Occupation | None]:
    options = _occupations(hero.tables, weighted)
    likely = Prospects(hero, by_population=weighted)
    return ask(replace(settings.occupation(hero.tables), options=options, favours=likely.occupations))


@table_cache()
def _occupations(tables: Tables, weighted: bool) -> list[Option[Occupation | None]]:
    options = [replace(option) for option in settings.occupation(tables).options]
    for option in options:
        if row := option.value:
            option.group = row.group
            if weighted:
                option.span = row.weighted_low, row.weighted_high
    return options


def _take_up(hero: Adventurer, row: Occupation) -> None:
    hero.occupation_name, hero.role = row.name, row.short_name
    hero.money.add(row.bronzes, row.short_name, "ELR-27", None if row.bronzes_verified else row)


def _invent(ask: Interview, hero: Adventurer) -> None:
    help = "What your sheet should call your way of life."
    name = ask(Text("occupation_name", "Your occupation", help, "ELR-28", default="Adventurer")).value
    hero.occupation_name = hero.role = name
    help = "What your way of life has left you with."
    savings = ask(Roll("savings_roll", "Savings", help, "ELR-30", dice="2D100", outcome=bronzes))
    hero.money.add(lambda: savings.value.total, "Savings: 2D100", "ELR-30")


def _learn(ask: Interview, hero: Adventurer, row: Occupation | None) -> None:
    pool = Pool("occupation", hero.role, OCCUPATION_POINTS, "ELR-24" if row else "ELR-28", unspent="error")
    if row:
        ids = fill_slots(ask, hero, "occupation", pool.rule, row.skills)
        trade = hero.trade_skills()
        targets = [skill_target(hero, hero.skill_rows[id], 3 if id in trade else 1) for id in ids]
        raised = spend_points(ask, hero, "occupation", pool, targets, ids, _FREE_WEAPON)
    else:
        raised = spend_freely(ask, hero, "occupation", pool, RESTRICTED, _FREE_WEAPON)
    hero.early_training = hero.trained.copy()
    if raised and not free_weapons(hero):
        message = (
            f"You get no free weapon unless this step and the last give one {FREE_WEAPON_POINTS} points."
        )
        ask.warn(message, "ELR-46")


@table_cache()
def _listed_spells(tables: Tables) -> list[SpellRow]:
    listed = {id for row in tables[OCCUPATIONS] for id in row.spells}
    return [spell for spell in tables[SPELLS] if spell.id in listed]


def _spells(ask: Interview, hero: Adventurer, row: Occupation | None, any_spell: bool) -> None:
    table = hero.tables[SPELLS]
    if row and not any_spell:
        offered, most = [table[id] for id in row.spells], len(row.spells)
    else:
        offered, most = list(table) if any_spell else _listed_spells(hero.tables), MOST_CHOSEN_SPELLS
    power = hero["POW"]
    barred = hero.bar_to_spells
    useful = advice.useful_spells(hero, offered, most)
    options = [spell_option(each, power, barred, favour=each.id in useful) for each in offered]
    for option in options:
        if len(partners := [each.name for each in offered if each.id in option.value.needs]) == 1:
            option.detail = in_columns(option.detail, f"needs {partners[0]}")
        if len(options) <= _FEW_SPELLS:
            option.group = ""
    hero.first_spells = ask(
        Pick(
            "spells",
            "Spells",
            "Each adds 1 Chaos point. Take none, and you get +20 to three skills or +3 to a characteristic.",
            "ELR-25" if row else "ELR-29",
            options=options,
            most=most,
            usual=advice.spell_count(hero, useful, most),
        )
    )
    for chosen in hero.first_spells.value:
        hero.learn(chosen.spell)
        hero.chaos.add(1, f"Learnt {chosen.name}", "ELR-26")
