"""Whatever the TV loads must be understood by Chromium 69. A newer browser would never tell."""

import re

import pytest

from tests.servers import TABLE
from tests.too_new import loaded_by, too_new

# What only refines may stay, as an old browser skips it: `gap`, `text-wrap`, a rule for `:focus-visible`.
TOO_NEW = {
    "css": [
        r":(has|is|where)\(",
        r":not\([^)]*[, >]",
        r"(?<![\w-])(min|max|clamp|color-mix|oklch|oklab|light-dark)\(",
        r"[{;]\s*(inset|aspect-ratio|scale|rotate|translate|(margin|padding|border|inset)-(block|inline))\s*:",
        r"\d([dsl]v[hw]|cq[whi]|lh)\b",
        r"@(container|layer|property|scope|starting-style)|&",
        r"overflow(-[xy])?:\s*clip",
        r"prefers-color-scheme[^{]*\{\s*(?!\s|:root:not\(\.always-dark\))",
    ],
    "js": [
        r"\?\.(?!\d)|\?\?|\|\|=|&&=",
        r"\b\d+_\d",
        r"\.(at|findLast|fromEntries|getAnimations|matchAll|replaceAll|replaceChildren|toSorted)\(",
        r"\b(globalThis|structuredClone|queueMicrotask|htmx)\b",
        r":(has|is|where)\(",
    ],
}


@pytest.mark.parametrize("path", ["/tv", "/tv/{code}"])
def test_the_tv_loads_nothing_too_new(gm, path):
    sources = loaded_by(gm.client, path.format(code=gm.code))
    assert "/static/css/tv/screen.css" in sources
    for url, source in sources.items():
        assert too_new(TOO_NEW, url, source) == [], url
        if "/css/tv/" in url:
            assert not re.search(r"[{;]\s*(row-|column-)?gap:", source), f"{url} counts on gaps in a flex box"


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("css", "a:has(b) { color: red; }"),
        ("css", "a { width: min(1px, 2vw); }"),
        ("css", "a { inset: 0; }"),
        ("css", "@media (prefers-color-scheme: light) { a { color: red; } }"),
        ("js", "a?.b"),
        ("js", "wait(10_000)"),
    ],
)
def test_what_is_too_new_is_found(kind, source):
    assert too_new(TOO_NEW, kind, source)


def test_the_policy_names_the_tvs_own_socket_and_no_other(gm):
    def connections(path, **headers):
        policy = gm.client.get(path, headers=headers).headers["Content-Security-Policy"]
        return policy.partition("connect-src ")[2]

    table = f"/tv/{gm.code}/table"
    assert connections(table) == f"'self' ws://{TABLE} wss://{TABLE}"
    assert connections(table, host=f"{TABLE}:80; script-src *") in ("", "'self'")
    assert connections(table, host="elsewhere.example") == ""
    assert connections("/") == ""
