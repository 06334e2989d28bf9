import pytest

from hero_forge.engine.problems import Refused
from tests.rules.torang.building import FARMER, ORIGIN, adventurer, open_to, passions, question
from tests.support import rules


def test_a_name_and_a_concept_of_any_shape_finish_the_first_step():  # TOR-01, A34
    assert not adventurer(name="Ilvara").page("concept").complete
    assert not adventurer(concept="Just curious").page("concept").complete
    assert adventurer(name="Ilvara", concept="Just curious").page("concept").complete


def test_homelands_are_nine_satrapies_and_five_provinces():  # TOR-02
    options = question(adventurer(), "homeland").options
    assert [o.label for o in options if o.group == "Provinces"] == [
        "Aggar",
        "Holay",
        "Imther",
        "Tarsh",
        "Vanch",
    ]
    assert sum(option.group == "Heartlands" for option in options) == 9


def test_homeland_culture_and_language_may_be_invented():  # TOR-02, TOR-03, TOR-04
    hero = adventurer(
        FARMER, homeland="Far Marsh", region="provinces", culture="Reed Folk", language="Reedish"
    )
    assert open_to(hero, "homeland") == {
        "Area Knowledge (Far Marsh)",
        "Customs (Reed Folk)",
        "Speak (Reedish)",
        "Speak (Tradetalk)",
    }


def test_a_minority_is_allowed():  # TOR-03
    hero = adventurer(homeland="Oraya", culture="Orlanthi")
    assert hero.page("origin").complete
    assert not hero.page("origin").problems


def test_lodrili_is_lodrilli():  # A15
    assert adventurer(homeland="Oraya", culture="Lodrili").hero.facts["culture"] == "Lodrilli"


@pytest.mark.parametrize(
    ("homeland", "culture", "language"),
    [
        ("Sylila", "Lunar", "New Pelorian"),
        ("Tarsh", "Lunar", "Tarshite"),
        ("Oraya", "Orlanthi", "Tarshite"),
        ("Tarsh", "Dara-Happan", "Dara-Happan"),
        ("Darjiin", "Lodrilli", "New Pelorian"),
    ],
)
def test_own_language_follows_culture_then_homeland(homeland, culture, language):  # TOR-04, A14
    assert adventurer(homeland=homeland, culture=culture).hero.facts["language"] == language


def test_homeland_points_go_on_four_skills():  # TOR-05
    assert open_to(adventurer(FARMER), "homeland") == {
        "Area Knowledge (Sylila)",
        "Customs (Lunar)",
        "Speak (New Pelorian)",
        "Speak (Tradetalk)",
    }


def test_second_customs_is_only_for_those_who_live_abroad():  # TOR-06
    assert "Customs (Lunar)" in open_to(
        adventurer(FARMER, culture="Orlanthi", second_customs="Lunar"), "homeland"
    )
    with pytest.raises(Refused, match="outside"):
        adventurer(FARMER, culture="Lodrilli", second_customs="Lunar")


@pytest.mark.parametrize(
    ("cult", "choices", "taught", "felt"),
    [
        (
            "etyries",
            {},
            "Administration; Area Knowledge (Sylila); Cult Rituals (Etyries); Insight (Human); "
            "Persuasion (Negotiation); Speak (Tradetalk)",
            "Loyalty (Lunar Empire); Loyalty (temple)",
        ),
        (
            "seven_mothers",
            {"persuasion": "Charm", "persuasion_2": "Fast-Talk", "loyalty": "Red Emperor"},
            "Cult Rituals (Seven Mothers); Customs (Lunar); Meditate; "
            "Persuasion (Charm); Persuasion (Fast-Talk)",
            "Loyalty (Red Emperor); Loyalty (temple); Vow (Spread Lunar Way)",
        ),
        (
            "babeester_gor",
            {},
            "Cult Rituals (Babeester Gor); Insight (Human); Investigate; Melee Weapon (Axe); "
            "Persuasion (Intimidation)",
            "Devotion (Babeester Gor); Loyalty (temple); Hatred (enemies of the Earth goddesses)",
        ),
        (
            "barntar",
            {"melee_weapon": "Spear", "loyalty": "tribe"},
            "Cult Rituals (Barntar); Customs (Orlanthi); Devise; Occupation (Farming); Melee Weapon (Spear)",
            "Loyalty (tribe)",
        ),
        (
            "chalana_arroy",
            {"lore": "Plants"},
            "Cult Rituals (Chalana Arroy); Dodge; Healing; Lore (Plants); Meditate",
            "Love (Life); Vow (Help Those In Need)",
        ),
        (
            "orlanth_rebellious",
            {"melee_weapon": "Sword"},
            "Awareness; Cult Rituals (Orlanth); Customs (Orlanthi); Melee Weapon (Sword); Stealth",
            "Loyalty (clan); Seek (Freedom)",
        ),
        ("yinkin", {}, "Awareness; Athletics; Cult Rituals (Yinkin); Stealth; Track", "Loyalty (clan)"),
    ],
)
def test_a_cult_gives_its_skills_and_its_passions_at_60(cult, choices, taught, felt):
    # TOR-07, TOR-08, TOR-09, TOR-10
    hero = adventurer(FARMER, {f"{cult}_{id}": text for id, text in choices.items()}, cult=cult)
    assert open_to(hero, "cult") == set(taught.split("; "))
    assert passions(hero) == dict.fromkeys(felt.split("; "), 60)


def test_the_seven_mothers_teach_two_different_approaches():  # TOR-09
    with pytest.raises(Refused, match="already"):
        adventurer(
            ORIGIN, cult="seven_mothers", seven_mothers_persuasion="Charm", seven_mothers_persuasion_2="Charm"
        )


def test_barntar_teaches_one_form_of_detect():  # TOR-09
    targets = question(adventurer(FARMER, cult="barntar", barntar_detect="Life"), "spirit_magic").targets
    assert [target.detail for target in targets if target.label == "Detect"] == ["Life"]


def test_an_invented_cult_teaches_what_the_player_says():  # TOR-07, TOR-08, A7, A10
    hero = adventurer(
        FARMER,
        cult="River Mother",
        invented_cult_runes="water, life",
        invented_passions="Hate (dam builders)",
        invented_skills="boating, healing, lore, athletics",
        invented_lore="Rivers",
        invented_spirit_magic="heal, Mobility",
        invented_rune_magic="Flood",
        spirit_magic="speed:4",
        rune_magic="flood:2",
    )
    assert not rules(hero)
    assert open_to(hero, "cult") == {
        "Cult Rituals (River Mother)",
        "Boating",
        "Healing",
        "Lore (Rivers)",
        "Athletics",
    }
    assert passions(hero) == {"Hatred (dam builders)": 60}
    assert [(spell.name, spell.points) for spell in hero.hero.magic("rune")] == [("Flood", 2)]


def test_a_lay_member_has_no_cult_passions():  # A17
    assert passions(adventurer(FARMER)) == {}


def test_two_choices_of_one_skill_have_different_labels():  # TOR-09
    asked = adventurer(ORIGIN, cult="seven_mothers").page("cult").asked()
    labels = [each.question.label for each in asked if "Persuasion" in each.question.label]
    assert labels == ["Persuasion", "Persuasion (choice 2)"]
