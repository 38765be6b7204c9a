"""One sentence of an ability: when, if, for whom, and then what. Each game has its own words for it."""

from collections.abc import Hashable, Set
from functools import cached_property
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field, SerializerFunctionWrapHandler, StringConstraints, model_serializer

from engine.core.base.model import Bonus, Frozen, Id, Json, Label

# A plain word such as `melee`, or one of a family, such as `trait:notice`.
EffectTag = Annotated[str, StringConstraints(pattern=r"^[\w-]+(:[\w-]+)?$", max_length=100)]
Tags = Annotated[tuple[EffectTag, ...], Field(max_length=30)]
Period = Literal["turn", "round", "fight"]
# At a number, `opponent` is whoever aims at the bearer. At an event, it is the other party to it.
# `led` are the allies that the game says follow the bearer's lead.
Whom = Literal["self", "opponent", "allies_in_zone", "enemies_in_zone", "zone", "engaged", "led"]
AURAS: tuple[Whom, ...] = ("allies_in_zone", "enemies_in_zone", "zone", "engaged", "led")


class _Kind(Frozen):
    kind: str

    @model_serializer(mode="wrap")
    def _says_its_kind(self, dump: SerializerFunctionWrapHandler) -> Json:
        """Even in an export, which leaves out defaults."""
        return {"kind": self.kind, **dump(self)}


class Plus(_Kind):
    """To a roll or a number."""

    kind: Literal["add"] = "add"
    amount: Bonus


class StepDie(_Kind):
    """A die is this many sizes larger."""

    kind: Literal["step"] = "step"
    amount: Annotated[int, Field(ge=-4, le=30)]


class PlusDie(_Kind):
    kind: Literal["die"] = "die"
    sides: Literal[4, 6, 8, 10, 12]


class Ignore(_Kind):
    """Up to so many points of these modifiers, by their ids. With none, of any penalty."""

    kind: Literal["ignore"] = "ignore"
    amount: Annotated[int, Field(ge=1, le=30)]
    penalties: Annotated[tuple[Id, ...], Field(max_length=10)] = ()


class Reroll(_Kind):
    """At no cost."""

    kind: Literal["reroll"] = "reroll"


class Gain(_Kind):
    kind: Literal["gain"] = "gain"
    condition: Id


class Harm(_Kind):
    """`amount` is a number or dice of one of the game's kinds of harm. `source` is such as fire."""

    kind: Literal["harm"] = "harm"
    of: Id
    amount: Label
    source: Id | None = None


class Procedure(_Kind):
    """A rule that is written in Python."""

    kind: Literal["procedure"] = "procedure"
    name: Id
    amount: Bonus = 0
    word: Id | None = None


Consequence = Annotated[Gain | Harm | Procedure, Field(discriminator="kind")]


class Resist(_Kind):
    """A roll, and what comes of failing it."""

    kind: Literal["resist"] = "resist"
    trait: Id
    modifier: Bonus = 0
    or_else: Annotated[tuple[Consequence, ...], Field(min_length=1, max_length=4)]


Deed = Plus | StepDie | PlusDie | Ignore | Reroll | Gain | Harm | Resist | Procedure


class Limit(Frozen):
    times: Annotated[int, Field(ge=1, le=9)] = 1
    per: Period


class Price(Frozen):
    """`of` is a number on the bearer's sheet, such as `power_points`."""

    of: Id
    amount: Annotated[int, Field(ge=1, le=30)]


class Effect(Frozen):
    """It needs all the tags of `when`, and none of `unless`. Of several in one family, any one will do."""

    on: Id
    do: Annotated[Deed, Field(discriminator="kind")]
    when: Tags = ()
    unless: Tags = ()
    reach: Whom = "self"
    uses: Limit | None = None
    cost: Price | None = None
    # Whether it takes the table's judgement, as being recognised does.
    is_judged: bool = False

    @property
    def is_a_chip(self) -> bool:
        """Whether it applies only when a command asks for it."""
        return self.is_judged or self.cost is not None

    @property
    def consequences(self) -> tuple[Deed, ...]:
        """What it does, if any roll against it fails."""
        return self.do.or_else if isinstance(self.do, Resist) else (self.do,)

    @property
    def is_rationed(self) -> bool:
        return bool(self.uses or self.cost)

    @property
    def is_plain(self) -> bool:
        return not (self.when or self.unless)

    @property
    def is_a_handicap(self) -> bool:
        """Whether its bearer is the worse for it."""
        if isinstance(self.do, Plus | StepDie):
            return self.do.amount > 0 if self.reach == "opponent" else self.do.amount < 0
        return self.reach == "self" and isinstance(self.do, Gain | Harm | Resist)

    def with_amount(self, amount: int) -> "Effect":
        return self._changed(do=self.do.model_copy(update={"amount": amount}))

    def only(self, tag: str) -> "Effect":
        """The same, with one more thing that it needs."""
        return self._changed(when=(*self.when, tag))

    def _changed(self, **changes: object) -> "Effect":
        """Made anew, as a copy would keep what has been cached."""
        return Effect.model_validate({name: getattr(self, name) for name in Effect.model_fields} | changes)

    @property
    def strength(self) -> int:
        return abs(self.do.amount) if isinstance(self.do, Plus | StepDie | Ignore) else 0

    @property
    def sort(self) -> Hashable:
        """Of one ability's effects of a sort, only the strongest counts."""
        if isinstance(self.do, Ignore):
            return self.do.penalties
        return (self.do.kind, self.do.amount > 0) if isinstance(self.do, Plus | StepDie) else self.do

    @cached_property
    def families(self) -> list[tuple[str, ...]]:
        return [
            tuple(tags) for _family, tags in groupby(sorted(self.when), lambda tag: tag.partition(":")[0])
        ]

    def holds(self, tags: Set[str]) -> bool:
        return tags.isdisjoint(self.unless) and not any(map(tags.isdisjoint, self.families))


def on(
    point: str,
    do: Deed,
    when: str = "",
    *,
    unless: str = "",
    reach: Whom = "self",
    uses: Limit | None = None,
    cost: Price | None = None,
    is_judged: bool = False,
) -> Effect:
    """An effect as the built-in rows write it, with spaces between its tags."""
    return Effect(
        on=point,
        do=do,
        when=tuple(when.split()),
        unless=tuple(unless.split()),
        reach=reach,
        uses=uses,
        cost=cost,
        is_judged=is_judged,
    )
