"""The form of magic, and the god, tradition or school that taught it."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Count, Option, Pick, Switch, Text, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.advice import background as advice
from hero_forge.rules.rqaig.hero import FORMS, Adventurer
from hero_forge.rules.rqaig.steps.offers import cult_offers, form_offers
from hero_forge.rules.rqaig.steps.profession import open_forms
from hero_forge.rules.rqaig.tables import CULTS, Cult, Culture, Profession

_TRADITIONS = ("The ancestors", "The beast spirits", "The spirits of river and rock", "A wandering shaman")
MOST_FURTHER_CULTS = 4


def magical_background(ask: Interview, hero: Adventurer) -> None:
    culture, profession = hero.culture.value, hero.profession.value
    possible = open_forms(hero, profession)
    question = settings.magic_form()
    for option in question.options:
        id = option.id
        if id not in hero.allowed_forms:
            option.barred = "The gamemaster has left it out of this game."
        elif id not in culture.forms:
            option.barred = f"It is not practised in {hero.homeland}."
        elif id not in possible:
            option.barred = f"The profession of {profession.name} calls for another."
        option.favour = 6 if id == culture.forms[0] else 2 if id == "divine" or profession.high_magic else 0.7
    question.default = possible[0] if len(possible) == 1 else ""
    form = ask(question).value
    hero.facts["magic"] = FORMS[form][0]
    ask.summary(FORMS[form][0])
    ask.offer(*form_offers(hero.tables, form, hero.magic_level))
    split: dict[str, int] = {}
    if "split_magic" in hero.options:
        with ask.section("Split your Magic", "Each level comes off your main form.", folded=True):
            split = _split(ask, hero, form)
    forms = {form, *split}
    if "sorcery" in forms:
        only_one = len(culture.schools) == 1
        with ask.section("Your teacher", folded=True) if only_one else ask.beneath():
            school = settings.school(hero.tables)
            school.options = [each for id in culture.schools for each in school.options if each.id == id]
            if not only_one and len({frozenset(each.value.spells) for each in school.options}) == 1:
                school.help += " Here they all teach the same spells, so the choice changes no figure."
            school.default = culture.schools[0] if only_one else ""
            hero.school = ask(school).value
    if forms != {"sorcery"}:
        _cults(ask, hero, "divine" in forms)
    if "spirit" in forms:
        with ask.section("Your tradition", folded=True):
            hero.details["tradition"] = ask(_tradition()).value
    if hero.cults and hero.cults[0].shamanic:
        form = "spirit" if form == "divine" else form
        split["spirit"] = split.get("spirit", 0) + split.pop("divine", 0)
    hero.form = Answer.of(form)
    hero.split = split


def _tradition() -> Text:
    return Text(
        "tradition", "Shaman or tradition", "Who taught you your spells.", "AIG-45",
        hints=_TRADITIONS, suggest=lambda chance: chance.choice(_TRADITIONS),
    )  # fmt: skip


def _split(ask: Interview, hero: Adventurer, main: str) -> dict[str, int]:
    split = {}
    left = hero.magic_level
    for form in hero.culture.value.forms:
        if form != main and form in hero.allowed_forms:
            help = FORMS[form][1]
            levels = ask(
                Count(
                    f"split_{form}",
                    f"Levels in {FORMS[form][0].lower()}",
                    help,
                    "AIG-69",
                    default=0,
                    most=left,
                )
            ).value
            if levels:
                ask.check_ban("magic_form", form, f"split_{form}")
                split[form] = levels
                left -= levels
    return split


@table_cache(most=64)
def _deities(tables: Tables, culture: Culture, profession: Profession) -> list[Option[Cult]]:
    """The usual ones first. Only those that suit have any favour."""
    local = culture.deities
    usual = [id for id in local or profession.deities if id in profession.deities] or local
    options = [
        replace(
            each,
            group="Usual for you" if each.id in usual else "Of your people" if each.id in local else "Others",
            favour=(each.id in usual or not usual)
            and not (each.value.shamanic and profession.forms == ("divine",)),
        )
        for each in settings.cult(tables).options
    ]
    return sorted(options, key=lambda each: (each.id not in usual, each.id not in local))


def _cults(ask: Interview, hero: Adventurer, divine: bool) -> None:
    rows = hero.tables[CULTS]
    local = hero.culture.value.deities
    profession = hero.profession.value
    question = settings.cult(hero.tables)
    question.options = [
        replace(each, favour=advice.deity(hero, each.value)) if each.favour else each
        for each in _deities(hero.tables, hero.culture.value, profession)
    ]
    cult = ask(question).value if divine else ask(_shamanic_cult(question.options)).value
    if cult is None:
        return
    hero.cults = [cult]
    hero.facts["cult"] = cult.name
    hero.role = f"{profession.name} of {cult.name}"
    ask.summary(cult.name)
    ask.offer(*cult_offers(hero.tables, cult))
    if local and cult.id not in local:
        ask.warn(f"{cult.name} is seldom worshipped in {hero.homeland}.", "AIG-44")
    with ask.section("Initiation", folded=True):
        price = "It takes 1 Spirit Magic Power." if cult.shamanic else "It is free."
        help = (
            f"{price} Without it you are a lay member: smaller spells, and no cult skills or divine spells."
        )
        hero.seeks_initiation = ask(
            Switch("initiate", "Be an initiate", help, "AIG-68" if cult.shamanic else "AIG-72", default=True)
        ).value
    if "several_cults" in hero.options and hero.seeks_initiation:
        with ask.section("Further cults", folded=True):
            others = [
                option_for(row, detail="associated" if row.id in cult.associates else "")
                for row in sorted(rows, key=lambda row: row.id not in cult.associates)
                if row is not cult
            ]
            help = "Each costs 1 POW, and counts once you are an initiate."
            hero.cults += ask(
                Pick(
                    "further_cults",
                    "Further cults",
                    help,
                    "AIG-76",
                    options=others,
                    most=MOST_FURTHER_CULTS,
                    bound_by="cult",
                )
            ).value


def _shamanic_cult(cults: Sequence[Option[Cult]]) -> Choice[Cult | None]:
    options: list[Option[Cult | None]] = [
        Option("none", "None", "You follow only your shaman.", None, favour=0.5),
        *(replace(option, group="", detail="") for option in cults if option.value.shamanic),
    ]
    help = "From Magic 2, 1 Power makes you an initiate, who may buy a cult’s skills and divine spells."
    return Choice(
        "shamanic_cult", "Shamanic cult", help, "AIG-68",
        options=options, default="none", vary=True, bound_by="cult", alone=True,
    )  # fmt: skip
