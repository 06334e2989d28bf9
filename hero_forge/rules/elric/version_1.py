"""Reading format version 1, which had a list for each kind of thing and a question for each loss."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import ATTACK
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import NOTES, QUANTITY, Values
from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Inventory
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric import ABOUT
from hero_forge.rules.elric.belongings import HEIRLOOM, RIDING_HORSE, TACK, armour_item, catalogue
from hero_forge.rules.elric.health import DISABLED, MAJOR
from hero_forge.rules.elric.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.elric.tables import ARMOUR, MAJOR_WOUNDS, SPELLS, every_skill
from hero_forge.rules.shared.belongings import spell_loss
from hero_forge.rules.shared.forms import LIFE, PAPER, Form
from hero_forge.rules.shared.spells import EFFECT_COLUMNS
from hero_forge.rules.shared.version_1 import keep_own_spell_words

_BLOWS = {"Impale": "impale", "Critical success": "critical"}
_HOW_MANY = replace(QUANTITY, least=0)
_SPELL_COLUMNS = (*(column for column in EFFECT_COLUMNS if column != "range"), "needs", "usual_weapons")


class _OldLists:
    """Takes one form's old answers out of `answers`, and makes its list of belongings from them."""

    def __init__(self, form: Form, hero: Adventurer, answers: dict[str, Stored], had: list[Item]) -> None:
        self.form, self.hero, self.answers = form, hero, answers
        self.inventory = Inventory(
            form.question("belongings"), "", "", "", had=had, catalogue=catalogue(hero.tables), origin=""
        )
        self.entries: tuple[Entry, ...] = ()
        self.used_up: dict[str, Item] = {}  # gear, by name

    @property
    def items(self) -> list[Item]:
        return list(self.inventory.read(self.entries).value)

    def _change(self, item: Item, values: Values) -> None:
        self.entries = self.inventory.changing(self.entries, item, values)

    def _take(self, name: str) -> Stored | None:
        return self.answers.pop(self.form.question(name), None)

    def _keep(self, name: str, entries: Iterable[Entry]) -> None:
        if kept := tuple(entries):
            self.answers[self.form.question(name)] = kept

    def read_losses(self, owned: list[Item]) -> None:
        """Things of one row or one name were one heap, with one count."""
        heaps: dict[str, list[Item]] = {}
        names = list(dict.fromkeys(item.name for item in owned if _is_plain_gear(item)))
        for item in owned:
            if item.weapon:
                heaps.setdefault(item.listed_as, []).append(item)
            elif _is_plain_gear(item):
                earlier = Counter(map(slug, names[: names.index(item.name)]))
                heaps.setdefault(f"gear_{slug(item.name)}_{earlier[slug(item.name)]}", []).append(item)
        for key, heap in heaps.items():
            if isinstance(left := self._take(f"left_{key}"), int):
                self._recount(heap, left)
        mounts = [item for item in owned if item.kind == "mount" and item.id != RIDING_HORSE]
        switches = {item.id: f"mount_{number}" for number, item in enumerate(mounts)}
        switches |= {RIDING_HORSE: "horse", TACK: "horse", HEIRLOOM: "heirloom"}
        for item in owned:
            if item.id in switches and self._is_lost(switches[item.id]):
                self._change(item, {QUANTITY.id: 0})
        keys = {
            spell_loss(id): f"spell_added_{slug(spell.name)}" if spell.provenance.own else f"spell_{id}"
            for id, spell in self.hero.spells.items()
        }
        keys |= {being.id: f"bound_{n}_{slug(being.name)}" for n, being in enumerate(self.hero.bound)}
        if lost := tuple(id for id, key in keys.items() if self._is_lost(key)):
            self.answers[self.form.question("lost")] = lost

    def _is_lost(self, key: str) -> bool:
        return self.answers.get(self.form.question(f"keep_{key}")) is False

    def _recount(self, heap: list[Item], left: int) -> None:
        there = [item for item in heap if item.quantity]
        if not there:
            self._add(heap[0].listed_as or CUSTOM + heap[0].name, left)
        elif not (left or heap[0].weapon):
            self.used_up[heap[0].name] = there[0]
        for item in there:
            share = left if item is there[-1] else min(left, item.quantity)
            left -= share
            if share != item.quantity:
                self._change(item, {QUANTITY.id: share})

    def _add(self, old_item: str, quantity: int) -> None:
        """Gear that was used up and found again keeps its place on the sheet."""
        name = old_item.removeprefix(CUSTOM).strip()
        if not old_item.startswith(CUSTOM):
            self.entries = self.inventory.adding(self.entries, old_item, {QUANTITY.id: quantity})
        elif name in self.used_up:
            self._change(self.used_up.pop(name), {QUANTITY.id: quantity})
        elif name:
            self.entries = self.inventory.writing_in(self.entries, name, "gear", {QUANTITY.id: quantity})

    def read_things(self) -> None:
        for entry in entries_in(self._take("gear")):
            self._add(entry.item, int(_HOW_MANY.read(entry.values.get(QUANTITY.id))))
        self._read_armour()
        companions = entries_in(self._take("companions"))
        self._keep("companions", (entry for entry in companions if entry.item != "mount"))
        for entry in companions:
            if entry.item == "mount":
                name = str(entry.values.get("name", "")).strip() or "A mount"
                notes = {NOTES.id: entry.values.get(NOTES.id, "")}
                self.entries = self.inventory.writing_in(self.entries, name, "mount", notes)

    def _read_armour(self) -> None:
        """A new suit took the place of the old."""
        chosen = self._take("armour")
        suit = next((row for row in self.hero.tables[ARMOUR] if row.id == chosen), None)
        worn = next((item for item in self.inventory.had if item.armour), None)
        if (suit or chosen == "none") and suit != (worn and worn.row):
            if worn:
                self._change(worn, {QUANTITY.id: 0})
            if suit:
                self._add(armour_item(suit).listed_as, 1)

    def read_weapon_skills(self, trained: set[str]) -> None:
        """Each goes on its weapon's entry, which has a quantity of 0 if the list did not add one."""
        skills = every_skill(self.hero.tables)
        others = []
        for entry in entries_in(self._take("skills")):
            typed = entry.item.startswith(CUSTOM)
            skill = skills.get(slug(entry.item.removeprefix(CUSTOM)) if typed else entry.item)
            if not skill or skill.kind != "weapon":
                others.append(entry)
                continue
            total = ATTACK.read(entry.values.get("total")) or (0 if skill.id in trained else skill.base)
            trained.add(skill.id)
            if not self._entered(skill.id):
                self._add(skill.id, 0)
            if total:
                self._change(self._entered(skill.id)[0], {ATTACK.id: total})
        self._keep("skills", others)

    def _entered(self, weapon: str) -> list[Item]:
        return [item for item in self.items if item.listed_as == weapon and self.inventory.is_added(item)]

    def finish(self) -> None:
        self._keep("belongings", self.entries)


