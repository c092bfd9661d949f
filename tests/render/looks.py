"""Reference images. After a change that is meant, delete the image, run its test, and look at the new one."""

import pytest
from PIL import Image, ImageChops, ImageFilter


def assert_looks_like(picture, path):
    if not path.exists():
        picture.save(path, optimize=True)
        pytest.fail(f"there was no {path.name}; look at the one that has been written")
    with Image.open(path) as reference:
        # A little blur forgives another PDFium's anti-aliasing, and not a missing mark.
        now, then = (image.filter(ImageFilter.BoxBlur(1)) for image in (picture, reference))
    assert now.size == then.size
    assert max(sum(band.histogram()[40:]) for band in ImageChops.difference(now, then).split()) < 10
