"""Several processes serve the same rooms on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.databases import only_postgresql
from tests.seats import ApiSeat, skirmish
from tests.servers import Server, pushed

CUT_LISTENERS = """
    SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity
    WHERE application_name = 'zonedeck listener' AND datname = current_database()
"""


@pytest.fixture
def servers(tmp_path, database_url):
    """They start together, and so race to make the tables."""
    both = [Server(tmp_path / name, database_url=database_url) for name in ("one", "other")]
    try:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(Server.start, both))
        yield both
    finally:
        for server in both:
            server.kill()
    assert not any("Traceback" in server.output() for server in both)


def at(server, seat):
    return ApiSeat(server.client(), seat.code, seat.token)


@only_postgresql
def test_a_gm_on_one_server_and_a_phone_on_another_play_through_faults(servers, database_url):
    one, other = servers
    gm = skirmish(ApiSeat.new_room(one.client()))
    ada = at(other, gm).player(claims=["ranger"])
    with other.page(ada, "player") as phone:
        gm.do("damage", target="ranger", amount=14)
        pushed(phone, "Soak for a Benny?")

        one.kill()
        assert ada.answer("no")["combatants"]["ranger"]["wounds"] == 2
        one.start()
        assert gm.view()["combatants"]["ranger"]["wounds"] == 2

        with psycopg.connect(database_url, autocommit=True) as database:
            assert database.execute(CUT_LISTENERS).fetchone()[0] >= 1
        gm.do("edit", who="ranger", set={"name": "Strider"})
        pushed(phone, "Strider")

        gm.request("DELETE", f"/seats/{ada.view()['seat']['id']}")
        with pytest.raises(ConnectionClosed):
            pushed(phone, "nothing more")


@only_postgresql
def test_commands_that_race_on_two_servers_are_each_carried_out_once(servers):
    gm = skirmish(ApiSeat.new_room(servers[0].client()))
    windows = [at(server, gm) for server in servers]

    def give(number):
        return windows[number % 2].do("benny", key=str(number // 3), who="ranger")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(give, range(60)))
    assert [each.view()["combatants"]["ranger"]["bennies"] for each in windows] == [23, 23]
