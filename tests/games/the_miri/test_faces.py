import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardwright.diagnostics import Problems
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.pictures import face_png

#: Ten pixels to the millimetre, so that the middle of a card is a corner of a pixel.
DPI = 254
#: Of 255. The rasteriser rounds the shade of an edge a little differently on its two sides.
ROUNDING = 10


@pytest.fixture(scope="module")
def renderer(miri):
    return FaceRenderer(miri, Problems())


def picture(face):
    return Image.open(io.BytesIO(face_png(face, DPI)))


def change_when_turned(face):
    upright = picture(face)
    return max(high for _, high in ImageChops.difference(upright, upright.rotate(180)).getextrema())


def test_every_card_has_one_back_and_each_pixel_of_it_is_the_same_upside_down(miri, renderer):
    backs = {renderer.back(card).fingerprint for card in miri.cards if card.kind in ("aspect", "story")}
    assert len(backs) == 1
    assert change_when_turned(renderer.back(miri.card("The Key"))) <= ROUNDING
    assert change_when_turned(renderer.front(miri.card("The Key"))) > 200


def test_orientation_is_plain_from_the_face_even_in_grey(miri, renderer):
    grey = picture(renderer.front(miri.card("The Grove"))).convert("L")
    head, foot = (ImageStat.Stat(grey.crop((40, top, 590, top + 160))).mean[0] for top in (40, 680))
    assert head < 70 < 190 < foot


def printed_letters(cli, tmp_path, name):
    """The letters of one printed piece, as those that stand upright and those that are upside down."""
    assert cli("print", "the-miri", "--only", name, "-o", "one.pdf").exit_code == 0
    text = pypdfium2.PdfDocument(tmp_path / "one.pdf")[0].get_textpage()
    upright, inverted = "", ""
    for index in range(text.count_chars()):
        letter = text.get_text_range(index, 1).strip()
        if 3 < pypdfium2.raw.FPDFText_GetCharAngle(text, index) < 3.3:
            inverted += letter
        else:
            upright += letter
    return upright, inverted


def test_the_mirrored_meaning_reads_upright_when_the_card_is_upside_down(cli, tmp_path):
    upright, inverted = printed_letters(cli, tmp_path, "The Key")
    assert "Access" in upright
    assert "Whatopensforyou" in upright
    assert "LockedIn" in inverted
    assert "Youheartheboltslidehome." in inverted


def test_a_tile_prints_the_limit_of_each_face(cli, tmp_path):
    upright, _ = printed_letters(cli, tmp_path, "Conflict Tile 3")
    assert "2Influences" in upright
    assert "Handof4" in upright
