"""Pictures, however they were saved."""

import base64
import random
import struct
import zlib

import pytest
from PIL import Image

from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLACK, BLUE, GREEN, RED, WHITE

#: 40 × 20 mm, over green.
PICTURE = """
    under: {shape: rectangle, fill: "#0f0"}
    picture: {image: "{art}", box: [10, 10, 40, 20]}
"""
LEFT, RIGHT = (15, 20), (45, 20)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 20">{}</svg>'


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3))


def turned(orientation, undo, format="JPEG"):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(halves().transpose(undo), format, exif=exif)


def palette(**options):
    picture = halves(0, 1, "P")
    picture.putpalette([*RED, *BLUE])
    return saved(picture, "PNG", **options)


def png(width, height, depth=8, color_type=0, rows=b""):
    def chunk(tag, data):
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def deep(color_type, left, right):
    """Sixteen bits to a channel."""
    return png(480, 240, 16, color_type, (b"\0" + bytes.fromhex(left) * 240 + bytes.fromhex(right) * 240) * 240)


def art(proof, name, data, elements=PICTURE, **more):
    return proof(elements, {"art": name}, files={name: data}, **more)


EMBEDDED = base64.b64encode(saved(halves(), "PNG")).decode()
SORTS = {
    "plain.jpg": (saved(halves(), "JPEG"), RED, BLUE),
    "progressive.JPEG": (saved(halves(), "JPEG", progressive=True), RED, BLUE),
    "grey.jpg": (saved(halves(0, 128, "L"), "JPEG"), BLACK, (128, 128, 128)),
    "cmyk.jpg": (saved(halves((0, 255, 255, 0), (255, 255, 0, 0), "CMYK"), "JPEG"), RED, BLUE),
    "mirrored.jpg": (turned(2, Image.Transpose.FLIP_LEFT_RIGHT), RED, BLUE),
    "upside-down.jpg": (turned(3, Image.Transpose.ROTATE_180), RED, BLUE),
    "turned-left.jpg": (turned(6, Image.Transpose.ROTATE_90), RED, BLUE),
    "turned-right.webp": (turned(8, Image.Transpose.ROTATE_270, "WEBP"), RED, BLUE),
    "bad-profile.jpg": (saved(halves(), "JPEG", icc_profile=b"nonsense"), RED, BLUE),
    "alpha.png": (saved(halves((0, 0, 0, 0), (255, 0, 0, 128), "RGBA"), "PNG"), GREEN, (128, 127, 0)),
    "grey-alpha.png": (saved(halves((0, 0), (255, 255), "LA"), "PNG"), GREEN, WHITE),
    "palette.png": (palette(), RED, BLUE),
    "palette-alpha.png": (palette(transparency=0), GREEN, BLUE),
    "one-bit.png": (saved(halves(0, 1, "1"), "PNG"), BLACK, WHITE),
    "deep-grey.png": (deep(0, "4000", "c000"), (64, 64, 64), (192, 192, 192)),
    "deep-alpha.png": (deep(6, "ffff00000000ffff", "0000000000000000"), RED, GREEN),
    "alpha.webp": (saved(halves((0, 0, 0, 0), (0, 0, 255, 255), "RGBA"), "WEBP"), GREEN, BLUE),
    "moving.gif": (saved(halves(), "GIF", save_all=True, append_images=[halves(BLUE, RED)]), RED, BLUE),
    "plain.bmp": (saved(halves(), "BMP"), RED, BLUE),
    "plain.avif": (saved(halves(), "AVIF", speed=10), RED, BLUE),
    "cmyk.tif": (saved(halves((0, 255, 255, 0), (255, 255, 0, 0), "CMYK"), "TIFF"), RED, BLUE),
    "turned.tiff": (turned(6, Image.Transpose.ROTATE_90, "TIFF"), RED, BLUE),
    "turned.png": (turned(6, Image.Transpose.ROTATE_90, "PNG"), RED, BLUE),
    "really-a-png.jpg": (saved(halves(), "PNG"), RED, BLUE),
    "shapes.svg": (SVG.format('<rect id="a" width="20" height="20" fill="red"/>'), RED, GREEN),
    "reused.SVG": (SVG.format('<rect id="a" width="20" height="20" fill="red"/><use href="#a" x="20"/>'), RED, RED),
    "embedded.svg": (SVG.format(f'<image width="40" height="20" href="data:image/png;base64,{EMBEDDED}"/>'), RED, BLUE),
}


