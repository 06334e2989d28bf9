"""The character as far as the traits: all that comes before skills and gear."""

from collections.abc import Callable

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import NO_TERM
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.birth_tables import TRAITS, Deity
from hero_forge.rules.harn.candidates.candidate import Candidate, Figures

OFF_WORLDS = ("terra", "sherem", "midgaad")
LAST_GENERATION = 4


class Person(Hero):
    """Until the pick, the scores show the candidate in view. So a later step reads `chosen.value` first."""

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.date = ""
        self.generation = 1
        self.year = 720
        self.origin = "harn"  # or kethira, or one of OFF_WORLDS
        self.people = "western"  # whom a foreigner takes after: or ivinian, southern or eastern
        self.candidates: list[Candidate] = []
        self.picked_tab = ""  # known even while the Worksheet waits
        self.chosen: Answer[Candidate] = Answer()  # with the re-rolls
        self.rerolls: list[tuple[str, str, str]] = []  # what, old and new
        self._summaries: list[tuple[Interview, Callable[[Candidate], object]]] = []

        self.nation = ""  # an id such as kaldor or barbarian; "" for Gargun and foreigners
        self.place = NO_TERM  # for the tribal culture, the tribe
        self.birthplace = ""  # for the sheet
        self.family = ""  # for the sheet: brothers, sisters and parents
        self.deity: Answer[Deity | None] = Answer()
        self.drinks = True  # if not, the sheet leaves drink resistance out

        self.figures = Figures(scores)
        self.attributes: dict[str, Score] = self.figures.attributes
        self.characteristics = self.attributes  # the engine's word for them
        self.height, self.weight = self.figures.height, self.figures.weight
        self.comeliness_to_humans: Score | None = None  # of Sindarin and Khuzdul
        number = scores.number
        self.age = number("age", "Age", "In years, at the start of play.")
        self.piety = number("piety", "Piety", "Your credit with your god, spent on prayers.")
        self.mobility = number("mobility", "Mobility", "Speed × 5: your chance in a chase.")
        self.dodge = number("dodge", "Dodge", "Agility × 5: your chance to avoid a blow.")
        self.initiative_base = number(
            "initiative_base", "Initiative SB", "What one raise adds to Initiative."
        )
        # It has its five attributes as parts. Occupations and option points add to it.
        self.initiative = scores.skill("initiative", "Initiative", "The highest acts first in a fight.", str)
        self.initiative.extra["base"] = self.initiative_base
        self.recovery = number(
            "fatigue_recovery", "Recovery", "The fatigue that you shed in a round of rest."
        )
        self.sleep = number("sleep", "Sleep", "The hours of sleep that you need each day.")
        self.drink_resistance = number("drink_resistance", "Drink resistance", "How well you hold your ale.")

        self.traits: dict[str, Score] = {}  # all twenty, by ids such as selfish and temperate
        self.trait_pairs: list[tuple[Score, Score]] = []
        help = "Roll D20. The left trait or less, and you act that way; more, and you act the other."
        for pair in tables[TRAITS]:
            left, right = number(pair.id, pair.name, help), number(pair.opposite_id, pair.opposite_name, help)
            self.traits |= {left.id: left, right.id: right}
            self.trait_pairs.append((left, right))

    @property
    def off_worlder(self) -> bool:
        return self.origin in OFF_WORLDS

    @property
    def virtues(self) -> tuple[str, ...]:
        """Trait ids."""
        deity = self.deity.get(None)
        return deity.virtues if deity else ()

    @property
    def in_view(self) -> Candidate:
        """The chosen candidate, or until then the one that the player is looking at, or else the newest."""
        tab = self.tab or self.picked_tab
        viewed = next((each for each in self.candidates if each.tab == tab), self.candidates[-1])
        return self.chosen.get(viewed)

    def sum_up_later(self, ask: Interview, read: Callable[[Candidate], object]) -> None:
        """A step's summary has to wait for the pick and the re-rolls."""
        self._summaries.append((ask, read))

    def sum_up(self) -> None:
        for ask, read in self._summaries:
            ask.summary(self.text(read).strip(DASH))

    def text(self, read: Callable[[Candidate], object]) -> str:
        """Something about the candidate in view, for the sheet. It is a dash while unknown."""
        try:
            return str(read(self.in_view))
        except Waiting:
            return DASH

    @property
    def born(self) -> str:
        """Such as "3 Larane 700"."""
        return self.text(lambda candidate: f"{candidate.birthday.value} {self.year - self.age.value}")
