"""From a file to the tables that are to be imported, each with the meaning of its columns."""

from typing import NamedTuple

from cardwright.authoring.importing.column_mapper import map_columns
from cardwright.authoring.importing.columns import ColumnMap, find_column
from cardwright.authoring.importing.kind_names import names_pieces
from cardwright.authoring.importing.lock import Lock
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.settings import ImportSettings, SheetSettings, source_name
from cardwright.authoring.project import WrongCall
from cardwright.authoring.sheets.grid import Sheet
from cardwright.authoring.sheets.headers import ASIDE, is_name, plain
from cardwright.authoring.sheets.orientation import has_cards_in_columns, transposed
from cardwright.authoring.sheets.reading import SheetFile, read_sheets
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


def select(
    file: SheetFile, options: ImportOptions, game: Game, settings: ImportSettings, lock: Lock, problems: Problems
) -> Selection:
    sheets, encoding = read_sheets(file, options.encoding, settings.encoding(file.path), problems)
    sheets = [sheet for sheet in sheets if any(row.cells for row in sheet.rows)]
    sheets = [transposed(sheet) if _is_sideways(sheet, options, settings) else sheet for sheet in sheets]
    selection, tables, reread = Selection([], {}, set()), [], set()
    for sheet in _chosen(sheets, options, settings, problems):
        old = settings.sources.get(source_name(sheet), SheetSettings())
        header = old.header if options.header is None else options.header
        cards_in = "columns" if sheet.unit == "column" else old.cards_in and "rows"
        selection.sources[source_name(sheet)] = SheetSettings(encoding=encoding, header=header, cards_in=cards_in)
        # A guess that is put right may change every title, and what was made of the old ones must go.
        if header != old.header or cards_in != old.cards_in or options.encoding not in (None, old.encoding):
            reread.add(sheet)
        if cards_in == "columns" and not options.cards_in and not old.cards_in:
            of_sheet = f" of `{sheet.name}`" if sheet.name else ""
            message = f"the headers{of_sheet} run down the side, so each column is read as a card"
            problems.warning(
                "import/layout", message, Place(sheet.file), "if each row is one, add --cards-in rows --prune"
            )
        named = {fold(title) for title in (*options.columns, *old.columns) if not title.isdigit()}
        tables += [table for table in find_tables(sheet, header, named, problems) if table.rows]
    for table in tables:
        remembered = settings.columns(table.sheet, set(table.columns.values()))
        alike = [other for other in tables if other is table or _have_like_headers(table, other)]
        column_map = map_columns(table, alike, game, options.columns, remembered, problems)
        selection.column_maps.append(column_map)
        columns = selection.sources[source_name(table.sheet)].columns
        columns.update({table.columns[column]: target for column, target in column_map.targets.items()})
        before = lock.columns.get(source_name(table.sheet), remembered)
        selection.retired.update(
            target for title, target in before.items() if table.sheet in reread or title in columns
        )
    selection.retired.difference_update(target for each in selection.column_maps for target in each.targets.values())
    _check_columns(options, tables)
    if "kind" not in options.columns.values():
        _report_lost_sheet_names(
            [each for each in selection.column_maps if source_name(each.table.sheet) not in settings.sources], problems
        )
    return selection


def _is_sideways(sheet: Sheet, options: ImportOptions, settings: ImportSettings) -> bool:
    if options.cards_in and sheet.headers is None:
        return options.cards_in == "columns"
    if old := settings.sources.get(source_name(sheet)):
        return old.cards_in == "columns" and sheet.headers is None
    return options.header is not False and has_cards_in_columns(sheet)


def _have_like_headers(one: Table, other: Table) -> bool:
    return 3 * len(one.by_header.keys() & other.by_header.keys()) > 2 * len(
        one.by_header.keys() | other.by_header.keys()
    )


def _report_lost_sheet_names(column_maps: list[ColumnMap], problems: Problems) -> None:
    """Sheets that hold the same kinds stand for something else, such as a faction, which no card would record."""
    first_with: dict[str, Sheet] = {}
    for each in column_maps:
        if (column := each.column("kind")) is None:
            continue
        sheet, title = each.table.sheet, each.table.columns[column]
        for kind in dict.fromkeys(map(fold, each.table.values(column))):
            if (other := first_with.setdefault(kind, sheet)) is not sheet:
                sheets = f"`{other.name}` or `{sheet.name}`"
                message = f"the kinds come from the column `{title}`, so no card records whether it is from {sheets}"
                hint = f'if that matters, add a column for it, or make each sheet a kind with --map "{title}=type"'
                problems.warning("import/layout", message, Place(sheet.file), hint)
                return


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
