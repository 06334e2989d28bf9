"""The game's list of Combat Tricks is not known, so the player names them."""

from tests.rules.torang.building import FARMER, adventurer


def test_the_list_of_steps_counts_the_tricks_that_are_still_to_be_named():  # TOR-69
    made = adventurer(FARMER, combat_tricks="yes", scores={"dodge": 80}, fill=True)
    boxes = [asked.id for asked in made.page("tricks").asked()]
    assert "does not have the game’s list" in made.page("tricks").sections[0].items[0].text
    assert made.page("tricks").summary == f"{len(boxes)} tricks still to name"
    assert made.answered(dict.fromkeys(boxes[1:], "Trip")).page("tricks").summary == "1 trick still to name"
    assert made.answered(dict.fromkeys(boxes, "Trip")).page("tricks").summary == f"{len(boxes)} tricks"
