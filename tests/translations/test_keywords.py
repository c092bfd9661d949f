from pathlib import Path

import pypdfium2
import pytest

from cardwright.content.game.keywords import Keywords
from cardwright.translations.keywords import is_only_keywords, with_keywords_translated

FRENCH = {
    ("keyword", "Scavenge {n}"): "Charognard {n}",
    ("reminder", "Draw {n} cards."): "Piochez {n} cartes.",
    ("keyword", "Guard"): "Garde",
    ("reminder", "Attack this first."): "Attaquez-la en premier.",
    ("text", "Scavenge 2. Gain 3 gold. Guard"): "Charognard 2. Gagnez 3 pièces. Garde",
}
GAME = """
format: 1
name: "1"
kinds: {card: {}}
keywords:
  Scavenge {n}: Draw {n} cards.
  Guard: Attack this first.
"""


@pytest.fixture
def game(cli, write):
    def with_edit(old="", new=""):
        entries = "".join(f'msgctxt "{key[0]}"\nmsgid "{key[1]}"\nmsgstr "{text}"\n' for key, text in FRENCH.items())
        card = "- {name: '2', kind: card, text: Scavenge 2. Gain 3 gold. Guard}"
        write({"g/game.yaml": GAME, "g/cards/all.yaml": card, "g/translations/fr.po": entries.replace(old, new)})

    return with_edit


def test_a_card_prints_the_translated_reminder_of_each_keyword(cli, game):
    game()
    assert cli.json("print", "g", "--language", "fr", "-o", "out.pdf").codes == []
    text = " ".join(pypdfium2.PdfDocument(Path("out.pdf").read_bytes())[0].get_textpage().get_text_range().split())
    assert "Piochez 2 cartes." in text
    assert "en premier." in text


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Charognard 2. Gagnez 3", "Charognard 3. Gagnez 2", "keywords"),
        ("pièces. Garde", "pièces. garde", "keywords"),
        ("Piochez {n}", "Piochez des", "symbols"),
    ],
)
def test_a_translation_that_would_print_another_reminder_is_an_error(cli, game, old, new, code):
    game(old, new)
    assert cli.json("check", "g").codes == [f"translation/{code}"]


def test_a_line_of_keywords_alone_is_put_together_from_their_translations():
    keywords = Keywords({"Scavenge {n}": "", "Guard": ""})
    assert is_only_keywords(keywords, "GUARD, Scavenge 12")
    assert not is_only_keywords(keywords, "Guard a Soul.")
    line = with_keywords_translated(keywords, "GUARD, Scavenge 12", lambda pattern: FRENCH["keyword", pattern])
    assert line == "Garde, Charognard 12"
