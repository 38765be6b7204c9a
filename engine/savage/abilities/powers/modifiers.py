"""The modifiers that any power of their kind can take, and what every built-in one is called."""

from engine.core.base.text import Text, _, ngettext
from engine.core.state.abilities.effect import Ignore, Plus, on
from engine.savage.abilities.powers.card import priced

SPREAD = priced("area", 2, 3)
OF_DAMAGE = [
    priced("ap", 1, 2, 3, ap=2),
    priced("lingering", 2, lingers=True),
    priced("heavy", 2, heavy=True),
]
OF_HARM = [priced("fatigue", 2, fatigue=1)]
OF_AN_AREA = [priced("selective", 1)]
OF_A_DISTANCE = [priced("range", 1, 2)]
OF_A_TARGET = [
    priced(
        "glow",
        1,
        grants=[
            on("roll", Plus(amount=-2), "trait:stealth"),
            on("roll", Ignore(amount=1, penalties=("light",)), "for:attack", reach="opponent"),
        ],
    ),
    priced(
        "shroud",
        1,
        grants=[
            on("roll", Plus(amount=1), "trait:stealth"),
            on("roll", Plus(amount=-1), "for:attack", reach="opponent"),
        ],
    ),
    priced("hinder", 1, grants=[on("pace", Plus(amount=-2))]),
    priced("hurry", 1, grants=[on("pace", Plus(amount=2))]),
]

NAMES = {
    "damage": _("More damage"),
    "lingering": _("Lingering damage"),
    "heavy": _("Heavy Weapon"),
    "fatigue": _("Fatigue"),
    "selective": _("Selective"),
    "glow": _("Glow"),
    "shroud": _("Shroud"),
    "hinder": _("Hinder"),
    "hurry": _("Hurry"),
    "strong": _("Strong"),
    "tough": _("Tough"),
    "all": _("All their powers"),
    "item": _("Item"),
    "rewrite": _("Rewrite"),
    "fast": _("As an action"),
    "cure": _("Poison or disease"),
    "any_wound": _("Any Wound"),
    "injury": _("A lasting injury"),
    "stunned": _("Stunned too"),
    "foe": _("A foe"),
    "stone": _("Through stone"),
    "ten_years": _("Ten years"),
    "quickness": _("Quickness"),
    "movable": _("Movable"),
    "harmful": _("2d4 on touch"),
    "long": _("Twice the size"),
    "shaped": _("Shaped"),
    "senses": _("Shared senses"),
    "other_size": _("Another Size"),
    "sound": _("With sound"),
    "armed": _("Armed"),
    "claws": _("Claws"),
    "flight": _("Flight"),
}


def name_of(key: str, times: int, is_the_most: bool) -> Text | None:
    match key:
        case "area":
            return _("Large area") if is_the_most else _("Medium area")
        case "ap":
            return _("AP {n}", n=2 * times)
        case "range":
            return _("Range ×{n}", n=1 + times)
        case "size":
            return ngettext("{n} Size more", "{n} Sizes more", times)
        case "persons":
            return ngettext("On {n} person", "On {n} people", times)
        case "corpses":
            return ngettext("{n} corpse more", "{n} corpses more", times)
    return NAMES.get(key)
