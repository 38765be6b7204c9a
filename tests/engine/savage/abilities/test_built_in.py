"""What must hold of every row, so that a new one is not half added."""

import ast
import importlib
import pkgutil
from pathlib import Path

import pytest
import yaml

from app.web.rendering import catalogs
from engine.core.state.abilities.rows import Row
from engine.savage import abilities
from engine.savage.abilities.built_in import ROWS
from engine.savage.abilities.names.lexicon import LEXICON
from engine.savage.sheet.terms import TRAITS

HERE = Path(__file__).parent
TESTS = HERE.parents[2]


def names_in_cases(part):
    if isinstance(part, dict) and isinstance(part.get("edges"), list):
        yield from part["edges"]
    for each in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from names_in_cases(each)


def names_in_play():
    """In the API's spelling. The tests of recognition play nothing, and so do not count."""
    for path in (TESTS / "cases").glob("savage-*.yaml"):
        yield from names_in_cases(yaml.safe_load(path.read_text(encoding="utf-8")))
    for path in set(HERE.parent.rglob("test_*.py")) - {HERE / "test_names.py", Path(__file__)}:
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        yield from (each.value for each in nodes if isinstance(each, ast.Constant))


def test_every_row_with_effects_is_played_by_a_case_or_a_table():
    played = {str(name).partition(" ")[0] for name in names_in_play()}
    assert [key for key, row in ROWS.items() if row.effects and key not in played] == []


def test_no_table_of_rows_hides_a_row_of_another():
    modules = [each.name for each in pkgutil.walk_packages(abilities.__path__, f"{abilities.__name__}.")]
    tables = [each for name in modules for each in vars(importlib.import_module(name)).values()]
    rows = [pair for each in tables if isinstance(each, dict) for pair in each.items()]
    assert [key for key, row in rows if isinstance(row, Row) and ROWS.get(key, row) is not row] == []


def test_the_lexicon_speaks_only_of_rows_that_exist():
    assert sorted({*LEXICON.aliases, *LEXICON.wordlists} - ROWS.keys()) == []


@pytest.mark.parametrize("language", ["sv", "hu"])
def test_a_row_is_found_by_the_name_that_its_reader_is_shown(language):
    catalog = catalogs.read(TESTS.parent / "locales" / f"{language}.po")
    shown = {key: catalog.get(row.name.key, row.name.context) for key, row in ROWS.items()}
    named = {key: message.string for key, message in shown.items() if message and message.string}
    found = {key: (each := ROWS.recognise(name)) and each.id for key, name in named.items()}
    assert {key: named[key] for key in named if found[key] != key} == {}, "add them to aliases.py"


@pytest.mark.parametrize("language", ["sv", "hu"])
def test_so_is_a_trait_after_a_name(language):
    catalog = catalogs.read(TESTS.parent / "locales" / f"{language}.po")
    named = {trait: catalog.get(name.key, name.context).string for trait, name in TRAITS.items()}
    assert {
        trait: name
        for trait, name in named.items()
        if ROWS.recognise(f"Scholar ({name})").particulars.word != trait
    } == {}
