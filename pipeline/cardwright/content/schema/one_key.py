"""Mappings whose one key says what they are, as in `draw: 2`.

Only the model that the key names is built and run, so one mistake makes one message and unused models cost little.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Generic, TypeVar
from weakref import WeakKeyDictionary

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter, ValidationError, ValidationInfo
from pydantic_core import core_schema

from cardwright.content.values import Invalid, Model, unknown


class Keyed(Model):
    """What stands after a key. Its docstring describes the key in editors."""

    key: ClassVar[str]
    #: The field that a value fills when it is given alone: `draw: 2` for `draw: {count: 2}`.
    short: ClassVar[str | None] = None
    #: Whether the short form is the only one, even if the value is a mapping.
    always_short: ClassVar[bool] = False

    @classmethod
    def is_short(cls, argument: Any) -> bool:
        return cls.short is not None and (cls.always_short or not isinstance(argument, Mapping))


K = TypeVar("K", bound=Keyed)
Added = TypeVar("Added", bound=type[Keyed])


class OneKey(Generic[K]):
    """A family of models, by key. `Annotated[Base, family]` is the pydantic type of any one of them."""

    def __init__(self, title: str, noun: str, example: str, *models: type[K]) -> None:
        """`title` names it in JSON Schemas, and `noun` (`a step`) and `example` (`draw: 2`) in messages."""
        self.title, self.noun, self.example = title, noun, example
        self.models = {model.key: model for model in models}
        # Cards repeat each other a great deal, and models are immutable.
        self._seen: WeakKeyDictionary[object, dict[str, K]] = WeakKeyDictionary()
        self._describing = False

    def add(self, model: Added) -> Added:
        """A class decorator."""
        self.models[model.key] = model  # type: ignore[assignment]
        return model

    def read(self, data: Any, context: Any = None) -> K:
        """Raises Invalid or ValidationError. `context` is a `model.Context`."""
        if isinstance(data, Keyed):
            return data  # type: ignore[return-value]
        seen = self._seen.setdefault(context.game, {}) if context else {}
        written = repr(data)
        if written not in seen:
            seen[written] = self._build(*self._split(data), context)
        return seen[written]

    def dump(self, model: K) -> dict[str, Any]:
        """JSON data that reads back to `model`, in the short form where that says it all."""
        data = model.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        if model.short and data.keys() <= {model.short}:
            alone = data.get(model.short, getattr(model, model.short))
            return {model.key: alone if model.is_short(alone) else data}
        return {model.key: data}

    def _split(self, data: Any) -> tuple[type[K], Any]:
        if not isinstance(data, Mapping) or not data:
            raise Invalid(f"{self.noun} is a key and its value", f"write it like `{self.example}`")
        key, *others = sorted(data, key=lambda key: key not in self.models)
        if key not in self.models:
            raise unknown(self.noun, str(key), self.models, code="unknown-key", at=(key,), on_key=True)
        if others:
            extra = others[0]
            hint = f"start a new item with `- {extra}:`" if extra in self.models else f"move it inside `{key}`"
            message = f"{self.noun} has one key, and this has both `{key}` and `{extra}`"
            raise Invalid(message, hint, at=(extra,), on_key=True)
        return self.models[key], data[key]

    @staticmethod
    def _build(model: type[K], argument: Any, context: Any) -> K:
        short = model.is_short(argument)
        try:
            return model.model_validate({model.short: argument} if short else argument, context=context)
        except ValidationError as error:
            raise ValidationError.from_exception_data(error.title, list(_moved(error, model.key, short))) from None

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        def read(data: Any, info: ValidationInfo) -> K:
            return self.read(data, info.context)

        dump = core_schema.plain_serializer_function_ser_schema(self.dump)
        return core_schema.with_info_plain_validator_function(read, serialization=dump)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        reference = core_schema.definition_reference_schema(self.title)
        if self._describing:  # one of the family holds others
            return handler(reference)

        def describe(_: Any, inner: GetJsonSchemaHandler) -> dict[str, Any]:
            keys = {key: _describe(model, inner) for key, model in self.models.items()}
            one = {"minProperties": 1, "maxProperties": 1, "additionalProperties": False}
            return {"type": "object", "properties": keys, **one}

        self._describing = True
        try:
            family = core_schema.any_schema(ref=self.title, metadata={"pydantic_js_functions": [describe]})
            return handler(core_schema.definitions_schema(reference, [family]))
        finally:
            self._describing = False


def _moved(error: ValidationError, key: str, short: bool) -> Iterator[Any]:
    """The faults in a model, at the places where they stand in the file."""
    for fault in error.errors():
        unwritten = short and (fault["type"] != "missing" or len(fault["loc"]) > 1)  # a missing key is still named
        yield {**fault, "loc": (key, *fault["loc"][unwritten:])}


def _describe(model: type[Keyed], handler: GetJsonSchemaHandler) -> dict[str, Any]:
    shapes: list[Any] = [] if model.always_short else [model]
    model.model_rebuild()
    if model.short:
        field = model.model_fields[model.short]
        shapes.insert(0, Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation)
    either = core_schema.union_schema([TypeAdapter(shape).core_schema for shape in shapes])
    return {"description": model.__doc__, **handler(either)}
