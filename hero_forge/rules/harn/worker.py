"""The chosen person's place in the world: people, faith and occupation."""

from functools import cached_property

from hero_forge.engine.scores import Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.harn.birth_tables import Culture, Kind, Medical
from hero_forge.rules.harn.candidates.candidate import Parent
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.tables import (
    UNITS,
    Occupation,
    Posting,
    Unit,
)

MARTIAL_CHURCHES = ("agrik", "larani", "naveh")


class Worker(Person):
    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.jobs: list[Occupation] = []  # the first sets pay and weapon points
        self.posting: Posting | None = None
        self.favoured_bow = ""

    @cached_property
    def kind(self) -> Kind:
        return self.chosen.value.kind

    @cached_property
    def culture(self) -> Culture:
        return self.chosen.value.culture.value

    @cached_property
    def parent(self) -> Parent:
        return self.chosen.value.parent.value

    @cached_property
    def is_elder(self) -> bool:
        return self.kind in ("sindarin", "khuzdul")

    @property
    def deity_id(self) -> str:
        deity = self.deity.value
        return deity.id if deity else ""

    @property
    def is_priest(self) -> bool:
        return any(job.id == "priest" for job in self.jobs)

    @property
    def is_mage(self) -> bool:
        return bool(self.jobs) and self.jobs[0].id == "shek_pvar"

    @property
    def is_fighter(self) -> bool:
        return any(job.fights for job in self.jobs)

    @property
    def is_sworn_to_peace(self) -> bool:
        deity = self.deity.value
        return self.is_priest and deity is not None and deity.peaceful

    @cached_property
    def one_handed(self) -> Medical | None:
        """The medical trait that leaves the use of only one arm."""
        return next((each.trait for each in self.chosen.value.ailments if each.trait.one_handed), None)

    def usually_practises(self, kind: str) -> bool:
        """Whether a kind of fighting skill may pass its cap, unless the gamemaster says otherwise."""
        if kind != "unarmed":
            return self.is_fighter
        in_an_order = self.is_priest and self.deity_id in MARTIAL_CHURCHES
        return in_an_order or any(job.id == "gladiator" for job in self.jobs)

    @property
    def invokes(self) -> bool:
        return bool(self.deity_id) and (self.is_priest or self.kind == "sindarin")

    @property
    def rank(self) -> int:
        return self.posting.rank if self.posting and self.jobs[0].has_postings else self.jobs[0].rank

    @property
    def rank_basis(self) -> Basis:
        return None if self.posting and self.jobs[0].has_postings else self.jobs[0].rank_basis

    @property
    def unit(self) -> Unit | None:
        job = self.jobs[0]
        id = self.favoured_bow or self.posting.unit if self.posting and job.has_postings else job.unit
        return self.tables[UNITS].get(id)

    @property
    def job_title(self) -> str:
        special = f" ({self.posting.name.lower()})" if self.posting and self.posting.adds else ""
        return ", ".join(job.name + special if job.has_postings else job.name for job in self.jobs)
