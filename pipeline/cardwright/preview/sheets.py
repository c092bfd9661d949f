"""The sheets that a game was imported from. Following or refreshing one is the only way in which the preview writes."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.settings import ImportSettings
from cardwright.authoring.linking.addresses import is_address
from cardwright.authoring.linking.consent import agree, local_path, needs_consent
from cardwright.authoring.linking.locations import file_at
from cardwright.authoring.project import WrongCall
from cardwright.authoring.sheets.reading import SheetFile
from cardwright.diagnostics import Diagnostic, Problems, UserError, counted, listed
from cardwright.preview.live import LiveGame

Action = Literal["refresh", "prune", "follow", "unfollow"]
# A sheet is looked at, not watched: programs save it by way of other files, often in a folder as large as Downloads.
_SECONDS_BETWEEN_LOOKS = 0.25


@dataclass
class _LinkedSheet:
    is_followed: bool = False
    #: The file's size and time at the last look, and at the last import.
    seen: object = None
    imported: object = None
    #: Of the last import.
    outcome: str = ""
    left_over: int = 0
    problems: list[Diagnostic] = field(default_factory=list)


class LinkedSheets:
    def __init__(self, live: LiveGame, follow: bool) -> None:
        """With `follow`, the local sheets are followed from the start."""
        self._live, self._folder = live, live.folder
        self._one_at_a_time = asyncio.Lock()
        followed = [each for each in self._locations().values() if follow and not is_address(each)]
        #: By location.
        self._sheets = {each: _LinkedSheet(True) for each in followed if not needs_consent(self._folder, each)}

    def listed(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "location": location, "remote": is_address(location), "agreed": self._is_agreed(location)}
            | {"followed": sheet.is_followed, "outcome": sheet.outcome, "left_over": sheet.left_over}
            for name, location in self._locations().items()
            for sheet in [self._sheets.get(location) or _LinkedSheet()]
        ]

    def problems(self) -> list[Diagnostic]:
        return [problem for sheet in list(self._sheets.values()) for problem in sheet.problems]

    async def act(self, location: str, action: Action, agreed: bool) -> bool:
        """False unless the game names this location, and the user has agreed to it, now or before."""
        if location not in self._locations().values() or not (agreed or self._is_agreed(location)):
            return False
        with suppress(UserError):  # a bad address, of which the import will tell
            agree(self._folder, location)
        sheet = self._sheets.setdefault(location, _LinkedSheet())
        if action in ("refresh", "prune"):
            await self._import(location, prune=action == "prune")
        else:
            sheet.is_followed, sheet.imported = action == "follow" and not is_address(location), None
            self._live.tell_of_sheets()
        return True

    async def follow(self) -> None:
        """Import each followed sheet once it has changed and then lain still, for good."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            for location, sheet in list(self._sheets.items()):
                if sheet.is_followed:
                    before, sheet.seen = sheet.seen, _version(local_path(self._folder, location))
                    if before == sheet.seen != sheet.imported:
                        sheet.imported = sheet.seen
                        await self._import(location, prune=False)

    def _locations(self) -> dict[str, str]:
        with suppress(OSError, UserError):
            return ImportSettings(self._folder, Problems()).locations
        return {}

    def _is_agreed(self, location: str) -> bool:
        with suppress(UserError, OSError, ValueError):
            return not needs_consent(self._folder, location)
        return False

    async def _import(self, location: str, prune: bool) -> None:
        sheet, problems = self._sheets[location], Problems()
        async with self._one_at_a_time:
            known = self._locations()
            if known and location not in known.values():  # another file has taken its place
                self._sheets[location] = _LinkedSheet()
                return
            outcome = "Not imported: see the problems below.", 0
            try:
                file = await asyncio.to_thread(file_at, location, self._folder, known)
                written = await self._live.ask(lambda _: self._write(file, prune, problems))
                outcome = written or outcome
            except UserError as refusal:
                problems.add(refusal.diagnostic)
            except (WrongCall, OSError) as error:
                problems.error("import/unreadable", f"`{location}` could not be imported: {error}")
            except Exception as error:  # whatever a half-saved file leads to, the server must go on
                problems.error("preview/failed", f"the import failed: {type(error).__name__}: {error}")
            (sheet.outcome, sheet.left_over), sheet.problems = outcome, list(problems)
            self._live.tell_of_sheets()

    def _write(self, file: SheetFile, prune: bool, problems: Problems) -> tuple[str, int] | None:
        """In turn with the reading of the game, which therefore never sees half an import."""
        from cardwright.authoring.importing.job import import_cards

        result = import_cards([file], ImportOptions(self._folder, prune=prune), problems)
        if result is None:
            return None
        counts = {"new": result.added, "updated": result.updated, "deleted": result.removed}
        changes = listed(f"{count:,} {what}" for what, count in counts.items() if count) or "none changed"
        return f"Imported {counted(result.kinds.total(), 'card')}: {changes}.", result.left_over


def _version(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return "missing"
    return status.st_size, status.st_mtime_ns
