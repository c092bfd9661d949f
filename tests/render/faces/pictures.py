"""Pictures for tests to print."""

from io import BytesIO

from PIL import Image

from tests.render.faces.proof import BLUE, RED


def halves(left=RED, right=BLUE, mode="RGB", size=(480, 240)):
    picture = Image.new(mode, size, left)
    picture.paste(Image.new(mode, size, right), (size[0] // 2, 0))
    return picture


def saved(picture, format, **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()
