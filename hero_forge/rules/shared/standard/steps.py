"""The shop, the form for a character from paper, and life after creation."""

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Currency
from hero_forge.engine.belongings.writing_in import ATTACK, LEAST_COST, own_spell
from hero_forge.engine.fields import QUANTITY
from hero_forge.engine.game import Step
from hero_forge.engine.questions import Catalogue, options_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.shared.belongings import ask_belongings, ask_losses, ask_shop, ask_spells, offer
from hero_forge.rules.shared.forms import LIFE, PAPER, Form, ask_move, ask_species, copy_money, copy_totals
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player
from hero_forge.rules.shared.standard.hero import StandardHero
from hero_forge.rules.shared.standard.tables import ARMOUR, GEAR, SPELLS, WEAPONS

_USUAL_CHARACTERISTIC = 10


@table_cache()
def _listed(tables: Tables, currency: Currency) -> list[Item]:
    return [row.item(currency) for row in (*tables[WEAPONS], *tables[ARMOUR], *tables[GEAR])]


def _shop(ask: Interview, hero: StandardHero) -> None:
    wares = [offer(item, QUANTITY) for item in _listed(hero.tables, hero.currency) if not item.natural]
    ask_shop(ask, hero, wares, "")


def _paper(ask: Interview, hero: StandardHero) -> None:
    ask_name(ask, hero, "", lambda _: "")
    hero.player = ask_player(ask, "")
    with ask.section("Species and characteristics"):
        ask_species(ask, hero, PAPER)
        copy_totals(ask, hero.characteristics.values(), _USUAL_CHARACTERISTIC, least=1)
        ask_move(ask, hero, PAPER)
    with ask.section("Skills", "Each starts at its base chance. Type the totals that differ."):
        copy_totals(ask, hero.scores.skills.values())
    copy_money(ask, hero)
    _things_and_spells(ask, hero, PAPER)
    ask_notes(ask, hero, "")


def _life(ask: Interview, hero: StandardHero) -> None:
    ask_losses(ask, hero, LIFE)
    _things_and_spells(ask, hero, LIFE)
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        ask_move(ask, hero, LIFE)


def _things_and_spells(ask: Interview, hero: StandardHero, form: Form) -> None:
    goods = [
        offer(item, ATTACK) if item.weapon else offer(item) for item in _listed(hero.tables, hero.currency)
    ]
    catalogue = Catalogue(goods, locations=hero.PLAN.names, own_fields={"weapon": [ATTACK]})
    for item in ask_belongings(ask, hero, form, catalogue):
        if item.weapon:
            skill = hero.skill_with(item)
            form.bring_to(skill, int(item.values[ATTACK.id]) or skill.value)
    for row in ask_spells(ask, form, options_for(hero.tables[SPELLS]), [LEAST_COST]):
        hero.learn(own_spell(row.item, row.values) if isinstance(row.item, str) else row.item.spell())


SHOP_STEP = Step("shop", "Equipment", "Fit yourself out for the road.", _shop)
PAPER_STEP = Step(PAPER.id, "From paper", "Copy the totals from your sheet. Only the name is needed.", _paper)
LIFE_STEP = Step(LIFE.id, "Gains and losses", "What the road has given and taken. No budget applies.", _life)
