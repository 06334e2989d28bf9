"""Reading format version 1."""

from dataclasses import replace
from fractions import Fraction

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import KIND
from hero_forge.engine.fields import CARRIED, QUANTITY, WEIGHT
from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.questions import Inventory, Pick
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.typed_numbers import to_stored
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn import ABOUT
from hero_forge.rules.harn.belongings import LIKE, listed_items
from hero_forge.rules.harn.catalogue import catalogue
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.steps.equipment import roll_keys
from hero_forge.rules.shared.forms import LIFE, PAPER, Form
from hero_forge.rules.shared.spells import EFFECT_COLUMNS
from hero_forge.rules.shared.version_1 import keep_keys, keep_own_spell_words, with_moved_answers

_FARTHINGS = "farthings"  # the target of a gain of less than a penny


def _character(character: Character, hero: Adventurer) -> Character:
    answers = character.answers
    changes: dict[str, Stored | None] = dict.fromkeys(
        ("paper.gear", "paper.farthings", "life.gear", "life.stowed", "life.fetched", "life.forgotten")
    )
    for question in "issued", "purchases":
        if question in answers:
            changes[question] = _entries(answers[question], hero)
    pence = answers.get("paper.money", 0)
    if (
        (farthings := answers.get("paper.farthings"))
        and isinstance(farthings, int)
        and isinstance(pence, int)
    ):
        changes["paper.money"] = to_stored(pence + Fraction(farthings, 4))
    on_paper = _entries(answers.get("paper.gear"), hero)
    changes["paper.belongings"] = on_paper or None
    changes["life.belongings"] = _life_belongings(character, hero, on_paper) or None
    changes["life.lost"] = tuple(hero.loss_of(id) for id in Pick.ids(answers.get("life.forgotten"))) or None
    attributes = {PAPER.question(id.lower()): PAPER.question(id) for id in hero.attributes}
    character = with_moved_answers(character.with_answers(changes), attributes)
    log = (
        replace(event, effects=tuple(_effect(each, hero) for each in event.effects))
        for event in character.log
    )
    return replace(character, log=tuple(log))


def _entries(stored: Stored | None, hero: Adventurer) -> tuple[Entry, ...]:
    """Something written in weighed a pound unless it said otherwise, and had no kind."""
    entries = []
    for entry in entries_in(stored):
        values = dict(entry.values)
        if entry.item.startswith(CUSTOM):
            values[WEIGHT.id] = values.pop("pounds", 1)
            if model := listed_items(hero.tables).get(str(values.get(LIKE))):
                values[KIND] = model.kind
        entries.append(replace(entry, values=values))
    return tuple(entries)


def _inventory(hero: Adventurer, form: Form) -> Inventory:
    return Inventory(
        form.question("belongings"), "", "", "", had=(), catalogue=catalogue(hero.tables), origin=""
    )


def _life_belongings(
    character: Character, hero: Adventurer, on_paper: tuple[Entry, ...]
) -> tuple[Entry, ...]:
    """Three lists of ticks said what became of the things that a character started with."""
    had: list[tuple[str, Item]] = [
        (key, hero.items[id]) for id, key in roll_keys(hero.items.values()).items()
    ]
    for entry in on_paper:
        had += [(PAPER.question(entry.id), item) for item in _inventory(hero, PAPER).read((entry,)).value]
    stowed, fetched, lost = (
        Pick.ids(character.answers.get(LIFE.question(name))) for name in ("stowed", "fetched", "lost")
    )
    inventory = _inventory(hero, LIFE)
    entries = _entries(character.answers.get("life.gear"), hero)
    for key, item in had:
        tick = slug(f"{key} {item.name}")
        if tick in (stowed if item.carried else fetched):
            entries = inventory.changing(entries, item, {CARRIED.id: not item.carried})
        if tick in lost:
            entries = inventory.changing(entries, item, {QUANTITY.id: 0})
    return entries


def _effect(effect: Effect, hero: Adventurer) -> Effect:
    if effect.kind == "wound":  # its text was all that it had: "Left thigh, edge, serious (S2)"
        location, aspect, severity = [*effect.text.rsplit(", ", 2), "", ""][:3]
        return effect._replace(details=(location, aspect, severity.partition("(")[2].removesuffix(")")))
    # An override of the money hid farthings, and would not hide a gain of money.
    if (effect.kind, effect.target) == ("gain", _FARTHINGS) and not hero.money.override:
        return effect._replace(target=hero.money.id, amount=Fraction(effect.amount, 4))
    return effect


def _rows(tables: WholeRows) -> None:
    keep_keys(tables, "species", "deities", "occupations", "convocations")
    tribes = {id: cells for id, cells in tables["birthplaces"].items() if cells.get("group") != "nations"}
    keep_keys({"tribes": tribes}, "tribes")
    keep_own_spell_words(ABOUT.id, tables, "spells")


_NEW_COLUMNS = {
    "armour": ("slot",),
    "deities": ("peaceful",),
    "equipment": ("kind", "shots", "creature"),
    "invocations": EFFECT_COLUMNS,
    "locations": ("severing",),
    "medical": ("one_handed", "skills"),
    "missiles": ("ammunition", "kind"),
    "occupations": ("kit", "urban_poor", "group"),
    "postings": ("price_stands",),
    "psionics": ("fatigue_levels",),
    "skills": ("opens_on_use",),
    "spells": EFFECT_COLUMNS,
    "wages": ("in_farthings",),
}
VERSION_1 = Migration(_character, _rows, new_columns=_NEW_COLUMNS)
