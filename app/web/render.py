"""Templates into HTML, in the reader's language."""

from collections.abc import Callable, MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.web.language import NAMES, Language, language_of
from app.web.map_layout import draw_map, fit, initials
from engine.core.chances import percent
from engine.core.text import Name, Text, signed

TEMPLATES = Path(__file__).parents[2] / "templates"
MOST_REMEMBERED = 1500


class Part:
    """A template and what it shows, not yet in any language."""

    def __init__(self, template: str, /, **context: object) -> None:
        self.template = template
        self.context = context

    def render(self, language: Language) -> Markup:
        return Markup(environment(language).get_template(self.template).render(self.context))


class PurePart(Part):
    """A part that seldom changes. Its context must be hashable, as the HTML is remembered by it."""

    def render(self, language: Language) -> Markup:
        return _remembered(language, self.template, tuple(self.context.items()))


@lru_cache(maxsize=MOST_REMEMBERED)
def _remembered(language: Language, template: str, context: tuple[tuple[str, object], ...]) -> Markup:
    return Part(template, **dict(context)).render(language)


def _pure(macro: Callable[..., Markup], most: int = MOST_REMEMBERED) -> Callable[..., Markup]:
    """For a macro that depends on its arguments alone. `most` is what 200 tables show of it at once."""
    return lru_cache(maxsize=most, typed=True)(macro)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is searched at every import, and a plain dict is much quicker."""
        return {**self.globals, **(d or {})}


def page(request: Request, template: str, /, status: int = 200, **context: object) -> HTMLResponse:
    html = Part(template, **context).render(language_of(request))
    return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})


@cache
def environment(language: Language) -> Environment:
    """Each language has its own, so that imported macros need no context to speak it."""

    def worded(value: object) -> object:
        if isinstance(value, Text):
            return value.worded(language.translations)
        return value.true if isinstance(value, Name) else value

    def gettext(key: str, /, **values: object) -> Markup:
        return filled(language.translations.gettext(key), values)

    def ngettext(key: str, plural: str, num: int, /, **values: object) -> Markup:
        return filled(language.translations.ngettext(key, plural, num), {"num": num} | values)

    def filled(sentence: str, values: dict[str, object]) -> Markup:
        return Markup(sentence) % {name: worded(value) for name, value in values.items()}

    jinja = _Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,
        extensions=["jinja2.ext.i18n"],
        auto_reload=False,
    )
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    jinja.filters.update(worded=worded, qr=_qr)
    jinja.globals.update(_=gettext, gettext=gettext, ngettext=ngettext, lang=language.code, languages=NAMES)
    jinja.globals.update(signed=signed, percent=percent, draw_map=draw_map, fit=fit, initials=initials)
    jinja.globals.update(pure=_pure)
    return jinja


@lru_cache(maxsize=64)
def _qr(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3))
