"""Step 3: a listed cult, an invented one, or none."""

from dataclasses import replace

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option, Pick
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance, provenance_of
from hero_forge.engine.text.words import listed, slug
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.advice.choices import cult_favour
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.passions import START, Passion, gain_passion, own_passion, parse_passion
from hero_forge.rules.torang.spell_forms import SpellForm
from hero_forge.rules.torang.spells import (
    MAGIC_NAMES,
    cult_list,
    has_gap,
    parse_spell,
    spell_named,
    spell_option,
)
from hero_forge.rules.torang.tables import (
    ANY,
    CULT_GAPS,
    CULTS,
    OCCUPATIONS,
    RUNES,
    SKILLS,
    SPELLS,
    Cult,
    MagicKind,
)
from hero_forge.rules.torang.training import ask_training, leaves_a_choice, training_offer

MOST_SPELLS = 12


def cult(ask: Interview, hero: Adventurer) -> None:
    hero.cult = ask(_which_cult(ask, hero))
    chosen = hero.cult.value
    hero.belong_to(chosen.name if chosen else "")
    ask.summary(hero.facts["cult"])
    if not chosen:
        ask.offer(
            Offer("As a lay member you have 25 more free skill points, but no cult skills or Rune Magic.")
        )
        return
    owner = chosen.id
    passions: list[Passion] = []
    if chosen.status == "own":
        owner = "invented"
        ask.pane("Your cult")
        with ask.section("Your cult", "Agree with your gamemaster what it stands for and teaches."):
            chosen, passions = _invent(ask, hero, chosen)
            hero.cult = Answer.of(chosen)
    if chosen.runes and chosen.status != "own":
        ask.offer(Offer(_runes_and_passions(hero, chosen)))
    if chosen.skills:
        ask.offer(training_offer(hero, "Skills for your cult points", chosen.skills))
    with ask.section("What it teaches you", folded=_needs_no_choice(hero, chosen)):
        hero.training["cult"] = ask_training(
            ask, hero, owner, chosen.skills, "TOR-09", chosen.usual_specialties
        )
        passions += [_settle_passion(ask, owner, entry) for entry in chosen.passions]
        for passion in {passion.id: passion for passion in passions}.values():
            gain_passion(hero, passion, chosen.name, "TOR-10")
        if chosen.status != "own":
            for kind in MAGIC_NAMES:
                entries = cult_list(chosen, kind) or _stand_in_list(hero, chosen, kind)
                hero.cult_spells[kind] = [_settle_spell(ask, hero, owner, entry) for entry in entries]


def _needs_no_choice(hero: Adventurer, cult: Cult) -> bool:
    skills = any(leaves_a_choice(hero, entry) for entry in cult.skills)
    spells = any("|" in entry for entry in (*cult.spirit_magic, *cult.rune_magic))
    return not (skills or spells)


def _runes_and_passions(hero: Adventurer, cult: Cult) -> str:
    runes = listed(settings.rune_names(hero.tables, cult).split(", "))
    kinds = dict.fromkeys(parse_passion(entry.split("|")[0]).kind.name for entry in cult.passions)
    passions = f" Its Passions, or ruling feelings: {listed(kinds)}." if kinds else ""
    return f"Its Runes, or cosmic forces: {runes}.{passions}"


def gap_provenance(hero: Adventurer, cult: Cult, kind: MagicKind) -> Provenance:
    if not has_gap(cult, kind):
        return FROM_THE_GAME
    return provenance_of([gap for gap in hero.tables[CULT_GAPS] if (gap.cult, gap.kind) == (cult.id, kind)])


def _stand_in_list(hero: Adventurer, cult: Cult, kind: MagicKind) -> list[str]:
    return [gap.spell for gap in hero.tables[CULT_GAPS] if (gap.cult, gap.kind) == (cult.id, kind)]


def _which_cult(ask: Interview, hero: Adventurer) -> Choice[Cult | None]:
    job = hero.tables[OCCUPATIONS].get(ask.foresee("occupation"))
    question = settings.cult(hero.tables)
    return replace(
        question, favours=lambda: {each.id: cult_favour(hero, each.value, job) for each in question.options}
    )


