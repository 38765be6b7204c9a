"""Savage Worlds, as the rest of Zonedeck sees it."""

from engine.core.cast import Add
from engine.core.game import Game
from engine.core.text import _
from engine.savage import actions, attack, bennies, cards, corrections, damage, movement, turns, view
from engine.savage.fight import Fight
from engine.savage.forms import options, panel, sheet
from engine.savage.sample import sample
from engine.savage.sheet import Combatant

SAVAGE = Game[Fight](
    id="savage",
    title=_("Savage Worlds"),
    scene=Fight,
    own_commands=[
        Add[Combatant],
        *(turns.Start, turns.EndTurn, turns.GiveTurn, turns.Reorder, turns.EndFight),
        *(cards.Redraw, bennies.Benny, bennies.Unshake),
        *(actions.Declare, actions.FreeRoll, movement.Move, movement.Engage),
        *(attack.Attack, attack.GroupAttack, damage.Harm),
    ],
    sample=sample,
    admit=corrections.admit,
    corrected=corrections.corrected,
    settle=turns.settle,
    order=turns.order,
    status=view.status,
    describe=view.describe,
    tallies=view.tallies,
    forms={do: tab.form for do, tab in panel.TABS.items()},
    panel=panel.panel,
    moves=panel.moves,
    sheet=sheet.sheet,
    options=options.options,
    corrections=corrections.corrections,
)
