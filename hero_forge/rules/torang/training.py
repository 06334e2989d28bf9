"""Lists of skills, and the choices that settle them (TOR-09, A31)."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.table import TableFile, Tables, table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term, own_term
from hero_forge.engine.text.words import listed
from hero_forge.rules.shared.option_figures import damage_figure, in_columns
from hero_forge.rules.torang.advice.choices import specialty_favour
from hero_forge.rules.torang.hero import Adventurer, Training
from hero_forge.rules.torang.spell_forms import joined, with_specialty
from hero_forge.rules.torang.tables import (
    ANY,
    CULTS,
    CULTURES,
    HOMELANDS,
    LANGUAGES,
    OWN,
    SKILLS,
    WEAPONS,
    SkillRow,
    WeaponRow,
    term_of,
)

TAKEN = "This list has it already."
MEANINGS = {
    "charm": "Winning people over by being likeable.",
    "fast_talk": "Getting a yes before there is time to think.",
    "intimidation": "Frightening people into doing as you say.",
    "negotiation": "Haggling, and striking a deal.",
    "spiritspeech": "The tongue in which spirits are addressed.",
}


@table_cache()
def parse_training(tables: Tables, text: str) -> Training:
    id, _, specialty = text.partition(":")
    row = tables[SKILLS][id]
    return Training(row, listed_specialty(tables, row, specialty))


@table_cache()
def listed_specialty(tables: Tables, row: SkillRow, entry: str) -> Term:
    """What a cell names, in the words of its own row if it has one, or else in those of the skill's list."""
    term = listed_term(entry)
    if term in (OWN, ANY, NO_TERM):
        return term
    known = [*_rows_of_kind(tables, row.kind), *map(listed_term, row.specialties)]
    return next((each for each in known if each.id == term.id), term)


@table_cache()
def _rows_of_kind(tables: Tables, kind: str) -> dict[Term, str]:
    """The specialties that are rows of a table, each with its help."""
    if kind == "cult":
        return {listed_term(cult.deity): cult.help for cult in tables[CULTS]}
    files: dict[str, TableFile[Any]] = {"area": HOMELANDS, "culture": CULTURES, "language": LANGUAGES}
    return {term_of(row): row.help for row in tables[files[kind]]} if kind in files else {}


def training_name(hero: Adventurer, training: Training) -> str:
    row, specialty = training
    if specialty == OWN and (own := hero.own(row.kind)):
        specialty = own.get(Term(OWN.id, f"own {row.kind}"))
    return with_specialty(row.name, NO_TERM if specialty == ANY else specialty)


def _weapons_of(tables: Tables, training: Training) -> list[WeaponRow]:
    return [weapon for weapon in tables[WEAPONS] if parse_training(tables, weapon.skill) == training]


@table_cache()
def _weapon_figures(tables: Tables, training: Training) -> str:
    """The best that a weapon group can do."""
    weapons = _weapons_of(tables, training)
    if not weapons:
        return ""
    hardest = max((weapon.damage for weapon in weapons), key=lambda dice: parse_dice(dice).highest)
    metres = max(weapon.metres for weapon in weapons)
    return in_columns(f"up to {damage_figure(hardest)}", f"{metres} m" if metres else "")


def _with_figures(hero: Adventurer, options: list[Option[Training]]) -> list[Option[Training]]:
    """Characteristics come later, so a base is given as its formula, and only where the options differ."""
    bases = [_base_figure(hero, option.value) for option in options]
    bases_differ = len(set(bases)) > 1
    by_cult = {skill.value for skill in hero.training.get("cult", ()) if skill.known}
    for option, base in zip(options, bases, strict=True):
        row, specialty = option.value
        option.teaches = joined(row.key, specialty.id)
        option.detail = in_columns(
            _weapon_figures(hero.tables, option.value),
            base if bases_differ else "",
            "cult points too" if option.value in by_cult else "",
        )
    return options


def _base_figure(hero: Adventurer, training: Training) -> str:
    row, specialty = training
    own = hero.own(row.kind) if row.own_base else None
    formula = row.own_base if own and specialty in (OWN, own.get(OWN)) else row.base
    return f"starts at {formula.replace('+', ' + ')}"


@table_cache()
def specialty_help(tables: Tables, row: SkillRow, specialty: Term) -> str:
    """What sets one specialty apart from the skill's others, where that is known."""
    if weapons := _weapons_of(tables, Training(row, specialty)):
        return f"Covers the {listed(weapon.name.lower() for weapon in weapons)}."
    return _rows_of_kind(tables, row.kind).get(specialty) or MEANINGS.get(specialty.id, row.help)


