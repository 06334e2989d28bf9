"""What background choices can buy, and at what price, given all that was bought before."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial

from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option, Pricer, Taken
from hero_forge.engine.questions.rows import Remark
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skill_figures import (
    against_a_slot,
    learner_of,
    with_its_modifier,
)
from hero_forge.rules.rqaig.skills import (
    SORCERY_SKILLS,
    Skill,
    is_own_language,
    rung,
    taught,
)
from hero_forge.rules.rqaig.steps.choice_options import (
    every_skill,
    profession_option,
    skill_option,
    skills_on_sale,
    where_taught,
)
from hero_forge.rules.rqaig.steps.profession import is_native
from hero_forge.rules.rqaig.steps.skill_prices import SkillPrices, learnt, listed_cost, subskill_in
from hero_forge.rules.rqaig.steps.trades import STANDINGS, Trades
from hero_forge.rules.rqaig.tables import PROFESSIONS, Cult, Profession
from hero_forge.rules.rqaig.wares import Changing, Entering, Learning, Trade, Ware

_PERMISSION = "Needs “{}”, on the Campaign page."


def options_needed(rows: Sequence[Taken[Ware]]) -> set[str]:
    """Of those that cannot be told from the hero's skills."""
    traded = [row.item.standing for row in rows if isinstance(row.item, Trade)]
    needed = {
        "more_trades": len(set(traded)) < len(traded),
        "foreign_professions": any(isinstance(row.item, Entering) and row.item.culture for row in rows),
        "subskills": any(subskill_in(row.values) for row in rows),
    }
    return {id for id, is_needed in needed.items() if is_needed}


