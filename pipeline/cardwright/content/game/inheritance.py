"""`extends`: one game laid over another, with every value still tied to the line that set it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.content.discovery import bundled_games, yaml_file
from cardwright.content.formats.document import Document, Origin, Patchwork, Steps
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.names import fold
from cardwright.content.values import unknown
from cardwright.diagnostics import Diagnostic, Problems, UserError, did_you_mean, listed
from cardwright.files import relative_name

# A notice speaks of a game's own cards, and those are not inherited.
_NOT_INHERITED = ("format", "extends", "notice", "version")


def read_lineage(folder: Path, problems: Problems) -> list[Document] | None:
    """The game.yaml of `folder`, then those of the games that it extends. None if any cannot be read."""
    lineage: list[Document] = []
    parent: Path | None = folder
    while parent:
        document = read_yaml(yaml_file(parent, "game") or parent / "game.yaml", problems)
        if document is None:
            return None
        lineage.append(document)
        try:
            parent = _parent(document, [each.file.parent for each in lineage])
        except UserError as refusal:
            problems.add(refusal.diagnostic)
            return None
    return lineage


def _parent(document: Document, seen: list[Path]) -> Path | None:
    if not isinstance(document.data, dict):
        hint = "start it with the lines `format: 1` and `name: My Game`"
        raise UserError("game/bad-value", "game.yaml must be `key: value` lines", document.origin.place(), hint)
    name = document.data.get("extends")
    if name is None:
        return None

    def refusal(message: str, hint: str) -> UserError:
        return UserError("game/extends", message, document.origin.place("extends"), hint)

    games = bundled_games()
    choices = f"use {listed(games, 'or')}; or a path that starts with `.`, such as ../base"
    if not isinstance(name, str) or "\0" in name:
        raise refusal("`extends` must name one game", choices)
    if name.startswith("."):
        parent = (document.file.parent / name.replace("\\", "/")).resolve()
        parent = parent.parent if parent.is_file() else parent
        if not yaml_file(parent, "game"):
            raise refusal(f"there is no game.yaml in `{name}`", "give the path from this file's folder to the other's")
    elif fold(name) in games:
        parent = games[fold(name)]
    else:
        raise refusal(f"no bundled game is called `{name}`", did_you_mean(name, games) or choices)
    if parent in seen:
        circle = " extends ".join(relative_name(each) for each in (*seen[seen.index(parent) :], parent))
        raise refusal(f"a game cannot extend itself: {circle}", "take `extends` out of one of them")
    return parent


def merge_lineage(lineage: list[Document], problems: Problems) -> tuple[dict[str, Any], Origin]:
    """The data of the first game with all that it inherits, and the origin of that data."""
    data: dict[str, Any] = {}
    origin = lineage[-1].origin
    for document in reversed(lineage):
        overlay = _Overlay(problems)
        inherited = {key: value for key, value in data.items() if key not in _NOT_INHERITED}
        data = overlay.merge(inherited, origin, document.data, document.origin, ())
        origin = Origin(Patchwork(overlay.parts))
        if "keywords" in data and document is not lineage[0] and document.file.parent in bundled_games().values():
            del data["keywords"]  # they are the sample cards', and would give a meaning to a set's own words
    return data, origin


def with_advice(found: Problems, folder: Path) -> Iterator[Diagnostic]:
    """Say how to mend a fault in a line that is inherited, since its file may not be the designer's to change."""
    for diagnostic in found:
        if diagnostic.code.startswith("game/") and diagnostic.place and diagnostic.place.file.parent != folder:
            advice = "this line is inherited, and your own game.yaml can replace it or delete it"
            yield replace(diagnostic, hint="; ".join(filter(None, (diagnostic.hint, advice))))
        else:
            yield diagnostic


