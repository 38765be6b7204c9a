import pytest

from app.rooms import seats
from tests.seats import ApiSeat, accepted, turned_down


def seat_id(seat):
    return seat.view()["seat"]["id"]


def join_by_proxy(gm):
    body, headers = {"role": "player", "name": "Remote"}, {"X-Forwarded-For": "203.0.113.9"}
    return ApiSeat(
        gm.client, gm.code, accepted(gm.client.post(f"{gm.path}/seats", json=body, headers=headers))["token"]
    )


def test_a_player_commands_only_the_heroes_that_they_have_claimed(fight):
    ada = fight.player()
    assert turned_down(ada.send("move", by="ranger", to="gate")) == (403, "forbidden")
    ada.do("claim", who="ranger")
    assert ada.do("claim", who="knight")["seat"]["claims"] == ["ranger", "knight"]
    ada.do("move", by="ranger", to="gate")
    assert turned_down(ada.send("move", by="orc", to="gate")) == (403, "forbidden")


def test_only_a_free_hero_can_be_claimed_and_only_by_a_player(fight):
    ada, bo = fight.player(claims=["ranger"]), fight.player("Bo")
    for who in ("ranger", "orc", "nobody"):
        assert turned_down(bo.send("claim", who=who)) == (409, "refused")
    for seat in (fight, fight.display()):
        assert turned_down(seat.send("claim", who="knight")) == (403, "forbidden")
    assert turned_down(bo.send("release", who="ranger")) == (403, "forbidden")
    ada.do("release", who="ranger")
    assert bo.do("claim", who="ranger")["seat"]["claims"] == ["ranger"]


def test_a_hero_that_a_player_adds_is_theirs(gm):
    view = gm.player().do("add", combatant={"name": "Mage", "side": "heroes"})
    assert view["seat"]["claims"] == list(view["combatants"])


def test_a_claim_outlasts_undo_but_not_a_new_hero_with_the_old_id(fight):
    ada = fight.player(claims=["knight"])
    fight.do("remove", who="knight")
    assert ada.view()["seat"]["claims"] == []
    fight.do("undo")
    assert ada.view()["seat"]["claims"] == ["knight"]
    fight.do("remove", who="knight")
    fight.do("add", combatant={"id": "knight", "name": "Another", "side": "heroes"})
    assert ada.view()["seat"]["claims"] == []


@pytest.mark.parametrize("do", ["undo", "redo", "start", "end_fight"])
def test_a_display_only_watches(fight, do):
    assert turned_down(fight.display().send(do)) == (403, "forbidden")


def test_a_token_opens_only_its_own_room(client, gm):
    other = ApiSeat.new_room(client)
    assert turned_down(client.get(gm.path, headers=other.headers)) == (401, "no_seat")
    assert turned_down(client.get(gm.path)) == (401, "no_seat")


def test_nobody_can_join_as_the_gm(client, gm):
    assert turned_down(client.post(f"{gm.path}/seats", json={"role": "gm"})) == (422, "malformed")


def test_a_seat_that_comes_through_a_proxy_waits_for_the_gm(fight):
    remote = join_by_proxy(fight)
    assert turned_down(remote.request("GET")) == (403, "not_admitted")
    assert turned_down(remote.send("claim", who="ranger")) == (403, "not_admitted")
    [waiting] = [seat for seat in accepted(fight.request("GET", "/seats"))["seats"] if not seat["admitted"]]
    assert waiting["name"] == "Remote"
    accepted(fight.request("POST", f"/seats/{waiting['id']}/admit"))
    assert remote.do("claim", who="ranger")["seat"]["claims"] == ["ranger"]


def test_strangers_who_wait_cannot_fill_the_room(gm, monkeypatch):
    monkeypatch.setattr(seats, "MOST_WAITING", 1)
    join_by_proxy(gm)
    with pytest.raises(AssertionError, match="409"):
        join_by_proxy(gm)
    assert gm.player().view()["seat"]["role"] == "player"


def test_a_removed_seat_loses_its_token_and_its_heroes(fight):
    ada = fight.player(claims=["ranger"])
    accepted(fight.request("DELETE", f"/seats/{seat_id(ada)}"))
    assert turned_down(ada.request("GET")) == (401, "no_seat")
    assert fight.player("Bo", claims=["ranger"]).view()["seat"]["claims"] == ["ranger"]


def test_the_gm_cannot_remove_their_own_seat(gm):
    assert turned_down(gm.request("DELETE", f"/seats/{seat_id(gm)}")) == (409, "refused")


def test_the_gm_hands_a_hero_to_another_player_but_not_to_a_display(fight):
    ada, bo = fight.player(claims=["ranger"]), fight.player("Bo")
    accepted(fight.request("PUT", "/claims/ranger", json={"seat": seat_id(bo)}))
    assert [seat.view()["seat"]["claims"] for seat in (ada, bo)] == [[], ["ranger"]]
    to_the_tv = fight.request("PUT", "/claims/ranger", json={"seat": seat_id(fight.display())})
    assert turned_down(to_the_tv) == (409, "refused")


def test_a_locked_room_keeps_its_seats_and_takes_no_more(client, gm):
    ada = gm.player()
    accepted(gm.request("PUT", "/lock", json={"locked": True}))
    assert turned_down(client.post(f"{gm.path}/seats", json={"role": "display"})) == (403, "forbidden")
    assert ada.view()["seat"]["name"] == "Ada"
    accepted(gm.request("PUT", "/lock", json={"locked": False}))
    assert gm.display().view()["seat"]["role"] == "display"


def test_only_the_gm_manages_seats(fight):
    ada = fight.player()
    for seat in (ada, fight.display()):
        for method, path, body in [
            ("GET", "/seats", None),
            ("POST", f"/seats/{seat_id(ada)}/admit", None),
            ("DELETE", f"/seats/{seat_id(fight)}", None),
            ("PUT", "/claims/ranger", {"seat": seat_id(ada)}),
            ("PUT", "/lock", {"locked": True}),
        ]:
            assert turned_down(seat.request(method, path, json=body)) == (403, "forbidden")


@pytest.mark.parametrize("between", [" ", "-", " – ", ""])
def test_a_code_opens_its_room_however_it_is_spaced(gm, between):
    typed = f" {between.join(gm.code.lower())} "
    assert gm.client.get("/join", params={"code": typed}).url.path == f"/j/{gm.code}"
    assert gm.client.get("/tv", params={"code": typed}).url.path == f"/tv/{gm.code}/table"
    assert ApiSeat(gm.client, typed, gm.token).view()["revision"] == gm.view()["revision"]
