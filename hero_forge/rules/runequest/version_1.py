"""Reading format version 1."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from hero_forge.engine.belongings.writing_in import KIND, POINTS_LEARNT, SKILLS_WITH_IT
from hero_forge.engine.fields import NOTES, QUANTITY, Values
from hero_forge.engine.questions import Pick
from hero_forge.engine.questions.inventory import HAD
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in, with_entry
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.runequest.hero import MOUNT_HIT_POINTS
from hero_forge.rules.shared.forms import LIFE, PAPER, Form
from hero_forge.rules.shared.version_1 import with_moved_answers, with_moved_picks


def with_paper_keys(character: Character, money: str) -> Character:
    """A total on paper now goes by the id of its score. `money` is that of the purse."""
    keys = {
        PAPER.question(id.lower()): PAPER.question(id)
        for id in ("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")
    }
    keys[PAPER.question("money")] = PAPER.question(money)
    total = PAPER.question("total_")
    keys |= {
        key: PAPER.question(key.removeprefix(total)) for key in character.answers if key.startswith(total)
    }
    return with_moved_answers(character, keys)


def with_belongings(character: Character, form: Form, things: Iterable[tuple[str, Values]]) -> Character:
    """Each thing is an entry's item and its values."""
    question = form.question("belongings")
    entries = entries_in(character.answers.get(question))
    for item, values in things:
        entries = with_entry(entries, item, values)
    return character.with_answers({question: entries or None})


def with_mounts_as_belongings(character: Character, form: Form) -> Character:
    """A mount was listed with the spirits. Its counter goes with it."""
    question, belongings = form.question("companions"), form.question("belongings")
    entries = entries_in(character.answers.get(question))
    counters = {}
    for mount in (entry for entry in entries if entry.item == "mount"):
        name = str(mount.values.get("name", "")).strip() or "Mount"
        values = {
            KIND: "mount",
            MOUNT_HIT_POINTS.id: mount.values.get("points", 0),
            NOTES.id: mount.values.get("notes", ""),
        }
        character = with_belongings(character, form, [(CUSTOM + name, values)])
        added = entries_in(character.answers[belongings])[-1]
        counters[f"{question}.{mount.id}"] = f"{belongings}.{added.id}.custom"
    log = tuple(
        replace(
            event,
            effects=tuple(
                each._replace(target=counters.get(each.target, each.target)) for each in event.effects
            ),
        )
        for event in character.log
    )
    others = tuple(entry for entry in entries if entry.item != "mount")
    return replace(character, log=log).with_answers({question: others or None})


def with_items_gone(character: Character, items: Mapping[str, str]) -> Character:
    """Moves losses to the list of belongings. `items` are their ids, by those that were ticked as lost."""
    question = LIFE.question("lost")
    lost = Pick.ids(character.answers.get(question))
    gone = [(HAD + items[id], {QUANTITY.id: 0}) for id in lost if id in items]
    others = tuple(id for id in lost if id not in items)
    return with_belongings(character.with_answers({question: others or None}), LIFE, gone)


def with_losses_by_id(character: Character, began_with: Mapping[str, Mapping[str, str]]) -> Character:
    """One option stood for all things of one name. Of names that were spelt alike, only the last had one."""
    old_ids = {}
    for kind, names in began_with.items():
        offered = {slug(name): name for name in names.values()}
        for id, name in names.items():
            old_ids[f"{kind}_{id}"] = f"{kind}_{slug(name)}" if offered[slug(name)] == name else ""
    return with_moved_picks(character, "life.lost", old_ids)


def as_points_learnt(weapon: tuple[str, Values]) -> tuple[str, Values]:
    """After creation, the numbers on a weapon's entry were points learnt, not totals."""
    item, values = weapon
    keys = {total.id: learnt.id for total, learnt in zip(SKILLS_WITH_IT, POINTS_LEARNT, strict=True)}
    return item, {keys.get(id, id): value for id, value in values.items()}
