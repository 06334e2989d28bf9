"""Points of magical power, and one's own POW: spent on divine spells, more POW, a fetch or enchantments."""

from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.questions import Budget, Ledger, Option, Pricer, Roll, Taken
from hero_forge.engine.questions.ledger import Checkout
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import counted, listed
from hero_forge.rules.rqaig.advice.magic import spend_points
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import meant_by, rung
from hero_forge.rules.rqaig.spells import descriptions, listed_spell, provenances
from hero_forge.rules.rqaig.tables import (
    BATTLE_SPELLS,
    DIVINE_SPELLS,
    PROFESSIONS,
    SORCERY_SPELLS,
    DivineSpell,
    MagicLevel,
    SpellRow,
)
from hero_forge.rules.rqaig.wares import Use
from hero_forge.rules.runequest.rolls import ALWAYS_FAILS, ALWAYS_SUCCEEDS

TRAINED = 2
DIVINE_SPELLS_MAGIC = 3
MOST_POINTS = 99
OWN = "own"
_POOLS = {
    "divine": (
        "divine_magic",
        "Divine magic",
        "Your god’s great spells. Casting one uses up its own points, not magic points.",
        "AIG-73",
    ),
    "spirit": (
        "spirit_power",
        "Spirit Magic Power",
        "Raise your POW, wake a fetch (a shaman’s spirit self), or enchant a magic item.",
        "AIG-83",
    ),
    "sorcery": (
        "enchantment_pow",
        "Enchantment POW",
        "Raise your POW, or enchant a magic item or a familiar.",
        "AIG-83",
    ),
    OWN: (
        "own_pow",
        "Your own POW",
        "Each point given up is gone for good, and lowers your skills. You must keep 1.",
        "AIG-74",
    ),
}
_EFFECT = Field("effect", "What it makes", "")


def pow_price(power: int) -> int:
    """Of the next point of POW."""
    return 1 if power <= 10 else 2 if power <= 15 else 4 if power <= 20 else 8


def _points(least: int) -> Field:
    return Field("points", "Points", least, least=least, most=MOST_POINTS)


def _sells_spells(hero: Adventurer, pool: str) -> bool:
    return bool(hero.cults) and pool in (OWN, "spirit" if hero.cults[0].shamanic else "divine")


