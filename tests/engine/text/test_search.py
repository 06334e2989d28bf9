from hero_forge.engine.text.search import Fact, search

GIVES = {
    "Scabbard, dagger": [],
    "Daggerman": [],
    "Assassin": [Fact("Help", "Works at night with a dagger."), Fact("Skill: Dagger")],
    "Dagger": [],
    "Hârn pony": [Fact("Spell: Heal", "Closes wounds.")],
}


def found(words):
    return [(each.thing, each.why) for each in search(words, GIVES, str, GIVES.get)]


def test_an_exact_name_comes_first_and_what_an_option_gives_comes_last_with_its_reason():
    assert found(" DAGGER ") == [
        ("Dagger", ""),
        ("Scabbard, dagger", ""),
        ("Daggerman", ""),
        ("Assassin", "Skill: Dagger"),
    ]


def test_every_word_must_match_in_any_order_and_accents_do_not_matter():
    assert found("wound harn") == [("Hârn pony", "Spell: Heal")]
    assert found("dagger wound") == []


def test_a_whole_word_outranks_a_beginning_and_only_a_name_matches_within_a_word():
    gives = {"Cook": "Kit: Bowl", "Monk": "Kit: Elbow pad", "Hunter": "Skill: Bow", "Crossbow": ""}
    ranked = search("bow", gives, str, lambda name: [Fact(gives[name])])
    assert [each.thing for each in ranked] == ["Crossbow", "Hunter", "Cook"]


def test_no_words_find_everything_in_its_order():
    assert [name for name, _ in found("  ")] == list(GIVES)
