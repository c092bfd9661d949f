"""Taking a sheet's translations into the game's PO files."""

from collections import defaultdict
from pathlib import Path

from cardwright.authoring.importing.rows import Record
from cardwright.authoring.importing.translated_columns import IN_LANGUAGE
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems
from cardwright.files import Changes
from cardwright.translations.cells import Cell
from cardwright.translations.update import merged


def write_translations(folder: Path, records: list[Record], changes: Changes, problems: Problems) -> list[Path]:
    """Call it once the cards are written, since a translation is filed under its source. Returns the files."""
    cells: dict[str, list[Cell]] = defaultdict(list)
    for record in records:
        for target, text in record.translations.items() if record.data else ():
            key, _, language = target.rpartition(IN_LANGUAGE)
            cells[language].append(Cell(record.id, key, text, record.sheet.place(record.row)))
    game = load_game(folder, Problems()) if cells else None  # faults in the cards are for `check` to report
    files = [file for language in cells if game and (file := merged(game, language, problems, cells[language]))]
    for file in files:
        changes.write(file.path, file.text)
    return [file.path for file in files]
