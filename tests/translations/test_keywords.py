import pytest

from cardwright.translations.keywords import Keywords

KEYWORDS = Keywords({"Scavenge {n}": "Draw {n} cards.", "Guard": "It's attacked first."})
FRENCH = {
    "Scavenge {n}": "Charognard {n}",
    "Draw {n} cards.": "Piochez {n} cartes.",
    "Guard": "Garde",
    "It's attacked first.": "On l’attaque d’abord.",
}


@pytest.mark.parametrize(
    ("line", "french"),
    [
        ("Scavenge 12", "Charognard 12"),
        ("GUARD, Scavenge X", "Garde, Charognard X"),
        ("Scavenge 2 (Draw 2 cards.)", "Charognard 2 (Piochez 2 cartes.)"),
        ("It’s attacked first.", "On l’attaque d’abord."),
        ("Guardians gain 1 SP.", ""),
        ("Guard a Soul.", ""),
    ],
)
def test_a_line_of_keywords_is_put_together_from_their_translations(line, french):
    parts = KEYWORDS.split(line)
    assert "".join(part if isinstance(part, str) else part.filled(FRENCH[part.pattern]) for part in parts) == french
