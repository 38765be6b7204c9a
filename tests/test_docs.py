"""The manual's examples work, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.seats import ApiSeat, accepted

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_apis_example_runs(server):
    [example] = re.findall(r"```python\n(.*?)```", page("api.md"), re.DOTALL)
    program = [sys.executable, "-c", example.replace("http://localhost:8000", server.url)]
    assert subprocess.check_output(program, env=os.environ | {"NO_PROXY": "*"}, text=True) == "7\n"


@pytest.mark.parametrize(("game", "name"), [("savage", "Bog Stalker"), ("mutant", "Gasket")])
def test_the_examples_of_importing_are_read_whole(client, game, name):
    [example] = re.findall(rf"^ {{4}}{name}.*?\n\n", page("importing.md"), re.DOTALL | re.MULTILINE)
    read = accepted(ApiSeat.new_room(client, game).request("POST", "/imports", content=dedent(example)))
    assert ([each["name"] for each in read["combatants"]], read["notes"]) == ([name], [])


def test_links_lead_to_files():
    links = [
        (each, link) for each in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", each.read_text("utf-8"))
    ]
    assert links
    assert [link for each, link in links if not (each.parent / link).exists()] == []
