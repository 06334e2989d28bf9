"""The form for an adventurer who already exists on paper."""

from typing import Any, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.money import MOST_MONEY
from hero_forge.engine.questions import Choice, Option, options_for
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import KeyedRow
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.forms import (
    PAPER,
    ask_move,
    ask_species,
    ask_total,
    ask_words,
    copy_money,
    copy_totals,
)
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player
from hero_forge.rules.torang import tables
from hero_forge.rules.torang.derived import derive_attributes, mark_missing
from hero_forge.rules.torang.hero import Adventurer, Training
from hero_forge.rules.torang.steps.lists import ask_abilities, ask_items
from hero_forge.rules.torang.steps.skills import enrol
from hero_forge.rules.torang.tables import UNSPECIFIED

AVERAGE = 11
_AS_WRITTEN = "As your sheet has it."
_SETTINGS = ("homeland", "culture", "cult", "occupation")
R = TypeVar("R", bound=KeyedRow)


def paper(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "", lambda chance: chance.choice(list(hero.tables[tables.NAMES])).invent(chance))
    hero.player = ask_player(ask, "")
    _who(ask, hero)
    with ask.section("Species and characteristics"):
        ask_species(ask, hero, PAPER)
        copy_totals(ask, hero.characteristics.values(), AVERAGE, least=1)
        derive_attributes(hero)
        mark_missing(hero)
        ask_move(ask, hero, PAPER)
        ask.show(Tiles([hero.hit_points, hero.determination, hero.magic_points, hero.damage_bonus]))
    with ask.section("Standing and wealth"):
        _standing(ask, hero)
    with ask.section("Skills", "Each starts at its base. Type the totals that differ."):
        _skills(ask, hero)
    with ask.section("Weapons, armour and gear", "You wear the best armour that you carry."):
        ask_items(ask, hero, PAPER)
    ask_abilities(ask, hero, PAPER)
    with ask.section("Notes", folded=True):
        ask_notes(ask, hero, "")


def _who(ask: Interview, hero: Adventurer) -> None:
    def row(id: str, label: str, rows: Table[R], model: type[R], **cells: Any) -> R:
        """A listed row, or one that is written in. Left blank, it has no name."""

        def written(name: str) -> tuple[str, R]:
            listed = next((each for each in rows if each.key == slug(name)), None)
            return name, listed or tables.invented(model, name, **cells)

        options: list[Option[tuple[str, R] | None]] = [
            Option("none", "Not given", "Your sheet does not say.", None)
        ]
        options += [Option(each.id, each.name, each.help, (each.name, each)) for each in rows]
        choice = Choice(
            PAPER.question(id),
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
    hero.own_concept = ask_words(ask, "concept", "Concept", _AS_WRITTEN)
    hero.gender = ask_words(ask, "gender", "Gender", _AS_WRITTEN)
    hero.age = ask_words(ask, "age", "Age", _AS_WRITTEN)
    hero.homeland = Answer.of(row("homeland", "Homeland", table[tables.HOMELANDS], tables.Homeland))
    hero.culture = Answer.of(row("culture", "Culture", table[tables.CULTURES], tables.Culture))
    hero.language = Answer.of(row("language", "Own language", table[tables.LANGUAGES], KeyedRow))
    cult = row("cult", "Cult", table[tables.CULTS], tables.Cult, deity="")
    hero.cult = Answer.of(cult if cult.id not in ("", "none") else None)
    hero.belong_to(cult.name if hero.cult.value else "")
    unknown = {"skills": (), "goods": "", "goods_times": 0, "cash": ""}
    job = row("occupation", "Occupation", table[tables.OCCUPATIONS], tables.Occupation, **unknown)
    hero.occupation = Answer.of(job)
    hero.role = (job.name or "Adventurer") + (f" of {cult.name}" if hero.cult.value else "")


def _standing(ask: Interview, hero: Adventurer) -> None:
    copy_totals(ask, [hero.reputation])
    options: list[Option[tables.SocialClass | None]] = [
        Option("none", "Not given", "Your sheet does not say.", None),
        *options_for(hero.tables[tables.SOCIAL_CLASSES]),
    ]
    help = "The class that you were born into."
    born = ask(Choice("paper.class", "Class", help, "", options=options, default="none", menu=True)).value
    if born:
        hero.social_class = Answer.of(born)
        hero.facts["class"] = born.name
    copy_totals(ask, [hero.status], born.score if born else 0)
    for score in hero.goods, hero.owned_land, hero.tenanted_land:
        PAPER.bring_to(score, ask_total(ask, score, 0, most=MOST_MONEY))
    copy_money(ask, hero)


def _skills(ask: Interview, hero: Adventurer) -> None:
    own = [(row, hero.own(row.kind)) for row in hero.tables[tables.SKILLS]]
    enrol(hero, [Training(row, name.value) for row, name in own if name and name.value])
    for _, skill in sorted(hero.skills.items()):
        if skill.specialty != UNSPECIFIED:
            base = skill.score.value
            copy_totals(ask, [skill.score])
            skill.trained = skill.score.value > base
