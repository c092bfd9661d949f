import pytest

from tests.render.pdf_reader import read_pages
from tests.render.toy_game import toy_game


@pytest.fixture
def printed(cli, write, tmp_path):
    """Print a toy game, and read its pages back."""

    def print_toy(cards, *options, kinds=None, **settings):
        write(toy_game(cards, kinds, **settings))
        result = cli.json("print", "toy", "-o", "out.pdf", *options)
        assert (result.exit_code, result.diagnostics) == (0, [])
        pages = read_pages(tmp_path / "out.pdf")
        assert result.summary["pages"] == len(pages)
        return pages

    return print_toy
