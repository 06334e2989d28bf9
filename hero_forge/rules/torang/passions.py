"""Passions: what an adventurer loves, hates, fears and stands by."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hero_forge.engine.scores import Score, percent
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term, own_term
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spell_forms import joined, with_specialty

START = 60
RAISE = 20
HELP = "How strongly this feeling drives you."
KINDS = {  # name and meaning
    "devotion": ("Devotion", "You give yourself to {}, heart and soul."),
    "fear": ("Fear", "You dread {}."),
    "hatred": ("Hatred", "You bear a lasting grudge against {}."),
    "honor": ("Honor", "You keep your word and guard your good name."),
    "love": ("Love", "You hold {} dear."),
    "loyalty": ("Loyalty", "You stand by {}, even at a cost."),
    "seek": ("Seek", "You will not rest until you find {}."),
    "vow": ("Vow", "You have sworn an oath, and live by it."),
}


class Passion(NamedTuple):
    kind: Term
    subject: Term = NO_TERM

    @property
    def name(self) -> str:
        return with_specialty(self.kind.name, self.subject)

    @property
    def id(self) -> str:
        return joined(self.kind.id, self.subject.id)

    @property
    def help(self) -> str:
        subject = self.subject.name or "those you name"
        if subject in ("clan", "tribe", "temple"):
            subject = f"your {subject}"
        elif subject in ("Lunar Empire", "Red Emperor"):
            subject = f"the {subject}"
        return KINDS[self.kind.id][1].format(subject) if self.kind.id in KINDS else HELP


@lru_cache(maxsize=256)
def parse_passion(text: str, read: Callable[[str], Term] = listed_term) -> Passion:
    """From `Loyalty (temple)` or `Honor`. Hate and Hatred are one type (A10)."""
    kind, _, subject = (read(word.strip()) for word in text.removesuffix(")").partition("("))
    return Passion(Term("hatred", KINDS["hatred"][0]) if kind.id == "hate" else kind, subject)


def own_passion(text: str) -> Passion:
    return parse_passion(text, own_term)


def passion_score(hero: Adventurer, passion: Passion) -> Score:
    score = hero.scores.number(f"passion_{passion.id}", passion.name, HELP, percent)
    hero.passions[score.id] = score
    hero.passion_subjects.setdefault(score.id, (passion.kind, passion.subject))
    return score


def gain_passion(hero: Adventurer, passion: Passion, reason: str, rule: str) -> str:
    """Start a Passion, or strengthen one already held. Gives what happened, in words."""
    held = f"passion_{passion.id}" in hero.passions
    score = passion_score(hero, passion)
    score.add(RAISE if held else START, reason, rule)
    return f"{score.label} +{RAISE}%" if held else f"{score.label} {START}%"
