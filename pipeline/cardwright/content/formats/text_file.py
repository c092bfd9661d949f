"""Bytes to text, however the file was saved."""

import codecs
import unicodedata
from pathlib import Path

from cardwright.diagnostics import Place, Problems, UserError
from cardwright.files import OutsideLink, follow_links

MAX_FILE_BYTES = 16 * 2**20
#: How the stand-in starts that Git LFS leaves for a file which was not fetched.
LFS_POINTER = b"version https://git-lfs."
LFS_HINT = "run `git lfs pull`; in a GitHub workflow, give the checkout step `lfs: true`"
STANDARD_INPUT = Path("<stdin>")
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = "save the file as UTF-8"


def read_text(path: Path, problems: Problems) -> str:
    """A file's text, as `decode` gives it. Raises UserError if it cannot be read."""
    try:
        follow_links(path)
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OutsideLink as link:
        raise UserError(link.code, link.message, Place(Path(link.filename)), link.hint) from None
    except OSError as error:
        hint = "check that it exists, is a file, and that you may read it"
        raise UserError("file/unreadable", f"cannot read this file: {error.strerror}", Place(path), hint) from None
    return decode(raw, path, problems)


def decode(raw: bytes, path: Path, problems: Problems) -> str:
    """Text with LF line ends and composed accents. A guessed encoding is a warning; no encoding, a UserError."""
    if len(raw) > MAX_FILE_BYTES:
        message = f"this file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        raise UserError("file/too-large", message, Place(path), "split it into several files")
    if raw.startswith(LFS_POINTER):
        raise UserError("file/unreadable", "this is a Git LFS pointer, not the file itself", Place(path), LFS_HINT)
    encoding = evident_encoding(raw)
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(path, raw.count(b"\n", 0, error.start) + 1)
        try:
            text = raw.decode(encoding) if encoding else "".join(map(_legacy_line, raw.splitlines(keepends=True)))
        except UnicodeDecodeError:
            message = "this file is not text in any encoding that is known"
            raise UserError("file/encoding", message, place, _SAVE_AS_UTF8) from None
        message = "this file is not UTF-8, so it was read as Windows-1252, which is a guess"
        problems.warning("file/encoding", message, place, f"check its accented letters, and {_SAVE_AS_UTF8}")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _legacy_line(line: bytes) -> str:
    """Line by line, since an old editor may have added a few to a file that is otherwise UTF-8."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")


def evident_encoding(raw: bytes) -> str | None:
    """The encoding that a byte-order mark or zero bytes give away, if any."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of every ASCII character.
    for encoding, high_bytes in (("utf-16-le", raw[1:200:2]), ("utf-16-be", raw[:200:2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return None
