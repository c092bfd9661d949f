"""Ghostscript, which shares no code with what wrote the files, says what a press would put on the plates."""

import re
import shutil
import subprocess
import zlib
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardwright.render.exports.cmyk import inks
from tests.render.toy_game import numbered, toy_game, two_faced

needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
#: Everything that PDF/X-1a forbids or limits: a deep ground, a gradient, a veil, a picture with alpha.
DIFFICULT = """
format: 1
elements:
  ground: {gradient: ["#000000", "#10002a", "#400000"]}
  veil: {shape: circle, box: [5, 5, 30, 30], fill: yellow, opacity: 0.5}
  art: {image: art.png, box: [35, 5, 20, 20]}
  panel: {shape: rectangle, box: [3, 50, 57, 30], fill: white}
  words: {text: "{name} black words", box: [5, 55, 53, 8], size: 8, color: "#241d2b"}
  quiet: {text: grey words, box: [5, 65, 53, 8], size: 8, color: "#777777"}
  title: {text: Red, box: [5, 40, 53, 8], color: "#500000"}
"""


def pages(path):
    return list(pypdfium2.PdfDocument(Path(path).read_bytes()))


def words(page):
    return page.get_textpage().get_text_range()


def ghostscript(pdf, device, dpi):
    command = ["gs", "-q", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", f"-sDEVICE={device}", f"-r{dpi}", "-dLastPage=1"]
    assert subprocess.run([*command, "-o", "page.tif", pdf], capture_output=True, check=True).stdout == b""
    return Image.open("page.tif").copy()


@pytest.fixture
def difficult(cli, write):
    write(toy_game(numbered(1)) | {"toy/templates/front.yaml": DIFFICULT})
    Image.new("RGBA", (300, 300), (0, 90, 0, 128)).save("toy/art.png")


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ([], ["F0", "Back", "F0", "Back", "F1", "B1"]),
        (["--preset", "drivethrucards", "--dpi", 72], ["Back", "F0", "Back", "F0", "B1", "F1"]),
        (["--first", "back"], ["Back", "F0", "Back", "F0", "B1", "F1"]),
    ],
)
def test_a_page_for_each_side_of_each_copy(cli, write, options, order):
    write(toy_game(numbered(1, quantity=2) + two_faced(1, start=1), {"card": {"size": "poker"}}))
    assert cli.json("export", "toy", "--to", "pdf", "-o", "out.pdf", *options).summary["pages"] == 6
    assert [words(page) for page in pages("out.pdf")] == order
    for page in pages("out.pdf"):
        assert page.get_mediabox() == page.get_bleedbox() == pytest.approx((0, 0, 2.75 * 72, 3.75 * 72))
        assert page.get_trimbox() == pytest.approx((9, 9, 189, 261))


@pytest.mark.parametrize("options", [[], ["--cmyk", "--dpi", 72]])
def test_a_wide_card_is_turned_onto_the_stock_and_inked_to_the_edge(cli, write, options):
    files = toy_game(numbered(1), {"card": {"size": [88, 63]}})
    top = "  top: {shape: rectangle, box: [0, 0, 88, 10], fill: black}\n"
    write(
        files | {f"toy/templates/{side}.yaml": files[f"toy/templates/{side}.yaml"] + top for side in ("front", "back")}
    )
    cli("export", "toy", "--to", "pdf", "--preset", "thegamecrafter", "-o", "out.pdf", *options)
    front, back = (page.render().to_pil().convert("L") for page in pages("out.pdf"))
    assert front.size == (198, 270)
    assert front.getpixel((0, 0)) < 60 < front.getpixel((197, 269)) < 240
    assert back.getpixel((197, 0)) < 60 < back.getpixel((0, 269)) < 240


@needs_ghostscript
@pytest.mark.parametrize("limit", [240, 180])
def test_the_plates_keep_to_the_ink_limit_and_dark_text_is_black_alone(cli, difficult, limit):
    assert cli.json("export", "toy", "--to", "pdf", "--ink-limit", limit, "--dpi", 100, "-o", "x.pdf").codes == []
    plates = ghostscript("x.pdf", "tiff32nc", 200)
    most = max(sum(color) for _, color in plates.getcolors(2**20)) / 2.55
    assert limit - 10 < most <= limit

    def inks_in(top, bottom):
        box = [round((mm + 3.175) / 25.4 * 200) for mm in (5, top, 58, bottom)]
        return {color for _, color in plates.crop(box).getcolors()} - {(0, 0, 0, 0)}

    assert inks_in(54, 63) == {(0, 0, 0, 255)}
    [(cyan, magenta, yellow, black)] = inks_in(64, 73)
    assert cyan == magenta == yellow == 0 < black < 200


