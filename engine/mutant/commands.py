"""Every command of the game. A new one is written in the folder of its topic, and listed here."""

from collections.abc import Sequence
from typing import Any

from engine.core.commands.combatants import Add
from engine.core.play.command import Command
from engine.mutant.actions.action import PlainRoll
from engine.mutant.actions.healing import Heal, Recover
from engine.mutant.actions.manoeuvres import Aim, Draw, OtherManoeuvre, PickUp, Reload, Stand, Stow, TakeCover
from engine.mutant.combat.attack import Attack
from engine.mutant.combat.movement import Engage, Flee, Move
from engine.mutant.combat.social import Intimidate, Manipulate
from engine.mutant.harm.trauma import InflictTrauma
from engine.mutant.mutations.use import NewNight, UseMutation
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.turns.turn_commands import EndFight, EndTurn, GiveTurn, Reorder, Start

COMMANDS: Sequence[type[Command[Any]]] = (
    Add[Combatant],
    *(Start, EndTurn, GiveTurn, Reorder, EndFight),
    *(PlainRoll, Attack, Manipulate, Intimidate, UseMutation),
    *(Move, Engage, Flee),
    *(Aim, TakeCover, Stand, OtherManoeuvre),
    *(Reload, Draw, Stow, PickUp),
    *(InflictTrauma, Heal, Recover, NewNight),
)
