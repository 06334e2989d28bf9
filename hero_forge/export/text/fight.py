"""A fight as text: its order of action, the stat blocks of each side, and its log."""

from collections.abc import Iterable, Iterator

from hero_forge.export.fight_sheet import Entrant, FightSheet
from hero_forge.export.text.markdown import markdown_block, markdown_text
from hero_forge.export.text.outline import plain
from hero_forge.export.text.stat_block import stat_block


def fight_text(sheet: FightSheet, *, log: bool, markdown: bool) -> str:
    words, block = (markdown_text, markdown_block) if markdown else (plain, stat_block)

    def section(heading: str, lines: Iterable[str] = ()) -> str:
        top, bullet = ("# ", "- ") if markdown else ("", "  ")
        return "\n".join([top + words(heading), *(bullet + words(line) for line in lines)])

    def parts() -> Iterator[str]:
        yield section(f"{sheet.fight.name} · {sheet.subtitle}", map(_in_the_order, sheet.order))
        for name, side in sheet.sides():
            for each in side:
                yield f"{section(f'{name}: {each.badge}')}\n{block(each.evaluation)}"
        for number, entries in sheet.rounds().items() if log else ():
            yield section(f"Round {number}", (": ".join(filter(None, [e.title, e.outcome])) for e in entries))

    return "\n\n".join(parts())


def _in_the_order(entrant: Entrant) -> str:
    acts = "" if entrant.fallen else entrant.acts
    return " · ".join(filter(None, [f"{entrant.name} ({entrant.badge})", acts, entrant.conditions]))
