"""What an Edge is, and the hooks at which the rules read one."""

from dataclasses import dataclass
from typing import Literal

from engine.core.base.text import Text
from engine.savage.sheet.terms import Purpose

# A roll's purpose is a hook too, for a plain bonus on such rolls.
Hook = Purpose | Literal[
    "redraws_low", "more_cards", "worse_card", "calculating", "reroll", "reroll_damage", "running", "rallies",
    "ignores_wounds", "ignores_wounds_at_death", "more_wounds", "resilient", "hardy", "no_vitals",
    "less_gang_up", "dodges", "slips_away", "first_strike", "counterattack", "frenzy", "sweep", "off_hand",
    "second_blade", "second_gun", "marksman", "no_recoil", "assassin", "doubles_ranged", "doubles_melee",
    "bare_hands", "sees_in_gloom", "sees_heat", "regenerates",
]  # fmt: skip


@dataclass(frozen=True)
class Edge:
    name: Text
    help: Text
    hooks: dict[Hook, int]