@needs_ghostscript
def test_cmyk_looks_like_rgb(cli, difficult):
    cli("export", "toy", "--to", "pdf", "-o", "rgb.pdf")
    cli("export", "toy", "--to", "pdf", "--cmyk", "--dpi", 100, "-o", "x.pdf")
    difference = ImageChops.difference(*(ghostscript(pdf, "tiff24nc", 100) for pdf in ("rgb.pdf", "x.pdf")))
    assert max(ImageStat.Stat(difference).mean) < 12


def test_pdfx_has_what_the_standard_asks_and_nothing_that_it_forbids(cli, difficult):
    for name in ("x.pdf", "again.pdf"):
        cli("export", "toy", "--to", "pdf", "--cmyk", "--dpi", 72, "-o", name)
    pdf = Path("x.pdf").read_bytes()
    assert pdf == Path("again.pdf").read_bytes()
    assert pdf.startswith(b"%PDF-1.4")
    stream = re.compile(rb"stream\r?\n(.*?)endstream", re.DOTALL)
    objects = stream.sub(b"", pdf).decode("latin-1")
    for needed in (
        "/GTS_PDFXVersion (PDF/X-1a:2003)",
        "/Trapped /False",
        "/S /GTS_PDFX",
        "(CGATS TR 001)",
        "/ModDate",
        "/ID",
    ):
        assert needed in objects
    assert not re.search(r"RGB|ICCBased|/SMask|/ca |/Group|/Shading|PrintScaling|/Helvetica", objects)
    drawing = [code for code in map(zlib.decompress, stream.findall(pdf)) if b" cm" in code and code.isascii()]
    assert drawing
    assert not any(re.search(rb"\s(rg|RG)\s", code) for code in drawing)
    assert "F0 black words" in words(pages("x.pdf")[0])


def test_covered_text_stays_covered(cli, write):
    ribbon = "  ribbon: {shape: rectangle, box: [0, 50, 63, 14], fill: red, opacity: 0.6}\n"
    write(toy_game(numbered(1)) | {"toy/templates/front.yaml": DIFFICULT.replace("art.png", "generated") + ribbon})
    assert "export/covered-text" in cli.json("export", "toy", "--to", "pdf", "--cmyk", "--dpi", 72, "-o", "x.pdf").codes
    assert sorted(words(pages("x.pdf")[0]).split()) == ["Red", "grey", "words"]


def test_the_shops_profile_is_embedded_and_any_other_file_refused(cli, write):
    profile = inks._DEFAULT_PROFILE.read_bytes()
    wrong = {"text": b"words", "rgb": profile[:16] + b"RGB " + profile[20:], "cut": profile[:200]}
    write(toy_game(numbered(1)) | wrong | {"shop.icc": profile})
    for name in wrong:
        assert cli.json("export", "toy", "--to", "pdf", "--profile", name).codes == ["export/bad-profile"]
    cli("export", "toy", "--to", "pdf", "--profile", "shop.icc", "--dpi", 72, "-o", "x.pdf")
    assert zlib.compress(profile, 4) in Path("x.pdf").read_bytes()
    assert b"/DestOutputProfile" in Path("x.pdf").read_bytes()


def test_sizes_that_a_shop_does_not_take_are_pointed_out(cli, write):
    kinds = {"card": {}, "big": {"size": "tarot"}, "odd": {"size": [50, 50]}}
    write(toy_game([{"name": kind, "kind": kind} for kind in kinds], kinds))
    result = cli.json("export", "toy", "--to", "pdf", "--preset", "makeplayingcards")
    assert (result.exit_code, result.codes) == (0, ["export/shop-size"] * 2)


def test_a_print_declares_the_version_of_the_features_that_it_uses(cli, write):
    write(toy_game(numbered(1)))
    cli("print", "toy", "--layout", "duplex", "-o", "out.pdf")
    assert Path("out.pdf").read_bytes().startswith(b"%PDF-1.7")
