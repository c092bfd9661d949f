"""Reads the entries of a card's `effects`. A reader is also their pydantic type: `Annotated[Entry, reader]`."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field, GetJsonSchemaHandler, ValidationInfo, create_model
from pydantic_core import core_schema

from cardwright.content.formats.document import Steps as Keys
from cardwright.content.game.keywords import Keywords
from cardwright.content.model import Context, RulesLine
from cardwright.content.names import fold, is_named_in
from cardwright.content.schema.validation import adapter_of
from cardwright.content.values import AlreadyReported, Invalid, Model, unknown
from cardwright.diagnostics import did_you_mean, listed
from cardwright.english.entries import MANUAL, Entry, Headed, Line, Passage, Words, manual_effect
from cardwright.english.headings import HeadingFinder, printed_heading, unprinted_heading, works_on
from cardwright.english.keywords import keyword_faults
from cardwright.english.prose import one, tidy
from cardwright.english.tree import Effect
from cardwright.english.vocabulary import Heading, Vocabulary

LARGEST = 1_000_000


def _not_blank(text: str) -> str:
    if not text.strip():
        raise Invalid("this has no words", "write what the card should say")
    return text


ManualWords = Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_not_blank)]
_Number = Annotated[int, Field(ge=0, le=LARGEST)]


class Bearer(NamedTuple):
    """The card that an entry is on."""

    kind: str
    #: Empty unless the entry's words hold it, so that cards can share an entry.
    name: str
    context: Context | None


def validated(model: Any, value: Any, at: Keys, context: Context | None = None) -> Any:
    """`value` as `model`. What is wrong with it is reported under the keys `at`."""
    for key in reversed(at):
        model, value = dict[str, model], {key: value}
    value = adapter_of(model).validate_python(value, context=context)
    for key in at:
        value = value[key]
    return value


def parse(text: str, vocabulary: Vocabulary, heading: str | None, kind: str, name: str = "") -> tuple[Effect, ...]:
    """A whole line, or what follows a heading. Raises Invalid."""
    # Cards that hold no words need not wait for the parser to load.
    from cardwright.english.parser import parse_line, parse_under

    if heading is None:
        return parse_line(text, vocabulary, kind, name)
    return parse_under(heading, text, vocabulary, kind, name)


def _moved(fault: Invalid, at: Keys, by: int = 0, on_key: bool = False) -> Invalid:
    offset = None if fault.offset is None or on_key else max(0, fault.offset - by)
    code = fault.code or "bad-words"
    return Invalid(str(fault), fault.hint, code=code, at=at, on_key=on_key, offset=offset, length=fault.length)


def _words_in(data: Any) -> str:
    if isinstance(data, dict):
        return " ".join(f"{key} {_words_in(value)}" for key, value in data.items())
    return data if isinstance(data, str) else ""


@cache
def _long_form(has_cost: bool, flags: tuple[str, ...]) -> type[Model]:
    fields: dict[str, Any] = {"do": (Any, ...)} | ({"cost": (Any, None)} if has_cost else {})
    fields |= {f"flag_{index}": (bool, Field(False, alias=flag)) for index, flag in enumerate(flags)}
    return create_model("LongForm", __base__=Model, **fields)


class EntryReader:
    #: What an entry is called in JSON Schemas.
    title = "Effect"

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._seen: dict[tuple[str, str, str], Entry] = {}  # cards repeat each other a great deal

    @cached_property
    def headings(self) -> HeadingFinder:
        return HeadingFinder(self.vocabulary)

    @cached_property
    def broken_keywords(self) -> dict[str, Invalid]:
        """Each is reported once, where it is declared."""
        return dict(keyword_faults(self.vocabulary, lambda text, kind: parse(text, self.vocabulary, None, kind)))

    def read(self, data: Any, context: Context | None = None) -> Entry:
        """Raises Invalid or ValidationError."""
        if isinstance(data, Entry):
            return data
        kind, name = (context.kind, context.name) if context else ("", "")
        if name and not is_named_in(name, _words_in(data)):
            name = ""
        key = kind, name, repr(data)
        if (entry := self._seen.get(key)) is None:
            try:
                entry = self._seen[key] = self._entry(data, Bearer(kind, name, context))
            except Invalid:
                if any(Keywords(dict.fromkeys(self.broken_keywords, "")).uses(_words_in(data))):
                    raise AlreadyReported("it has a keyword that cannot be read") from None
                raise
        return entry

    def try_line(self, text: str, kind: str) -> Entry | None:
        try:
            return self._line(text, Bearer(kind, "", None))
        except Invalid:
            return None

    def _entry(self, data: Any, card: Bearer) -> Entry:
        if isinstance(data, str) and data.strip():
            return self._line(data, card)
        headings = self.vocabulary.headings
        if not isinstance(data, Mapping) or not data:
            example = next((key for key, each in headings.items() if each.sort == "effect"), MANUAL)
            hint = f"write the line as it is printed, or like `{example}: Draw 1 card.`"
            raise Invalid("an effect is a line of words, or a key and its value", hint)
        known = [*headings, MANUAL]
        key, *others = sorted(data, key=lambda key: key not in known and not self.headings.opening(f"{key}:"))
        if others and (key in known or self.headings.opening(f"{key}:")):
            extra = others[0]
            is_entry = extra in known or self.headings.opening(f"{extra}:")
            hint = f"start a new item with `- {extra}:`" if is_entry else f"move it inside `{key}`"
            message = f"an effect has one key, and this has both `{key}` and `{extra}`"
            raise Invalid(message, hint, at=(extra,), on_key=True)
        if key == MANUAL:
            return self._manual(validated(ManualWords, data[key], (key,)), card)
        if key in headings:
            return self._headed(key, headings[key], data[key], card)
        if not others and (entry := self._unquoted(str(key), data[key], card)):
            return entry
        raise unknown("an effect", str(key), known, code="unknown-key", at=(key,), on_key=True)

    def _line(self, text: str, card: Bearer, key: str | None = None) -> Line:
        effects = parse(text, self.vocabulary, None, card.kind, card.name)
        opening, headings = self.headings.opening(text), self.vocabulary.headings
        if opening and text[opening.end :] and opening.heading.key in (each.heading for each in effects):
            line = RulesLine(opening.printed, tidy(text[opening.end :]))
        elif "(" not in text and all(each.keyword or headings[each.heading].sort == "number" for each in effects):
            line = RulesLine(tidy(text), "")
        else:
            line = RulesLine("", tidy(text))
        return Line(key, text, line, effects)

    def _unquoted(self, key: str, value: Any, card: Bearer) -> Entry | None:
        """To YAML, a line that holds `: ` and has no quotes is a key and its value."""
        opening, named = self.headings.opening(f"{key}:"), self.headings.by_name.get(fold(key))
        if named and named.sort == "number":
            return self._headed(key, named, value, card)
        if not isinstance(value, str):
            whole = opening and opening.end > len(key)
            return self._headed(key, opening.heading, value, card, opening.flags) if opening and whole else None
        if not opening and key.isidentifier() and key.islower():
            return None
        try:
            return self._line(f"{key}: {value}", card, key)
        except Invalid as fault:
            in_key = (fault.offset or 0) < len(key)
            if in_key and not opening and did_you_mean(key, self.vocabulary.headings):
                return None
            raise _moved(fault, (key,), len(key) + 2, on_key=in_key) from None

    def _manual(self, text: str, card: Bearer) -> Line:
        """The words go under the heading that they start with, so that play stops for them at the right moment."""
        opening = self.headings.opening(text)
        if opening is None:
            effect = manual_effect(unprinted_heading(self.vocabulary, card.kind), text)
        elif works_on(opening.heading, card.kind) and text[opening.end :]:
            effect = manual_effect(opening.heading, text[opening.end :], opening.flags)
        else:
            effect = manual_effect(None, text)
        return Line(MANUAL, {MANUAL: text}, RulesLine("", tidy(text), manual=True), (effect,))

    def _headed(self, key: str, heading: Heading, value: Any, card: Bearer, flags: tuple[str, ...] = ()) -> Entry:
        if heading.sort == "number":
            number = validated(_Number, value, (key,))
            line = RulesLine(printed_heading(heading, number=number), "")
            return Line(key, {heading.key: number}, line, (Effect(heading.key, number=number),))
        if not (heading.sort == "ability" or heading.flags) or self.is_passage(value):
            return Headed(key, heading, self.passage(heading, value, card, (key,)), None, flags)
        form = vars(validated(_long_form(heading.sort == "ability", heading.flags), value, (key,)))
        flags = tuple(flag for index, flag in enumerate(heading.flags) if form[f"flag_{index}"] or flag in flags)
        if form.get("cost") is None:
            return Headed(key, heading, self.passage(heading, form["do"], card, (key, "do")), None, flags)
        return Headed(key, heading, *self._with_cost(key, heading, form["do"], form["cost"], card), flags)

    def _with_cost(self, key: str, heading: Heading, do: Any, cost: Any, card: Bearer) -> tuple[Passage, Passage]:
        if isinstance(do, str) and isinstance(cost, str) and do.strip() and cost.strip():
            try:  # as one line, so that what it does can point back to what was paid
                effects = self.parse_under(heading, f"(Cost: {cost}) {do}", card)
                return Words(do, tidy(do), effects), Words(cost, tidy(cost), ())
            except Invalid:
                pass  # each half says what is wrong with it
        paying = next((each for each in self.vocabulary.headings.values() if each.sort == "cost"), heading)
        paid = self.passage(paying, cost, card, (key, "cost"))
        return self.passage(heading, do, card, (key, "do")), paid

    def parse_under(self, heading: Heading, text: str, card: Bearer) -> tuple[Effect, ...]:
        """On a card that the heading is not for, the words are read as if it were: `check` then says what is wrong."""
        kind = card.kind if works_on(heading, card.kind) else heading.kinds[0]
        return parse(text, self.vocabulary, heading.key, kind, card.name)

    def is_passage(self, value: Any) -> bool:
        """Whether an ability's value is just what it does, and not `{cost, do}`."""
        return not isinstance(value, dict) or value.keys() == {MANUAL}

    def passage(self, heading: Heading, value: Any, card: Bearer, at: Keys) -> Passage:
        if isinstance(value, str) and value.strip():
            try:
                return Words(value, tidy(value), self.parse_under(heading, value, card))
            except Invalid as fault:
                raise _moved(fault, at) from None
        match value:
            case [{"manual": str(words), **others}] | {"manual": str(words), **others} if words.strip() and not others:
                return Words([{MANUAL: words}], tidy(words), (manual_effect(heading, words),))
            case list() | dict() if value:
                hint = "write them as they are printed, such as `Draw 1 card.`, and in quotes if they hold `: `"
                raise Invalid(f"`{at[-1]}` must be words", hint, at=at)
        raise Invalid("this has no words", "write what the card does, such as `Draw 1 card.`", at=at)

    # For pydantic

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        def read(data: Any, info: ValidationInfo) -> Entry:
            return self.read(data, info.context)

        dump = core_schema.plain_serializer_function_ser_schema(lambda entry: entry.data)
        return core_schema.with_info_plain_validator_function(read, serialization=dump)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        entry = core_schema.any_schema(ref=self.title, metadata={"pydantic_js_functions": [self._describe]})
        return handler(core_schema.definitions_schema(core_schema.definition_reference_schema(self.title), [entry]))

    def _describe(self, _: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        keys = {key: self._describe_heading(heading, handler) for key, heading in self.vocabulary.headings.items()}
        keys[MANUAL] = {"description": "A line for people to carry out. It is printed, and not run.", "type": "string"}
        mapping = {"type": "object", "properties": keys, "minProperties": 1, "maxProperties": 1}
        mapping |= {"patternProperties": {"[^a-z0-9_]": {}}, "additionalProperties": False}  # as in `ON PLAY: …`
        return {"anyOf": [mapping, {"description": "A whole line, as it is printed.", "type": "string"}]}

    def _describe_heading(self, heading: Heading, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        kinds = self.vocabulary.kinds
        homes = listed((one(kinds[kind].names[0]) for kind in heading.kinds if kind in kinds), "or") or "any card"
        printed = f"starts with {heading.names[0]}" if heading.names[0] else "has no heading"
        about = {"description": f"A line that {printed}, for {homes}."}
        if heading.sort == "number":
            return about | {"type": "integer", "minimum": 0, "maximum": LARGEST}
        if heading.sort != "ability" and not heading.flags:
            return about | self.describe_passage(handler)
        parts = {"do": "What it does."} | (
            {"cost": "What must be paid to use it."} if heading.sort == "ability" else {}
        )
        keys = {key: {"description": text} | self.describe_passage(handler) for key, text in parts.items()}
        keys |= {flag: {"description": f"Whether it is {flag}.", "type": "boolean"} for flag in heading.flags}
        long_form = {"type": "object", "properties": keys, "required": ["do"], "additionalProperties": False}
        return about | {"anyOf": [self.describe_passage(handler), long_form]}

    def describe_passage(self, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        manual = {"type": "object", "properties": {MANUAL: {"type": "string"}}, "required": [MANUAL]}
        return {"anyOf": [{"type": "string"}, manual, {"type": "array", "items": dict(manual), "maxItems": 1}]}