class ChoicePricer(Pricer[Ware]):
    def __init__(self, hero: Adventurer, standings: dict[str, int], free: dict[str, Skill]) -> None:
        self._hero = hero
        self._tables = hero.tables
        self._learner = learner_of(hero)
        self._prices = SkillPrices.of(hero)
        self._trades = Trades(hero, standings)
        self._free = free
        self._professions: dict[str, Profession] = {}
        self._teachers: dict[str, Profession] = {}  # by skill: the first of them that has it
        self._enter(hero.profession.value)
        self._cultures: set[str] = set()
        self._known = dict(free)
        self._changed: set[str] = set()

    def stock(self) -> Iterable[str]:
        """What can be had comes first: the trades, then the lists that are open, then the rest."""
        return dict.fromkeys([*self._open_wares(), *every_skill(self._tables)])

    def shortlist(self) -> Iterable[str]:
        allowed = self._hero.options
        shut = tuple(f"{way}_" for way in ("raise", "lower") if f"{way}_skills" not in allowed)
        return (id for id in self._open_wares() if id not in self._known and not id.startswith(shut))

    def _open_wares(self) -> list[str]:
        lists = [row.optional + row.basic for row in self._professions.values()]
        lists[1:1] = [cult.skills for cult in self._hero.cults]
        skills = {id: skill for entries in lists for id, skill in taught(self._tables, entries).items()}
        ids = sorted(
            skills,
            key=lambda id: (
                id in self._free,
                self._hero.is_foreign(skills[id].weapon),
                skills[id].row.family,
            ),
        )
        ids[0:0] = [f"more_{standing}" for standing in STANDINGS]
        ids += [f"less_{standing}" for standing in STANDINGS]
        for row in self._tables[PROFESSIONS]:
            ids += (
                [f"enter_{row.id}"]
                if is_native(self._hero, row)
                else [f"enter_{row.id}_of_{id}" for id in row.cultures]
            )
        ids += [f"{way}_{id}" for way in ("raise", "lower") for id in self._free]
        return ids

    def quote(self, id: str) -> Option[Ware] | None:
        verb, _, rest = id.partition("_")
        if verb in ("more", "less") and rest in STANDINGS:
            return self._trades.quote(id, Trade(rest, 1 if verb == "more" else -1))
        if verb == "enter":
            profession, _, culture = rest.partition("_of_")
            row = self._tables[PROFESSIONS].get(profession)
            offered = row and (not culture if is_native(self._hero, row) else culture in row.cultures)
            return self._entering(row, culture) if row and offered else None
        if verb in ("raise", "lower") and rest in self._free:
            return self._changing(id, self._free[rest], verb == "lower")
        skill = skills_on_sale(self._tables).get(id)
        return (
            self._learning(id, skill) if skill and not is_own_language(skill, self._learner.culture) else None
        )

    def price(self, option: Option[Ware], values: Values) -> Number:
        ware = option.value
        if isinstance(ware, Learning):
            return self._prices.to_learn(ware, values)
        if isinstance(ware, Changing) and not ware.lower:
            return self._prices.to_raise(ware, values)
        return option.price

    def within(self, option: Option[Ware], left: Number) -> Values:
        return self._prices.within(option.value, left) if isinstance(option.value, Learning) else {}

    def record(self, row: Taken[Ware]) -> Remark:
        ware = row.item
        if isinstance(ware, Trade):
            return self._trades.record(ware)
        if isinstance(ware, Entering):
            self._enter(ware.profession)
            self._cultures.add(ware.culture)
            return "Puts its skills on sale."
        skill, level = learnt(ware, row.values, self._hero.level)
        self._known[skill.id] = skill
        if isinstance(ware, Changing):
            self._changed.add(skill.id)
        else:
            self._trades.has_cult_skill |= row.option.id not in self._teachers
            self._trades.has_sorcery_skill |= skill.row.id in SORCERY_SKILLS
        remark = against_a_slot if skill.spell and isinstance(ware, Learning) else with_its_modifier
        return partial(remark, self._hero, skill, level)

    def _entering(self, row: Profession, culture: str) -> Option[Ware]:
        barred = ""
        if row.id in self._professions:
            barred = "Its skills are open to you already."
        elif culture and "foreign_professions" not in self._hero.options:
            barred = _PERMISSION.format("Foreign professions")
        price = 2 if culture and culture not in self._cultures else 1
        return profession_option(self._tables, row.id, culture, barred, price)

    def _changing(self, id: str, skill: Skill, lower: bool) -> Option[Ware]:
        hero = self._hero
        barred = ""
        cost = listed_cost(hero.profession.value, skill)
        name, percent = rung(self._tables, hero.level + (-1 if lower else 1))
        if ("lower_skills" if lower else "raise_skills") not in hero.options:
            barred = _PERMISSION.format("Lower basic skills" if lower else "Raise skills")
        elif skill.id in self._changed:
            barred = "You have changed its level already."
        elif lower and skill not in hero.basic.value:
            barred = "It came free with your culture, so there is no refund."
        elif lower and percent < skill.base:
            barred = f"That is below its base chance of {skill.base}%."
        return Option(
            id,
            f"{'Lower' if lower else 'Raise'} {skill.name}",
            skill.help,
            Changing(skill, cost, lower),
            detail=f"to {name}, {percent}%",
            group="Change a basic skill",
            barred=barred,
            rule="AIG-59" if lower else "AIG-56",
            price=-Fraction(cost, 2) if lower else 2 * cost,
            fields=() if lower else (self._prices.raising_field(cost),),
        )

    def _learning(self, id: str, skill: Skill) -> Option[Ware] | None:
        hero = self._hero
        teacher = self._teachers.get(id)
        cult = self._cult_skills.get(id)
        elsewhere = where_taught(self._tables).get(id, "")
        if not (elsewhere or cult):
            return None
        known = skill.id in self._known
        barred, rule = "", "AIG-47"
        if known and not id.startswith("own_"):
            barred = "You have it already."
        elif not teacher and not (cult and hero.is_initiate(self._trades.now["magic"])):
            if cult:
                barred, rule = f"For initiates of {cult.name}, from Magic 2.", "AIG-53"
            else:
                barred, rule = elsewhere, "AIG-54"
        elif skill.row.id in SORCERY_SKILLS and not hero.level_in("sorcery", self._trades.now["magic"]):
            barred, rule = "Needs Magic 1 in sorcery.", "AIG-82"
        group = teacher.name if teacher else f"Cult of {cult.name}" if cult else "In other professions"
        return skill_option(self._learner, self._prices, id, teacher, group, known, barred, rule)

    @cached_property
    def _cult_skills(self) -> dict[str, Cult]:
        return {id: cult for cult in reversed(self._hero.cults) for id in taught(self._tables, cult.skills)}

    def _enter(self, row: Profession) -> None:
        self._professions[row.id] = row
        self._teachers = dict.fromkeys(taught(self._tables, row.basic + row.optional), row) | self._teachers
