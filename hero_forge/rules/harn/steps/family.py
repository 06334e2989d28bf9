"""Steps 8 to 11: the parent's occupation, and the character's place in the family."""

from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.birth_tables import FAMILY, PARENTS, SOLDIER_PARENTS, ParentRow, group_of
from hero_forge.rules.harn.candidates.attempt import FIRST, Attempt
from hero_forge.rules.harn.candidates.candidate import Candidate, Parent
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.candidates.results import estrangement_result
from hero_forge.rules.harn.candidates.second_tries import PARENT_ROLLS
from hero_forge.rules.harn.tables import OCCUPATIONS, POSTINGS, SKILLS
from hero_forge.rules.harn.training.eligibility import family_skills

_ORDINALS = ("first", "second", "third")
_CLASSES = {
    "slave": "Owned by another, with no clan to turn to.",
    "serf": "Bound to a lord’s land, with no clan to turn to.",
    "unguilded": "Free, but outside the guilds.",
    "guilded": "Free, and a member of a guild.",
    "noble": "Of the ruling class.",
}


class ParentChoice(Choice[Parent]):
    """Before class broke a tie, the first of the highest rank went without saying."""

    def chosen(self, stored: Stored | None) -> Option[Parent] | None:
        if stored == "first_of_highest_rank":
            return max(self.options, key=lambda option: option.value.rank)
        return super().chosen(stored)


def family(ask: Interview, hero: Person) -> None:
    for candidate in hero.candidates:
        with ask.tab(candidate.tab, candidate.title, first=ask.foresee("candidate") == candidate.tab):
            with ask.section("Your parent’s occupation", "Keep one of three. Rank is a trade’s standing."):
                ask_parent(ask, candidate, FIRST)
            with ask.section("Your place in the family"):
                _sibling_rank(ask, candidate)
                ask_estrangement(ask, candidate, FIRST)
                ask_clanhead(ask, candidate, FIRST)
    hero.sum_up_later(ask, lambda candidate: candidate.parent.value.name)


def ask_parent(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    candidate.parent = Answer()
    rows = group_of(candidate.tables, PARENTS, candidate.culture.value.id)
    help = "Rolled by culture."
    rolls = []
    for number in range(1, PARENT_ROLLS + 1):
        roll = attempt.table(
            f"parent_roll_{number}", f"Parent’s trade {number}", help, "HM-08", "1D1000", rows
        )
        roll.detail = partial(_standing, candidate)
        rolls.append(ask(roll))
    found = [_parent(ask, candidate, attempt, number, roll.value) for number, roll in enumerate(rolls, 1)]
    parents = [each.value for each in found]
    options = [
        Option(
            id, each.name, _upbringing(candidate.tables, each), each,
            detail=f"Rank {each.rank}, {each.social_class}",
        )
        for id, each in zip(_ORDINALS, parents, strict=True)
    ]  # fmt: skip
    best = max(options, key=lambda option: option.value.standing).id
    help = "Keep any one. You may take up any occupation of its rank or lower."
    question = ParentChoice(
        attempt.prefix + "parent", "Parent’s occupation", help, "HM-08", options=options, default=best
    )
    candidate.parent = ask(question)
    kept = next(number for number, each in enumerate(parents, 1) if each is candidate.parent.value)
    candidate.parent_roll = f"parent_roll_{kept}"


def _upbringing(tables: Tables, parent: Parent) -> str:
    return f"{_CLASSES[parent.social_class]} {_taught(tables, parent.occupation, parent.variant)}".strip()


@table_cache()
def _taught(tables: Tables, occupation: str, posting: str) -> str:
    ids = family_skills(tables[OCCUPATIONS][occupation], tables[POSTINGS].get(posting))
    names = [row.name for id in ids if (row := tables[SKILLS].get(id)) and not row.automatic]
    return f"If you leave this trade, you keep {listed(names)}." if names else ""


def _standing(candidate: Candidate, row: ParentRow) -> str:
    occupation = candidate.tables[OCCUPATIONS][row.occupation]
    return row.social_class if occupation.has_postings else f"{row.social_class} · rank {occupation.rank}"


def _parent(
    ask: Interview, candidate: Candidate, attempt: Attempt, number: int, row: ParentRow
) -> Answer[Parent]:
    occupation = candidate.tables[OCCUPATIONS][row.occupation]
    if not occupation.has_postings:
        return Answer.of(Parent(occupation.id, occupation.name, occupation.rank, row.social_class))
    help = "Scouts, sappers and archers outrank other soldiers."
    postings = candidate.tables[SOLDIER_PARENTS]
    label = f"Parent’s army post {number}"
    roll = attempt.table(f"soldier_roll_{number}", label, help, "HM-46h", "1D10", postings)
    roll.on = f"{attempt.prefix}parent_roll_{number}"
    roll.detail = lambda posting: f"rank {posting.amount}"
    return ask(roll).map(
        lambda kind: Parent(
            occupation.id, f"{occupation.name} ({kind.id})", kind.amount, row.social_class, kind.id
        )
    )


def _sibling_rank(ask: Interview, candidate: Candidate) -> None:
    rows = group_of(candidate.tables, FAMILY, "sibling_rank")
    modifier = -20 if candidate.kind in ("sindarin", "khuzdul") else 0
    help = "Where you come among the children."
    row = ask(FIRST.table("sibling_roll", "Sibling rank", help, "HM-09", "1D100", rows, modifier))
    candidate.sibling_rank = row.map(lambda row: int(row.id.removeprefix("child_")))


def ask_estrangement(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    roll = attempt.roll(
        "estrangement_roll", "Estrangement", "How well your family likes you. It sets their parting gift.",
        "HM-10", "1D100", partial(estrangement_result, candidate),
    )  # fmt: skip
    roll.provenance = group_of(candidate.tables, FAMILY, "estrangement").provenance
    candidate.dice["estrangement"] = ask(roll).map(lambda rolled: rolled.total)


def ask_clanhead(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    candidate.clanhead = Answer()
    if not candidate.parent.value.extended_family:
        candidate.clanhead = Answer.of("None")
        return
    rows = group_of(candidate.tables, FAMILY, "clanhead")
    help = "Your tie to your clan’s head."
    tie = ask(attempt.table("clanhead_roll", "Clanhead", help, "HM-11", "1D100", rows)).value
    if tie.id != "distant_relation":
        candidate.clanhead = Answer.of(tie.name)
        return
    help = "It may be closer."
    roll = attempt.table("clanhead_father_roll", "Father’s tie to the clanhead", help, "HM-11", "1D100", rows)
    roll.on = f"{attempt.prefix}clanhead_roll"
    candidate.clanhead = ask(roll).map(
        lambda his: tie.name if his.id == tie.id else f"Father’s {his.name.casefold()}"
    )
