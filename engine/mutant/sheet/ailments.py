"""What someone bears until it heals, or until a roll rids them of it."""

from typing import Any

from pydantic import model_validator

from engine.core.base.errors import Invalid
from engine.core.base.model import Bonus, Id
from engine.core.base.text import _
from engine.core.state.abilities.ability import Grant
from engine.core.state.abilities.effect import Procedure, on
from engine.core.state.abilities.timed import Rounds, Timed
from engine.mutant.abilities.injuries import INJURIES, InjuryRow

RUNS_ITS_COURSE = on("runs_out", Procedure(name="runs_its_course"))


class Injury(Timed):
    """Its id is its result on the table: `43`, and `43_2` for a second one.

    `rounds` run until it heals. While it is deadly they run until it kills, and `heals_in` waits.
    """

    heals_in: Rounds | None = None
    treated: bool = False
    cared_for: bool = False
    for_good: bool = False
    outlasts_the_fight: bool = True
    is_built_in: bool = True

    @model_validator(mode="before")
    @classmethod
    def _is_on_the_table(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        key = str(given.get("id", ""))
        if not (row := INJURIES.get(key.partition("_")[0])):
            raise Invalid(_("A critical injury goes by its result on the D66, from 11 to 66."))
        return {"name": row.name.key, "effects": row.effects} | given | {"id": key}

    @property
    def row(self) -> InjuryRow:
        return INJURIES[self.id.partition("_")[0]]

    @property
    def is_deadly(self) -> bool:
        return bool(self.row.kills_in) and not self.treated

    @property
    def needs_treatment(self) -> bool:
        return self.is_deadly or (self.row.cripples and not (self.treated or self.for_good))

    @property
    def can_be_cared_for(self) -> bool:
        return bool(self.rounds) and not (self.needs_treatment or self.cared_for)

    def treat(self) -> None:
        """A deadly one begins to heal. One that has no healing time is then left with no clock."""
        if self.is_deadly:
            self.rounds, self.heals_in = self.heals_in, None
        self.treated = True

    def grants(self, point: str) -> list[Grant]:
        """Each has a family of its own, as two alike both count. What festers ends with treatment."""
        effects = (*self.effects, RUNS_ITS_COURSE)
        if point == "each_hour" and self.treated:
            return []
        key = f"injury_{self.id}"
        return [Grant(key, self.title, each, key) for each in effects if each.on == point]


class Affliction(Timed):
    """It lasts until a roll of `skill` succeeds. One that is `of` somebody ends when they let go."""

    skill: Id
    modifier: Bonus = 0
    on_oneself: Bonus = 0
    of: Id | None = None
    # A held one cannot move. One who is pinned can only try to break free.
    holds: bool = False
    pins: bool = False
    ends_when_broken: bool = False
    is_built_in: bool = True
