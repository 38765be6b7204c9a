import pytest

from engine.core.odds.rehearsal import MOST_ROUNDS, Forecast, RehearsalTable, rehearse, why_undecided
from engine.savage.content.powers import known
from tests.engine.kit import Room, Seeded
from tests.engine.mutant import kit as mutant
from tests.engine.savage import kit as savage


def forecast_of(room, fights):
    forecast, chance, before = Forecast(), Seeded(3), room.scene.model_dump()
    for _fight in range(fights):
        rehearse(room.game, room.scene, chance, forecast)
    assert room.scene.model_dump() == before
    return forecast


def test_two_equal_sides_of_savage_worlds_come_out_even():
    cast = [
        savage.orc(f"{side}{n}", side=side, zone=zone, wild_card=False)
        for side, zone in [("heroes", "yard"), ("foes", "roof")]
        for n in range(2)
    ]
    forecast = forecast_of(savage.table(*cast), 300)
    assert forecast.victory / (1 - forecast.stalemates / 300) == pytest.approx(0.5, abs=forecast.margin)


def test_two_equal_sides_of_mutant_come_out_even_but_for_ties_in_initiative():
    cast = [
        mutant.mutant(f"{side}{n}", side=side, weapons=[mutant.CLUB])
        for side in ("heroes", "foes")
        for n in range(2)
    ]
    forecast = forecast_of(mutant.table(*cast), 300)
    assert forecast.victory == pytest.approx(0.5, abs=forecast.margin)


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_the_sample_is_fought_to_an_end_at_some_cost(game):
    room = Room(game)
    for command in room.game.sample():
        room.send(command)
    forecast = forecast_of(room, 20)
    assert (len(forecast.heroes), sum(forecast.rounds.values())) == (4, 20)
    assert forecast.stalemates < 4
    assert all(sum(tally[cost] for tally in forecast.heroes.values()) for cost in room.game.tactics.costs)


def test_sides_that_cannot_reach_each_other_end_in_a_stalemate():
    room = savage.table(savage.hero(), savage.orc(zone="gate")).do(
        "set_link", between=["yard", "gate"], kind="closed"
    )
    forecast = forecast_of(room, 2)
    assert (forecast.stalemates, forecast.undecided) == (2, {"no_reach": 2})


@pytest.mark.parametrize(
    ("wear", "why"),
    [([3] * 4, "no_harm"), ([1, 2, 0, 1], "healed"), ([1, 0, 2, 3], "time"), ([1, 2, 2, 2], "time")],
)
def test_a_fight_that_blows_do_not_decide_says_why(wear, why):
    room = savage.table(savage.hero(toughness=99), savage.orc(toughness=99))
    assert forecast_of(room, 1).undecided == {"no_harm": 1}
    stage = RehearsalTable(room.game, room.scene, Seeded())
    stage.round_of_last_attack = MOST_ROUNDS
    assert why_undecided(stage, wear) == why


def test_a_clean_sweep_still_has_a_margin():
    assert Forecast(fights=500, victories=500).margin == pytest.approx(0.0076, abs=1e-4)


def test_a_caster_with_no_points_left_takes_up_a_weapon():
    caster = savage.orc("caster", side="heroes", powers=known("Bolt"), power_points=0)
    caster["traits"] = caster["traits"] | {"spellcasting": "d12+10"}
    assert forecast_of(savage.table(caster, savage.orc("orc", wild_card=False)), 20).victories
