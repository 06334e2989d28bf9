"""Step 7: four pools of points to spend on skills."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial

from hero_forge.engine.answer import Waiting
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Limit, Option, Pool, Rows, Taken, Target
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import Term, own_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.torang.advice.skills import SkillPoints, skill_favour, skills_to_add, spend_skill_points
from hero_forge.rules.torang.borrowed import ADDED_SKILLS
from hero_forge.rules.torang.hero import Adventurer, Skill, Training
from hero_forge.rules.torang.spell_forms import joined, with_specialty
from hero_forge.rules.torang.steps.background import SKILL_BONUS
from hero_forge.rules.torang.tables import OWN, SKILLS, UNARMED, UNSPECIFIED, WEAPONS, SkillRow, invented
from hero_forge.rules.torang.training import listed_specialty, parse_training

CAP = Limit(80, "TOR-67")
HOMELAND = Pool("homeland", "Homeland", 50, "TOR-62")
CULT = Pool("cult", "Cult", 75, "TOR-63")
OCCUPATION = Pool("occupation", "Occupation", 100, "TOR-64")
FREE = Pool("free", "Free", 50, "TOR-65")
LAY_FREE = Pool("free", "Free", 75, "TOR-66")
ADDED_SKILL_BASE = "INT"


def skills(ask: Interview, hero: Adventurer) -> None:
    ask.pane("Add a skill")
    with ask.section("Add a skill", folded=True):
        added = list(_added(ask, hero))
    enrol(hero, added)

    pools = [HOMELAND, CULT, OCCUPATION, FREE] if hero.cult.value else [HOMELAND, OCCUPATION, LAY_FREE]
    _ = hero.language.value, hero.occupation.value
    taught = {
        pool.id: {find_skill(hero, skill.value).score.id for skill in hero.training.get(pool.id, ())}
        for pool in pools
    }
    chosen = {find_skill(hero, training).score.id for training in added}
    targets = []
    for id, skill in sorted(hero.skills.items()):
        base = _base(hero, skill)
        lists = skill.taught_by = [pool for pool, ids in taught.items() if id in ids]
        if (excess := base + skill.background - CAP.value) > 0:  # fixed now, so that later gains get past it
            skill.score.add(-excess, "Held to 80%", CAP.rule, skill.row)
        if skill.specialty == UNSPECIFIED and not (lists or id in chosen):
            continue
        targets.append(
            Target(
                id,
                skill.row.name,
                skill.row.help,
                detail=skill.specialty.name,
                base=min(base + skill.background, CAP.value),
                base_text=f"{base} + {skill.background}" if skill.background else "",
                pools=(*lists, FREE.id),
                cap=CAP,
                featured=bool(lists or skill.background or id in chosen),
                favour=skill_favour(skill, id in chosen),
            )
        )
    points = ask(
        SkillPoints(
            "skill_points",
            "Skill points",
            "Base is your chance untrained, and each point adds 1%. A box shows where a pool may go.",
            "TOR-61",
            pools=pools,
            targets=targets,
            base_heading="Base",
            provenance=hero.tables[SKILLS].provenance,
            unit="%",
            step=5,
            advise=partial(spend_skill_points, hero),
            alone=True,
        )
    ).value
    for pool in pools:
        for id, amount in points.cells[pool.id].items():
            hero.skills[id].score.add(amount, f"{pool.label} points", pool.rule)
            hero.skills[id].trained = True


def find_skill(hero: Adventurer, training: Training) -> Skill:
    """The adventurer's line for a skill, started if it is new. Two lists that name it share it (A31)."""
    row, specialty = training
    if specialty == OWN and (own := hero.own(row.kind)):
        specialty = own.value
    id, label, specialty = _named(hero.tables, row, specialty)
    if known := hero.skills.get(id):
        return known
    score = hero.scores.skill(id, label, row.help)
    skill = hero.skills[id] = Skill(row, specialty, score)
    made_up = row.status == "own"
    score.needs_weapon = not made_up and row.id in weapon_skills(hero.tables)
    basis = ADDED_SKILLS if made_up else row
    score.add(partial(_base, hero, skill), lambda: f"Base: {_formula(hero, skill)}", "TOR-61", basis)
    return skill


