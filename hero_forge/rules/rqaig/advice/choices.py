"""How autofill spends background choices: on what an adventurer cannot do without, and then on taste."""

from collections.abc import Iterable
from random import Random

from hero_forge.engine.answer import Waiting
from hero_forge.engine.questions.ledger import Checkout
from hero_forge.rules.rqaig.advice.background import specialty
from hero_forge.rules.rqaig.advice.weights import by_liking
from hero_forge.rules.rqaig.belongings import choices_at, is_ridden, worth_in_a_choices
from hero_forge.rules.rqaig.hero import INITIATES_MAGIC, Adventurer, within_scale
from hero_forge.rules.rqaig.skills import Skill, is_foreign, meant_by, rung, taught, teachers_by_skill
from hero_forge.rules.rqaig.suitability import MAGICIANS, fights, is_sworn_to_peace
from hero_forge.rules.rqaig.tables import PROFESSIONS, Culture, Profession, WeaponRow
from hero_forge.rules.rqaig.wares import Entering, Learning, Trade, Ware

_POCKET_MONEY = 1  # in A choices: for ammunition and a pack
_WORTH_ENTERING = 1.5  # the choices that must be left for another profession to teach anything


def spend_choices(hero: Adventurer, checkout: Checkout[Ware], chance: Random) -> None:
    _Plan(hero, checkout, chance).follow()


def as_a_last_purchase(skill: Skill, culture: Culture) -> float:
    """Its weight, for choices that the plan has left over."""
    if skill.row.id == "attack" or is_foreign(skill.weapon, culture):
        return 0
    return 0.01 if skill.weapon or skill.row.id == "ride" else 1


