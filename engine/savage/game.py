"""Savage Worlds, as the rest of Zonedeck sees it."""

from engine.core.cast import Add
from engine.core.game import Game
from engine.core.text import _
from engine.savage import corrections
from engine.savage.actions import action, free_actions, support_and_test
from engine.savage.combat import area, attack, grappling, movement
from engine.savage.content.foes import SHELVES
from engine.savage.content.sample import sample
from engine.savage.harm import healing, recovery, wounds
from engine.savage.odds import outcomes, tactics
from engine.savage.powers import casting
from engine.savage.rolls import bennies
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import WORDS
from engine.savage.state.fight import Fight
from engine.savage.turns import aftermath, countdown, dealing, hold, turn_commands
from engine.savage.ui import buttons, panel, room_options, sheet_editor, view
from engine.savage.ui.reference import reference

SAVAGE = Game[Fight](
    id="savage",
    title=_("Savage Worlds"),
    scene=Fight,
    own_commands=[
        Add[Combatant],
        *(
            turn_commands.Start,
            turn_commands.EndTurn,
            turn_commands.GiveTurn,
            turn_commands.Reorder,
            turn_commands.EndFight,
        ),
        *(hold.Hold, hold.Interrupt, hold.GoNext),
        *(dealing.Redraw, bennies.Benny, bennies.Unshake, bennies.Recharge, bennies.NewNight),
        *(action.Declare, action.FreeRoll, action.GroupRoll, action.Aim, action.Defend),
        *(movement.Move, movement.Engage, movement.Withdraw, movement.Stand),
        *(
            free_actions.TakeCover,
            free_actions.DropProne,
            free_actions.Reload,
            free_actions.Draw,
            free_actions.Stow,
            free_actions.PickUp,
        ),
        *(attack.Attack, attack.GroupAttack, attack.Disarm, area.Area, area.Suppress, casting.Cast),
        *(grappling.Grapple, grappling.Crush, grappling.Escape, grappling.LetGo, grappling.Push),
        *(support_and_test.Support, support_and_test.Test),
        *(wounds.Harm, healing.Heal, healing.Rest, healing.Fatigue, healing.Stun),
        *(aftermath.DyingRoll, aftermath.PassTime, recovery.Recover),
    ],
    sample=sample,
    admit=corrections.admit,
    corrected=corrections.corrected,
    settle=countdown.settle,
    order=countdown.order,
    status=view.status,
    describe=view.describe,
    tallies=view.tallies,
    forms={do: tab.form for do, tab in panel.TABS.items()},
    panel=panel.panel,
    moves=buttons.moves,
    sheet=sheet_editor.sheet,
    shelves=SHELVES,
    reference=reference,
    words=WORDS,
    odds=outcomes.odds,
    tactics=tactics.TACTICS,
    options=room_options.options,
    corrections=corrections.corrections,
    reminders=recovery.reminders,
    presets=room_options.PRESETS,
)
