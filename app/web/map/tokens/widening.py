"""Once all are placed, a name that is cut takes the free floor on either side of it."""

from collections.abc import Iterator

import shapely
from shapely import Geometry

from app.web.map.tokens.blocks import MARGIN, STACK_DEPTH, Caption, TokenBlock, plate_height, plate_width
from app.web.map.tokens.floor import Bounds

# In ems. A label that was wider, or lay further to one side, would not be taken for its own token's.
WIDEST, MOST_LEAN = 9, 1.3
GAP = 3


def widened(block: TokenBlock, floor: Geometry, font: int) -> TokenBlock:
    """Those who are cut within a word choose first, and may take what a neighbour can spare."""
    if not any(each.wording.room < each.wording.to_a_word(WIDEST) for each in block.captions):
        return block
    captions = [_with_room(each, each.wording.to_a_word(WIDEST)) for each in block.captions]
    for is_needy in (True, False):
        for index, caption in enumerate(captions):
            wanted = caption.wording.to_a_word(WIDEST) if is_needy else block.captions[index].wording.room
            if caption.wording.room < wanted:
                plates = (_plate(each, font) for each in captions if each is not caption)
                left, right = _free(caption, [*plates, *_obstacles(block, caption)], floor, font)
                captions[index] = _grown(caption, wanted, left, right, font)
    return block._replace(captions=tuple(captions))


def _with_room(caption: Caption, most: float) -> Caption:
    return caption._replace(wording=caption.wording._replace(room=min(caption.wording.room, most)))


def _grown(caption: Caption, wanted: float, left: float, right: float, font: int) -> Caption:
    """`left` and `right` are how far it may reach from the middle of its tokens."""
    widest = min(left + right, 2 * (min(left, right) + MOST_LEAN * font))
    room = min(wanted, (widest - plate_width(0, font)) / font)
    if room <= caption.wording.room:
        return caption
    half = plate_width(room, font) / 2
    lean = max(0, half - left) - max(0, half - right)
    return caption._replace(wording=caption.wording._replace(room=room), lean=lean)


def _plate(caption: Caption, font: int) -> Bounds:
    return caption.plate(caption.wording.room, font)


def _obstacles(block: TokenBlock, caption: Caption) -> Iterator[Bounds]:
    """The others' tokens with their badges, and the sides of melees."""
    for x, y, radius, ids in block.spots:
        if ids[0] not in caption.ids:
            reach = radius + MARGIN
            yield Bounds(x - reach, y - reach, 2 * reach + STACK_DEPTH * (len(ids) > 1), 2 * reach)
    for x, y, width, height in (melee.frame for melee in block.melees):
        yield from (Bounds(x, y, 0, height), Bounds(x + width, y, 0, height))


def _free(caption: Caption, boxes: list[Bounds], floor: Geometry, font: int) -> tuple[float, float]:
    """How far it is, to the left and to the right, to the nearest box or edge of the floor."""
    x, top, bottom, far = caption.x, caption.y, caption.y + plate_height(font), WIDEST * font
    off_the_floor = shapely.difference(shapely.box(x - far, top, x + far, bottom), floor)
    beside = (box for box in boxes if box.y < bottom and top < box.y + box.height)
    spans = [(box.x, box.x + box.width) for box in beside]
    spans += [(edge, edge) for edge in shapely.get_coordinates(off_the_floor)[:, 0].tolist()]
    left = min((x - end for start, end in spans if start < x), default=far)
    right = min((start - x for start, end in spans if end > x), default=far)
    return left - GAP, right - GAP
