"""Spending background choices."""

from functools import partial

from hero_forge.engine.questions import Budget, Ledger
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.advice.choices import spend_choices
from hero_forge.rules.rqaig.hero import Adventurer, within_scale
from hero_forge.rules.rqaig.skills import MASTER, simplest
from hero_forge.rules.rqaig.steps.choice_pricing import ChoicePricer, options_needed
from hero_forge.rules.rqaig.steps.profession import warn_if_foreign
from hero_forge.rules.rqaig.steps.skill_prices import learnt
from hero_forge.rules.rqaig.steps.trades import STANDINGS
from hero_forge.rules.rqaig.wares import Changing, Entering, Trade


def background_choices(ask: Interview, hero: Adventurer) -> None:
    profession = hero.profession.value
    _ = hero.basic.value, hero.form.value  # prices rest on both, so wait for them
    scores = dict(zip(STANDINGS, (hero.magic, hero.wealth, hero.renown), strict=True))
    start = {id: within_scale(score.value) for id, score in scores.items()}
    free = {id: training.skill for id, training in hero.training.items()}
    help = "Spend your choices on skills, on more Magic, Wealth or Renown, or on another profession’s list."
    if hero.level_in("sorcery"):
        help += " A spell bought here is an extra: it cannot also fill a spell slot, on the next step."
    ledger = Ledger(
        "choices",
        "Skills and advantages",
        help,
        "AIG-47",
        pricer=lambda: ChoicePricer(hero, start, free),
        plan=partial(spend_choices, hero),
        budget=Budget("Choices", simplest(profession.choices), unspent="warning"),
        provenance=profession.provenance,
        bound_by="occupation",
        alone=True,
    )
    rows = ask(ledger).value
    hero.options_used |= options_needed(rows)
    bought = set(free)
    for row in rows:
        ware = row.item
        if isinstance(ware, Trade):
            scores[ware.standing].add(ware.levels, "Background choice", row.option.rule)
        elif isinstance(ware, Entering):
            hero.entered.append(ware.profession.name)
        else:
            skill, level = learnt(ware, row.values, hero.level)
            hero.learn_skill(skill, level, "Background choice", row.option.rule)
            lowered = isinstance(ware, Changing) and ware.lower
            if not lowered and hero.percent(skill.id) <= skill.base and "warn_of_waste" in hero.options:
                ask.warn(
                    f"{skill.name} starts at {skill.base}% anyway, so paying for "
                    f"{hero.percent(skill.id)}% gains you nothing.",
                    "AIG-47",
                    subject=f"{skill.id}-no-gain",
                )
            if level > min(hero.level + 1, MASTER):
                ask.warn(
                    f"{skill.name} is far above the game’s level. Check with your gamemaster.",
                    "AIG-58",
                    subject=skill.id,
                )
            if not isinstance(ware, Changing):
                warn_if_foreign(ask, hero, skill)
                if skill.id in bought:
                    unnamed = row.option.id.startswith("own_") and skill == ware.skill
                    (ask.warn if unnamed else ask.error)(
                        f"You have paid twice for {skill.name}. Rename or remove one.",
                        "AIG-47",
                        subject=skill.id,
                    )
                bought.add(skill.id)
    ask.summary(counted(len(rows), "purchase") if rows else "")
