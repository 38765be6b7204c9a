"""What each release stored opens whole, and its fights go on from the question at which they stopped."""

import json
import zipfile
from pathlib import Path

import pytest

from app.server import create_app
from tests.seats import ApiSeat, accepted
from tests.servers import in_process

RELEASES = sorted(Path(__file__).parent.glob("*.zip"))
# Up to 0.2.0 these stopped to ask for a number that today's rules ask for later, or never.
PLAYED_OTHERWISE = {f"mutant-{each}" for each in ("strength", "agility", "wits", "empathy")}
BEFORE_VERSION_2 = ("1", "2")


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def frozen(request):
    with zipfile.ZipFile(request.param) as archive:
        yield archive


def rooms_of(frozen):
    rooms = json.loads(frozen.read("seen.json"))
    for name, room in rooms.items() if Path(frozen.filename).stem in BEFORE_VERSION_2 else []:
        room["view"]["is_cancelled"] = name in PLAYED_OTHERWISE
        for who in room["view"]["combatants"].values():
            for power in who.get("powers", []):
                power["area"] |= power["name"] == "Confusion"
    for who in (who for room in rooms.values() for who in room["view"]["combatants"].values()):
        for running in (each for each in who.get("effects", []) if "until" in each):
            running["until_now"], running["rounds_bought"] = running.pop("until"), running.pop("rounds")
    return rooms.items()


def holds(now, then):
    """A later release may know more, but never less."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def with_the_words_of_version_3(now, round_now=0):
    """What a power modifies, and until when, read back from its effects and its clock."""
    if isinstance(now, list):
        return [with_the_words_of_version_3(each, round_now) for each in now]
    if not isinstance(now, dict):
        return now
    now = {key: with_the_words_of_version_3(each, round_now) for key, each in now.items()}
    if "renewal" in now:
        until = now["rounds"] and max(1, round_now) + now["rounds"] - 1
        now |= {"until_now": until, "rounds_bought": now["renewal"]}
    effects = now.get("grants", now.get("effects") if "renewal" in now else None)
    return now if effects is None else {**modified_by(effects, now.get("choice")), **now}


def modified_by(effects, choice):
    if not effects:
        return {"modifies": None, "amount": 0, "trait": None}
    first, tags = effects[0], {tag for each in effects for tag in each.get("when", [])}
    wards = {(): choice, ("melee", "ranged"): "attacks"}
    kinds = tuple(sorted(tags & {"melee", "ranged"}))
    if first.get("reach") == "opponent":
        modifies = wards[kinds] if kinds in wards else kinds[0]
    else:
        modifies = {"trait": "die", "roll": "trait"}.get(first["on"], first["on"])
    trait = next((tag.removeprefix("trait:") for tag in tags if tag.startswith("trait:")), None)
    return {"modifies": modifies, "amount": first["do"]["amount"], "trait": trait}


def check_goes_on(name, gm, then):
    view = with_the_words_of_version_3(gm.view(), then["round"])
    if then.get("is_cancelled"):
        assert "give its command again" in view["log"][-1]["lines"][0]["text"], name
        assert (view["prompts"], list(view["combatants"])) == ([], list(then["combatants"])), name
        return
    for part in ("round", "turn", "order", "zones", "links", "combatants", "title"):
        assert holds(view[part], then[part]), (name, part)
    assert [each["id"] for each in view["log"]] == [each["id"] for each in then["log"]], name
    assert [each["kind"] for each in view["prompts"]] == [each["kind"] for each in then["prompts"]], name
    assert list(view["scenes"].values()) == list(then["scenes"].values()), name
    for portrait in filter(None, (each["portrait"] for each in view["combatants"].values())):
        assert gm.client.get(f"/pictures/{portrait}").is_success
    if picture := then.get("picture"):
        assert (view["picture"], gm.client.get(f"/pictures/{picture['id']}").status_code) == (picture, 200)
    assert gm.client.get(f"/gm-link/{gm.code}?key={gm.token}").is_success
    gm.client.cookies.clear()
    for prompt in view["prompts"][:1]:
        after = gm.answer({"dice": "roll", "card": "2C"}.get(prompt["kind"]) or prompt["default"])
        assert prompt["id"] not in [each["id"] for each in after["prompts"]], name


def test_there_is_a_frozen_release():
    assert RELEASES


def test_a_frozen_database_opens(frozen, settings):
    frozen.extract("zonedeck.sqlite3", settings.data)
    with in_process(create_app(settings)) as client:
        for name, room in rooms_of(frozen):
            gm = ApiSeat(client, room["code"], room["token"])
            check_goes_on(name, gm, room["view"])
            if name.endswith("campaign"):
                assert "Cursed" in json.dumps(gm.do("redo")["combatants"])
                assert any(seat["claims"] for seat in accepted(gm.request("GET", "/seats"))["seats"])


def test_frozen_exports_open(frozen, client):
    for name, room in rooms_of(frozen):
        made = accepted(client.post("/api/room-files", content=frozen.read(f"{name}.json")))
        gm = ApiSeat(client, made["code"], made["token"])
        exported = accepted(gm.request("GET", "/exports/room"))
        library = with_the_words_of_version_3(exported.get("library", []))
        assert holds(library, json.loads(frozen.read(f"{name}.json")).get("library", []))
        check_goes_on(name, gm, room["view"])
