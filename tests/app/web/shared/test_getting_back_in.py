"""Another network, another browser, and a browser that has seen too many rooms."""

import pytest

from app import network
from app.server import create_app
from app.web.http import cookies
from tests.conftest import AT_THE_TABLE
from tests.seats import ApiSeat, turned_down
from tests.servers import in_process


def host_link(client):
    return f"/host?key={client.app.state.host.key}"


def test_the_hosts_link_lists_and_opens_every_room(client):
    codes = [ApiSeat.new_room(client).code for _room in range(2)]
    assert not any(code in client.get("/").text for code in codes)
    front = client.get(host_link(client)).text
    assert all(f'href="/gm/{code}"' in front for code in codes)
    for _visit in range(2):
        assert "Start fight" in client.get(f"/gm/{codes[0]}").text
    assert len(client.app.state.host.lobby.store.seats(codes[0])) == 2


def test_nothing_but_the_hosts_link_does(gm, settings):
    on_this_machine = in_process(gm.client.app, client=("127.0.0.1", 1))
    assert gm.code not in on_this_machine.get("http://localhost/").text
    for path in ("/host", "/host?key=guess", f"/gm/{gm.code}"):
        assert on_this_machine.get(f"http://localhost{path}").status_code == 401
    assert gm.client.get(host_link(gm.client), headers={"Via": "a proxy"}).status_code == 401
    with in_process(create_app(settings), client=AT_THE_TABLE) as restarted:
        assert restarted.get(host_link(gm.client)).status_code == 401


def test_a_new_link_shuts_out_every_other_gm_and_no_player(fight):
    ada, old_link = fight.player(claims=["ranger"]), f"/gm-link/{fight.code}?key={fight.token}"
    fight.client.get(old_link)
    page = fight.client.post(f"/gm/{fight.code}/new-link")
    assert (page.status_code, fight.token in page.text) == (200, False)
    assert turned_down(fight.request("GET")) == (401, "no_seat")
    assert "revoked" in fight.client.get(old_link).text
    assert ada.do("end_turn", by="ranger")["turn"] == ["knight"]


@pytest.mark.parametrize(("picked", "shown"), [("10.0.0.7", "10.0.0.7"), ("elsewhere.test", "192.168.1.5")])
def test_the_gm_picks_the_qr_codes_address_among_the_machines(settings, monkeypatch, picked, shown):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.7"])
    with in_process(
        create_app(settings.model_copy(update={"host": "0.0.0.0"})), client=AT_THE_TABLE
    ) as client:
        client.base_url = "http://localhost"
        code = client.post("/rooms", data={"game": "savage"}).url.path.removeprefix("/gm/")
        client.post("/address", data={"url": f"http://{picked}:8000"})
        assert f"http://{shown}:8000/j/{code}" in client.get(f"/gm/{code}").text
        assert f"<b>{shown}:8000</b>" in client.get(f"/tv/{code}").text
        monkeypatch.setattr(network, "lan_addresses", lambda: ["172.20.10.2"])
        assert f"http://172.20.10.2:8000/j/{code}" in client.get(f"/gm/{code}").text


def test_a_browser_drops_the_seats_that_matter_least(client, monkeypatch):
    monkeypatch.setattr(cookies, "MOST_SEATS", 3)
    campaign, visited, older, newer = (ApiSeat.new_room(client) for _room in range(4))
    campaign.do("set_notes", notes="played last")
    seats = [(campaign, "gm"), (visited.player(), "player"), (older, "gm"), (newer, "gm")]
    held = {f"zonedeck-{seat.code}-{role}": seat.token for seat, role in seats} | {
        "zonedeck-AAAAA-gm": "gone"
    }
    sent = {"Cookie": "; ".join(f"{name}={token}" for name, token in held.items())}
    page = client.get(f"/play/{visited.code}", headers=sent)
    dropped = {each.partition("=")[0] for each in page.headers.get_list("set-cookie") if "Max-Age=0" in each}
    assert dropped == {f"zonedeck-{older.code}-gm", "zonedeck-AAAAA-gm"}


def test_a_hidden_foe_cannot_be_told_from_nobody_by_asking_for_it(fight):
    fight.do("edit", who="orc", set={"hidden": True})
    fight.client.post(f"/j/{fight.code}")
    orc, nobody = (
        fight.client.post(f"/play/{fight.code}/wants", json={"command": {"who": who}})
        for who in ("orc", "elf")
    )
    assert (orc.status_code, orc.text.replace("orc", "elf")) == (409, nobody.text)