@pytest.mark.parametrize("name", SORTS)
def test_each_sort_of_picture_prints_upright_in_its_own_colours(proof, name):
    data, left, right = SORTS[name]
    printed = art(proof, name, data)
    assert printed.codes == []
    assert printed.shows({LEFT: left, RIGHT: right})


@pytest.mark.parametrize("family", ["", "Arial", "serif", "monospace"])
def test_text_in_an_svg_is_drawn_whatever_font_it_names(proof, family):
    words = f'<text x="2" y="18" font-size="22" font-family="{family}" fill="red">Hi</text>'
    left, top, right, bottom = art(proof, "a.svg", SVG.format(words)).ink(RED)
    assert min(right - left, bottom - top) > 10


def test_an_svg_has_the_font_for_japanese(proof):
    words = '<text x="2" y="18" font-size="20" fill="red">一</text>'
    left, top, right, bottom = art(proof, "a.svg", SVG.format(words)).ink(RED)
    assert right - left > 8 * (bottom - top)  # one stroke, not a box


def test_a_picture_is_cropped_about_its_middle_and_not_squeezed(proof):
    picture = Image.new("RGB", (960, 240), BLUE)
    picture.paste(RED, (420, 60, 540, 180))
    printed = art(proof, "a.png", saved(picture, "PNG"))
    assert printed.ink(RED) == pytest.approx((25, 15, 35, 25), abs=0.6)
    assert printed.ink(BLUE) == pytest.approx((10, 10, 50, 30), abs=0.6)


def test_contain_shows_it_whole(proof):
    elements = PICTURE.replace("box:", "fit: contain, box:")
    printed = art(proof, "a.png", saved(Image.new("RGB", (300, 300), BLUE), "PNG"), elements)
    assert printed.ink(BLUE) == pytest.approx((20, 10, 40, 30), abs=0.6)


def test_a_picture_is_cropped_to_its_shape(proof):
    printed = art(proof, "a.png", saved(halves(), "PNG"), PICTURE.replace("box:", "shape: ellipse, box:"))
    assert printed.shows({LEFT: RED, (11, 11): GREEN})


def test_a_picture_at_the_edge_runs_into_the_bleed(proof):
    data = saved(halves(size=(630, 880)), "PNG")
    printed = art(proof, "a.png", data, 'picture: {image: "{art}"}', options=["--bleed", "3"])
    assert sorted(printed.picture.size) == [69 * 4, 94 * 4]
    corners = [(x, y) for x in (4, printed.picture.width - 4) for y in (4, printed.picture.height - 4)]
    assert sorted(map(printed.picture.getpixel, corners)) == [BLUE, BLUE, RED, RED]


def test_a_picture_is_stored_once_and_a_plain_jpeg_as_it_is(proof):
    data = saved(noise(480, 240), "JPEG")
    cards = [{"art": name, "quantity": 4} for name in ("a.jpg", "a.jpg", "art\\copy.jpg")]
    printed = proof(PICTURE, *cards, files={"a.jpg": data, "art/copy.jpg": data})
    assert len(printed.images) == 9
    assert printed.pdf.count(data) == printed.pdf.count(b"/Subtype /Image") == 1


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_large_picture_is_reduced_to_what_its_largest_use_needs(proof, format):
    elements = 'small: {image: "{art}", box: [5, 5, 10, 5]}\nlarge: {image: "{art}", box: [5, 20, 25.4, 12.7]}'
    printed = art(proof, "a.jpg", saved(noise(1200, 600), format), elements)
    assert [image.get_px_size() for image in printed.images] == [pytest.approx((300, 150), abs=1)] * 2
    assert len(printed.pdf) < 100_000


@pytest.mark.parametrize(("width", "dpi"), [(149, 149), (20, 20), (150, None)])
def test_art_under_150_dpi_is_a_warning(proof, width, dpi):
    elements = 'picture: {image: "{art}", box: [5, 5, 25.4, 25.4]}'
    printed = art(proof, "a.png", saved(halves(size=(width, 400)), "PNG"), elements)
    assert (printed.exit_code, printed.codes) == (0, ["print/low-resolution"] if dpi else [])
    if dpi:
        assert (printed.fault["severity"], printed.fault["line"]) == ("warning", 5)
        assert f"`Pawn`: `a.png` prints at {dpi} dpi" in printed.fault["message"]


