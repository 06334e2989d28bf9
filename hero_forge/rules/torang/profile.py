"""What the checks of a sensible hero need to know about an adventurer."""

from collections.abc import Iterator

from hero_forge.engine.profile import Hint, Need, Profile, Spare
from hero_forge.engine.scores import Score
from hero_forge.engine.text.words import listed
from hero_forge.rules.shared.names import name_misfit
from hero_forge.rules.torang import calling
from hero_forge.rules.torang.belongings import weapon_group
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR
from hero_forge.rules.torang.tables import ARMOUR, MOUNTS, NAMES, MountRow, WeaponRow

_COMPETENT = 50
_PASSABLE = 30  # in the lesser skills of a trade
_UNDERSTOOD = 25  # in a language
_SAVINGS = 200 * CLACKS_PER_LUNAR


def profile(hero: Adventurer) -> Profile:
    job = hero.occupation.value
    keys = calling.trade_skills(hero)
    trade = [skill.score for skill in keys]
    if calling.lives_by_arms(hero):
        arms = [skill for skill in hero.skills.values() if skill.score.needs_weapon]
        # Of equal skills a hint names the first, which should be one that is taught.
        trade += [skill.score for skill in sorted(arms, key=lambda skill: not skill.taught_by)]
    ride = calling.skill_of(hero, calling.RIDE)
    horses = [item.id for item in hero.items.values() if isinstance(item.row, MountRow) and item.row.ridden]
    lives_by_magic = job.characteristics[:1] == ("POW",)
    has_magic = bool(hero.cult.value or hero.culture.value.lay_spirit_points or hero.lay_magic)
    names = hero.tables[NAMES]
    armour_price = _armour_price(hero)
    return Profile(
        skills_step="skills",
        magic_step="magic",
        gear_step="equipment",
        competent=_COMPETENT,
        trade=trade,
        fighter=calling.is_fighter(hero),
        peaceful=calling.is_peaceful(hero),
        defences=_defences(hero),
        fair_defence=calling.FAIR_DEFENCE,
        riding=dict.fromkeys(horses, ride.score if ride else None),
        fair_riding=calling.FAIR_RIDING,
        needs_spells=has_magic and lives_by_magic,
        armour_price=armour_price,
        savings=None if _is_well_found(hero, armour_price) else _SAVINGS,
        misfits=[
            *_faith(hero),
            *_skills(hero, keys),
            *_spells(hero),
            *_spare_armour(hero),
            *name_misfit(hero.name, names.get(hero.culture.value.id), names, "concept"),
        ],
    )


def _defences(hero: Adventurer) -> list[Score]:
    """A weapon or a shield parries with the skill that it attacks with."""
    dodge = calling.skill_of(hero, "dodge")
    carried = [(weapon.item.row, weapon.skill) for weapon in hero.weapons() if weapon.item.carried]
    parries = [skill for row, skill in carried if isinstance(row, WeaponRow) and calling.parries(row)]
    return [dodge.score, *parries] if dodge else parries


def _armour_price(hero: Adventurer) -> int | None:
    """Of what ENC has room for. Only a fighter would wear a helmet and nothing else."""
    room = hero.enc.value - hero.load.exact
    pieces = [piece for piece in hero.tables[ARMOUR] if piece.price and piece.enc <= room]
    fighter = calling.is_fighter(hero)
    return min((piece.price for piece in pieces if fighter or "body" in piece.slots), default=None)


def _is_well_found(hero: Adventurer, armour_price: int | None) -> bool:
    """Past armour and a beast, the shop has little to sell to a noble's purse."""
    mounted = not hero.tables[MOUNTS] or any(item.kind == "mount" for item in hero.items.values())
    return mounted and (armour_price is None or bool(hero.stops))


def _faith(hero: Adventurer) -> Iterator[Hint]:
    cult = hero.cult.value
    job = hero.occupation.value
    if not cult:
        if calling.serves_a_cult(job):
            yield Hint("faith", "cult", f"You work as a {job.name}, but belong to no cult.")
        return
    if cult.peaceful and calling.is_fighter(hero):
        yield Hint("faith", "occupation", f"Followers of {cult.name} shun violence, but your work needs it.")
    for skill in calling.taught_skills(hero, "cult", [calling.CULT_RITUALS]):
        if not skill.trained:
            message = f"You have put no points in {skill.score.label}, your own rites."
            yield Hint("faith", "skills", message, skill=skill.score.id)


def _skills(hero: Adventurer, keys: list[Skill]) -> Iterator[Hint]:
    for id in hero.occupation.value.key_skills:
        scores = [skill.score for skill in keys if skill.row.id == id]
        best = max(scores, key=lambda score: score.value, default=None)
        if best and best.value < _PASSABLE:
            message = f"Your work calls for {best.label}, and you have only {best.shown}."
            yield Hint("trade", "skills", message, skill=best.id)
    speech = calling.common_speech(hero)
    if speech and speech.score.value < _UNDERSTOOD:
        message = f"The whole Empire speaks {speech.specialty.name}, and you have only {speech.score.shown}."
        yield Hint("language", "skills", message, skill=speech.score.id)


def _spells(hero: Adventurer) -> Iterator[Hint]:
    owned = {weapon_group(weapon) for weapon in calling.listed_weapons(hero.items.values())}
    if idle := [spell for spell in hero.magic() if spell.form.weapon_group not in ("", *owned)]:
        group = idle[0].form.weapon_group
        need = Need(lambda item: isinstance(item.row, WeaponRow) and weapon_group(item.row) == group)
        message = f"You own nothing to cast {listed(spell.name for spell in idle)} on."
        yield Hint("spells", "equipment", message, need)


def _spare_armour(hero: Adventurer) -> Iterator[Hint]:
    carried = [item for item in hero.items.values() if item.armour and item.carried]
    worn = {item.id for item in hero.body().chest.layers} if carried else set()
    if spare := {item.id: item.name for item in carried if item.id not in worn}:
        names = listed(spare.values())
        message = f"Only one piece counts on each part of the body, so you carry {names} for nothing."
        yield Hint("armour", "equipment", message, Spare(list(spare)))
