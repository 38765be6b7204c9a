"""The room itself, with no web in between."""

import asyncio

import pytest

from app.rooms import lobby, seating
from app.rooms.errors import NoSeat
from app.rooms.lobby import Lobby
from app.rooms.seats import JoinRequest
from app.server import open_store

pytestmark = pytest.mark.anyio

ADD_ORC = {"do": "add", "combatant": {"name": "Orc"}}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def store(settings):
    store = open_store(settings)
    yield store
    store.close()


async def new_room(rooms):
    room, token = await rooms.create("savage", {})
    return room, await room.seat_for(token)


async def test_a_watcher_skips_to_the_newest_view(store):
    room, gm = await new_room(Lobby(store))
    with room.watching(gm) as changes:
        await anext(changes)
        for _ in range(3):
            await room.play(gm, ADD_ORC)
        await anext(changes)
        backlog = asyncio.ensure_future(anext(changes))
        await asyncio.sleep(0)
        assert not backlog.done()
        await room.play(gm, ADD_ORC)
        await backlog


async def test_a_watcher_learns_that_it_is_admitted_and_stops_when_it_is_removed(store):
    room, gm = await new_room(Lobby(store))
    guest = await room.seat_for(await seating.join(room, JoinRequest(role="player"), nearby=False))
    with room.watching(guest) as changes:
        assert not (await anext(changes)).admitted
        assert room.is_connected(guest)
        await seating.admit(room, gm, guest.id)
        assert (await anext(changes)).admitted
        await seating.remove(room, gm, guest.id)
        with pytest.raises(NoSeat):
            await anext(changes)
    assert not room.is_connected(guest)


async def test_commands_that_arrive_together_take_turns_and_a_double_tap_acts_once(store):
    room, gm = await new_room(Lobby(store))
    await asyncio.gather(*(room.play(gm, ADD_ORC, key=f"tap-{number // 2}") for number in range(10)))
    assert (room.revision, len(room.look(gm).tokens)) == (5, 5)


async def test_a_second_server_on_the_same_data_builds_on_what_the_first_has_written(store):
    room, gm = await new_room(Lobby(store))
    twin = await Lobby(store).open(room.code)
    await room.play(gm, ADD_ORC)
    await twin.play(gm, ADD_ORC)
    assert len(twin.look(gm).tokens) == 2


async def test_a_room_that_is_in_use_is_never_opened_twice(store, monkeypatch):
    monkeypatch.setattr(lobby, "ROOMS_KEPT_OPEN", 1)
    rooms = Lobby(store)
    room, _ = await new_room(rooms)
    await new_room(rooms)
    assert await rooms.open(room.code.lower()) is room
