"""Step 9: Spirit Magic and Rune Magic."""

from collections.abc import Iterator, Sequence
from functools import partial

from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Option, Pool, Rows, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import FROM_THE_GAME
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import own_term
from hero_forge.engine.text.words import counted
from hero_forge.rules.shared.spells import ask_book_wording
from hero_forge.rules.torang.advice.spells import spell_favour, spell_levels
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.listings import spell_table
from hero_forge.rules.torang.spell_forms import SpellForm
from hero_forge.rules.torang.spells import (
    LAY_POINTS,
    MAGIC_NAMES,
    each_specialty,
    effect_and_figures,
    has_gap,
    spell_named,
    spirit_spells,
)
from hero_forge.rules.torang.steps.cult import gap_provenance
from hero_forge.rules.torang.tables import CULTS, SPELLS, MagicKind, SpellRow

BOOK_WORDING = "book_wording"
HIGHEST_LEVEL = 8
NEW_SPELL = (
    Field("kind", "Kind", "spirit", choices=list(MAGIC_NAMES.items())),
    Field("level", "Lowest level", 1, least=1, most=HIGHEST_LEVEL),
    Field("variable", "Variable", True),
)


def magic(ask: Interview, hero: Adventurer) -> None:
    pools = _pools(ask, hero)
    if not pools:
        ask.skip("With no cult, only the Lodrilli have magic. An optional rule changes that.", "lay_magic")
        return
    with ask.section("Add a spell", "For one that your lists lack, or another form of one.", folded=True):
        added = list(_added(ask, hero))
    for kind, pool in pools.items():
        with ask.section():
            _learn(ask, hero, kind, pool, [spell for spell in added if spell.row.kind == kind])
    ask.pane("Your spells")
    ask_book_wording(ask, hero, BOOK_WORDING, "TOR-81")
    if hero.spells:
        ask.show(spell_table("At the levels that you know", hero.magic()))
        ask.summary(counted(len(hero.spells), "spell"))


def _pools(ask: Interview, hero: Adventurer) -> dict[MagicKind, Pool]:
    if hero.cult.value:
        return {
            "spirit": Pool("spirit", "Spirit Magic", 4, "TOR-78"),
            "rune": Pool("rune", "Rune Magic", 2, "TOR-79"),
        }
    points = hero.culture.value.lay_spirit_points
    if not points and hero.lay_magic:
        points = LAY_POINTS
        ask.note(f"With no cult you have {points} points, for any spell that no cult keeps secret.", "TOR-80")
    return {"spirit": Pool("spirit", "Spirit Magic", points, "TOR-80")} if points else {}


@table_cache()
def every_spell(tables: Tables) -> list[Option[SpellRow]]:
    return [_listed_spell(tables, row) for row in tables[SPELLS]]


def _listed_spell(tables: Tables, row: SpellRow) -> Option[SpellRow]:
    effect, figures = effect_and_figures(tables, row)
    return Option(
        row.id,
        row.name,
        effect,
        row,
        detail=figures,
        group=MAGIC_NAMES[row.kind],
        provenance=row.spell_provenance,
        fields=[Field("specialty", "Form", "", hints=row.specialties)] if row.specialties else (),
    )


def _added(ask: Interview, hero: Adventurer) -> Iterator[SpellForm]:
    question: Rows[SpellRow | str] = Rows(
        "more_spells",
        "Added spells",
        "Pick one or type a new name. It joins your lists, and costs points.",
        "TOR-81",
        options=every_spell(hero.tables),
        custom=str,
        custom_fields=NEW_SPELL,
        gamemaster=True,
        setting="",
    )
    for taken in ask(question).value:
        values = taken.values
        if isinstance(taken.item, str):
            kind: MagicKind = "rune" if values["kind"] == "rune" else "spirit"
            yield spell_named(hero.tables, taken.item, kind, int(values["level"]), bool(values["variable"]))
        else:
            yield SpellForm(
                taken.item, own_term(str(values.get("specialty", "")).strip(), taken.item.specialties)
            )


def _learn(ask: Interview, hero: Adventurer, kind: MagicKind, pool: Pool, added: Sequence[SpellForm]) -> None:
    cult = hero.cult.value
    taught = [answer.value for answer in hero.cult_spells[kind]]
    offered = each_specialty(taught) if cult else spirit_spells(hero.tables)
    spells = {spell.id: spell for spell in (*offered, *each_specialty(added))}
    gap = bool(cult and has_gap(cult, kind))
    help = {
        "spirit": "Small everyday spells. A point buys a level, and each level costs a magic point to cast.",
        "rune": "The greater magic of your god, cast with Rune points: one for each level that you buy.",
    }[kind]
    weapons = hero.trained_specialties()
    targets = [
        _target(hero.tables, spell, _bar(hero, spell.row, pool), spell_favour(hero, spell, weapons))
        for spell in spells.values()
    ]
    levels = ask(
        Spend(
            f"{kind}_magic",
            pool.label,
            help,
            pool.rule,
            pools=[pool],
            targets=targets,
            heading="Spell",
            alone=True,
            suggest=partial(spell_levels, hero, spells, targets, int(pool.budget)),
            provenance=gap_provenance(hero, cult, kind) if cult else FROM_THE_GAME,
        )
    ).value
    if cult and gap:
        ask.note(
            f"{cult.name} has no fixed list of {pool.label}. Take these, or add others under “Add a spell”.",
            pool.rule,
        )
    bought = levels.cells[pool.id]
    for id, spell in spells.items():
        if (level := bought.get(id, 0)) > 0:
            hero.learn(spell.at_level(level))
            if cult and not gap and spell not in offered and SpellForm(spell.row) not in taught:
                message = f"{cult.name} does not teach {spell.name}. Ask your gamemaster."
                ask.warn(message, pool.rule, f"{kind}_magic", id)


def _bar(hero: Adventurer, row: SpellRow, pool: Pool) -> str:
    if row.reserved_to and not ((cult := hero.cult.value) and cult.id == row.reserved_to):
        return f"Only {hero.tables[CULTS][row.reserved_to].name} teaches it."
    return f"It costs {row.level} points, and you have {pool.budget}." if row.level > pool.budget else ""


@table_cache(most=1024)
def _target(tables: Tables, spell: SpellForm, barred: str, favour: float) -> Target:
    row = spell.row
    sizes = range(row.level, (HIGHEST_LEVEL if row.variable else row.level) + 1)
    effect, figures = effect_and_figures(tables, row)
    return Target(
        spell.id,
        row.name,
        effect,
        figures=figures,
        detail=spell.specialty.name,
        sizes=() if sizes[0] == 1 and row.variable else sizes,
        sizes_rule="TOR-81",
        barred=barred,
        favour=favour,
        provenance=row.spell_provenance,
    )
