"""Lists that no budget limits, for life after creation and for a character from paper."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from hero_forge.engine.answer import Answer
from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Option, Rows, Taken
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import Term, own_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.questions import Origin, entry_id
from hero_forge.rules.torang import passions
from hero_forge.rules.torang.equipment import arm, wares, weigh
from hero_forge.rules.torang.hero import (
    Adventurer,
    Affinity,
    BoundSpirit,
    Heirloom,
    KnownSpell,
    Possession,
    Spell,
    Tricks,
)
from hero_forge.rules.torang.magic import every_spell
from hero_forge.rules.torang.skills import find_skill, skill_named, specialised, training_of
from hero_forge.rules.torang.spells import MAGIC_NAMES, spell_named
from hero_forge.rules.torang.tables import (
    RUNES,
    TRICK_CATEGORIES,
    Item,
    MagicKind,
    Rune,
    SkillRow,
    SpellRow,
    invented,
)
from hero_forge.rules.torang.tricks import trick_slots

_TOTAL = Field("total", "Total %", 0)
_FEELING = Field("total", "Total %", passions.START)
_AFFINITY = (Field("total", "Total %", 40), Field("trait", "Trait", ""))
_NAME, _NOTES = Field("name", "Name", ""), Field("notes", "Notes", "")
_LEVEL = Field("level", "Level", 1, least=1, most=99)
_SPIRIT = (_NAME, Field("power", "POW", 10), Field("charisma", "CHA", 10), Field("notes", "Spells", ""))
_COMPANIONS = (
    Option("spirit", "Bound spirit", "A spirit bound to serve you.", "spirit", fields=_SPIRIT),
    Option("heirloom", "Heirloom", "A treasured or enchanted thing.", "heirloom", fields=(_NAME, _NOTES)),
    Option(
        "mount", "Mount", "A beast to ride. It adds nothing to your load.", "mount", fields=(_NAME, _NOTES)
    ),
)
_PASSIONS = [
    Option(each.id, each.name, each.help, each, fields=(Field("subject", "For", ""), _FEELING))
    for each in (passions.Passion(Term(id, name)) for id, (name, _) in passions.KINDS.items())
]


def ask_belongings(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    with ask.section("Weapons, armour and gear"):
        _kit(ask, hero, origin)
    with ask.section("Further skills", folded=origin.folded):
        _skills(ask, hero, origin)
    with ask.section("Runes and Passions", folded=origin.folded):
        _runes(ask, hero, origin)
        _passions(ask, hero, origin)
    with ask.section("Spells", folded=origin.folded):
        _spells(ask, hero, origin)
    with ask.section("Spirits, heirlooms and mounts", folded=origin.folded):
        _companions(ask, hero, origin)
    with ask.section("Combat Tricks", folded=True):
        _tricks(ask, hero, origin)


def bring_to(score: Score, total: int, origin: Origin) -> None:
    """The difference is a part, so that what the score rests on still counts."""
    score.add(total - (score.get() or 0), origin.label, "")


def _words(taken: Taken[Any], id: str) -> str:
    return str(taken.values.get(id, "")).strip()


def _kit(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    rows = Rows(
        f"{origin.id}.gear",
        "Items",
        "Pick an item, or type your own. You wear the best armour that you carry.",
        "",
        options=wares(hero.tables),
        custom=lambda name: Item(**invented(name)),
        custom_fields=(QUANTITY, Field("enc", "ENC", 0, most=99), Field("carried", "Carried", True)),
    )
    for taken in ask(rows).value:
        item = taken.item.model_copy(update={"enc": taken.values.get("enc", taken.item.enc)})
        carried = bool(taken.values["carried"])
        hero.possessions.append(Possession(item, origin.id + taken.id, carried, item.name, taken.quantity))
    arm(hero)
    weigh(hero)
    ask.show(Tiles([hero.armour, hero.load, hero.enc]))


@cache
def _further_skills(tables: Tables) -> list[Option[SkillRow]]:
    return [replace(option, fields=(*option.fields, _TOTAL)) for option in specialised(tables)]


def _skills(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    rows = Rows(
        f"{origin.id}.skills",
        "Skills",
        "Pick one and name its specialty, or type a new skill. A total of 0 leaves it at its base.",
        "",
        options=_further_skills(hero.tables),
        custom=partial(skill_named, hero.tables),
        custom_fields=[_TOTAL],
    )
    for taken in ask(rows).value:
        training = training_of(hero.tables, taken)
        if training.row.kind and not training.specialty:
            ask.note(
                f"Name the {training.row.kind} of your {training.row.name} skill, and it joins the sheet."
            )
            continue
        skill = find_skill(hero, training)
        skill.trained = True
        if total := int(taken.values["total"]):
            bring_to(skill.score, total, origin)


@cache
def _every_rune(tables: Tables) -> list[Option[Rune]]:
    return [
        Option(row.id, row.name, row.help, row, group=f"{row.group} Runes", fields=_AFFINITY)
        for row in tables[RUNES]
    ]


def _runes(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    rows = Rows(
        f"{origin.id}.runes",
        "Runes",
        "The forces that you are close to, each with the trait that it shows in you.",
        "",
        options=_every_rune(hero.tables),
        custom=lambda name: hero.tables[RUNES].get(slug(name)) or Rune(**invented(name)),
        custom_fields=_AFFINITY,
    )
    held = {affinity.rune.id: affinity for affinity in hero.runes}
    for taken in ask(rows).value:
        rune = taken.item
        score = hero.scores.number(f"{rune.id}_rune", rune.name, rune.help, percent)
        bring_to(score, int(taken.values["total"]), origin)
        held[rune.id] = Affinity(rune, score, Answer.of(_words(taken, "trait")))
    hero.runes = list(held.values())


def _passions(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "What you love, hate, fear or stand by. Pick a kind, or type your own."
    rows = Rows(
        f"{origin.id}.passions",
        "Passions",
        help,
        "",
        options=_PASSIONS,
        custom=passions.own_passion,
        custom_fields=[_FEELING],
    )
    for taken in ask(rows).value:
        subject = _words(taken, "subject")
        passion = taken.item._replace(subject=own_term(subject)) if subject else taken.item
        bring_to(passions.passion_score(hero, passion), int(taken.values["total"]), origin)


@cache
def _grimoire(tables: Tables) -> list[Option[SpellRow | str]]:
    return [replace(option, fields=(_LEVEL, *option.fields, _NOTES)) for option in every_spell(tables)]


def _spells(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    rows = Rows(
        f"{origin.id}.spells",
        "Spells",
        "Pick one, or type a new name. Add a spell that you know already to change its level.",
        "",
        options=_grimoire(hero.tables),
        custom=str,
        custom_fields=(_LEVEL, Field("kind", "Kind", "spirit", choices=list(MAGIC_NAMES.items())), _NOTES),
    )
    for taken in ask(rows).value:
        if isinstance(taken.item, str):
            kind: MagicKind = "rune" if taken.values["kind"] == "rune" else "spirit"
            spell = spell_named(hero.tables, taken.item, kind)
        else:
            spell = Spell(taken.item, own_term(_words(taken, "specialty"), taken.item.specialties))
        known = {each.spell.id: each for each in hero.spells[spell.row.kind]}
        notes = _words(taken, "notes") or (known[spell.id].notes if spell.id in known else "")
        known[spell.id] = KnownSpell(spell, max(int(taken.values["level"]), spell.row.level), notes)
        hero.spells[spell.row.kind] = list(known.values())


def _companions(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "Each is printed on the back of your sheet."
    for taken in ask(Rows(f"{origin.id}.companions", "Companions", help, "", options=_COMPANIONS)).value:
        name, notes = _words(taken, "name"), _words(taken, "notes")
        if taken.item == "mount":
            name = ": ".join(filter(None, (f"{name} (mount)" if name else "Mount", notes)))
            hero.possessions.append(
                Possession(Item(**invented("Mount", "mount")), origin.id + taken.id, False, name)
            )
        elif taken.item == "spirit":
            spirit = BoundSpirit(int(taken.values["power"]), int(taken.values["charisma"]))
            hero.heirlooms.append(
                Heirloom(entry_id(origin.id, taken), "A binding", name, notes, spirit=spirit)
            )
        else:
            hero.heirlooms.append(Heirloom(entry_id(origin.id, taken), "Heirloom", name, notes))


def _tricks(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    options = [
        Option(row.id, row.name, row.help, row, fields=[_NAME]) for row in hero.tables[TRICK_CATEGORIES]
    ]
    help = "An optional rule: a skill of 40% earns one trick, 60% two and 80% three."
    for taken in ask(Rows(f"{origin.id}.tricks", "Tricks", help, "", options=options)).value:
        hero.uses_tricks = True
        known = next((each for each in hero.tricks if each.category.id == taken.item.id), None)
        if not known:
            known = Tricks(taken.item, trick_slots(hero, taken.item), [])
            hero.tricks.append(known)
        known.names.append(_words(taken, "name"))
