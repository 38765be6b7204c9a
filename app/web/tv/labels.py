"""Names cut to the TV's narrow places, so that no two read alike."""

from functools import lru_cache

from app.web.map.lettering import split_number
from app.web.map.tokens.labels import Wording, labels


@lru_cache(maxsize=256)
def shortened(names: tuple[str, ...], width: float) -> tuple[str, ...]:
    """A line of `width` ems for each name. Of two groups with one name, the second gets "(2)"."""
    wordings = []
    for index, name in enumerate(names):
        stem, number = split_number(name)
        namesakes = names[:index].count(name)
        ending = f" {number}".rstrip() + f" ({namesakes + 1})" * bool(namesakes)
        wordings.append(Wording(stem, ending, width))
    written = labels(frozenset(wordings))
    return tuple(written[each] for each in wordings)
