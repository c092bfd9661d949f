"""Ids for rows, such that a row finds its card again though names repeat and rows move."""

from collections import Counter, defaultdict
from itertools import count
from typing import NamedTuple

from cardwright.authoring.importing.card_files import CardEntry
from cardwright.authoring.importing.lock import LockEntry, digest
from cardwright.authoring.importing.rows import Record, RowWarnings
from cardwright.authoring.importing.settings import source_name
from cardwright.content.names import fold, slug
from cardwright.diagnostics import UserError

# Beyond this many changed rows of one name, they are paired in order, which takes no longer than reading them.
_MOST_COMPARED = 50


class ExistingCard(NamedTuple):
    """A card of the game, with its row of last time if it was imported."""

    entry: CardEntry
    imported: LockEntry | None


def row_digest(record: Record) -> str:
    return digest("\t".join(sorted(record.row.filled))) or ""


def own_sources(records: list[Record], known: list[ExistingCard]) -> set[str]:
    """The sheets of this import, and earlier ones that held mostly the same cards: its files under other names."""
    names = {fold(record.name) for record in records}
    held, shared = Counter[str](), Counter[str]()
    for entry, imported in known:
        if imported:
            held[imported.source] += 1
            shared[imported.source] += fold(entry.name) in names
    sheets = {record.sheet for record in records}
    return set(map(source_name, sheets)) | {source for source in held if 2 * shared[source] >= held[source]}


def assign_ids(
    records: list[Record], known: list[ExistingCard], sources: set[str], warnings: RowWarnings
) -> dict[Record, ExistingCard]:
    """Give each record its id, and return the cards of those that have one already."""
    matches = _by_row(records, [card for card in known if card.imported and card.imported.source in sources])
    _match_the_rest(records, known, sources, matches)
    taken = {fold(card.entry.id) for card in known}
    for record, card in matches.items():
        record.id = card.entry.id
    new = [record for record in records if record not in matches]
    for record in sorted(new, key=lambda record: not record.cells.get("id")):
        if fold(record.wanted_id) not in taken:
            record.id = record.wanted_id
            taken.add(fold(record.id))
    numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
    for record in new:
        if not record.id:
            wanted = record.wanted_id
            record.id = next(id for number in numbers[fold(wanted)] if fold(id := f"{wanted}-{number}") not in taken)
            taken.add(fold(record.id))
            if record.cells.get("id"):
                warnings.add(
                    record,
                    "duplicate-id",
                    "the id is that of another row, so a number is added to it",
                    "give each row its own",
                )
    return matches


def _by_row(records: list[Record], known: list[ExistingCard]) -> dict[Record, ExistingCard]:
    """Among rows and cards that asked for one id: those that have not changed, then those most alike."""
    cards: dict[str, dict[str, list[ExistingCard]]] = defaultdict(lambda: defaultdict(list))
    for card in reversed(known):
        if card.imported:
            cards[fold(card.imported.wanted_id)][card.imported.row].append(card)
    matches, changed = {}, defaultdict(list)
    for record in records:
        if (wanted := fold(record.wanted_id)) in cards:
            if same := cards[wanted].get(row_digest(record)):
                matches[record] = same.pop()
            else:
                changed[wanted].append(record)
    for wanted, rows in changed.items():
        matches |= _paired(rows, [card for same in cards[wanted].values() for card in same][::-1])
    return matches


def _paired(records: list[Record], cards: list[ExistingCard]) -> dict[Record, ExistingCard]:
    if max(len(records), len(cards)) > _MOST_COMPARED:
        return dict(zip(records, cards, strict=False))
    matches: dict[Record, ExistingCard] = {}
    for record, card in sorted(
        ((record, card) for record in records for card in cards), key=lambda pair: -_likeness(*pair)
    ):
        if record not in matches and card not in matches.values():
            matches[record] = card
    return matches


def _likeness(record: Record, card: ExistingCard) -> int:
    return sum(fold(str(card.entry.data.get(key))) == fold(cell) for key, cell in record.cells.items())


def _match_the_rest(
    records: list[Record], known: list[ExistingCard], sources: set[str], matches: dict[Record, ExistingCard]
) -> None:
    """A row with an id takes the card with that id, and any row may take a card of this sheet, or of none, by name."""
    used = {card.entry for card in matches.values()}
    free = {fold(card.entry.id): card for card in known if card.entry not in used}
    for record in records:
        if record not in matches and record.cells.get("id") and (card := free.pop(fold(record.wanted_id), None)):
            if card.imported and card.imported.source not in sources and fold(card.entry.name) != fold(record.name):
                message = f"the id `{card.entry.id}` is that of `{card.entry.name}`, from `{card.imported.source}`"
                hint = "give these cards ids of their own; if they replace those, give the file that one's name"
                raise UserError("import/id-taken", message, record.sheet.place(record.row), hint)
            matches[record] = card
    named: dict[str, list[ExistingCard]] = defaultdict(list)
    for card in free.values():
        if card.imported is None or card.imported.source in sources:
            named[slug(card.entry.name)].append(card)
    rows: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        if record not in matches and not record.cells.get("id") and record.wanted_id in named:
            rows[record.wanted_id].append(record)
    for name, namesakes in rows.items():
        matches |= _paired(namesakes, named[name])
