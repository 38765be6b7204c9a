"""The mutations that every room's library starts with. All of them are Zonedeck's own."""

from engine.core.base import spelling
from engine.core.base.model import Json

MUTATIONS: dict[str, Json] = {
    "Arc Spit": {"range": "short", "trauma": "damage", "ignores_armor": True},
    "Brine Breath": {"range": "near", "trauma": "damage"},
    "Bone Spurs": {"range": "arms_length", "trauma": "damage", "per_mp": 2},
    "Dread Hum": {"range": "short", "trauma": "doubt"},
    "Static Mind": {"range": "near", "trauma": "confusion"},
    "Glass Shriek": {"range": "short", "trauma": "stress"},
    "Slag Skin": {"reaction": True},
    "Moth Eyes": {"note": "Sees in the dark for a while."},
}
_BY_KEY = {spelling.key(name): fields for name, fields in MUTATIONS.items()}


def known_mutation(written: str) -> Json:
    """Empty for a name that the library lacks."""
    return _BY_KEY.get(spelling.key(written), {})
