"""Where a form's fields go."""

import pytest

from app.web.rendering.form_layout import dress_of, laid_out
from engine.core.base.text import verbatim
from engine.core.ui.widgets import Field, Form, Option

CAST = {"ada", "bo", "orc"}


def field(name, kind, *values, rare=False):
    options = tuple(Option(value, verbatim(value)) for value in values)
    return Field(name, kind, verbatim(name), options, rare=rare)


def layout_of(*fields):
    return laid_out(Form({}, list(fields), verbatim("Go")), CAST)


def names(fields):
    return [name for name, _field in fields]


def test_every_field_has_one_place():
    dice = field("dice", "chips", "rolled", "typed", rare=True)
    layout = layout_of(
        field("target", "targets", "orc"),
        field("weapon", "chips", "bow"),
        field("wild", "toggle", rare=True),
        field("helpers[]", "ticks", "bo", rare=True),
        field("factors[]", "ticks", "risky"),
        dice,
    )
    places = [names(each) for each in (layout.leading, layout.aimed, layout.toggles, layout.rare)]
    assert names(layout.factors) == ["factors[]"]
    assert (places, layout.dice) == ([["weapon"], ["target"], ["wild"], ["helpers[]"]], dice)


@pytest.mark.parametrize(
    ("kind", "values", "is_aimed"),
    [
        ("targets", [], True),
        ("ticks", ["ada", "orc"], True),
        ("menu", ["", "orc"], True),
        ("menu", [""], False),
        ("menu", ["yard", "jetty", "orc"], False),
        ("ticks", ["outnumbered", "risky"], False),
    ],
)
def test_a_field_is_aimed_if_its_options_are_combatants(kind, values, is_aimed):
    assert bool(layout_of(field("some", kind, *values)).aimed) == is_aimed


def test_fields_that_each_pick_an_item_of_one_list_are_numbered():
    layout = layout_of(field("picks[]", "chips", "a"), field("picks[]", "chips", "a"))
    assert names(layout.leading) == ["picks.0", "picks.1"]


def test_what_a_deed_is_done_with_is_a_card_unless_the_list_is_long():
    fields = [
        field("weapon", "chips"),
        field("weapon", "menu"),
        field("actions", "chips"),
        field("at", "chips"),
    ]
    assert [dress_of(each) for each in fields] == ["cards", "menu", "segments", "chips"]
