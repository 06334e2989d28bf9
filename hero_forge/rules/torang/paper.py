"""The form for an adventurer who already exists on paper."""

from collections.abc import Callable
from typing import Any, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Count, FractionalCount, Option, Text, options_for
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import KeyedRow
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.questions import Origin, ask_name, ask_notes, ask_player
from hero_forge.rules.torang import tables
from hero_forge.rules.torang.attributes import derive_attributes
from hero_forge.rules.torang.belongings import ask_belongings, bring_to
from hero_forge.rules.torang.hero import Adventurer, Training
from hero_forge.rules.torang.money import CLACK, in_clacks
from hero_forge.rules.torang.skills import UNSPECIFIED, enrol

PAPER = Origin("paper", "From the paper sheet")
AVERAGE = 11
_AS_WRITTEN = "As your sheet has it."
MOST_WEALTH = 999_999
_SETTINGS = ("homeland", "culture", "cult", "occupation")
R = TypeVar("R", bound=KeyedRow)


def paper(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "", lambda chance: chance.choice(list(hero.tables[tables.NAMES])).invent(chance))
    hero.player = ask_player(ask, "")
    _who(ask, hero)
    with ask.section("Characteristics"):
        for score in hero.characteristics.values():
            _copy(ask, score, AVERAGE, least=1, most=99)
        derive_attributes(hero)
        ask.show(Tiles([hero.hit_points, hero.determination, hero.magic_points, hero.damage_bonus]))
    with ask.section("Standing and wealth"):
        _standing(ask, hero)
    with ask.section("Skills", "Each starts at its base. Type the totals that differ."):
        _skills(ask, hero)
    ask_belongings(ask, hero, PAPER)
    with ask.section("Notes", folded=True):
        ask_notes(ask, hero, "")


def _copy(ask: Interview, score: Score, default: int, least: int = 0, most: int = 999) -> int:
    count = Count(f"paper.{score.id}", score.label, score.help, "", default=default, least=least, most=most)
    total = ask(count).value
    if total != score.get():
        bring_to(score, total, PAPER)
    return total


def _who(ask: Interview, hero: Adventurer) -> None:
    def words(id: str, label: str) -> str:
        return ask(Text(f"paper.{id}", label, _AS_WRITTEN, "")).value

    def row(id: str, label: str, rows: Table[R], model: Callable[..., R], **cells: Any) -> R:
        """A listed row, or one that is written in. Left blank, it has no name."""

        def written(name: str) -> tuple[str, R]:
            listed = next((each for each in rows if each.key == slug(name)), None)
            return name, listed or model(**tables.invented(name), **cells)

        options: list[Option[tuple[str, R] | None]] = [
            Option("none", "Not given", "Your sheet does not say.", None)
        ]
        options += [Option(each.id, each.name, each.help, (each.name, each)) for each in rows]
        choice = Choice(
            f"paper.{id}",
            label,
            _AS_WRITTEN,
            "",
            options=options,
            default="none",
            custom=written,
            menu=True,
            bound_by=id if id in _SETTINGS else "",
        )
        hero.facts[id], chosen = ask(choice).value or written("")
        return chosen

    table = hero.tables
    hero.concept, hero.gender, hero.age = (
        words("concept", "Concept"),
        words("gender", "Gender"),
        words("age", "Age"),
    )
    hero.homeland = Answer.of(row("homeland", "Homeland", table[tables.HOMELANDS], tables.Homeland))
    hero.culture = Answer.of(row("culture", "Culture", table[tables.CULTURES], tables.Culture))
    hero.language = Answer.of(row("language", "Own language", table[tables.LANGUAGES], KeyedRow))
    cult = row("cult", "Cult", table[tables.CULTS], tables.Cult, deity="")
    hero.cult = Answer.of(cult if cult.id not in ("", "none") else None)
    hero.facts["cult"] = cult.name if hero.cult.value else "None"
    unknown = {"skills": (), "goods": "", "goods_times": 0, "cash": ""}
    job = row("occupation", "Occupation", table[tables.OCCUPATIONS], tables.Occupation, **unknown)
    hero.occupation = Answer.of(job)
    hero.role = (job.name or "Adventurer") + (f" of {cult.name}" if hero.cult.value else "")


def _standing(ask: Interview, hero: Adventurer) -> None:
    _copy(ask, hero.reputation, hero.reputation.value)
    options: list[Option[tables.SocialClass | None]] = [
        Option("none", "Not given", "Your sheet does not say.", None),
        *options_for(hero.tables[tables.SOCIAL_CLASSES]),
    ]
    help = "The class that you were born into."
    born = ask(Choice("paper.class", "Class", help, "", options=options, default="none", menu=True)).value
    if born:
        hero.social_class, hero.facts["class"] = Answer.of(born), born.name
    _copy(ask, hero.status, born.score if born else 0)
    for score in hero.goods, hero.owned_land, hero.tenanted_land:
        _copy(ask, score, 0, most=MOST_WEALTH)
    help = "Ten clacks make a Lunar."
    lunars = ask(FractionalCount("paper.lunars", "Lunars", help, "", default=0, most=MOST_WEALTH, step=CLACK))
    clacks = ask(Count("paper.clacks", "Clacks", help, "", default=0, most=MOST_WEALTH))
    bring_to(hero.cash, in_clacks(lunars.value) + clacks.value, PAPER)


def _skills(ask: Interview, hero: Adventurer) -> None:
    own = [(row, hero.own(row.kind)) for row in hero.tables[tables.SKILLS]]
    enrol(hero, [Training(row, name.value) for row, name in own if name and name.value])
    for _, skill in sorted(hero.skills.items()):
        if skill.specialty != UNSPECIFIED:
            base = skill.score.value
            skill.trained = _copy(ask, skill.score, base) > base
