"""Which form and which buttons each seat is offered."""

from engine.core.state.seat import GM
from tests.engine.kit import player
from tests.engine.savage.kit import hero, orc, skirmish, table

GM_WITH_PLAYERS = GM._replace(claimed=frozenset({"ranger", "knight"}))


def open_form(room, who, seat, **draft):
    form = room.panel(who, seat, **draft).form
    return form and form.fixed["do"]


def buttons(room, who, seat):
    return {each.command["do"] for each in room.panel(who, seat).buttons}


def test_a_form_opens_by_itself_only_for_the_seat_that_would_act():
    room = skirmish(hero(), hero("knight"), hero("squire"), orc())
    assert open_form(room, "ranger", player("ranger")) == "attack"
    assert open_form(room, "knight", player("knight")) is None
    assert open_form(room, "ranger", GM_WITH_PLAYERS) is None
    assert open_form(room, "squire", GM_WITH_PLAYERS) == "attack"
    assert open_form(room, "orc", GM_WITH_PLAYERS) == "attack"


def test_a_seat_that_watches_can_still_open_one():
    room = skirmish(hero(), hero("knight"), orc())
    assert open_form(room, "ranger", GM_WITH_PLAYERS, do="attack") == "attack"
    assert open_form(room, "knight", player("knight"), do="attack") == "attack"


def test_between_fights_a_form_is_open_for_everyone():
    room = table(hero())
    assert open_form(room, "ranger", GM_WITH_PLAYERS) == open_form(room, "ranger", player("ranger")) == "roll"


def test_a_waiting_player_is_not_offered_what_needs_the_turn():
    room, needs_the_turn = skirmish(hero(), hero("knight"), orc()), {"defend", "drop_prone", "stow"}
    assert buttons(room, "ranger", player("ranger")) >= needs_the_turn
    assert buttons(room, "knight", GM) >= needs_the_turn
    assert not buttons(room, "knight", player("knight")) & needs_the_turn
