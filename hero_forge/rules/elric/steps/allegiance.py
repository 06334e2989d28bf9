"""Step 9: Law or the Balance, for those who took no spells."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.questions import Choice, Count, Option, Pick
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import listed
from hero_forge.rules.elric.advice import skills as advice
from hero_forge.rules.elric.hero import CHARACTERISTICS, HIGHEST, Adventurer
from hero_forge.rules.elric.steps.skills import name_specialties, skill_option
from hero_forge.rules.shared.sheet.scores import explained

LAW_POINTS = 20
MOST_GIFTS = 3
_NO_SPELLS = "POW gained here opens no spells."


def allegiance(ask: Interview, hero: Adventurer) -> None:
    if hero.first_spells.value:
        hero.allegiance = "Chaos"
        ask.skip(
            "You took spells, which are Chaos’s gift. Law and the Balance are for those who refuse them.",
            "spells",
        )
    else:
        help = "You took no spells, so one of the other two great forces rewards you."
        hero.allegiance = ask(
            Choice("allegiance", "Whom do you follow?", help, "ELR-38", options=_forces(hero))
        ).value
    hero.facts["allegiance"] = hero.allegiance
    ask.summary(hero.allegiance)
    ask.show(explained("Where you stand", hero.forces))
    if hero.allegiance == "Law":
        _follow_law(ask, hero)
    elif hero.allegiance == "Balance":
        _follow_balance(ask, hero)


def _forces(hero: Adventurer) -> list[Option[str]]:
    law = "Order and discipline perfect what you already know."
    balance = "The middle way mends your weakest characteristic."
    gain = f"+{MOST_GIFTS} to one characteristic"
    if all(score.get() is not None for score in hero.characteristics.values()):
        weakest = _weakest(hero)
        lowest = hero[weakest[0]]
        gain = f"{listed(weakest, 'or')} {lowest} to {lowest + _most_points(lowest)}"
        if "POW" in weakest:
            balance += f" {_NO_SPELLS}"
    return [
        Option("law", "Law", law, "Law", detail=f"+{LAW_POINTS}% to three skills"),
        Option("balance", "The Balance", balance, "Balance", detail=gain),
    ]


def _weakest(hero: Adventurer) -> list[str]:
    lowest = min(hero[id] for id in CHARACTERISTICS)
    return [id for id in CHARACTERISTICS if hero[id] == lowest]


def _most_points(lowest: int) -> int:
    return max(1, min(MOST_GIFTS, HIGHEST - lowest))


def _follow_law(ask: Interview, hero: Adventurer) -> None:
    options = []
    for id, skill in hero.skill_rows.items():
        if skill.kind != "weapon" or id in hero.trained:  # R15
            now = hero.chance(skill)
            barred = "" if now > 0 else "You do not have this skill yet."
            option = skill_option(hero, skill, barred, gain=LAW_POINTS)
            gain = f"{now}% → {now + LAW_POINTS}%"  # without a weapon's other figures
            options.append(option if option.detail == gain else replace(option, detail=gain))
    help = f"Pick one to three. Each gains {LAW_POINTS} points and earns you 1 Law point."
    pick = Pick(
        "law_skills", "Skills to perfect", help, "ELR-39",
        options=options, least=1, most=MOST_GIFTS, usual=(MOST_GIFTS, MOST_GIFTS), steered=False,
        favours=partial(advice.law_skills, hero, LAW_POINTS),
    )  # fmt: skip
    for id in ask(pick).value:
        hero.train(id, LAW_POINTS, "Law’s discipline", "ELR-39")
        hero.law.add(1, f"Perfected {hero.skill_name(id)}", "ELR-40")
    name_specialties(ask, hero)


def _follow_balance(ask: Interview, hero: Adventurer) -> None:
    weakest = _weakest(hero)
    options = [
        Option(
            id,
            name,
            _NO_SPELLS if id == "POW" else help,
            id,
            detail=f"{id} {hero[id]}",
            barred="" if id in weakest else "It is not your weakest.",
        )
        for id, (name, help) in CHARACTERISTICS.items()
    ]
    chosen = ask(
        Choice(
            "balance_characteristic",
            "Weakest characteristic",
            "The points all go on one. If several are equally low, choose among them.",
            "ELR-41",
            options=options,
            default=weakest[0] if len(weakest) == 1 else "",
            menu=True,
        )
    )
    most = _most_points(hero[weakest[0]])
    help = "You gain as many Balance points as you add."
    points = ask(
        Count("balance_points", "Points to add", help, "ELR-41", default=most, least=1, most=most)
    ).value
    hero.characteristics[chosen.value].add(points, "The Balance’s harmony", "ELR-41")
    hero.balance.add(points, f"Raised {chosen.value}", "ELR-42")
