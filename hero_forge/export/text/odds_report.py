"""The odds of a fight in plain words, for the window and the command line alike."""

from collections.abc import Iterator
from math import sqrt

from hero_forge.engine.text.words import counted, listed
from hero_forge.export.daggers import daggered, footnote
from hero_forge.gamemaster.odds import Match, Odds

NOBODY = "Nobody: a draw"
_VERDICTS = (
    (0.95, "An easy win"),
    (0.8, "A likely win"),
    (0.6, "Better than even"),
    (0.4, "An even fight"),
    (0.2, "Worse than even"),
    (0.05, "A likely defeat"),
    (0, "A massacre"),
)
"""By the least share of the fights that somebody won."""
_COSTLY = 0.1  # so many fights with a death make no win easy


def percent(share: float) -> str:
    """Only what never or always happened is 0% or 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def verdict(match: Match, odds: Odds) -> str:
    """For the first side that can fight."""
    if odds.draws * 2 > odds.runs or not odds.runs:
        return "A stalemate"
    side = match.standing[0]
    won = odds.wins[side] / (odds.runs - odds.draws)
    if won >= 0.8 and odds.share(odds.bereaved[side]) >= _COSTLY:
        return "A likely win, at a price"
    if won < 0.05 and odds.share(odds.bereaved[side]) < 0.5:
        return "An almost certain defeat"
    return next(words for least, words in _VERDICTS if won >= least)


def summary(match: Match, odds: Odds) -> str:
    side = match.standing[0]
    won, bereaved = (percent(odds.share(each[side])) for each in (odds.wins, odds.bereaved))
    return f"{won} of the fights go to {match.names[side]}, and in {bereaved} someone on that side dies."


def length(odds: Odds) -> str:
    least, most = odds.over_within(0.1), odds.over_within(0.9)
    if least == most:
        return f"It nearly always takes {counted(most, 'round')}."
    return f"It takes {odds.rounds:.1f} rounds on average, and usually {least} to {most}."


def trust(runs: int) -> str:
    """The 95% margin of an even chance, which is the widest."""
    points = 98 / sqrt(runs)
    margin = counted(round(points), "point") if points >= 0.95 else f"{points:.1f} points"
    return (
        f"After {runs:,} {'fight' if runs == 1 else 'fights'}, luck may have moved a percentage by about "
        f"{margin} either way. Good tactics or one spell can move it much further."
    )


def left_out(match: Match) -> str:
    names = match.drafts
    return f"Left out as {'drafts' if names[1:] else 'a draft'}: {listed(names)}." if names else ""


def odds_report(match: Match, odds: Odds) -> Iterator[str]:
    """Its lines."""
    heading = daggered("Who wins", match.provenance)
    width = max(map(len, [heading, NOBODY, *match.names, *(fate.name for fate in odds.fighters)])) + 2

    def line(name: str, *figures: str) -> str:
        return f"{name:{width}}" + "".join(f"{figure:>7}" for figure in figures)

    yield from (f"{verdict(match, odds)}.", summary(match, odds), length(odds), "", heading)
    for name, fighters, wins in zip(match.names, match.sides, odds.wins, strict=True):
        if fighters:
            yield line(f"  {name}", percent(odds.share(wins)))
    yield line(f"  {NOBODY}", percent(odds.share(odds.draws)))
    for side, name in enumerate(match.names):
        if fates := [fate for fate in odds.fighters if fate.side == side]:
            yield from ("", line(name, "Falls", "Dies"))
            for fate in fates:
                yield line(f"  {fate.name}", percent(odds.share(fate.down)), percent(odds.share(fate.dead)))
    yield from ("", "What it assumes", *(f"- {each}" for each in match.tactics), "", trust(odds.runs))
    if note := footnote(match.provenance):
        yield note
