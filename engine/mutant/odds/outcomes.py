"""The chances of a roll, or of a misfire. They depend on nothing but the roller's own dice."""

from engine.core.base.text import _
from engine.core.odds.distributions import Likelihood, Odds
from engine.core.state.dice import Chance
from engine.core.state.seat import Seat
from engine.mutant.actions.action import SkillRoll
from engine.mutant.combat.sneaking import SneakAttack
from engine.mutant.mutations.use import UseMutation
from engine.mutant.rolls.misfires import misfires
from engine.mutant.rolls.probabilities import of_none, of_success
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.dice import BASE


def odds(conflict: Conflict, seat: Seat, command: SkillRoll | UseMutation, chance: Chance | None) -> Odds:
    if isinstance(command, UseMutation):
        command.check_is_an_action(conflict)
        return Odds([Likelihood("misfire", _("to misfire"), 1 - of_none([BASE] * command.mp, misfires))])
    if not command.force:
        command.check_aim(conflict)
    pool = command.pool(conflict).as_known_to(seat)
    if pool.body.lacks(pool.attribute):
        return Odds()
    unpushed, pushed = (1, 1) if pool.is_sure else of_success(pool.dice)
    is_opposed = isinstance(command, SneakAttack) or getattr(command, "against", None)
    return Odds(
        [
            Likelihood("success", _("for a success") if is_opposed else _("to succeed"), unpushed),
            Likelihood("success_pushed", _("if pushed"), pushed),
        ]
    )
