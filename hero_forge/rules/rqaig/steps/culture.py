"""The people who raised you."""

from hero_forge.engine.questions import Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.settings import OTHER_CULTURE
from hero_forge.rules.rqaig.steps.offers import culture_offers


def culture(ask: Interview, hero: Adventurer) -> None:
    question = settings.culture(hero.tables)
    for option in question.options:
        if hero.allowed_cultures and option.id not in hero.allowed_cultures:
            option.barred = "The gamemaster has left it out of this game."
        elif not set(option.value.forms) & set(hero.allowed_forms):
            option.barred = "It has none of the forms of magic in this game."
    hero.culture = ask(question)
    chosen = hero.culture.value
    hero.homeland = chosen.name
    if chosen.id == OTHER_CULTURE:
        ask.pane("Your people")
        hero.homeland = ask(
            Text("culture_name", "Its name", "Where you come from.", "AIG-40", default="Abroad")
        ).value
    for id in chosen.free_skills:
        if ":" not in id:
            hero.learn_skill(hero.all_skills[id], hero.level, "Culture", "AIG-40", chosen)
    ask.offer(*culture_offers(hero.tables, chosen))
    hero.facts["culture"] = hero.homeland
    ask.summary(hero.homeland)
