import pytest

from hero_forge.engine.problems import Refused
from tests.rules.torang.building import QUIET_PAST, adventurer
from tests.support import value

RESULTS = ("status", "owned_aruras", "tenanted_aruras", "cash")
CITIZEN = {**QUIET_PAST, "status_roll": 9, "land_roll": 14, "wealth_roll": 10}
SEMI_FREE = {**QUIET_PAST, "status_roll": 4, "land_roll": 5, "wealth_roll": 8}


def past(*wealth):
    """A background of Wealth results, each a D4 and a land roll, filled up with ones that change nothing."""
    answers = {"method": "random"}
    for n in (1, 2, 3):
        id = f"background_{n}"
        if n <= len(wealth):
            answers |= {id: 3, f"{id}_wealth": wealth[n - 1][0], f"{id}_wealth_land": wealth[n - 1][1]}
        else:
            answers |= {id: 4, f"{id}_personal": 11}
    return answers


def results(hero):
    return (hero.hero.facts["class"], *(value(hero, id) for id in RESULTS))


@pytest.mark.parametrize(
    ("wealth", "d10", "land", "money", "rank", "expected"),
    [
        ([], 2, None, "6", None, ("Unfree", 5, 0, 0, 6)),
        ([], 3, "1", "1 1", None, ("Semi-free", 20, 0, 20, 20)),
        ([], 6, "7", "4 9", None, ("Semi-free", 20, 0, 80, 130)),
        ([(2, 7)], 5, "1 1 1", "1 1", None, ("Citizen", 40, 120, 0, 100)),
        ([], 9, "4 8 2", "3 7", None, ("Citizen", 40, 160, 0, 500)),
        ([], 10, "1 1 1 1 1 1", "1 1", 4, ("Noble", 60, 160, 0, 1000)),
        ([(1, 11)], 6, "2 4 6 8 10 1", "5 6", 5, ("Noble", 65, 520, 0, 5500)),
        ([(1, 3)], 10, "5 5 5 5 5 5", "7 3", 8, ("Noble", 70, 430, 0, 5000)),
        ([(1, 10)] * 3, 10, "9 1 4 4 7 2", "6 6", 10, ("Noble", 75, 670, 0, 6000)),
        ([(4, 4)], 1, None, "3", None, ("Unfree", 5, 40, 0, 3)),
        ([(4, 2)], 4, "5", "6 2", None, ("Semi-free", 20, 20, 60, 80)),
    ],
)
def test_class_sets_status_land_and_wealth(wealth, d10, land, money, rank, expected):
    # TOR-55, TOR-56, TOR-57, TOR-58, A25, A26
    rolls = {"status_roll": d10, "land_roll": land, "wealth_roll": money, "noble_roll": rank}
    assert results(adventurer(past(*wealth), {id: roll for id, roll in rolls.items() if roll})) == expected


def test_the_status_roll_waits_for_the_background():  # TOR-55
    hero = adventurer(method="point_buy", background_1=3)
    assert hero.awaited(hero.page("status")).id == "background"


def test_the_results_may_be_altered():  # TOR-59
    hero = adventurer(CITIZEN, status_change=-15, owned_aruras_change=-500, cash_change=7)
    assert results(hero) == ("Citizen", 25, 0, 0, 570)
    assert results(adventurer(CITIZEN, status_roll=1, altered_class="citizen")) == (
        "Citizen",
        40,
        160,
        0,
        500,
    )


def test_owned_land_trades_for_cash():  # TOR-60, A27
    assert results(adventurer(CITIZEN, traded_aruras=60)) == ("Citizen", 40, 100, 0, 1100)
    assert value(adventurer(CITIZEN, traded_aruras=60, arura_price=2), "cash") == 1700


def test_tenanted_land_cannot_be_traded():  # A27
    with pytest.raises(Refused):
        adventurer(SEMI_FREE, traded_aruras=10)
