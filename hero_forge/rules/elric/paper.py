"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Count, Switch, Text
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric import advice
from hero_forge.rules.elric.belongings import ask_belongings
from hero_forge.rules.elric.characteristics import derive_points, derive_rolls
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.horse import horse_characteristic, rate_horse
from hero_forge.rules.elric.tables import HOMELANDS, HORSE, OCCUPATIONS, SKILLS, Homeland
from hero_forge.rules.shared.questions import Origin, ask_name, ask_notes, ask_player

PAPER = Origin("paper", "From the paper sheet")
AVERAGE = 13
MOST_MONEY = 9_999_999


def paper(ask: Interview, hero: Adventurer) -> None:
    _who(ask, hero)
    with ask.section("Characteristics"):
        for score in hero.characteristics.values():
            _copy(ask, score, AVERAGE, least=1, most=99)
        derive_rolls(hero)
        derive_points(hero)
        ask.show(Tiles([hero.hit_points, hero.major_wound, hero.magic_points, hero.damage_bonus]))
    with ask.section("Allegiance and money"):
        for force in hero.chaos, hero.balance, hero.law:
            _copy(ask, force, 0)
        _copy(ask, hero.purse, 0, most=MOST_MONEY)
    with ask.section("Skills", "Each starts at its base chance. Type the totals that differ."):
        _skills(ask, hero)
    ask_belongings(ask, hero, PAPER)
    with ask.section("Horse", folded=True):
        _horse(ask, hero)
    with ask.section("Heirloom and notes", folded=True):
        hero.heirloom = _words(ask, "heirloom", "Heirloom", "A small thing that you would fight for.")
        _copy(ask, hero.heirloom_value, 0, most=MOST_MONEY)
        ask_notes(ask, hero, "")


def _words(ask: Interview, id: str, label: str, help: str, hints: tuple[str, ...] = ()) -> str:
    bound_by = id if id in ("occupation", "homeland") else ""
    return ask(Text(f"paper.{id}", label, help, "", hints=hints, bound_by=bound_by)).value


def _total(ask: Interview, score: Score, default: int, least: int = 0, most: int = 999) -> int:
    label = score.label
    return ask(
        Count(f"paper.{score.id}", label, score.help, "", default=default, least=least, most=most)
    ).value


def _copy(ask: Interview, score: Score, default: int, least: int = 0, most: int = 999) -> None:
    score.add(_total(ask, score, default, least, most), PAPER.label, "")


def _who(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "", lambda chance: advice.name(hero, chance))
    hero.player = ask_player(ask, "")
    hero.gender = _words(ask, "gender", "Gender", "As your sheet has it.")
    _copy(ask, hero.age, 20)
    jobs = tuple(row.short_name for row in hero.tables[OCCUPATIONS])
    hero.occupation_name = _words(ask, "occupation", "Occupation", "How you made your living.", jobs)
    hero.role = hero.facts["occupation"] = hero.occupation_name or "Adventurer"
    lands = {row.name: row for row in hero.tables[HOMELANDS]}
    if home := _words(ask, "homeland", "Homeland", "Where you grew up.", tuple(lands)):
        names = next(iter(lands.values())).names
        unlisted = Homeland(id="own", name=home, language="", names=names, status="book", source="The player")
        hero.homeland, hero.facts["homeland"] = lands.get(home, unlisted), home
    hero.feature = _words(ask, "feature", "Distinctive feature", "What people remember about you.")


def _skills(ask: Interview, hero: Adventurer) -> None:
    for row in hero.tables[SKILLS]:
        base = hero.base(row)
        if points := _total(ask, hero.skill(row.id), base) - base:
            hero.train(row.id, points, PAPER.label, "")
    for row in hero.tables[SKILLS]:
        if row.specialties or row.id == "own_language":
            help = "The specialty that this skill covers."
            hero.specialise(
                row.id, _words(ask, f"{row.id}_specialty", f"Your {row.name}", help, row.specialties)
            )


def _horse(ask: Interview, hero: Adventurer) -> None:
    help = "Switch it off if you go on foot."
    hero.has_horse = ask(Switch("paper.horse", "A riding horse", help, "", default=True)).value
    if hero.has_horse:
        hero.horse_name = _words(ask, "horse_name", "Horse’s name", "What you call it.")
        for row in hero.tables[HORSE]:
            if row.kind == "characteristic":
                score = horse_characteristic(hero, row)
                total = _total(ask, score, row.value, least=1, most=99)
                score.add(total, PAPER.label, "", row if total == row.value else None)
        rate_horse(hero)
