"""Step 3: Power, and trading other characteristics for more of it."""

from functools import partial

from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Option, Roll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.advice import characteristics as advice
from hero_forge.rules.elric.hero import CHARACTERISTICS, FIRST_SIX, LOWEST, ROLLS, SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.steps.characteristics import roll_characteristic, roll_id
from hero_forge.rules.elric.tables import DAMAGE_BONUS, SKILLS

TRADE_COST = 2
BEST_LUCK = 98  # 99 and 100 always fail

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_EVENTS = {
    "STR": (
        "A voice in a well took the strength of my arms as its fee.",
        "I lay a year in a sorcerer’s chains.",
    ),
    "CON": ("I drank from a black spring, and have coughed ever since.", "A fever showed me other worlds."),
    "SIZ": ("I fasted in a ruined shrine until something answered.", "Something fed on me for a winter."),
    "INT": ("I sold my childhood memories to a masked pedlar.", "I read a page that should have been burnt."),
    "DEX": ("My hands have shaken since I held a demon’s chain.", "I broke a seal, and it broke my fingers."),
    "APP": (
        "A summoning went wrong and left its mark on my face.",
        "A witch took my smile to settle a debt.",
    ),
}


def power(ask: Interview, hero: Adventurer) -> None:
    roll_characteristic(ask, hero, "POW", "ELR-08")
    with ask.section("Gamemaster’s option", folded=True):
        unlimited = ask(settings.TRADE_BEYOND_16).value
    original = hero["POW"]
    with ask.section():
        _trade(ask, hero, original, unlimited)
    if hero.trades and hero["POW"] > SORCERERS_POWER:
        hero.options.add(settings.TRADE_BEYOND_16.id)
    hero.power_for_spells = hero["POW"]
    ask.summary(f"POW {hero['POW']}{', no spells' if hero.bar_to_spells else ''}")


def _trade(ask: Interview, hero: Adventurer, original: int, unlimited: bool) -> None:
    target = min(5 * original, BEST_LUCK)
    if original < SORCERERS_POWER:
        ask.note(_terms(original, target), "ELR-10")
    hero.may_trade_for_magic = original + len(FIRST_SIX) >= SORCERERS_POWER
    tapped: list[str] = []
    for number, ordinal in enumerate(_ORDINALS, 1):
        now = original + len(tapped)
        if now >= SORCERERS_POWER and not unlimited:
            ask.note(f"With POW {now} you can learn the spells that your occupation offers.", "ELR-09")
            return
        choice = _choice_of_source(ask, hero, number, tapped, now)
        source = ask(choice).value
        if source is None:
            return
        settled = [*map(roll_id, CHARACTERISTICS), "shift", f"trade_{number}"]
        if now >= SORCERERS_POWER:
            settled.append("trade_beyond_16")
        roll = Roll(
            f"trade_{number}_roll",
            f"{ordinal} trade’s roll",
            f"You need {target} or less. It cannot be undone."
            if tapped
            else f"You need {target} or less. It is final, and locks your earlier rolls.",
            "ELR-12",
            dice="1D100",
            again=False,
            final=True,
            locks=settled,
            outcome=partial(_luck, target, now + 1),
        )
        if ask(roll).value.total > target:
            hero.may_trade_for_magic = False
            spared = next(option for option in choice.options if option.id == source)
            spared.detail, spared.help = f"{source} stays {hero[source]}", "The trade failed."
            ask.note("A failed trade costs nothing, but you cannot trade again.", "ELR-13")
            return
        tapped.append(source)
        _pay(ask, hero, source)


def _luck(target: int, gained: int, total: int) -> Outcome:
    return Outcome(
        f"POW rises to {gained}" if total <= target else "The trade fails", f"{total} against {target}"
    )


