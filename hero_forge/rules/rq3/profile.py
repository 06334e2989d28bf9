"""What the shared checks of a sensible hero need to know of an adventurer."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.profile import Hint, Need, Profile
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed
from hero_forge.rules.rq3.belongings import is_ridden, kit_has_steed, suit_price
from hero_forge.rules.rq3.faiths import NO_RELIGION, faith_named, grants
from hero_forge.rules.rq3.hero import Ability, Adventurer, KnownSpell, Lesson
from hero_forge.rules.rq3.magic_earned import magic_earned
from hero_forge.rules.rq3.standards import (
    FAIR_CASTING,
    FAIR_DEFENCE,
    TRADE_MULTIPLIER,
    fair_load,
    fair_riding,
    fair_savings,
    fair_trade,
    lives_by_arms,
    magic_of,
    trains_dodge,
)
from hero_forge.rules.rq3.tables import ARMOUR, NAMES, Weapon
from hero_forge.rules.shared.names import name_misfit

_BY_YEARS = "Skills come of years of work: give one occupation more of them, or try another."
_BY_STUDY = "Sorcery would serve instead: put more of your study into one spell or art."


def profile(hero: Adventurer) -> Profile:
    skills = hero.scores.skills
    years = sum(period.years for period in hero.career.value)
    trade = _trade(hero)
    magic = magic_of(hero)
    room = fair_load(hero) - hero.enc.value
    casting = [hero.spirit_chance] if magic.makes_a_spirit_caster else []
    names = hero.tables[NAMES]
    studies = bool(magic.sorcery_per_year)
    return Profile(
        skills_step="skills",
        magic_step="magic",
        gear_step="equipment",
        questions={"trade": "study" if studies else "occupation", "riding": "occupation"},
        competent=fair_trade(years),
        trade=[*(each.score for each in trade), *casting],
        trade_step="magic" if studies else "",
        trade_advice=_BY_STUDY if studies else _BY_YEARS,
        fighter=lives_by_arms(hero.occupation) or _arms_are_only_upbringing(hero, trade),
        defences=[skills["dodge"]] if "dodge" in skills else [],
        fair_defence=FAIR_DEFENCE,
        riding={id: skills.get("ride") for id, item in hero.items.items() if is_ridden(item)},
        fair_riding=fair_riding(years),
        needs_mount=bool(hero.kit and kit_has_steed(hero.kit)),
        is_steed=is_ridden,
        needs_spells=magic.is_a_calling,
        armour_price=_cheapest_suit(hero.tables, hero.kit.suit if hero.kit else "", hero.size, room),
        overburdened=room < 0,
        savings=fair_savings(hero),
        misfits=[
            *_spells(hero),
            *_faith(hero),
            *_dodge(hero),
            *name_misfit(hero.name, names.get(hero.culture.value.id), names, "identity"),
        ],
    )


def _trade(hero: Adventurer) -> list[Ability]:
    """What the present occupation teaches best, and all that a sorcerer studies."""
    occupation = hero.occupation
    studies = bool(magic_of(hero).sorcery_per_year)

    def is_lived_by(lesson: Lesson) -> bool:
        return lesson.teacher is occupation and lesson.multiplier >= TRADE_MULTIPLIER

    return [
        ability
        for ability in hero.abilities.values()
        if (studies and ability.study) or (ability.lessons and any(map(is_lived_by, ability.lessons)))
    ]


def _arms_are_only_upbringing(hero: Adventurer, trade: Sequence[Ability]) -> bool:
    """A culture's weapons start some 20 points above a trade's skills (RQ3-40). That lead is no fault."""
    arms = [each.earned for each in hero.abilities.values() if each.score.needs_weapon]
    return max(arms, default=0) <= max((each.earned for each in trade), default=0)


@table_cache(most=256)
def _cheapest_suit(tables: Tables, issued: str, size: int, room: int) -> Number | None:
    suits = [row for row in tables[ARMOUR] if row.points and row.enc(size) <= room]
    return min((suit_price(row, issued, size) for row in suits), default=None)


def _chosen_in(hero: Adventurer, spell: KnownSpell) -> str:
    """The id of the list that has it."""
    if spell.school != "divine":
        return f"{spell.school}_spells"
    packages = magic_earned(hero.tables, hero.career.value).divine_points
    return next((f"{each.id}_spells" for each in packages if each.reusable == spell.reusable), "")


def _spells(hero: Adventurer) -> Iterator[Hint]:
    spells = hero.known_spells()
    rows = [weapon.item.row for weapon in hero.weapons()]
    groups = {row.group for row in rows if isinstance(row, Weapon)}
    idle = [each for each in spells if each.row and each.row.suits and groups.isdisjoint(each.row.suits)]
    if idle:
        suits = idle[0].row.suits if idle[0].row else ()
        need = Need(lambda item: isinstance(item.row, Weapon) and item.row.group in suits)
        message = f"You own no weapon to cast {listed((each.name for each in idle), 'or')} on."
        yield Hint("spells", "magic", message, need, question=_chosen_in(hero, idle[0]))
    sorcery = [each for each in spells if each.school == "sorcery"]
    ready = [each for each in sorcery if each.in_mind]
    if unstudied := [each for each in ready if not hero.scores.skills[each.skill_id].value]:
        message = f"With no study, you cannot cast {listed((each.name for each in unstudied), 'or')}."
        if unready := listed((each.name for each in sorcery if not each.in_mind), "or"):
            message += f" Nor can you cast {unready}, which you do not hold in mind."
        yield Hint("spells", "magic", message, question="study", skill=unstudied[0].skill_id)
    chance = hero.spirit_chance
    if magic_of(hero).makes_a_spirit_caster and chance.value < FAIR_CASTING:
        message = f"Your calling is magic, but with POW {hero['POW']} you cast at only {chance.shown}."
        yield Hint("body", "career", message, question="occupation")


def _faith(hero: Adventurer) -> Iterator[Hint]:
    divine = [spell for spell in hero.known_spells() if spell.school == "divine"]
    if divine and hero.religion in ("", NO_RELIGION):
        message = "You have divine magic, but have named no god to give it."
        yield Hint("faith", "culture", message, question="religion")
    faith = faith_named(hero.tables, hero.religion)
    foreign = {each.name: each for each in divine if each.row and not grants(hero.tables, faith, each.row)}
    if foreign:
        message = f"{listed(foreign)} would be an odd gift from {hero.religion}."
        yield Hint("faith", "magic", message, question=_chosen_in(hero, next(iter(foreign.values()))))


def _dodge(hero: Adventurer) -> Iterator[Hint]:
    if trains_dodge(hero) and (chance := hero.scores.skills["dodge"].value - hero.enc.value) < FAIR_DEFENCE:
        message = f"Your load leaves the Dodge that you trained at {max(chance, 0)}%. A parry starts higher."
        yield Hint("defence", "skills", message)
