"""Templates into HTML, in the reader's language."""

from functools import cache, lru_cache
from hashlib import blake2s
from pathlib import Path

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.web.map.bearings import signpost
from app.web.map.ground import TERRAINS, ground_of, guess_terrain, terrain_of
from app.web.map.ground.paint import paint, tile
from app.web.map.lettering import ems, fit, split_number
from app.web.map.short_names import shortened
from app.web.map.silhouettes import silhouette_for, silhouette_of
from app.web.map.tokens.badges import badges_of
from app.web.map.tokens.layer import layer_of
from app.web.rendering.fast_jinja import QuickEnvironment, SharedCode
from app.web.rendering.form_layout import dress_of, laid_out
from app.web.rendering.language import NAMES, Language, language, language_of
from app.web.rendering.pieces import as_piece, as_pure
from app.web.rendering.throws import pool_of, throws_of
from engine.core.base.text import Name, Text, signed
from engine.core.odds.distributions import percent

TEMPLATES = Path(__file__).parents[3] / "templates"
_COMPILED = SharedCode()


class Part:
    """A template and what it shows, not yet in any language. Parts that are equal give the same HTML."""

    __slots__ = ("context", "template")

    def __init__(self, template: str, /, **context: object) -> None:
        self.template = template
        self.context = context

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and self.template == other.template and self.context == other.context

    def render(self, language: Language) -> Markup:
        return Markup(environment(language).get_template(self.template).render(self.context))

    def encoded(self, language_code: str) -> bytes:
        """For a worker, which cannot be sent a language."""
        return self.render(language(language_code)).encode()


class SharedPart(Part):
    """One that several pages of a room show alike. The first to be sent it renders it for them all."""

    __slots__ = ()


def page(request: Request, template: str, /, status: int = 200, **context: object) -> HTMLResponse:
    return uncached(Part(template, **context).render(language_of(request)), status)


def uncached(html: str | bytes, status: int = 200) -> HTMLResponse:
    return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})


def warm_up() -> None:
    """A template takes up to 0.1 s to compile, and no tap should wait for that."""
    jinja, *_others = [environment(language(code)) for code in NAMES]
    for template in jinja.list_templates():
        jinja.get_template(template)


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
        return Markup(sentence % {name: jinja.as_html(value) for name, value in values.items()})

    jinja = QuickEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,
        extensions=["jinja2.ext.i18n"],
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_COMPILED,
    )
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    jinja.filters.update(worded=worded, qr=_qr, digest=digest)
    jinja.globals.update(_=gettext, gettext=gettext, ngettext=ngettext, lang=language.code, languages=NAMES)
    jinja.globals.update(
        signed=signed, percent=percent, fit=fit, shortened=shortened, split_number=split_number
    )
    jinja.globals.update(ground_of=ground_of, paint=paint, tile=tile, ems=ems)
    jinja.globals.update(terrains=TERRAINS, terrain_of=terrain_of, guess_terrain=guess_terrain)
    jinja.globals.update(layer_of=layer_of, badges_of=badges_of)
    jinja.globals.update(pure=as_pure, piece=as_piece)
    jinja.globals.update(silhouette_of=silhouette_of, silhouette_for=silhouette_for, signpost=signpost)
    jinja.globals.update(pool_of=pool_of, throws_of=throws_of, laid_out=laid_out, dress_of=dress_of)
    return jinja


def digest(html: str) -> str:
    return blake2s(html.encode(), digest_size=6).hexdigest()


@lru_cache(maxsize=64)
def _qr(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3))
