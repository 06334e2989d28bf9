"""Rank, and the spells that each form of magic gives."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.questions import Choice, Option, Pool, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import TableFile, Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.advice import magic as advice
from hero_forge.rules.rqaig.hero import FORMS, Adventurer
from hero_forge.rules.rqaig.spell_blocks import spell_effects
from hero_forge.rules.rqaig.spells import listed_spell, provenances
from hero_forge.rules.rqaig.steps.power import spend_power
from hero_forge.rules.rqaig.steps.subjects import ask_subjects
from hero_forge.rules.rqaig.tables import (
    BATTLE_SPELLS,
    CULTS,
    MAGIC_LEVELS,
    SORCERY_SPELLS,
    BattleSpell,
    Cult,
    MagicLevel,
    listed_value,
)
from hero_forge.rules.rqaig.training import Training
from hero_forge.rules.shared.option_figures import in_columns
from hero_forge.rules.shared.spells import ask_book_wording

USUAL_LIMITS = "2/4/6"
PRIESTS_MAGIC = 5
_LIMIT_COLUMN = {"lay member": 0, "initiate": 1, "acolyte": 2, "priest": 2}
_CASTING = "A point costs 1 magic point to cast. “POW vs POW” can be resisted."
_RANKS = {
    "initiate": "A full member of the cult.",
    "acolyte": "A part-time priest.",
    "priest": "Leads worship, full time.",
}


def spells(ask: Interview, hero: Adventurer) -> None:
    rows = {form: hero.tables[MAGIC_LEVELS][str(level)] for form in FORMS if (level := hero.level_in(form))}
    if not hero.is_initiate():
        del hero.cults[1:]
    if not rows:
        ask.skip("With Magic 0 you know no spells.", "choices")
        return
    if hero.is_initiate():
        _rank(ask, hero)
    if "divine" in rows:
        _cult_magic(ask, hero, rows["divine"])
    if "spirit" in rows:
        _spirit_magic(ask, hero, rows["spirit"])
    if "sorcery" in rows:
        _sorcery(ask, hero, rows["sorcery"])
    spend_power(ask, hero, rows)
    ask.pane("Your spells")
    if any(spell.row and spell.row.subject for spell in hero.known_spells):
        with ask.section("What your spells work on"):
            ask_subjects(ask, hero, hero.known_spells)
    if hero.spells:
        ask.show(spell_effects(hero))
    ask_book_wording(ask, hero, "book_wording", "AIG-67")
    ask.summary(counted(len(hero.spells), "spell") if hero.spells else "")


def _rank(ask: Interview, hero: Adventurer) -> None:
    hero.rank = "initiate"
    if "priests" in hero.options and hero.level_in("divine") >= PRIESTS_MAGIC:
        options = [Option(id, id.title(), help, id) for id, help in _RANKS.items()]
        hero.rank = ask(
            Choice(
                "rank",
                "Rank",
                "Higher ranks learn larger spells.",
                "AIG-75",
                options=options,
                default="initiate",
            )
        ).value
        if hero.rank == "priest":
            ask.warn("A priest’s work is full time, and leaves little for adventures.", "AIG-75")


def _cult_limits(tables: Tables, cults: tuple[Cult, ...], rank: str) -> dict[str, tuple[int, Cult]]:
    """By spell: its largest size, and the cult that allows that. In a further cult you are an initiate."""
    sources: list[tuple[Cult, int]] = []
    for at, cult in enumerate(cults):
        column = 1 if at else _LIMIT_COLUMN[rank]
        sources += [(cult, column), *((tables[CULTS][id], column - 1) for id in cult.associates if column)]
    best: dict[str, tuple[int, Cult]] = {}
    for cult, column in sources:
        for id in cult.cult_magic or [spell.id for spell in tables[BATTLE_SPELLS]]:
            limit = int((listed_value(cult.limits, id) or USUAL_LIMITS).split("/")[column])
            if id not in best or limit > best[id][0]:
                best[id] = limit, cult
    return best


@table_cache(most=32)
def _cult_targets(tables: Tables, taste: advice.Taste, cults: tuple[Cult, ...], rank: str) -> list[Target]:
    own_cults = {cult.id for cult in cults}
    targets = []
    for id, (limit, cult) in _cult_limits(tables, cults, rank).items():
        own = cult.id in own_cults
        target = _battle_target(
            tables, taste, tables[BATTLE_SPELLS][id], limit, "AIG-70" if own else "AIG-71"
        )
        if not own:
            target.detail = f"from {cult.name}"
            target.favour /= 6
        targets.append(target)
    return targets


def _cult_magic(ask: Interview, hero: Adventurer, row: MagicLevel) -> None:
    targets = _cult_targets(hero.tables, advice.Taste.of(hero), tuple(hero.cults), hero.rank)
    help = f"Small spells, up to the size for your rank: {hero.rank}. {_CASTING}"
    _battle_magic(
        ask, hero, "cult", help, Pool("points", "Points", row.cult_magic_points, "AIG-70"), targets, row
    )


@table_cache(most=32)
def _spirit_targets(
    tables: Tables, taste: advice.Taste, suggested: tuple[str, ...], limit: int
) -> list[Target]:
    targets = []
    for spell in sorted(tables[BATTLE_SPELLS], key=lambda spell: spell.id not in suggested):
        targets.append(target := _battle_target(tables, taste, spell, limit, "AIG-77"))
        target.favour *= 4 if spell.id in suggested else 1
    return targets


def _spirit_magic(ask: Interview, hero: Adventurer, row: MagicLevel) -> None:
    suggested = hero.cults[0].cult_magic if hero.cults and hero.cults[0].shamanic else ()
    had = {spell.row.id for spell in hero.known_spells if spell.row and spell.kind == "cult"}
    targets = [
        replace(target, barred="You have it as cult magic.") if target.id in had else target
        for target in _spirit_targets(
            hero.tables, advice.Taste.of(hero), suggested, row.spirit_max_spell_size
        )
    ]
    help = f"Up to {row.spirit_max_spell_size} points each. {_CASTING}"
    _battle_magic(
        ask, hero, "spirit", help, Pool("points", "Points", row.spirit_magic_points, "AIG-77"), targets, row
    )


@table_cache()
def _effects_and_terms(tables: Tables, file: TableFile[Any]) -> dict[str, tuple[str, str]]:
    """By id, for one who has yet to learn the spell."""
    rows = *tables[file], *tables[file].hidden
    spells = [row.describing(Spell(id=row.id, name=row.name)) for row in rows]
    return {spell.id: (spell.effect, spell.terms) for spell in spells}


def _battle_target(tables: Tables, taste: advice.Taste, spell: BattleSpell, limit: int, rule: str) -> Target:
    barred = f"It takes {spell.points} points, and your limit is {limit}." if spell.points > limit else ""
    effect, terms = _effects_and_terms(tables, BATTLE_SPELLS)[spell.id]
    size = f"1 to {limit} points" if not spell.points and limit > 1 else counted(spell.points or 1, "point")
    return Target(
        spell.id,
        spell.name,
        effect,
        figures=in_columns(size, terms),
        sizes=[spell.points] if spell.points else range(1, limit + 1),
        sizes_rule=rule,
        barred=barred,
        favour=taste.for_battle_spell(spell),
        provenance=provenances(tables, BATTLE_SPELLS)[spell.id],
    )


def _battle_magic(
    ask: Interview, hero: Adventurer, kind: str, help: str, pool: Pool, targets: list[Target], row: MagicLevel
) -> None:
    spend = advice.BattleMagicSpend(
        f"{kind}_magic",
        f"{kind.title()} magic",
        help,
        pool.rule,
        pools=[pool],
        targets=targets,
        heading="Spell",
        alone=True,
        hero=hero,
        useless={target.id for target in targets if not target.favour},
        provenance=row.provenance,
    )
    for _, id, points in ask(spend).value:
        hero.learn(listed_spell(kind, hero.tables[BATTLE_SPELLS][id], points))


@table_cache(most=32)
def _sorcery_targets(
    tables: Tables, taste: advice.Taste, taught: tuple[str, ...], high_magic: bool, had: frozenset[str]
) -> list[Target]:
    targets = []
    for spell in tables[SORCERY_SPELLS]:
        barred = ""
        if spell.id in had:
            barred = "You have it already, from your profession or background."
        elif taught and spell.id not in taught:
            barred = "Your school does not teach it."
        elif spell.high and not high_magic:
            barred = "High Magic is for nobles, officials, scholars and sorcerers."
        effect, terms = _effects_and_terms(tables, SORCERY_SPELLS)[spell.id]
        targets.append(
            Target(
                spell.id,
                spell.name,
                effect,
                figures=in_columns("High" if spell.high else "Low", terms),
                sizes=[2 if spell.high else 1],
                sizes_rule="AIG-81",
                barred=barred,
                favour=taste.for_sorcery(spell),
                provenance=provenances(tables, SORCERY_SPELLS)[spell.id],
            )
        )
    return targets


def _sorcery(ask: Interview, hero: Adventurer, row: MagicLevel) -> None:
    table = hero.tables[SORCERY_SPELLS]
    taught = hero.school.spells if hero.school else ()
    had = frozenset(each.skill.spell.id for each in hero.training.values() if each.skill.spell)
    targets = _sorcery_targets(
        hero.tables, advice.Taste.of(hero), taught, hero.profession.value.high_magic, had
    )
    percent = row.sorcery_skill_percent
    help = (
        f"Each starts at {percent}% plus your Reasoning modifier. Intensity, the art of casting with more "
        f"magic points, starts at {percent}% plus your Magic modifier."
    )
    pool = Pool("slots", "Slots", row.sorcery_spell_slots, "AIG-80", unit="slot")
    chosen = ask(
        Spend(
            "sorcery",
            "Sorcery spells",
            help,
            "AIG-80",
            pools=[pool],
            targets=targets,
            heading="Spell",
            alone=True,
            provenance=row.provenance,
        )
    ).value
    for id in ("intensity", *(f"sorcery_spell_{id}" for _, id, _ in chosen)):
        if percent > hero.percent(id):
            hero.train(
                Training(
                    hero.all_skills[id],
                    percent,
                    f"Magic {row.id} in sorcery: {percent}%",
                    "AIG-82",
                    (row, hero.magic),
                )
            )
    for spell in table:
        if f"sorcery_spell_{spell.id}" in hero.training:
            hero.learn(listed_spell("sorcery", spell))
