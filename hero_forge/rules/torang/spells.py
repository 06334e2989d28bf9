"""Finding spells, and saying what they cost and do."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.questions import Option
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term, own_term
from hero_forge.engine.text.words import counted, listed, slug
from hero_forge.rules.shared.option_figures import in_columns
from hero_forge.rules.torang.spell_forms import KnownSpell, SpellForm
from hero_forge.rules.torang.tables import SPELLS, Cult, MagicKind, SpellRow, invented

MAGIC_NAMES: dict[MagicKind, str] = {"spirit": "Spirit Magic", "rune": "Rune Magic"}
LAY_POINTS = 4  # A16
INERT_MAGIC = "inert_spirit_magic"  # the end of its item's id
RUNE_MAGIC_USED = "rune_magic_used"  # its counter in play


@table_cache()
def parse_spell(tables: Tables, text: str) -> SpellForm:
    id, _, specialty = text.partition(":")
    row = tables[SPELLS][id]
    term = listed_term(specialty)
    return SpellForm(row, next((form for form in _forms(row) if form.id == term.id), term))


def _forms(row: SpellRow) -> list[Term]:
    return [listed_term(entry) for entry in row.specialties]


def spell_named(
    tables: Tables, name: str, kind: MagicKind, level: int = 1, variable: bool = True
) -> SpellForm:
    """The spell that a player typed: a known one by its id or an alias (A7), or else a new one."""
    stem, _, specialty = (word.strip() for word in name.removesuffix(")").partition("("))
    for row in tables[SPELLS]:
        if slug(stem) in map(slug, (row.key, *row.aliases)):
            return SpellForm(row, own_term(specialty) if row.specialties else NO_TERM)
        for form in _forms(row):
            if slug(name) == SpellForm(row, form).id:  # Detect Enemies is Detect (Enemies)
                return SpellForm(row, form)
    return SpellForm(invented(SpellRow, name, kind=kind, level=level, variable=variable))


def cult_list(cult: Cult, kind: MagicKind) -> Sequence[str]:
    return cult.spirit_magic if kind == "spirit" else cult.rune_magic


def has_gap(cult: Cult, kind: MagicKind) -> bool:
    """Whether the game's text leaves this list of spells out (A18)."""
    return cult.status != "own" and not cult_list(cult, kind)


def each_specialty(spells: Iterable[SpellForm]) -> list[SpellForm]:
    """A spell is bought once for each specialty, unless its list names one (A19)."""
    return [
        SpellForm(row, name)
        for row, specialty in spells
        for name in ((specialty,) if specialty else _forms(row) or (NO_TERM,))
    ]


@table_cache()
def spirit_spells(tables: Tables) -> list[SpellForm]:
    return each_specialty(SpellForm(row) for row in tables[SPELLS] if row.kind == "spirit")


def spell_option(tables: Tables, id: str, spell: SpellForm) -> Option[SpellForm]:
    effect, figures = effect_and_figures(tables, spell.row)
    return Option(id, spell.name, effect, spell, detail=figures, provenance=spell.row.spell_provenance)


def effect_and_figures(tables: Tables, row: SpellRow) -> tuple[str, str]:
    """For choosing it: what it does at its lowest level, and its cost, range and duration."""
    return _describe(row) if row.status == "own" else _describe_listed(tables, row.id)


@table_cache()
def _describe_listed(tables: Tables, id: str) -> tuple[str, str]:
    return _describe(tables[SPELLS][id])


def _describe(row: SpellRow) -> tuple[str, str]:
    spell = SpellForm(row).at_level(row.level)
    cost = counted(row.level, "point") + (" or more" if row.variable else "")
    aliases = f"Also called {listed(row.aliases, 'or')}." if row.aliases else ""
    effect = f"{spell.worked_effect} {aliases}".strip() or "Your own invention."
    return effect, in_columns(cost, spell.terms)


def in_words(spell: KnownSpell) -> str:
    """Such as "Heal 2: Mends 1 hit point per level. At 2: heals 2. (touch · instant)"."""
    return ": ".join(filter(None, [with_level(spell), spell.description]))


def with_level(spell: KnownSpell) -> str:
    return f"{spell.name} {spell.points}" + (" (Rune)" if spell.kind == "rune" else "")
