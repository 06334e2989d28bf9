"""Step 6: where each period's years go."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Option, Text
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.rq3.abilities import build_skill, skill_id
from hero_forge.rules.rq3.advice.arms import ArmsAdvice
from hero_forge.rules.rq3.advice.career import usual_crafts
from hero_forge.rules.rq3.advice.choice import AdvisedChoice
from hero_forge.rules.rq3.belongings import weapon_item
from hero_forge.rules.rq3.hero import WORKING_AGE, Adventurer, Lesson, Period
from hero_forge.rules.rq3.tables import SKILLS, WEAPONS, Occupation, Skill, Weapon
from hero_forge.rules.rq3.weapon_menus import Pupil, parry_menu, weapon_menu
from hero_forge.rules.rq3.weapons import MAIN_SLOTS, wield
from hero_forge.rules.shared.option_figures import in_columns

_SAID_ONCE = (  # under the heading of the first period, and of the second
    "Base is your chance before any training, and is higher with your culture’s weapons.",
    "Your earlier choices carry on until you change them.",
)


def skills(ask: Interview, hero: Adventurer) -> None:
    training = _Training(ask, hero)
    with ask.section():
        periods = [period for period in hero.career.value if period.years]
        for place, period in enumerate(periods):
            ages = f"From {training.age} to {training.age + period.years}."
            help = " ".join([ages, *_SAID_ONCE[place : place + 1]])
            with ask.section(f"{period.name}, {counted(period.years, 'year')}", help):
                training.serve(period)
        if not periods:
            ask.note(
                "With no years of work, a skill is what anyone starts with, plus your modifier.",
                "RQ3-35",
            )
    for skill in hero.tables[SKILLS]:
        if not skill.sorcery:
            build_skill(hero, skill, lessons=training.lessons.get(skill.id, ()))
    for id, (skill, subject) in training.subjects.items():
        build_skill(hero, skill, subject, training.lessons[id])
    hero.trained_weapons.setdefault("fist", hero.tables[WEAPONS]["fist"])
    for weapon in hero.trained_weapons.values():
        wield(hero, weapon_item(weapon), training.lessons)
    _show_results(ask, hero)


def _show_results(ask: Interview, hero: Adventurer) -> None:
    trained = [each.score for each in hero.abilities.values() if each.lessons]
    scores = trained or [each.score for each in hero.abilities.values() if each.base]
    columns = Column(width=4), Column(width=1, align="right", style="strong")
    lines = [Line((score.label, score)) for score in sorted(scores, key=lambda each: -(each.get() or 0))]
    ask.show(Listing("What the years taught you" if trained else "Your skills", columns, lines, split=3))
    if trained:
        ask.summary(f"{len(trained)} trained")
        cap = "Base and years count up to 100." if hero.capped else ""
        with ask.section("How each skill adds up", cap, folded=True):
            ask.show(_workings(hero))


def _workings(hero: Adventurer) -> Listing:
    """Each skill that the career raised, as its parts."""
    columns = (
        Column("Skill", 3.4),
        Column("Years × points a year", 2.6, "right"),
        Column("Base", 0.9, "right"),
        Column("Modifier", 1.3, "right"),
        Column("Total", 1, "right", "strong"),
    )
    lines = [
        Line(
            (
                each.score.label,
                " + ".join(f"{lesson.years} × {lesson.multiplier}" for lesson in each.lessons),
                str(each.base),
                each.modifier,
                each.score,
            )
        )
        for each in sorted(hero.abilities.values(), key=lambda each: each.score.label)
        if each.lessons
    ]
    return Listing("", columns, lines)


def _gain(period: Period, yearly: int) -> str:
    return f"{period.years * yearly}% ({yearly} a year)"


def _minor_choices(period: Period) -> str:
    """Those that few players change, as the title of their fold."""
    taught = {id for teacher in period.teachers for id, _ in teacher.multipliers}
    names = ["kind of dagger"] if "dagger_attack" in taught else []
    if taught & {"read_write", "speak_language"}:
        names.append("languages")
    return " and ".join(names)


@table_cache(most=256)
def _with_subjects(tables: Tables, *teachers: Occupation) -> list[tuple[Skill, int]]:
    """The skills that they teach which need a subject, each with its points a year."""
    yearly: Counter[str] = Counter()
    for teacher in teachers:
        yearly.update(dict(teacher.multipliers))
    found = ((tables[SKILLS].get(id), points) for id, points in yearly.items())
    return [(skill, points) for skill, points in found if skill and skill.needs_subject]


class _Training:
    """Asks each period's choices. One made in an earlier period is the default in the next."""

    def __init__(self, ask: Interview, hero: Adventurer) -> None:
        self._ask = ask
        self._hero = hero
        self._advice = ArmsAdvice(hero)
        self._before: dict[str, str] = {"dagger": "dagger"}
        self._dropped = ""  # why the next defence has no default
        self.age = WORKING_AGE  # at the end of the last period that was begun
        self.lessons: dict[str, list[Lesson]] = defaultdict(list)  # by score id
        self.subjects: dict[str, tuple[Skill, str]] = {}

    def serve(self, period: Period) -> None:
        self.age += period.years
        self._hero.last_weapons = {}
        taught = dict(period.occupation.multipliers)
        main = self._attack(period, "weapon", "Main weapon", MAIN_SLOTS, taught)
        self._defence(period, main, taught)
        self._attack(period, "missile", "Missile weapon", ["missile"], taught)
        subjects = self._subjects(period, lambda skill: skill.id != "read_write")
        rare = f"{period.occupation.name}: {_minor_choices(period)}"
        with self._ask.section(rare, folded=True):
            self._attack(period, "dagger", "Dagger", ["dagger"], taught)
            subjects |= self._subjects(period, lambda skill: skill.id == "read_write")
            self._teach(period, subjects)

    def _subjects(self, period: Period, wanted: Callable[[Skill], bool]) -> dict[str, Answer[str]]:
        """By skill."""
        yearly = _with_subjects(self._hero.tables, *period.teachers)
        return {skill.id: self._subject(period, skill, points) for skill, points in yearly if wanted(skill)}

    def _teach(self, period: Period, subjects: Mapping[str, Answer[str]]) -> None:
        rows = self._hero.tables[SKILLS]
        for teacher in period.teachers:
            rule = "RQ3-34" if teacher is period.initiate else "RQ3-35"
            for id, multiplier in teacher.multipliers:
                lesson = Lesson(teacher, period.years, multiplier, rule)
                skill = rows.get(id)
                if id == "speak_language":
                    self._language(period, lesson)
                elif skill and skill.needs_subject:
                    if subjects[id].known:
                        self._learn(skill, subjects[id].value, lesson)
                elif id == "fist_attack" or (skill and id != "dodge"):
                    self.lessons[id].append(lesson)

    def _learn(self, skill: Skill, subject: str, lesson: Lesson) -> None:
        self.subjects.setdefault(skill_id(skill, subject), (skill, subject))
        self.lessons[skill_id(skill, subject)].append(lesson)

    def _subject(self, period: Period, skill: Skill, yearly: int) -> Answer[str]:
        id = f"subject_{skill.id}"
        own = (self._hero.language or "own") if skill.id == "read_write" else ""
        hints = skill.subjects or ("Trade speech",)
        default = self._before.get(id, own)
        usual = usual_crafts(period.occupation) if skill.id == "craft" and not default else ()
        help = f"The one that you name gains {_gain(period, yearly)}."
        answer = self._ask(
            Text(
                id + period.suffix,
                skill.name,
                help,
                "RQ3-44",
                required=True,
                default=default,
                hints=hints,
                suggest=(lambda chance: chance.choice(usual)) if usual else None,
            )
        )
        self._before[id] = answer.get("")
        return answer

    def _language(self, period: Period, lesson: Lesson) -> None:
        help = f"It gains {_gain(period, lesson.multiplier)}. Left empty, it is your own."
        name = self._ask(Text(f"spoken{period.suffix}", "Language practised", help, "RQ3-44")).value
        if slug(name) in ("", slug(self._hero.language)):
            self.lessons["speak_own"].append(lesson)
        else:
            self._learn(self._hero.tables[SKILLS]["speak_other"], name, lesson)

    def _pupil(self, modifier: Score, gain: int) -> Pupil:
        hero = self._hero
        learnt = tuple(
            (id, sum(lesson.years * lesson.multiplier for lesson in lessons))
            for id, lessons in self.lessons.items()
            if id.endswith(("_attack", "_parry")) or id == "dodge"  # all that a menu shows
        )
        strength = hero.characteristics["STR"].get()
        dexterity = hero.characteristics["DEX"].get()
        last = WORKING_AGE + sum(period.years for period in hero.career.value)
        until = self.age if self.age < last else 0
        culture = hero.culture.value.id
        return Pupil(culture, strength, dexterity, modifier.get(), hero.capped, gain, learnt, until)

    def _choose(
        self,
        period: Period,
        id: str,
        label: str,
        help: str,
        rule: str,
        options: Sequence[Option[Weapon | None]],
        favour: Callable[[Weapon | None], float],
    ) -> Answer[Weapon | None]:
        default = self._before.get(id, "")
        answer = self._ask(
            AdvisedChoice(
                id + period.suffix,
                label,
                help,
                rule,
                options=options,
                default=default,
                menu=True,
                favour=favour,
            )
        )
        if answer.known:
            weapon = answer.value
            self._before[id] = weapon.id if weapon else "dodge"
            if weapon:
                self._hero.trained_weapons[weapon.id] = self._hero.last_weapons[weapon.id] = weapon
        return answer

    def _attack(
        self, period: Period, id: str, label: str, slots: Sequence[str], taught: dict[str, int]
    ) -> Weapon | None:
        multipliers = {slot: taught[f"{slot}_attack"] for slot in slots if f"{slot}_attack" in taught}
        if not multipliers:
            return None
        options: list[Option[Weapon]] = []
        for slot, each in multipliers.items():
            pupil = self._pupil(self._hero.attack_modifier, period.years * each)
            options += weapon_menu(self._hero.tables, pupil, slot, "attack")
        gains = [_gain(period, each) for each in multipliers.values()]
        help, rule = f"Its attack gains {gains[0]}.", "RQ3-41"
        if len(multipliers) > 1:
            help, rule = f"One-handed gains {gains[0]}; two-handed, {gains[1]}.", "RQ3-42"
        before = self._before.get(id)
        weapon = self._choose(period, id, label, help, rule, options, self._advice.attack).get(None)
        if id == "weapon" and weapon and weapon.id != before:
            self._drop_unfit_defence(weapon)
        if weapon:
            lesson = Lesson(period.occupation, period.years, multipliers[weapon.slot], rule)
            self.lessons[f"{weapon.id}_attack"].append(lesson)
        return weapon

    def _drop_unfit_defence(self, main: Weapon) -> None:
        """Dodge goes with any new weapon, and a shield with any that leaves a hand free."""
        old = self._hero.tables[WEAPONS].get(self._before.get("defence", ""))
        if old and old is not main and (old.slot != "shield" or main.slot == "weapon_2h"):
            del self._before["defence"]
            self._dropped = f"{old.name} does not carry on, as your weapon has changed. "

    def _dodge(self, gain: int) -> Option[None]:
        skill = self._hero.tables[SKILLS]["dodge"]
        pupil = self._pupil(self._hero.modifiers[skill.category], gain)
        detail = in_columns(*pupil.figures("dodge", skill.id, skill.base))
        return Option(skill.id, "Dodge", skill.help, None, detail=detail, group="No weapon", teaches=skill.id)

    def _defence(self, period: Period, main: Weapon | None, taught: dict[str, int]) -> None:
        parry = taught.get("shield_parry") or taught.get("dodge", 0)
        dodge = taught.get("dodge", parry)
        if not parry:
            return
        tables = self._hero.tables
        pupil = self._pupil(self._hero.parry_modifier, period.years * parry)
        options: list[Option[Weapon | None]] = [self._dodge(period.years * dodge)]
        options += weapon_menu(tables, pupil, "shield", "parry")
        options += sorted(parry_menu(tables, pupil), key=lambda each: each.value is not main)
        help = f"Dodge, or one parry (a block), gains {_gain(period, parry)}."
        if dodge != parry:
            help = f"Dodge gains {_gain(period, dodge)}; a parry (a block), {_gain(period, parry)}."
        help, self._dropped = self._dropped + help, ""
        answer = self._choose(
            period, "defence", "Defence", help, "RQ3-43", options, partial(self._advice.defence, main)
        )
        if answer.known:
            id, multiplier = (f"{answer.value.id}_parry", parry) if answer.value else ("dodge", dodge)
            self.lessons[id].append(Lesson(period.occupation, period.years, multiplier, "RQ3-43"))