def _terms(original: int, target: int) -> str:
    offer = (
        f"Magic needs POW {SORCERERS_POWER}. Roll {target} or less on D100 to trade {TRADE_COST} points of "
        "another characteristic for 1 POW and 1 Chaos point, a tie to the gods of sorcery. "
        "One failure ends all trading."
    )
    needed = SORCERERS_POWER - original
    if needed > len(FIRST_SIX):
        return f"{offer} Beware: even six trades would bring you only to {original + len(FIRST_SIX)}."
    chance = (target / 100) ** needed
    return f"{offer} From {original} it takes {counted(needed, 'trade')}: the chance in all is {chance:.0%}."


@table_cache(most=256)
def _losses(tables: Tables, first_six: tuple[int, ...], source: str) -> str:
    """What else falls with this characteristic."""
    now = dict(zip(FIRST_SIX, first_six, strict=True))
    before = _figures(tables, now)
    after = _figures(tables, now | {source: now[source] - TRADE_COST})
    falls = [f"{name} {was} to {after[name]}" for name, was in before.items() if after[name] != was]
    # Later steps add to skills, so only the fall is known here.
    skills = [skill for skill in tables[SKILLS] if skill.characteristic == source]
    falls += [f"{skill.name} −{TRADE_COST * skill.multiplier}%" for skill in skills]
    return f"{', '.join(falls)}." if falls else "Your damage bonus stays, but heavy weapons need STR."


def _figures(tables: Tables, scores: dict[str, int]) -> dict[str, str]:
    bonus = row_at(tables[DAMAGE_BONUS], scores["STR"] + scores["SIZ"]).dice
    figures = {
        "Hit points": str(divide_up(scores["CON"] + scores["SIZ"], 2)),
        "Damage bonus": "none" if bonus == "0" else bonus.replace("-", "−"),
    }
    for label, source, _ in ROLLS.values():
        if source in scores:
            figures[f"{label} roll"] = f"{5 * scores[source]}%"
    return figures


def _choice_of_source(
    ask: Interview, hero: Adventurer, number: int, tapped: list[str], now: int
) -> Choice[str | None]:
    stop = advice.stop_trading(hero, now, ask.foresee("occupation"), bool(ask.foresee("spells")))
    options: list[Option[str | None]] = [Option("none", "No trade", f"Keep POW {now}.", None, favour=stop)]
    scores = {id: hero[id] for id in FIRST_SIX}
    for id, score in scores.items():
        name, help = CHARACTERISTICS[id][0], _losses(hero.tables, tuple(scores.values()), id)
        left = score - TRADE_COST
        option: Option[str | None] = Option(
            id, name, help, id, detail=f"{id} {score} to {left}", favour=advice.trade(hero, id)
        )
        if id in tapped:
            option.barred, option.rule = "Each characteristic can be traded only once.", "ELR-11"
        elif left < LOWEST:
            option.barred = f"A trade cannot leave less than {LOWEST}."
        options.append(option)
    label = f"{_ORDINALS[number - 1]} trade"
    help = f"What would you give for POW {now + 1}?"
    return Choice(
        f"trade_{number}", label, help, "ELR-10",
        options=options, default="none", vary=True, gamble=True, menu=True, steered=False,
    )  # fmt: skip


def _pay(ask: Interview, hero: Adventurer, source: str) -> None:
    hero.characteristics[source].add(-TRADE_COST, "Traded for Power", "ELR-10")
    hero.characteristics["POW"].add(1, f"Traded from {source}", "ELR-10")
    hero.chaos.add(1, f"Traded {source} for Power", "ELR-14")
    events = _EVENTS[source]
    event = Text(
        f"event_{source.lower()}",
        f"What cost you {CHARACTERISTICS[source][0]}?",
        "A line for the history on your sheet."
        if hero.trades
        else "A trade stands for something in your past: a pact, an injury, a price paid.",
        "ELR-14",
        wide=True,
        hints=events,
        suggest=lambda chance: chance.choice(events),
    )
    hero.trades.append(f"Traded {TRADE_COST} {source} for 1 POW. {ask(event).value}".strip())
