"""The sheet as JSON. Scripts rely on it, so keys may be added but never renamed."""

from fractions import Fraction
from typing import Any

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fight.wielded import SHOTS
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import AnyScore, Part, Score, Scores
from hero_forge.engine.tables.provenance import Basis, is_borrowed
from hero_forge.engine.text.numbers import Number

Report = dict[str, Any]


def report(evaluation: Evaluation) -> Report:
    hero, scores = evaluation.hero, evaluation.hero.scores
    figures: list[AnyScore] = [*scores.numbers.values(), *scores.rolls.values()]
    weapons = _weapons(hero)
    skills = scores.skills | {weapon.skill.id: weapon.skill for weapon in weapons}
    return {
        "game": evaluation.character.game,
        "revision": evaluation.character.revision,
        "name": evaluation.name,
        "role": hero.role,
        "seed": evaluation.character.seed,
        "finished": evaluation.finished,
        "problems": [
            {"severity": p.severity, "step": p.step, "rule": p.rule, "message": p.message}
            for p in evaluation.problems
        ],
        "facts": dict(hero.facts),
        "notes": hero.notes,
        "scores": {figure.id: {"label": figure.label, **_figure(figure)} for figure in figures},
        "skills": [_skill(scores, skill) for skill in skills.values()],
        "money": _money(hero),
        "items": [_item(hero, item) for item in hero.items.values() if not item.natural],
        "weapons": [_weapon(evaluation, weapon) for weapon in weapons],
        "spells": [_spell(spell) for spell in (*hero.spells.values(), *hero.lent_spells())],
    }


def _money(hero: Hero) -> Report:
    amount, currency = hero.money.get(), hero.currency
    coins = None if amount is None else Money(amount, currency).in_main_coins
    return {"amount": _plain(coins), "unit": currency.main.plural}


def _item(hero: Hero, item: Item) -> Report:
    shown = {"id": item.id, "name": item.name, "kind": item.kind, "quantity": item.quantity}
    each = Fraction(hero.weight_of(item)) / item.quantity
    return shown | {"weight": _plain(each), "carried": item.carried} | _unverified(item.provenance)


def _skill(scores: Scores, skill: Score) -> Report:
    flags = _flag("weapon", skill.needs_weapon) | _flag("unopened", skill.id not in scores.skills)
    return {"id": skill.id, "name": skill.label, **_figure(skill), **flags}


def _weapons(hero: Hero) -> list[Weapon]:
    """Several of one weapon are listed once. A draft may have none yet."""
    try:
        return list({(each.name, each.skill.id, each.figures): each for each in hero.weapons()}.values())
    except Waiting:
        return []


def _weapon(evaluation: Evaluation, weapon: Weapon) -> Report:
    try:
        attack = max(evaluation.play.chance(weapon.attack), 0)
    except Waiting:
        attack = None
    ammunition = weapon.ammunition(evaluation.hero.items.values())
    if ammunition is not None:
        ammunition = max(ammunition + evaluation.state.counts[SHOTS + weapon.shoots], 0)
    return {
        "name": weapon.name,
        "kind": weapon.figures.kind,
        "skill": weapon.skill.id,
        "attack": attack,
        "damage": weapon.damage.get() if weapon.damage else "0",
        "range": weapon.figures.range,
        **({} if ammunition is None else {"ammunition": ammunition}),
        **_unverified((weapon.provenance, weapon.attack, weapon.damage)),
    }


def _spell(spell: Spell) -> Report:
    shown = {"name": spell.name, "cost": spell.cost, "range": spell.range, "duration": spell.duration}
    return shown | {"resisted": spell.resisted, "effect": spell.worked_effect} | _unverified(spell.provenance)


def _flag(key: str, is_set: bool) -> Report:
    return {key: True} if is_set else {}


def _figure(figure: AnyScore) -> Report:
    shown: Report = {"value": _plain(figure.get())}
    if isinstance(figure, Score):
        for key, score in figure.extra.items():
            shown[key] = _plain(score.get())
    shown["parts"] = [_part(part) for part in figure.parts]
    if figure.borrowed:
        shown["unverified"] = True
    if isinstance(figure, Score) and figure.missing:
        shown["missing"] = True
    return shown


def _part(part: Part) -> Report:
    shown: Report = {"label": part.label, "amount": _plain(part.amount), "rule": part.rule}
    if is_borrowed(part.basis):
        shown["unverified"] = True
    return shown


def _unverified(basis: Basis) -> Report:
    return {"unverified": True} if is_borrowed(basis) else {}


def _plain(value: Number | str | None) -> int | float | str | None:
    if value is None or isinstance(value, (int, str)):
        return value
    return int(value) if value.denominator == 1 else float(value)
