"""The docstrings under a model's attributes, which editors show as help."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise


@cache
def attribute_docstrings(model: type) -> dict[str, str]:
    """By attribute name, inherited ones included."""
    found: dict[str, str] = {}
    for base in model.__bases__:
        if base.__module__.partition(".")[0] not in ("pydantic", "builtins"):
            found |= attribute_docstrings(base)
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(model))).body[0]
    except (OSError, TypeError):  # a model made at run time has no source
        return found
    for statement, following in pairwise(getattr(definition, "body", ())):
        match statement, following:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = " ".join(text.split())
    return found
