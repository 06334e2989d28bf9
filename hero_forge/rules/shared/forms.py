"""The two forms that no budget limits: life after creation, and a character who exists on paper."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Count, FractionalCount, Option, Pick, Text
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import Number

HIGHEST = 999
LARGEST_FORTUNE = 9_999_999
MOVE = "move"
"""The id of the score, in a game that has one and for a character who writes one in."""


@record
class Form:
    id: str  # of its step. It starts the ids of its questions.
    label: str  # of the parts that it adds to scores
    origin: str  # of the items that are added on it
    folded: bool  # whether all its lists but the first start closed

    def question(self, name: str) -> str:
        return f"{self.id}.{name}"

    def bring_to(self, score: Score, total: Number) -> None:
        """The difference is a part, so that whatever the score rests on still counts."""
        now = score.get()
        if total != now:
            score.add(total - (now or 0), self.label, "")


LIFE = Form("life", "Gained in play", "Found", folded=True)
PAPER = Form("paper", "From the paper sheet", "From paper", folded=False)


def ask_words(
    ask: Interview, id: str, label: str, help: str, hints: Sequence[str] = (), bound_by: str = ""
) -> str:
    return ask(Text(PAPER.question(id), label, help, "", hints=hints, bound_by=bound_by)).value


def ask_total(ask: Interview, score: Score, default: int, least: int = 0, most: int = HIGHEST) -> int:
    count = Count(
        PAPER.question(score.id), score.label, score.help, "", default=default, least=least, most=most
    )
    return ask(count).value


def copy_totals(ask: Interview, scores: Iterable[Score], usual: int = 0, least: int = 0) -> None:
    """Each starts at what the rules give it, or else at the `usual`. One that is missing is not asked."""
    for score in scores:
        if not score.missing:
            default = usual if score.get() is None else min(max(score.value, least), HIGHEST)
            total = ask_total(ask, score, default, least)
            if total != default or score.get() is None:
                PAPER.bring_to(score, total)


def copy_money(ask: Interview, hero: Hero) -> None:
    score, coin = hero.money, hero.currency.main
    count = FractionalCount(
        PAPER.question(score.id), coin.plural.capitalize(), score.help, "",
        default=0, most=LARGEST_FORTUNE, step=hero.currency.step_in_main_coins,
    )  # fmt: skip
    score.add(ask(count).value * coin.worth, PAPER.label, "")


def ask_species(ask: Interview, hero: Hero, form: Form) -> None:
    """A species of the player's own, with any characteristics that it lacks."""
    help = "For a people or a creature that the game does not list."
    name = Text(form.question("own_species"), "Another species", help, "", default=hero.own_species)
    hero.own_species = ask(name).value
    if hero.own_species:
        hero.facts["species"] = hero.own_species
    options = [
        Option(id, score.label, score.help, score)
        for id, score in hero.characteristics.items()
        if not score.missing
    ]
    help = "Tick any that it does not have at all, as a beast has no appearance to speak of."
    lacks = Pick(
        form.question("lacks"), "It lacks", help, "", options=options, most=len(options), usual=(0, 0)
    )
    for score in ask(lacks).value:
        score.missing = True


def ask_move(ask: Interview, hero: Hero, form: Form) -> None:
    help = "How far you move, in the game’s own measure. Leave it at 0 for the usual."
    if move := ask(Count(form.question(MOVE), "Move", help, "", default=0, most=HIGHEST)).value:
        form.bring_to(hero.scores.number(MOVE, "Move", "How far you move."), move)
