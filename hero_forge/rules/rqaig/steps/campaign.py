"""The gamemaster's settings."""

from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.hero import FORMS, Adventurer


def campaign(ask: Interview, hero: Adventurer) -> None:
    level = settings.level(hero.tables)
    # A campaign that bans a default leaves its question open, and the later steps need an answer meanwhile.
    hero.level = ask(level).get(hero.level)
    hero.method = ask(settings.METHOD).get(hero.method)
    with ask.section("Optional rules and permissions", "Ask your gamemaster first.", folded=True):
        hero.options.update(switch.id for switch in settings.SWITCHES if ask(switch).value)
        hero.lists_unowned_weapons = ask(settings.UNOWNED_WEAPONS).value
    with ask.section("Narrow the cultures or the magic", "With none ticked, all are allowed.", folded=True):
        hero.allowed_cultures = ask(settings.allowed_cultures(hero.tables)).value
        hero.allowed_forms = ask(settings.allowed_magic()).value or tuple(FORMS)
    hero.facts["level"] = level.options[hero.level - 1].label
    ask.summary(hero.facts["level"])
