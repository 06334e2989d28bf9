"""Steps 43 to 45: native tongue, Ritual and psionic talents."""

from collections import Counter

from hero_forge.engine.questions import Choice, Option, Roll, TableRoll
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.terms import Term, listed_term, own_term
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.hero import PSIONIC, Adventurer, Gift
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.tables import FOREIGN_TONGUES, NATIVE_TONGUE, PSIONICS, Talent

MOST_TALENT_ROLLS = 30  # only an override gives an Aura that calls for more


def talents(ask: Interview, hero: Adventurer) -> None:
    with ask.section("Tongue and Ritual", "A skill’s mastery level (ML) is its chance in 100 of success."):
        shown = [_native_tongue(ask, hero).score]
        if hero.deity.value:
            shown.append(hero.skills.open("ritual", None, "Your religion", "HM-44b").score)
        ask.show(Tiles(shown))
    with ask.section(PSIONIC, "Powers of the mind, which come with a high Aura."):
        _psionics(ask, hero)


def _native_tongue(ask: Interview, hero: Adventurer) -> Skill:
    species = hero.chosen.value.species.value
    own = Term(species.key, species.name) if hero.kind == "gargun" else hero.place or Term("tribal", "Tribal")
    home = hero.people if hero.origin == "kethira" else hero.origin
    abroad = None if home == "harn" else hero.tables[FOREIGN_TONGUES].get(home)
    tongues = [listed_term(entry) for entry in (abroad or hero.culture).tongues] or [own]
    basis = provenance_of(abroad)
    options = [Option(each.id, each.name, "", each, provenance=basis) for each in tongues]
    help = "The language that you grew up with. You are fluent from 61, and a master from 86."
    name = ask(
        Choice(
            "native_tongue", "Native tongue", help, "HM-43a",
            options=options, default=options[0].id, vary=len(options) > 1, custom=own_term, menu=True,
        )
    ).value  # fmt: skip
    if abroad:
        ask.note("You did not grow up with Harnic. An option point opens it.", "HM-43a")
    social_class = "unguilded" if hero.culture.id == "tribal" else hero.parent.social_class
    upbringing = hero.tables[NATIVE_TONGUE][social_class]
    hero.tongue = skill = hero.skills.named("language", name)
    skill.reach(
        1,
        upbringing.base,
        f"{upbringing.name} family: {upbringing.base} + SB",
        "HM-43b",
        (upbringing, abroad),
    )
    return skill


def resist_magic(hero: Adventurer) -> Score:
    help = "Your chance of cancelling a spell or a talent used on you."
    aura = hero.attributes["AUR"]
    hero.resistance = hero.scores.number("magic_resistance", "Magic resistance", help, percent)
    return hero.resistance.add(lambda: max(0, 3 - aura.value), "A Terran’s Aura below 3", "HM-45e", aura)


def _psionics(ask: Interview, hero: Adventurer) -> None:
    aura = hero.attributes["AUR"].value
    if hero.origin == "terra" and aura < 3:
        ask.show(Tiles([resist_magic(hero)]))
    if aura <= 12:
        ask.note(f"With Aura {aura} you have none. Each point above 12 brings one.", "HM-45a")
        ask.summary("No talents")
        return
    table = hero.tables[PSIONICS]
    help = "A repeat makes it stronger."
    rolls = [
        ask(
            TableRoll(
                f"talent_{n}",
                f"Talent {n}",
                help,
                "HM-45a",
                again=False,
                dice="1D100",
                rows=table,
            )
        )
        for n in range(1, min(aura - 12, MOST_TALENT_ROLLS) + 1)
    ]
    repeats = Counter(roll.value.id for roll in rolls)
    wakings = {id: ask(_waking(table[id], aura)) for id in repeats}
    hero.gifts = [Gift(table[id], times) for id, times in repeats.items()]
    for gift in hero.gifts:
        if wakings[gift.talent.id].value.total <= aura:
            hero.wake(gift, "HM-45c")
    waking = "A dormant talent gets a new roll whenever you meet magic. Becoming a Shek-Pvar wakes them all."
    ask.note(waking, "HM-45c")
    ask.summary(counted(len(repeats), "talent"))


def _waking(talent: Talent, aura: int) -> Roll:
    return Roll(
        f"{talent.id}_waking", f"Waking {talent.name}",
        f"{talent.help} Active on {aura} or less.", "HM-45b",
        again=False, dice="1D100", outcome=lambda total: "Active" if total <= aura else "Dormant",
    )  # fmt: skip
