"""Trading background choices for levels of Magic, Wealth and Renown."""

from hero_forge.engine.questions import Option
from hero_forge.engine.tables.provenance import FROM_THE_GAME
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, within_scale
from hero_forge.rules.rqaig.standings import magic_in_figures, standing_in_words, wealth_in_lunars
from hero_forge.rules.rqaig.tables import WEALTH_LEVELS
from hero_forge.rules.rqaig.wares import Trade, Ware

STANDINGS = ("magic", "wealth", "renown")
LEVEL_PRICE = 2
LEVEL_REFUND = 1


class Trades:
    """For one pass through the ledger."""

    def __init__(self, hero: Adventurer, standings: dict[str, int]) -> None:
        self._hero = hero
        self._start = standings
        self.now = dict(standings)
        self.has_cult_skill = self.has_sorcery_skill = False  # bought so far, and so in need of Magic

    def record(self, trade: Trade) -> str:
        self.now[trade.standing] += trade.levels
        return standing_in_words(self._hero.tables, trade.standing, self.now[trade.standing])

    def quote(self, id: str, trade: Trade) -> Option[Ware]:
        hero = self._hero
        name = trade.standing.title()
        now = self.now[trade.standing]
        after = now + trade.levels
        barred = ""
        moved = now - self._start[trade.standing]
        if not 0 <= after <= TOP_STANDING:
            barred = f"{name} runs from 0 to {TOP_STANDING}."
        elif moved * trade.levels < 0:
            barred = f"Remove your other {name} trade instead."
        elif moved and "more_trades" not in hero.options:
            barred = "Another level needs “Larger trades”, on the Campaign page."
        elif trade == Trade("magic", -1):
            if after < sum(hero.split.values()):
                barred = "Those levels are split among other forms of magic."
            elif self.has_cult_skill and not hero.is_initiate(after):
                barred = "The cult skills that you bought need an initiate’s Magic."
            elif self.has_sorcery_skill and not hero.level_in("sorcery", after):
                barred = "The sorcery skills that you bought need Magic 1."
        up = trade.levels > 0
        return Option(
            id,
            f"{'Raise' if up else 'Lower'} {name}",
            self._after_trade(trade.standing, now, within_scale(after)),
            trade,
            detail="" if barred else f"{now} to {after}",
            group="Magic, Wealth, Renown" if up else "Give up a level for a choice",
            barred=barred,
            rule=f"AIG-{62 + STANDINGS.index(trade.standing)}",
            price=LEVEL_PRICE if up else -LEVEL_REFUND,
            provenance=hero.tables[WEALTH_LEVELS].provenance if trade.standing == "wealth" else FROM_THE_GAME,
            favour=not moved,
        )

    def _after_trade(self, standing: str, now: int, after: int) -> str:
        hero, tables = self._hero, self._hero.tables
        if standing == "renown":
            return standing_in_words(tables, standing, after)
        if standing == "wealth":
            lunars = wealth_in_lunars(tables, after)
            return f"{lunars:,} Lunars for arms and goods, in place of {wealth_in_lunars(tables, now):,}."
        form = hero.form.value
        gives = magic_in_figures(tables, form, hero.level_in(form, after))
        was, becomes = hero.is_initiate(now), hero.is_initiate(after)
        rank = "" if was == becomes else f" You become {'an initiate' if becomes else 'a lay member'}."
        return f"You would have {gives}.{rank}"
