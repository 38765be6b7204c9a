"""A power as the editor's menus, one mode at a time. Whatever has no menu is kept as it was."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count

from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key, ngettext, signed, verbatim
from engine.core.state.abilities.ability import MOST_EFFECTS
from engine.core.ui.abilities.blanks import Blanks, Sentence
from engine.core.ui.abilities.cards import CardDraft, CardPart, Press
from engine.core.ui.abilities.deed_menus import REMOVE
from engine.core.ui.abilities.sentence_menus import as_draft
from engine.savage.sheet.power import BLANK, MOST_MODES, MOST_MODIFIERS, Power, PowerLine, PowerMode
from engine.savage.sheet.terms import ARCANE_SKILLS, ATTRIBUTES, trait_name
from engine.savage.ui.labels import WORDS
from engine.savage.ui.power_cards import INFLICTIONS, LIGHTINGS, RANKS, link_words, mode_lines

# What else a line can do, by field: its label, its usual values, and a value in words.
DEEDS: dict[str, tuple[Text, list[str], Callable[[str], Text]]] = {
    "ap": (_("AP"), ["2", "1", "3", "4", "6", "8", "10"], lambda n: _("AP {n}", n=n)),
    "condition": (_("Condition"), [*INFLICTIONS], {str(k): e for k, e in INFLICTIONS.items()}.__getitem__),
    "fatigue": (_("Fatigue"), ["1", "2"], lambda n: _("Fatigue {level}", level=n)),
    "heal": (_("Heals"), [*"1234"], lambda n: ngettext("heals {n} Wound", "heals {n} Wounds", int(n))),
    "ends": (_("Relieves"), [*"123"], lambda n: _("ends {n} of Shaken, Distracted and Vulnerable", n=n)),
    "teleport": (
        _("Teleports"),
        [*"1234"],
        lambda n: ngettext("teleports {n} link", "teleports {n} links", int(n)),
    ),
    "light": (_("Light"), [*LIGHTINGS], {str(k): e for k, e in LIGHTINGS.items()}.__getitem__),
    "opposed": (_("Opposed by"), [*ATTRIBUTES], lambda t: _("opposed by {trait}", trait=trait_name(t))),
    "resist": (_("Resisted by"), [*ATTRIBUTES], lambda t: _("resisted by {trait}", trait=trait_name(t))),
    "shakes_off": (
        _("Shaken off with"),
        [*ATTRIBUTES],
        lambda t: _("shaken off with {trait}", trait=trait_name(t)),
    ),
    "resist_modifier": (
        _("Modifier to resist"),
        ["-2", "-4", "-1", "1", "2", "4"],
        lambda n: _("{n} to resist", n=signed(int(n))),
    ),
}
TICKS = {"area": _("Hits an area"), "spreads": _("An area can be bought"), "evade": _("Can be evaded")}
DURATIONS = {"rounds": (1, 2, 3, 5, 10), "minutes": (1, 5, 10, 30, 60, 480)}
PRICES = range(21)
UNNAMED = "?"


def power_card(
    draft: Blanks, source: Json | None, sentences: Callable[[Blanks], list[Sentence]]
) -> CardDraft:
    """A mode is left for another only when it has no fault, as the closed ones travel as a whole power."""
    try:
        was = _checked(draft.given.get("kept") or source)
    except Malformed:  # a new one has neither
        was = Power(name=UNNAMED)
    menus = PowerMenus(draft, was, _place(draft.sent("tab"), was), sentences)
    power, place = menus.power, menus.place
    if power is None:
        return menus.card
    if draft.sent("new_tab") and len(power.modes) < MOST_MODES:
        power, place = _with_modes(power, [*power.modes, _new_mode(power)]), len(power.modes) + 1
    elif draft.sent("remove_tab") and place:
        power, place = _with_modes(power, [*power.modes[: place - 1], *power.modes[place:]]), 0
    elif draft.sent("open"):
        place = _place(draft.sent("open"), power)
    else:
        return menus.card
    head = {key: draft.sent(key) for key in ("name", "text")}
    return PowerMenus(Blanks(draft.at, head, []), power, place, sentences).card


class PowerMenus:
    """The mode at `place`, as the draft has changed it. `power` is None if that cannot be played."""

    def __init__(
        self, draft: Blanks, was: Power, place: int, sentences: Callable[[Blanks], list[Sentence]]
    ) -> None:
        self.was, self.place, self.sentences = was, place, sentences
        self.at, self.mode = draft.at, [was, *was.modes][place]
        self.given = draft.given if "tab" in draft.given else _mode_draft(was, self.mode) | draft.given
        self.parts: list[CardPart] = []
        self.why_not: Text | None = None
        self.power = self._power(self._mode(), draft.sent("name").strip(), draft.sent("text"))

    @property
    def card(self) -> CardDraft:
        shown = self.power or self.was
        modes = [shown.first_mode, *shown.modes]
        names = [each.mode_name for each in modes] if shown.modes else []
        has_room = len(modes[self.place].modifiers) < MOST_MODIFIERS
        return CardDraft(
            tabs=[Press(f"{self.at}.open", str(place), name) for place, name in enumerate(names)],
            open_tab=self.place,
            parts=self.parts,
            new_tab=self._press("new_tab", _("Add a mode")) if len(shown.modes) < MOST_MODES else None,
            new_part=self._press("new_modifier", _("Add a priced modifier")) if has_room else None,
            kept={
                "kept": self.was.model_dump(mode="json", exclude={"note"}, exclude_defaults=True),
                "tab": self.place,
            },
            sheet=self.power.model_dump(mode="json") if self.power else None,
            words=mode_lines(shown, modes[self.place], shown.trait) if self.power else (),
            why_not=self.why_not,
        )

    def _press(self, key: str, label: Text, value: str = "on") -> Press:
        return Press(f"{self.at}.{key}", value, label)

    def _power(self, changes: Json, name: str, note: str) -> Power | None:
        sheet = self.was.model_dump(mode="json") | {"id": "", "name": name or UNNAMED, "note": note}
        [sheet, *sheet["modes"]][self.place].update(changes)
        try:
            return None if self.why_not else _checked(sheet)
        except Malformed as malformed:
            self.why_not = malformed.text
            return None

    def _mode(self) -> Json:
        blanks, mode = Blanks(self.at, self.given, []), self.mode
        fields = self._numbers(blanks)
        removal = self._press("remove_tab", _("Remove this mode")) if self.place else None
        self.parts.append(CardPart(self.at, _("Casting"), blanks.phrases, removal=removal))
        plain = Blanks(f"{self.at}.effect", self.given.get("effect"), [])
        fields["effect"], fields["on_raise"] = self._line(plain, mode.effect, _("Effect")), None
        asked, title = Blanks(self.at, self.given, []), _("On a raise")
        asked.begin(_("Effect"))
        if asked.toggle("has_a_raise", _("differs from the plain one")):
            # It begins as the plain line.
            raised = Blanks(f"{self.at}.on_raise", self.given.get("on_raise") or plain.given, asked.phrases)
            fields["on_raise"] = self._line(raised, mode.effect_of(is_raise=True), title)
        else:
            self.parts.append(CardPart(f"{self.at}.on_raise", title, asked.phrases))
        rows = blanks.rows_left("modifiers", "remove_modifier", "new_modifier")[:MOST_MODIFIERS]
        return fields | {"modifiers": [self._modifier(place, row) for place, row in enumerate(rows)]}

    def _numbers(self, blanks: Blanks) -> Json:
        fields: Json = {}
        if self.was.modes:
            key = "name" if self.place else "first_name"
            blanks.begin(_("Mode"))
            fields[key] = blanks.text("mode_name", _("Mode"), hint=self._built_in_name)
            self.why_not = _("Type the name that is missing.") if fields.get("name") == "" else None
        blanks.begin(_("Cost"))
        fields["cost"] = blanks.number("cost", _("Cost"), PRICES, 1)
        further = {
            str(n): _("{n} for each further target", n=signed(n)) for n in _usual(range(6), self.mode.more)
        }
        fields["more"] = (
            blanks.menu("more", _("Each further target"), {"": _("no further targets"), **further}) or None
        )
        fields["rank"] = blanks.menu("rank", _("Rank"), {str(key): each for key, each in RANKS.items()})
        if not self.place:
            skills = {each: trait_name(each) for each in [*ARCANE_SKILLS, self.was.trait]}
            fields["trait"] = blanks.menu("trait", _("Roll"), skills)
        blanks.begin(_("Range"))
        fields["links"] = blanks.menu("links", _("Zone range"), {str(n): link_words(n) for n in range(10)})
        fields["range"] = blanks.text("range", _("Exact range")) or None
        fields |= {key: blanks.toggle(key, label) for key, label in TICKS.items()}
        blanks.begin(_("Duration"))
        unit, _colon, length = blanks.menu("lasts", _("Duration"), _durations(self.mode)).partition(":")
        return fields | {each: length if each == unit else None for each in DURATIONS}

    @property
    def _built_in_name(self) -> Text | None:
        return None if self.place or self.was.first_name else self.was.mode_name

    def _line(self, blanks: Blanks, was: PowerLine, title: Text, removal: Press | None = None) -> Json:
        blanks.begin(_("Damage"))
        fields: Json = {"damage": blanks.text("damage", _("Damage"), hint=verbatim("–")) or None}
        if fields["damage"]:
            fields["source"] = as_key(blanks.text("source", _("Source"), was.source or "")) or None
        blanks.begin(_("Then"))
        unused = {}
        for key, (label, usual, worded) in DEEDS.items():
            if blanks.sent(key) or blanks.sent("deed") == key:
                values = filter(None, [*usual, getattr(was, key)])
                options = {str(each): worded(str(each)) for each in values} | REMOVE
                fields[key] = blanks.menu(key, label, options, usual[0])
            else:
                fields[key], unused[key] = getattr(BLANK, key), label
        blanks.spare("deed", _("and…"), unused)
        sentences = self.sentences(blanks)
        self.why_not = self.why_not or next((each.words for each in sentences if not each.effect), None)
        can_grow = len(sentences) < MOST_EFFECTS
        self.parts.append(CardPart(blanks.at, title, blanks.phrases, sentences, can_grow, removal))
        return was.model_dump() | fields | {"grants": [each.effect for each in sentences]}

    def _modifier(self, place: int, row: Json) -> Json:
        blanks = Blanks(f"{self.at}.modifiers.{place}", row, [])
        was = next((each for each in self.mode.modifiers if each.id == blanks.sent("id")), None)
        blanks.begin(_("Name"))
        blanks.hidden("id", was.id if was else "")
        name = blanks.text("name", _("Name"), hint=was.label() if was else None)
        if not (name or was):
            self.why_not = self.why_not or _("Type the name that is missing.")
        blanks.begin(_("Cost"))
        often = {"1": _("bought once")} | {str(n): _("bought up to {n} times", n=n) for n in range(2, 10)}
        costs = [blanks.number("cost_1", _("Cost"), PRICES, 1, has_a_sign=True)]
        for n in range(2, int(blanks.menu("times", _("How often"), often)) + 1):
            price, label = min(costs[0] * n, PRICES[-1]), _("Cost for {n}", n=n)
            costs.append(blanks.number(f"cost_{n}", label, PRICES, price, has_a_sign=True))
        title = verbatim(name) if name else was.label() if was else verbatim("…")
        removal = self._press("remove_modifier", _("Remove this modifier"), str(place))
        line = self._line(blanks, was.effect if was else BLANK, _("Modifier: {name}", name=title), removal)
        return (was.model_dump() if was else {}) | {"name": name, "costs": costs, "effect": line}


def _checked(sheet: object) -> Power:
    with labelling(WORDS), validating():
        return Power.model_validate(sheet)


def _place(sent: str, power: Power) -> int:
    return next((each for each in range(len(power.modes) + 1) if str(each) == sent), 0)


def _usual(numbers: Iterable[int], own: int | None) -> list[int]:
    return sorted({*numbers} if own is None else {*numbers, own})


def _durations(mode: PowerMode) -> Mapping[str, Text]:
    rounds, minutes = (_usual(usual, getattr(mode, unit)) for unit, usual in DURATIONS.items())
    return {
        "": _("not timed"),
        **{f"rounds:{n}": ngettext("{n} round", "{n} rounds", n) for n in rounds},
        **{f"minutes:{n}": ngettext("{n} minute", "{n} minutes", n) for n in minutes},
    }


def _new_mode(power: Power) -> PowerMode:
    """It is cast as the first is, and does nothing yet."""
    key = next(key for n in count(len(power.modes) + 2) if (key := f"mode_{n}") not in power.all_modes)
    return PowerMode(id=key, **power.model_dump(include={"rank", "cost", "links", "range", *DURATIONS}))


def _with_modes(power: Power, modes: list[PowerMode]) -> Power:
    return power.model_copy(update={"modes": tuple(modes)})


def _mode_draft(power: Power, mode: PowerMode) -> Json:
    """As its blanks would send it."""
    raised = mode.effect_of(is_raise=True)
    return mode.model_dump(include={"cost", "more", "rank", "trait", "links", "range", *TICKS}) | {
        "mode_name": power.first_name if mode is power else mode.name,
        "lasts": next((f"{unit}:{getattr(mode, unit)}" for unit in DURATIONS if getattr(mode, unit)), ""),
        "effect": _line_draft(mode.effect),
        "has_a_raise": raised is not mode.effect,
        "on_raise": _line_draft(raised),
        "modifiers": [
            _line_draft(each.effect)
            | {"id": each.id, "name": each.name, "times": len(each.costs)}
            | {f"cost_{n}": cost for n, cost in enumerate(each.costs, 1)}
            for each in mode.modifiers
        ],
    }


def _line_draft(line: PowerLine) -> Json:
    fields = line.model_dump(include={"damage", "source", *DEEDS}, exclude_defaults=True)
    return fields | {"sentences": [as_draft(each) for each in line.grants]}
