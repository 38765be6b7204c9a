"""One effect as a sentence of menus: when, if, for whom, then, and within what limits."""

from collections.abc import Mapping
from typing import get_args

from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key
from engine.core.state.abilities.effect import Effect, Limit, Period
from engine.core.state.abilities.vocabulary import Words
from engine.core.ui.abilities import deed_menus
from engine.core.ui.abilities.blanks import Blanks, MenuSection, Sentence
from engine.core.ui.abilities.deed_menus import REMOVE, DeedMenus
from engine.core.ui.abilities.listing import AbilityBook
from engine.core.ui.abilities.wording import WHOM, case, how_often, named, said, whom

MOST_CASES = 30
LABELS = {"amount": _("How much"), "source": _("Source"), "word": _("Which")}


def as_draft(effect: Effect) -> Json:
    """As its blanks would send it."""
    return {
        "on": effect.on,
        "made_for": effect.on,
        "when": [{"tag": tag} for tag in effect.when],
        "unless": [{"tag": tag} for tag in effect.unless],
        "reach": effect.reach,
        **deed_menus.as_draft(effect.do),
        "uses": _as_choice(effect.uses) if effect.uses else "",
        "cost": effect.cost.of if effect.cost else "",
        "price": effect.cost.amount if effect.cost else None,
        "is_judged": effect.is_judged,
    }


