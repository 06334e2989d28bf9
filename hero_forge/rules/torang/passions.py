"""Passions: what an adventurer loves, hates, fears and stands by."""

from typing import NamedTuple

from hero_forge.engine.scores import Score, percent
from hero_forge.engine.words import slug
from hero_forge.rules.torang.hero import Adventurer, with_specialty

START, RAISE = 60, 20
HELP = "How strongly this feeling drives you."
MEANINGS = {
    "Devotion": "You give yourself to {}, heart and soul.",
    "Fear": "You dread {}.",
    "Hatred": "You bear a lasting grudge against {}.",
    "Honor": "You keep your word and guard your good name.",
    "Love": "You hold {} dear.",
    "Loyalty": "You stand by {}, even at a cost.",
    "Seek": "You will not rest until you find {}.",
    "Vow": "You have sworn an oath, and live by it.",
}


class Passion(NamedTuple):
    kind: str
    subject: str = ""

    @property
    def name(self) -> str:
        return with_specialty(self.kind, self.subject)

    @property
    def id(self) -> str:
        return f"passion_{slug(self.name)}"

    @property
    def help(self) -> str:
        subject = self.subject or "those you name"
        if subject in ("clan", "tribe", "temple"):
            subject = f"your {subject}"
        elif subject in ("Lunar Empire", "Red Emperor"):
            subject = f"the {subject}"
        return MEANINGS.get(self.kind, HELP).format(subject)


def parse_passion(text: str) -> Passion:
    """From `Loyalty (temple)` or `Honor`. Hate and Hatred are one type (A10)."""
    kind, _, subject = (word.strip() for word in text.removesuffix(")").partition("("))
    return Passion("Hatred" if slug(kind) == "hate" else kind, subject)


def passion_score(hero: Adventurer, passion: Passion) -> Score:
    score = hero.passions[passion.id] = hero.scores.number(passion.id, passion.name, HELP, percent)
    return score


def gain_passion(hero: Adventurer, passion: Passion, reason: str, rule: str) -> str:
    """Start a Passion, or strengthen one already held. Gives what happened, in words."""
    held = passion.id in hero.passions
    score = passion_score(hero, passion)
    score.add(RAISE if held else START, reason, rule)
    return f"{score.label} +{RAISE}%" if held else f"{score.label} {START}%"
