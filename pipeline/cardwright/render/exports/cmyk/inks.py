"""Screen colours as inks, by an ICC profile and within a limit on their total."""

from functools import cached_property
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image, ImageCms, ImageFilter

from cardwright.diagnostics import Place, UserError
from cardwright.files import follow_links
from cardwright.render.faces.graphics.colors import Color

#: Cyan, magenta, yellow and black, each from 0 to 1.
Cmyk = tuple[float, float, float, float]
DEFAULT_CONDITION = "SWOP (CGATS TR 001)"
_DEFAULT_PROFILE = Path(__file__).with_name("swop-240.icc")
_MOST_PROFILE_BYTES = 32 * 2**20
#: The levels of red, green and blue that are converted. Colours between are blends, and so keep to the limit too.
_LEVELS = range(0, 256, 15)
#: Each of the four inks is rounded to one of 256 levels, which may add this much.
_ROUNDING = 3 / 255
#: Text whose red, green and blue are this close is grey, and if it is this dark too, black.
_NEUTRAL, _BLACK = 0.08, 0.22


class Inks:
    """`limit` is in per cent. Raises UserError if the profile is not one that PDF/X-1a can hold."""

    def __init__(self, profile: Path | None, limit: int) -> None:
        self.limit = limit
        #: The shop's own profile; None for the default, which stands for a registered printing condition.
        self.profile = _read_profile(profile) if profile else None
        srgb = ImageCms.createProfile("sRGB")
        settings = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        try:
            press = ImageCms.ImageCmsProfile(BytesIO(self.profile or _DEFAULT_PROFILE.read_bytes()))
            self._to_inks = ImageCms.buildTransform(srgb, press, "RGB", "CMYK", *settings)
            self._to_screen = ImageCms.buildTransform(press, srgb, "CMYK", "RGB", *settings)
        except (OSError, ImageCms.PyCMSError):
            raise _unusable(profile or _DEFAULT_PROFILE, "it is damaged") from None
        self.condition = (press.profile.profile_description or "Custom") if profile else DEFAULT_CONDITION

    def picture(self, picture: Image.Image) -> Image.Image:
        return picture.filter(self._table)

    def text(self, color: Color) -> Cmyk:
        """Black and grey take black ink alone: four plates never line up well enough for thin strokes."""
        if max(color) - min(color) > _NEUTRAL:
            return self._convert([(round(color.red * 255), round(color.green * 255), round(color.blue * 255))])[0]
        if color.lightness <= _BLACK:
            return 0, 0, 0, 1
        return 0, 0, 0, min(range(256), key=lambda tint: abs(self._greys[tint] - color.lightness * 255)) / 255

    @cached_property
    def _greys(self) -> bytes:
        """How light each tint of black ink looks."""
        tints = Image.frombytes("CMYK", (256, 1), bytes(level for tint in range(256) for level in (0, 0, 0, tint)))
        return self._to_screen.apply(tints).convert("L").tobytes()

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        inks = self._convert([(red, green, blue) for blue, green, red in product(_LEVELS, repeat=3)])
        table = [amount for ink in [*inks[:-1], (0, 0, 0, 0)] for amount in ink]
        return ImageFilter.Color3DLUT(len(_LEVELS), table, channels=4, target_mode="CMYK")

    def _convert(self, colors: list[tuple[int, int, int]]) -> list[Cmyk]:
        row = Image.frombytes("RGB", (len(colors), 1), bytes(level for color in colors for level in color))
        inks = [level / 255 for level in self._to_inks.apply(row).tobytes()]
        return [self._limited(*inks[at : at + 4]) for at in range(0, len(inks), 4)]

    def _limited(self, cyan: float, magenta: float, yellow: float, black: float) -> Cmyk:
        """First black takes the place of the grey that the other three make together, and then those are thinned."""
        limit = self.limit / 100 - _ROUNDING
        excess = cyan + magenta + yellow + black - limit
        if excess <= 0:
            return cyan, magenta, yellow, black
        grey = min(excess / 2, cyan, magenta, yellow, 1 - black)
        cyan, magenta, yellow, black = cyan - grey, magenta - grey, yellow - grey, black + grey
        share = min(1, (limit - black) / (cyan + magenta + yellow))
        return cyan * share, magenta * share, yellow * share, black


def _read_profile(path: Path) -> bytes:
    with follow_links(path).open("rb") as file:
        data = file.read(_MOST_PROFILE_BYTES + 1)
    if data[36:40] != b"acsp" or len(data) > _MOST_PROFILE_BYTES:
        raise _unusable(path, "it is not an ICC profile")
    if data[12:20] != b"prtrCMYK":
        raise _unusable(path, "it does not describe a CMYK press")
    if data[8] > 2:
        raise _unusable(path, f"it is of version {data[8]}, and PDF/X-1a holds only version 2")
    return data


def _unusable(path: Path, cause: str) -> UserError:
    hint = "ask the shop for the CMYK profile of its press, or leave `--profile` out"
    return UserError("export/bad-profile", f"this profile cannot be used: {cause}", Place(path), hint)
