"""The `zonedeck` command, and the real server that it starts."""

import asyncio
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn
from typer.testing import CliRunner

from app import network
from app.cli import cli, event_loop_for
from app.settings import Settings
from tests.seats import ApiSeat, skirmish


@pytest.fixture
def http(server):
    with server.client() as client:
        yield client


def zonedeck(*arguments):
    return CliRunner().invoke(cli, [str(each) for each in arguments])


def test_a_killed_server_resumes_in_the_middle_of_a_prompt(server, http):
    gm = skirmish(ApiSeat.new_room(http))
    ada = gm.player(claims=["ranger"])
    gm.do("damage", target="ranger", amount=14, key="trap")
    asked = ada.answer("yes")

    server.restart()

    assert gm.do("damage", target="ranger", amount=14, key="trap")["revision"] == asked["revision"]
    assert ada.view() == asked
    ranger = ada.answer([11, 6 + 6 + 1])["combatants"]["ranger"]
    assert (ranger["wounds"], ranger["bennies"]) == (0, 2)
    assert gm.do("undo")["combatants"]["ranger"]["bennies"] == 3


def test_the_host_can_let_a_gm_back_into_a_running_room_and_no_token_is_logged(server, http):
    gm = ApiSeat.new_room(http)
    assert gm.code in zonedeck("rooms", "--data", server.data).output

    where = ["--data", server.data, "--host", "127.0.0.1", "--port", server.port]
    link = zonedeck("gm-link", gm.code.lower(), *where).output.strip()
    assert link.startswith(server.url)
    assert http.get(link, follow_redirects=True).url.path == f"/gm/{gm.code}"

    assert f"Zonedeck is at {server.url}" in server.output()
    assert link.partition("key=")[2] not in server.output()


def test_a_link_to_no_room_is_refused(tmp_path):
    result = zonedeck("gm-link", "AAAAA", "--data", tmp_path)
    assert result.exit_code == 1
    assert "There is no room AAAAA" in result.output


def test_messages_name_the_command_as_the_host_started_it(tmp_path, monkeypatch, gm):
    monkeypatch.setenv("ZONEDECK_STARTED_AS", "python run.py")
    assert "`python run.py rooms`" in zonedeck("gm-link", "AAAAA", "--data", tmp_path).output
    for path in (f"/gm/{gm.code}", f"/gm-link/{gm.code}?key=old"):
        assert f"python run.py gm-link {gm.code}" in gm.client.get(path).text


def test_windows_gets_the_selector_loop():
    assert uvicorn.Config(None, loop=event_loop_for("win32")).get_loop_factory() is asyncio.SelectorEventLoop


def test_a_port_in_use_gets_advice(server, tmp_path):
    result = zonedeck("serve", "--host", "127.0.0.1", "--port", server.port, "--data", tmp_path)
    assert result.exit_code == 1
    assert "choose another port" in result.output


def test_the_address_for_phones_is_the_home_networks(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "WireGuard Tunnel": "192.168.9.2",
        "eth1": "10.0.0.7",
        "wlan0": "192.168.1.5",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert network.server_urls(Settings(host="0.0.0.0", port=80)) == [
        "http://192.168.1.5:80",
        "http://10.0.0.7:80",
        "http://192.168.9.2:80",
        "http://172.17.0.1:80",
    ]


@pytest.mark.parametrize("setting", Settings.model_fields)
def test_every_setting_is_documented(setting):
    hosting = Path(__file__).parents[2] / "docs" / "hosting.md"
    assert f"ZONEDECK_{setting.upper()}" in hosting.read_text(encoding="utf-8")


@pytest.mark.parametrize(("content", "cause"), [(None, "Cannot read"), (b"{", "cut off")])
def test_importing_says_what_is_wrong_with_a_file(tmp_path, content, cause):
    if content:
        (tmp_path / "room.json").write_bytes(content)
    result = zonedeck("import", tmp_path / "room.json", "--data", tmp_path)
    assert (result.exit_code, cause in result.output) == (1, True)
