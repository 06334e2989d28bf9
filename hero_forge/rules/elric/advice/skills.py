"""Where skill points go: the trade first, then a weapon and a defence that work, and then the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.advice.weapons import guards, next_weapon, weapons_among, wished_weapon
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import Skill

_LUMP = 5
_SOUND_DEFENCE = 55
_HIGHEST_SKILL, _HIGHEST_WEAPON = 110, 150


def learning(hero: Adventurer, skill: Skill) -> float:
    """For a free choice of skills: build on what is known."""
    trained = hero.trained[skill.id]
    if skill.restricted or (skill.kind == "weapon" and not trained):
        return 0
    if trained and hero.chance(skill) >= 100:
        return 0.1
    weight = 0.05 + min(trained, 60) ** 2 / 400 + 2 * (skill.id == "dodge")
    return 10 * (weight + 1) if skill.id in hero.concept.skills else weight


def personal_skills(hero: Adventurer, taken: Sequence[str]) -> dict[str, float]:
    """Weights by id, for a list's free choice: a weapon that is still wanted, or else a way to parry."""
    held = weapons_among(hero, dict.fromkeys([*hero.trained, *taken]))
    if wished := wished_weapon(hero, held):
        return {wished.id: 1}
    unlisted = [weapon for weapon in held if weapon.id not in taken]
    if "dodge" in taken or any(map(guards, weapons_among(hero, taken))):
        return {id: learning(hero, skill) for id, skill in hero.skill_rows.items()}
    if guard := next(filter(guards, unlisted), None):
        return {guard.id: 1}
    others = next_weapon(hero, hero.occupation, held) if hero.occupation else {}
    return {"dodge": 1} | {each.id: others[each.id] for each in weapons_among(hero, others) if guards(each)}


def known_skills(hero: Adventurer) -> list[str]:
    """Those with the most points first."""
    return [id for id, _ in hero.trained.most_common()]


def law_skills(hero: Adventurer, points: int) -> dict[str, float]:
    """Weights by id, for Law's gift of these many points."""
    plan = _Plan(hero, known_skills(hero))
    return {
        id: learning(hero, hero.skill_rows[id]) ** 2 * (3 if id == plan.main else 1)
        if plan.room(id) >= points
        else LAST_RESORT**2
        for id in hero.trained
    }


def share_out(hero: Adventurer, ids: Sequence[str], points: int, chance: Random) -> Counter[str]:
    """Among these skills, of which the first weapon is the main one."""
    plan = _Plan(hero, ids)
    for id, aim in plan.aims(chance):
        wanted = _LUMP * -((plan.totals[id] - aim) // _LUMP)
        plan.give(id, min(wanted, plan.room(id), points - plan.shares.total()))
    liking = {id: chance.uniform(0.4, 1) * (1.5 if id in plan.favourites else 1) for id in ids}
    while (left := points - plan.shares.total()) and (open_ids := [id for id in ids if plan.room(id)]):
        id = max(open_ids, key=lambda id: liking[id] / (plan.shares[id] + 30))
        plan.give(id, min(3 * _LUMP, plan.room(id), left))
    return plan.shares


class _Plan:
    """Points that are about to be spent. The main weapon leads the others, and a trade leads it."""

    def __init__(self, hero: Adventurer, ids: Sequence[str]) -> None:
        self._hero = hero
        self._weapons = {weapon.id: weapon for weapon in weapons_among(hero, ids)}
        self._trade = [id for id in hero.trade_skills() if id in ids]
        self._fighter = not self._trade or hero.occupation is None or hero.occupation.lives_by_arms
        self.main = next((id for id, weapon in self._weapons.items() if weapon.kind != "shield"), "")
        self.favourites = list(dict.fromkeys([*hero.concept.liked(ids), *self._trade]))
        self.totals = {id: hero.chance(hero.skill_rows[id]) for id in ids}
        self.shares: Counter[str] = Counter()

    def give(self, id: str, points: int) -> None:
        if points > 0:
            self.shares[id] += points
            self.totals[id] += points

    def room(self, id: str) -> int:
        """The points that it can still take, in whole lumps."""
        if id not in self._weapons or not self.main:
            ceiling = _HIGHEST_SKILL
        elif id != self.main:
            ceiling = self.totals[self.main] - 1
        elif self._fighter:
            ceiling = _HIGHEST_WEAPON
        else:
            ceiling = max(self.totals[each] for each in self._trade) - 1
        return max(ceiling - self.totals[id], 0) // _LUMP * _LUMP

    def aims(self, chance: Random) -> Iterator[tuple[str, int]]:
        """Skills with the chance that each should reach, most pressing first."""
        keen = self.main in self._hero.concept.skills
        if not self._fighter:
            yield self._best_of_trade(chance), chance.randint(95 if keen else 80, 100)
        if self.main:
            least, most = (101, 125) if self._fighter else (80, 90) if keen else (55, 75)
            yield self.main, chance.randint(least, most)
        defences = [id for id in self.totals if id == "dodge" or self._guards(id)]
        if defences:
            yield max(defences, key=self.totals.__getitem__), _SOUND_DEFENCE
        for id in self._weapons:
            yield id, 65 if self._fighter else 50
        for id in self.favourites:
            yield id, chance.randint(55, 70)

    def _best_of_trade(self, chance: Random) -> str:
        """The one that leads already, once points have gone on it."""
        best = max(self._trade, key=self.totals.__getitem__)
        if self.totals[best] >= 80:
            return best
        if liked := self._hero.concept.liked(self._trade):
            return liked[0]
        return chance.choices(self._trade, [4] + [1] * len(self._trade[1:]))[0]

    def _guards(self, id: str) -> bool:
        return id in self._weapons and guards(self._weapons[id])
