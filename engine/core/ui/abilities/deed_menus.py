"""The "then" of a sentence: the deeds that make sense at a point, each with its own blanks."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key, verbatim
from engine.core.state.abilities.effect import Deed, Gain, Harm, Ignore, Procedure, Resist
from engine.core.ui.abilities.blanks import Blanks, MenuSection
from engine.core.ui.abilities.listing import AbilityBook
from engine.core.ui.abilities.wording import named

KINDS = {
    "add": _("add"),
    "step": _("change the die type by"),
    "die": _("roll one more"),
    "ignore": _("ignore up to"),
    "reroll": _("a free reroll"),
    "resist": _("they must roll"),
}
CONSEQUENCES = ("gain", "harm", "procedure")
MOST_CONSEQUENCES = 4
MOST_PENALTIES = 10
BONUSES = [each for each in range(-10, 11) if each]
TYPED = ":"
REMOVE = {"": _("(remove this)")}


def as_draft(deed: Deed) -> Json:
    """As its blanks would send it. Each kind has its own, so that no number is carried over to another."""
    fields, detail = deed.model_dump(mode="json"), ""
    match deed:
        case Ignore():
            fields["penalties"] = [{"of": each} for each in deed.penalties]
        case Resist():
            fields["or_else"] = [as_draft(each) for each in deed.or_else]
        case Gain():
            detail = deed.condition
        case Harm():
            detail = deed.of
        case Procedure():
            detail = deed.name
    choice = f"{deed.kind}:{detail}".rstrip(":")
    return {"choice": choice, as_key(choice): fields}


@dataclass(frozen=True)
class DeedMenus:
    book: AbilityBook
    point: str

    def deed(self, blanks: Blanks) -> Json:
        return self._chosen(blanks, _("Then"), self._sections(self.book.vocabulary.points[self.point].kinds))

    def _sections(self, kinds: Collection[str]) -> list[MenuSection]:
        words = self.book.vocabulary
        conditions = {
            f"gain:{key}": _("they become {what}", what=each) for key, each in words.conditions.items()
        }
        harms = {f"harm:{key}": _("they take {what}", what=each) for key, each in words.harms.items()}
        routines = {
            f"procedure:{key}": e.words for key, e in words.procedures.items() if self.point in e.points
        }
        return [
            MenuSection(None, {kind: label for kind, label in KINDS.items() if kind in kinds}),
            MenuSection(_("Condition"), conditions if "gain" in kinds else {}),
            MenuSection(_("Harm"), harms if "harm" in kinds else {}),
            MenuSection(_("Special rule"), routines if "procedure" in kinds else {}),
        ]

    def _chosen(self, blanks: Blanks, label: Text, sections: list[MenuSection]) -> Json:
        choice = blanks.menu("choice", label, sections)
        kind, _colon, detail = choice.partition(":")
        return {"kind": kind} | self._fields(blanks.within(as_key(choice)), kind, detail)

    def _fields(self, blanks: Blanks, kind: str, detail: str) -> Json:
        match kind:
            case "add":
                return {"amount": blanks.number("amount", _("How much"), BONUSES, 2, has_a_sign=True)}
            case "step":
                steps = [each for each in BONUSES if abs(each) <= 4]
                return {"amount": blanks.number("amount", _("How much"), steps, 1, has_a_sign=True)}
            case "die":
                dice = {str(sides): verbatim(f"d{sides}") for sides in (4, 6, 8, 10, 12)}
                return {"sides": int(blanks.menu("sides", _("Die"), dice, "6"))}
            case "ignore":
                return self._ignore(blanks)
            case "resist":
                return self._resist(blanks)
            case "gain":
                return {"condition": detail}
            case "harm":
                return self._harm(blanks, detail)
            case "procedure":
                return self._procedure(blanks, detail)
        return {}

    def _ignore(self, blanks: Blanks) -> Json:
        amount, known = blanks.number("amount", _("How much"), range(1, 7), 2), self.book.vocabulary.penalties
        rows = [each for each in blanks.rows("penalties") if str(each.get("of")) in known][:MOST_PENALTIES]
        penalties = [
            blanks.row("penalties", place, each).menu("of", _("Penalty"), {**REMOVE, **known})
            for place, each in enumerate(rows)
        ]
        if len(rows) < MOST_PENALTIES:
            blanks.row("penalties", len(rows)).spare("of", _("or…") if rows else _("only of…"), known)
        return {"amount": amount, "penalties": penalties}

    def _resist(self, blanks: Blanks) -> Json:
        words, sent = self.book.vocabulary, as_key(blanks.sent("trait"))
        traits = {**words.traits, **({sent: named(words.traits, sent)} if sent else {})}
        trait = blanks.menu("trait", _("Trait"), traits, words.usually_resisted_by)
        modifier = blanks.number("modifier", _("Modifier"), range(-6, 7), 0, has_a_sign=True)
        sections = self._sections(CONSEQUENCES)
        offered = {value for each in sections for value in each.options}
        rows = [each for each in blanks.rows("or_else") if str(each.get("choice")) in offered][
            :MOST_CONSEQUENCES
        ]
        removable = [MenuSection(None, REMOVE), *sections] if rows[1:] else sections
        or_else = []
        for place, each in enumerate(rows or [{}]):
            title = _("And") if place else _("Or else")
            blanks.begin(title)
            or_else.append(self._chosen(blanks.row("or_else", place, each), title, removable))
        if len(or_else) < MOST_CONSEQUENCES:
            blanks.row("or_else", len(or_else)).spare("choice", _("and…"), sections)
        return {"trait": trait, "modifier": modifier, "or_else": or_else}

    def _harm(self, blanks: Blanks, of: str) -> Json:
        is_rolled = of in self.book.vocabulary.rolled_harms
        amount = blanks.text(
            "amount", _("Dice, or a number") if is_rolled else _("How much"), "2d6" if is_rolled else "1"
        )
        source = self._source(blanks) if of == "damage" or blanks.sent("source") else ""
        return {"of": of, "amount": amount, "source": source or None}

    def _source(self, blanks: Blanks) -> str:
        known, sent = self.book.vocabulary.sources, as_key(blanks.sent("source"))
        sources = {**known, **({sent: named(known, sent)} if sent else {})}
        chosen = blanks.menu("source", _("Source"), {"": _("no source"), **sources, TYPED: _("type a name…")})
        return as_key(blanks.text("word", _("Which"))) if chosen == TYPED else chosen

    def _procedure(self, blanks: Blanks, name: str) -> Json:
        """It has a number or a word if a built-in row gives it one."""
        known = self._uses_of(name)
        usual = next((each.amount for each in known if each.amount), 0)
        has_amount, has_word = usual or blanks.given.get("amount"), any(each.word for each in known)
        amount = blanks.number("amount", _("How much"), range(-6, 11), usual) if has_amount else 0
        word = as_key(blanks.text("word", _("Which"))) if has_word or blanks.sent("word") else ""
        return {"name": name, "amount": amount, "word": word or None}

    def _uses_of(self, name: str) -> list[Procedure]:
        inner = (each for effect in self.book.built_in_effects for each in effect.consequences)
        return [each for each in inner if isinstance(each, Procedure) and each.name == name]