@table_cache(most=1024)
def _named(tables: Tables, row: SkillRow, specialty: Term) -> tuple[str, str, Term]:
    """A skill's id and label, and its specialty under the name that the row prefers."""
    for alias in row.aliases:
        other, _, name = alias.partition("=")
        if specialty and slug(other) == specialty.id:
            specialty = listed_specialty(tables, row, name)
    # The prefix keeps a made-up skill from taking the id of a question or another score.
    id = f"added_{row.id}" if row.status == "own" else joined(row.key, specialty.id)
    return id, with_specialty(row.name, specialty), specialty


@table_cache()
def weapon_skills(tables: Tables) -> dict[str, SkillRow]:
    """Those that are no use without a weapon, by id."""
    used = {parse_training(tables, weapon.skill).row.id for weapon in tables[WEAPONS] if weapon.id != UNARMED}
    brawl = parse_training(tables, tables[WEAPONS][UNARMED].skill).row.id
    return {row.id: row for row in tables[SKILLS] if row.id in used - {brawl}}


def _formula(hero: Adventurer, skill: Skill) -> str:
    own = hero.own(skill.row.kind) if skill.row.own_base else None
    return skill.row.own_base if own and own.value.id == skill.specialty.id else skill.row.base


def _base(hero: Adventurer, skill: Skill) -> int:
    base, characteristics = _terms(_formula(hero, skill))
    for id in characteristics:
        base += hero.characteristics[id].value
    return base


@cache
def _terms(formula: str) -> tuple[int, list[str]]:
    """Its plain number, and the characteristics that it adds."""
    terms = formula.split("+")
    return sum(int(term) for term in terms if term.isdecimal()), [term for term in terms if term.isalpha()]


def enrol(hero: Adventurer, added: Iterable[Training]) -> None:
    """Give the sheet every skill that is known so far, with its base and its background bonus."""
    named = [skill.value for skills in hero.training.values() for skill in skills if skill.known]
    for training in (*_common_skills(hero.tables), *named, *added):
        try:  # noqa: SIM105 (`suppress` is slow for so long a loop)
            find_skill(hero, training)
        except Waiting:
            pass
    for answer, reason in hero.skill_bonuses:
        with suppress(Waiting):
            skill = find_skill(hero, answer.value)
            skill.background += SKILL_BONUS
            skill.trained = True
            skill.score.add(SKILL_BONUS, reason, "TOR-31")
    present = {skill.row.id for skill in hero.skills.values()}
    for row in hero.tables[SKILLS]:
        if row.id not in present:
            find_skill(hero, Training(row, UNSPECIFIED))


@table_cache()
def _common_skills(tables: Tables) -> list[Training]:
    return [
        Training(row, listed_specialty(tables, row, entry))
        for row in tables[SKILLS]
        for entry in (row.listed if row.kind else ("",))
    ]


@table_cache()
def specialised(tables: Tables) -> list[Option[SkillRow]]:
    return [
        Option(
            row.id,
            row.name,
            row.help,
            row,
            fields=[Field("specialty", row.kind.capitalize(), "", hints=row.specialties)],
        )
        for row in tables[SKILLS]
        if row.kind
    ]


def skill_named(tables: Tables, name: str) -> SkillRow:
    return tables[SKILLS].get(slug(name)) or invented(SkillRow, name, base=ADDED_SKILL_BASE)


def training_of(tables: Tables, taken: Taken[SkillRow]) -> Training:
    """A typed name such as `Lore (Dragons)` is a specialty of a listed skill."""
    typed = taken.option.label if taken.option.id.startswith(CUSTOM) else ""
    stem, _, rest = typed.removesuffix(")").partition("(")
    if rest and (known := tables[SKILLS].get(slug(stem))) and known.kind:
        return Training(known, own_term(rest.strip()))
    return Training(
        taken.item, own_term(str(taken.values.get("specialty", "")).strip(), taken.item.specialties)
    )


def _added(ask: Interview, hero: Adventurer) -> Iterable[Training]:
    help = "Pick a skill and name its specialty, or type a new skill such as Ride. It takes free points."
    question = Rows(
        "more_skills",
        "Added skills",
        help,
        "TOR-65",
        options=specialised(hero.tables),
        custom=partial(skill_named, hero.tables),
        suggest=lambda _: skills_to_add(hero),
        alone=True,
    )
    for taken in ask(question).value:
        row, specialty = training_of(hero.tables, taken)
        if row.kind and not specialty:
            ask.warn(f"Name the {row.kind} of your added {row.name} skill.", "TOR-65", subject=taken.id)
        else:
            yield Training(row, specialty)
