from io import BytesIO

from PIL import Image


def picture(size=(600, 400), form="JPEG", **details):
    file = BytesIO()
    Image.radial_gradient("L").resize(size).convert("RGB").save(file, form, **details)
    return file.getvalue()
