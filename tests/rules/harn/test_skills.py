"""Steps 43 to 50. With every attribute at 12, a skill base is 12 unless the sunsign helps."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.report import report
from hero_forge.rules.harn.birth_tables import CULTURES, DEITIES, SPECIES
from hero_forge.rules.harn.skills import fluency
from hero_forge.rules.harn.tables import CONVOCATIONS, OCCUPATIONS, POSTINGS, SKILLS
from tests.rules.harn.adventurers import GAME, adventurer, bar, levels
from tests.support import make, rules, value


def attributes(text):
    names = ("STR", "END", "DEX", "AGL", "INT", "AUR", "WIL", "EYE", "HRG", "SMT", "VOI", "COM")
    return dict(zip(names, map(int, text.split()), strict=True))


SCHOLAR = attributes("12 10 14 14 14 10 14 14 14 12 16 10")


@pytest.mark.parametrize(
    ("scores", "sign", "expected"),
    [
        ({"STR": 13, "DEX": 16}, "angberelius", "sword 18"),
        ({"STR": 11}, "skorus", "climbing 12"),  # 35 ÷ 3
        ({}, "skorus", "climbing 12"),  # 36 ÷ 3
        ({"STR": 10}, "skorus", "climbing 11"),
        (
            SCHOLAR,
            "tarael-tai",
            "climbing 13 throwing 14 awareness 15 intrigue 14 oratory 14 rhetoric 16 singing 15 unarmed 13 "
            "folklore 17 mathematics 17 script 15 acting 16 spear 13",
        ),
        (
            attributes("13 12 14 10 12 10 16 13 10 12 9 9"),
            "ulandus",
            "climbing 14 throwing 13 intrigue 13 awareness 12 oratory 10 rhetoric 12 singing 9 unarmed 14 "
            "spear 14 bow 13 fletching 14 foraging 15 herblore 15 survival 15 textilecraft 15 tracking 17 "
            "hunting 13",
        ),
        (
            attributes("14 13 12 13 11 9 12 12 10 10 9 10"),
            "ulandus",
            "climbing 15 throwing 13 intrigue 11 awareness 11 oratory 10 rhetoric 11 singing 9 unarmed 15 "
            "sword 13 shield 14 spear 14 foraging 13 heraldry 12 physician 12 survival 14 weaponcraft 13",
        ),
        (
            attributes("10 11 13 12 11 11 11 12 10 10 10 10"),
            "ulandus",
            "climbing 14 throwing 12 intrigue 11 awareness 11 oratory 10 rhetoric 11 singing 10 unarmed 14",
        ),
    ],
)
def test_skill_bases_match_published_characters(scores, sign, expected):  # HM-50a
    skills, words = adventurer(scores=scores, sign=sign).hero.skills, expected.split()
    for id, base in zip(words[::2], words[1::2], strict=True):
        assert skills.bases.of(skills.table[id]) == skills.named(id).base.value == int(base), id


def test_opening_levels_match_a_published_character():
    scribe = adventurer("scribe", parent="scribe", scores=SCHOLAR, sign="tarael-tai")
    ids = ("climbing", "throwing", "awareness", "intrigue", "oratory", "rhetoric", "singing", "unarmed")
    assert levels(scribe, *ids, "script_lakise") == [52, 56, 60, 42, 28, 48, 45, 52, 85]
    assert all(skill["base"] >= 1 for skill in report(scribe)["skills"])  # HM-50a


@pytest.mark.parametrize(
    ("parent", "job", "sign", "level"),
    [("mason", "", "skorus", 73), ("mason", "", "tai", 74), ("knight", "", "skorus", 83),
     ("mason", "priest", "skorus", 83), ("mason", "sage", "skorus", 93)],
)  # fmt: skip
def test_native_tongue_is_its_base_and_a_number_for_class_or_schooling(parent, job, sign, level):
    # HM-43a, HM-43b: (12 + 14 + 14) ÷ 3 is 13.
    assert levels(adventurer(job, parent=parent, sign=sign, scores={"WIL": 14}), "language_harnic") == [level]


def test_fluency_starts_at_61_and_mastery_at_86():  # HM-43c
    assert [fluency(n) for n in (60, 61, 85, 86)] == ["not fluent", "fluent", "fluent", "master"]


def test_ritual_opens_at_its_base_and_only_with_a_religion():  # HM-44a, HM-44b
    assert levels(adventurer(scores={"VOI": 15}), "ritual") == [14]
    assert levels(adventurer(scores={"VOI": 15}, sign="tarael"), "ritual") == [15]
    assert levels(adventurer("priest", scores={"VOI": 15}), "ritual") == [56]
    godless = adventurer(origin="terra", deity="none")
    assert levels(godless, "ritual") == [None]
    assert bar(godless, "priest") == "HM-46e"


PSYCHIC = {"talent_1": 1, "talent_2": 6, "talent_3": 7, "charm_waking": 15, "clairvoyance_waking": 16}


def test_talents_are_rolled_for_aura_above_12_and_wake_on_aura_or_less():  # HM-45a, HM-45b, HM-45c
    assert "talent_1" not in adventurer().asked
    psychic = adventurer("farmhand", scores={"AUR": 15}, **PSYCHIC)
    assert "talent_4" not in psychic.asked
    assert levels(psychic, "charm", "clairvoyance") == [28, None]
    targets = psychic.asked["options"].question.by_id  # HM-49d
    assert "charm" in targets and "clairvoyance" not in targets


def test_a_shek_pvar_has_every_talent_active():  # HM-45d
    mage = adventurer("shek_pvar", parent="mason", scores={"AUR": 15}, **PSYCHIC)
    assert levels(mage, "charm", "clairvoyance") == [28, 14]


@pytest.mark.parametrize(("aura", "percent"), [(2, 1), (1, 2)])
def test_terrans_resist_magic(aura, percent):  # HM-45e
    assert value(adventurer(origin="terra", scores={"AUR": aura}), "magic_resistance") == percent
    assert adventurer(scores={"AUR": aura}).hero.resistance is None


@pytest.mark.parametrize(
    ("parent", "every", "job", "rule"),
    [
        ("metalsmith", 8, "physician", ""),  # HM-46a
        ("metalsmith", 13, "ostler", "HM-46b"),
        ("farmhand", 14, "ostler", ""),
        ("mason", 18, "knight", "HM-46b"),
        ("knight", 8, "knight", ""),
        ("knight", 18, "lia_kavair", "HM-46d"),
        ("lia_kavair", 8, "lia_kavair", ""),
        ("farmhand", 8, "priest", ""),  # HM-46e
        ("farmhand", 11, "miner", ""),
        ("farmhand", 10, "miner", "HM-46f"),
        ("farmhand", 11, "seaman", ""),
        ("knight", 18, "viking", "HM-46g"),
        ("knight", 18, "legionnaire", "HM-46g"),
    ],
)
def test_occupations_are_barred_by_rank_skill_birth_and_land(parent, every, job, rule):
    assert bar(adventurer(parent=parent, every=every), job) == rule


def test_the_gamemaster_can_lift_a_bar():  # HM-46b
    editor = Editor(GAME, adventurer(parent="farmhand").character)
    with pytest.raises(Refused, match=r"base 14 .*Masonry 12") as refusal:
        editor.answer("occupation", "mason")
    editor.waive(refusal.value.waiver, "fee paid")
    editor.answer("occupation", "mason")
    assert levels(editor.evaluation, "masonry") == [48]


@pytest.mark.parametrize(("job", "pence"), [("farmhand", 1), ("cook", 1.25), ("hunter", 1.75)])
def test_daily_income_follows_rank(job, pence):  # HM-46c
    assert value(adventurer(job, parent="mason"), "daily_income") == pence


def soldier(posting, **answers):
    return adventurer("mercenary", parent="mason", posting=posting, **answers)


def test_a_posting_above_the_familys_rank_needs_talent():  # HM-46h
    recruit = adventurer("mercenary", parent="cook")
    assert [bar(recruit, id, "posting") for id in ("ordinary", "scout")] == ["", "HM-46b"]


@pytest.mark.parametrize(
    ("posting", "unit", "points", "skills"),
    [
        ("ordinary", "medium_foot", 5, {"tracking": None, "sword": 60}),  # HM-46i
        ("scout", "light_foot", 3, {"tracking": 36}),  # HM-46j
        ("sapper", "light_foot", 1, {"engineering": 36, "woodcraft": 24}),  # HM-46k
        ("archer", "longbow", 4, {"bow": 72, "spear": None}),  # HM-46l
    ],
)
def test_postings_add_skills_and_cost_option_points(posting, unit, points, skills):
    recruit = soldier(posting)
    assert (recruit.hero.unit.id, value(recruit, "option_points")) == (unit, points)
    assert levels(recruit, *skills) == list(skills.values())


def test_a_scout_may_pay_with_training_down_to_the_usual_opening():  # HM-46j
    scout = soldier("scout", given_up="sword:2")
    assert (levels(scout, "sword"), value(scout, "option_points")) == ([36], 5)
    assert "HM-46j" in rules(soldier("scout", given_up="survival:2"))


def test_an_archers_point_is_the_one_raise_of_bow():  # HM-46l, HM-49c
    with pytest.raises(Refused, match="raised it already"):
        soldier("archer", options="bow:1")


def test_rough_hands_dull_touch_but_not_for_stealth():  # HM-28b
    scores = {"TCH": 11}  # 35 ÷ 3 is 12, and 34 ÷ 3 is 11
    assert levels(soldier("ordinary", scores=scores), "dagger", "stealth") == [55, 36]
    assert levels(soldier("ordinary", scores=scores, rough_hands="no"), "dagger") == [60]


def test_family_skills_open_at_the_usual_level_and_the_higher_stands():  # HM-47, HM-48a
    potter = adventurer("potter", parent="mason")
    assert levels(potter, "masonry", "woodcraft", "script_lakise", "ceramics") == [12, 24, None, 60]
    assert levels(adventurer("woodcrafter", parent="mason"), "woodcraft") == [60]


def test_chosen_skills_open_as_the_occupation_says():  # HM-48a
    hunter = adventurer("hunter", parent="mason", hunter_weapons="bow,spear,club")
    assert levels(hunter, "bow", "spear", "club") == [36, 48, 60]
    sage = adventurer("sage", parent="mason", lores="History,Runes,Beasts", sage_language="Khuzan")
    assert levels(sage, "lore_runes", "language_khuzan") == [48, 36]
    assert levels(adventurer("knight", parent="knight"), "initiative") == [72]


def test_sindarin_have_up_to_three_occupations_unless_shek_pvar():  # HM-48b
    elf = adventurer("potter", species="sindarin", every=14, other_occupations="ostler,woodcrafter")
    assert (levels(elf, "ceramics", "riding", "woodcraft"), elf.hero.rank) == ([70, 56, 70], 7)
    assert "other_occupations" not in adventurer("potter", every=14).asked
    mage = adventurer("shek_pvar", species="sindarin", every=14, convocation="fyvria", options="sword:1")
    assert "other_occupations" not in mage.asked
    assert levels(mage, "sword") == [42]


def test_a_priest_has_church_skills_invocations_piety_and_years():  # HM-48c, HM-05c, HM-34b
    layman = adventurer("farmhand", deity="larani")
    priest = adventurer("priest", deity="larani", temple_piety=7)
    assert levels(priest, "sword", "language_emela", "script_khruni", "ritual") == [48, 36, 82, 48]
    assert value(priest, "age") == value(layman, "age") + 3
    assert value(priest, "piety") == value(layman, "piety") + 7
    assert priest.asked["options"].step == "calling"
    assert {(each.row.deity, each.row.circle) for each in priest.hero.invocations()} == {
        (deity, circle) for deity in ("", "larani") for circle in (2, 3)
    }
    acolyte = adventurer("farmhand", deity="larani", acolyte="yes", temple_piety=6)
    assert value(acolyte, "piety") == value(layman, "piety") + 6


@pytest.mark.parametrize(
    ("god", "sex", "warned"), [("naveh", "male", True), ("halea", "male", True), ("halea", "female", False)]
)
def test_a_priest_of_a_closed_church_is_warned(god, sex, warned):  # HM-46e
    assert ("HM-46e" in rules(adventurer("priest", deity=god, sex=sex), "warning")) == warned


@pytest.mark.parametrize(
    ("species", "job", "points"),
    [
        ("human", "priest", 3), ("khuzdul", "priest", 6),  # HM-48d
        ("sindarin", "priest", 15),  # HM-48e
        ("human", "shek_pvar", 12), ("khuzdul", "shek_pvar", 24), ("sindarin", "shek_pvar", 36),  # HM-48f
        ("human", "cook", 5), ("gargu_hyeka", "cook", 5),  # HM-49a
        ("khuzdul", "cook", 10), ("sindarin", "cook", 15),
    ],
)  # fmt: skip
def test_option_points_by_species_and_calling(species, job, points):
    assert value(adventurer(job, species=species, every=14, fill=True), "option_points") == points


def test_every_sindarin_invokes_siem():  # HM-48e
    known = adventurer("cook", species="sindarin", every=14).hero.invocations()
    assert {each.row.deity for each in known} == {"", "siem"}
    assert adventurer("cook", every=14).hero.invocations() == []


def mage(species, options, **answers):
    return adventurer(
        "shek_pvar", species=species, every=14, convocation="lyahvi", options=options, **answers
    )


@pytest.mark.parametrize(
    ("species", "spell", "points", "multiple"),
    [
        ("human", "hlandor_s_flash", 4, 3), ("khuzdul", "hlandor_s_flash", 6, 4),  # HM-48g
        ("khuzdul", "hlandor_s_flash", 8, 5), ("sindarin", "hlandor_s_flash", 10, 6),
        ("human", "ward", 6, 3), ("khuzdul", "ward", 8, 4),  # HM-48h
        ("sindarin", "ward", 10, 5), ("sindarin", "ward", 12, 6),
    ],
)  # fmt: skip
def test_spells_of_complexity_2_open_at_a_price(species, spell, points, multiple):
    wizard = mage(species, f"{spell}:{points}")
    assert (levels(wizard, spell), rules(wizard)) == ([12 * multiple], [])


def test_a_human_opens_no_spell_above_three_times_its_base():  # HM-48g
    assert rules(mage("human", "hlandor_s_flash:6")) == ["HM-48g"]
    assert "takes 2 or 4 points" in mage("human", "hlandor_s_flash:3").errors[0].message


def test_mages_raise_only_their_convocations_skills():  # HM-48i
    assert levels(mage("khuzdul", "glassworking:3"), "glassworking") == [42]  # opened at SB 14, raised twice
    assert rules(mage("human", "glassworking:3")) == ["HM-49c"]
    with pytest.raises(Refused):
        mage("khuzdul", "climbing:1")


def test_study_ages_a_human_mage():  # HM-05c
    assert value(mage("human", "ward:2", age_roll=18, years_of_study=2), "age") == 23


def test_a_point_opens_a_skill_or_adds_its_base():  # HM-49b
    farmer = adventurer("farmhand", options="sword:2,axe:1,climbing:1,initiative:1")
    assert (levels(farmer, "sword", "axe", "climbing", "initiative"), rules(farmer)) == ([48, 36, 60, 72], [])
    reader = adventurer("farmhand", named_skills="script:Runic", options="script_runic:1")
    assert levels(reader, "script_runic") == [82]


@pytest.mark.parametrize(
    ("species", "options", "legal"),
    [("human", "climbing:2", False), ("human", "blowgun:3", False), ("khuzdul", "climbing:2,blowgun:3", True),
     ("sindarin", "climbing:3", False)],
)  # fmt: skip
def test_raises_are_limited(species, options, legal):  # HM-49c
    assert rules(adventurer("farmhand", species=species, options=options)) == ([] if legal else ["HM-49c"])


def test_a_spear_of_75_starts_at_70_with_five_rolls():  # HM-50b, HM-50c, HM-50d
    def spearman(**answers):
        return soldier("scout", scores={"STR": 17}, given_up="spear:1", **answers)  # SB 15 × 5

    assert spearman().asked["spear_development_1"].question.dice == "5D100"
    assert levels(spearman(), "spear") == [70]
    assert levels(spearman(spear_development_1="55 56 56 57 100"), "spear") == [73]
    untried = spearman(saw_combat="no")
    assert levels(untried, "spear") == [70] and "spear_development_1" not in untried.asked


def test_languages_and_initiative_have_no_cap():  # HM-50b
    sage = adventurer("sage", every=20)
    assert levels(sage, "language_harnic", "script_lakise", "initiative", "climbing") == [100, 90, 100, 79]


def test_missiles_need_battle_and_unarmed_a_teacher():  # HM-50e, HM-50f
    archer = soldier("archer", every=20)
    assert "bow_development_1" in archer.asked and "unarmed_development_1" not in archer.asked
    assert "bow_development_1" not in soldier("archer", every=20, shot_in_battle="no").asked
    assert "unarmed_development_1" in adventurer("gladiator", every=20).asked
    assert "unarmed_development_1" in adventurer("priest", deity="larani", every=20).asked


def test_a_point_above_the_cap_brings_a_warning():  # HM-50c
    assert "HM-50c" in rules(soldier("ordinary", options="spear:1"), "warning")
    assert "HM-50c" not in rules(soldier("ordinary", options="sword:1"), "warning")


@pytest.mark.parametrize("job", GAME.tables[OCCUPATIONS], ids=lambda row: row.id)
def test_every_occupation_can_be_finished(job):
    culture = job.cultures[0] if job.cultures else "feudal"
    parent = job.id if job.id in ("knight", "chieftain", "lia_kavair") else None
    assert adventurer(job.id, culture=culture, parent=parent, every=15, fill=True).finished


@pytest.mark.parametrize(
    ("table", "question", "job"),
    [
        (POSTINGS, "posting", "man_at_arms"),
        (DEITIES, "deity", "priest"),
        (CONVOCATIONS, "convocation", "shek_pvar"),
    ],
)
def test_every_posting_church_and_convocation_can_be_finished(table, question, job):
    for id in {row.id for row in GAME.tables[table]} - {"neutral"}:
        assert adventurer(job, every=15, fill=True, **{question: id}).finished, id


def test_every_species_can_be_finished_in_each_of_its_cultures():
    for species in GAME.tables[SPECIES]:
        for culture in (row for row in GAME.tables[CULTURES] if row.kind == species.kind):
            for seed in range(3):
                made = make("harn", {"species": species.id, "culture": culture.id}, fill=True, seed=seed)
                assert made.finished and made.sheet.pages, (species.id, culture.id)


def test_sunsign_codes_in_the_skill_table_are_known():
    signs = {"ula", "ara", "fen", "ahn", "ang", "nad", "hir", "tar", "tai", "sko", "mas", "lad"}
    assert {sign for row in GAME.tables[SKILLS] for sign in row.by_sunsign} == signs
