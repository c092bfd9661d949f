"""Faults in cards that only the rules can see: errors for what can never work, warnings for what looks like a slip."""

from collections.abc import Iterator
from functools import cached_property

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, Place, Problems, UserError, listed
from cardwright.english import tree
from cardwright.english.entries import MANUAL, Entry
from cardwright.english.faults import THIS, Fault, FaultFinder, Traits
from cardwright.english.headings import unprinted_heading, works_on


class CardChecker:
    """Checks the cards of one game."""

    #: The kinds that a filter means by `card`; none means any.
    card_kinds: tuple[str, ...] = ()
    attach_hint = "give it a line that attaches it to another card"

    def __init__(self, finder: FaultFinder, game: Game, problems: Problems) -> None:
        self.finder, self.vocabulary, self.game, self.problems = finder, finder.vocabulary, game, problems
        self._while_attached = {key: each for key, each in self.vocabulary.headings.items() if each.attached}

    def check(self) -> None:
        known: dict[tuple[int, Traits], list[Fault]] = {}  # entries that are written alike are one object
        for card in self.game.cards:
            traits = self.finder.traits(card)
            for index, entry in enumerate(card.effects):
                if (faults := known.get((id(entry), traits))) is None:
                    faults = known[id(entry), traits] = [*self.finder.faults(entry, traits), *self._unmatched(entry)]
                for code, message, hint, node, severity in faults:
                    self.problems.add(Diagnostic(severity, code, message, _place(card, index, node), hint))
            self.check_has_effect(card, traits)
            self._check_attaches(card, traits)

    def check_has_effect(self, card: Card, traits: Traits) -> None:
        if not traits.stays and self.does_nothing(card) and unprinted_heading(self.vocabulary, card.kind):
            hint = f"give it `effects`: {self.finder.a_kind(card.kind)} does nothing else"
            self.problems.warning("card/no-effect", f"`{card.name}` has no effect", card.origin.place("name"), hint)

    def does_nothing(self, card: Card) -> bool:
        headings = (self.vocabulary.headings.get(effect.heading) for entry in card.effects for effect in entry.effects)
        return not card.text and all(heading and heading.sort == "cost" for heading in headings)

    def _check_attaches(self, card: Card, traits: Traits) -> None:
        if traits.attached or not traits.stays:
            return
        for index, entry in enumerate(card.effects):
            for effect in entry.effects:
                heading = self._while_attached.get(effect.heading)
                if heading and works_on(heading, card.kind) and not self._may_attach(card):
                    name = heading.names[0] or heading.key
                    message = f"`{card.name}` never attaches, so it has no `host` and its {name} never holds"
                    self.problems.warning("card/never-attaches", message, _place(card, index), self.attach_hint)
                    return

    def _may_attach(self, card: Card) -> bool:
        own = (node for entry in card.effects for node in entry.nodes)
        if any(isinstance(node, tree.Attach | tree.Manual) for node in own):
            return True
        return self._others_attach

    @cached_property
    def _others_attach(self) -> bool:
        return any(isinstance(node, tree.Attach) and node.cards != THIS for node in self._all_nodes())

    def _all_nodes(self) -> Iterator[tree.Node]:
        entries = {id(entry): entry for card in self.game.cards for entry in card.effects}
        return (node for entry in entries.values() for node in entry.nodes)

    @cached_property
    def _terms(self) -> set[tuple[str, str, str]]:
        """Each kind, field and word that a card has, or can be given."""
        fields = {term.field for term in self.vocabulary.terms} | {
            name for kind in self.game.kinds.values() for name, spec in kind.fields.items() if spec.type == "list"
        }
        values = {(card.kind, field, card.fields.get(field)) for card in self.game.cards for field in fields}
        held = {(kind, field, word) for kind, field, value in values for word in _several(value)}
        given = (term for node in self._all_nodes() if isinstance(node, tree.Grant | tree.Give) for term in node.terms)
        return held | {(kind, field, word) for field, word in given for kind in self.game.kinds}

    def _unmatched(self, entry: Entry) -> Iterator[Fault]:
        """What names a card or a term that the game does not have."""
        for node in () if entry.key == MANUAL else entry.nodes:
            if isinstance(node, tree.Filter) and node.where and self.game.whole:
                yield from self._unmatched_filter(node)
            elif isinstance(node, tree.Token) and node.kind is None and (fault := self._unknown_token(node)):
                yield fault

    def _unmatched_filter(self, among: tree.Filter) -> Iterator[Fault]:
        for test in among.where:
            if isinstance(test, tree.HasTerm) and test.cards == tree.Candidate():
                kinds = among.kinds or self.card_kinds
                if not any((kind, test.field, test.word) in self._terms for kind in kinds or self.game.kinds):
                    known, field = self.vocabulary.kinds, test.field.removesuffix("s")
                    what = listed((known[kind].names[0] if kind in known else kind for kind in kinds), "or") or "card"
                    message = f"no {what} has the {field} `{test.word}`, so this finds nothing"
                    hint = f"use another {field}, or give a card this one"
                    yield Fault("card/matches-nothing", message, hint, among, "warning")
            elif isinstance(test, tree.Has) and test.what == "name" and not self.game.candidates(test.word):
                message = f"no card is called `{test.word}`, so this finds nothing"
                yield Fault("card/matches-nothing", message, "use the name of one of the cards", among, "warning")

    def _unknown_token(self, token: tree.Token) -> Fault | None:
        namesakes = self.game.candidates(token.title)
        if self.game.may_be_broken(token.title) or sum(card.token for card in namesakes) == 1:
            return None
        try:
            self.game.card(token.title)
        except UserError as refusal:
            near = refusal.diagnostic.hint or ""
            hint = "describe the token in full here, or write it as a card with `token: true`"
            hint = f"{near} If not, {hint}" if near.endswith("?") else "rename one of them" if namesakes else hint
            return Fault("card/unknown-reference", str(refusal), hint, token)
        return None


def _several(value: object) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else (value,) if isinstance(value, str) else ()


def _place(card: Card, index: int, node: tree.Node | None = None) -> Place:
    entry = card.effects[index]
    if card.is_described:
        return card.origin.place()
    keys = entry.locate(node) if node else ()
    origin = card.origin.at("effects", index, *([entry.key] if entry.key else ()))
    return origin.as_written(*keys).place(key=bool(entry.key) and not keys)
