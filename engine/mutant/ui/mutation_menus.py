"""A mutation as the editor's menus, with a part for each of its uses."""

from collections.abc import Callable
from typing import get_args

from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key, ngettext, verbatim
from engine.core.state.abilities.ability import MOST_EFFECTS
from engine.core.state.abilities.timed import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, span_of
from engine.core.ui.abilities.blanks import Blanks, Sentence
from engine.core.ui.abilities.cards import CardDraft, CardPart, Press
from engine.core.ui.abilities.sentence_menus import as_draft
from engine.core.ui.abilities.wording import named
from engine.mutant.sheet.mutation import MOST_POINTS, MOST_USES, Answering, Mutation, MutationMode, worded
from engine.mutant.sheet.terms import RANGES
from engine.mutant.sheet.vocabulary import KINDS, VOCABULARY
from engine.mutant.ui.labels import WORDS
from engine.mutant.ui.mutation_words import WORKINGS, lines_of

Sentences = Callable[[Blanks], list[Sentence]]
TIMINGS = {"action": _("An action"), "extra": _("No action"), "reaction": _("A reaction")}
SPANS = (1, 2, 3, 5, 5 * ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, ROUNDS_A_DAY)


def mutation_card(draft: Blanks, source: Json | None, sentences: Sentences) -> CardDraft:
    if "is_drawn" not in draft.given:
        uses = [_as_draft(each) for each in Mutation.model_validate(source).uses] if source else [{}]
        draft = Blanks(draft.at, draft.given | {"uses": uses}, [])
    rows = draft.rows_left("uses", "remove_use", "new_use")[:MOST_USES] or [{}]
    parts: list[CardPart] = []
    modes: list[Json] = []
    for place, row in enumerate(rows):
        blanks = Blanks(f"{draft.at}.uses.{place}", row, [])
        fields, grants = _fields(blanks), sentences(blanks)
        modes.append(
            fields | {"id": _id(blanks, fields, modes), "grants": [e.effect for e in grants if e.effect]}
        )
        removal = Press(f"{draft.at}.remove_use", str(place), _("Remove this use")) if rows[1:] else None
        title = worded(fields["name"]) if fields["name"] else _("{thing} {n}", thing=_("Use"), n=place + 1)
        parts.append(CardPart(blanks.at, title, blanks.phrases, grants, len(grants) < MOST_EFFECTS, removal))
    more = Press(f"{draft.at}.new_use", "on", _("Add a use")) if len(rows) < MOST_USES else None
    card = CardDraft([], 0, parts, None, more, {"is_drawn": True})
    if fault := next((each.words for part in parts for each in part.sentences if not each.effect), None):
        return card._replace(why_not=fault)
    head = {
        "name": draft.sent("name").strip() or "?",
        "note": draft.sent("text"),
        "locked": bool(source and source.get("locked")),
    }
    try:
        with labelling(WORDS), validating():
            mutation = Mutation.model_validate(head | {"modes": modes})
    except Malformed as malformed:
        return card._replace(why_not=malformed.text)
    return card._replace(sheet=mutation.model_dump(mode="json"), words=lines_of(mutation))


def _fields(blanks: Blanks) -> Json:
    blanks.begin(_("Name"))
    blanks.hidden("id", blanks.sent("id"))
    fields: Json = {
        "name": blanks.text("name", _("Name")),
        "note": blanks.text("note", _("What it does"), hint=_("What it does")),
    }
    blanks.begin(_("When"))
    timing = blanks.menu("timing", _("When"), TIMINGS)
    fields |= {"reaction": timing == "reaction", "extra": timing == "extra"}
    if timing != "reaction":
        fields |= _aim(blanks) | _harm(blanks)
    blanks.begin(_("Special rule"))
    fitting = {
        str(key): each for key, each in WORKINGS.items() if (key in get_args(Answering)) == fields["reaction"]
    }
    plain = _("Stops 1 damage a point, after armour.") if fields["reaction"] else _("none")
    fields["works"] = blanks.menu("works", _("Special rule"), {"": plain, **fitting}) or None
    if blanks.rows("sentences") or blanks.sent("more"):
        blanks.begin(_("Duration"))
        own = (
            [int(blanks.sent("rounds"))]
            if blanks.sent("rounds").isdecimal() and len(blanks.sent("rounds")) < 7
            else []
        )
        spans = {str(each): span_of(each) for each in sorted({*SPANS, *own})}
        fields["rounds"] = (
            blanks.menu("rounds", _("Duration"), {"": _("until the conflict ends"), **spans}) or None
        )
    return fields


def _aim(blanks: Blanks) -> Json:
    costs = {str(n): ngettext("{n} point", "{n} points", n) for n in range(1, MOST_POINTS + 1)}
    cost = blanks.menu("cost", _("Cost"), {"": _("more for each point"), **costs})
    blanks.begin(_("Range"))
    ranges: dict[str, Text] = {str(key): each for key, each in RANGES.items()}
    return {
        "cost": cost or None,
        "range": blanks.menu("range", _("Range"), {"": verbatim("–"), **ranges}) or None,
        "on_humanoids": blanks.toggle("on_humanoids", _("only on humanoids")),
        "is_shared": blanks.toggle("is_shared", _("can be shared")),
    }


def _harm(blanks: Blanks) -> Json:
    blanks.begin(_("Trauma"))
    trauma = blanks.menu("trauma", _("Trauma"), {"": _("none"), **KINDS})
    fields: Json = {
        "trauma": trauma or None,
        "per_mp": blanks.number("per_mp", _("For a point"), range(1, 6), 1),
    }
    if trauma == "damage":
        known, sent = VOCABULARY.sources, as_key(blanks.sent("source"))
        sources = {"": _("no source"), **known, **({sent: named(known, sent)} if sent else {})}
        fields["source"] = blanks.menu("source", _("Source"), sources) or None
        fields["ignores_armor"] = blanks.toggle("ignores_armor", _("Ignores armour"))
    return fields


def _id(blanks: Blanks, fields: Json, earlier: list[Json]) -> str:
    """One that does trauma goes by its kind."""
    taken = {each["id"] for each in earlier}
    wanted = [blanks.sent("id"), fields.get("trauma"), *(f"use_{n}" for n in range(1, MOST_USES + 1))]
    return str(next(each for each in wanted if each and each not in taken))


def _as_draft(mode: MutationMode) -> Json:
    """As its blanks would send it."""
    timing = "reaction" if mode.reaction else "extra" if mode.extra else "action"
    return mode.model_dump(exclude={"grants"}) | {
        "timing": timing,
        "sentences": [as_draft(each) for each in mode.grants],
    }
