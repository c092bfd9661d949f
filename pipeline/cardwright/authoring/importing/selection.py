"""From a file to the tables that are to be imported, each with the meaning of its columns."""

from typing import NamedTuple

from cardwright.authoring.importing.columns import ColumnMap, find_column, map_columns
from cardwright.authoring.importing.kind_names import names_pieces
from cardwright.authoring.importing.lock import Lock
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.settings import ImportSettings, SheetSettings, source_name
from cardwright.authoring.project import WrongCall
from cardwright.authoring.sheets.grid import Sheet
from cardwright.authoring.sheets.headers import ASIDE, is_name, plain
from cardwright.authoring.sheets.reading import read_sheets
from cardwright.authoring.sheets.tables import Table, find_tables
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.diagnostics import Place, Problems, did_you_mean, listed


class Selection(NamedTuple):
    column_maps: list[ColumnMap]
    #: What to remember of each sheet.
    sources: dict[str, SheetSettings]
    #: Keys and fields whose columns now go elsewhere.
    retired: set[str]


def select(options: ImportOptions, game: Game, settings: ImportSettings, lock: Lock, problems: Problems) -> Selection:
    sheets, encoding = read_sheets(options.file, options.encoding, settings.encoding(options.file), problems)
    selection = Selection([], {}, set())
    for sheet in _chosen(
        [sheet for sheet in sheets if any(row.cells for row in sheet.rows)], options, settings, problems
    ):
        source = settings.sources.get(source_name(sheet), SheetSettings())
        header = source.header if options.header is None else options.header
        # A guess that is put right may change every title, and what was made of the old ones must go.
        is_reread = header != source.header or options.encoding not in (None, source.encoding)
        named = {fold(title) for title in (*options.columns, *source.columns) if not title.isdigit()}
        columns: dict[str, str] = {}
        for table in find_tables(sheet, header, named, problems):
            if table.rows:
                remembered = settings.columns(sheet, set(table.columns.values()))
                column_map = map_columns(table, game, options.columns, remembered, problems)
                selection.column_maps.append(column_map)
                columns |= {table.columns[column]: target for column, target in column_map.targets.items()}
                before = lock.columns.get(source_name(sheet), remembered)
                selection.retired.update(target for title, target in before.items() if is_reread or title in columns)
        selection.sources[source_name(sheet)] = SheetSettings(encoding=encoding, header=header, columns=columns)
    selection.retired.difference_update(
        target for column_map in selection.column_maps for target in column_map.targets.values()
    )
    _check_columns(options, [column_map.table for column_map in selection.column_maps])
    return selection


def _chosen(sheets: list[Sheet], options: ImportOptions, settings: ImportSettings, problems: Problems) -> list[Sheet]:
    if options.sheets and sheets:
        return list(dict.fromkeys(_find_sheet(sheets, wanted) for wanted in options.sheets))
    if remembered := _taken_before(sheets, options, settings):
        return _narrowed(sheets, remembered, "not listed in import.yaml", problems)
    sheets = _narrowed(sheets, [sheet for sheet in sheets if not sheet.hidden], "hidden", problems)
    with_names = [sheet for sheet in sheets if _names_cards(sheet, options)]
    sheets = _narrowed(sheets, with_names, "without a column of names", problems)
    central = [sheet for sheet in sheets if not ASIDE.fullmatch(plain(sheet.name))]
    return _narrowed(sheets, central, "named like notes about the cards", problems)


def _narrowed(sheets: list[Sheet], kept: list[Sheet], why: str, problems: Problems) -> list[Sheet]:
    """The sheets that are kept, unless that would leave none. `why` is what is wrong with the others."""
    if kept and (others := [f"`{sheet.name}`" for sheet in sheets if sheet not in kept]):
        message = f"{'sheets' if others[1:] else 'sheet'} {listed(others)}: left out, being {why}"
        problems.warning("import/skipped-sheet", message, Place(kept[0].file), "to import one, name it with --sheet")
    return kept or sheets


def _names_cards(sheet: Sheet, options: ImportOptions) -> bool:
    given = {fold(column) for column, target in options.columns.items() if target == "name"}
    tables = find_tables(sheet, options.header, given, Problems()) if sheet.name else []
    headers = [header for table in tables for header in table.headers]
    return any(is_name(header) or names_pieces(header, sheet.name) or fold(header) in given for header in headers)


def _taken_before(sheets: list[Sheet], options: ImportOptions, settings: ImportSettings) -> list[Sheet]:
    """The sheets that import.yaml lists for this workbook, or for an earlier version of it under another name."""
    if remembered := [sheet for sheet in sheets if source_name(sheet) in settings.sources]:
        return remembered
    for names in settings.workbooks() if sheets[1:] else ():
        same = [sheet for sheet in sheets if sheet.name in names]
        tables = (table for sheet in same for table in find_tables(sheet, options.header, set(), Problems()))
        if 2 * len(same) > len(names) and any(
            settings.columns(each.sheet, set(each.columns.values())) for each in tables
        ):
            return same
    return []


def _find_sheet(sheets: list[Sheet], wanted: str) -> Sheet:
    for sheet in sheets:
        if fold(sheet.name) == fold(wanted):
            return sheet
    for sheet in sheets:
        if str(sheet.number) == wanted:
            return sheet
    names = [sheet.name for sheet in sheets if sheet.name]
    others = f"the file has {listed(f'`{name}`' for name in names)}" if names else "this kind of file has just one"
    raise WrongCall(f"no sheet that holds anything is called `{wanted}`; {did_you_mean(wanted, names) or others}")


def _check_columns(options: ImportOptions, tables: list[Table]) -> None:
    titles = dict.fromkeys(title for table in tables for title in table.columns.values())
    for wanted in options.columns:
        if tables and all(find_column(table, wanted) is None for table in tables):
            others = f"the columns are {listed((f'`{title}`' for title in titles), most=30)}"
            raise WrongCall(f"there is no column `{wanted}`; {did_you_mean(wanted, titles) or others}")
