"""Casting a spell, and invoking a god."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Magic, Move, Repertoire
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.rules.harn.borrowed import INVOKING, SKILL_ROLLS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.play.growth import afford_piety
from hero_forge.rules.harn.play.rolls import roll_under
from hero_forge.rules.harn.spells import described

_MODIFIER = Field("modifier", "Modifier", 0, least=-99, most=99)


def with_effect(event: Event, spell: Spell) -> Event:
    """A failure has it too, since some effects say what a critical failure does."""
    return replace(event, detail=f"{event.detail}. {described(spell)}")


def repertoires(hero: Adventurer) -> list[Repertoire]:
    """Each spell and talent is a skill, and Ritual casts every invocation."""
    skills = [skill for _, skill in hero.known_spells()] + [gift.skill for gift in hero.gifts]
    found = [Repertoire(skill.score) for skill in skills if skill]
    circles = {circle: list(own) for circle, own in groupby(hero.invocations(), lambda each: each.row.circle)}
    if circles:
        prayers = [
            Magic(f"circle {circle} ({', '.join(each.name for each in own)})", own)
            for circle, own in circles.items()
        ]
        found.append(Repertoire(hero.scores.skills.get("ritual"), prayers))
    return found


def _menu(id: str, label: str, spells: Mapping[str, Spell]) -> Field:
    choices = [(key, spell.name) for key, spell in spells.items()]
    about = [f"{spell.cost}. {described(spell)}" for spell in spells.values()]
    return Field(id, label, choices[0][0], choices=choices, about=about)


def casting_moves(hero: Adventurer) -> Iterator[Move]:
    if spells := [spell for spell, _ in hero.known_spells()]:
        which = _menu("spell", "Spell", {each.id: each for each in spells})
        yield Move(
            "cast", "Cast a spell", "Roll the spell’s ML.", partial(_cast, hero),
            fields=(which, _MODIFIER), place="dice", provenance=provenance_of(SKILL_ROLLS, spells),
        )  # fmt: skip
    if invocations := hero.invocations():
        which = _menu("invocation", "Invocation", {each.row.id: each for each in invocations})
        help = "Roll Ritual. The gamemaster sets the modifier and the cost."
        yield Move(
            "invoke", "Invoke", help, partial(_invoke, hero),
            fields=(which, Field("piety", "Piety spent", 0), _MODIFIER),
            place="dice", provenance=provenance_of(INVOKING, invocations),
        )  # fmt: skip


def _cast(hero: Adventurer, values: Values, dice: Roller) -> Event:
    spell = hero.spells[str(values["spell"])]
    level = hero.scores.skills[spell.id].value
    return with_effect(roll_under(spell.name, level, {"modifier": int(values[_MODIFIER.id])}, dice), spell)


def _invoke(hero: Adventurer, values: Values, dice: Roller) -> Event:
    cost = int(values["piety"])
    afford_piety(hero, cost)
    ritual = hero.scores.skills.get("ritual")
    invocation = next(each for each in hero.invocations() if each.row.id == values["invocation"])
    changes = {"modifier": int(values[_MODIFIER.id])}
    event = roll_under(f"{invocation.name}: Ritual", ritual.value if ritual else 0, changes, dice)
    if cost:
        spent = Effect("count", hero.piety.id, -cost)
        event = replace(event, detail=f"{event.detail}; {cost} piety", effects=(spent,))
    return with_effect(event, invocation)