def _settle_passion(ask: Interview, owner: str, entry: str) -> Passion:
    passions = [parse_passion(text) for text in entry.split("|")]
    if len(passions) == 1:
        return passions[0]
    kind = passions[0].kind
    options = [Option(passion.subject.id, passion.name, passion.help, passion) for passion in passions]
    return ask(
        Choice(
            f"{owner}_{kind.id}",
            f"{kind.name}: to whom?",
            f"This Passion starts at {START}%, and is rolled like a skill.",
            "TOR-09",
            options=options,
            default=options[0].id,
            vary=True,
            one_of_equals=True,
            menu=True,
        )
    ).value


def _settle_spell(ask: Interview, hero: Adventurer, owner: str, entry: str) -> Answer[SpellForm]:
    spells = [parse_spell(hero.tables, text) for text in entry.split("|")]
    if len(spells) == 1:
        return Answer.of(spells[0])
    row = spells[0].row
    help = "Your temple teaches one form of this spell."
    options = [spell_option(hero.tables, spell.specialty.id, spell) for spell in spells]
    return ask(
        Choice(f"{owner}_{row.id}", f"{row.name}: which form?", help, "TOR-09", options=options, menu=True)
    )


def _invent(ask: Interview, hero: Adventurer, cult: Cult) -> tuple[Cult, list[Passion]]:
    tables = hero.tables
    rule = "TOR-08"
    options = [
        Option(row.id, row.name, row.help, row.id, group=f"{row.group} Runes", favour=row.group == "Element")
        for row in tables[RUNES]
    ]
    help = "The two or three forces that your deity embodies."
    runes = ask(
        Pick("invented_cult_runes", "Runes", help, rule, options=options, least=2, most=3, custom=slug)
    )

    texts = sorted({text for row in tables[CULTS] for entry in row.passions for text in entry.split("|")})
    feelings = [
        Option(each.id, each.name, each.help, each, favour=each.kind.id == "loyalty")
        for each in map(parse_passion, texts)
    ]
    help = "One to three. Write your own like “Devotion (the River)”."
    passions = ask(
        Pick(
            "invented_passions", "Passions", help, rule, options=feelings, least=1, most=3, custom=own_passion
        )
    )

    options = [
        Option(row.id, row.name, row.help, f"{row.id}:{ANY.id}" if row.kind else row.id)
        for row in tables[SKILLS]
        if row.id != "cult_rituals"
    ]
    help = "Four or five skills that its temples teach, besides its own Cult Rituals."
    skills = ask(Pick("invented_skills", "Skills", help, rule, options=options, least=4, most=5))

    for kind in MAGIC_NAMES:
        question = _which_spells(hero, kind)
        for spell in ask(question).value:
            if spell.row.kind == kind:
                hero.cult_spells[kind].append(Answer.of(spell))
            else:
                message = f"{spell.name} is {MAGIC_NAMES[spell.row.kind]}. Pick it in that list instead."
                ask.error(message, rule, question.id, spell.id)
    lists = {"runes": runes.value, "skills": ("cult_rituals:own", *skills.value)}
    return cult.model_copy(update=lists), list(passions.value)


def _which_spells(hero: Adventurer, kind: MagicKind) -> Pick[SpellForm]:
    options = [
        replace(
            spell_option(hero.tables, row.id, SpellForm(row)),
            favour=4 if row.variable else 1,
            barred="Another cult keeps this spell to itself." if row.reserved_to else "",
        )
        for row in hero.tables[SPELLS]
        if row.kind == kind
    ]
    return Pick(
        f"invented_{kind}_magic",
        MAGIC_NAMES[kind],
        "The spells that it teaches. You may name new ones.",
        "TOR-08",
        options=options,
        least=1,
        most=MOST_SPELLS,
        usual=(4, 6),
        custom=lambda name: spell_named(hero.tables, name, kind),
    )
