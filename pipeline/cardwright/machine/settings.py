"""A game's settings, as the model that `rulings:` and `--ruling` are checked against."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, create_model

from cardwright.content.names import fold
from cardwright.content.values import Invalid, Model, unknown
from cardwright.machine.declarations import Setting

#: What `no limit` comes to in the rules.
NO_LIMIT = 10**9
MOST_NAMES = 24
_NO_LIMIT = ("no limit", "none", "unlimited")
Settings = tuple[tuple[str, Setting], ...]


def read_scalar(text: str) -> int | bool | None:
    if re.fullmatch(r"-?[0-9]{1,12}", text.strip()):
        return int(text)
    return {"true": True, "yes": True, "false": False, "no": False}.get(fold(text))


class Rulings(Model):
    """The game's settings."""

    declared: ClassVar[Settings] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """A model that is made at run time cannot be found by its name, so a worker makes it again."""
        return _rebuilt, (self.declared, self.model_dump(exclude_unset=True))


def _rebuilt(declared: Settings, values: dict[str, Any]) -> Rulings:
    return rulings_model(declared).model_validate(values)


@cache
def rulings_model(declared: Settings) -> type[Rulings]:
    """Raises Invalid, with `at` leading to the setting."""
    fields: dict[str, Any] = {}
    for name, setting in declared:
        if name.startswith(("_", "model_")) or hasattr(Rulings, name):
            raise Invalid(f"a setting cannot be called `{name}`", "give it another name", at=(name,), on_key=True)
        annotation, default = _typed(name, setting)
        fields[name] = annotation, Field(default, description=setting.about)
    model = create_model("Rulings", __base__=Rulings, __doc__=Rulings.__doc__, **fields)
    model.declared = declared
    return model


def setting_values(rulings: Rulings) -> Mapping[str, Any]:
    return {name: NO_LIMIT if value is None else value for name, value in rulings}


def _typed(name: str, setting: Setting) -> tuple[Any, Any]:
    default = setting.default
    if setting.one_of:
        if default is not None and default not in setting.one_of:
            raise unknown("among `one_of`", str(default), setting.one_of, at=(name, "default"))
        return _choice(name, setting.one_of), default or setting.one_of[0]
    if isinstance(default, tuple):
        try:
            return Annotated[tuple[str, ...], BeforeValidator(_split), AfterValidator(_names)], _names(default)
        except Invalid as invalid:
            invalid.at = (name,)
            raise
    number = Annotated[int, Field(ge=setting.min, le=setting.max)]
    if fold(default or "") in _NO_LIMIT:
        schema = WithJsonSchema({"anyOf": [{"type": "integer"}, {"const": "no limit"}, {"type": "null"}]})
        return Annotated[number | None, BeforeValidator(_unlimited), schema], None
    value = read_scalar(default or "")
    if value is None:
        hint = "give a whole number, `no limit`, true or false, a list of names, or `{one_of: [this, that]}`"
        raise Invalid(f"there is no telling what sort of setting `{name}` is", hint, at=(name,))
    if isinstance(value, bool):
        return bool, value
    return Annotated[int, Field(ge=min(setting.min, value), le=max(setting.max, value))], value


def _choice(name: str, words: tuple[str, ...]) -> Any:
    def spelt(word: str) -> str:
        found = next((known for known in words if fold(known) == fold(word)), None)
        if found is None:
            raise unknown(f"allowed for `{name}`", word, words)
        return found

    return Annotated[str, AfterValidator(spelt), WithJsonSchema({"type": "string", "enum": list(words)})]


def _unlimited(value: Any) -> Any:
    return None if isinstance(value, str) and fold(value) in _NO_LIMIT else value


def _split(value: Any) -> Any:
    """`--ruling lanes=a,b,c` gives a list as one text."""
    return [name.strip() for name in value.strip("[] ").split(",")] if isinstance(value, str) else value


def _names(names: tuple[str, ...]) -> tuple[str, ...]:
    if not 1 <= len(names) <= MOST_NAMES:
        raise Invalid(f"this must list 1 to {MOST_NAMES} names", "write them as [left, right]")
    folded = [fold(name) for name in names]
    for index, name in enumerate(folded):
        if not name or name in folded[:index]:
            raise Invalid(f"`{names[index]}` is blank, or is here twice", "give each a name of its own", at=(index,))
    return names
