"""An ability on a sheet, and one of its effects with the name that it goes by."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from engine.core.base.model import MAX_ITEMS, Id, Notes
from engine.core.base.text import Text, as_key, verbatim
from engine.core.state.abilities.effect import Effect
from engine.core.state.items import Item, with_ids

MOST_EFFECTS = 12


class Grant(NamedTuple):
    """`id` is what commands `use` and `strike` it by. Grants of one `family` do not add up."""

    id: str
    label: Text
    effect: Effect
    family: str


class Ability(Item):
    """One with no effects of its own does what the built-in row of its name does, if there is one."""

    # The owner's own words.
    text: Notes = ""
    effects: Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS)] = ()
    # The built-in row that it was copied from.
    replaces: Id | None = None

    @property
    def title(self) -> Text:
        return verbatim(self.name)

    def grants(self, point: str) -> list[Grant]:
        at_the_point = (effect for effect in self.effects if effect.on == point)
        return [Grant(self.id, self.title, effect, as_key(self.name)) for effect in at_the_point]


def strongest(grants: Iterable[Grant]) -> list[Grant]:
    best: dict[object, Grant] = {}
    for grant in grants:
        sort = (grant.family, grant.effect.sort)
        if sort not in best or grant.effect.strength > best[sort].effect.strength:
            best[sort] = grant
    return list(best.values())


Abilities = Annotated[list[Ability], Field(max_length=MAX_ITEMS), AfterValidator(with_ids)]
