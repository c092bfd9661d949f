"""The bytes of a text file as text, whichever program saved them."""

import re
from collections import Counter
from pathlib import Path

from cardwright.content.formats.text_file import evident_encoding
from cardwright.diagnostics import Place, Problems, UserError

# Likeliest first, which settles a tie.
_LATIN = ("cp1252", "cp850", "mac_roman", "cp1250", "cp1254")
_OTHER_SCRIPTS = ["cp932", "gb18030", "big5", "cp949", "euc_jp", "cp1251", "cp866", "cp1253", "cp1255", "cp1256"]
_COMMON_LETTERS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœąćčďęěğıłńňőřśşšťůűýźżž"
_COMMON_SIGNS = "‘’“”„«»–—…•·×°€£©®™¡¿½\xa0"
_SAMPLE = 200_000


def decode(
    raw: bytes, file: Path, given: str | None, remembered: str | None, problems: Problems
) -> tuple[str, str | None]:
    """The text, and the encoding to remember for a file that cannot tell its own."""
    if given:
        return _decoded(raw, given, file), given
    if evident := evident_encoding(raw) or (_reads_as(raw, "utf-8") and "utf-8"):
        return _decoded(raw, evident, file), None
    if remembered and _reads_as(raw, remembered):
        return raw.decode(remembered), remembered
    guess = _guess(raw)
    text = _decoded(raw, guess, file)
    _report_guess(text, guess, file, problems)
    return text, guess


def _reads_as(raw: bytes, encoding: str) -> bool:
    try:
        raw.decode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def _decoded(raw: bytes, encoding: str, file: Path) -> str:
    try:
        return raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        hint = "save the file as `CSV UTF-8`, or name its encoding with --encoding"
        raise UserError("import/encoding", f"this line is not {encoding} text", Place(file, line), hint) from None


def _guess(raw: bytes) -> str:
    sample = b"\n".join(line for line in raw.splitlines() if not line.isascii())[:_SAMPLE]
    scores = {page: _likeness(sample.decode(page)) for page in _LATIN if _reads_as(raw, page)}
    latin = max(scores, key=scores.__getitem__)
    runs = re.findall(rb"[\x80-\xff]+", sample)
    if scores[latin] > 0 and sum(map(len, runs)) < 2 * len(runs):
        return latin  # a few accents among plain letters are too little for statistics, which pick a page at random
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else latin


def _likeness(text: str) -> int:
    """How much the characters beyond ASCII look like parts of words, each judged between its neighbours."""
    spots = Counter(re.findall(r"(?=(.[^\x00-\x7f].))", f" {text} ", re.DOTALL))
    return sum(_fit(*spot) * times for spot, times in spots.items())


def _fit(before: str, char: str, after: str) -> int:
    inside = before.isalpha() and after.isalpha()
    if char.lower() in _COMMON_LETTERS:
        if char.isupper():
            return -2 if before.islower() else 2 if before.isalpha() or after.isalpha() else -1
        if before.isalpha() or after.isalpha():
            return -1 if after.isupper() else 2
        return 2 if char in "àèé" else -1
    if char == "’" and inside:
        return 3
    if char in _COMMON_SIGNS:
        return -1 if inside or (char in "„“‘" and before.isalpha()) else 1
    return -3


def _report_guess(text: str, guess: str, file: Path, problems: Problems) -> None:
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    example, line = (word[0], text.count("\n", 0, word.start()) + 1) if word else ("", None)
    problems.warning(
        "import/encoding",
        f"the file is not UTF-8, so its encoding is a guess: {guess}, which gives `{example}`",
        Place(file, line),
        "if that looks wrong, import again with --prune and --encoding (cp1252, cp850, cp932, …), or save it as UTF-8",
    )
