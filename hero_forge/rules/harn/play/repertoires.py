"""All that can be cast or invoked, by what is rolled for it."""

from itertools import groupby

from hero_forge.engine.play.fighting import Magic, Repertoire
from hero_forge.rules.harn.hero import Adventurer


def repertoires(hero: Adventurer) -> list[Repertoire]:
    """Each spell and talent is a skill, and Ritual casts every invocation."""
    skills = [skill for _, skill in hero.known_spells()] + [gift.skill for gift in hero.gifts]
    found = [Repertoire(skill.score) for skill in skills if skill]
    circles = {circle: list(own) for circle, own in groupby(hero.invocations(), lambda each: each.row.circle)}
    if circles:
        prayers = [
            Magic(f"circle {circle} ({', '.join(each.name for each in own)})", own)
            for circle, own in circles.items()
        ]
        found.append(Repertoire(hero.scores.skills.get("ritual"), prayers))
    return found
