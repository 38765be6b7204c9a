"""A piece's gap is numbered for one page, and a pure macro's HTML is shared by all."""

import pytest

from app.web.rendering.language import language
from app.web.rendering.pieces import cut
from app.web.rendering.render import environment

MACROS = """
{%- macro name(who) %}<b>{{ who }}</b>{% endmacro %}{% set name = piece(name) %}
{%- macro greeting(who) %}Hail, {{ name(who) }}{% endmacro %}{% set greeting = pure(greeting) %}
{%- macro cheer(who) %}Go, {{ who }}{% endmacro %}{% set cheer = piece(pure(cheer)) -%}
"""


def template(source):
    return environment(language("en")).from_string(MACROS + source)


@pytest.mark.parametrize("draw", [cut, lambda render: render()], ids=["a push", "a first load"])
def test_a_pure_macro_that_calls_a_piece_raises(draw):
    with pytest.raises(RuntimeError, match="pure macro calls the piece <Macro 'name'>"):
        draw(template("{{ greeting('Ranger') }}").render)
    assert template("{{ name('Ranger') }}").render() == "<b>Ranger</b>"


def test_a_pure_macro_can_be_a_piece():
    frame, pieces = cut(template("{{ cheer('Ranger') }} {{ name('Knight') }}").render)
    assert frame == "<!--0--> <!--1-->"
    assert [each.render() for each in pieces] == ["Go, Ranger", "<b>Knight</b>"]
