"""The skills and professions in the catalogue of background choices. Each option is made once, and shared."""

from hero_forge.engine.questions import Option
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.advice.choices import as_a_last_purchase
from hero_forge.rules.rqaig.skill_figures import Learner, weapon_figures
from hero_forge.rules.rqaig.skills import (
    Skill,
    all_skills,
    entry_names,
    rung,
    teachers_by_skill,
    unnamed,
)
from hero_forge.rules.rqaig.steps.skill_prices import SkillPrices, listed_cost
from hero_forge.rules.rqaig.tables import CULTURES, PROFESSIONS, SKILLS, Profession
from hero_forge.rules.rqaig.wares import Entering, Learning, Ware


@table_cache()
def every_skill(tables: Tables) -> list[str]:
    """Those that a profession teaches come first."""
    return list(dict.fromkeys([*sorted(teachers_by_skill(tables)), *all_skills(tables)]))


@table_cache()
def skills_on_sale(tables: Tables) -> dict[str, Skill]:
    """By the id that buys each. `own_lore` is a lore that the player names."""
    return all_skills(tables) | {
        f"own_{row.id}": unnamed(row) for row in (*tables[SKILLS], *tables[SKILLS].hidden)
    }


@table_cache()
def where_taught(tables: Tables) -> dict[str, str]:
    """By skill, the bar on one who has entered none of the professions that teach it."""
    return {
        id: f"First enter {listed([row.name for row in teachers[:3]], 'or')}."
        for id, teachers in teachers_by_skill(tables).items()
    }


@table_cache(most=2048)  # a purchase changes few of the hundreds that are on offer
def skill_option(
    learner: Learner,
    prices: SkillPrices,
    id: str,
    teacher: Profession | None,
    group: str,
    known: bool,
    barred: str,
    rule: str,
) -> Option[Ware]:
    tables = learner.tables
    skill, is_own = skills_on_sale(tables)[id], id.startswith("own_")
    cost = listed_cost(teacher, skill)
    is_a_gain = rung(tables, learner.level)[1] > skill.base
    return Option(
        id,
        skill.name,
        weapon_figures(skill) or skill.help,
        Learning(skill, cost),
        detail="" if known else learner.gain(skill),
        caution=learner.caution(skill),
        group=group,
        barred=barred,
        rule=rule,
        price=cost,
        provenance=skill.provenance,
        favour=as_a_last_purchase(skill, learner.culture) if is_a_gain and not is_own else 0,
        fields=prices.learning_fields(skill, cost, is_own),
    )


@table_cache()
def profession_option(tables: Tables, profession: str, culture: str, barred: str, price: int) -> Option[Ware]:
    """`culture` is that of a foreign profession."""
    row = tables[PROFESSIONS][profession]
    return Option(
        f"enter_{row.id}_of_{culture}" if culture else f"enter_{row.id}",
        f"Enter {row.name}",
        f"Opens {entry_names(tables, dict.fromkeys(row.basic + row.optional))}.",
        Entering(row, culture),
        detail=tables[CULTURES][culture].name if culture else "",
        group="Other professions",
        aliases=(row.id,),
        barred=barred,
        rule="AIG-55" if culture else "AIG-54",
        provenance=row.provenance,
        price=price,
        favour=0.1,
    )
