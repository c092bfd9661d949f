"""What the pipeline asks of a game that has a rules.yaml. Nothing is compiled until the game is played."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Self

from pydantic import BaseModel

from cardwright.content.discovery import yaml_file
from cardwright.content.formats.document import Origin
from cardwright.content.game.game_file import GameFile
from cardwright.content.model import Card, Game, RulesLine
from cardwright.content.schema.validation import report
from cardwright.content.values import Invalid
from cardwright.diagnostics import Problems
from cardwright.engine.ruleset import Ruleset
from cardwright.english.language import CardLanguage
from cardwright.files import bundled
from cardwright.machine.declarations import RulesFile
from cardwright.machine.game_words import build_vocabulary
from cardwright.machine.layout import Layout
from cardwright.machine.loading import check_declarations, read_rules
from cardwright.machine.settings import Rulings, rulings_model, setting_values


class MachineRuleset(Ruleset):
    """The entry point's own instance has no rules: `for_game` gives one that has."""

    language_type = CardLanguage
    needs: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    spec: GameFile
    declared: RulesFile
    origin: Origin
    language: CardLanguage

    def files(self, folders: Sequence[Path]) -> list[Path]:
        """The game's rules.yaml, then those that it is laid over."""
        return [file for folder in folders if (file := yaml_file(folder, "rules"))]

    def played_spec(self, spec: GameFile) -> GameFile:
        """The kinds and fields that the rules see."""
        return spec

    def for_game(self, spec: GameFile, origin: Origin, folders: Sequence[Path], problems: Problems) -> Self | None:
        files, errors = self.files(folders), problems.errors
        if not files:
            problems.error("game/no-interpreter", "this game has no rules.yaml", origin.place("rules"), "write one")
        read = read_rules(files, spec, problems) if files else None
        if read is None:
            return None
        own = copy(self)
        own.spec, (own.declared, own.origin) = self.played_spec(spec), read
        try:
            defaults = dict(setting_values(own.rulings()))
        except Invalid as invalid:
            report(invalid, own.origin.at("settings"), problems, "rules")
            return None
        check_declarations(own.spec, own.declared, defaults, own.origin, problems)
        own.language = self.language_type(build_vocabulary(own.spec, own.declared, own.origin, problems))
        opening = spec.rulings.get("opening_hand", defaults.get("opening_hand"))
        own.opening_hand = int(str(opening)) if str(opening).isdecimal() and len(str(opening)) < 5 else None
        own.has_tokens, own.keywords = True, own.declared.keywords
        return own if problems.errors == errors else None

    @property
    def rulings(self) -> type[Rulings]:  # type: ignore[override]
        return rulings_model(tuple(self.declared.settings.items()))

    @property
    def effect(self) -> Any:
        return self.language.effect if self.declared.headings else None

    def word(self, card: Card) -> Sequence[RulesLine]:
        return self.language.word(card)

    def explain(self, card: Card) -> Sequence[RulesLine]:
        return self.language.explain(card)

    def is_manual(self, card: Card) -> bool:
        return self.language.is_manual(card)

    def split_effects(self, text: str, game: Game, kind: str) -> Sequence[Any]:
        return self.split_named_effects(text, game, kind, "")

    def split_named_effects(self, text: str, game: Game, kind: str, name: str) -> Sequence[Any]:
        return self.language.split_effects(text, game, kind, name) if self.declared.headings else ()

    def tokens(self, game: Game) -> tuple[Card, ...]:
        return self.language.tokens(game)

    def check(self, game: Game, problems: Problems) -> None:
        self.language.check(game, problems)

    def check_rules(self, game: Game, problems: Problems) -> None:
        from cardwright.machine.loops.refunds import paying_for_themselves

        files = self.files(game.folders)
        # Rules that come with Cardwright are known to be sound.
        if not all(file.is_relative_to(bundled("content")) and file.parent != game.folder for file in files):
            from cardwright.machine.lint import check_all

            check_all(game, self.layout(game.rulings), self.origin, self.language, problems)
        if not problems.errors:
            problems.extend(paying_for_themselves(game, self.spec, self.declared, self.language))

    def rules(self) -> Any:
        from cardwright.machine.play.interpreter import MachineInterpreter

        return MachineInterpreter

    def interpreter(self, game: Game, rulings: Any) -> Any:
        return _interpreter(self, game, rulings)

    def scenario_models(self, game: Game) -> tuple[type[BaseModel], type[BaseModel]]:
        schema = self.rules().schema_type(self.layout(game.rulings))
        return schema.given(), schema.then()

    def layout(self, rulings: Rulings) -> Layout:
        return Layout(self.spec, self.declared, setting_values(rulings), self.language.vocabulary)


@lru_cache(maxsize=4)
def _interpreter(ruleset: MachineRuleset, game: Game, rulings: Rulings) -> Any:
    """Compiling takes far longer than a scenario does."""
    return ruleset.rules()(game, rulings)


RULESET = MachineRuleset()
