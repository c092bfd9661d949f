"""Checking the rules themselves, so that a misspelt word cannot make one that never fails."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from cardwright.content.decks.reader import DECK_KEYS
from cardwright.content.game.deck_rules import Each, Filter, FromCard, Match, Range, Rule, Selection
from cardwright.content.game.inheritance import with_advice
from cardwright.content.model import CARD_KEYS, Game
from cardwright.content.names import fold
from cardwright.content.schema.validation import report
from cardwright.content.values import Invalid, unknown
from cardwright.diagnostics import Problems, did_you_mean
from cardwright.legality.card_values import BOOLEANS, as_number
from cardwright.legality.fields import allowed_words, field_specs
from cardwright.legality.formula_check import FormulaCheck, field_names

RESERVED_IDS = ("unknown-card", "ambiguous-card", "wrong-section")
_NUMERIC = ("integer", "number")

Path = tuple[str | int, ...]
Faults = Iterator[Invalid]


class LocatedRule(NamedTuple):
    """A rule, and the keys that lead to it in game.yaml."""

    rule: Rule
    path: Path


def locate_rules(rules: Sequence[Rule], *path: str) -> list[LocatedRule]:
    return [LocatedRule(rule, (*path, "rules", index)) for index, rule in enumerate(rules)]


def check_rules(game: Game, problems: Problems) -> None:
    """Report what is wrong with `deck:` and `components:` in game.yaml. The game must have its cards."""
    found = Problems()
    for fault in _game_faults(game):
        report(fault, game.origin, found, "game")
    problems.extend(with_advice(found, game.folder))


def is_sound(game: Game, rule: LocatedRule) -> bool:
    return next(_RuleFaults(game, rule).find(), None) is None


def _game_faults(game: Game) -> Faults:
    deck, components = game.spec.deck, game.spec.components
    if deck:
        yield from _section_faults(game)
        yield from _list_faults(game, locate_rules(deck.rules, "deck"))
        for name, overlay in deck.formats.items():
            yield from _list_faults(
                game, locate_rules(overlay.rules, "deck", "formats", name), [r.id for r in deck.rules]
            )
    if components:
        yield from _list_faults(game, locate_rules(components.rules, "components"))


def _section_faults(game: Game) -> Faults:
    for name, kinds in game.sections.items():
        at = ("deck", "sections", name)
        if name in DECK_KEYS:
            message = f"a section cannot be called `{name}`, which means something else in a deck file"
            yield Invalid(message, "give it another name", code="reserved-section", at=at, on_key=True)
        for index, kind in enumerate(kinds):
            if kind not in game.kinds:
                yield unknown("a kind", kind, game.kinds, code="unknown-kind", at=(*at, index))


def _list_faults(game: Game, rules: Sequence[LocatedRule], removable: Collection[str] = ()) -> Faults:
    seen = set()
    for rule, path in rules:
        at = (*path, "id")
        if rule.id in seen:
            yield Invalid(f"two rules have the id `{rule.id}`", "give each its own", code="duplicate-rule", at=at)
        if rule.remove and rule.id not in removable:
            yield unknown("a rule that can be removed", rule.id, removable, code="unknown-rule", at=at)
        seen.add(rule.id)
        yield from _RuleFaults(game, LocatedRule(rule, path)).find()


class _RuleFaults:
    def __init__(self, game: Game, located: LocatedRule) -> None:
        self.game, self.rule, self.path = game, located.rule, located.path
        self.for_deck = self.path[0] == "deck"

    def find(self) -> Faults:
        rule, at = self.rule, self.path
        if self.for_deck and rule.id in RESERVED_IDS:
            message = f"the id `{rule.id}` is reserved for a check that every deck gets"
            yield Invalid(message, "give the rule another id", code="reserved-rule", at=(*at, "id"))
        yield from self._selection(rule, at)
        for key, conditions in (("if", rule.when), ("unless", rule.unless)):
            for condition, here in _items(conditions, (*at, key)):
                yield from self._selection(condition, here)
                yield from self._range(condition.count, (*here, "count"))
        for key in ("count", "repeated", "distinct", "sum"):
            yield from self._range(getattr(rule, key), (*at, key))
        for key in ("require", "ban"):
            yield from self._filter(getattr(rule, key), (*at, key))
        for index, choices in enumerate(rule.exclusive or ()):
            yield from self._filter(choices, (*at, "exclusive", index))
        yield from self._named_fields()

    def _named_fields(self) -> Faults:
        rule, at = self.rule, self.path
        if isinstance(rule.copies, FromCard):
            yield from self._source(rule.copies, (*at, "copies"), _NUMERIC, may_be_own=True)
        elif isinstance(rule.copies, str):
            yield from self._formula(rule.copies, (*at, "copies"), has_card=True)
        if rule.distinct:
            yield from self._field(rule.distinct.field, (*at, "distinct", "field"))
        if rule.sum and self._types(rule.sum.field) - {"boolean"}:
            yield from self._field(rule.sum.field, (*at, "sum", "field"), _NUMERIC)
        elif rule.sum:
            yield from self._formula(rule.sum.field, (*at, "sum", "field"), has_card=True)
        if rule.connected is not None:
            yield from self._field(rule.connected, (*at, "connected"), ("references",))
        if rule.each:
            yield from self._each(rule.each, (*at, "each"))

    def _each(self, each: Each, at: Path) -> Faults:
        yield from self._field(each.field, (*at, "field"))
        yield from self._words(each.field, each.values, (*at, "values"))

    def _selection(self, selection: Selection, at: Path) -> Faults:
        yield from self._sections(selection.sections, (*at, "in"))
        yield from self._filter(selection.where, (*at, "where"))

    def _sections(self, names: Sequence[str], at: Path) -> Faults:
        for name, here in _items(names, at):
            if not self.for_deck:
                yield Invalid("components have no sections", "use `where: {kind: …}`", code="unknown-section", at=here)
            elif name not in self.game.sections:
                yield unknown("a section", name, self.game.sections, code="unknown-section", at=here)

    def _filter(self, choices: Filter | None, at: Path) -> Faults:
        for keys, here in _items(choices or (), at):
            for name, match in keys.items():
                has_range = match.min is not None or match.max is not None
                faults = list(self._field(name, (*here, name), _NUMERIC if has_range else (), on_key=True))
                yield from faults or self._match(name, match, (*here, name))

    def _match(self, name: str, match: Match, at: Path) -> Faults:
        yield from self._range(match, at)
        for key, words in (("any", match.any), ("all", match.all), ("only", match.only), ("not", match.none)):
            # `types: [a, b]` is short for `types: {any: [a, b]}`, and has no such key to point at.
            here = at if match.model_fields_set == {"any"} else (*at, key)
            if isinstance(words, FromCard):
                yield from self._source(words, here)
            elif words:
                yield from self._words(name, words, here)

    def _range(self, bounds: Range | None, at: Path) -> Faults:
        for key in ("min", "max", "exactly"):
            if isinstance(number := getattr(bounds, key, None), FromCard):
                yield from self._source(number, at if key == "exactly" else (*at, key), _NUMERIC)
            elif isinstance(number, str):
                yield from self._formula(number, (*at, key), has_card=False)

    def _formula(self, text: str, at: Path, *, has_card: bool) -> Faults:
        def check_word(name: str, word: str) -> None:
            for fault in self._words(name, [word], at):
                raise fault

        groups = [*(self.game.sections if self.for_deck else ()), *self.game.kinds]
        try:
            FormulaCheck(self.game, groups, check_word).check(text, has_card=has_card)
        except Invalid as fault:
            fault.at, fault.code = at, fault.code or "bad-rule"
            yield fault

    def _source(self, source: FromCard, at: Path, types: Sequence[str] = (), *, may_be_own: bool = False) -> Faults:
        if not source.from_leader and not may_be_own:
            message = f"this does not say which card's `{source.field}` to use"
            yield Invalid(message, "add `of`, as in `of: {kind: leader}`, or `in`", code="bad-rule", at=at)
        yield from self._field(source.field, (*at, "field"), types)
        yield from self._sections(source.sections, (*at, "in"))
        yield from self._filter(source.of, (*at, "of"))

    def _field(self, name: str, at: Path, types: Sequence[str] = (), *, on_key: bool = False) -> Faults:
        found = self._types(name)
        if not found:
            known = field_names(self.game)
            yield unknown("a field of any kind", name, known, code="unknown-field", at=at, on_key=on_key)
        elif types and not found & set(types):
            hint = f"name a field of type {' or '.join(types)}"
            yield Invalid(f"`{name}` is a field of type {min(found)}", hint, code="bad-rule", at=at, on_key=on_key)

    def _types(self, name: str) -> set[str]:
        if name in CARD_KEYS:
            return {"integer" if name == "quantity" else "text"}
        return {spec.type for spec in field_specs(self.game, name)}

    def _words(self, name: str, words: Sequence[str], at: Path) -> Faults:
        game, types = self.game, self._types(name)
        allowed = allowed_words(game, name)
        for word, here in _items(words, at):
            if name in ("name", "id") or types == {"references"}:
                yield from self._card("name" if name == "name" else "id", word, here)
            elif allowed is not None and fold(word) not in map(fold, allowed):
                what, code = ("a kind", "unknown-kind") if name == "kind" else (f"one of the {name}", "unknown-term")
                yield unknown(what, word, allowed, code=code, at=here)
            elif types == {"boolean"} and fold(word) not in BOOLEANS:
                yield Invalid(f"`{name}` cannot be `{word}`", "use `true` or `false`", code="bad-rule", at=here)
            elif types and types <= set(_NUMERIC) and as_number(word) is None:
                also = [other for spec in field_specs(game, name) for other in spec.also]
                if fold(word) not in map(fold, also):
                    hint = "use a number, or a range such as `{min: 1, max: 3}`"
                    yield Invalid(f"`{name}` cannot be `{word}`", hint, code="bad-rule", at=here)

    def _card(self, key: str, word: str, at: Path) -> Faults:
        game = self.game
        likeliest_first = chain(game.candidates(word), game.cards)
        if game.may_be_broken(word) or any(fold(getattr(card, key)) == fold(word) for card in likeliest_first):
            return
        # Cards are not inherited, so an inherited rule may well name one that this game lacks.
        if game.origin.place(*at).file.resolve().parent != game.folder.resolve():
            return
        known = (getattr(card, key) for card in game.cards)
        hint = did_you_mean(word, known) or f"use the {key} of a card in the game's `cards` folder"
        if game.candidates(word):
            hint = f"that card's {key} is `{getattr(game.candidates(word)[0], key)}`"
        yield Invalid(f"no card has the {key} `{word}`", hint, code="unknown-card", at=at)


def _items(values: Sequence[Any], at: Path) -> Iterator[tuple[Any, Path]]:
    """Each value of a list that may be written as its only item, and the keys that lead to it."""
    for index, value in enumerate(values):
        yield value, (*at, index) if len(values) > 1 else at
