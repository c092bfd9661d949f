"""What has become of the game's decks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from cardwright.content.decks.reader import read_deck
from cardwright.content.discovery import content_files
from cardwright.content.model import Game
from cardwright.diagnostics import Problems
from cardwright.legality.decks import check_deck

Status = Literal["no longer legal", "not legal", "needs rebuilding", "legal again", "new", "removed", "edited"]
_MOST_FAULTS = 5


@dataclass(frozen=True)
class DeckChange:
    name: str
    #: Its path from the game's folder.
    file: str
    #: `needs rebuilding` is a legal deck whose earlier list, which players may have built, is legal no longer.
    status: Status
    faults: tuple[str, ...]
    #: Such as `+2 Smite` and `−2 Spark`.
    edits: tuple[str, ...]

    @property
    def has_become_illegal(self) -> bool:
        return self.status in ("no longer legal", "needs rebuilding")


class _Verdict(NamedTuple):
    name: str
    copies: Counter[str]
    faults: tuple[str, ...]


def deck_changes(earlier: Game, game: Game) -> Iterator[DeckChange]:
    old_files, files = _files(earlier), _files(game)
    for file in files | old_files:
        before = _verdict(earlier, old_files[file]) if file in old_files else None
        if file not in files:
            assert before
            yield DeckChange(before.name, file, "removed", (), ())
            continue
        now = _verdict(game, files[file])
        if before is None:
            yield DeckChange(now.name, file, "not legal" if now.faults else "new", now.faults, ())
        elif now.faults and not before.faults:
            edited = files[file].read_bytes() != old_files[file].read_bytes()
            yield DeckChange(now.name, file, "no longer legal", now.faults, _edits(before, now) if edited else ())
        elif now.faults:
            if now.faults != before.faults:
                yield DeckChange(now.name, file, "not legal", now.faults, ())
        elif before.faults:
            yield DeckChange(now.name, file, "legal again", (), ())
        else:
            unedited = _verdict(game, old_files[file])
            if unedited.faults:
                yield DeckChange(now.name, file, "needs rebuilding", unedited.faults, _edits(before, now))
            elif edits := _edits(unedited, now):
                yield DeckChange(now.name, file, "edited", (), edits)


def _files(game: Game) -> dict[str, Path]:
    return {file.relative_to(game.folder).as_posix(): file for file in content_files(game.folder, "decks")}


def _verdict(game: Game, file: Path) -> _Verdict:
    problems, copies = Problems(), Counter[str]()
    deck = read_deck(game, file, problems)
    if deck:
        check_deck(game, deck, problems)
        copies.update(card.name for card in deck.cards())
    faults = list(dict.fromkeys(problem.message for problem in problems if problem.severity == "error"))
    if len(faults) > _MOST_FAULTS + 1:
        faults[_MOST_FAULTS:] = [f"{len(faults) - _MOST_FAULTS:,} more, which `cardwright check` lists"]
    return _Verdict(deck.name if deck else file.stem, copies, tuple(faults))


def _edits(before: _Verdict, now: _Verdict) -> tuple[str, ...]:
    signed = (("+", now.copies - before.copies), ("−", before.copies - now.copies))
    return tuple(f"{sign}{count} {name}" for sign, copies in signed for name, count in copies.items())
