"""What background choices can buy, and at what price, given all that was bought before."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, cached_property, partial

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.questions import Option, Pricer, Taken
from hero_forge.engine.questions.rows import Remark
from hero_forge.engine.tables.provenance import FROM_THE_GAME
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.advice.choices import as_a_last_purchase
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, within_scale
from hero_forge.rules.rqaig.skill_figures import SkillFigures, against_a_slot, with_its_modifier
from hero_forge.rules.rqaig.skills import (
    HIGHEST_RUNG,
    SORCERY_SKILLS,
    Skill,
    buying_cost,
    entry_names,
    raising_cost,
    rung,
    specialty,
    taught,
    teachers_by_skill,
    unnamed,
)
from hero_forge.rules.rqaig.standings import magic_in_figures, standing_in_words, wealth_in_lunars
from hero_forge.rules.rqaig.steps.profession import is_native, is_own_language
from hero_forge.rules.rqaig.tables import (
    CULTURES,
    PROFESSIONS,
    SKILLS,
    WEALTH_LEVELS,
    Cult,
    Profession,
    listed_value,
)
from hero_forge.rules.rqaig.wares import Changing, Entering, Learning, Trade, Ware

STANDINGS = ("magic", "wealth", "renown")
LEVEL_PRICE = 2
LEVEL_REFUND = 1
_DIFFICULTIES: dict[str, Number] = {"easy": Fraction(1, 2), "medium": 1, "hard": 2}
_DIFFICULTY = Field(
    "difficulty",
    "Difficulty",
    "medium",
    choices=[("easy", "Easy: half price"), ("medium", "Medium"), ("hard", "Hard: double price")],
)
_SUBSKILL = Field("subskill", "Subskill, at half price", "")
_NAME = Field("name", "Name", "")
_PERMISSION = "Needs “{}”, on the Campaign page."


def learnt(ware: Learning | Changing, values: Values, game: int) -> tuple[Skill, int]:
    """The skill that a row comes to, and its level."""
    skill = ware.skill
    if name := str(values.get(_NAME.id, "")).strip():
        skill = specialty(skill.row, name)
    if subskill := str(values.get(_SUBSKILL.id, "")).strip():
        skill = skill.narrowed(subskill)
    lowered = isinstance(ware, Changing) and ware.lower
    return skill, int(values.get("level", game - 1 if lowered else game))


def options_needed(rows: Sequence[Taken[Ware]]) -> set[str]:
    """Of those that cannot be told from the hero's skills."""
    traded = [row.item.standing for row in rows if isinstance(row.item, Trade)]
    needed = {
        "more_trades": len(set(traded)) < len(traded),
        "foreign_professions": any(isinstance(row.item, Entering) and row.item.culture for row in rows),
        "subskills": any(str(row.values.get(_SUBSKILL.id, "")).strip() for row in rows),
    }
    return {id for id, is_needed in needed.items() if is_needed}


