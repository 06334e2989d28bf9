"""Life after creation: what is found, learnt, put down and lost."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option, Pick, options_for
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.harn.armour import analysis
from hero_forge.rules.harn.birth_tables import DEITIES, Deity
from hero_forge.rules.harn.hero import PSIONIC, Adventurer, Possession
from hero_forge.rules.harn.holdings import Holdings


def life(ask: Interview, hero: Adventurer) -> None:
    hero.await_training()
    holdings, had = Holdings(ask, hero, on_paper=False), list(hero.possessions)
    holdings.gear()
    with ask.section("What you started with", "Take it off, put it on or part with it.", folded=True):
        _rearrange(ask, hero, had)
    ask.show(Tiles([hero.money, hero.load, hero.fatigue_rate, hero.encumbrance]))
    with ask.section("Your protection", "From all that you wear now.", folded=True):
        ask.show(analysis(hero, split=2))
    with ask.section("Skills and spells lost", "Of those that you started with.", folded=True):
        _forget(ask, hero)
    holdings.skills()
    with ask.section("Magic and faith", "Spells, talents, invocations and a change of god.", folded=True):
        holdings.spells()
        holdings.talents()
        _convert(ask, hero)
        holdings.invocations()
    holdings.companions()


def _rearrange(ask: Interview, hero: Adventurer, had: list[Possession]) -> None:
    def pick(id: str, label: str, help: str, among: list[Possession]) -> tuple[Possession, ...]:
        options = [Option(each.id, each.item.name, f"{each.kind}.", each) for each in among]
        question = Pick(f"life.{id}", label, help, "HM-55a", options=options, most=len(options), usual=(0, 0))
        return ask(question).value if options else ()

    worn, left = [each for each in had if each.carried], [each for each in had if not each.carried]
    for owned in pick(
        "stowed", "No longer carried", "Still yours, but it neither weighs nor protects.", worn
    ):
        owned.carried = False
    for owned in pick("fetched", "Carried again", "What you left behind at the start.", left):
        owned.carried = True
    lost = {owned.id for owned in pick("lost", "Lost or sold", "It leaves your sheet.", had)}
    hero.possessions = [owned for owned in hero.possessions if owned.id not in lost]


def _forget(ask: Interview, hero: Adventurer) -> None:
    options = [
        Option(id, skill.score.label, skill.row.help, id, group=skill.group)
        for id, skill in hero.skills.held.items()
        if skill.group != PSIONIC
    ]
    help = "They leave your sheet. Clear the tick, and they come back as they were."
    question = Pick(
        "life.forgotten", "Forgotten", help, "HM-50a", options=options, most=len(options), usual=(0, 0)
    )
    for id in ask(question).value:
        hero.skills.drop(id)
    hero.spells = [(spell, skill) for spell, skill in hero.spells if spell.id in hero.skills.held]


def _convert(ask: Interview, hero: Adventurer) -> None:
    options: list[Option[Deity | None]] = [Option("same", "Unchanged", "You keep your faith.", None)]
    options += options_for(hero.tables[DEITIES])
    help = "A new god brings new virtues, and opens Ritual if you lack it."
    question = Choice(
        "life.deity", "Religion", help, "HM-37d", options=options, default="same", menu=True, bound_by="deity"
    )
    if deity := ask(question).value:
        hero.deity, hero.facts["religion"] = Answer.of(deity), deity.name
        hero.skills.open("ritual", None, "Your religion", "HM-44b")
