"""Step 11: an heirloom, a homeland and a family."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Option, Roll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import FROM_THE_GAME
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.advice import past as advice
from hero_forge.rules.elric.belongings import HEIRLOOM
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.money import bronzes
from hero_forge.rules.elric.tables import HEIRLOOMS, Homeland
from hero_forge.rules.shared.belongings import KIT
from hero_forge.rules.shared.questions import ask_notes, ask_player

_STANDINGS = (
    "Poor, but proud of owing nobody.",
    "Comfortable, and anxious to stay so.",
    "Great once, and now forgotten.",
    "Well known at home, and not much liked.",
    "Scattered by war.",
    "Large, loud and always at odds.",
    "Devout, and strict with it.",
    "In debt to someone dangerous.",
    "Taken by a plague, all but one.",
    "Newcomers, and never allowed to forget it.",
)
_TIES = (
    "I send money home when I have any.",
    "I left after a quarrel, and regret it.",
    "I swore to clear the family’s name.",
    "They think me dead, which suits us all.",
    "I owe them everything, as they remind me.",
    "I am looking for one of them who vanished.",
    "I will go home when I have something to show.",
    "One of them wronged me, and I have not forgotten.",
    "I made a promise at a deathbed.",
    "I miss them more than I admit.",
)


def past(ask: Interview, hero: Adventurer) -> None:
    with ask.section():
        _homeland(ask, hero)
    with ask.section():
        _heirloom(ask, hero)
    with ask.section("Family and notes", "Optional. All of this goes on your sheet."):
        _own_language(ask, hero)
        _story(ask, hero, "family_standing", "Family", "Were they mighty or lowly?", _STANDINGS)
        _story(
            ask, hero, "family_ties", "Ties", "What do you owe them, and how do you feel about them?", _TIES
        )
        _story(
            ask, hero, "occupation_story", "Calling", "How did someone of your birth come to your occupation?"
        )
        hero.player = ask_player(ask, "ELR-02")
        ask_notes(ask, hero, "ELR-52")


def _heirloom(ask: Interview, hero: Adventurer) -> None:
    help = "A small, unmagical thing that you would fight for. Even an orphan has one."
    hints = [row.name for row in hero.tables[HEIRLOOMS]]
    question = Text(
        "heirloom", "Heirloom", help, "ELR-48",
        required=True, wide=True, hints=hints, suggest=partial(advice.heirloom, hero),
    )  # fmt: skip
    name = ask(question).get("")
    hero.facts["heirloom"] = name
    help = "What it would fetch, if you sold it."
    worth = ask(
        Roll(
            "heirloom_roll",
            "Heirloom’s value",
            help,
            "ELR-49",
            dice="1D20",
            outcome=lambda total: Outcome(bronzes(total - 1), f"{total} − 1", total),
        )
    )
    hero.heirloom_value.add(lambda: worth.value.total - 1, "1D20 − 1", "ELR-49")
    give_heirloom(hero, name, KIT)


def give_heirloom(hero: Adventurer, name: str, origin: str) -> None:
    if name:
        worth = hero.heirloom_value.get()
        price = None if worth is None else Money(worth, hero.currency)
        hero.acquire(Item(HEIRLOOM, name, price=price, origin=origin))


def _homeland(ask: Interview, hero: Adventurer) -> None:
    with ask.section("Closed homelands", "For the gamemaster.", folded=True):
        allowed = ask(settings.ALLOW_ANY_HOMELAND).value
    choice = settings.homeland(hero.tables)
    options = choice.options if allowed else _usual_homelands(hero.tables)
    hero.homeland = home = ask(
        replace(choice, options=options, favours=partial(advice.homelands, hero))
    ).value
    if home:
        hero.facts["homeland"] = home.name
        ask.summary(home.name)
        if allowed and home.needs_permission:
            hero.options.add(settings.ALLOW_ANY_HOMELAND.id)


@table_cache()
def _usual_homelands(tables: Tables) -> list[Option[Homeland | None]]:
    barred = "Closed, unless the gamemaster allows any homeland."
    return [
        replace(option, barred=barred) if option.value and option.value.needs_permission else option
        for option in settings.homeland(tables).options
    ]


def _own_language(ask: Interview, hero: Adventurer) -> None:
    home = hero.homeland
    help = "Your mother tongue. Your homeland suggests one."
    language = Text(
        "own_language_specialty",
        "Own Language",
        help,
        "ELR-51",
        default=home.language if home else "",
        provenance=home.provenance if home and home.status == "stand-in" else FROM_THE_GAME,
    )
    hero.specialise("own_language", ask(language).value)


def _story(
    ask: Interview, hero: Adventurer, id: str, label: str, help: str, hints: tuple[str, ...] = ()
) -> None:
    suggest = (lambda chance: chance.choice(hints)) if hints else None
    question = Text(id, label, help, "ELR-52", wide=True, hints=hints, suggest=suggest)
    if text := ask(question).value:
        hero.past.append(f"{label}: {text}")
