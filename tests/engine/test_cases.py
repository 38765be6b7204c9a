"""Worked fights with known results. tests/cases/README.md gives the format."""

from collections import defaultdict
from pathlib import Path

import pytest
import yaml

from engine.core.base.errors import Malformed, Refusal
from tests.engine.kit import Room

SCRIPT_KEYS = {"dice", "cards", "answers", "needs", "refused", "expect", "never_asked", "offered"}
CARDS_IN_ORDER = [rank + suit for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6"] for suit in "DC"]


def all_cases():
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.yaml")):
        file = yaml.safe_load(path.read_text(encoding="utf-8"))
        for case in file["cases"]:
            yield pytest.param(file, case, id=f"{path.stem}: {case['name']}")


@pytest.mark.parametrize(("file", "case"), list(all_cases()))
def test_case(file, case):
    typed = {"dice": "typed"} | ({"cards": "typed"} if file["game"] == "savage" else {})
    room = Room(file["game"], **typed | file.get("options", {}) | case.get("options", {}))
    if zone_map := case.get("map", file.get("map")):
        room.do("set_map", **zone_map)
    for who, changes in case["cast"].items():
        sheet = file["sheets"][changes.get("like", who)] | changes | {"id": who, "name": who.title()}
        room.do("add", combatant={field: value for field, value in sheet.items() if field != "like"})
    for number, step in enumerate(case["steps"], start=1):
        try:
            play(room, step)
        except BaseException as failure:
            failure.add_note(f"step {number}: {step}\n" + "\n".join(room.said()[-12:]))
            raise


def play(room, step):
    command = {key: value for key, value in step.items() if key not in SCRIPT_KEYS}
    if step.get("refused"):
        with pytest.raises((Refusal, Malformed) if step["refused"] == 422 else Refusal):
            room.send(command)
    else:
        answer_everything(room.send(command), step)
    view = room.view()
    for key, wanted in step.get("expect", {}).items():
        holds({key: wanted}, view["combatants"] if key in view["combatants"] else view)


def answer_everything(room, step):
    script, needs = scripted(step), dict(step.get("needs", {}))
    offered = defaultdict(list)
    while prompts := room.view()["prompts"]:
        prompt = prompts[0]
        who, kind = prompt["for"], prompt["kind"]
        assert kind not in as_list(step.get("never_asked", []))
        if kind == "dice":
            if "needs" in prompt and who in needs:
                assert prompt["needs"] == needs.pop(who)
            assert all(script[who, die] for die in prompt["dice"]), f"no more dice for {prompt}"
            value = [script[who, die].pop(0) for die in prompt["dice"]]
        elif kind == "card" and "cards" not in step:
            value = CARDS_IN_ORDER[list(room.scene.combatants).index(who)]
        else:
            offered[who, kind].append(" ".join(prompt.get("choices", [])))
            usual = prompt["choices"][1] if kind == "table" else prompt.get("default")
            value = script[who, kind].pop(0) if script[who, kind] else usual
        room.do("answer", prompt=prompt["id"], value=value)
    assert not needs
    assert not {asked: left for asked, left in script.items() if left}
    for who, kinds in step.get("offered", {}).items():
        assert {kind: offered[who, kind] for kind in kinds} == {k: as_list(v) for k, v in kinds.items()}


def scripted(step):
    script = defaultdict(list)
    for who, text in step.get("dice", {}).items():
        for die, faces in (token.split("=") for token in text.split()):
            script[who, die] += map(int, faces.split("/"))
    for who, text in step.get("cards", {}).items():
        script[who, "card"] += text.split()
    for who, answers in step.get("answers", {}).items():
        for kind, values in answers.items():
            script[who, kind] += [{"True": "yes", "False": "no"}.get(str(v), str(v)) for v in as_list(values)]
    return script


def holds(wanted, found):
    if isinstance(found, list):
        found = {item["id"]: item for item in found}
    for key, value in wanted.items():
        if key == "has":
            assert set(as_list(value)) <= set(found["conditions"])
        elif key == "lacks":
            assert not set(as_list(value)) & set(found["conditions"])
        elif key in ("conditions", "engaged", "turn"):
            assert sorted(found[key]) == sorted(as_list(value)), key
        elif isinstance(value, dict):
            holds(value, found[key])
        else:
            assert found[key] == value, key


def as_list(value):
    return value if isinstance(value, list) else [value]