class SentenceMenus:
    """Menus offer what the rules look at there. What else an effect came with stays until it is moved.

    `at_hand` has more members for the open families, such as the bearer's own weapons.
    """

    def __init__(self, book: AbilityBook, at: str, given: object, at_hand: Mapping[str, Words]) -> None:
        self.book, self.words, self.at_hand = book, book.vocabulary, at_hand
        self.blanks = Blanks(at, given, [])
        self.is_unfinished = False
        self.point = self._point()
        self.moment = self.words.points[self.point]
        self.is_shared = self.moment.is_an_event or self.point in self.words.shared_points
        if self.blanks.sent("made_for") != self.point:
            forgotten = ("reach", *(() if self._has_limits else ("uses", "cost", "is_judged")))
            self.blanks.given = {key: each for key, each in self.blanks.given.items() if key not in forgotten}

    def sentence(self) -> Sentence:
        fields = {
            "on": self.point,
            **self._cases(),
            "reach": self._reach(),
            "do": self._deed(),
            **self._limits(),
        }
        phrases = self.blanks.phrases
        if self.is_unfinished:
            return Sentence(phrases, None, _("Type the name that is missing."))
        try:
            with labelling(LABELS), validating():
                (effect,) = self.book.model.model_validate({"name": "?", "effects": [fields]}).effects
        except Malformed as malformed:
            return Sentence(phrases, None, malformed.text)
        return Sentence(phrases, effect, said(self.words, effect))

    @property
    def _has_limits(self) -> bool:
        return self.moment.is_an_event or self.point in self.words.tapped_points

    def _point(self) -> str:
        rolls: dict[str, Text] = {}
        events: dict[str, Text] = {}
        numbers: dict[str, Text] = {}
        for key, moment in self.words.points.items():
            among = events if moment.is_an_event else rolls if key in self.words.tapped_points else numbers
            among[key] = moment.words
        sections = [
            MenuSection(_("Rolls"), rolls),
            MenuSection(_("Events"), events),
            MenuSection(_("Numbers"), numbers),
        ]
        self.blanks.begin(_("When"))
        point = self.blanks.menu("on", _("When"), sections)
        self.blanks.hidden("made_for", point)
        return point

    def _cases(self) -> Json:
        self.blanks.begin(_("If"))
        when = self._tags("when", _("If"), _("if…"), _("and…"))
        if self._sent_tags("unless"):
            self.blanks.begin(_("Unless"))
        return {"when": when, "unless": self._tags("unless", _("Unless"), _("unless…"), _("or…"))}

    def _sent_tags(self, key: str) -> list[Json]:
        """Less those that mean nothing at this point. A family with no member awaits a typed one."""
        rows = {(str(each.get("tag")), str(each.get("word"))): each for each in self.blanks.rows(key)}
        return [row for (tag, _word), row in rows.items() if self._is_possible(tag)][:MOST_CASES]

    def _is_possible(self, tag: str) -> bool:
        return self.words.is_given(f"{tag}?" if tag.endswith(":") else tag, self.moment)

    def _tags(self, key: str, label: Text, first: Text, further: Text) -> list[str]:
        rows = self._sent_tags(key)
        tags = [self._tag(self.blanks.row(key, place, each), label) for place, each in enumerate(rows)]
        if len(rows) < MOST_CASES:
            self.blanks.row(key, len(rows)).spare("tag", further if rows else first, self._tag_sections())
        return tags

    def _tag(self, blanks: Blanks, label: Text) -> str:
        tag = blanks.sent("tag")
        name, colon, member = tag.partition(":")
        shown = self._lead_in(name) if colon and not member else case(self.words, tag)
        blanks.menu("tag", label, [MenuSection(None, REMOVE), *self._tag_sections(tag)], shown={tag: shown})
        if member or not colon:
            return tag
        typed = as_key(blanks.text("word", _("Which")))
        self.is_unfinished |= not typed
        return tag + typed

    def _lead_in(self, family: str) -> Text:
        return Text(self.words.families[family].words.key, values={"what": "…"})

    def _tag_sections(self, chosen: str = "") -> list[MenuSection]:
        own = (
            each for each in self.words.everywhere if self.is_shared or each not in self.words.of_the_scene
        )
        chosen_name, _colon, chosen_member = chosen.partition(":")
        names = {*self.moment.tags, *own, chosen_name}
        sections = []
        for name, family in ((key, each) for key, each in self.words.families.items() if key in names):
            members = {**self.at_hand.get(name, {}), **family.members}
            if name == chosen_name and chosen_member:
                members.setdefault(chosen_member, named(members, chosen_member))
            members |= {"": _("type a name…")} if family.is_open else {}
            sections.append(MenuSection(self._lead_in(name), {f"{name}:{k}": e for k, e in members.items()}))
        plain = {key: each for key, each in self.words.tags.items() if key in names}
        return [*sections[:1], MenuSection(_("Circumstances"), plain), *sections[1:]]

    def _reach(self) -> str:
        """An event that has tags is a blow or the like, which has another party and is usually about them."""
        has_an_opponent = bool(self.moment.tags) or any(
            (each.on, each.reach) == (self.point, "opponent") for each in self.book.built_in_effects
        )
        possible = [each for each in WHOM if each != "opponent" or has_an_opponent] if self.is_shared else []
        offered = [each for each in WHOM if each in ("self", self.blanks.sent("reach"), *possible)]
        if offered == ["self"]:
            return "self"
        self.blanks.begin(_("For whom"))
        usual = "opponent" if self.moment.is_an_event and has_an_opponent else "self"
        return self.blanks.menu(
            "reach", _("For whom"), {str(e): whom(self.moment, e) for e in offered}, usual
        )

    def _deed(self) -> Json:
        self.blanks.begin(_("Then"))
        return DeedMenus(self.book, self.point).deed(self.blanks)

    def _limits(self) -> Json:
        blanks = self.blanks
        if not (self._has_limits or any(map(blanks.given.get, ("uses", "cost", "is_judged")))):
            return {}
        blanks.begin(_("Limits"))
        limits = {
            _as_choice(e): e
            for per in get_args(Period)
            for n in range(1, 10)
            for e in [Limit(times=n, per=per)]
        }
        usual = {key: how_often(e) for key, e in limits.items() if e.times <= 3 or key == blanks.sent("uses")}
        uses = limits.get(blanks.menu("uses", _("How often"), {"": _("every time"), **usual}))
        costs = {key: _("costs {what}", what=each) for key, each in self.words.costs.items()}
        of = blanks.menu("cost", _("Cost"), {"": _("at no cost"), **costs})
        cost = {"of": of, "amount": blanks.number("price", _("How much"), range(1, 11), 1)} if of else None
        return {"uses": uses, "cost": cost, "is_judged": blanks.toggle("is_judged", _("the table judges"))}


def _as_choice(uses: Limit) -> str:
    return f"{uses.times}:{uses.per}"
