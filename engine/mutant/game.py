"""Mutant: Year Zero, as the rest of Zonedeck sees it."""

from engine.core.cast import Add
from engine.core.game import Game
from engine.core.text import _
from engine.mutant import corrections
from engine.mutant.actions import action, healing, manoeuvres
from engine.mutant.combat import attack, movement, social
from engine.mutant.content.foes import SHELVES
from engine.mutant.content.sample import sample
from engine.mutant.harm import trauma
from engine.mutant.mutations import use
from engine.mutant.odds import outcomes, tactics
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import WORDS
from engine.mutant.state.conflict import Conflict
from engine.mutant.turns import rounds
from engine.mutant.ui import panel, sheet_editor, view
from engine.mutant.ui.reference import reference

MUTANT = Game[Conflict](
    id="mutant",
    title=_("Mutant: Year Zero"),
    scene=Conflict,
    own_commands=[
        Add[Combatant],
        *(rounds.Start, rounds.EndTurn, rounds.GiveTurn, rounds.Reorder, rounds.EndFight),
        *(action.Roll, attack.Attack, social.Manipulate, social.Intimidate, use.UseMutation),
        *(movement.Move, movement.Engage, movement.Flee),
        *(manoeuvres.Aim, manoeuvres.TakeCover, manoeuvres.Stand, manoeuvres.Other),
        *(manoeuvres.Reload, manoeuvres.Draw, manoeuvres.Stow, manoeuvres.PickUp),
        *(trauma.Inflict, healing.Heal, healing.Recover, use.NewNight),
    ],
    sample=sample,
    admit=corrections.admit,
    corrected=corrections.corrected,
    settle=rounds.settle,
    order=rounds.order,
    status=view.status,
    describe=view.describe,
    tallies=view.tallies,
    forms={do: tab.form for do, tab in panel.TABS.items()},
    panel=panel.panel,
    moves=panel.moves,
    sheet=sheet_editor.sheet,
    shelves=SHELVES,
    reference=reference,
    words=WORDS,
    odds=outcomes.odds,
    tactics=tactics.TACTICS,
    options=panel.options,
    corrections=corrections.corrections,
)
