"""Life after creation: what is found, learnt, put down and lost."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option, options_for
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.harn.birth_tables import DEITIES, Deity
from hero_forge.rules.harn.catalogue import catalogue
from hero_forge.rules.harn.hero import PSIONIC, Adventurer
from hero_forge.rules.harn.sheet.armour import analysis
from hero_forge.rules.harn.steps import lists
from hero_forge.rules.harn.steps.calling import ask_wording
from hero_forge.rules.harn.steps.equipment import warn_of_spares
from hero_forge.rules.shared.belongings import Losable, ask_belongings, ask_losses
from hero_forge.rules.shared.forms import LIFE, ask_move, ask_species


def life(ask: Interview, hero: Adventurer) -> None:
    hero.await_training()
    added = ask_belongings(ask, hero, LIFE, catalogue(hero.tables))
    warn_of_spares(ask, hero)
    ask.show(Tiles([hero.money, hero.load, hero.fatigue_rate, hero.encumbrance]))
    with ask.section("Your protection", "From all that you wear now.", folded=True):
        ask.show(analysis(hero, split=2))
    _forget(ask, hero)
    lists.ask_skills(ask, hero, LIFE)
    lists.open_weapon_skills(hero, LIFE, added)
    with ask.section("Magic and faith", "Spells, talents, invocations and a change of god.", folded=True):
        lists.ask_spell_levels(ask, hero, LIFE)
        lists.ask_talents(ask, hero, LIFE)
        _convert(ask, hero)
        lists.ask_invocations(ask, hero, LIFE)
    ask_wording(ask, hero, LIFE.question("book_wording"))
    lists.ask_companions(ask, hero, LIFE)
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        ask_move(ask, hero, LIFE)


def _forget(ask: Interview, hero: Adventurer) -> None:
    held = hero.skills.held
    losses = {id: hero.loss_of(id) for id, skill in held.items() if skill.group != PSIONIC}
    skills = [
        Losable(loss, held[id].score.label, held[id].group)
        for id, loss in losses.items()
        if id not in hero.studied
    ]
    lost = ask_losses(ask, hero, LIFE, skills)
    for id, loss in losses.items():
        if loss in lost:
            hero.skills.drop(id)


def _convert(ask: Interview, hero: Adventurer) -> None:
    options: list[Option[Deity | None]] = [Option("same", "Unchanged", "You keep your faith.", None)]
    options += options_for(hero.tables[DEITIES])
    help = "A new god brings new virtues, and opens Ritual if you lack it."
    question = Choice(
        "life.deity", "Religion", help, "HM-37d", options=options, default="same", menu=True, bound_by="deity"
    )
    if deity := ask(question).value:
        hero.deity = Answer.of(deity)
        hero.facts["religion"] = deity.name
        hero.skills.open("ritual", None, "Your religion", "HM-44b")
