"""A seat's tokens on a plan: everything that the layer's template draws."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.web.map.ground.plan import Plan
from app.web.map.lettering import ems
from app.web.map.tokens.blocks import Caption, Melee, TokenSpot
from app.web.map.tokens.floor import Bounds
from app.web.map.tokens.labels import labels
from app.web.map.tokens.placing import place
from app.web.map.tokens.sidelines import Sidelines, sidelined
from app.web.map.tokens.stance import Stance, stance
from engine.core.views.view import Token


class TokenLabel(NamedTuple):
    """`ids` are those whom it names."""

    plate: Bounds
    text: str
    ids: tuple[str, ...]


class Layout(NamedTuple):
    """Those in a stack share a spot. The `sidelines` are for whoever is in no zone, if anyone is.

    All is in the view's order, so that a morph moves no element and they glide.
    """

    spots: dict[str, TokenSpot]
    labels: list[TokenLabel]
    melees: list[Melee]
    sidelines: Sidelines | None


class TokenLayer(NamedTuple):
    """A layout, and what changes on it without moving anything."""

    layout: Layout
    cast: Mapping[str, Token]
    selected: Collection[str]

    def pile(self, spot: TokenSpot) -> tuple[list[Token], bool]:
        """Everyone at a spot, and whether the first is selected. A stack is cut to bring that one up."""
        ids = spot.ids
        cut = next((at for at, who in enumerate(ids) if who in self.selected), 0) if len(ids) > 1 else 0
        return [self.cast[who] for who in ids[cut:] + ids[:cut]], ids[cut] in self.selected

    def is_in_unframed_melee(self, spot: TokenSpot) -> bool:
        """In a crowd with no room for frames, a badge says who is engaged."""
        frames = (each.frame for each in self.layout.melees)
        return all(self.cast[who].engaged for who in spot.ids) and not any(
            x < spot.x < x + width and y < spot.y < y + height for x, y, width, height in frames
        )

    def is_acting(self, label: TokenLabel) -> bool:
        return any(self.cast[who].acting for who in label.ids)


def layer_of(cast: Mapping[str, Token], plan: Plan, font: int, selected: Collection[str] = ()) -> TokenLayer:
    """`font` is the size of its letters, in the plan's units."""
    stances = tuple([(token.zone, stance(token)) for token in cast.values()])
    return TokenLayer(_layout(plan, font, stances), cast, selected)


@lru_cache(maxsize=640)  # the GM's map, the TV's and the phones', at 200 tables
def _layout(plan: Plan, font: int, cast: tuple[tuple[str | None, Stance], ...]) -> Layout:
    companies: dict[str, list[Stance]] = {}
    for zone, who in cast:
        companies.setdefault(zone if zone and zone in plan.regions else "", []).append(who)
    sidelines, regions = (None, plan.regions) if companies.keys() <= plan.regions.keys() else sidelined(plan)
    placed = [place(regions[zone], tuple(company), font) for zone, company in companies.items()]

    order = {who.id: index for index, (_, who) in enumerate(cast)}
    spots = {who: spot for block in placed for spot in block.spots for who in spot.ids}
    captions = sorted((each for block in placed for each in block.captions), key=lambda c: order[c.ids[0]])
    texts = labels(frozenset(each.wording for each in captions))
    return Layout(
        spots={who: spots[who] for who in order},
        labels=[_label(each, texts[each.wording], font) for each in captions],
        melees=sorted((each for block in placed for each in block.melees), key=lambda m: order[m.first]),
        sidelines=sidelines,
    )


def _label(caption: Caption, text: str, font: int) -> TokenLabel:
    return TokenLabel(caption.plate(ems(text), font), text, caption.ids)
