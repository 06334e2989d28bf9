"""The tables that are looked up in a fight."""

from collections.abc import Callable, Iterable

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import d100_span, span
from hero_forge.rules.elric.borrowed import DEFENCES
from hero_forge.rules.elric.fight_tables import (
    ANSWERS,
    EXCHANGES,
    GRADES,
    MELEE_FUMBLES,
    MISSILE_FUMBLES,
    Clash,
    Mishap,
)
from hero_forge.rules.elric.tables import MAJOR_WOUNDS
from hero_forge.rules.shared.sheet.combat import attack_matrix

_BLOWS = {
    "none": "No harm",
    "hit": "Hit",
    "unarmoured": "Hit, no armour",
    "double": "Doubled",
    "pierce": "Doubled, no armour",
}


def attack_and_defence(tables: Tables) -> Listing:
    table = tables[EXCHANGES]
    columns = [Column(name, 1.4 if id.endswith("parry") else 1, ruled=True) for id, name in ANSWERS.items()]
    outcomes = {grade.capitalize(): [_outcome(table[f"{grade}_{id}"]) for id in ANSWERS] for grade in GRADES}
    hint = "Riposte: unhurt, you hit back with your other hand (one a round) · no HP left breaks an item"
    return attack_matrix(
        columns, outcomes, hint=hint, basis=(DEFENCES, table), attack_width=0.45, tight=False
    )


def _outcome(exchange: Clash) -> str:
    words = "Riposte" if exchange.riposte else _BLOWS[exchange.blow]
    if exchange.attacker_wear:
        return Phrase("{} ~attacking weapon −{} HP~", words, exchange.attacker_wear)
    if exchange.parrier_wear:
        return Phrase("{} ~parrying item −{} HP~", words, exchange.parrier_wear)
    return words


def major_wounds(tables: Tables, threshold: str) -> Listing:
    columns = (
        Column("D100", 0.8, style="quiet"),
        Column("Injury", 4.4),
        Column("Lose", 3.6),
        Column("Fight on", 1.2, "right"),
    )
    lines = [
        Line(
            (
                d100_span(range(row.low, row.high + 1)),
                row.name,
                row.loss + (" and Move" if row.slows else ""),
                row.fights_on,
            ),
            basis=row,
        )
        for row in tables[MAJOR_WOUNDS]
    ]
    note = f"one wound of {threshold} or more"
    return Listing("Major wounds", columns, lines, note=note, tight=True, reference=True)


def melee_fumbles(tables: Tables) -> Listing:
    table = tables[MELEE_FUMBLES]
    spans: list[range] = []
    for row in sorted(table, key=lambda row: row.low):
        if row.spared_by == "shield parry":
            spans.append(
                range(spans.pop().start if spans and spans[-1].stop == row.low else row.low, row.high + 1)
            )
    spared = f"ignore {', '.join(map(d100_span, spans))} on a shield parry · " if spans else ""
    return _fumbles("Fumbles", table, d100_span, f"D100 · {spared}no fumble can damage a demon item")


def missile_fumbles(tables: Tables) -> Listing:
    return _fumbles("Missile fumbles", tables[MISSILE_FUMBLES], span, "1D6")


def _fumbles(title: str, table: Iterable[Mishap], shown: Callable[[range], str], hint: str) -> Listing:
    columns = (Column(style="quiet"), Column(width=7))
    rows = sorted(table, key=lambda row: row.low)
    lines = [Line((shown(range(row.low, row.high + 1)), row.name), basis=row) for row in rows]
    return Listing(title, columns, lines, hint=hint, split=3, tight=True, reference=True)
