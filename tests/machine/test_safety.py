"""Rules may come from a stranger: their words stay words, and every cap refuses."""

import builtins
import json
import re

import pytest

from cardwright.machine.codegen import module
from cardwright.machine.runtime import course
from tests.machine.demo import PACK, errors, game, scenarios

BIG = "999999999999"
LONG = "x = 1 to 5000\n"
CHECKS = "checks:\n" + "".join(f"  c{n}: |\n" + f"    c{n + 1}\n" * 30 for n in range(8)) + "  c8: ''"
#: The steps of a move, more rules, and words of the refusal.
TOO_BIG = {
    "digits": (f"pot = {BIG}9", "", "too large"),
    "brackets": ("pot = " + "(" * 400 + "1", "", "too involved"),
    "doubling members": ("pot = deck" + ".sorted(it.rank)" * 36 + ".size", "", "too involved"),
    "line": ("pot = [" + "1, " * 300 + "1].size", "", "more than 500 words"),
    "blocks": ("if pot: " * 30 + "stop", "", "nested too deeply"),
    "loops": ("repeat 2: " * 9 + "pot += 1", "", "nested too deeply"),
    "lists": ("pot = [[[[1]]]].size", "", "nested too deeply"),
    "procedure": ("pot += 1\n" * 6000, "", "more than 50,000 characters"),
    "file": ("stop", "".join(f"    m{n}: '{'#' * 40_000}'\n" for n in range(4)), "more than 150,000 characters"),
    "parts": ("stop", "settings:\n" + "".join(f"  s{n}: 1\n" for n in range(500)), "more than 500 parts"),
    "checks": ("c0", CHECKS, "too many conditions"),
}
RUNAWAY = {
    "while pot >= 0: pot += 1": "go on and on",
    f"repeat {BIG}: pot += 1": "go on and on",
    f"repeat {BIG} * 1000 * 1000 * 1000: pot += 1": "too large",
    "pot = 2\nwhile pot: pot = pot * pot": "too large",
    f"pot = (1 to {BIG}).size": "more than 5,000 entries",
    "x = [1]\nwhile x: x = x + x": "more than 5,000 entries",
    "pot = (1 to 99).subsets(50).size": "more than 5,000 entries",
    f"{LONG}pot = x.total(x.total(x.total(it)))": "go on and on",
    f"{LONG}pot = x.each(x).size": "go on and on",
    "while deck: create deck.top in deck": "more than 5,000 cards",
    "sink 1": "without end",
    "offer wide to you": "more than 5,000 moves",
}


@pytest.mark.parametrize(("steps", "more", "words"), TOO_BIG.values(), ids=TOO_BIG)
def test_what_is_too_big_is_refused(cli, write, steps, more, words):
    write(game(steps, more))
    found = errors(cli.json("check", "demo"))[0]
    assert found["code"] == "rules/too-big"
    assert words in found["message"]


def test_what_runs_away_is_stopped(cli, write):
    moves = "".join(f"    go{n}: {json.dumps(steps)}\n" for n, steps in enumerate(RUNAWAY))
    more = '  wide:\n    say {a} {b}: "pick a from 1 to 99\\npick b from 1 to 99"\nrules:\n  sink {n}: sink n + 1'
    write(
        game("stop", moves + more) | scenarios(*(f"start: {{seed: 1}}, when: [p1 go{n}]" for n in range(len(RUNAWAY))))
    )
    for words, found in zip(RUNAWAY.values(), errors(cli.json("test", "demo")), strict=True):
        assert found["code"] == "rules/fault"
        assert words in found["message"]


def test_steps_over_long_lists_are_stopped_by_the_clock(cli, write, monkeypatch):
    """Counting steps alone would let this run for minutes."""
    monkeypatch.setattr(course, "MOST_SECONDS", 0.02)
    steps = "repeat 4000: create deck.top in deck\nwhile deck: shuffle deck"
    write(game(steps) | scenarios("start: {seed: 1}, when: [p1 go]"))
    (found,) = errors(cli.json("test", "demo"))
    assert "go on and on" in found["message"]


def test_pythons_names_mean_nothing(cli, write):
    texts = ["you.__class__", "deck.top.__dict__", "__import__('os')", "s.dice", "K0", "len(deck)", "open('x')"]
    write(game("\n".join(f"pot = {text}" for text in texts)))
    assert [each["code"] for each in errors(cli.json("check", "demo"))] == ["rules/unknown-name"] * len(texts)


def test_a_designers_text_stays_text(cli, write, monkeypatch):
    sources = []

    def noting(source, *arguments):
        sources.append(source)
        return builtins.compile(source, *arguments)

    monkeypatch.setattr(module, "compile", noting, raising=False)
    nasty = "zq {0.__class__} {seat} } { %s \\ \" ') \n+1"
    rules = {
        "players": 2,
        "settings": {"zq_mode": {"one_of": [nasty, "zq"]}},
        "table": {
            "zones": {"deck": {"seen": "hidden", "called": nasty}},
            "slots": {"zq_row": [nasty]},
            "counters": {"__class__": {"starts": 0, "called": nasty}, "zq_word": "no word", "lambda": 0},
        },
        "player": {
            "zones": {"__dict__": {"called": nasty}},
            "counters": {"model_config": {"starts": 0, "called": nasty}},
            "formulas": {"zq_f": {"is": "1", "called": nasty}},
        },
        "turn": {"zq_phase": "offer zq_group to active\nif turn > 2: active wins by 'zq {0.__class__} \" }'"},
        "moves": {
            "zq_group": {
                "zq%s'\\ {zq_x} [zq.\"]": "pick zq_x from [zq_mode]\nneed zq_x != '{0} }'\n"
                "__class__ += 1\nzq_word = zq_x\n"
                "you.model_config += 1\nmove deck.top to you.__dict__\nmove deck.top to zq_row.first\nzq rule",
            }
        },
        "rules": {"zq rule": 'ask you to "zq %s \\ \') {zq_word}": lambda += 1'},
        "figures": {nasty: "lambda"},
    }
    write(PACK | {"demo/rules.yaml": json.dumps(rules)})
    assert errors(cli.json("simulate", "demo", "--games", 2, "--jobs", 1)) == []
    shown = cli("play", "demo", "--seed", 1, input="1\n" * 9).output
    assert "zq {0.__class__} {seat} } { %s" in shown
    assert 'wins: zq {0.__class__} " }' in shown
    assert "<class" not in shown
    assert len(sources) > 5
    assert re.findall(r"zq|__|lambda|model_config", "\n".join(sources)) == []
