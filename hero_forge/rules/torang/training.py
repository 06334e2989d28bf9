"""Lists of skills, and the choices that settle them (TOR-09, A31)."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import cache

from hero_forge.engine.answers import Answer
from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.sheet import Prose
from hero_forge.engine.tables import Tables
from hero_forge.engine.words import listed, slug
from hero_forge.rules.torang.hero import Adventurer, Training, with_specialty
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
)

TAKEN = "This list has it already."
# Autofill leaves these to the player: they seldom suit a first choice.
UNLIKELY = ("Shield", "Dagger", "Club", "Thrown", "Spiritspeech")
MEANINGS = {
    "Charm": "Winning people over by being likeable.",
    "Fast-Talk": "Getting a yes before there is time to think.",
    "Intimidation": "Frightening people into doing as you say.",
    "Negotiation": "Haggling, and striking a deal.",
    "Spiritspeech": "The tongue in which spirits are addressed.",
}


def parse_training(tables: Tables, text: str) -> Training:
    id, _, specialty = text.partition(":")
    return Training(tables[SKILLS][id], specialty)


def training_name(hero: Adventurer, training: Training) -> str:
    row, specialty = training
    if specialty == OWN and (own := hero.own(row.kind)):
        specialty = own.get(f"own {row.kind}")
    return with_specialty(row.name, "" if specialty == ANY else specialty)


@cache
def specialty_help(tables: Tables, row: SkillRow, specialty: str) -> str:
    """What sets one specialty apart from the skill's others, where that is known."""
    if weapons := [item.name.lower() for item in tables[WEAPONS] if item.skill == f"{row.id}:{specialty}"]:
        return f"Covers the {listed(weapons)}."
    facts = {
        "area": {land.name: land.help for land in tables[HOMELANDS]},
        "cult": {cult.deity: cult.help for cult in tables[CULTS]},
        "culture": {people.name: people.help for people in tables[CULTURES]},
        "language": {tongue.name: tongue.help for tongue in tables[LANGUAGES]},
    }
    return facts.get(row.kind, {}).get(specialty) or MEANINGS.get(specialty, row.help)


def show_training(ask: Interview, hero: Adventurer, title: str, skills: Iterable[Answer[Training]]) -> None:
    names = dict.fromkeys(training_name(hero, skill.value) for skill in skills if skill.known)
    ask.show(Prose(title, [", ".join(names)]))


def ask_training(
    ask: Interview, hero: Adventurer, owner: str, entries: Sequence[str], rule: str
) -> list[Answer[Training]]:
    """Ask whatever a list leaves to the player. Question ids start with `owner`."""
    lists = [[parse_training(hero.tables, text) for text in entry.split("|")] for entry in entries]
    taken = {(row.id, specialty) for (row, specialty), *others in lists if not others}
    asked: Counter[str] = Counter()

    def next_id(name: str) -> str:
        asked[name] += 1
        return f"{owner}_{name}" + (f"_{asked[name]}" if asked[name] > 1 else "")

    skills = []
    for alternatives in lists:
        skill = Answer.of(alternatives[0])
        if len(alternatives) > 1:
            id = next_id("_or_".join(dict.fromkeys(row.id for row, _ in alternatives)))
            skill = ask(_which_skill(hero, id, alternatives, taken, rule))
        if skill.known and skill.value.specialty == ANY:
            row = skill.value.row
            skill = ask(_which_specialty(hero, next_id(row.id), row, taken, rule))
        if skill.known:
            taken.add((skill.value.row.id, skill.value.specialty))
        skills.append(skill)
    return skills


def _which_skill(
    hero: Adventurer, id: str, alternatives: list[Training], taken: Container[tuple[str, str]], rule: str
) -> Choice[Training]:
    names = list(dict.fromkeys(row.name for row, _ in alternatives))
    options = []
    for training in alternatives:
        row, specialty = training
        barred = TAKEN if specialty != ANY and (row.id, specialty) in taken else ""
        key = row.id if len(names) > 1 else slug(specialty)
        help = specialty_help(hero.tables, row, specialty)
        options.append(Option(key, training_name(hero, training), help, training, barred=barred))
    return Choice(
        id, listed(names, "or"), "Choose which of these you learnt.", rule, options=options, menu=True
    )


def _which_specialty(
    hero: Adventurer, id: str, row: SkillRow, taken: Container[tuple[str, str]], rule: str
) -> Choice[Training]:
    own = hero.own(row.kind)
    # Autofill keeps to a weapon that another list teaches, so that the points add up.
    learnt = [skill.get(None) for skills in hero.training.values() for skill in skills] if row.tricks else []
    options = [
        Option(
            slug(name),
            name,
            specialty_help(hero.tables, row, name),
            Training(row, name),
            barred=TAKEN if (row.id, name) in taken else "",
            favour=0 if name in UNLIKELY else 50 if (row, name) in learnt else 1,
        )
        for name in row.specialties
        if not own or name != own.get("")
    ]
    if own:
        options.insert(0, Option(OWN, own.get(f"Your own {row.kind}"), row.help, Training(row, OWN)))
    return Choice(
        id,
        f"{row.name}: which {row.kind}?",
        row.help,
        rule,
        options=options,
        default=options[0].id if own or len(options) == 1 else "",
        # One's own speech starts near the cap, so a second tongue is often the better buy.
        vary=row.id == "speak",
        custom=lambda name: Training(row, name),
        menu=True,
    )
