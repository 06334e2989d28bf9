"""Rule ids and remarks about our sources belong in the popover and the manual."""

import re

import pytest

from hero_forge.engine.steps.page import Note
from hero_forge.rules import GAMES
from tests.support import make

ABOUT_OUR_SOURCES = re.compile(
    r"our tables|related game|edition|stand-in|borrowed|not found|transcri|OpenQuest|Basic Roleplaying"
    r"|\b(TOR|ELR|RQ3|AIG|HM)-\w*\d"
)


def words_of(page):
    yield page.lead
    yield from (problem.message for problem in page.problems)
    for section in page.sections:
        yield from (section.title, section.help)
        yield from (item.text for item in section.items if isinstance(item, Note))
    for question in (asked.question for asked in page.asked()):
        yield from (question.label, question.help)
        for option in getattr(question, "options", ()):
            yield from (option.help, option.detail, option.caution)


@pytest.mark.parametrize("game", GAMES)
def test_no_step_speaks_of_our_sources_or_quotes_a_rule_id(game):
    words = {each for page in make(game, fill=True).pages for each in words_of(page)}
    assert len(words) > 100
    assert [each for each in words if ABOUT_OUR_SOURCES.search(each)] == []
