"""New YAML files, laid out as a person would: keys in order, and the innermost lists and mappings on one line."""

from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

_NEVER_FOLD = 1_000_000  # the emitter would fold a line in the middle of a name


class Lines(list[Any]):
    """A list that is written one item to a line."""


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_lines(self, lines: Lines) -> Any:
        return self.represent_sequence("tag:yaml.org,2002:seq", lines, flow_style=False)


_Representer.add_representer(Lines, _Representer.represent_lines)


def yaml_text(data: object) -> str:
    yaml, text = YAML(typ="safe"), StringIO()
    yaml.Representer, yaml.width = _Representer, _NEVER_FOLD
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.dump(data, text)
    return text.getvalue()
