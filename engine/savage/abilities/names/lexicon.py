"""The words that stand beside a name, and the rows that take them. The lists are model-made."""

import re
from functools import lru_cache

from engine.core.base.spelling import by_any_name, key
from engine.core.state.abilities.lexicon import NO_WORD, Lexicon, Wordlist
from engine.savage.abilities.hindrances import HINDRANCES
from engine.savage.abilities.names.aliases import ALIASES
from engine.savage.abilities.names.traits import TRAIT_NAMES
from engine.savage.abilities.notes import FLAWS

DEGREE_NAMES = {
    "improved": "Imp, Impr, Förbättrad, Förbättrat, Förbättrade, Förb, Fejlett, Továbbfejlesztett, "
    "Verbessert, Verbesserte, Verbesserter, Verbessertes, Verb",
    "very": "Mycket, Nagyon, Sehr",
}
FILLERS = (
    "to against vs from all the damage attack attacks based pace mot för skada ellen sebzés gegen schaden"
)

SEVERITY_NAMES = {
    "major": "Maj, Större, Stor, Allvarlig, Grav, Súlyos, Jelentős, Nagyobb, Schwer, Schwere, Schweres",
    "minor": "Min, Mindre, Liten, Lindrig, Enyhe, Kisebb, Leicht, Leichte, Leichtes",
}
SOURCE_NAMES = {
    "acid": "Acidic, Syra, Sav, Säure",
    "cold": "Frost, Ice, Icy, Kyla, Köld, Hideg, Fagy, Kälte",
    "cold_iron": "Kallsmitt järn, Hidegvas, Kaltes Eisen",
    "disease": "Diseases, Sjukdom, Sjukdomar, Betegség, Krankheit, Krankheiten",
    "electricity": "Electric, Electrical, Lightning, Elektricitet, Blixt, Villám, Elektromosság, "
    "Elektrizität, Blitz",
    "fire": "Fiery, Flame, Flames, Flaming, Eld, Tűz, Feuer",
    "heat": "Hetta, Värme, Hőség, Hitze",
    "iron": "Järn, Vas, Eisen",
    "magic": "Magical, Magi, Mágia, Magie",
    "poison": "Poisons, Venom, Gift, Gifte, Méreg",
    "silver": "Silvered, Ezüst, Silber",
    "sunlight": "Sun, Daylight, Solljus, Napfény, Sonnenlicht",
    "water": "Vatten, Víz, Wasser",
}
VITALS_NAMES = {"head": "Huvud, Huvudet, Fej, Kopf", "heart": "Hjärta, Hjärtat, Szív, Herz"}
DOUBLE_NAMES = {"double": "Doubled, Twice, x2, Dubbel, Dubbelt, Dupla, Kétszeres, Doppelt, Doppelter"}
# A die is d6 in English, W6 in German, T6 in Swedish and k6 in Hungarian.
DICE = {f"{n}{d}{sides}": f"{n}d{sides}" for n in range(1, 10) for d in "dwtk" for sides in (4, 6, 8, 10, 12)}
POISON_NAMES = {
    "mild": "Milt, Svagt, Enyhe, Mildes, Schwach",
    "knockout": "Sleep, Sövande, Altató, Betäubend",
    "paralysing": "Paralyzing, Paralysis, Paralytic, Paralysed, Paralyzed, Förlamande, Bénító, Lähmend",
    "lethal": "Deadly, Dödligt, Dödlig, Halálos, Tödlich, Tödliches",
}
FEAR_NAMES = {
    "nausea": "Illamående, Äckel, Undor, Übelkeit",
    "terror": "Skräck, Rettegés, Schrecken",
}

SEVERITY = Wordlist(by_any_name(SEVERITY_NAMES))
A_TRAIT = Wordlist(TRAIT_NAMES, is_open=True)
SOME_SOURCES = Wordlist(by_any_name(SOURCE_NAMES), is_open=True, takes_several=True)

LEXICON = Lexicon(
    aliases=ALIASES,
    wordlists={
        **dict.fromkeys([*HINDRANCES, *FLAWS, "hesitant"], SEVERITY),
        **dict.fromkeys(["professional", "expert", "master", "scholar"], A_TRAIT),
        **dict.fromkeys(["immunity", "invulnerable", "fast_regeneration"], SOME_SOURCES),
        **dict.fromkeys(["environmental_resistance", "environmental_weakness"], SOME_SOURCES),
        "poison": Wordlist(by_any_name(POISON_NAMES)),
        "fear": Wordlist(by_any_name(FEAR_NAMES)),
        "weakness": Wordlist(
            by_any_name(SOURCE_NAMES | VITALS_NAMES),
            is_open=True,
            takes_several=True,
            qualifiers=by_any_name(DOUBLE_NAMES),
        ),
        "breath": Wordlist(SOME_SOURCES.known, is_open=True, qualifiers=DICE),
        **dict.fromkeys(["flight", "stun", "infection", "tentacles"], NO_WORD),
    },
    degrees=by_any_name(DEGREE_NAMES),
    fillers=frozenset(map(key, FILLERS.split())),
)


@lru_cache(maxsize=256)
def trapping_in(name: str) -> str | None:
    """The source in a power's name. One in brackets comes first, and every power is magic besides."""
    for part in reversed(re.split(r"[(\[:]", name, maxsplit=1)):
        words = re.findall(r"\w+", part)
        for place, word in enumerate(words):
            pair = "".join(words[place : place + 2])
            source = SOME_SOURCES.known.get(key(pair)) or SOME_SOURCES.known.get(key(word))
            if source and source != "magic":
                return source
    return None
