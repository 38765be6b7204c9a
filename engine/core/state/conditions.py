"""Having, gaining and losing a condition."""

from typing import TYPE_CHECKING, Generic, TypeVar

from engine.core.base.text import Named

# A game's own conditions, as a Literal.
ConditionT = TypeVar("ConditionT", bound=str)


class HasConditions(Named, Generic[ConditionT]):
    """For a game's combatant, which declares the field `conditions` with its own type and flags."""

    # Hidden from pydantic, which would take them for fields.
    if TYPE_CHECKING:
        id: str
        conditions: list[ConditionT]

    def has(self, condition: ConditionT) -> bool:
        return condition in self.conditions

    def gain(self, condition: ConditionT) -> None:
        """A rule calls the scene's `gain`, which also keeps the books for taking back."""
        if condition not in self.conditions:
            self.conditions.append(condition)

    def lose(self, *conditions: ConditionT) -> None:
        self.conditions = self.without(*conditions)

    def without(self, *conditions: ConditionT) -> list[ConditionT]:
        return [own for own in self.conditions if own not in conditions]
