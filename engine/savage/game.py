"""Savage Worlds, as the rest of Zonedeck sees it."""

from engine.core.cast import Add
from engine.core.game import Game
from engine.core.text import _
from engine.savage import (
    actions,
    aftermath,
    area,
    attack,
    bennies,
    cards,
    casting,
    corrections,
    countdown,
    grappling,
    handling,
    healing,
    hold,
    movement,
    odds,
    recovery,
    tactics,
    tricks,
    turns,
    view,
    wounds,
)
from engine.savage.fight import Fight
from engine.savage.forms import buttons, options, panel, sheet
from engine.savage.library import SHELVES
from engine.savage.reference import reference
from engine.savage.sample import sample
from engine.savage.sheet import Combatant
from engine.savage.terms import WORDS

SAVAGE = Game[Fight](
    id="savage",
    title=_("Savage Worlds"),
    scene=Fight,
    own_commands=[
        Add[Combatant],
        *(turns.Start, turns.EndTurn, turns.GiveTurn, turns.Reorder, turns.EndFight),
        *(hold.Hold, hold.Interrupt, hold.GoNext),
        *(cards.Redraw, bennies.Benny, bennies.Unshake, bennies.Recharge, bennies.NewNight),
        *(actions.Declare, actions.FreeRoll, actions.GroupRoll, actions.Aim, actions.Defend),
        *(movement.Move, movement.Engage, movement.Withdraw, movement.Stand),
        *(
            handling.TakeCover,
            handling.DropProne,
            handling.Reload,
            handling.Draw,
            handling.Stow,
            handling.PickUp,
        ),
        *(attack.Attack, attack.GroupAttack, attack.Disarm, area.Area, area.Suppress, casting.Cast),
        *(grappling.Grapple, grappling.Crush, grappling.Escape, grappling.LetGo, grappling.Push),
        *(tricks.Support, tricks.Test),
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
    sheet=sheet.sheet,
    shelves=SHELVES,
    reference=reference,
    words=WORDS,
    odds=odds.odds,
    tactics=tactics.TACTICS,
    options=options.options,
    corrections=corrections.corrections,
    reminders=recovery.reminders,
    presets=options.PRESETS,
)
