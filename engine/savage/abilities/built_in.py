"""All the rows, by their ids."""

from engine.core.state.abilities.rows import Rows
from engine.savage.abilities.combat_edges import COMBAT_EDGES
from engine.savage.abilities.leadership import LEADERSHIP
from engine.savage.abilities.monsters import MONSTERS

ROWS = Rows(COMBAT_EDGES | LEADERSHIP | MONSTERS)