class PowerPricer(Pricer[Use]):
    def __init__(self, hero: Adventurer, pool: str, power: int, known: dict[str, SpellRow]) -> None:
        self._hero = hero
        self._pool = pool
        self._power = power
        self._enchanting = dict(known)
        self._sells_spells = _sells_spells(hero, pool)

    def stock(self) -> Iterable[str]:
        ids = ["raise_pow", "fetch", *(id for cult in self._hero.cults for id in cult.divine_magic)]
        ids += [spell.id for spell in self._hero.tables[DIVINE_SPELLS] if spell.common]
        makers = [
            *self._enchanting,
            *(
                id
                for id in ids[2:]
                if self._hero.tables[DIVINE_SPELLS][id].enchantment and self._sells_spells
            ),
        ]
        return dict.fromkeys([*ids, *(f"make_{id}" for id in makers or ["enchantment"])])

    def quote(self, id: str) -> Option[Use] | None:
        if id == "raise_pow" and self._pool != OWN:
            help = "More magic points, and better at magic. The price rises with your POW."
            return Option(
                id,
                "Raise POW",
                help,
                Use("pow"),
                detail=f"{self._power} to {self._power + 1}",
                group="Power",
                price=pow_price(self._power),
            )
        if id == "fetch" and self._pool in ("spirit", OWN) and self._hero.level_in("spirit"):
            help = (
                "A shaman’s spirit self, with 1 POW for each point. In related games it guards your body "
                "while your spirit travels, and lends you magic points. Agree that with your gamemaster."
            )
            return Option(
                id,
                "Fetch",
                help,
                Use("fetch"),
                group="Power",
                barred=self._fetch_bar(),
                rule="AIG-78",
                price=1,
                fields=[_points(1)],
            )
        if id.startswith("make_"):
            return self._enchantment(id, id.removeprefix("make_"))
        spell = self._hero.tables[DIVINE_SPELLS].get(id)
        return self._divine_spell(spell) if spell and self._sells_spells else None

    def price(self, option: Option[Use], values: Values) -> Number:
        return int(values["points"]) if "points" in values else option.price

    def record(self, row: Taken[Use]) -> str:
        use = row.item
        if use.kind == "pow":
            self._power += 1
            return f"Brings POW to {self._power}."
        if use.spell and use.spell.enchantment:
            self._enchanting[use.spell.id] = use.spell
        return ""

    def _fetch_bar(self) -> str:
        hero = self._hero
        if "fetches" not in hero.options:
            return "Needs “Start with a fetch”, on the Campaign page."
        needed = rung(hero.tables, TRAINED)[1]
        entries = [entry for row in hero.tables[PROFESSIONS] if row.shaman for entry in row.basic]
        for skills in (meant_by(hero.tables, entry) for entry in entries):
            if all(hero.percent(skill.id) < needed for skill in skills):
                return f"Needs a shaman’s basic skills at {needed}%. You lack {skills[0].name}."
        return ""

    def _enchantment(self, id: str, spell_id: str) -> Option[Use]:
        spell = self._enchanting.get(spell_id)
        named = spell or self._hero.tables[DIVINE_SPELLS].get(spell_id)
        return Option(
            id,
            f"Enchant: {named.name}" if named else "Make an enchantment",
            "Needs an Enchant roll. The points are spent even if it fails.",
            Use("enchantment", spell),
            group="Enchantments",
            barred="" if spell else f"First learn {named.name if named else self._spells_that_enchant()}.",
            rule="AIG-86",
            price=1,
            fields=[_points(1), _EFFECT],
            favour=0,
        )

    def _spells_that_enchant(self) -> str:
        form = self._hero.form.value if self._pool == OWN else self._pool
        tables = self._hero.tables
        spells: Iterable[SpellRow] = tables[SORCERY_SPELLS] if form == "sorcery" else tables[BATTLE_SPELLS]
        return listed((each.name for each in spells if each.enchantment), "or") or "a spell that enchants"

    def _divine_spell(self, spell: DivineSpell) -> Option[Use] | None:
        hero = self._hero
        barred, rule = "", "AIG-73"
        cult = next((cult for cult in hero.cults if spell.id in cult.divine_magic), None)
        if not (cult or spell.common):
            return None
        if not hero.is_initiate():
            barred, rule = "For initiates only.", "AIG-72"
        elif self._pool == "divine" and hero.level_in("divine") < DIVINE_SPELLS_MAGIC:
            barred = f"Needs Magic {DIVINE_SPELLS_MAGIC}."
        elif cult and spell.id in cult.reserved and hero.rank == "initiate":
            barred = "For acolytes and priests only."
        return Option(
            spell.id,
            spell.name,
            descriptions(hero.tables, DIVINE_SPELLS)[spell.id],
            Use("spell", spell),
            detail="more points make it stronger" if spell.stacks else "",
            group=cult.name if cult else "Every cult",
            barred=barred,
            rule=rule,
            provenance=provenances(hero.tables, DIVINE_SPELLS)[spell.id],
            price=spell.points,
            fields=[_points(spell.points)],
            favour=not spell.enchantment,
        )


