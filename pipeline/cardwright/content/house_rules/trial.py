"""Trying a house-rule schema in a process of its own, which ends itself when its time is up.

A pattern or a chain of `$ref`s can take years on one card, and nothing else stops Python's `re` on every system. This
file is also that process's script, and imports nothing of ours so as to start quickly.
"""

import faulthandler
import json
import subprocess
import sys
import time
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from referencing import Registry

#: For one card; and for all, beyond a little for each. An ordinary card takes a thousandth of this.
SECONDS = 2.0
_SECONDS_MORE_A_CARD = 0.01
_PASSED, _FAILED = ".", "x"


class Trial(NamedTuple):
    #: The indexes of the cards that the schema refuses, or cannot be run on.
    failed: list[int]
    #: The index of the card on which time ran out.
    stuck: int | None


def dialect_of(schema: Any) -> type[Validator]:
    named = isinstance(schema, dict) and isinstance(schema.get("$schema"), str)
    return validator_for(schema, default=Draft202012Validator) if named else Draft202012Validator


def validator_of(schema: Any) -> Validator:
    """With a registry of our own, which is empty, jsonschema fetches nothing."""
    dialect = dialect_of(schema)
    return dialect(schema, registry=Registry(), format_checker=dialect.FORMAT_CHECKER)


def try_schema(schema: Any, cards: list[dict[str, Any]]) -> Trial:
    job = json.dumps([schema, cards, SECONDS]).encode()
    # -P keeps this folder's modules from hiding Python's own.
    marks = subprocess.run([sys.executable, "-P", __file__], input=job, capture_output=True).stdout.decode()
    failed = [index for index, mark in enumerate(marks) if mark == _FAILED]
    return Trial(failed, len(marks) if len(marks) < len(cards) else None)


def _mark_cards(schema: Any, cards: list[dict[str, Any]], seconds: float) -> None:
    validator = validator_of(schema)
    end = time.monotonic() + seconds + _SECONDS_MORE_A_CARD * len(cards)
    for card in cards:
        faulthandler.dump_traceback_later(max(0.001, min(seconds, end - time.monotonic())), exit=True)
        try:
            errors = sum(1 for _ in validator.iter_errors(card))
        except Exception:  # the caller runs this card again, and explains
            errors = 1
        print(_FAILED if errors else _PASSED, end="", flush=True)
    faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    _mark_cards(*json.load(sys.stdin.buffer))
