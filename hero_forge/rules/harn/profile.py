"""What a veteran of HarnMaster looks for in a new character."""

from collections.abc import Iterator

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.profile import Hint, Need, Profile, Spare
from hero_forge.engine.saved.campaign import EITHER
from hero_forge.rules.harn.advice.calling import COMPETENT, TWO_HANDED_SKILLS
from hero_forge.rules.harn.advice.gear import FAIR_RIDING, MOUNTED_WEAPONS, fair_load, savings
from hero_forge.rules.harn.applicant import Applicant
from hero_forge.rules.harn.belongings import is_steed, listed_items
from hero_forge.rules.harn.birth_tables import NAMES
from hero_forge.rules.harn.handling import handling_of
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.protection import CHEST
from hero_forge.rules.harn.tables import OCCUPATIONS, ArmourRow
from hero_forge.rules.harn.training.eligibility import bar_to
from hero_forge.rules.shared.names import name_misfit

_FAIR_DEFENCE = 35
_FAIR_SPELL = 30  # a human opens a spell at three times its skill base, at most


def profile(hero: Adventurer) -> Profile:
    hero.await_training()
    items = hero.items.values()
    mounted = hero.jobs[0].id == "knight" or any(item.listed_as in MOUNTED_WEAPONS for item in items)
    names = hero.tables[NAMES]
    return Profile(
        skills_step="calling" if hero.is_priest or hero.is_mage else "options",
        magic_step="calling",
        gear_step="gear",
        questions=dict.fromkeys(("trade", "defence", "riding", "spells"), "options"),
        competent=COMPETENT,
        trade=[skill.score for skill in hero.trade()],
        fighter=any(skill.trained and skill.score.needs_weapon for skill in hero.open_skills()),
        peaceful=hero.is_sworn_to_peace,
        defences=[hero.dodge],
        fair_defence=_FAIR_DEFENCE,
        riding={item.id: hero.scores.skills.get("riding") for item in items if is_steed(item)},
        fair_riding=FAIR_RIDING,
        needs_mount=mounted and any(map(is_steed, listed_items(hero.tables).values())),
        is_steed=is_steed,
        needs_spells=hero.is_mage or hero.is_priest,
        overburdened=hero.load.exact > fair_load(hero),
        savings=savings(hero),
        misfits=[
            *_barred_concept(hero),
            *_misfits(hero),
            *name_misfit(hero.name, names.get(hero.culture.id), names, "identity"),
        ],
    )


def _barred_concept(hero: Adventurer) -> Iterator[Hint]:
    """Where no occupation of the concept is open, autofill takes another."""
    ids = hero.concept.settings.get("occupation", "").split(EITHER)
    wanted = [job for id in ids if (job := hero.tables[OCCUPATIONS].get(id))]
    if not wanted:
        return
    who = Applicant.of(hero)
    if all(job not in hero.jobs and bar_to(who, job).reason for job in wanted):
        reason = bar_to(who, wanted[0]).in_full
        remedy = f"Or play on as {hero.jobs[0].name}."
        message = f"Your birth bars {wanted[0].name}. {reason} {remedy}"
        yield Hint("concept", "occupation", message, question="occupation")


def _misfits(hero: Adventurer) -> Iterator[Hint]:
    deity = hero.deity.value
    if hero.is_fighter and deity and deity.peaceful:
        message = f"You live by the sword, but {deity.name} forbids bloodshed."
        yield Hint("faith", "identity", message, question="deity")
    levels = [skill.score.value for _, skill in hero.known_spells()]
    if hero.is_mage and levels and max(levels) < _FAIR_SPELL:
        message = f"Your best spell works only {max(levels)} times in 100. Open a simple one higher."
        yield Hint("spells", "calling", message, question="options")
    for item in hero.arms() if hero.one_handed else ():
        if item.carried and handling_of(item, hero.tables).skill in TWO_HANDED_SKILLS:
            message = f"You have the use of one arm, and your {item.name} needs two."
            yield Hint("body", "gear", message, Spare([item.id]))
    # Everyone wears cloth and shoes, so the shared check for armour would never speak.
    chest = (item.row for item in hero.body().chest.worn)
    if hero.unit and all(isinstance(row, ArmourRow) and row.material == "cloth" for row in chest):
        message = "You are a soldier with no armour. Ask the gamemaster for your unit’s."
        yield Hint("armour", "gear", message, Need(_is_body_armour))


def _is_body_armour(item: Item) -> bool:
    return isinstance(item.row, ArmourRow) and item.row.material != "cloth" and CHEST in item.row.covers