def training_offer(hero: Adventurer, title: str, entries: Sequence[str]) -> Offer:
    """A list as it stands, before the player settles what it leaves open."""

    def things() -> Iterator[Thing]:
        for entry, times in Counter(entries).items():
            skills = [parse_training(hero.tables, text) for text in entry.split("|")]
            name = listed((training_name(hero, skill) for skill in skills), "or")
            help = " ".join(dict.fromkeys(specialty_help(hero.tables, *skill) for skill in skills))
            yield Thing(name, help, f"× {times}" if times > 1 else "")

    return Offer(title, things)


def leaves_a_choice(hero: Adventurer, entry: str) -> bool:
    """Whether a list's entry asks something that has no default."""
    if "|" in entry:
        return True
    row, specialty = parse_training(hero.tables, entry)
    return specialty == ANY and not hero.own(row.kind) and len(row.specialties) != 1


def ask_training(
    ask: Interview,
    hero: Adventurer,
    owner: str,
    entries: Sequence[str],
    rule: str,
    usual: Sequence[str] = (),
    whose: str = "",
) -> list[Answer[Training]]:
    """Ask whatever a list leaves to the player. Question ids start with `owner`, and name the skill.

    Autofill prefers the `usual` specialties. `whose` starts the labels of a list that shares its section.
    """
    lists = [[parse_training(hero.tables, text) for text in entry.split("|")] for entry in entries]
    taken = {(row.id, specialty) for (row, specialty), *others in lists if not others}
    asked: Counter[str] = Counter()
    labels: Counter[str] = Counter()

    def next_id(name: str) -> str:
        asked[name] += 1
        return f"{owner}_{name}" + (f"_{asked[name]}" if asked[name] > 1 else "")

    def ask_apart(question: Choice[Training]) -> Answer[Training]:
        question.label = f"{whose} {question.label}".strip()
        labels[question.label] += 1
        if (number := labels[question.label]) > 1:
            question.label += f" (choice {number})"
        return ask(question)

    skills = []
    for alternatives in lists:
        skill = Answer.of(alternatives[0])
        if len(alternatives) > 1:
            id = next_id("_or_".join(dict.fromkeys(row.id for row, _ in alternatives)))
            skill = ask_apart(_which_skill(hero, id, alternatives, taken, rule))
        if skill.known and skill.value.specialty == ANY:
            row = skill.value.row
            skill = ask_apart(_which_specialty(hero, next_id(row.id), row, taken, rule, usual))
        if skill.known:
            taken.add((skill.value.row.id, skill.value.specialty))
        skills.append(skill)
    return skills


def _which_skill(
    hero: Adventurer, id: str, alternatives: list[Training], taken: Container[tuple[str, Term]], rule: str
) -> Choice[Training]:
    names = {row.id: row.name for row, _ in alternatives}
    options = []
    for training in alternatives:
        row, specialty = training
        barred = TAKEN if specialty != ANY and (row.id, specialty) in taken else ""
        key = row.id if len(names) > 1 else specialty.id
        help = specialty_help(hero.tables, row, specialty)
        options.append(Option(key, training_name(hero, training), help, training, barred=barred))
    return Choice(
        id,
        listed(names.values(), "or"),
        "You are taught one of these, and spend points on it under Skills.",
        rule,
        options=_with_figures(hero, options),
        menu=True,
    )


@table_cache()
def _specialties(tables: Tables, row: SkillRow) -> list[tuple[Term, str, Training]]:
    """Those that a skill lists, each with its help."""
    terms = [listed_specialty(tables, row, entry) for entry in row.specialties]
    return [(term, specialty_help(tables, row, term), Training(row, term)) for term in terms]


def _which_specialty(
    hero: Adventurer,
    id: str,
    row: SkillRow,
    taken: Container[tuple[str, Term]],
    rule: str,
    usual: Sequence[str],
) -> Choice[Training]:
    own = hero.own(row.kind)
    native = own.get(NO_TERM) if own else None
    options = [
        Option(term.id, term.name, help, training, barred=TAKEN if (row.id, term) in taken else "")
        for term, help, training in _specialties(hero.tables, row)
        if term != native
    ]
    if own:
        label = own.value.name if own.known else f"Your own {row.kind}"
        options.insert(0, Option(OWN.id, label, row.help, Training(row, OWN)))

    def favours() -> dict[str, float]:
        weights = {each.id: specialty_favour(hero, each.value, usual) for each in options}
        return weights | {OWN.id: 0.1} if own else weights

    return Choice(
        id,
        f"{row.name}: which {row.kind}?",
        row.help,
        rule,
        options=_with_figures(hero, options),
        favours=favours,
        default=options[0].id if own or len(options) == 1 else "",
        # One's own speech starts near the cap, so a second tongue is often the better buy.
        vary=row.id == "speak",
        custom=lambda name: Training(row, own_term(name)),
        menu=True,
    )
