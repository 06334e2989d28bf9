"""A preview promises nothing that choosing does not give."""

from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.preview.trials import cut_off_at
from hero_forge.engine.questions import Choice, Roll
from hero_forge.rules import GAMES
from tests.rules.rq3.support import adventurer
from tests.support import make


class Chance:
    """Rolls the dice and answers the menus that an option opens, as some player might."""

    def __init__(self, leave, seed):
        self._leave = leave
        self._seed = seed

    def wanted(self, id):
        return ""

    def fill(self, question, stored, step):
        if stored is not None or question.id in self._leave:
            return stored
        chance = Random(f"{self._seed}/{question.id}")
        if isinstance(question, Roll):
            return question.roll(chance)
        if isinstance(question, Choice) and question.menu and not question.default:
            return chance.choice([option.id for option in question.options if not option.barred] or [None])
        return None


def broken_promises(gains, after):
    hero = after.hero
    for gain in (*gains.figures, *gains.money, *gains.skills):
        promised, score = gain.change.after, hero.scores.get(gain.change.id)
        if not (score and (promised.varies or score.shown == promised.shown)):
            yield f"{gain.change.words}, not {score and score.shown}"
    yield from {spell.name for spell in gains.spells} - {spell.name for spell in hero.spells.values()}
    yield from {item.name for item in gains.kit} - {item.counted for item in hero.items.values()}
    questions = [asked.question for asked in after.asked.values()]
    offered = {option.label for question in questions for option in getattr(question, "options", ())}
    offered |= {target.label for question in questions for target in getattr(question, "targets", ())}
    for choice in (each for each in gains.choices if "to spend" not in each.title):
        yield from (f"{choice.title}: {thing.name}" for thing in choice.things if thing.name not in offered)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_what_is_shown_as_certain_is_what_the_character_has_after_choosing(game, seed):
    now = make(game, fill=True, seed=seed)
    broken, looked_at = [], 0
    for asked in now.asked.values():
        if isinstance(asked.question, Choice) and asked.question.alone:
            before = cut_off_at(now, asked.id)
            reached = evaluate(now.game, before)
            outlook = ChoiceOutlook(reached if asked.question.yields_to else now, asked.question)
            known = reached.asked
            for option in outlook.options:
                chosen = outlook.having(before, option.id)
                after = evaluate(now.game, chosen, Chance(known, f"{seed}/{option.id}"))
                gains = outlook.of(option.id)
                looked_at += len(gains.facts)
                broken += [f"{asked.id} {option.id}: {each}" for each in broken_promises(gains, after)]
    assert looked_at and not broken, "\n".join(broken)


def scribe_as_parent(age, **career):
    now = adventurer("civilized", "farmer", age, **career)
    outlook = ChoiceOutlook(now, now.asked["parent"].question)
    return outlook.of("scribe"), evaluate(now.game, outlook.having(now.character, "scribe"))


def test_a_parent_promises_nothing_once_the_career_is_chosen_and_says_why():  # RQ3-31
    gains, _ = scribe_as_parent(22, occupation="merchant", earlier_occupations="farmer:4")
    assert not (gains.skills or gains.money or gains.kit or gains.lists[1:])
    assert "under Career" in gains.offers[0].title


@pytest.mark.parametrize(
    ("age", "career"), [(22, {"earlier_occupations": "merchant:4"}), (15, {"occupation": "farmer"})]
)
def test_a_parent_promises_what_a_chosen_career_leaves_to_it(age, career):  # RQ3-33
    gains, after = scribe_as_parent(age, **career)
    assert gains.money and not list(broken_promises(gains, after))


def test_a_parent_that_a_career_overtakes_is_compared_with_the_parent_as_it_stands():  # RQ3-33
    def parents(chosen):
        now = adventurer("civilized", chosen, 22, earlier_occupations="merchant:4")
        return ChoiceOutlook(now, now.asked["parent"].question)

    farmer, scribe = parents("farmer"), parents("scribe")
    assert farmer.premise != scribe.premise
    assert farmer.of("scribe").money and scribe.of("farmer").money
    for own in farmer.of("farmer"), scribe.of("scribe"):
        assert not (own.changes or own.kit or own.choices)
        assert "under Career" in own.offers[0].title
