"""Steps 1 and 2: the player, the generation and where the character comes from."""

from hero_forge.engine.questions import Choice, Count, Option, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.candidates.candidate import TABS, Candidate
from hero_forge.rules.harn.candidates.person import LAST_GENERATION, Person
from hero_forge.rules.shared.questions import ask_player

GENERATIONS = [
    Option("1", "First", "Your first character: up to three candidates, and re-rolls.", 1),
    Option("2", "Second", "One character has died: up to two candidates, and re-rolls.", 2),
    Option("3", "Third", "Two have died: one candidate, and re-rolls.", 3),
    Option("4", "Fourth or later", "One candidate, and no re-rolls.", LAST_GENERATION),
]
PEOPLES = [
    Option(id, label, help, id)
    for id, label, help in (
        ("western", "Western Lythian", "Much like the people of Harn."),
        ("ivinian", "Ivinian", "Northern seafarers: complexion −5."),
        ("southern", "Azeryani or other southerner", "Complexion +4."),
        ("eastern", "Eastern Lythian", "Hair and eyes are rolled as for a dark complexion."),
    )
]


def most_candidates(hero: Person) -> int:
    return max(LAST_GENERATION - hero.generation, 1)


def start(ask: Interview, hero: Person) -> None:
    with ask.section("Not your first character?", "Each one that dies leaves you fewer tries.", folded=True):
        help = "How many of your characters have gone before this one?"
        generation = Choice("generation", "Generation", help, "HM-01b", options=GENERATIONS, default="1")
        hero.generation = ask(generation).value
    help = "Three give you the best choice, and one button rolls them all."
    if most_candidates(hero) < len(TABS):
        help = f"Your generation may have {most_candidates(hero)}."
    count = ask(
        Count("candidates", "Candidates", help, "HM-01b", default=1, least=1, most=most_candidates(hero))
    )
    hero.candidates = [
        Candidate(tab, f"Candidate {number}", hero.tables)
        for number, tab in enumerate(TABS[: count.value], 1)
    ]
    hero.picked_tab = ask.foresee("candidate")
    hero.player = ask_player(ask, "HM-01a")
    with ask.section("Time and place", "The year of play, and heroes from beyond Harn.", folded=True):
        help = "When play begins, by the calendar of Harn."
        hero.year = ask(Count("year", "Game year", help, "HM-05a", default=720, least=500, most=2000)).value
        hero.date = ask(Text("date", "Date", "Today’s real date, for the worksheet.", "HM-01a")).value
        _origin(ask, hero)
    ask.summary(counted(count.value, "candidate"))


def _origin(ask: Interview, hero: Person) -> None:
    hero.origin = ask(settings.ORIGIN).value
    if hero.origin != "harn":
        help = "The people whose colouring is most like yours."
        people = Choice("people", "People", help, "HM-16", options=PEOPLES, default="western", menu=True)
        hero.people = ask(people).value
    if hero.off_worlder:
        ask.note("You may play only one off-worlder in a gamemaster’s campaign, ever.", "HM-02c")
