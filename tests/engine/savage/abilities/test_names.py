"""Names as people write them."""

from collections import defaultdict

import pytest

from engine.core.base.spelling import key
from engine.core.state.abilities.lexicon import Particulars
from engine.savage.abilities.built_in import ROWS
from engine.savage.abilities.names.aliases import ALIASES

SPELLINGS = {
    "improved_frenzy": "Imp. Frenzy | Frenzy (Imp) | FRENZY (IMPROVED) | imp frenzy | Förbättrat raseri",
    "improved_level_headed": "Level-Headed, Improved | Levelheaded (Imp.) | Kühler Kopf (verbessert)",
    "improved_first_strike": "Fejlett első csapás | Verbesserter Erstschlag | Forbattrat forsta slag",
    "very_resilient": "Resilient (Very) | Sehr widerstandsfähig | Mycket seg",
    "low_light_vision": "Low-light vision | Lowlight Vision | Dämmersicht",
    "rock_and_roll": "Rock and Roll! | Rock 'n' Roll | Rock & Roll",
    "quick": "Quick (from the boots) | Quick: always first | Improved Quick",
    "timid": "Yellow | Yellow (Major) | Gyáva",
    "cant_swim": "Can’t Swim | cannot swim",
    "vow": "Vow (Major—keep the ford) | Major Vow | vow minor | Schwur (schwer)",
    "arcane_background": "Arcane Background (Weird Science) | AB: Miracles",
    "night_vision": "Darkvision | Dark Vision (60 feet) | Dunkelsicht",
    "invulnerable": "Invulnerability | Osårbar",
    "burrow": "Burrowing | Burrowing (10”)",
    "fearless": "Immunity (Fear) | Immune to fear",
    "fast_regeneration": "Regeneration (Fast) | Regeneration, fast",
    "size": "Size +3 | Size –2 (Small) | Huge",
}
PARTICULARS = [
    ("Bad Eyes (Major)", "bad_eyes", Particulars(None, "major")),
    ("Bad Eyes, Major", "bad_eyes", Particulars(None, "major")),
    ("Phobia (Minor—major roads)", "phobia", Particulars(None, "minor")),
    ("Phobia (spiders; Maj.)", "phobia", Particulars(None, "major")),
    ("Phobia: spiders", "phobia", Particulars()),
    ("Dålig syn (större)", "bad_eyes", Particulars(None, "major")),
    ("Súlyos fóbia", "phobia", Particulars(None, "major")),
    ("Hässlich (schwer)", "ugly", Particulars(None, "major")),
    ("Scholar (Ockultism)", "scholar", Particulars(None, "occult")),
    ("Gelehrter: Kriegskunst", "scholar", Particulars(None, "battle")),
    ("Scholar (Old Maps)", "scholar", Particulars(None, "old_maps")),
    ("Fear (–2)", "fear", Particulars(-2)),
    ("Fear−4 (Übelkeit)", "fear", Particulars(-4, "nausea")),
    ("Paralyzing Poison (-1)", "poison", Particulars(-1, "paralysing")),
    ("Méreg (halálos, −2)", "poison", Particulars(-2, "lethal")),
    ("Flight (Pace 24)", "flight", Particulars(24)),
    ("Immunity: Fire", "immunity", Particulars(None, "fire")),
    ("Poison Immunity", "immunity", Particulars(None, "poison")),
    ("Invulnerable to fire", "immunity", Particulars(None, "fire")),
    ("Immun mot eld och kyla", "immunity", Particulars(None, "fire", ("cold",))),
    ("Immune to sonic damage", "immunity", Particulars(None, "sonic")),
    ("Resistenz gegen Kälte", "environmental_resistance", Particulars(None, "cold")),
    ("Weakness (Cold Iron)", "weakness", Particulars(None, "cold_iron")),
    ("Weakness (ezüst; dupla sebzés)", "weakness", Particulars(None, "silver_double")),
    ("Odem (3W6 Feuer)", "breath", Particulars(None, "fire_3d6")),
    ("scholar heraldry", "scholar", Particulars(None, "heraldry")),
]
OTHER_ABILITIES = [
    "Quick Draw", "Quick to Anger", "Quick, Dodge", "Fear of heights",
    "Fear (of heights)", "fear of heights", "Furcht vor Höhen", "Master of Disguise", "master of disguise",
    "Master Thief", "Flight Risk", "Slow Fall", "Blind Fighting", "Block and Tackle", "Resistance Fighter",
    "Poison Use", "Gift of the Gab", "Command Undead", "Small Arms", "Improved", "Major", "−2", "",
]  # fmt: skip


@pytest.mark.parametrize(
    ("written", "row"), [(each, row) for row, listed in SPELLINGS.items() for each in listed.split(" | ")]
)
def test_a_name_as_it_is_written(written, row):
    assert ROWS.recognise(written).id == row


@pytest.mark.parametrize(("written", "row", "particulars"), PARTICULARS)
def test_the_words_that_go_with_a_name(written, row, particulars):
    assert ROWS.recognise(written) == (row, ROWS[row], particulars)


@pytest.mark.parametrize("written", OTHER_ABILITIES)
def test_a_name_is_not_taken_for_one_that_it_holds(written):
    assert ROWS.recognise(written) is None


def test_no_name_stands_for_two_rows():
    rows = defaultdict(set)
    for row in ROWS:
        for name in filter(None, [row, ROWS[row].name.key, *ALIASES.get(row, "").split(",")]):
            rows[key(name)].add(row)
    assert {name: each for name, each in rows.items() if len(each) > 1} == {}


def test_each_source_of_a_list_counts():
    effects = [grant.effect for grant in ROWS.grants(("Immunity (fire, cold and acid)",))["damage_taken"]]
    assert [each.when for each in effects] == [("source:fire",), ("source:cold",), ("source:acid",)]


@pytest.mark.parametrize("row", [row for row in ROWS if ROWS[row].is_a_note is True])
def test_a_note_is_known_and_gives_nothing(row):
    assert (ROWS.handling(ROWS[row].name.key), ROWS.grants((row,))) == ("note", {})


@pytest.mark.parametrize(
    ("row", "minor", "major"),
    [("habit", "note", "by_hand"), ("suspicious", "note", "applied"), ("hard_of_hearing", "chip", "by_hand")],
)
def test_the_major_form_may_be_handled_otherwise(row, minor, major):
    assert (ROWS.handling(row), ROWS.handling(f"{row} major")) == (minor, major)
