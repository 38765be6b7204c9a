"""Names cut to the narrow places of a list, so that no two read alike."""

from collections.abc import Iterable
from functools import lru_cache

from app.web.map.lettering import split_number
from app.web.map.tokens.labels import Wording, labels


def shortened(names: Iterable[str], width: float) -> tuple[str, ...]:
    """A line of `width` ems for each name. Of two groups with one name, the second gets "(2)"."""
    return _shortened(tuple(names), width)


@lru_cache(maxsize=1024)
def _shortened(names: tuple[str, ...], width: float) -> tuple[str, ...]:
    wordings = []
    for index, name in enumerate(names):
        stem, number = split_number(name)
        namesakes = names[:index].count(name)
        ending = f" {number}".rstrip() + f" ({namesakes + 1})" * bool(namesakes)
        wordings.append(Wording(stem, ending, width))
    written = labels(frozenset(wordings))
    return tuple(written[each] for each in wordings)
