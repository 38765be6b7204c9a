"""What an action came to for each of those it touched, however many blows it took."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.core.base.text import Name, Text, _, clause
from engine.core.play.log import Line
from engine.core.story.story import Remark, Stamp


def outcomes(lines: Iterable[Line]) -> dict[Name, list[Line]]:
    """The lines that still matter for each. Harm outweighs a blow that did none, and a fall all before it."""
    found: dict[Name, list[Line]] = {}
    for line in lines:
        for who in line.who if line.part in ("outcome", "fall") else ():
            found[who] = [line] if line.part == "fall" else [*found.get(who, []), line]
    return {who: _weightiest(told) for who, told in found.items()}


def stamp(told: Sequence[Line]) -> Stamp:
    words: list[Text] = []
    for word in (word for line in told for word in line.brief):
        alike = next((place for place, each in enumerate(words) if _are_alike(each, word)), None)
        if alike is None:
            words.append(word)
        else:
            words[alike] = _counted([words[alike], word])
    return Stamp(tuple(sorted(words, key=lambda word: "n" not in word.values)), told[-1].tone)


def summed_up(fates: dict[Name, list[Line]]) -> list[Remark]:
    """A sentence for each, and one list for those who fared alike."""
    alike: dict[Stamp, list[Name]] = {}
    for who, told in fates.items():
        alike.setdefault(stamp(told), []).append(who)
    return [
        Remark(_sentence(fates[who[0]]) if len(who) == 1 else _listed(shared, who), shared.tone)
        for shared, who in alike.items()
    ]


def _weightiest(told: list[Line]) -> list[Line]:
    return [line for line in told if line.tone == "bad"] or told[-1:]


def _sentence(told: Sequence[Line]) -> Text:
    """The one that says most, with the count of all that are like it."""
    chief = max(reversed(told), key=lambda line: (line.part == "fall", "n" in line.text.values))
    if len(chief.who) > 1:
        return clause(chief.text)
    return clause(_counted([line.text for line in told if _are_alike(line.text, chief.text)]))


def _listed(shared: Stamp, who: Sequence[Name]) -> Text:
    return _("{what}: {who}", what=shared.words, who=who)


def _are_alike(one: Text, other: Text) -> bool:
    return one.key == other.key and one.values | {"n": 0} == other.values | {"n": 0}


def _counted(alike: Sequence[Text]) -> Text:
    counts = [count for each in alike if isinstance(count := each.values.get("n"), int)]
    return replace(alike[-1], values=alike[-1].values | {"n": sum(counts)}) if counts else alike[-1]