def test_missing_art_is_an_error_in_check_too_with_the_nearest_name(proof, cli):
    fault = proof(PICTURE, {"art": "art/Drake.jpg"}, files={"art/drake.jpeg": b""}).fault
    assert (fault["code"], fault["severity"], fault["line"]) == ("print/missing-art", "error", 5)
    assert fault["message"].startswith("`Pawn`")
    assert "art/drake.jpeg" in fault["hint"]
    assert cli.json("check", "game").diagnostics == [fault]


def test_a_file_name_with_decomposed_accents_is_found(proof):
    files = {"de\u0301cor/Zoe\u0308.png": saved(halves(), "PNG")}
    assert proof(PICTURE, {"art": "décor/Zoë.png"}, files=files).shows({LEFT: RED, RIGHT: BLUE})


def test_a_sound_picture_of_another_format_is_not_called_damaged(proof):
    assert art(proof, "scan.pcx", saved(halves(), "PCX")).fault["hint"].startswith("only JPEG, PNG, WebP, AVIF")


BAD = {
    "empty.png": (b"", "unreadable-art"),
    "pointer.jpg": (b"version https://git-lfs.github.com/spec/v1\n", "unreadable-art"),
    "cut.jpg": (saved(noise(480, 240), "JPEG")[:20_000], "unreadable-art"),
    "cut.png": (saved(noise(480, 240), "PNG")[:20_000], "unreadable-art"),
    "cut.webp": (saved(noise(480, 240), "WEBP")[:20_000], "unreadable-art"),
    "cut.tif": (saved(noise(480, 240), "TIFF")[:20_000], "unreadable-art"),
    "holed.png": (saved(noise(480, 240), "PNG").replace(b"IDAT", b"IDAT\0\0", 1), "unreadable-art"),
    "open.svg": (SVG.format("<g>"), "unreadable-art"),
    "page.svg": ("<html></html>", "unreadable-art"),
    "flat.svg": ('<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>', "unreadable-art"),
    "emoji.svg": (SVG.format("<text y='9'>A<tspan>\U0001f409</tspan></text>"), "unreadable-art"),
    "large.png": (png(9000, 9000), "art-too-large"),
    "gigantic.png": (png(100_000, 100_000), "art-too-large"),
}


@pytest.mark.parametrize("name", BAD)
def test_art_that_cannot_be_printed_is_an_error_that_names_the_card(proof, name):
    data, code = BAD[name]
    fault = art(proof, name, data).fault
    assert (fault["code"], fault["severity"], fault["line"]) == (f"print/{code}", "error", 5)
    assert fault["message"].startswith(f"`Pawn`: `{name}`")


@pytest.mark.parametrize(
    "element",
    [
        '<image width="40" height="20" href="{}"/>',
        '<image width="40" height="20" xlink:href="file://{}"/>',
        '<image width="40" height="20" href="#/../secret.png"/>',
        '<image width="40" height="20" href="data:/../secret.png"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="40" height="20" filter="url(#f)"/>',
    ],
)
def test_an_svg_cannot_link_to_a_file(proof, write, element):
    secret = write({"secret.png": saved(halves(), "PNG")}) / "secret.png"
    assert "links to another file" in art(proof, "a.svg", SVG.format(element.format(secret))).fault["message"]


def test_nor_can_an_svg_within_it(proof, write):
    secret = write({"secret.png": saved(halves(), "PNG")}) / "secret.png"
    inner = base64.b64encode(SVG.format(f'<image width="40" height="20" href="{secret}"/>').encode()).decode()
    outer = SVG.format(f'<image width="40" height="20" href="data:image/svg+xml;base64,{inner}"/>')
    assert "links to another file" in art(proof, "a.svg", outer).fault["message"]


def test_nor_can_an_entity(proof, write):
    secret = write({"secret.txt": "Secret"}) / "secret.txt"
    data = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{secret.as_uri()}">]>' + SVG.format("<text y='9'>&x;</text>")
    assert art(proof, "a.svg", data).codes == ["print/unreadable-art"]


def test_a_card_with_no_art_gets_a_picture_that_depends_on_its_id_name_and_icon_alone(proof):
    cards = [{"id": "a"}, {"id": "a", "text": "Other"}, {"id": "b"}, {"id": "a", "icon": "dragon"}]
    first, reworded, *others = (proof(PICTURE, card).picture.tobytes() for card in cards)
    assert first == reworded
    assert len({first, *others}) == 3


def test_low_ink_makes_a_picture_faint(proof):
    assert min(art(proof, "a.png", saved(halves(), "PNG"), options=["--low-ink"]).color(*LEFT)) > 180
