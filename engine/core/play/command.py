"""What every command has: who may give it, what the rules have against it, and what it does."""

from typing import Annotated, ClassVar, Generic

from pydantic import Field

from engine.core.base.errors import Forbidden, Refusal, objection
from engine.core.base.field_flags import NAMES_COMBATANT, NAMES_ZONE, UNCHECKED, FieldFlag, flagged
from engine.core.base.model import Bonus, Id, Json, Model
from engine.core.base.text import Text, _
from engine.core.play.table import Table
from engine.core.state.dice import Dice, Modifier, modifier
from engine.core.state.scene import S, nobody_called
from engine.core.state.seat import Seat


class Command(Model, Generic[S]):
    # A side change is accepted while an action is open. It must never ask anything.
    is_side_change: ClassVar[bool] = False
    # A patient command that arrives while an action is open starts when that closes.
    is_patient: ClassVar[bool] = False
    # Whether it gives away an actor who was hidden until they first act.
    reveals: ClassVar[bool] = False
    has_odds: ClassVar[bool] = False

    do: str
    force: bool = False

    def check(self, scene: S) -> None:
        """Raise a Refusal for whatever the rules forbid. The GM's `force` skips this, and only this."""

    def run(self, table: Table[S]) -> None:
        raise NotImplementedError

    def carry_out(self, table: Table[S]) -> None:
        if not self.force:
            self.check(table.scene)
        elif objection := self.why_not(table.scene):
            table.log(_("The GM overrules: {objection}", objection=objection), secret=True)
        if dice := getattr(self, "dice", None):
            table.dice_of = {getattr(self, "by", ""): dice}
        table.is_secret |= isinstance(self, Rolling) and getattr(self, "secret", False)
        if self.reveals and not table.is_secret:
            table.reveal(table.scene[getattr(self, "by", "")])
        self.run(table)
        table.scene.tidy()

    def is_for(self, seat: Seat, scene: S) -> bool:
        """Whether a player may give this command: they may, for a combatant of their own."""
        actor = getattr(self, "by", None)
        return actor is not None and seat.plays(scene[actor])

    def for_replay(self, given: Json, scene: S) -> Json:
        """A side change as it is kept, to be made again on a scene that an amendment has altered."""
        return given

    def names(self) -> list[str]:
        """The combatants that it names. The first is the one whom it is about."""
        return self._ids(NAMES_COMBATANT)

    def zones_named(self) -> list[str]:
        return self._ids(NAMES_ZONE)

    def _ids(self, flag: FieldFlag) -> list[str]:
        fields = (getattr(self, field) or [] for field in flagged(type(self), flag))
        return [each for field in fields for each in ([field] if isinstance(field, str) else field)]

    def authorise(self, seat: Seat, scene: S) -> None:
        if seat.role == "display":
            raise Forbidden(_("A display only watches."))
        for name in self.names():
            if not seat.sees(scene[name]):
                raise nobody_called(name)
        if seat.is_gm:
            return
        for zone in self.zones_named():
            scene.map.revealed.check(zone)
        if self.force or getattr(self, "strike", None):
            raise Forbidden(_("Only the GM can overrule the rules."))
        if getattr(self, "secret", False):
            raise Forbidden(_("Only the GM can roll in secret."))
        if not self.is_for(seat, scene):
            raise Forbidden(_("That is not yours to do. Ask the GM."))
        if isinstance(self, Rolling) and self.use and not _known_abilities(seat, scene).issuperset(self.use):
            # A secret one is refused as one that is not there, or a guess would find it out.
            raise Refusal(_("There is no such ability to use."))

    def why_not(self, scene: S) -> Text | None:
        return objection(lambda: self.check(scene))


def _known_abilities(seat: Seat, scene: S) -> set[str]:
    grants = ((who, grant) for who in scene.cast for grant in who.every_grant())
    return {grant.id for who, grant in grants if seat.commands(who) or not scene.is_secret(who, grant)}


class Rolling(Model):
    """The fields of any command that rolls."""

    modifier: Bonus = 0
    strike: Annotated[list[Id], UNCHECKED] = Field(default_factory=list, max_length=40)
    # The abilities that apply only when asked for.
    use: Annotated[list[Id], UNCHECKED] = Field(default_factory=list, max_length=40)
    dice: Dice | None = None

    def adjust(self, modifiers: list[Modifier]) -> list[Modifier]:
        """The rules' modifiers, less those that the GM struck out, and with the table's own."""
        own = modifier("situation", self.modifier, _("Situation"))
        return [each for each in [*modifiers, *own] if each.value and each.id not in self.strike]