class _Plan:
    """It builds on whatever the player has bought."""

    def __init__(self, hero: Adventurer, checkout: Checkout[Ware], chance: Random) -> None:
        self._hero = hero
        self._checkout = checkout
        self._chance = chance
        self._known = {id: training.skill for id, training in hero.training.items()}
        self._professions = [hero.profession.value]
        self._trades: dict[str, int] = {}
        for row in checkout.rows:
            self._note(row.item)

    def follow(self) -> None:
        hero, odds = self._hero, self._chance.random
        if self._spare_wealth() < 0 or (fights(hero) and self._spare_wealth() < 3):
            self._raise("wealth")
        self._learn_to_ride()
        self._learn_to_fight()
        if hero.magic_level < INITIATES_MAGIC:
            self._raise("magic")
        for id in hero.concept.skills:
            if (skill := hero.all_skills.get(id)) and not skill.weapon and not self._has_another(skill):
                self._learn_anywhere(skill)
        if odds() < (0.7 if self._is_a_magician() else 0.35):
            self._raise("magic")
        if odds() < (0.45 if fights(hero) else 0.2):
            self._raise("wealth")
        if odds() < 0.1:
            self._raise("renown")
        self._study(self._professions[0].optional + self._cult_skills())
        while self._checkout.left >= _WORTH_ENTERING and (other := self._enter_another()):
            self._study(other.basic + other.optional)
        self._spend_the_change()

    def _is_a_magician(self) -> bool:
        return self._professions[0].id in MAGICIANS or "POW" in self._hero.concept.scores

    def _cult_skills(self) -> tuple[str, ...]:
        return tuple(entry for cult in self._hero.cults for entry in cult.skills)

    # Buying

    def _buy(self, id: str, level: int | None = None) -> bool:
        bought = self._checkout.buy(id, {} if level is None else {"level": str(level)})
        if bought:
            self._note(self._checkout.rows[-1].item)
        return bought

    def _note(self, ware: Ware) -> None:
        if isinstance(ware, Trade):
            self._trades[ware.standing] = self._trades.get(ware.standing, 0) + ware.levels
        elif isinstance(ware, Entering):
            self._professions.append(ware.profession)
        elif isinstance(ware, Learning):
            self._known[ware.skill.id] = ware.skill

    def _raise(self, standing: str) -> None:
        if standing not in self._trades:
            self._buy(f"more_{standing}")

    def _learn(self, skill: Skill, level: int | None = None) -> bool:
        """Unless it is known, or would gain nothing. With no `level`, at the game's."""
        if level is not None and not (level >= 0 and "cheaper_skills" in self._hero.options):
            return False
        wanted = self._hero.level if level is None else level
        if skill.id in self._known or rung(self._hero.tables, wanted)[1] <= skill.base:
            return False
        return self._buy(skill.id, level)

    def _learn_anywhere(self, skill: Skill) -> bool:
        """If no list that is open has it, enter a profession whose list does."""
        if self._learn(skill):
            return True
        teachers = teachers_by_skill(self._hero.tables).get(skill.id, [])
        is_open = any(own.id == row.id for own in self._professions for row in teachers)
        if skill.id in self._known or is_open or self._checkout.left < 1 + skill.cost:
            return False
        return bool(self._enter_one_of(teachers)) and self._learn(skill)

    def _enter_another(self) -> Profession | None:
        return self._enter_one_of(self._hero.tables[PROFESSIONS])

    def _enter_one_of(self, professions: Iterable[Profession]) -> Profession | None:
        culture = self._hero.culture.value.id
        usual = {row.id: row for row in professions if culture in (*row.cultures, "other") and not row.forms}
        order = by_liking(dict.fromkeys(usual, 1), self._chance)
        return next((usual[id] for id in order if self._buy(f"enter_{id}")), None)

    def _liked(self, entry: str) -> list[Skill]:
        """The skills that an entry can stand for and that suit the hero, the likeliest first."""
        hero = self._hero
        skills = [skill for skill in meant_by(hero.tables, entry) if skill.id not in self._known]
        if ":" not in entry:
            return skills
        weights = {skill.id: specialty(hero, skill, self._known) for skill in skills}
        suiting = {id: weight for id, weight in weights.items() if weight >= 0.01}
        return [hero.all_skills[id] for id in by_liking(suiting, self._chance)]

    # What an adventurer needs

    def _spare_wealth(self) -> int:
        """In A choices, after the weapons that have been learnt and the first tool of the trade."""
        hero = self._hero
        wealth = within_scale(hero.wealth.value + self._trades.get("wealth", 0))
        weapons = {skill.weapon.id: skill.weapon for skill in self._known.values() if skill.weapon}
        tools = 0 if fights(hero) else 1
        return (
            choices_at(hero.tables, wealth) - sum(map(self._price, weapons.values())) - tools - _POCKET_MONEY
        )

    def _price(self, weapon: WeaponRow) -> int:
        return 0 if weapon.id in self._hero.culture.value.possessions else worth_in_a_choices(weapon)

    def _knows(self, family: str, *kinds: str) -> bool:
        return any(
            skill.row.id == family and (not kinds or (skill.weapon and skill.weapon.kind in kinds))
            for skill in self._known.values()
        )

    def _has_another(self, skill: Skill) -> bool:
        """One beast to ride and one instrument to play are enough."""
        return skill.row.id in ("ride", "play_instrument") and self._knows(skill.row.id)

    def _learn_to_ride(self) -> None:
        hero = self._hero
        if (
            hero.species.known
            and not self._knows("ride")
            and any(map(is_ridden, hero.starting_possessions()))
        ):
            any(map(self._learn_anywhere, self._liked("ride:any")[:1]))

    def _learn_to_fight(self) -> None:
        hero = self._hero
        armed = not is_sworn_to_peace(hero)
        if armed and not self._knows("attack", "melee"):
            self._learn_an_attack("attack:melee")
        if not (self._knows("parry") or self._knows("dodge")):
            self._learn_a_defence(armed)
        wants_missile = any(
            skill.id in hero.concept.skills for skill in meant_by(hero.tables, "attack:missile")
        ) or self._chance.random() < (0.7 if fights(hero) else 0.3)
        if armed and wants_missile and not self._knows("attack", "missile", "thrown"):
            self._learn_an_attack("attack:missile")

    def _affordable_weapons(self, entry: str) -> list[Skill]:
        spare = max(self._spare_wealth(), 0)
        return [
            skill
            for skill in self._liked(entry)
            if skill.weapon
            and (self._price(skill.weapon) <= spare or f"attack_{skill.weapon.id}" in self._known)
        ]

    def _learn_an_attack(self, entry: str) -> None:
        """From the profession's own list, as nobody takes up a second trade for a sidearm."""
        on_sale = taught(self._hero.tables, self._professions[0].optional)
        if skills := [skill for skill in self._affordable_weapons(entry) if skill.id in on_sale]:
            self._learn(skills[0], self._level_of_attacks())

    def _level_of_attacks(self) -> int | None:
        """Lower than the game's, where one who does not live by arms would else be best at them."""
        hero = self._hero
        try:
            trade = max((hero.scores.skills[skill.id].value for skill in hero.basic.value), default=0)
            talent = hero.modifiers["manipulation"].value
        except Waiting:
            return None
        if fights(hero) or rung(hero.tables, hero.level)[1] + talent <= trade:
            return None
        lower = reversed(range(hero.level))
        return next((level for level in lower if rung(hero.tables, level)[1] + talent <= trade), 0)

    def _learn_a_defence(self, armed: bool) -> None:
        hero = self._hero
        dodge = self._liked("dodge")
        parries = self._affordable_weapons("parry:any") if armed else []
        if not parries:  # with the dagger that everyone has
            parries = self._liked("parry_dagger")
        prefers_dodge = not armed or "dodge" in hero.concept.skills
        defences = [*dodge, *parries] if prefers_dodge else [*parries, *dodge]
        if not any(map(self._learn, defences)):
            any(map(self._learn_anywhere, defences))

    # What is a matter of taste

    def _study(self, entries: tuple[str, ...], level: int | None = None) -> None:
        """Go down a list in an order of this hero's own. Weapons were settled before."""
        weights = {entry: self._interest(entry) for entry in entries}
        for entry in by_liking(weights, self._chance):
            if self._checkout.left <= 0:
                return
            for skill in self._liked(entry)[:1]:
                if not self._has_another(skill):
                    self._learn(skill, level)

    def _interest(self, entry: str) -> float:
        if entry.startswith(("attack", "parry")):
            return 0
        if entry.startswith("ride"):
            return 1.5 if self._hero.species.known and self._hero.can_ride else 0
        if entry == "dodge":
            return 0.3 if self._knows("parry") else 1
        if entry == "martial_arts":  # it serves only those who fight unarmed
            return 1 if "brawl" in self._known else 0
        if entry in ("pass", "instruct") or entry.startswith("speak_other_language_"):
            return 0.2
        return 3 if entry.startswith("sorcery_spell") else 1

    def _spend_the_change(self) -> None:
        """On anything in the lists that are open, and at last on a lower level."""
        own = self._professions[0].optional + self._cult_skills()
        entries = own + tuple(entry for row in self._professions[1:] for entry in row.basic + row.optional)
        for level in None, *reversed(range(self._hero.level)):
            if self._checkout.left > 0:
                self._study(entries, level)
                self._learn_a_second_parry(level)

    def _learn_a_second_parry(self, level: int | None) -> None:
        """With a weapon that is in the hand anyway, against the day when a shield breaks."""
        for skill in self._liked("parry:any") if self._checkout.left > 0 else ():
            if skill.weapon and f"attack_{skill.weapon.id}" in self._known:
                self._learn(skill, level)
