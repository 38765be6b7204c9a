"""Telling a part of the body from a thing in the hand. Sheets do not say, so it goes by the name."""

import re
from functools import lru_cache

# In English, Swedish and Hungarian. The list is model-made.
BODY_PARTS = re.compile(
    "antlers|beak|bite|claws?|fangs?|fists?|gore|grasp|hooves|horns?|jaws|kick|mandibles|maw|paws|pincers?"
    "|punch|slam|spines|sting|stinger|stomp|tail|talons?|teeth|tendrils|tentacles?|trample|tusks?|unarmed"
    "|betar|bett|gadd|hovar|huggtänder|klo|klor|knytnävar|käftar|näbb|nävar|svans|tentakler|tänder"
    "|agyar|agyarak|csáp|csápok|csőr|farok|fogak|fullánk|harapás|karmok|karom|ököl|paták|szarv|szarvak"
)


@lru_cache(maxsize=1024)
def is_natural(name: str) -> bool:
    """By its last word outside brackets: "Venomous bite (Poison)" is, and "Claw hammer" is not."""
    words = re.findall(r"[^\W\d]+", name.partition("(")[0].lower())
    return bool(words and BODY_PARTS.fullmatch(words[-1]))