class ChoicePricer(Pricer[Ware]):
    def __init__(self, hero: Adventurer, standings: dict[str, int], free: dict[str, Skill]) -> None:
        self._hero = hero
        self._tables = hero.tables
        self._figures = SkillFigures(hero)
        self._start = standings
        self._free = free
        self._now = dict(standings)
        self._professions: list[Profession] = []
        self._teachers: dict[str, Profession] = {}  # by skill: the first of them that has it
        self._enter(hero.profession.value)
        self._cultures: set[str] = set()
        self._fields: dict[tuple[int, Number | None], list[Field]] = {}
        self._known = dict(free)
        self._changed: set[str] = set()
        self._has_cult_skill = self._has_sorcery_skill = False

    def stock(self) -> Iterable[str]:
        """What can be had comes first: the trades, then the lists that are open, then the rest."""
        return dict.fromkeys(
            [*self._open_wares(), *sorted(teachers_by_skill(self._tables)), *self._hero.all_skills]
        )

    def shortlist(self) -> Iterable[str]:
        allowed = self._hero.options
        shut = tuple(f"{way}_" for way in ("raise", "lower") if f"{way}_skills" not in allowed)
        return (id for id in self._open_wares() if id not in self._known and not id.startswith(shut))

    def _open_wares(self) -> list[str]:
        lists = [row.optional + row.basic for row in self._professions]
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
            return self._trade(id, Trade(rest, 1 if verb == "more" else -1))
        if verb == "enter":
            profession, _, culture = rest.partition("_of_")
            row = self._tables[PROFESSIONS].get(profession)
            offered = row and (not culture if is_native(self._hero, row) else culture in row.cultures)
            return self._entering(id, Entering(row, culture)) if row and offered else None
        if verb in ("raise", "lower") and rest in self._free:
            return self._changing(id, self._free[rest], verb == "lower")
        if verb == "own" and (family := self._tables[SKILLS].get(rest)):
            return self._learning(id, unnamed(family))
        skill = self._hero.all_skills.get(id)
        return self._learning(id, skill) if skill and not is_own_language(self._hero, skill) else None

    def price(self, option: Option[Ware], values: Values) -> Number:
        ware = option.value
        game = self._hero.level
        if isinstance(ware, Learning):
            cost = ware.cost
            if _DIFFICULTY.id in values:
                cost *= _DIFFICULTIES[str(values[_DIFFICULTY.id])]
            if str(values.get(_SUBSKILL.id, "")).strip():
                cost = Fraction(cost, 2)
            return buying_cost(cost, game, int(values.get("level", game)))
        if isinstance(ware, Changing) and not ware.lower:
            return raising_cost(ware.cost, game, int(values["level"]))
        return option.price

    def within(self, option: Option[Ware], left: Number) -> Values:
        if isinstance(ware := option.value, Learning):
            for level in reversed(self._levels(ware.skill)):
                if buying_cost(ware.cost, self._hero.level, level) <= left:
                    return {"level": str(level)}
        return {}

    def record(self, row: Taken[Ware]) -> Remark:
        ware = row.item
        if isinstance(ware, Trade):
            self._now[ware.standing] += ware.levels
            return standing_in_words(self._tables, ware.standing, self._now[ware.standing])
        if isinstance(ware, Entering):
            self._enter(ware.profession)
            self._cultures.add(ware.culture)
            return "Puts its skills on sale."
        skill, level = learnt(ware, row.values, self._hero.level)
        self._known[skill.id] = skill
        if isinstance(ware, Changing):
            self._changed.add(skill.id)
        else:
            self._has_cult_skill |= row.option.id not in self._teachers
            self._has_sorcery_skill |= skill.row.id in SORCERY_SKILLS
        remark = against_a_slot if skill.spell and isinstance(ware, Learning) else with_its_modifier
        return partial(remark, self._hero, skill, level)

    def _trade(self, id: str, trade: Trade) -> Option[Ware]:
        hero = self._hero
        name = trade.standing.title()
        now = self._now[trade.standing]
        after = now + trade.levels
        barred = ""
        moved = now - self._start[trade.standing]
        if not 0 <= after <= TOP_STANDING:
            barred = f"{name} runs from 0 to {TOP_STANDING}."
        elif moved * trade.levels < 0:
            barred = f"Remove your other {name} trade instead."
        elif moved and "more_trades" not in hero.options:
            barred = "Another level needs “Larger trades”, on the Campaign page."
        elif trade == Trade("magic", -1):
            if after < sum(hero.split.values()):
                barred = "Those levels are split among other forms of magic."
            elif self._has_cult_skill and not hero.is_initiate(after):
                barred = "The cult skills that you bought need an initiate’s Magic."
            elif self._has_sorcery_skill and not hero.level_in("sorcery", after):
                barred = "The sorcery skills that you bought need Magic 1."
        up = trade.levels > 0
        return Option(
            id,
            f"{'Raise' if up else 'Lower'} {name}",
            self._after_trade(trade.standing, now, within_scale(after)),
            trade,
            detail="" if barred else f"{now} to {after}",
            group="Magic, Wealth, Renown" if up else "Give up a level for a choice",
            barred=barred,
            rule=f"AIG-{62 + STANDINGS.index(trade.standing)}",
            price=LEVEL_PRICE if up else -LEVEL_REFUND,
            provenance=self._tables[WEALTH_LEVELS].provenance
            if trade.standing == "wealth"
            else FROM_THE_GAME,
            favour=not moved,
        )

    def _after_trade(self, standing: str, now: int, after: int) -> str:
        hero, tables = self._hero, self._tables
        if standing == "renown":
            return standing_in_words(tables, standing, after)
        if standing == "wealth":
            lunars = wealth_in_lunars(tables, after)
            return f"{lunars:,} Lunars for arms and goods, in place of {wealth_in_lunars(tables, now):,}."
        form = hero.form.value
        gives = magic_in_figures(tables, form, hero.level_in(form, after))
        was, becomes = hero.is_initiate(now), hero.is_initiate(after)
        rank = "" if was == becomes else f" You become {'an initiate' if becomes else 'a lay member'}."
        return f"You would have {gives}.{rank}"

    def _entering(self, id: str, entering: Entering) -> Option[Ware]:
        row, culture = entering.profession, entering.culture
        barred = ""
        if any(row is each for each in self._professions):
            barred = "Its skills are open to you already."
        elif culture and "foreign_professions" not in self._hero.options:
            barred = _PERMISSION.format("Foreign professions")
        return Option(
            id,
            f"Enter {row.name}",
            _opens(self._tables, row.basic + row.optional),
            entering,
            detail=self._tables[CULTURES][culture].name if culture else "",
            group="Other professions",
            aliases=(row.id,),
            barred=barred,
            rule="AIG-55" if culture else "AIG-54",
            provenance=row.provenance,
            price=2 if culture and culture not in self._cultures else 1,
            favour=0.1,
        )

    def _changing(self, id: str, skill: Skill, lower: bool) -> Option[Ware]:
        hero = self._hero
        barred = ""
        cost = self._listed_cost(self._professions[0], skill)
        name, percent = rung(self._tables, hero.level + (-1 if lower else 1))
        if ("lower_skills" if lower else "raise_skills") not in hero.options:
            barred = _PERMISSION.format("Lower basic skills" if lower else "Raise skills")
        elif skill.id in self._changed:
            barred = "You have changed its level already."
        elif lower and skill not in hero.basic.value:
            barred = "It came free with your culture, so there is no refund."
        elif lower and percent < skill.base:
            barred = f"That is below its base chance of {skill.base}%."
        levels = range(hero.level + 1, HIGHEST_RUNG + 1)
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
            fields=()
            if lower
            else (_level_field(self._tables, levels, levels[0], raising_cost, cost, hero.level),),
        )

    def _learning(self, id: str, skill: Skill) -> Option[Ware] | None:
        hero = self._hero
        teacher = self._teachers.get(id)
        cult = self._cult_skills.get(id)
        teachers = teachers_by_skill(self._tables).get(id, [])
        barred, rule = "", "AIG-47"
        if not (teachers or cult):
            return None
        if skill.id in self._known and not id.startswith("own_"):
            barred = "You have it already."
        elif not teacher and not (cult and hero.is_initiate(self._now["magic"])):
            if cult:
                barred, rule = f"For initiates of {cult.name}, from Magic 2.", "AIG-53"
            else:
                barred, rule = f"First enter {listed([row.name for row in teachers[:3]], 'or')}.", "AIG-54"
        elif skill.row.id in SORCERY_SKILLS and not hero.level_in("sorcery", self._now["magic"]):
            barred, rule = "Needs Magic 1 in sorcery.", "AIG-82"
        source = teacher.name if teacher else f"Cult of {cult.name}" if cult else "In other professions"
        cost = self._listed_cost(teacher, skill)
        percent = max(rung(self._tables, hero.level)[1], skill.base)
        option: Option[Ware] = Option(
            id,
            skill.name,
            self._figures.weapon(skill) or skill.help,
            Learning(skill, cost),
            detail="" if skill.id in self._known else self._figures.gain(skill),
            caution=self._figures.caution(skill),
            group=source,
            barred=barred,
            rule=rule,
            price=cost,
            provenance=skill.provenance,
            favour=as_a_last_purchase(hero, skill)
            if percent > skill.base and not id.startswith("own_")
            else 0,
        )
        repricing = [
            *([_DIFFICULTY] if skill.row.varies else []),
            *([_SUBSKILL] if skill.row.subskills and "subskills" in hero.options else []),
        ]
        option.fields = [
            *self._level_fields(skill, None if repricing else cost),
            *([_NAME] if id.startswith("own_") else []),
            *repricing,
        ]
        return option

    @cached_property
    def _cult_skills(self) -> dict[str, Cult]:
        return {id: cult for cult in reversed(self._hero.cults) for id in taught(self._tables, cult.skills)}

    def _enter(self, row: Profession) -> None:
        self._professions.append(row)
        self._teachers = dict.fromkeys(taught(self._tables, row.basic + row.optional), row) | self._teachers

    def _level_fields(self, skill: Skill, cost: Number | None) -> list[Field]:
        """They depend only on the base chance and the cost, which most skills share."""
        key = skill.base, cost
        if key not in self._fields:
            levels = self._levels(skill)
            game = self._hero.level
            field = _level_field(self._tables, levels, game, buying_cost, cost, game)
            self._fields[key] = [field] if len(levels) > 1 else []
        return self._fields[key]

    def _levels(self, skill: Skill) -> range:
        game = self._hero.level
        options = self._hero.options
        lowest = game
        while "cheaper_skills" in options and lowest and rung(self._tables, lowest - 1)[1] >= skill.base:
            lowest -= 1
        return range(lowest, (HIGHEST_RUNG if "raise_skills" in options else game) + 1)

    @staticmethod
    def _listed_cost(teacher: Profession | None, skill: Skill) -> Number:
        costs = teacher.costs if teacher else ()
        own = costs and (listed_value(costs, skill.id) or listed_value(costs, skill.row.id))
        return Fraction(own) if own else skill.cost


@cache
def _opens(tables: Tables, entries: tuple[str, ...]) -> str:
    return f"Opens {entry_names(tables, dict.fromkeys(entries))}."


@cache
def _level_field(
    tables: Tables,
    levels: range,
    default: int,
    pricing: Callable[[Number, int, int], Number],
    cost: Number | None,
    game: int,
) -> Field:
    """Each level has its price, unless there is no `cost` because another field changes it."""
    choices = []
    for level in levels:
        name, percent = rung(tables, level)
        price = "" if cost is None else f", costs {written(pricing(cost, game, level))}"
        choices.append((str(level), f"{name}, {percent}%{price}"))
    return Field("level", "Level", str(default), choices=choices)
