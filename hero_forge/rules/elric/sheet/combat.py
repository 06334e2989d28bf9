"""The tables that are looked up in a fight."""

from collections.abc import Iterable

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose, or_gap
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.rules.elric.borrowed import DEFENCES
from hero_forge.rules.elric.combat_tables import (
    EXCHANGES,
    MELEE_FUMBLES,
    MISSILE_FUMBLES,
    UNDEFENDED,
    Exchange,
)
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.play.checks import face
from hero_forge.rules.elric.tables import MAJOR_WOUNDS

_FUMBLES_A_PARAGRAPH = 6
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
        Column("Attack", 0.45),
        *(
            Column(_defence(defence, level), 1.4 if defence == "parry" else 1, ruled=True)
            for defence, level in EXCHANGES
        ),
        Column("Failed, or no defence", ruled=True),
    ]
    lines = [
        Line([attack.capitalize(), *(_outcome(each[attack]) for each in answers)], strong=True)
        for attack in UNDEFENDED
    ]
    hint = "Riposte: no harm, and a free blow with the other hand, once a round · at 0 HP an item breaks"
    return Listing("Attack and defence", columns, lines, hint=hint, reference=True, basis=DEFENCES)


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
                _span(row.low, row.high),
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


def fumble_tables() -> list[Listing]:
    columns = (Column(style="quiet"), Column(width=7))

    def table(title: str, entries: Iterable[tuple[str, str]], hint: str) -> Listing:
        lines = [Line((rolls, result[0].upper() + result[1:])) for rolls, result in entries]
        return Listing(title, columns, lines, hint=hint, split=3, tight=True, reference=True)

    return [
        table("Fumbles", _melee_fumbles(), f"D100 · {_spared()}"),
        table("Missile fumbles", _missile_fumbles(), "1D6"),
    ]


def fumbles_in_brief() -> Prose:
    """The same in running text, for a page with less room."""
    melee = _melee_fumbles()
    starts = range(0, len(melee), _FUMBLES_A_PARAGRAPH)
    paragraphs = [
        *(Phrase(_run_in(melee[start : start + _FUMBLES_A_PARAGRAPH])) for start in starts),
        Phrase("~{}.~", _spared()),
        Phrase(f"*Missiles, on 1D6.* {_run_in(_missile_fumbles())}"),
    ]
    return Prose("Fumbles", paragraphs, hint="D100", style="running", reference=True)


def _melee_fumbles() -> list[tuple[str, str]]:
    return [(_span(row.low, row.high), row.result) for row in MELEE_FUMBLES]


def _missile_fumbles() -> list[tuple[str, str]]:
    return [(str(row.low), row.result) for row in MISSILE_FUMBLES]


def _spared() -> str:
    first, *_, last = (row for row in MELEE_FUMBLES if row.spares_shield)
    return f"{_span(first.low, last.high)} do nothing if you parry with a shield · demon gear is never harmed"


def _run_in(entries: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"*{rolls}* {result}" for rolls, result in entries) + "."


def _span(low: int, high: int) -> str:
    return f"{face(low)}–{face(high)}" if low < high else face(low)
