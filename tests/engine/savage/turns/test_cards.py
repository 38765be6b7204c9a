from engine.savage.sheet.deck import JOKERS
from tests.engine.savage.kit import deal, hero, orc, skirmish, table


def next_round(fight):
    number = fight.scene.round
    while fight.scene.round == number:
        fight.do("end_turn")
    return fight.scene


def test_the_deck_is_shuffled_only_after_a_joker():
    fight = table(hero(), orc(), orc("other"), cards="dealt").do("start")
    shuffles = 0
    for _ in range(60):
        out, had_joker = len(fight.scene.drawn), set(JOKERS) & set(fight.scene.held_cards)
        assert len(next_round(fight).drawn) == (3 if had_joker else out + 3)
        shuffles += bool(had_joker)
    assert shuffles > 2


def test_a_dry_deck_takes_in_the_discards_alone():
    fight = table(*(orc(f"orc{n}") for n in range(8)), cards="dealt").do("start")
    fight.scene.drawn += fight.scene.deck[2:]
    fight.scene.shuffle_due = False
    scene = next_round(fight)
    assert len(set(scene.held_cards)) == 8
    assert sorted(scene.drawn) == sorted(scene.held_cards)


def test_a_group_shares_a_card_and_a_turn():
    fight = deal(table(hero()).do("add", combatant=orc(), count=3).do("start"), orc1="RJ")
    assert fight.scene.turn == ["orc1", "orc2", "orc3"]
    assert [row.name for row in fight.look().order] == ["Orc ×3", "Ranger"]


def test_the_gm_can_give_the_turn_without_costing_anyone_theirs():
    fight = skirmish(hero(), orc(), orc("last")).do("give_turn", who="last")
    assert fight.do("end_turn").scene.turn == ["ranger"]
    assert fight.do("end_turn").scene.turn == ["orc"]
    assert fight.do("end_turn").scene.round == 2


def test_the_gm_can_change_the_order():
    fight = skirmish(hero(), orc(), orc("last")).do("reorder", who="last", before="ranger")
    assert fight.view()["order"] == ["last", "ranger", "orc"]
    assert fight.scene.turn == ["last"]
