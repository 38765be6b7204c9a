"""The words that a game's abilities are made of. They check a GM's own, and fill the editor's menus."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from engine.core.base.errors import Invalid
from engine.core.base.text import Text, _
from engine.core.state.abilities.effect import Deed, Effect, Gain, Harm, Ignore, Procedure, Resist

Words = Mapping[str, Text]
# What can be done at an event. The other kinds of deed are for numbers and rolls.
AT_AN_EVENT = ("gain", "harm", "resist", "procedure")


@dataclass(frozen=True)
class Moment:
    """Where the rules ask the abilities. `tags` are the tags and families that they give there."""

    words: Text
    kinds: Collection[str] = ("add",)
    tags: Collection[str] = ()

    @property
    def is_an_event(self) -> bool:
        return "gain" in self.kinds


@dataclass(frozen=True)
class Family:
    """`words` has a blank, `what`, for its members. An open one also takes any other name."""

    words: Text
    members: Words = field(default_factory=dict)
    is_open: bool = False


@dataclass(frozen=True)
class Routine:
    """A procedure, with the points at which the rules look for it."""

    words: Text
    points: Collection[str]


@dataclass(frozen=True)
class Vocabulary:
    points: Mapping[str, Moment]
    tags: Words
    families: Mapping[str, Family]
    # The tags and families that come from the scene, and so can be asked about at any point.
    everywhere: Collection[str]
    penalties: Words
    conditions: Words
    harms: Words
    traits: Words
    costs: Words
    procedures: Mapping[str, Routine]
    # Where the rules ask everyone's abilities and not only the bearer's, and which of `everywhere` need that.
    shared_points: Collection[str] = ()
    of_the_scene: Collection[str] = ()
    # Where a form offers chips, and the rules count uses and costs.
    tapped_points: Collection[str] = ()
    rolled_harms: Collection[str] = ()
    usually_resisted_by: str = ""

    @property
    def sources(self) -> Words:
        return self.families["source"].members if "source" in self.families else {}

    def check(self, name: str, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if unknown := self.unknown_in(effect):
                raise Invalid(
                    _(
                        "{name} speaks of “{word}”, which means nothing there.",
                        name=name,
                        word=unknown[0],
                    )
                )

    def unknown_in(self, effect: Effect) -> list[str]:
        if (point := self.points.get(effect.on)) is None:
            return [effect.on]
        return [
            *([] if effect.do.kind in point.kinds else [effect.do.kind]),
            *(tag for tag in [*effect.when, *effect.unless] if not self.is_given(tag, point)),
            *self._unknown_in_deed(effect.do, effect.on),
            *([effect.cost.of] if effect.cost and effect.cost.of not in self.costs else []),
        ]

    def is_given(self, tag: str, point: Moment) -> bool:
        name, _colon, member = tag.partition(":")
        family = self.families.get(name)
        is_known = (
            bool(family and (family.is_open or member in family.members)) if member else name in self.tags
        )
        return is_known and (name in point.tags or name in self.everywhere)

    def _unknown_in_deed(self, deed: Deed, point: str) -> list[str]:
        match deed:
            case Ignore():
                return [each for each in deed.penalties if each not in self.penalties]
            case Gain() if deed.condition not in self.conditions:
                return [deed.condition]
            case Harm() if deed.of not in self.harms:
                return [deed.of]
            case Procedure() if (
                deed.name not in self.procedures or point not in self.procedures[deed.name].points
            ):
                return [deed.name]
            case Resist():
                return [word for each in deed.or_else for word in self._unknown_in_deed(each, point)]
        return []
