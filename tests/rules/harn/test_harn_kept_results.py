"""What is kept from one evaluation to the next follows the character and the campaign's tables."""

from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.rules.harn.birth_tables import PARENTS, group_of
from tests.rules.harn.adventurers import GAME, adventurer, bar


def under(evaluation, **changes):
    campaign = Campaign("harn", "changed", "Changed", tables=changes, revision=evaluation.character.revision)
    return evaluate(GAME, replace(evaluation.character, campaign=campaign))


def opening(evaluation, skill):
    return evaluation.asked["options"].question.by_id[skill].gain(1)


def test_the_open_trades_follow_the_attributes():  # HM-46b
    bars = [bar(adventurer(every=every), "physician") for every in (10, 17, 10)]
    assert bars == ["HM-46b", "", "HM-46b"]


def test_the_open_trades_follow_a_campaign_s_ranks():  # HM-46b
    plain = adventurer(every=10)
    assert bar(plain, "physician")
    assert not bar(under(plain, occupations=TableChanges({"physician": {"rank": "0"}})), "physician")


def test_a_new_skill_opens_at_a_campaign_s_multiple():  # HM-49b
    plain = adventurer("beggar", fill=True)
    cells = {"opens_at": "5", "plus": "0", "sunsigns": ""}
    assert opening(plain, "astrology") < 60
    assert opening(under(plain, skills=TableChanges({"astrology": cells})), "astrology") == 60


def test_a_culture_s_parents_leave_out_a_hidden_row():
    first, *rest = (row.id for row in GAME.tables[PARENTS] if row.group == "feudal")
    tables = under(adventurer(), parent_occupations=TableChanges(hidden=frozenset([first]))).hero.tables
    assert [row.id for row in group_of(tables, PARENTS, "feudal")] == rest
