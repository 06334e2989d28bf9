"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Switch
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric.advice import past as advice
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.steps.feature import give_feature
from hero_forge.rules.elric.steps.horse import give_horse, horse_characteristic, rate_horse
from hero_forge.rules.elric.steps.lists import ask_magic_and_loyalties, ask_things_and_skills
from hero_forge.rules.elric.steps.past import give_heirloom
from hero_forge.rules.elric.steps.points import derive_points
from hero_forge.rules.elric.steps.rolls import derive_rolls
from hero_forge.rules.elric.tables import HOMELANDS, HORSE, OCCUPATIONS, SKILLS, Homeland
from hero_forge.rules.shared.forms import (
    LARGEST_FORTUNE,
    PAPER,
    ask_move,
    ask_species,
    ask_total,
    ask_words,
    copy_money,
    copy_totals,
)
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

AVERAGE = 13
USUAL_AGE = 20


def paper(ask: Interview, hero: Adventurer) -> None:
    _who(ask, hero)
    with ask.section("Another species, or a creature", folded=True):
        ask_species(ask, hero, PAPER)
        ask_move(ask, hero, PAPER)
    with ask.section("Characteristics"):
        copy_totals(ask, hero.characteristics.values(), AVERAGE, least=1)
        derive_rolls(hero)
        derive_points(hero)
        ask.show(Tiles([hero.hit_points, hero.major_wound, hero.magic_points, hero.damage_bonus]))
    with ask.section("Allegiance and money"):
        copy_totals(ask, (hero.chaos, hero.balance, hero.law))
        copy_money(ask, hero)
    with ask.section("Skills", "Each starts at its base chance. Type the totals that differ."):
        _skills(ask, hero)
    ask_things_and_skills(ask, hero, PAPER)
    ask_magic_and_loyalties(ask, hero, PAPER)
    with ask.section("Horse", folded=True):
        _horse(ask, hero)
    with ask.section("Heirloom and notes", folded=True):
        heirloom = ask_words(ask, "heirloom", "Heirloom", "A small thing that you would fight for.")
        PAPER.bring_to(hero.heirloom_value, ask_total(ask, hero.heirloom_value, 0, most=LARGEST_FORTUNE))
        give_heirloom(hero, heirloom, PAPER.origin)
        ask_notes(ask, hero, "")


def _who(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "", lambda chance: advice.name(hero, chance))
    hero.player = ask_player(ask, "")
    hero.gender = ask_words(ask, "gender", "Gender", "As your sheet has it.")
    copy_totals(ask, [hero.age], USUAL_AGE)
    jobs = tuple(row.short_name for row in hero.tables[OCCUPATIONS])
    hero.occupation_name = ask_words(
        ask, "occupation", "Occupation", "How you made your living.", jobs, bound_by="occupation"
    )
    hero.role = hero.facts["occupation"] = hero.occupation_name or "Adventurer"
    lands = {row.name: row for row in hero.tables[HOMELANDS]}
    if home := ask_words(
        ask, "homeland", "Homeland", "Where you grew up.", tuple(lands), bound_by="homeland"
    ):
        names = next(iter(lands.values())).names
        unlisted = Homeland.written_in(home, language="", names=names)
        hero.homeland = lands.get(home, unlisted)
        hero.facts["homeland"] = home
    give_feature(hero, ask_words(ask, "feature", "Distinctive feature", "What people remember about you."))


def _skills(ask: Interview, hero: Adventurer) -> None:
    for row in hero.tables[SKILLS]:
        base = hero.base(row)
        if points := ask_total(ask, hero.skill(row.id), base) - base:
            hero.train(row.id, points, PAPER.label, "")
    for row in hero.tables[SKILLS]:
        if row.specialties or row.id == "own_language":
            help = "The specialty that this skill covers."
            hero.specialise(
                row.id, ask_words(ask, f"{row.id}_specialty", f"Your {row.name}", help, row.specialties)
            )


def _horse(ask: Interview, hero: Adventurer) -> None:
    help = "Switch it off if you go on foot."
    if ask(Switch(PAPER.question("horse"), "A riding horse", help, "", default=not hero.own_species)).value:
        hero.horse_name = ask_words(ask, "horse_name", "Horse’s name", "What you call it.")
        for row in hero.tables[HORSE]:
            if row.kind == "characteristic":
                score = horse_characteristic(hero, row)
                total = ask_total(ask, score, row.value, least=1, most=99)
                score.add(total, PAPER.label, "", row if total == row.value else None)
        rate_horse(hero)
        give_horse(hero, PAPER.origin)