def _is_plain_gear(item: Item) -> bool:
    return item.kind == "gear" and item.id not in (TACK, HEIRLOOM)


def _answers(character: Character) -> Character:
    """No armour used to go without saying, on a step that the player had been through."""
    been_through = "horse_name" in character.answers or "equipment" in character.seen
    return replace(character, answers={"armour": "none", **character.answers}) if been_through else character


def _character(character: Character, hero: Adventurer) -> Character:
    answers = dict(character.answers)
    owned = list(hero.items.values())
    trained = set(hero.trained)
    if character.from_paper:
        paper = _OldLists(PAPER, hero, answers, [])
        paper.read_things()
        owned += paper.items
        paper.read_weapon_skills(trained)
        paper.finish()
    life = _OldLists(LIFE, hero, answers, [item for item in owned if item.quantity])
    life.read_losses(owned)
    life.read_things()
    life.read_weapon_skills(trained)
    life.finish()
    answers = {key: each for key, each in answers.items() if not key.startswith(("life.left_", "life.keep_"))}
    return replace(character, answers=answers, log=tuple(map(_event, character.log)))


def _event(event: Event) -> Event:
    effects = [_effect(effect) for effect in event.effects]
    if any(each.target == MAJOR and "cannot fight on" in each.text for each in effects):
        effects.append(Effect("mark", DISABLED, text="yes"))
    return replace(event, effects=tuple(effects))


def _effect(effect: Effect) -> Effect:
    if effect.kind == "mark" and effect.target.startswith("blow_"):
        return effect._replace(text=_BLOWS.get(effect.text, effect.text))
    return effect


def _rows(tables: WholeRows) -> None:
    keep_own_spell_words(ABOUT.id, tables, SPELLS.name, columns=_SPELL_COLUMNS)
    _read_losses(tables)


def _read_losses(tables: WholeRows) -> None:
    """A major wound's loss used to be words alone."""
    for cells in tables[MAJOR_WOUNDS.name].values():
        loss = cells.get("loss", "")
        with suppress(Refused):  # A loss that starts with no dice is only words.
            cells["loss_dice"] = str(parse_dice(loss.partition(" ")[0]))
            cells["lowers"] = ";".join(id for id in CHARACTERISTICS if id in loss)


VERSION_1 = Migration(
    _character,
    _rows,
    _answers,
    new_columns={
        "features": ("wording",),
        "homelands": ("takes_the",),
        "occupations": ("usual_skills", "usual_homelands", "usual_sorcerer", "group", "calling"),
        "spells": (*_SPELL_COLUMNS, "further_cost"),
        "weapons": ("ammunition",),
    },
)
