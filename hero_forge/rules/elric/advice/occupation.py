"""Steering towards an occupation, though the package and its weapons have to be chosen first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from hero_forge.engine.records import record
from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.advice.weapons import next_weapon, weapons_among
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.tables import OCCUPATIONS, PACKAGES, Occupation, WeaponRow

_ONE_SORCERER_IN = 4  # about how many adventurers have POW 16, after their trades


@record
class Prospects:
    """The occupations that an adventurer is heading for.

    Each choice is drawn as those occupations would make it, and each occupation is then weighed by how
    likely it was to make those choices. So they fit together, and each occupation is as common as the
    dice make it.
    """

    hero: Adventurer
    settled: Occupation | None = None
    by_population: bool = False

    def occupations(self) -> dict[str, float]:
        held = weapons_among(self.hero, self.hero.trained)
        return {job.id: self._odds(job, held) or self._share(job) * LAST_RESORT**4 for job in self._jobs}

    def packages(self) -> dict[str, float]:
        return {
            row.id: sum(self._share(job) * self._takes(job, row.id) for job in self._jobs)
            for row in self.hero.tables[PACKAGES]
        }

    def own_package(self) -> dict[str, float]:
        """By skill id: the likeliest weapon, and no other."""
        weapons = self.weapons([])
        main = max(weapons, key=weapons.__getitem__, default="")
        skills = self.hero.skill_rows.items()
        return {id: 1000 if id == main else skill.kind != "weapon" for id, skill in skills}

    def weapons(self, taken: Sequence[str]) -> Mapping[str, float]:
        """By skill id, for a list that has the `taken` already. Those from an earlier list come first."""
        held = weapons_among(self.hero, dict.fromkeys([*self.hero.trained, *taken]))
        if known := next((weapon for weapon in held if weapon.id not in taken), None):
            return {known.id: 1}
        weights: dict[str, float] = defaultdict(float)
        for job, odds in self._likely(held):
            for id, share in next_weapon(self.hero, job, held).items():
                weights[id] += odds * share
        return weights

    def specialty(self, hints: Sequence[str], chance: Random) -> str:
        jobs, odds = zip(*self._likely(weapons_among(self.hero, self.hero.trained)), strict=True)
        return chance.choice(_usual_among(hints, chance.choices(jobs, odds)[0]))

    @property
    def _jobs(self) -> list[Occupation]:
        return [self.settled] if self.settled else list(self.hero.tables[OCCUPATIONS])

    def _likely(self, held: Sequence[WeaponRow]) -> list[tuple[Occupation, float]]:
        suited = [(job, odds) for job in self._jobs if (odds := self._odds(job, held))]
        return suited or [(job, 1) for job in self._jobs]

    def _share(self, job: Occupation) -> float:
        """Before anything is chosen. A sorcerer's calling falls only to those with the Power for it."""
        if self.settled:
            return 1
        share = job.weighted_high - job.weighted_low + 1 if self.by_population else 1
        power = self.hero.characteristics["POW"].get() if job.usual_sorcerer else None
        if power is None:
            return share
        return share * _ONE_SORCERER_IN if power >= SORCERERS_POWER else 0

    def _takes(self, job: Occupation, package: str) -> float:
        if not job.usual_packages:
            return 1 / len(self.hero.tables[PACKAGES])
        return 1 / len(job.usual_packages) if package in job.usual_packages else 0

    def _odds(self, job: Occupation, held: Sequence[WeaponRow]) -> float:
        hero = self.hero
        odds = self._takes(job, hero.package_id) if hero.package_id in hero.tables[PACKAGES] else 1
        if not odds:
            return 0
        for place, weapon in enumerate(held):
            odds *= next_weapon(hero, job, held[:place]).get(weapon.id, LAST_RESORT)
        for id, name in hero.specialties.items():
            usual = _usual_among(hero.skill_rows[id].specialties, job)
            odds *= 1 / len(usual) if name in usual else LAST_RESORT
        return odds * self._share(job)


def _usual_among(specialties: Sequence[str], job: Occupation) -> Sequence[str]:
    return [name for name in specialties if name in job.usual_specialties] or specialties
