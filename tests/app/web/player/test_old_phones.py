"""Whatever a phone loads must be understood by iOS 15.4 and Chrome 108. A newer browser would never tell."""

import pytest

from tests.seats import ApiSeat
from tests.too_new import loaded_by, too_new

# What only refines may stay, as an old phone skips it: `text-wrap`, `overscroll-behavior`, a call with `?.`.
TOO_NEW = {
    "css": [
        r"&|\{[^{}@]*;[^{};]*\{",  # nesting
        r"@(container|property|scope|starting-style)",
        r"@media[^{]*[<>]",
        r"(?<![\w-])(color-mix|light-dark|(ok)?l(ab|ch)|anchor|round|mod|abs|pow|sqrt|sin|cos|tan|linear)\(",
        r"\(from ",
        r"\d(cq(w|h|i|b|min|max)|r?lh|cap)\b",
        r"(?<!:is\():(modal|open|popover-open|user-(in)?valid|dir|details-content)\b",  # `:is` forgives
        r":nth-[\w-]+\([^)]* of ",
        r"\bsubgrid\b|(?<!overflow: hidden; )overflow(-[xy])?:\s*clip",
        r"[{;]\s*(container(-type)?|offset-path|field-sizing|position-area)\s*:",
        *(
            rf"\{{(?![^}}]*-webkit-{name})[^}}]*\s{name}\b"
            for name in ("backdrop-filter", "mask", "user-select")
        ),
    ],
    "js": [
        r"\(\?<[=!]|\bstatic\s*\{",
        r"\.(toSorted|toReversed|toSpliced|with|groupBy|fromAsync|withResolvers|union|intersection)\(",
        r"\.(requestSubmit|checkVisibility|showPicker|(show|hide|toggle)Popover|vibrate)\(",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(",
        r"\b(AbortSignal\.(any|timeout)|URL\.(canParse|parse)|requestIdleCallback|OffscreenCanvas)\(",
        r"\.(userActivation|clipboard)\.|\.inert\b|\.randomUUID\(",
        r":(modal|popover-open|user-(in)?valid)\b",
    ],
}


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_phone_loads_nothing_too_new(client, game):
    gm = ApiSeat.new_room(client, game, sample=True)
    sources = loaded_by(client, "/") | loaded_by(client, f"/j/{gm.code}")
    client.cookies.set(f"zonedeck-{gm.code}-player", gm.player().token)
    sources |= loaded_by(client, f"/play/{gm.code}")
    assert {"/static/css/front.css", "/static/js/join.js", "/static/js/commands.js"} <= sources.keys()
    assert {url: found for url, source in sources.items() if (found := too_new(TOO_NEW, url, source))} == {}


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("css", "a { &:hover { color: red; } }"),
        ("css", "a { color: red; b { color: blue; } }"),
        ("css", "a { color: color-mix(in srgb, red, blue); }"),
        ("css", "@container (min-width: 9em) { a { color: red; } }"),
        ("css", "@media (width < 30em) { a { color: red; } }"),
        ("css", "a { height: 2lh; }"),
        ("css", "a { user-select: none; }"),
        ("js", "form.requestSubmit()"),
        ("js", "toast.showPopover()"),
        ("js", "/(?<!a)b/"),
    ],
)
def test_what_is_too_new_is_found(kind, source):
    assert too_new(TOO_NEW, kind, source)
