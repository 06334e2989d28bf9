"""A spell as one hero knows it."""

from dataclasses import replace
from typing import Any, Self

from hero_forge.engine.belongings.spell_terms import SpellTerm
from hero_forge.engine.records import record
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance

BORROWED_EFFECTS = "spell effects"
"""The borrowed rule in the provenance of a spell whose words are another game's."""
DESCRIBING = ("effect", "range", "duration", "resisted", "casting_time")


@record(kw_only=True)
class Spell:
    """A game whose spells have more, such as a school or a skill, adds fields in a subclass."""

    id: str  # within one character; made of rows' ids or the player's own words, never of a table's name
    name: str
    points: int = 0  # the magic points that a casting takes, at the least
    most_points: int = 0  # of a spell that can take more
    casting_time: str = ""
    range: str = ""
    duration: str = ""
    resisted: str = ""  # the roll, if the target may resist
    effect: str = ""
    modifies: tuple[SpellTerm, ...] = ()
    provenance: Provenance = FROM_THE_GAME

    @property
    def cost(self) -> str:
        return f"{self.points}–{self.most_points}" if self.most_points > self.points else str(self.points)

    @property
    def strength(self) -> int:
        """The most points that this hero can cast it with."""
        return max(self.points, self.most_points)

    def cast_with(self, points: int) -> Self:
        """So that its effect is worked out for these points, and not for the most that it takes."""
        return replace(self, points=points, most_points=points)

    @property
    def worked_effect(self) -> str:
        """The effect, and then what it comes to at this hero's strength."""
        scaled = [term for term in self.modifies if term.per_points]
        if not scaled or self.strength < 2:
            return self.effect
        return (
            f"{self.effect} At {self.strength}: {', '.join(each.words_at(self.strength) for each in scaled)}."
        )

    @property
    def resisted_effect(self) -> str:
        """For a listing that has columns for the range and the duration."""
        return (
            f"{self.worked_effect} Resisted: {self.resisted}.".strip()
            if self.resisted
            else self.worked_effect
        )

    @property
    def terms(self) -> str:
        """Such as "50 m · 5 minutes · POW vs POW"."""
        casting = self.casting_time and f"{self.casting_time} to cast"
        return " · ".join(filter(None, [casting, self.range, self.duration, self.resisted]))

    @property
    def description(self) -> str:
        """All but its name and cost, for one line of help."""
        return f"{self.worked_effect} ({self.terms})".strip() if self.terms else self.worked_effect

    def as_the_book_says(self, **words: str) -> Self:
        """`words` are any of DESCRIBING. What is left empty stays, and so does its mark as borrowed."""
        typed: dict[str, Any] = {field: text for field, text in words.items() if text}
        if "effect" in typed:
            typed["modifies"] = ()  # the figures of a borrowed effect go with its words
        if all(field in typed for field in DESCRIBING if getattr(self, field)):
            rules = tuple(rule for rule in self.provenance.rules if rule != BORROWED_EFFECTS)
            typed["provenance"] = replace(self.provenance, rules=rules)
        if words.get("resisted", "").casefold() == "no":
            typed["resisted"] = ""
        return replace(self, **typed)
