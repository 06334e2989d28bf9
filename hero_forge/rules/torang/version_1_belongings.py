"""Version 1 had lists of gear and of companions, and a question for each thing that could be lost."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from hero_forge.engine.belongings.money import MOST_MONEY
from hero_forge.engine.belongings.writing_in import EFFECT, KIND
from hero_forge.engine.fields import CARRIED, QUANTITY, WEIGHT, Values
from hero_forge.engine.questions.inventory import HAD
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Entry, FieldValue, Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.typed_numbers import to_stored
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.belongings import spell_loss
from hero_forge.rules.torang.heirlooms import TREASURE, TREASURE_NAMES, is_treasure
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR
from hero_forge.rules.torang.steps.life import REMEMBERED

_Answers = dict[str, Stored]


def with_belongings(character: Character, hero: Adventurer) -> Character:
    answers = dict(character.answers)
    old_keys = _keys_from_creation(answers, hero)
    heirlooms = [(each.id, each.kind) for each in hero.heirlooms]
    _rename_field(answers, "purchases", "enc", WEIGHT.id)
    for form in "paper", "life":
        _rename_field(answers, f"{form}.spells", "notes", EFFECT.id)
    _join_coins(answers)

    from_paper = []
    for number, (old, item, values) in enumerate(_added(answers, "paper"), 1):
        from_paper.append(Entry(str(number), item, values))
        id = f"paper.belongings.{number}.{item.partition(':')[0]}"
        if treasure := values.get(TREASURE.id):
            heirlooms.append((id, TREASURE_NAMES[str(treasure)]))
        else:
            old_keys[id] = f"paper{_old_key(old)}"

    changes = {id: _what_became_of(answers, key) for id, key in old_keys.items()}
    lost = _lost(answers, hero)
    remembered = []
    for number, (id, kind) in enumerate(heirlooms):
        kept = answers.pop(f"life.keep_heirloom_{number}_{slug(kind)}", True)
        if id not in changes:  # a treasure was nothing but its paragraph
            changes[id] = {} if kept else {QUANTITY.id: 0}
        elif changes[id].get(QUANTITY.id) == 0:
            if kept:
                remembered.append(id)
        elif not kept:
            lost.append(id)
    since = [(HAD + id, values) for id, values in changes.items() if values]
    since += [(item, values) for _, item, values in _added(answers, "life")]

    lists: _Answers = {
        "paper.belongings": tuple(from_paper),
        "life.belongings": tuple(Entry(str(number), *each) for number, each in enumerate(since, 1)),
        "life.lost": tuple(lost),
        REMEMBERED: tuple(remembered),
    }
    return replace(character, answers=answers | {id: stored for id, stored in lists.items() if stored})


def _keys_from_creation(answers: _Answers, hero: Adventurer) -> dict[str, str]:
    """What version 1 called each item, by its id."""
    keys = {item.id: item.id for item in hero.items.values() if not is_treasure(item)}
    for entry in entries_in(answers.get("purchases")):
        if (id := f"purchases_{entry.id}_{slug(entry.item)}") in keys:
            keys[id] = _old_key(entry)
    return keys


def _old_key(entry: Entry) -> str:
    name = slug(entry.item.removeprefix(CUSTOM)) if entry.item.startswith(CUSTOM) else entry.item
    return f"{entry.id}_{name}"


def _rename_field(answers: _Answers, question: str, old: str, new: str) -> None:
    if entries := entries_in(answers.get(question)):
        answers[question] = tuple(replace(each, values=_renamed(each.values, old, new)) for each in entries)


def _renamed(values: Values, old: str, new: str) -> dict[str, FieldValue]:
    return {new if id == old else id: value for id, value in values.items()}


def _join_coins(answers: _Answers) -> None:
    lunars, clacks = (answers.pop(id, 0) for id in ("paper.lunars", "paper.clacks"))
    if isinstance(lunars, int) and isinstance(clacks, int) and (lunars or clacks):
        answers["paper.cash"] = to_stored(
            min(lunars + Fraction(clacks, CLACKS_PER_LUNAR), Fraction(MOST_MONEY))
        )


def _added(answers: _Answers, form: str) -> Iterator[tuple[Entry, str, Values]]:
    """Each old entry, with the item and the values of its new one."""
    for entry in entries_in(answers.pop(f"{form}.gear", None)):
        yield entry, entry.item, _renamed(entry.values, "enc", WEIGHT.id)
    for entry in entries_in(answers.pop(f"{form}.companions", None)):
        values = dict(entry.values)
        name = str(values.pop("name", "")).strip()
        if entry.item == "mount":
            yield entry, CUSTOM + (name or "Mount"), values | {KIND: "mount", CARRIED.id: False}
        else:
            treasure = "binding" if entry.item == "spirit" else "heirloom"
            yield entry, CUSTOM + (name or TREASURE_NAMES[treasure]), values | {TREASURE.id: treasure}


def _what_became_of(answers: _Answers, key: str) -> Values:
    values: dict[str, FieldValue] = {}
    if isinstance(left := answers.pop(f"life.left_{key}", None), int):
        values[QUANTITY.id] = left
    if isinstance(carried := answers.pop(f"life.carry_{key}", None), bool):
        values[CARRIED.id] = carried
    return values


def _lost(answers: _Answers, hero: Adventurer) -> list[str]:
    losses = {id: spell_loss(id) for id in hero.spells}
    losses |= {id: id for id in (*hero.passions, *(each.score.id for each in hero.runes))}
    return [loss for key, loss in losses.items() if answers.pop(f"life.keep_{key}", True) is False]
