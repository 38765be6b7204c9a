"""Where on a form each of its fields goes, and what it looks like."""

from collections.abc import Container
from typing import NamedTuple

from engine.core.ui.widgets import Field, Form

# A field, and the name that it is sent under.
SentField = tuple[str, Field]

# What an action is done with, and the choices whose options say what they are.
CARDS = ("weapon", "power", "mutation")
# Many small things to buy, which a phone keeps to one row.
PRICES = ("modifiers[]",)
SEGMENTS = ("actions",)


class FormLayout(NamedTuple):
    """The `leading` fields say what is done, the `aimed` ones to whom, and the `factors` what counts."""

    leading: list[SentField]
    aimed: list[SentField]
    factors: list[SentField]
    toggles: list[SentField]
    dice: Field | None
    rare: list[SentField]


def laid_out(form: Form, cast: Container[str]) -> FormLayout:
    layout = FormLayout([], [], [], [], None, [])
    for place, field in enumerate(form.fields):
        named = (_name(field, place), field)
        if field.name == "dice":
            layout = layout._replace(dice=field)
        elif field.kind == "toggle":
            layout.toggles.append(named)
        elif field.rare:
            layout.rare.append(named)
        elif _offers_combatants(field, cast):
            layout.aimed.append(named)
        else:
            (layout.factors if field.kind == "ticks" else layout.leading).append(named)
    return layout


def dress_of(field: Field) -> str:
    if field.name in PRICES:
        return "prices"
    if field.kind == "chips" and field.name in CARDS:
        return "cards"
    return "segments" if field.kind == "chips" and field.name in SEGMENTS else field.kind


def _name(field: Field, place: int) -> str:
    """Several fields can each pick one item of a list. Radios need a name each, so these are numbered."""
    is_item = field.name.endswith("[]") and field.kind != "ticks"
    return f"{field.name[:-2]}.{place}" if is_item else field.name


def _offers_combatants(field: Field, cast: Container[str]) -> bool:
    """One option may stand for nobody."""
    if field.kind not in ("ticks", "menu"):
        return field.kind == "targets"
    known = sum(option.value in cast for option in field.options)
    return known >= max(1, len(field.options) - 1)
