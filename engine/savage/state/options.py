"""A room's options. The defaults are the campaign's rules."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from engine.core.base.model import Count, Json
from engine.core.state import scene

PUBLISHED: Json = {
    "incapacitation": "published",
    "fatigue_limit": 3,
    "soak_wound_penalty": True,
    "evasion_modifier": -2,
    "shooting_in_melee": "published",
    "prone_attacker_bonus": 0,
    "armor_bypass": "hit",
    "running_penalty": "actions",
    "aim_bonus": True,
    "escape": "published",
    "area_raise_die": True,
    "free_attack_limit": False,
    "critical_failure": "double_one",
    "raise_die": "everyone",
    "joker_bennies": "own_side",
    "stunned_stands": False,
}

Ruleset = Literal["campaign", "published"]


class Options(scene.Options):
    cards: Literal["dealt", "typed"] = "dealt"
    mode: Literal["zones", "exact"] = "zones"
    unit: Literal["inches", "metres"] = "inches"
    gm_bennies: Count | None = None

    preset: Ruleset = "campaign"
    incapacitation: Ruleset = "campaign"
    fatigue_limit: Annotated[int, Field(ge=2, le=3)] = 2
    soak_wound_penalty: bool = False
    evasion_modifier: Annotated[int, Field(ge=-4, le=0)] = 0
    shooting_in_melee: Ruleset = "campaign"
    prone_attacker_bonus: Annotated[int, Field(ge=0, le=4)] = 2
    armor_bypass: Literal["raise", "hit"] = "raise"
    running_penalty: Literal["round", "actions"] = "round"
    aim_bonus: bool = False
    escape: Ruleset = "campaign"
    area_raise_die: bool = False
    free_attack_limit: bool = True
    critical_failure: Literal["unsaved_one", "double_one"] = "unsaved_one"
    raise_die: Literal["wild_cards", "everyone"] = "wild_cards"
    joker_bennies: Literal["players", "own_side"] = "players"
    stunned_stands: bool = True

    ask_extras: bool = False
    wound_cap: bool = False
    smoke_chokes: bool = False

    @model_validator(mode="before")
    @classmethod
    def _starts_from_the_preset(cls, given: object) -> object:
        return PUBLISHED | given if isinstance(given, dict) and given.get("preset") == "published" else given

    def changed(self, changes: Json) -> "Options":
        """Choosing a preset resets the options that it governs."""
        reset = set(PUBLISHED) if "preset" in changes else set()
        return self.model_validate(self.model_dump(exclude=reset) | changes)
