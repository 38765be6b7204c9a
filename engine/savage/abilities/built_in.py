"""All the rows, by their ids."""

from engine.core.state.abilities.rows import Rows
from engine.savage.abilities.arcane_edges import ARCANE_EDGES
from engine.savage.abilities.arms import ARMS
from engine.savage.abilities.bestiary import BESTIARY
from engine.savage.abilities.blows import BLOWS
from engine.savage.abilities.combat_edges import COMBAT_EDGES
from engine.savage.abilities.defences import DEFENCES
from engine.savage.abilities.gifts import GIFTS
from engine.savage.abilities.hindrances import HINDRANCES
from engine.savage.abilities.leadership import LEADERSHIP
from engine.savage.abilities.monsters import MONSTERS
from engine.savage.abilities.names.lexicon import LEXICON
from engine.savage.abilities.notes import FLAWS, NOTES
from engine.savage.abilities.skill_edges import SKILL_EDGES
from engine.savage.abilities.social_edges import SOCIAL_EDGES

EDGES = COMBAT_EDGES | ARMS | BLOWS | GIFTS | SOCIAL_EDGES | LEADERSHIP | ARCANE_EDGES | SKILL_EDGES
ROWS = Rows(EDGES | HINDRANCES | MONSTERS | DEFENCES | BESTIARY | FLAWS | NOTES, LEXICON)
