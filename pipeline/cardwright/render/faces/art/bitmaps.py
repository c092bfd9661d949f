"""Pixels, however they were saved: upright and in sRGB."""

import struct
import zlib
from io import BytesIO

import PIL.Image
from PIL import ImageOps, ImageStat

from cardwright.render.faces.graphics.colors import Color

MOST_PIXELS = 64_000_000
#: The quick ones first: Pillow loads its other readers only if none of these knows the file.
_COMMON, _OTHERS = ("JPEG", "PNG", "GIF", "BMP"), ("WEBP", "TIFF", "AVIF")
_ORIENTATION = 0x0112
_PNG_SIGNATURE = 8
#: A picture whose greys lie closer together than this is of one colour.
_ONE_TONE = 48
#: In pixels.
_SPREAD = 8


def open_bitmap(data: bytes) -> PIL.Image.Image:
    """Reads only the header. Of an animation or a file with pages, it is the first picture."""
    try:
        picture = PIL.Image.open(BytesIO(data), formats=_COMMON)
    except PIL.UnidentifiedImageError:
        PIL.Image.init()
        picture = PIL.Image.open(BytesIO(data), formats=[name for name in _OTHERS if name in PIL.Image.OPEN])
    if picture.width * picture.height > MOST_PIXELS:
        raise PIL.Image.DecompressionBombError
    return picture


def is_whole(picture: PIL.Image.Image, data: bytes) -> bool:
    """Whether the file's structure shows it to be complete, which saves decoding it to find out."""
    if picture.format == "JPEG":
        return data.endswith(b"\xff\xd9") and b"\xff\xda" in data
    if picture.format == "WEBP":
        return int.from_bytes(data[4:8], "little") + 8 == len(data)
    # A PNG's orientation may follow its pixels, where only decoding finds it.
    return picture.format == "PNG" and _png_tags(data) >= {b"IDAT", b"IEND"} and not _may_be_turned(picture, data)


def _png_tags(data: bytes) -> set[bytes]:
    """The tags of the chunks up to the first damaged one."""
    tags, at, view = set(), _PNG_SIGNATURE, memoryview(data)
    while at + 12 <= len(data):
        length, tag = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if zlib.crc32(view[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            break
        tags.add(tag)
        at = end + 4
    return tags


def _may_be_turned(picture: PIL.Image.Image, data: bytes) -> bool:
    return "exif" not in picture.info and data.find(b"eXIf", max(0, len(data) - 70_000)) >= 0


def orientation(picture: PIL.Image.Image) -> int:
    """The EXIF code of how it is turned; 1 is upright."""
    # The PNG reader's own method would decode the whole picture first.
    turn = PIL.Image.Image.getexif(picture).get(_ORIENTATION, 1)
    return turn if isinstance(turn, int) else 1


def is_plain(picture: PIL.Image.Image) -> bool:
    """Whether it needs neither turning nor a change of colours."""
    return picture.mode != "CMYK" and orientation(picture) == 1 and not _foreign_profile(picture)


def decoded(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Upright, and as L, RGB or RGBA."""
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.mode == "F":
        return picture.point(lambda level: level * 255).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "L" if picture.mode in ("1", "L") else "RGB"
    if profile := _foreign_profile(picture):
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                picture, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:  # a damaged profile, which viewers ignore too
            converted = None
        picture = converted or picture
    return picture if picture.mode == mode else picture.convert(mode)


def _foreign_profile(picture: PIL.Image.Image) -> bytes | None:
    profile: bytes = picture.info.get("icc_profile") or b""
    return profile if profile and b"sRGB" not in profile and picture.mode in ("RGB", "RGBA", "CMYK") else None


def tinted(picture: PIL.Image.Image, color: Color) -> PIL.Image.Image:
    """A picture of one colour takes the tint. In any other, the darkest parts take it and white stays white."""
    picture = picture.convert("RGBA")
    grey, alpha = picture.convert("L"), picture.getchannel("A")
    counts = grey.histogram(alpha.point(lambda level: 255 * (level > 200)))
    levels = [level for level, count in enumerate(counts) if count] or [0]
    tint = tuple(round(share * 255) for share in color)
    if levels[-1] - levels[0] < _ONE_TONE:
        result = PIL.Image.new("RGB", picture.size, tint)
    else:
        result = ImageOps.colorize(grey, tint, "white", blackpoint=levels[0])
    result.putalpha(alpha)
    return result


def without_alpha(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Its colours, spread into its transparent parts. Left black, those would give it a dark rim when it is scaled."""
    is_seen = picture.getchannel("A").point(lambda level: 255 * (level > 0))
    spread = picture.reduce(_SPREAD).resize(picture.size, PIL.Image.Resampling.BILINEAR)
    return PIL.Image.composite(picture.convert("RGB"), spread.convert("RGB"), is_seen)


def as_mask(picture: PIL.Image.Image) -> PIL.Image.Image:
    """White where it lets through: where it is opaque, or if it is opaque all over, where it is light."""
    if picture.mode == "RGBA" and (alpha := picture.getchannel("A")).getextrema() != (255, 255):
        return alpha
    return picture.convert("L")


def middle_lightness(picture: PIL.Image.Image) -> float:
    """From 0 to 1, as it looks on white."""
    picture = PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    middle = ImageOps.crop(picture, min(picture.size) // 4)
    return ImageStat.Stat(middle.convert("L")).mean[0] / 255