def spend_power(ask: Interview, hero: Adventurer, rows: dict[str, MagicLevel]) -> None:
    """All increases of POW come before all its costs (R23)."""
    power = hero.characteristics["POW"]
    enchantments = []
    for form, row in rows.items():
        points = {
            "divine": row.divine_magic_points,
            "spirit": row.spirit_magic_power,
            "sorcery": row.enchantment_pow,
        }[form]
        if form == "spirit" and hero.is_initiate() and hero.cults[0].shamanic:
            points -= 1
            ask.note(f"Initiation into {hero.cults[0].name} has taken 1 Spirit Magic Power.", "AIG-68")
        if points > 0:
            enchantments += _spend(ask, hero, form, points, row.provenance)
    for cult in hero.cults[1:]:
        power.add(-1, f"Initiate of {cult.name}", "AIG-76")
    if power.value < 1 and hero.cults[1:]:
        ask.error("You have too little POW for so many cults.", "AIG-76", "further_cults")
    uses = {
        "more divine spells": _sells_spells(hero, OWN) and hero.is_initiate(),
        "a fetch": hero.level_in("spirit"),
        "a magic item": True,
    }
    with ask.section("Give up POW", f"For {listed(filter(uses.get, uses), 'or')}.", folded=True):
        enchantments += _spend(ask, hero, OWN, max(power.value - 1, 0))
    if enchantments:
        ask.pane("Enchanting")
    for id, taken in enchantments:
        _enchant(ask, hero, id, taken)


def _spend(
    ask: Interview, hero: Adventurer, pool: str, points: int, provenance: Provenance = FROM_THE_GAME
) -> list[tuple[str, Taken[Use]]]:
    """Gives the enchantments that are still to be rolled for, each with the id of its roll."""
    id, label, help, rule = _POOLS[pool]
    known = {spell.row.id: spell.row for spell in hero.known_spells if spell.row and spell.row.enchantment}
    pricer = partial(PowerPricer, hero, pool, hero["POW"], known)
    budget = Budget("Points", points, unspent=None if pool == OWN else "warning")
    plan = None if pool == OWN else partial(spend_points, hero)
    with_spells = _sells_spells(hero, pool) and hero.is_initiate()
    if pool == "spirit" and with_spells:
        help = "As an initiate you can buy divine spells, your god’s great ones. Points can also raise POW."
    ledger = Ledger(id, label, help, rule, pricer=pricer, plan=plan, budget=budget, provenance=provenance)
    idle = pool != OWN and not any(Checkout(ledger).affordable())
    ledger.alone = pool != OWN and (with_spells or not idle)
    with ask.section(label, folded=True) if idle else nullcontext():  # so that Next does not stop there
        rows = ask(ledger).value
    for row in rows:
        use = row.item
        cost = int(row.cost)
        if pool == OWN:
            hero.characteristics["POW"].add(
                -cost, f"Given for {row.option.label}", row.option.rule, row.option
            )
        if use.kind == "pow":
            hero.characteristics["POW"].add(1, f"Raised with {label}", "AIG-84")
        elif use.kind == "fetch":
            hero.fetch = hero.scores.number("fetch_pow", "Fetch POW", "The power of your spirit self.").add(
                cost, label, "AIG-79"
            )
        elif use.kind == "spell" and use.spell:
            hero.learn_divine(listed_spell("divine", use.spell, cost))
    left, price = ledger.left(rows), pow_price(hero["POW"])
    if pool != OWN and (idle or not with_spells) and 0 < left < price:
        lost = f"More POW would cost {price}, and you have {counted(left, 'point')}. What is left is lost."
        ask.note(f"{label}: {lost}" if idle else lost, rule)
    return [(f"{id}_enchant_{row.id}", row) for row in rows if row.item.kind == "enchantment"]


def _enchant(ask: Interview, hero: Adventurer, id: str, row: Taken[Use]) -> None:
    skill = hero.skill(hero.all_skills["enchant"]).value
    chance = min(max(skill, ALWAYS_SUCCEEDS), ALWAYS_FAILS - 1) if skill > 0 else 0
    name = str(row.values[_EFFECT.id]).strip() or row.option.label.removeprefix("Enchant: ")

    def outcome(total: int) -> str:
        return "made" if total <= chance else "failed"

    roll = ask(
        Roll(
            id,
            "Enchant",
            f"{name}: roll {chance} or less.",
            "AIG-86",
            dice="1D100",
            again=False,
            outcome=outcome,
        )
    )
    if roll.known:
        hero.enchantments.append(f"{name}, {row.cost} POW: {outcome(roll.value.total)}")
