"""The gamemaster's settings."""

from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Choice, Option, Pick, Switch
from hero_forge.rules.rqaig.hero import FORMS, Adventurer
from hero_forge.rules.rqaig.tables import CULTURES, LEVEL_IDS, LEVELS

_METHODS = {
    "average": ("Average", "Roll the usual dice, and take what comes."),
    "random": ("Random", "Roll one more die for each score, and drop one."),
    "deliberate": ("Deliberate", "No dice: buy every score with points."),
    "combined": ("Combined", "Roll the usual dice, then add a few points."),
}
_OPTIONAL = {
    "cheaper_skills": ("Skills at lower levels", "Each level lower halves the price.", "AIG-60"),
    "subskills": ("Subskills", "A narrow part of a skill costs half.", "AIG-50"),
}
_PERMISSIONS = {
    "raise_skills": ("Raise skills", "Buy levels above the game’s own, at rising prices.", "AIG-56"),
    "lower_skills": ("Lower basic skills", "Drop a basic skill one level, for a refund.", "AIG-59"),
    "foreign_professions": ("Foreign professions", "Learn from another culture’s professions.", "AIG-55"),
    "more_trades": ("Larger trades", "Move Magic, Wealth or Renown by more than one level.", "AIG-62"),
    "split_magic": ("Split magic", "Share levels of Magic among several forms.", "AIG-69"),
    "priests": ("Acolytes and priests", "Start with a cult’s higher ranks, from Magic 5.", "AIG-75"),
    "several_cults": ("Several cults", "Be an initiate of further cults, for 1 POW each.", "AIG-76"),
    "fetches": ("Start with a fetch", "A trained shaman may have woken a spirit self.", "AIG-78"),
    "trade_up": ("Trade wealth up", "Four small wealth choices make one larger one.", "AIG-91"),
    "foreign_goods": ("Foreign goods", "Buy another culture’s weapons, at double cost.", "AIG-92"),
    "renown_overlap": ("Renown spreads", "Renown also counts in nearby areas.", "AIG-95"),
}


def campaign(ask: Interview, hero: Adventurer) -> None:
    ask.note(
        "This game was never published, and most of its tables are stand-ins here, marked †. "
        "The procedure is the game’s own; the professions, cults, spells and prices are not."
    )
    levels = [
        Option(row.id, row.name, row.help, number, detail=f"{row.percent}%", unverified=row.unverified)
        for number, row in enumerate((hero.tables[LEVELS][id] for id in LEVEL_IDS), 1)
    ]
    help = "It sets your starting skills, Magic, Wealth and Renown."
    hero.level = ask(
        Choice("level", "Experience", help, "AIG-01", options=levels, default="trained", gamemaster=True)
    ).value
    methods = [Option(id, label, text, id) for id, (label, text) in _METHODS.items()]
    help = "How characteristics are found. The last three give better than average."
    hero.method = ask(
        Choice(
            "method", "Characteristics", help, "AIG-07", options=methods, default="random", setting="method"
        )
    ).value
    with ask.section("Optional rules and permissions", "Ask your gamemaster first.", folded=True):
        for id, (label, help, rule) in (_OPTIONAL | _PERMISSIONS).items():
            if ask(Switch(id, label, help, rule, default=id == "cheaper_skills", gamemaster=True)).value:
                hero.options.add(id)
    with ask.section("Narrow the cultures or the magic", folded=True):
        cultures = [Option(row.id, row.name, row.help, row.id) for row in hero.tables[CULTURES]]
        forms = [Option(id, label, text, id) for id, (label, text) in FORMS.items()]
        help = "Tick those in this game. With none ticked, all are."
        hero.allowed_cultures = ask(
            Pick(
                "allowed_cultures",
                "Cultures",
                help,
                "AIG-03",
                options=cultures,
                most=len(cultures),
                gamemaster=True,
            )
        ).value
        hero.allowed_forms = ask(
            Pick(
                "allowed_magic",
                "Forms of magic",
                help,
                "AIG-04",
                options=forms,
                most=len(forms),
                gamemaster=True,
            )
        ).value or tuple(FORMS)
    hero.facts["level"] = levels[hero.level - 1].label
    ask.summary(hero.facts["level"])
