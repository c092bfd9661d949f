import json
from textwrap import dedent, indent

import pytest

from tests.render.faces.proof import Proof


@pytest.fixture
def run(cli, tmp_path):
    """Print the game in `game`."""

    def print_game(*options):
        result, pdf = cli.json("print", "game", "-o", "out.pdf", *options), tmp_path / "out.pdf"
        printed = Proof(result, pdf.read_bytes() if result.exit_code == 0 else None)
        if "--low-ink" in options:  # with no ground, nothing in the PDF shows where the piece is
            printed.box = print_game().box
        return printed

    return print_game


@pytest.fixture
def proof(run, write):
    """Print cards by a template that has a white ground, on line 3, and then `elements`; with None, by no template.

    Each key of a card has a line of its own: the first card's `name` is on line 3, and what the test gives from line 5.
    """

    def print_cards(elements, *cards, options=(), head="", files=None, game=None, **kind):
        if elements is not None:
            kind["template"] = "face"
            body = indent(dedent(elements).strip(), "  ")
            template = f"format: 1\nelements:\n  ground: {{shape: rectangle, fill: white}}\n{body}\n{dedent(head)}"
            write({"game/templates/face.yaml": template})
        cards = [{"name": f"Pawn{index or ''}", "kind": "unit"} | card for index, card in enumerate(cards or [{}])]
        write(
            {
                "game/game.yaml": json.dumps({"format": 1, "name": "Toy", "kinds": {"unit": kind}} | (game or {})),
                "game/cards/all.yaml": json.dumps(cards, indent=1, ensure_ascii=False),
            }
            | {f"game/{name}": content for name, content in (files or {}).items()}
        )
        return run(*options)

    return print_cards
