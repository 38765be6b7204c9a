import json
from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image

# In squares, on a map of 30 by 20: three rooms in a row, and a cellar under the first two.
# A closed door joins the first two, an open one the last two, and a gap the first and the cellar.
WALLS = [
    [(2, 2), (28, 2), (28, 10), (20, 10), (20, 18), (2, 18), (2, 2)],
    [(10, 2), (10, 5)], [(10, 6), (10, 10)],
    [(20, 2), (20, 5)], [(20, 6), (20, 10)],
    [(2, 10), (5, 10)], [(7, 10), (20, 10)],
]  # fmt: skip
DOORS = [([(10, 5), (10, 6)], True), ([(20, 5), (20, 6)], False)]


def saved(image, form, **details):
    file = BytesIO()
    image.save(file, form, **details)
    return file.getvalue()


def picture(size=(600, 400), form="JPEG", **details):
    return saved(Image.radial_gradient("L").resize(size).convert("RGB"), form, **details)


def noise(size, form=None, seed=0):
    image = Image.frombytes("RGB", size, Random(seed).randbytes(size[0] * size[1] * 3))
    return saved(image, form) if form else image


def vtt(image=None, walls=WALLS, doors=DOORS, origin=(0, 0), **changes):
    def points(line):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]

    file = {
        "format": 0.3,
        "resolution": {
            "map_origin": points([(0, 0)])[0],
            "map_size": {"x": 30, "y": 20},
            "pixels_per_grid": 20,
        },
        "line_of_sight": [points(wall) for wall in walls],
        "portals": [
            {"bounds": points(ends), "closed": is_closed, "rotation": 0} for ends, is_closed in doors
        ],
        "lights": [],
        "image": b64encode(picture(form="PNG") if image is None else image).decode(),
    }
    return json.dumps(file | changes, indent=1).encode()
