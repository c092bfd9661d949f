"""Laying a row over its card. What the sheet has changed since last time is changed, and nothing else."""

from collections.abc import Collection

from cardwright.authoring.importing.backs import BACK, flat, nested
from cardwright.authoring.importing.ids import ExistingCard, row_digest
from cardwright.authoring.importing.lock import LockEntry, digest
from cardwright.authoring.importing.rows import Record, RowWarnings
from cardwright.authoring.importing.settings import source_name
from cardwright.authoring.yaml_edit import merged
from cardwright.content.formats.yaml_writer import item, scalar


def new_card(record: Record) -> str:
    """The YAML of a new card. The name of a picture that was not found is kept in a comment."""
    missing = record.cells.get("art") if "art" not in record.data else None
    return item(nested(record.data)) + (f"  # The sheet's picture: {scalar(missing)}\n" if missing else "")


def as_imported(record: Record, before: LockEntry | None, spoken_for: Collection[str]) -> LockEntry:
    values = {key: digest(value) or "" for key, value in record.data.items() if key != "id"}
    silent = {key: value for key, value in before.values.items() if key not in spoken_for} if before else {}
    return LockEntry(source_name(record.sheet), record.wanted_id, row_digest(record), silent | values)


def keys_spoken_for(record: Record, retired: Collection[str]) -> set[str]:
    """The keys that a row gives or leaves blank. It says nothing of a column that is gone, or of a cell in error.

    `retired` are keys whose columns now go elsewhere.
    """
    unfound = {"art", BACK + "art"} - record.data.keys()
    unusable = {key for key, cell in record.cells.items() if not cell or key in unfound}
    return {*record.column_map.targets.values(), *record.cells, *retired, "kind"} - unusable - {"id"}


def keys_kept(record: Record, card: ExistingCard, retired: Collection[str]) -> set[str]:
    """The keys that a card keeps even if its row has no value for them."""
    spoken_for = keys_spoken_for(record, retired)
    written = card.imported.values if card.imported else {}
    return {
        key
        for key, value in card.entry.data.items()
        if value is not None and (key not in spoken_for or key not in written)
    }


def update(record: Record, card: ExistingCard, spoken_for: Collection[str], warnings: RowWarnings) -> None:
    """Set the card's `edits`."""
    entry, written = card.entry, card.imported.values if card.imported else {}
    held = flat(entry.data)
    for key in [*(key for key in record.data if key != "id"), *(key for key in written if key not in record.data)]:
        new, old, now = digest(record.data.get(key)), written.get(key), digest(held.get(key))
        if key not in spoken_for or new == now:
            continue
        if new == old:
            message = f"`{key}` was edited in the card's file and not in the sheet, so the edit is kept"
            warnings.add(record, "hand-edit", message, "make the same change in the sheet, or undo it in the file")
            continue
        entry.edits[key] = record.data.get(key)
        if card.imported and now not in (old, None):
            message = f"`{key}` was edited in the card's file too, where the sheet now replaces `{held[key]}`"
            warnings.add(record, "hand-edit", message)
    entry.edits = nested(entry.edits)
    if "back" in entry.edits and not merged(entry.data.get("back"), entry.edits["back"]):
        entry.edits["back"] = None
    if entry.edits.get("name") and not entry.data.get("id"):
        entry.edits["id"] = entry.id  # or it would change with the name
