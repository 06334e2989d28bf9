"""Steps 49 and 50: option points, then the caps and the rolls that go beyond them."""

from dataclasses import dataclass, replace

from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Roll
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.borrowed import DEVELOPMENT
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import Skill, developed
from hero_forge.rules.harn.training.option_points import spend_points
from hero_forge.rules.shared.sheet.scores import explained

HANDFUL = 8  # rolls on one card
MOST_ROLLS = 150  # for one skill; only an override calls for more


@dataclass(kw_only=True, eq=False, repr=False)
class DevelopmentRolls(Roll):
    """Each die may raise the mastery level by one."""

    level: int
    base: int

    def meaning(self, rolled: Rolled) -> str:
        level = developed(self.level, self.base, rolled.faces)
        return f"ML {self.level} to {level}" if level > self.level else f"ML stays {level}"


def options(ask: Interview, hero: Adventurer) -> None:
    hero.await_training()
    if not (hero.is_priest or hero.is_mage):
        spend_points(ask, hero)
        ask.summary(counted(hero.option_points.value, "point"))
    _caps(ask, hero)
    hero.skills.hinder([ailment.trait for ailment in hero.chosen.value.ailments])


def _caps(ask: Interview, hero: Adventurer) -> None:
    over = [(skill, cap) for skill in hero.skills.held.values() if (cap := skill.cap) and skill.level > cap]
    if not over:
        if hero.is_priest or hero.is_mage:
            ask.skip("Priests and Shek-Pvar spend their option points on the page before.", "options")
            if bought := _bought(hero):
                note = "SI is a tenth of the mastery level, rounded down" if hero.is_mage else ""
                ask.show(explained("What yours bought", bought, note))
        return
    ask.pane("Above the cap")
    help = "A melee weapon stops at 70, and most other skills at 79. Each point over becomes a roll for +1."
    with ask.section("Above the cap", help):
        kinds = {skill.kind for skill, _ in over}
        allowed = {kind: _had_practice(ask, hero, kind) for kind in settings.PRACTICE if kind in kinds}
        for skill, cap in over:
            skill.score.limit(f"Capped at {cap}", "HM-50b", high=cap)
            skill.beyond_cap = skill.level - cap
            if allowed.get(skill.kind, True):
                _develop(ask, skill, cap)


def _bought(hero: Adventurer) -> list[Score]:
    scores = {id: skill.score for id, skill in hero.skills.held.items()} | {"initiative": hero.initiative}
    return [scores[id] for id in hero.bought_with_points if id in scores]


def _had_practice(ask: Interview, hero: Adventurer, kind: str) -> bool:
    return ask(replace(settings.PRACTICE[kind], default=hero.usually_practises(kind))).value


def _develop(ask: Interview, skill: Skill, cap: int) -> None:
    rolls = min(skill.level - cap, MOST_ROLLS)
    level = cap
    with ask.section():
        for done in range(0, rolls, HANDFUL):
            count = min(HANDFUL, rolls - done)
            which = (
                f"rolls {done + 1} to {done + count} of {rolls}"
                if rolls > HANDFUL
                else counted(rolls, "roll")
            )
            question = DevelopmentRolls(
                f"{skill.score.id}_development_{done // HANDFUL + 1}", f"{skill.score.label} development",
                f"Die + {skill.sb} must beat your ML.", "HM-50c",
                again=False, dice=f"{count}D100", needs_faces=True,
                summed=False, caption=which, level=level, base=skill.sb,
            )  # fmt: skip
            gain = developed(level, skill.sb, ask(question).value.faces) - level
            skill.score.add(gain, f"Development: {which}", "HM-50c", (DEVELOPMENT, skill.base))
            skill.beyond_cap -= gain
            level += gain
