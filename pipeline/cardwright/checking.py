"""Every check of a game, in one run: what `check` reports, and what stands before `build` prints."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardwright.content.decks.reader import parse_deck, read_deck
from cardwright.content.discovery import content_files, deck_files_among
from cardwright.content.formats.text_file import MAX_FILE_BYTES, STANDARD_INPUT, decode
from cardwright.content.game.inherited_faults import at_own_lines
from cardwright.content.game.languages import languages, po_files
from cardwright.content.house_rules.checks import check_house_rules
from cardwright.content.loading import load_game
from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems
from cardwright.legality.components import check_components
from cardwright.legality.decks import check_deck
from cardwright.legality.rule_check import check_rules


@dataclass(frozen=True, slots=True)
class Checked:
    """What a check read. `game` is None if its game.yaml is unusable."""

    game: Game | None = None
    decks: tuple[Deck, ...] = ()
    #: How many decks were looked at, with those that could not be read.
    deck_count: int = 0
    #: How many cards have words that the interpreter does not run.
    manual: int = 0


def load_checked(folder: Path, problems: Problems, named: Sequence[Path] = ()) -> Game | None:
    """Load a game, and check its cards against its own rules."""
    found = Problems()
    game = load_game(folder, found, named)
    if game:
        check_rules(game, found)
        check_house_rules(game, found)
        check_components(game, found)
    problems.extend(at_own_lines(found, folder))
    return game


def check_game(
    folder: Path, problems: Problems, paths: Sequence[Path] | None = None, deck_format: str | None = None
) -> Checked:
    """Check a game's cards and templates, and the decks among `paths`, or with None all of its decks."""
    from cardwright.render.faces.renderer import FaceRenderer  # playing loads a game too, and needs no templates

    game = load_checked(folder, problems, paths or ())
    if game is None:
        return Checked()
    found = Problems()
    if game.ruleset and (paths is None or any(path.stem in ("rules", "game") or path.is_dir() for path in paths)):
        game.ruleset.check_rules(game, found)
    renderer = FaceRenderer(game, found)
    renderer.check_templates()
    problems.extend(at_own_lines(found, folder))
    if paths is None:  # laying out the aid loads fonts, which would slow the check of one deck
        from cardwright.render.aid.page import aid_face

        aid_face(game, problems)
    if po_files(game.folder) and (paths is None or any(map(partial(_bears_on_translations, game), paths))):
        from cardwright.translations.checks import check_translations

        check_translations(game, problems)
    files = content_files(game.folder, "decks") if paths is None else deck_files_among(game.folder, paths)
    decks = tuple(deck for file in files if (deck := read_any_deck(game, file, problems)))
    for deck in decks:
        check_deck(game, deck, problems, deck_format)
    manual = sum(map(game.ruleset.is_manual, game.cards)) if game.ruleset else 0
    return Checked(game, decks, len(files), manual)


def check_faces(checked: Checked, problems: Problems, paths: Sequence[Path] | None = None) -> None:
    """Lay out every piece, in every language. If `paths` are only decks, their cards will do."""
    from cardwright.render.proof import proof
    from cardwright.translations.edition import translated

    if (game := checked.game) is None:
        return
    only_decks = paths is not None and {deck.file for deck in checked.decks}.issuperset(paths)
    editions = [translated(game, language, problems) for language in languages(game)]
    found = Problems()
    for deck in checked.decks if only_decks else (None,):
        proof(game, deck, found)
        for edition in editions:
            proof(edition, deck and edition.deck(deck), found)
    problems.extend(at_own_lines(found, game.folder))


def _bears_on_translations(game: Game, path: Path) -> bool:
    """Whether it is a translation's file, or one whose words are translated. A deck's verdict depends on neither."""
    return path != STANDARD_INPUT and not deck_files_among(game.folder, [path])


def read_any_deck(game: Game, file: Path, problems: Problems) -> Deck | None:
    if file != STANDARD_INPUT:
        return read_deck(game, file, problems)
    return parse_deck(game, decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), file, problems), file, problems)
