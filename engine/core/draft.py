"""Putting a form together. Each call adds a field, and returns what the draft has chosen in it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, Literal, TypeVar

from engine.core.command import Command, S
from engine.core.controls import Field, Form, Option, Panel, told
from engine.core.dice import Modifier, public
from engine.core.errors import Rejection, validating
from engine.core.model import Json
from engine.core.scene import Combatant, Options
from engine.core.seat import Seat
from engine.core.text import Text, _, verbatim

K = TypeVar("K", bound=Command)  # type: ignore[type-arg]
Choices = Mapping[str, Text] | Sequence[Option]

DICE = {"rolled": _("Zonedeck rolls"), "typed": _("Real dice")}


class Draft(Generic[S]):
    def __init__(self, scene: S, seat: Seat, given: Json, **fixed: object) -> None:
        self.scene = scene
        self.seat = seat
        self.given = given
        self.fixed: Json = dict(fixed)
        self.values: Json = dict(fixed)
        self.fields: list[Field] = []

    def pick(
        self,
        name: str,
        label: Text,
        choices: Choices,
        default: str | None = None,
        kind: Literal["chips", "rows", "menu"] = "chips",
        rare: bool = False,
        help: Text | None = None,
    ) -> str:
        """The draft's choice, else the default, else the first that is possible. "" if there is none."""
        options = self._options(choices)
        offered = [option.value for option in sorted(options, key=lambda each: bool(each.why_not))]
        value = next((each for each in [str(self._given(name)), default, *offered] if each in offered), "")
        chosen = [replace(option, chosen=option.value == value) for option in options]
        self._add(Field(name, kind, label, chosen, value, help, rare), value or None)
        return value or ""

    def ticks(
        self, name: str, label: Text, choices: Choices, default: Sequence[str] = (), rare: bool = False
    ) -> list[str]:
        options, given = self._options(choices), self._given(name)
        offered = [option.value for option in options]
        wanted = given if isinstance(given, list) else default
        values = [value for value in wanted if value in offered]
        chosen = [replace(option, chosen=option.value in values) for option in options]
        self.values[name] = values
        if options:
            self.fields.append(Field(f"{name}[]", "ticks", label, chosen, rare=rare))
        return values

    def toggle(
        self, name: str, label: Text, help: Text | None = None, default: bool = False, rare: bool = True
    ) -> bool:
        given = self._given(name)
        value = default if given is None else given in (True, "true", "on")
        self._add(Field(name, "toggle", label, value=value, help=help, rare=rare), value)
        return value

    def number(
        self, name: str, label: Text, default: int = 0, least: int = 0, most: int = 999, rare: bool = False
    ) -> int:
        value = default
        with suppress(ValueError, OverflowError):
            value = max(least, min(most, int(float(str(self._given(name))))))
        self._add(Field(name, "number", label, value=value, rare=rare), value)
        return value

    def text(self, name: str, label: Text, default: str = "") -> str:
        value = str(self._given(name) or default)
        self._add(Field(name, "text", label, value=value), value or None)
        return value

    def rolling(self, who: Combatant) -> None:
        """The fields that every roll has."""
        self.number("modifier", _("Other modifier"), least=-30, most=30, rare=True)
        self.pick("dice", _("Dice"), DICE, who.dice or self.scene.options.dice, rare=True)
        strike = self.given.get("strike")
        if self.seat.is_gm and isinstance(strike, list):
            self.values["strike"] = strike

    def move_up(self, name: str, after: str) -> None:
        """For a field that is shown early, but whose options depend on those below it."""
        moved = [field for field in self.fields if field.name == name]
        rest = [field for field in self.fields if field.name != name]
        at = next((n + 1 for n, field in enumerate(rest) if field.name == after), 0)
        self.fields = [*rest[:at], *moved, *rest[at:]]

    def command(self, kind: type[K], **others: object) -> K | None:
        """The command as it stands, or None while something that it needs is missing."""
        with suppress(Rejection), validating():
            return kind.model_validate(self.values | others)
        return None

    def form(
        self,
        kind: type[Command[S]],
        submit: Text,
        summary: Text | None = None,
        modifiers: Sequence[Modifier] = (),
    ) -> Form:
        """`modifiers` are all that the rules give, the struck ones too."""
        command = self.command(kind)
        why_not = command.why_not(self.scene) if command else _("There is nothing to choose yet.")
        shown = list(modifiers) if self.seat.is_gm else public(modifiers)
        struck = getattr(command, "strike", [])
        return Form(
            fixed={"do": kind.model_fields["do"].default} | self.fixed,
            fields=self.fields,
            submit=submit,
            summary=summary and told(self.seat, summary),
            modifiers=[modifier for modifier in shown if modifier.id not in struck],
            struck=[modifier for modifier in shown if modifier.id in struck],
            why_not=why_not and told(self.seat, why_not),
        )

    def people(self, combatants: Sequence[Combatant]) -> dict[str, Text]:
        return {each.id: verbatim(each) for each in combatants if self.seat.sees(each)}

    def _options(self, choices: Choices) -> list[Option]:
        if isinstance(choices, Mapping):
            choices = [Option(value, label) for value, label in choices.items()]
        if self.seat.is_gm:
            return list(choices)
        return [
            Option(
                o.value,
                o.label.for_players(),
                note=o.note and o.note.for_players(),
                why_not=o.why_not and o.why_not.for_players(),
            )
            for o in choices
        ]

    def _given(self, name: str) -> object:
        found: object = self.given
        for step in name.split("."):
            if isinstance(found, list):
                found = {str(index): each for index, each in enumerate(found)}
            found = found.get(step) if isinstance(found, dict) else None
        return found

    def _add(self, field: Field, value: object) -> None:
        self.fields.append(field)
        if value is not None and "." not in field.name:
            self.values[field.name] = value


def tabbed(
    who: Combatant, common: Mapping[str, Text], rare: Mapping[str, Text], given: Json
) -> tuple[str, Panel]:
    """The tab that a draft has chosen, and a panel with those tabs and nothing else in it yet."""
    wanted = str(given.get("do"))
    tab = wanted if wanted in common or wanted in rare else next(iter([*common, *rare]), "")
    tabs, more = ([Option(do, label, do == tab) for do, label in each.items()] for each in (common, rare))
    return tab, Panel(who.id, tabs, more, None, [])


def shared_options(options: Options) -> list[Field]:
    dice = [Option(value, label, value == options.dice) for value, label in DICE.items()]
    return [
        Field("dice", "chips", _("Dice"), dice, options.dice, _("A sheet can choose for itself.")),
        Field(
            "open_numbers",
            "toggle",
            _("Open the foes' numbers"),
            value=options.open_numbers,
            help=_("Players then see the foes' dice, and what they must beat."),
        ),
    ]
