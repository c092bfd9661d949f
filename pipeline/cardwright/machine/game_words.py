"""The vocabulary that a game has for having declared its kinds, zones, counters and verbs."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from cardwright.content.formats.document import Origin
from cardwright.content.game.game_file import GameFile
from cardwright.content.schema.validation import report
from cardwright.content.values import Invalid, unknown
from cardwright.diagnostics import Label, Problems
from cardwright.english import vocabulary as words
from cardwright.english.tree import ATTACHED
from cardwright.english.vocabulary import Parameter, Phrase, Vocabulary
from cardwright.machine.declarations import Rule, RulesFile, Slots, Verb
from cardwright.machine.phrases import own_words, parameter_endings, parameters_of, phrase_key, read_phrase, singular

_MUST = re.compile(r"\bmust\(([^()]*)\)")


def title(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.replace("_", " ").split())


def plain(name: str) -> str:
    return name.replace("_", " ")


def slot_names(slots: Slots, settings: Mapping[str, object]) -> tuple[str, ...]:
    names = settings.get(slots.named, (slots.named,)) if isinstance(slots.named, str) else slots.named
    return tuple(map(str, names)) if isinstance(names, tuple | list) else ()


def card_numbers(spec: GameFile, rules: RulesFile) -> list[str]:
    """The numbers that effects can change: every whole-number field, and those that the rules add."""
    fields = (name for kind in spec.kinds.values() for name, field in kind.fields.items() if field.type == "integer")
    return list(dict.fromkeys((*fields, *rules.card.numbers)))


def build_vocabulary(spec: GameFile, rules: RulesFile, origin: Origin, problems: Problems) -> Vocabulary:
    """What is wrong with a wording goes to `problems`, and the wording is left out."""
    reader = _PhraseReader(spec, rules, origin, problems)
    verbs = reader.verbs()
    names = rules.names
    keywords = [words.Keyword(name, text, True) for name, text in rules.keywords.items()]
    keywords += [words.Keyword(name, text, False) for name, text in spec.keywords.items()]
    vocabulary = Vocabulary(
        kinds={kind: _kind(kind, spec, rules) for kind in spec.kinds},
        terms=tuple(dict.fromkeys(_terms(spec, rules))),
        zones={zone.key: zone for zone in _zones(spec, rules)},
        quantities=tuple(_quantities(spec, rules, verbs)),
        verbs=verbs,
        adjectives={key: (key, *wording.also) for key, wording in rules.adjectives.items()},
        conditions=reader.conditions(),
        headings={
            key: words.Heading(
                key,
                heading.prints or ("",),
                heading.sort,
                heading.kinds,
                heading.flags,
                attached=heading.card_is == "attached",
                gone=heading.card_is == "gone",
                when=heading.when,
            )
            for key, heading in rules.headings.items()
        },
        keywords=tuple(keywords),
        durations={key: (key, *others) for key, others in rules.durations.items()},
        in_play_names=names.in_play or ("battlefield",),
        attachment_names=names.attachments,
        player_names=names.players,
        stats=names.stats or _usual_stats(card_numbers(spec, rules)),
        default_duration=names.changes_last,
        most_players=rules.players[1],
    )
    for fault in _heading_faults(vocabulary):
        report(fault, origin, problems, "rules")
    return vocabulary


def _heading_faults(vocabulary: Vocabulary) -> Iterator[Invalid]:
    for key, heading in vocabulary.headings.items():
        at = ("headings", key, "when")
        if heading.when and (heading.sort != "effect" or not heading.names[0]):
            message = "only a heading of the sort `effect`, which `prints` something, can have a `when`"
            yield Invalid(message, "take `when` out, or change the heading", at=at)
        elif heading.when and vocabulary.kinds.keys() >= set(heading.kinds) and vocabulary.kinds:
            from cardwright.english.parser import parse_occasions  # most games need not wait for it

            try:
                parse_occasions(heading, vocabulary)
            except Invalid as fault:
                hint = "write what a card could say after `Whenever`, or use `trigger` in a rule"
                yield Invalid(f"`{heading.when}` is not an event: {fault}", hint, at=at)


def _usual_stats(numbers: list[str]) -> tuple[str, ...]:
    pairs = (("attack", "health"), ("power", "toughness"), ("attack", "defense"), ("attack", "defence"))
    return next((pair for pair in pairs if set(pair) <= set(numbers)), ())


def _kind(kind: str, spec: GameFile, rules: RulesFile) -> words.Kind:
    fields, numbers = spec.kinds[kind].fields, rules.card.numbers
    own = [name for name in card_numbers(spec, rules) if name in fields or (name in numbers and numbers[name].formula)]
    return words.Kind(kind, rules.names.kinds.get(kind) or (plain(kind),), tuple(own))


def _terms(spec: GameFile, rules: RulesFile) -> Iterator[words.Term]:
    for kind in spec.kinds.values():
        for name, field in kind.fields.items():
            if field.type in ("choice", "list"):
                for word in spec.words_of(field) or ():
                    yield words.Term(
                        name, word, rules.names.terms.get(word) or (title(word) if word.islower() else word,)
                    )


def _zones(spec: GameFile, rules: RulesFile) -> Iterator[words.Zone]:
    settings = {name: spec.rulings.get(name, setting.default) for name, setting in rules.settings.items()}
    for side in (rules.player, rules.table):
        shared = side is rules.table
        for name, slots in side.slots.items():
            called = slots.called or (plain(singular(name)),)
            yield words.Zone(name, called, shared, "open", True, slots.holds, False, slot_names(slots, settings))
        for name, zone in side.zones.items():
            pile = zone.listing == "top first"
            yield words.Zone(name, zone.called or (plain(name),), shared, zone.seen, zone.in_play, zone.holds, pile)


def _quantities(spec: GameFile, rules: RulesFile, verbs: Mapping[str, words.Verb]) -> Iterator[words.Quantity]:
    for name in card_numbers(spec, rules):
        number = rules.card.numbers.get(name)
        called = (number and number.called) or (title(name),)
        cost_to = number and number.cost_to and verb_named(number.cost_to, verbs)
        yield words.Quantity(name, called, "card", "number", cost_to or None, number.paid_in if number else None)
    owners: tuple[Literal["card", "player", "table"], ...] = ("card", "player", "table")
    for owner in owners:
        holder = getattr(rules, owner)
        for name, counter in holder.counters.items():
            if re.fullmatch(r"-?\d+", counter.starts or "") or counter.starts in rules.settings:
                yield words.Quantity(name, counter.called or (plain(name),), owner, "counter")
        for name, formula in holder.formulas.items():
            if formula.called:
                yield words.Quantity(name, formula.called, owner, "formula")


def verb_named(name: str, verbs: Mapping[str, words.Verb]) -> str | None:
    """The key of the first verb whose own words are these: `play`, `draw card`."""
    return next((key for key, verb in verbs.items() if own_words(verb.phrases[0]).lower() == name.lower()), None)


class _PhraseReader:
    def __init__(self, spec: GameFile, rules: RulesFile, origin: Origin, problems: Problems) -> None:
        self._rules, self._origin, self._problems = rules, origin, problems
        self._endings = parameter_endings(spec, rules)
        self._taken: dict[str, tuple[str, Origin]] = {}

    def verbs(self) -> dict[str, words.Verb]:
        rules = self._rules
        texts = [*rules.checks.values(), *(text or "" for group in rules.moves.values() for text in group.values())]
        texts += [each.formula for side in (rules.table, rules.player, rules.card) for each in side.formulas.values()]
        texts += [rule.do for rule in (*rules.rules.values(), *rules.verbs.values())] + [*rules.phases.values()]
        compelled = [set(re.findall(r"\w+", found)) for text in texts for found in _MUST.findall(text)]
        verbs = {}
        sections: tuple[tuple[str, Mapping[str, Rule]], ...] = (("verbs", rules.verbs), ("rules", rules.rules))
        for section, declared in sections:
            for text, rule in declared.items():
                if phrases := self._phrases(text, rule.also, self._origin.at(section, text)):
                    verbs[phrase_key(phrases[0])] = self._verb(phrases, rule, compelled, self._origin.at(section, text))
        return verbs

    def _verb(self, phrases: tuple[Phrase, ...], rule: Rule, compelled: list[set[str]], at: Origin) -> words.Verb:
        own = [part for part in phrases[0] if not isinstance(part, Parameter)]
        compellable = any(all(said.intersection(part) for part in own) for said in compelled)
        verb = words.Verb(phrase_key(phrases[0]), phrases, parameters_of(phrases[0]), False, compellable=compellable)
        if not isinstance(rule, Verb):
            return verb
        sides = self._rules.table, self._rules.player
        zones = [ATTACHED, *(name for side in sides for name in (*side.zones, *side.slots))]
        for index, name in enumerate(rule.zones):
            if name not in zones:
                self._report(unknown("a zone", name, zones, code="unknown-name", at=("from", index)), at)
        takes_cards = (rule.out_of or "").rpartition(".")[2].strip() in zones
        return verb._replace(imperative=True, zones=rule.zones, takes_cards=takes_cards)

    def conditions(self) -> dict[str, tuple[Phrase, ...]]:
        declared = self._rules.conditions.items()
        read = (self._phrases(text, wording.also, self._origin.at("conditions", text)) for text, wording in declared)
        return {phrase_key(phrases[0]): phrases for phrases in read if phrases}

    def _phrases(self, text: str, others: tuple[str, ...], at: Origin) -> tuple[Phrase, ...]:
        try:
            first = read_phrase(text, self._endings)
        except Invalid as invalid:
            invalid.on_key, invalid.offset = True, None
            self._report(invalid, at)
            return ()
        phrases = [first] if self._is_new(first, text, at, on_key=True) else []
        for index, other in enumerate(others if phrases else ()):
            try:
                phrase = read_phrase(other, self._endings)
                for parameter in set(parameters_of(phrase)) - set(parameters_of(first)):
                    raise unknown(f"a blank of `{text}`", parameter.name, [each.name for each in parameters_of(first)])
            except Invalid as invalid:
                self._report(invalid, at.at("also", index))
            else:
                phrases += [phrase] if self._is_new(phrase, other, at.at("also", index), on_key=False) else []
        return tuple(phrases)

    def _is_new(self, phrase: Phrase, text: str, at: Origin, on_key: bool) -> bool:
        first_text, first = self._taken.setdefault(phrase_key(phrase).replace("{cards}", "{card}"), (text, at))
        if first is not at:
            labels = [Label(first.place(key=True), "the other one")]
            message = f"`{text}` and `{first_text}` have the same words"
            self._problems.error("rules/same-words", message, at.place(key=on_key), "reword one of them", labels)
        return first is at

    def _report(self, invalid: Invalid, at: Origin) -> None:
        report(invalid, at, self._problems, "rules")
