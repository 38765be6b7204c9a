"""Cancelling a command that waits behind an open question."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.state.seat import GM
from tests.engine.kit import TV, player
from tests.engine.savage.kit import hero, orc, skirmish

RANGER = player("ranger")


def interrupted(seat=RANGER):
    room = skirmish(hero(), orc(), hero("knight")).do("hold", by="ranger")
    return room.do("attack", by="orc", weapon="bow", target="knight").do("interrupt", seat, by="ranger")


@pytest.mark.parametrize("seat", [RANGER, GM])
def test_its_giver_or_the_gm_calls_it_off(seat):
    room = interrupted()
    (line,) = room.look(seat).queued
    room.send(line.cancel.command, seat).dice(2)
    assert (room.asked, room.scene.turn, room["ranger"].conditions) == ([], ["orc"], ["holding"])


@pytest.mark.parametrize(("giver", "other"), [(RANGER, player("knight")), (GM, RANGER)])
def test_nobody_else_is_told_of_it_or_can(giver, other):
    room = interrupted(giver)
    assert room.look(other).queued == room.look(TV).queued == []
    with pytest.raises(Refusal, match="too late"):
        room.do("call_off", other, what="interrupt", whose="ranger")


def test_the_rest_of_the_queue_stays():
    room = interrupted().do("go_next", RANGER, by="ranger")
    room.do("call_off", RANGER, what="interrupt", whose="ranger").dice(2)
    assert (room.asked, room.scene.up_next) == ([], ["ranger"])