class _Overlay:
    def __init__(self, problems: Problems) -> None:
        self.parts: dict[Steps, Origin] = {}
        self._problems = problems

    def merge(self, old: Any, old_origin: Origin, new: Any, new_origin: Origin, steps: Steps) -> Any:
        self.parts[steps] = new_origin
        if isinstance(new, dict):
            if isinstance(old, str) and _is_fields(steps[:-1]):  # `cost: integer` is short for a mapping
                old = {"type": old}
            merged = dict(old) if isinstance(old, dict) else {}
            self.parts |= {(*steps, key): old_origin.at(key) for key in merged}
            for key, value in new.items():
                if value is None:
                    self._question_null(key, merged, new_origin, steps)
                if value is None and (key in merged or steps != ("kinds",)):
                    merged.pop(key, None)
                    self.parts[*steps, key] = new_origin.at(key)
                else:  # a new kind with nothing under it has no fields
                    value = {} if value is None else value
                    merged[key] = self.merge(
                        merged.get(key), old_origin.at(key), value, new_origin.at(key), (*steps, key)
                    )
            return merged
        if isinstance(new, list) and isinstance(old, list) and steps[0] == "terms":
            known = {fold(word) for word in old if isinstance(word, str)}
            added = [(word, at) for word, at in _entries(new, new_origin) if fold(str(word)) not in known]
            return self._place(_entries(old, old_origin) + added, steps)
        if isinstance(new, list) and steps in (("deck", "rules"), ("components", "rules")):
            return self._place(self._rules(_entries(old, old_origin), _entries(new, new_origin)), steps)
        if isinstance(new, list) and steps[:2] == ("deck", "formats") and steps[3:] == ("rules",):
            # Here `remove` is aimed at the game's own rules, so it is kept like any other entry.
            replaced = {_rule_id(rule) for rule in new}
            kept = [entry for entry in _entries(old, old_origin) if _rule_id(entry[0]) not in replaced]
            return self._place(kept + _entries(new, new_origin), steps)
        return new

    def _question_null(self, key: str, inherited: dict[str, Any], origin: Origin, steps: Steps) -> None:
        """A `null` may not be meant: a key that is merely left empty deletes too, and a misspelt one does not."""
        if key in inherited:
            place = origin.place(key, key=True)
            if origin.place(key) == place:  # an empty value is shown by its key
                message = f"`{key}` is left empty, which deletes what is inherited for it"
                hint = f"take this line out to keep that, or write `{key}: null` to delete it"
                self._problems.warning("game/empty-key", message, place, hint)
        elif _is_fields(steps) or steps in (("terms",), ("deck", "sections")):
            message = f"`{key}` has no value, and there is no such thing to delete, so it is ignored"
            hint = did_you_mean(key, inherited) or "give it a value, or take this line out"
            self._problems.warning("game/empty-key", message, origin.place(key, key=True), hint)

    def _place(self, entries: list[tuple[Any, Origin]], steps: Steps) -> list[Any]:
        self.parts |= {(*steps, index): origin for index, (_, origin) in enumerate(entries)}
        return [value for value, _ in entries]

    def _rules(self, old: list[tuple[Any, Origin]], new: list[tuple[Any, Origin]]) -> list[tuple[Any, Origin]]:
        rules: list[tuple[Any, Origin] | None] = list(old)
        inherited = {_rule_id(rule): index for index, (rule, _) in enumerate(old)}
        for rule, origin in new:
            index = inherited.pop(_rule_id(rule), None)
            if isinstance(rule, dict) and str(rule.get("remove")).lower() in ("true", "yes"):
                if index is None:
                    message = f"there is no inherited rule `{_rule_id(rule)}` to remove"
                    hint = unknown("", _rule_id(rule), inherited).hint or "take this line out"
                    self._problems.error("game/unknown-rule", message, origin.place("id"), hint)
                else:
                    rules[index] = None
            elif index is None:
                rules.append((rule, origin))
            else:
                rules[index] = rule, origin
        return [rule for rule in rules if rule]


def _is_fields(steps: Steps) -> bool:
    return len(steps) == 3 and steps[::2] == ("kinds", "fields")


def _entries(values: Any, origin: Origin) -> list[tuple[Any, Origin]]:
    return [(value, origin.at(index)) for index, value in enumerate(values)] if isinstance(values, list) else []


def _rule_id(rule: Any) -> str:
    return str(rule.get("id")) if isinstance(rule, dict) else ""
