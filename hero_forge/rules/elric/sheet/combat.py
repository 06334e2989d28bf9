"""The tables that are looked up in a fight."""

from hero_forge.engine.sheet.blocks import Column, Line, Listing, or_gap
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.numbers import d100_span
from hero_forge.rules.elric.borrowed import DEFENCES
from hero_forge.rules.elric.combat_tables import (
    EXCHANGES,
    MELEE_FUMBLES,
    MISSILE_FUMBLES,
    SPARED_BY_A_SHIELD,
    UNDEFENDED,
    Exchange,
)
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import MAJOR_WOUNDS
from hero_forge.rules.shared.fumbles import Fumbles
from hero_forge.rules.shared.sheet.combat import attack_matrix, fumble_entries

_BLOWS = {
    "none": "No harm",
    "hit": "Hit",
    "unarmoured": "Hit, no armour",
    "double": "Doubled",
    "pierce": "Doubled, no armour",
}


def attack_and_defence() -> Listing:
    answers = [*EXCHANGES.values(), UNDEFENDED]
    columns = [
        Column(_defence(defence, level), 1.4 if defence == "parry" else 1, ruled=True)
        for defence, level in EXCHANGES
    ]
    columns.append(Column("Failed, or no defence", ruled=True))
    outcomes = {attack.capitalize(): [_outcome(each[attack]) for each in answers] for attack in UNDEFENDED}
    hint = "Riposte: unhurt, you hit back with your other hand (one a round) · no HP left breaks an item"
    return attack_matrix(columns, outcomes, hint=hint, basis=DEFENCES, attack_width=0.45, tight=False)


def _defence(kind: str, level: str) -> str:
    return f"Critical {kind}" if level == "critical" else kind.capitalize()


def _outcome(exchange: Exchange) -> str:
    words = "Riposte" if exchange.riposte else _BLOWS[exchange.blow]
    if exchange.attacker_wear:
        return Phrase("{} ~attacking weapon −{} HP~", words, exchange.attacker_wear)
    if exchange.parrier_wear:
        return Phrase("{} ~parrying item −{} HP~", words, exchange.parrier_wear)
    return words


def major_wounds(hero: Adventurer) -> Listing:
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
        for row in hero.tables[MAJOR_WOUNDS]
    ]
    note = f"one wound of {or_gap(hero.major_wound)} or more"
    return Listing("Major wounds", columns, lines, note=note, tight=True, reference=True)


def melee_fumbles() -> Listing:
    spared = f"ignore {d100_span(SPARED_BY_A_SHIELD)} on a shield parry"
    return _fumbles("Fumbles", MELEE_FUMBLES, f"D100 · {spared} · no fumble can damage a demon item")


def missile_fumbles() -> Listing:
    return _fumbles("Missile fumbles", MISSILE_FUMBLES, "1D6")


def _fumbles(title: str, table: Fumbles, hint: str) -> Listing:
    columns = (Column(style="quiet"), Column(width=7))
    lines = [*map(Line, fumble_entries(table))]
    return Listing(title, columns, lines, hint=hint, split=3, tight=True, reference=True)
