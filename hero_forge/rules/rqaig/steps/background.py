"""Name, age, Renown and the finishing touches."""

from collections.abc import Iterable
from functools import partial

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.questions import Budget, Count, Ledger, Option, Pricer, Taken, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.advice import background as advice
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, Reputation, within_scale
from hero_forge.rules.rqaig.tables import LEVEL_IDS, LEVELS, STANDINGS
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

TOUCHES = {
    "history": ("Formative events", "What made you who you are."),
    "looks": ("Looks", "What people see."),
    "voice": ("Voice", "What people hear."),
    "traits": ("Distinctive traits", "What people remember."),
    "pastimes": ("Pastimes", "How you spend your days."),
    "contacts": ("Friends and contacts", "Whom you can call on."),
    "beliefs": ("Beliefs and values", "What you hold dear."),
}
_AREAS = ("Sartar", "Pavis", "Prax", "Tarsh", "Lunar Empire")
_KINDS = {  # label, help, limit, and the area if it is not home
    "general": ("Renown", "Known to everyone in one area.", "", ""),
    "positive": ("Positive Renown", "Only wins friends, so it is a level cheaper.", "Positive", ""),
    "negative": ("Negative Renown", "Only frightens, so it is a level cheaper.", "Negative", ""),
    "group": ("Renown with one group", "One species, trade or religion. A level cheaper.", "Limited", ""),
    "elf_friend": ("Elf friend", "Known to the elves of one forest.", "Elf", "Stinking Forest"),
    "troll_friend": ("Troll friend", "Known to the trolls of one land.", "Troll", "Dagori Inkarth"),
    "identity": ("Second identity", "Known under another name: give it as the reason.", "", ""),
}


class RenownPricer(Pricer[str]):
    """A level is worth two of the level below, and a limit halves the price (R28)."""

    def __init__(self, home: str) -> None:
        self._home = home

    def stock(self) -> Iterable[str]:
        return _KINDS

    def quote(self, id: str) -> Option[str] | None:
        if id not in _KINDS:
            return None
        label, help, limit, area = _KINDS[id]
        fields = [
            Field("level", "Level", 1, least=1, most=TOP_STANDING + bool(limit)),
            Field("area", "Area", area or self._home, hints=_AREAS),
            *([Field("group", "Group", "")] if id == "group" else []),
            Field("reason", "Reason", ""),
        ]
        return Option(id, label, help, limit, price=1 if limit else 2, fields=fields)

    def price(self, option: Option[str], values: Values) -> Number:
        return 1 << (int(values["level"]) - bool(option.value))

    def record(self, row: Taken[str]) -> str:
        return str(_reputation(row))


def _reputation(row: Taken[str]) -> Reputation:
    limit = str(row.values.get("group", "")).strip() or row.item
    return Reputation(str(row.values["area"]), int(row.values["level"]), limit, str(row.values["reason"]))


def background(ask: Interview, hero: Adventurer) -> None:
    details = hero.details
    ask_name(ask, hero, "AIG-93", partial(advice.name, hero, ask.foresee("gender")), late=False)
    details["player"] = ask_player(ask, "AIG-93")
    details["gender"] = ask(
        Text(
            "gender",
            "Gender",
            "It steers the names that are suggested.",
            "AIG-93",
            hints=advice.GENDERS,
            suggest=partial(advice.gender, hero),
        )
    ).value
    usual = hero.tables[LEVELS][LEVEL_IDS[hero.level - 1]].age
    help = "Whatever fits your story: it costs and gives nothing."
    years = ask(
        Count(
            "years",
            "Age",
            help,
            "AIG-93",
            default=usual,
            least=1,
            most=999,
            suggest=lambda chance: usual + chance.randint(-1, 4),
        )
    )
    hero.age.add(years.value, "Chosen", "AIG-93")
    details["born"] = ask(Text("born", "Born", "A season and year, or a place.", "AIG-93")).value
    ask.summary(hero.name)
    with ask.section():
        _renown(ask, hero)
    with ask.section("Finishing touches", "Your past, looks, friends and notes.", folded=True):
        for id, (label, help) in TOUCHES.items():
            is_past = id == "history"
            details[id] = ask(Text(id, label, help, "AIG-93" if is_past else "AIG-100", wide=is_past)).value
        ask_notes(ask, hero, "AIG-100")


def _renown(ask: Interview, hero: Adventurer) -> None:
    level = within_scale(hero.renown.value)
    reach = hero.tables[STANDINGS][str(level)].renown
    with ask.section(f"Renown {level}", f"How far your name has spread: {reach}."):
        area = ask(
            Text(
                "renown_area",
                "Known in",
                "Your homeland, or where you live now.",
                "AIG-95",
                default=hero.homeland,
                hints=_AREAS,
            )
        ).value
        help = "A deed, a trait, an ancestor or a birthplace."
        reason = ask(
            Text(
                "renown_reason", "Known for", help, "AIG-94", suggest=partial(advice.reason_for_renown, hero)
            )
        ).value
        if "renown_overlap" in hero.options:
            help = "Nearby areas that your gamemaster allows."
            hero.details["overlap"] = ask(
                Text("renown_nearby", "Also counts in", help, "AIG-95", hints=_AREAS)
            ).value
    with ask.section("Split or limit your Renown", folded=True):
        help = "These replace your one Renown. Each level costs twice the one below."
        ledger = Ledger(
            "renown_split",
            "Reputations",
            help,
            "AIG-97",
            pricer=lambda: RenownPricer(area),
            budget=Budget("Shares", 1 << level),
        )
        rows = ask(ledger).value
        if rows and (left := ledger.left(rows)) > 0 and "warn_of_waste" in hero.options:
            message = f"You leave {counted(left, 'share')} of Renown unspent. Add a reputation, or raise one."
            ask.warn(message, "AIG-97", ledger.id, subject="unspent")
        hero.reputations = [_reputation(row) for row in rows] or [Reputation(area, hero.renown, "", reason)]
