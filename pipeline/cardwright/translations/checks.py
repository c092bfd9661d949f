"""The faults in a game's translations."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardwright.content.formats.po_file import Entry
from cardwright.content.game.languages import po_files
from cardwright.content.model import Card, Game
from cardwright.content.names import fold, language_code
from cardwright.diagnostics import Place, Problems, counted, listed
from cardwright.files import typed
from cardwright.translations.agreement import Comparer, Glossary
from cardwright.translations.catalog import Catalog
from cardwright.translations.messages import Message, Messages

#: A translator's comment that switches off the comparison of one entry with its source.
ON_PURPOSE = "differs on purpose"
_NOUNS = {"effect": "effect line", "flavor": "flavor text", "game": "title", "template": "template text"}
_NOUNS |= {"aid": "aid line"}


class Tally(NamedTuple):
    """How many of a game's texts are in each state."""

    translated: int = 0
    outdated: int = 0
    missing: int = 0


class Review(NamedTuple):
    tally: Tally
    #: The `id()` of each entry that disagrees with its source, and so is not printed.
    rejected: set[int]


def check_translations(game: Game, problems: Problems) -> dict[str, Tally]:
    """Check each of the game's own PO files."""
    tallies: dict[str, Tally] = {}
    messages = None
    for file in po_files(game.folder):
        language = language_code(file.stem)
        if language is None or language in tallies:
            hint = "keep one file for each language, named by its code, such as `fr.po` or `pt_BR.po`"
            problems.warning("translation/stray-file", "this file is not read", Place(file), hint)
            continue
        messages = messages or Messages(game)
        tallies[language] = review(Catalog(messages, language, problems), problems).tally
    return tallies


def review(catalog: Catalog, problems: Problems) -> Review:
    """Report what is wrong, outdated or missing."""
    if not catalog.whole:
        return Review(Tally(missing=len(catalog.messages)), set())
    rejected = _compare(catalog, problems)
    _check_names(catalog, problems)
    _check_keywords(catalog, problems)
    waiting = [message for message in catalog.messages if not catalog.is_translated(message)]
    missing = [message for message in waiting if not _warn_if_outdated(catalog, message, problems)]
    if missing:
        _warn_of_missing(catalog, missing, problems)
    return Review(Tally(len(catalog.messages) - len(waiting), len(waiting) - len(missing), len(missing)), rejected)


def _compare(catalog: Catalog, problems: Problems) -> set[int]:
    languages = catalog.messages.game.spec.language or "en", catalog.language
    comparer = Comparer(languages, catalog.messages.symbols, catalog.messages.game.keywords, _glossary(catalog))
    rejected = set()
    for message in catalog.messages:
        for entry in {id(entry): entry for entry in catalog.translations(message) if entry}.values():
            on_purpose = any(ON_PURPOSE in fold(comment) for comment in entry.comments)
            for code, what, hint in comparer.differences(message.context, message.source, entry.text):
                if code == "translation/bad-markup" or (message.context == "template" and "{" in what):
                    problems.error(code, what, entry.place, hint)  # no comment can make these printable
                elif on_purpose:
                    continue
                else:
                    hint += f"; if it is right, give the entry the comment `{ON_PURPOSE}`"
                    problems.error(code, f"{what}: `{_short(message.source)}`", entry.place, hint)
                rejected.add(id(entry))
    return rejected


def _glossary(catalog: Catalog) -> Glossary:
    def translations(context: str, words: Iterable[str]) -> dict[str, str]:
        return {word: entry.text.strip() for word in words if (entry := catalog.find((context, word)))}

    spec = catalog.messages.game.spec
    closed = [
        field for kind in spec.kinds.values() for field in kind.fields.values() if field.type in ("choice", "list")
    ]
    terms = dict.fromkeys([*spec.kinds, *(word for field in closed for word in spec.words_of(field) or ())])
    keywords = [message.source for message in catalog.messages if message.context == "keyword"]
    return Glossary(translations("keyword", keywords), translations("term", terms))


def _check_keywords(catalog: Catalog, problems: Problems) -> None:
    """Two keywords that read alike would print one reminder for both."""
    first: dict[str, str] = {}
    for name in catalog.messages.game.keywords.reminders:
        entry = catalog.find(("keyword", name))
        if entry and (other := first.setdefault(fold(entry.text), name)) != name:
            message = f"`{entry.text.strip()}` is the translation of both `{other}` and `{name}`"
            problems.error("translation/keywords", message, entry.place, "give each keyword words of its own")


def _check_names(catalog: Catalog, problems: Problems) -> None:
    """Players tell cards apart by name, and so do decklists."""
    game = catalog.messages.game
    first: dict[str, Card] = {}
    for card in game.cards:
        if entry := catalog.find(("name", card.name), card.id):
            others = (first.setdefault(fold(entry.text), card), *game.candidates(entry.text))
            if other := next((other for other in others if fold(other.name) != fold(card.name)), None):
                message = f"`{entry.text.strip()}` is the name of both `{card.name}` and `{other.name}`"
                hint = "give each card a name of its own, or a decklist may be read as the other card"
                problems.warning("translation/same-name", message, entry.place, hint)


def _warn_if_outdated(catalog: Catalog, message: Message, problems: Problems) -> bool:
    entry: Entry | None = catalog.own.get(message.key)
    if entry and entry.fuzzy and entry.text.strip():
        before, hint = entry.previous, "correct it, and clear its `fuzzy` flag (“Needs work” in Poedit)"
    elif entry := catalog.former(message):
        before, hint = entry.source, f"run `{_command(catalog)}`, and then correct the translation"
    else:
        return False
    now = _short(message.source)
    cause = f"its source has changed from `{_short(before)}` to `{now}`" if before else "it is marked as needing work"
    problems.warning("translation/outdated", f"this translation is not printed, because {cause}", entry.place, hint)
    return True


def _warn_of_missing(catalog: Catalog, missing: list[Message], problems: Problems) -> None:
    counts = Counter(message.context for message in missing)
    sorts = listed(counted(count, _NOUNS.get(context, context)) for context, count in counts.items())
    total = counted(len(catalog.messages), "text")
    message = f"`{catalog.language}` has no translation for {len(missing):,} of {total}: {sorts}"
    first = catalog.own.get(missing[0].key)
    hint = f"they print in the source language; the first is `{_short(missing[0].source)}`"
    if any(each.key not in catalog.own for each in missing):
        hint += f"; `{_command(catalog)}` adds them to the file"
    place = first.place if first else Place(catalog.file) if catalog.file else None
    problems.warning("translation/missing", message, place, hint)


def _command(catalog: Catalog) -> str:
    return f"cardwright translate {typed(catalog.messages.game.folder)} {catalog.language}"


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 120 else text[:119] + "…"
