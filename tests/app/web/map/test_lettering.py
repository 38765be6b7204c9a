import pytest

from app.web.map.lettering import ems, fit


@pytest.mark.parametrize(
    ("name", "width", "lines", "fitted"),
    [
        ("Skeleton Archer 12", 6, 2, ("Skeleton", "Archer 12")),
        ("Skeleton Archer 12", 6, 1, ("Archer 12",)),
        ("Skeleton 12", 5, 1, ("Skelet. 12",)),
        ("Skeleton Archer ×3", 6.5, 1, ("Archer ×3",)),
        ("Dock Thug 3", 4, 1, ("Thug 3",)),
        ("Orc Berserker 3", 3, 1, ("Orc 3",)),
        ("Cultist of Set 3", 5, 1, ("Cultist 3",)),
        ("Drone Mk II 3", 4, 1, ("Drone 3",)),
        ("Sir Aldric of the Long Marches", 7, 1, ("Sir Aldric",)),
        ("Sir Aldric of the Long Marches", 6, 2, ("Sir Aldric",)),
        ("Sir Aldric of the Long Marches", 3.5, 1, ("Aldric",)),
        ("Sir Aldric of the Long Marches 4", 4.5, 1, ("Aldric 4",)),
        ("Road robber 3", 4.5, 1, ("Robber 3",)),
        ("Hooded cave goblin", 5.5, 1, ("Cave goblin",)),
        ("Pip Quickfoot", 4, 1, ("Pip",)),
        ("The Widow Marsh", 4, 1, ("Widow",)),
    ],
)
def test_a_long_name_loses_words_but_never_its_number(name, width, lines, fitted):
    assert fit(name, width, lines) == fitted


@pytest.mark.parametrize("name", ["W" * 80, "龍" * 80, "a " * 39 + "b", "x" * 76 + " 999"])
def test_any_name_is_made_to_fit(name):
    assert all(ems(each) <= 4 for each in fit(name, 4, 2))
