"""The second half of step 6: social class, land and family money."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Count, Roll, TableRoll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.sheet.scores import explained
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.borrowed import LAND_PRICE
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR, CURRENCY
from hero_forge.rules.torang.tables import NOBLE_RANKS, SOCIAL_CLASSES, SocialClass


def status(ask: Interview, hero: Adventurer) -> None:
    for roll in hero.background_rolls:
        _ = roll.value  # the modifier is not known until all are made
    modifier = hero.status_modifier
    classes = hero.tables[SOCIAL_CLASSES]
    help = "The class that you were born into." + (f" Your background adds {modifier}." if modifier else "")
    rolled = ask(
        TableRoll(
            "status_roll",
            "Status",
            help,
            "TOR-55",
            dice="1D10",
            rows=classes,
            modifier=modifier,
            modified_for="your background",
            detail=settings.status_figure,
        )
    )
    born = rolled.value
    with ask.section("Another class", "If the roll does not suit your story.", folded=True):
        born = ask(settings.altered_class(hero.tables)).value or born
    hero.social_class = Answer.of(born)
    hero.facts["class"] = born.name
    ask.summary(born.name)

    with ask.section(f"{born.name} by birth", born.help):
        _birthright(ask, hero, born)
        lands = [hero.owned_land, hero.tenanted_land] if born.tenant else [hero.owned_land]
        ask.show(explained("", [hero.reputation, hero.status, *lands, hero.money]))
        help = "Who are they, and how do you stand with them?"
        hero.family = ask(Text("family", "Your family", help, "TOR-59", long=True)).value
    with ask.section("Alter the results", "With your gamemaster’s agreement.", folded=True):
        _alter(ask, hero)
    with ask.section("Trade land for cash", "If owning land does not suit your concept.", folded=True):
        _trade(ask, hero)


def _birthright(ask: Interview, hero: Adventurer, born: SocialClass) -> None:
    hero.status.add(born.score, born.name, "TOR-55")
    if born.id == "noble":
        help = "How high among the nobility your family stands."
        rank = ask(
            TableRoll("noble_roll", "Rank", help, "TOR-56", dice="1D10", rows=hero.tables[NOBLE_RANKS])
        )
        hero.status.add(lambda: rank.value.bonus, "Rank among nobles", "TOR-56")

    held, other = (
        (hero.tenanted_land, hero.owned_land) if born.tenant else (hero.owned_land, hero.tenanted_land)
    )
    other.add(0, born.name, "TOR-57")
    if born.land_dice:
        formula = f"{born.land_dice} × 10 + {born.land_plus}"
        help = "Farmland that you work for another." if born.tenant else "Farmland that you own."

        def aruras(total: int) -> int:
            return 10 * total + born.land_plus

        land = ask(
            Roll(
                "land_roll",
                "Land",
                help,
                "TOR-57",
                dice=born.land_dice,
                outcome=lambda n: Outcome(f"{aruras(n)} aruras", f"{n} × 10 + {born.land_plus}", n),
            )
        )
        held.add(lambda: aruras(land.value.total), f"{born.name}: {formula}", "TOR-57")
    else:
        held.add(0, born.name, "TOR-57")

    each = born.wealth_times * (CLACKS_PER_LUNAR if born.coin == "L" else 1)
    help = "Family money, which joins your cash."
    wealth = ask(
        Roll(
            "wealth_roll",
            "Wealth",
            help,
            "TOR-58",
            dice=born.wealth_dice,
            outcome=lambda n: Outcome(CURRENCY.write(n * each), f"{n} × {CURRENCY.write(each)}", n),
        )
    )
    hero.money.add(lambda: wealth.value.total * each, f"{born.name} family’s wealth", "TOR-58")


def _alter(ask: Interview, hero: Adventurer) -> None:
    changes = (
        (hero.status, settings.STATUS_CHANGE, 1),
        (hero.owned_land, settings.OWNED_LAND_CHANGE, 1),
        (hero.tenanted_land, settings.TENANTED_LAND_CHANGE, 1),
        (hero.money, settings.CASH_CHANGE, CLACKS_PER_LUNAR),
    )
    for score, question, scale in changes:
        change = ask(question).value
        if change:
            score.add(change * scale, "Agreed with the gamemaster", "TOR-59")
            score.limit("Never below nothing", "TOR-59", low=0)


def _trade(ask: Interview, hero: Adventurer) -> None:
    help = "Only land that you own can be traded."
    most = max(hero.owned_land.value, 0)
    if hero.owned_land.override:  # it pins what is left, so it cannot also limit what goes
        most = settings.MOST_CHANGE
    traded = ask(
        Count("traded_aruras", "Land to trade", help, "TOR-60", default=0, most=most, unit="aruras")
    ).value
    price = ask(settings.ARURA_PRICE).value
    if traded:
        hero.owned_land.add(-traded, "Traded for cash", "TOR-60")
        hero.money.add(
            traded * price * CLACKS_PER_LUNAR, f"{traded} aruras at {price} L", "TOR-60", LAND_PRICE
        )
