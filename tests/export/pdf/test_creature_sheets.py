from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.export.pdf import render
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.generation.creatures import roll_creature
from hero_forge.rules import load_game
from tests.creatures import creatures, every_bestiary
from tests.export.pdf.paper import on, printed, read, squeezed
from tests.support import make


def all_of(game):
    return [roll_creature(load_game(game), each.creature, 1) for each in creatures(game)]


@every_bestiary
def test_each_creature_has_one_tidy_page_with_its_attacks_skills_and_locations(game):
    for creature in all_of(game):
        [page] = printed(creature, "letter")
        page.assert_tidy()
        names = [skill.label for skill in creature.hero.scores.skills.values()]
        names += [target.name for target in creature.play.targets() if "bodiless" not in creature.hero.nature]
        for text in page.text, stat_block(creature), markdown_block(creature):
            assert all(squeezed(name) in squeezed(text) for name in names), creature.name


@every_bestiary
def test_the_squad_sheet_and_the_summary_take_creatures_beside_people(game):
    party = [make(game, fill=True), *all_of(game)]
    pages = read(render(party, on("a4", layout="squad", summary=True)).data)
    for page in pages:
        page.assert_tidy()
    text = squeezed("".join(page.text for page in pages))
    assert all(text.count(squeezed(each.name)) >= 2 for each in party)


@every_bestiary
def test_an_open_wound_is_on_the_sheet(game):
    wolf = roll_creature(load_game(game), "wolf", 1)
    place = wolf.hero.plan().chest
    event = Event("Hit", effects=(Effect("wound", place, 2, "A spear thrust"),))
    hurt = evaluate(wolf.game, replace(wolf.character, log=(event,)))
    assert "A spear thrust" in stat_block(hurt) and "A spear thrust" in printed(hurt)[0].text


@every_bestiary
def test_a_creature_prints_before_its_kind_is_chosen_or_its_dice_are_rolled(game):
    for answers in {}, {"creature": "wolf"}:
        draft = evaluate(load_game(game), Character(game, 1, answers, creature=True))
        assert not draft.finished and len(printed(draft)) == 1
