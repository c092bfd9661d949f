"""One import, from the file to the changed game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwright.authoring.importing import update
from cardwright.authoring.importing.art import PictureFinder
from cardwright.authoring.importing.backs import BACK
from cardwright.authoring.importing.card_files import CardEntry, CardFiles
from cardwright.authoring.importing.cards import CardMaker
from cardwright.authoring.importing.fields import Fields
from cardwright.authoring.importing.ids import ExistingCard, assign_ids, own_sources
from cardwright.authoring.importing.kind_names import kind_named
from cardwright.authoring.importing.kinds import KindFinder
from cardwright.authoring.importing.lock import read_lock, write_lock
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.po_files import write_translations
from cardwright.authoring.importing.rows import Record, RowWarnings, read_records
from cardwright.authoring.importing.selection import Selection, select
from cardwright.authoring.importing.settings import ImportSettings
from cardwright.authoring.importing.values import slip_for
from cardwright.authoring.project import (
    Stopped,
    WrongCall,
    definition,
    game_heading,
    parent_folder,
    schema_line,
    surroundings,
    write_missing,
)
from cardwright.authoring.schemas import schema_files
from cardwright.authoring.sheets.reading import SheetFile
from cardwright.authoring.yaml_edit import patched
from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.game.game_file import FieldSpec
from cardwright.diagnostics import Place, Problems, UserError, counted, listed
from cardwright.files import Changes, all_or_nothing


@dataclass
class ImportResult:
    """What an import did."""

    #: By sheet: what each column became.
    columns: dict[str, dict[str, str]] = field(default_factory=dict)
    fields: dict[str, FieldSpec] = field(default_factory=dict)
    kinds: Counter[str] = field(default_factory=Counter)
    added: int = 0
    updated: int = 0
    removed: int = 0
    #: Rows below a header that are neither blank nor cards.
    left_out: int = 0
    #: Cards with effects that the interpreter could not read.
    manual: int = 0
    #: Cards that stay, though their rows are gone.
    left_over: int = 0
    pictures: int = 0
    translations: list[Path] = field(default_factory=list)
    #: The locations that are forgotten, because another file now has their cards.
    replaced: list[str] = field(default_factory=list)


def import_cards(files: Sequence[SheetFile], options: ImportOptions, problems: Problems) -> ImportResult | None:
    """None if there were problems, and then nothing has changed."""
    result = ImportResult()
    try:
        with all_or_nothing(options.folder) as changes:
            is_new = yaml_file(options.folder, "game") is None
            if is_new:
                changes.write(options.folder / "game.yaml", game_heading(options.folder, options.extends))
            has_schemas = is_new or (options.folder / "schemas" / "cards.schema.json").exists()
            for file in files:
                _ImportJob(file, options, has_schemas, result, problems).run(changes)
            game = definition(options.folder, problems)
            if is_new:
                write_missing(options.folder, surroundings(game), changes)
            elif has_schemas:
                for name, text in schema_files(game).items():
                    changes.write(game.folder / "schemas" / name, text)
            if problems.errors or (options.strict and problems.warnings):
                raise Stopped
    except Stopped:
        return None
    return result


class _ImportJob:
    """The import of one file. What it does is added to `result`."""

    def __init__(
        self, file: SheetFile, options: ImportOptions, has_schemas: bool, result: ImportResult, problems: Problems
    ) -> None:
        self._file, self._options, self._result, self._problems = file, options, result, problems
        self._warnings, self._kinds = RowWarnings(), Counter[str]()
        self._game = definition(options.folder, problems)
        if options.extends and parent_folder(options.extends) not in self._game.folders[1:]:
            raise WrongCall(f"this game does not extend `{options.extends}`; set `extends` in its game.yaml first")
        self._settings, self._lock = ImportSettings(options.folder, problems), read_lock(options.folder)
        self._files = CardFiles(options.folder, schema_line("cards", 1) if has_schemas else "", problems)
        self._pictures = PictureFinder(file, options.folder)

    def run(self, changes: Changes) -> None:
        selection = select(self._file, self._options, self._game, self._settings, self._lock, self._problems)
        if self._problems.errors:
            raise Stopped
        records = [
            record
            for column_map in selection.column_maps
            for record in read_records(column_map, self._game, self._warnings)
        ]
        known = [ExistingCard(entry, self._lock.cards.get(entry.id)) for entry in self._files.entries.values()]
        sources = own_sources(records, known)
        locations = self._locations(known, sources)
        fields = self._merge(records, selection, known, sources)
        self._warnings.report(self._problems)
        if not self._kinds:
            hint = "it needs a row for each card, under a row of headers such as `name`"
            raise UserError("import/no-cards", "no row of this file makes a card", Place(self._file.path), hint)
        self._write_game(fields, selection.retired, changes)
        self._files.write(changes)
        self._settings.save(selection.sources, locations, changes)
        columns = {name: source.columns for name, source in selection.sources.items()}
        self._lock.columns.update(columns)
        write_lock(self._options.folder, self._lock, changes)
        result = self._result
        result.pictures += self._pictures.copy_in(changes)
        result.translations += write_translations(self._options.folder, records, changes, self._problems)
        rows = sum(len(column_map.table.rows) for column_map in selection.column_maps)
        result.left_out += rows - self._kinds.total() - sum(record.rows_joined for record in records)
        result.kinds += self._kinds
        result.columns |= columns
        result.fields |= {name: spec for specs in fields.specs.values() for name, spec in specs.items()}

    def _locations(self, known: list[ExistingCard], sources: set[str]) -> dict[str, str | None]:
        """This file's, and None for each earlier download of it, which would bring the old values back."""
        sheets = {imported.source for _, imported in known if imported}
        files = {sheet.partition("/")[0] for sheet in sources} - {sheet.partition("/")[0] for sheet in sheets - sources}
        name, old = self._file.path.name, self._settings.locations
        replaced = [file for file in old if file in files and file != name]
        self._result.replaced += [old[file] for file in replaced]
        return dict.fromkeys(replaced) | ({name: self._file.location} if self._file.location else {})

    def _merge(
        self, records: list[Record], selection: Selection, known: list[ExistingCard], sources: set[str]
    ) -> Fields:
        matches = assign_ids(records, known, sources, self._warnings)
        book = [name for name in self._settings.sources if name.startswith(f"{self._file.path.name}/")]
        kinds = KindFinder(self._game, several_sheets=len({*selection.sources, *book}) > 1)
        for record in records:
            card = None if "kind" in selection.retired else matches.get(record)
            kinds.assign(record, card and kind_named(str(card.entry.data.get("kind")), self._game.kinds))
        self._note_slips_in_kinds(records)
        fields = Fields(self._game, records, selection.retired, self._warnings)
        maker = CardMaker(self._game, fields, self._pictures, self._warnings)
        for record in records:
            self._take(record, matches.get(record), maker, selection.retired)
        found = {card.entry for card in matches.values()}
        own = (entry for entry, imported in known if imported and imported.source in sources)
        self._settle([entry for entry in own if entry not in found])
        return fields

    def _note_slips_in_kinds(self, records: list[Record]) -> None:
        """A first import has no kinds to hold a word against, but for the commoner ones in the sheet."""
        counts = Counter(record.kind for record in records)
        for record in records if not self._game.kinds else ():
            if counts[record.kind] == 1 and (slip := slip_for(record.kind, [k for k, n in counts.items() if n > 1])):
                self._warnings.add(record, "typo", f"no other row has the kind `{record.kind}`", slip)

    def _take(self, record: Record, card: ExistingCard | None, maker: CardMaker, retired: set[str]) -> None:
        if not maker.make(record, update.keys_kept(record, card, retired) if card else ()):
            return
        spoken_for = update.keys_spoken_for(record, retired) if card else set()
        if card:
            update.update(record, card, spoken_for, self._warnings)
            self._result.updated += bool(card.entry.edits)
        else:
            self._files.add(record.kind, update.new_card(record))
            self._result.added += 1
        self._lock.cards[record.id] = update.as_imported(record, card and card.imported, spoken_for)
        self._kinds[record.kind] += 1
        effects = [record.data.get(key) for key in ("effects", BACK + "effects")]
        self._result.manual += self._game.ruleset is not None and _says_manual(effects)

    def _settle(self, gone: list[CardEntry]) -> None:
        """Deal with the cards whose rows are no longer in the sheet."""
        if self._options.prune:
            for entry in gone:
                entry.removed = True
                del self._lock.cards[entry.id]
            self._result.removed += len(gone)
        elif gone:
            self._result.left_over += len(gone)
            names = listed(f"`{entry.name}`" for entry in gone)
            message = f"the sheet no longer has {counted(len(gone), 'card')}: {names}"
            hint = "nothing is deleted unless you import with --prune"
            self._problems.warning("import/not-in-sheet", message, gone[0].place(), hint)

    def _write_game(self, fields: Fields, retired: set[str], changes: Changes) -> None:
        """Add and widen fields, and drop those whose column has gone elsewhere and that no card still has."""
        document = read_yaml(yaml_file(self._game.folder, "game") or self._game.folder, self._problems)
        if document is None:
            raise Stopped
        edits = fields.changes(self._kinds)
        for kind, spec in (document.data.get("kinds") or {}).items():
            for name in retired.intersection((spec or {}).get("fields") or ()):
                if not self._files.uses(kind, name):
                    edits.setdefault("kinds", {}).setdefault(kind, {"fields": {}})["fields"][name] = None
        if edits:
            changes.write(document.file, patched(document, edits))


def _says_manual(effects: Any) -> bool:
    if isinstance(effects, dict):
        return "manual" in effects or _says_manual(list(effects.values()))
    return isinstance(effects, list | tuple) and any(map(_says_manual, effects))
