"""Mutant: Year Zero, as the rest of Zonedeck sees it."""

from engine.core.cast import Add
from engine.core.game import Game
from engine.core.text import _
from engine.mutant import (
    actions,
    attack,
    corrections,
    healing,
    manoeuvres,
    movement,
    mutations,
    odds,
    social,
    tactics,
    trauma,
    turns,
    view,
)
from engine.mutant.conflict import Conflict
from engine.mutant.forms import panel, sheet
from engine.mutant.library import SHELVES
from engine.mutant.reference import reference
from engine.mutant.sample import sample
from engine.mutant.sheet import Combatant
from engine.mutant.terms import WORDS

MUTANT = Game[Conflict](
    id="mutant",
    title=_("Mutant: Year Zero"),
    scene=Conflict,
    own_commands=[
        Add[Combatant],
        *(turns.Start, turns.EndTurn, turns.GiveTurn, turns.Reorder, turns.EndFight),
        *(actions.Roll, attack.Attack, social.Manipulate, social.Intimidate, mutations.UseMutation),
        *(movement.Move, movement.Engage, movement.Flee),
        *(manoeuvres.Aim, manoeuvres.TakeCover, manoeuvres.Stand, manoeuvres.Other),
        *(manoeuvres.Reload, manoeuvres.Draw, manoeuvres.Stow, manoeuvres.PickUp),
        *(trauma.Inflict, healing.Heal, healing.Recover, mutations.NewNight),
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
    shelves=SHELVES,
    reference=reference,
    words=WORDS,
    odds=odds.odds,
    tactics=tactics.TACTICS,
    options=panel.options,
    corrections=corrections.corrections,
)
