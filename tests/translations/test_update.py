import gettext
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import load_game
from cardwright.content.formats.po_file import Entry, po_text, read_po
from cardwright.diagnostics import Problems
from cardwright.translations.cells import Cell
from cardwright.translations.edition import translated
from cardwright.translations.update import merged

PO = Path("game/translations/fr.po")


def merge(*cells):
    game, problems = load_game("game"), Problems()
    file = merged(game, "fr", problems, [Cell(*cell) for cell in cells])
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_text(file.text, "utf-8")
    return translated(game, "fr", Problems()), [fault.code for fault in problems]


def test_a_current_file_is_left_as_it_is(cli, embers):
    before = PO.read_bytes()
    summary = cli.json("translate", "game", "fr").summary
    assert summary["translations"] == {"fr": {"translated": 13, "outdated": 0, "missing": 0}}
    assert PO.read_bytes() == before


def test_a_removed_text_keeps_its_translation_for_its_return(cli, embers):
    before = PO.read_bytes()
    embers("  flavor: It", "  # flavor: It", "cards/spells.yaml")
    cli("translate", "game")
    assert '#~ msgstr "Elle revient toujours."' in PO.read_text("utf-8")
    embers("# flavor", "flavor", "cards/spells.yaml")
    cli("translate", "game")
    assert PO.read_bytes() == before


@pytest.mark.parametrize(
    "fault",
    [('"Marée"', '"Marée'), ("cost: 1", "cost: x", "cards/spells.yaml"), ("{name}", "{", "templates/spell.yaml")],
)
def test_nothing_is_written_after_an_error(cli, embers, fault):
    embers(*fault)
    before = PO.read_bytes()
    assert cli("translate", "game", "fr").exit_code == 1
    assert PO.read_bytes() == before


@pytest.mark.parametrize("arguments", [("game", "French"), ("game", "../fr"), ("miryiad", "fr")])
def test_wrong_calls(cli, embers, arguments):
    assert cli("translate", *arguments).exit_code == 2


def test_gettext_reads_our_file_and_we_read_its(cli, embers):
    if not shutil.which("msgfmt"):
        pytest.skip("gettext is not installed")
    embers("Draw two", 'Draw "three"', "cards/spells.yaml")
    cli("translate", "game")
    ours = PO.read_bytes()
    subprocess.run(["msgfmt", "--check-format", "-o", "fr.mo", PO], check=True)
    with Path("fr.mo").open("rb") as file:
        assert gettext.GNUTranslations(file).pgettext("name", "Spark") == "Étincelle"
    subprocess.run(["msgcat", "--width=20", "-o", PO, PO], check=True)
    assert PO.read_bytes() != ours
    cli("translate", "game")
    assert PO.read_bytes() == ours


@settings(max_examples=40)
@given(st.lists(st.text('ab "\\\n\t#~|é\u2028', min_size=1), min_size=4, max_size=4), st.booleans())
def test_any_text_reads_back(tmp_path, texts, obsolete):
    entry = Entry(*texts[:3], previous=texts[3], obsolete=obsolete)
    (tmp_path / "x.po").write_bytes((po_text([entry]) + "# the end\n").encode())
    [read] = read_po(tmp_path / "x.po", Problems())
    read.place = None
    assert read == entry


def test_cells_fill_the_file_and_cards_that_share_words_may_differ(cli, embers):
    embers("Deal 2 damage to a water spell. Gain [gem].", "Draw two cards.", "cards/spells.yaml")
    cells = ("spark", "text", "Tirez 2 cartes."), ("tide", "text", "Prenez 2 cartes."), ("tide", "clan", "eau")
    edition, codes = merge(*cells, ("spark", "flavor", "Rien."))
    assert [card.text for card in edition.cards] == ["Tirez 2 cartes.", "Prenez 2 cartes."]
    assert edition.translate("term", "water") == "eau"
    assert codes == ["translation/unused-cell"]


def test_a_cell_that_was_not_edited_with_its_source_is_outdated(cli, embers):
    embers("Draw two cards.", "Discard two cards.", "cards/spells.yaml")
    for _ in range(2):
        assert merge(("tide", "text", "Piochez deux cartes."))[0].card("tide").text == "Discard two cards."
    assert merge(("tide", "text", "Défaussez deux cartes."))[0].card("tide").text == "Défaussez deux cartes."


def test_effects_are_translated_by_their_printed_lines(cli, write):
    card = "- {name: Owl, kind: soul, attack: 100, life_cost: 1, effects: [{on_play: Draw 2 cards.}]}"
    write({"game/game.yaml": "format: 1\nname: Mine\nextends: miryiad", "game/cards/owl.yaml": card})
    edition, codes = merge(("owl", "effects", "EN JEU : Piochez 2 cartes."))
    assert [str(line) for line in edition.rules_lines(edition.cards[0])] == ["EN JEU\xa0: Piochez 2 cartes."]
    assert codes == []
