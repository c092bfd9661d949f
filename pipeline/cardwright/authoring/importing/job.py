"""One import, from the file to the changed game."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from cardwright.authoring.changes import Changes, all_or_nothing
from cardwright.authoring.importing import update
from cardwright.authoring.importing.art import Gallery
from cardwright.authoring.importing.backs import BACK
from cardwright.authoring.importing.card_files import CardFiles, Entry
from cardwright.authoring.importing.cards import CardMaker
from cardwright.authoring.importing.fields import Fields
from cardwright.authoring.importing.ids import Known, assign_ids, own_sources
from cardwright.authoring.importing.kinds import KindFinder, kind_named
from cardwright.authoring.importing.lock import read_lock, write_lock
from cardwright.authoring.importing.memory import Memory
from cardwright.authoring.importing.request import Request
from cardwright.authoring.importing.rows import Notes, Record, read_records
from cardwright.authoring.importing.selection import Selection, select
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
from cardwright.authoring.yaml_edit import patched
from cardwright.content.discovery import yaml_file
from cardwright.content.game_file import FieldSpec
from cardwright.content.yaml_reader import read_yaml
from cardwright.diagnostics import Place, Problems, Refusal, counted, listed


@dataclass
class Outcome:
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
    pictures: int = 0


def import_cards(request: Request, problems: Problems) -> Outcome | None:
    """None if there were problems, and then nothing has changed."""
    try:
        with all_or_nothing() as changes:
            is_new = yaml_file(request.folder, "game") is None
            if is_new:
                changes.write(request.folder / "game.yaml", game_heading(request.folder, request.extends))
            has_schemas = is_new or (request.folder / "schemas" / "cards.schema.json").exists()
            outcome = _Import(request, has_schemas, problems).run(changes)
            game = definition(request.folder, problems)
            if is_new:
                write_missing(request.folder, surroundings(game), changes)
            elif has_schemas:
                for name, text in schema_files(game).items():
                    changes.write(game.folder / "schemas" / name, text)
            if problems.errors or (request.strict and problems.warnings):
                raise Stopped
    except Stopped:
        return None
    return outcome


class _Import:
    def __init__(self, request: Request, has_schemas: bool, problems: Problems) -> None:
        self._request, self._problems, self._notes, self._outcome = request, problems, Notes(), Outcome()
        self._game = definition(request.folder, problems)
        if request.extends and parent_folder(request.extends) not in self._game.folders[1:]:
            raise WrongCall(f"this game does not extend `{request.extends}`; set `extends` in its game.yaml first")
        self._memory, self._lock = Memory(request.folder, problems), read_lock(request.folder)
        self._files = CardFiles(request.folder, schema_line("cards", 1) if has_schemas else "", problems)
        self._gallery = Gallery(request.file, request.folder)

    def run(self, changes: Changes) -> Outcome:
        selection = select(self._request, self._game, self._memory, self._lock, self._problems)
        if self._problems.errors:
            raise Stopped
        records = [record for plan in selection.plans for record in read_records(plan, self._game, self._notes)]
        fields = self._merge(records, selection)
        self._notes.report(self._problems)
        if not self._outcome.kinds:
            hint = "it needs a row for each card, under a row of headers such as `name`"
            raise Refusal("import/no-cards", "no row of this file makes a card", Place(self._request.file), hint)
        self._write_game(fields, selection.retired, changes)
        self._files.write(changes)
        self._memory.save(selection.sources, changes)
        self._outcome.columns = {name: source.columns for name, source in selection.sources.items()}
        self._lock.columns.update(self._outcome.columns)
        write_lock(self._request.folder, self._lock, changes)
        self._outcome.pictures = self._gallery.copy_in(changes)
        self._outcome.left_out = sum(len(plan.table.rows) for plan in selection.plans) - self._outcome.kinds.total()
        self._outcome.fields = {name: spec for specs in fields.specs.values() for name, spec in specs.items()}
        return self._outcome

    def _merge(self, records: list[Record], selection: Selection) -> Fields:
        known = [Known(entry, self._lock.cards.get(entry.id)) for entry in self._files.entries.values()]
        sources = own_sources(records, known)
        matches = assign_ids(records, known, sources, self._notes)
        book = [name for name in self._memory.sources if name.startswith(f"{self._request.file.name}/")]
        kinds = KindFinder(self._game, several_sheets=len({*selection.sources, *book}) > 1)
        for record in records:
            card = matches.get(record)
            kinds.assign(record, card and kind_named(str(card.entry.data.get("kind")), self._game.kinds))
        self._note_slips_in_kinds(records)
        fields = Fields(self._game, records, selection.retired, self._notes)
        maker = CardMaker(self._game, fields, self._gallery, self._notes)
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
                self._notes.add(record, "typo", f"no other row has the kind `{record.kind}`", slip)

    def _take(self, record: Record, card: Known | None, maker: CardMaker, retired: set[str]) -> None:
        if not maker.make(record, update.keys_kept(record, card, retired) if card else ()):
            return
        spoken_for = update.keys_spoken_for(record, retired) if card else set()
        if card:
            update.update(record, card, spoken_for, self._notes)
            self._outcome.updated += bool(card.entry.edits)
        else:
            self._files.add(record.kind, update.new_card(record))
            self._outcome.added += 1
        self._lock.cards[record.id] = update.as_imported(record, card and card.imported, spoken_for)
        self._outcome.kinds[record.kind] += 1
        effects = [record.data.get(key) for key in ("effects", BACK + "effects")]
        self._outcome.manual += self._game.ruleset is not None and _says_manual(effects)

    def _settle(self, gone: list[Entry]) -> None:
        """Deal with the cards whose rows are no longer in the sheet."""
        if self._request.prune:
            for entry in gone:
                entry.removed = True
                del self._lock.cards[entry.id]
            self._outcome.removed = len(gone)
        elif gone:
            names = listed(f"`{entry.name}`" for entry in gone)
            message = f"the sheet no longer has {counted(len(gone), 'card')}: {names}"
            hint = "nothing is deleted unless you import with --prune"
            self._problems.warning("import/not-in-sheet", message, gone[0].place(), hint)

    def _write_game(self, fields: Fields, retired: set[str], changes: Changes) -> None:
        """Add and widen fields, and drop those whose column has gone elsewhere and that no card still has."""
        document = read_yaml(yaml_file(self._game.folder, "game") or self._game.folder, self._problems)
        if document is None:
            raise Stopped
        edits = fields.changes(self._outcome.kinds)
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
